"""What the PDF layouts share: a page's head, the grid, and the clues' numbers."""

from collections.abc import Iterator
from itertools import groupby

from etui.formats.crossword import CONTACT_FIELDS, Clue, Crossword
from etui.formats.printing.typesetting import Canvas
from etui.puzzle.syntax.clue_markup import Face, Run

MARGIN = 36
GUTTER = 11
LARGEST_CELL = 46
_LONG_TITLE = 55


def head_page(canvas: Canvas, crossword: Crossword, subtitle: str) -> float:
    """Returns where the free space starts."""
    fields, right, y = crossword.fields, canvas.width - MARGIN, float(MARGIN)
    canvas.new_page()
    credits = [
        f"{lead}{fields[key]}"
        for lead, key in (("", "Author"), ("Edited by ", "Editor"), ("", "Date"))
        if key in fields
    ]
    title = ": ".join(filter(None, (fields.get("Title", ""), subtitle)))
    note = "\n".join(fields[key] for key in ("Intro", "Notes") if key in fields)
    for run, size in (
        (bold(title), 19 if len(title) <= _LONG_TITLE else 12),
        (Run("  ·  ".join(credits)), 10),
        (Run("\n".join(fields[key] for key in CONTACT_FIELDS[::-1] if key in fields)), 10),
        (Run(note, frozenset({Face.ITALIC})), 9.5),
    ):
        for line in canvas.wrap([run], size, right - MARGIN) if run.text else ():
            if y > canvas.height / 2:
                canvas.new_page()
                y = MARGIN
            canvas.write(line, MARGIN, y + size, size)
            y += size * 1.35
    canvas.rule(MARGIN, right, y + 4, 1)
    for at, line in enumerate(canvas.wrap([Run(fields.get("Copyright", ""))], 7, right - MARGIN)):
        canvas.write(line, MARGIN, canvas.height - MARGIN + 14 + at * 8, 7)
    return y + 4 + GUTTER


def centred_grid(
    canvas: Canvas, crossword: Crossword, top: float, bottom: float, *, with_answers: bool
) -> float:
    grid = crossword.grid
    cell = min((canvas.width - 2 * MARGIN) / grid.width, (bottom - top) / grid.height, LARGEST_CELL)
    canvas.draw_grid(grid, (canvas.width - cell * grid.width) / 2, top, cell, with_answers=with_answers)
    return top + cell * grid.height


def numbered(crossword: Crossword) -> Iterator[tuple[str, str, Clue]]:
    """Each clue with its number; the first of a direction has its title too."""
    for direction, clues in groupby(crossword.clue_by_slot().values(), lambda clue: clue.labels[0].direction):
        for at, clue in enumerate(clues):
            others = [str(one.number) if one.direction is direction else one.name for one in clue.labels[1:]]
            runs = [bold(f"& {', '.join(others)} "), *clue.runs] if others else clue.runs
            yield "" if at else direction.name, str(clue.labels[0].number), clue._replace(runs=runs)


def bold(text: str) -> Run:
    return Run(text, frozenset({Face.BOLD}))
