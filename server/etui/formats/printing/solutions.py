"""The PDF layouts that have the answers: the key, and a submission to an editor."""

from collections.abc import Iterable

from etui.base.wording import counted
from etui.formats.crossword import CONTACT_FIELDS, Clue, Crossword, Warn
from etui.formats.printing.page_parts import GUTTER, MARGIN, bold, centred_grid, head_page, numbered
from etui.formats.printing.typesetting import Canvas
from etui.grid.cells import Shape
from etui.puzzle.syntax.clue_markup import Face, Run

_SIZE, _SMALL_SIZE = 11, 9
_DOUBLE, _SINGLE = 2.0, 1.3
_ANSWERS_AT = 0.66
"""Of the page's width."""


def answer_key(canvas: Canvas, crossword: Crossword) -> None:
    """With the clues too, if any has something to explain."""
    top = head_page(canvas, crossword, "Solution")
    centred_grid(canvas, crossword, top + GUTTER, canvas.height - MARGIN, with_answers=True)
    if any(clue.explanation or clue.runs_when_solved != clue.runs for clue in crossword.clues):
        _clue_pages(canvas, crossword, numbered(crossword), _SINGLE)


def submission(canvas: Canvas, crossword: Crossword, warn: Warn) -> None:
    for key in (key for key in ("Author", *CONTACT_FIELDS) if key not in crossword.fields):
        warn(
            f"editors ask for your {'name' if key == 'Author' else key.lower()}: add “{key}:” to the metadata"
        )
    grid, top = crossword.grid, head_page(canvas, crossword, "")
    below = centred_grid(
        canvas, crossword, top + GUTTER, canvas.height - MARGIN - 3 * _SIZE, with_answers=True
    )
    blocks = sum(cell.shape is Shape.BLOCK for cell in grid.cells.values())
    figures = (
        f"{grid.width}×{grid.height}  ·  {counted(len(grid.slots), 'word')}  ·  {counted(blocks, 'block')}"
    )
    canvas.write([Run(figures)], canvas.width / 2, below + 2 * _SIZE, _SIZE, align=0.5)
    themed = [
        clue for clue in crossword.clue_by_slot().values() if _key_of(crossword, clue) in crossword.theme
    ]
    first = [
        ("" if at else "THEME", f"{clue.labels[0].number}{clue.labels[0].direction}", clue)
        for at, clue in enumerate(themed)
    ]
    _clue_pages(canvas, crossword, [*first, *numbered(crossword)], _DOUBLE)


def _clue_pages(
    canvas: Canvas, crossword: Crossword, clues: Iterable[tuple[str, str, Clue]], leading: float
) -> None:
    left, answers, step = 2 * MARGIN, canvas.width * _ANSWERS_AT, leading * _SIZE
    y, right = canvas.height, canvas.width - MARGIN
    for title, number, clue in clues:
        spelling = (
            clue.answer or crossword.theme.get(_key_of(crossword, clue)) or crossword.letters_of(clue.labels)
        )
        lines = canvas.wrap(clue.runs_when_solved, _SIZE, answers - left - GUTTER)
        answer = canvas.wrap([Run(spelling.upper())], _SIZE, right - answers)
        notes = canvas.wrap([Run(clue.explanation, frozenset({Face.ITALIC}))], _SMALL_SIZE, right - left)
        notes = notes if clue.explanation else []
        rows = max(len(lines), len(answer))
        if y + step * (rows + 2 * bool(title)) + _SINGLE * _SMALL_SIZE * len(notes) > canvas.height - MARGIN:
            y = _next_page(canvas, crossword)
        if title:
            y += 1.5 * step
            canvas.write([bold(title)], left, y, _SIZE)
        canvas.write([Run(number)], left - _SIZE / 2, y + step, _SIZE, align=1)
        for row in range(rows + len(notes)):
            y = _next_page(canvas, crossword) if y + _SIZE > canvas.height - MARGIN else y
            y += step if row < rows else _SINGLE * _SMALL_SIZE
            for x, column in ((left, lines), (answers, answer)) if row < rows else ():
                canvas.write(column[row] if row < len(column) else [], x, y, _SIZE)
            if row >= rows:
                canvas.write(notes[row - rows], left, y, _SMALL_SIZE)
        y += _SIZE / 3 * (leading < _DOUBLE)


def _next_page(canvas: Canvas, crossword: Crossword) -> float:
    """Returns where the free space starts."""
    canvas.new_page()
    head = " · ".join(filter(None, map(crossword.fields.get, ("Title", "Author"))))
    canvas.write(
        canvas.wrap([Run(head)], _SMALL_SIZE, canvas.width * _ANSWERS_AT)[0], MARGIN, MARGIN, _SMALL_SIZE
    )
    canvas.write([Run(f"Page {canvas.page_number}")], canvas.width - MARGIN, MARGIN, _SMALL_SIZE, align=1)
    canvas.rule(MARGIN, canvas.width - MARGIN, MARGIN + 5, 0.5)
    return MARGIN + 5


def _key_of(crossword: Crossword, clue: Clue) -> str:
    return crossword.letters_of(clue.labels).lower()
