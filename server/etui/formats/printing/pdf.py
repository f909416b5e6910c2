"""The three PDF layouts: the solver's sheet, the answer key, and a submission to an editor."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from etui.formats.crossword import Clue, Crossword, Warn
from etui.formats.printing.page_setup import Layout, PageSetup
from etui.formats.printing.typesetting import Canvas, Line
from etui.puzzle.syntax.clue_markup import Face, Run

_MARGIN = 36
_GUTTER = 11
_LONG_TITLE = 55
_LEADING = 1.2
_CLUE_GAP = 0.3
"""In em."""
_LARGEST_CELL = 46
_SIZES = [size / 4 for size in range(48, 23, -1)]
_COMFORTABLE_SIZE = 8.5
"""The grid shrinks before the clues get smaller than this."""
_SUBMISSION_SIZE = 11
_SHOWN_FIELDS = ("Title", "Author", "Editor", "Date", "Copyright", "Notes", "Intro")


class _Paragraph(NamedTuple):
    """A clue, with its group's title if it is the first."""

    title: str
    number: str
    lines: list[Line]

    def height(self, size: float) -> float:
        return size * (len(self.lines) * _LEADING + _CLUE_GAP + (2.4 if self.title else 0))


class _Column(NamedTuple):
    left: float
    top: float
    bottom: float


def write(crossword: Crossword, setup: PageSetup, warn: Warn) -> bytes:
    if lost := [key for key in crossword.fields if key not in _SHOWN_FIELDS]:
        warn(f"the PDF does not show: {', '.join(lost)}")
    canvas = Canvas(setup.paper, crossword.fields.get("Title", "Crossword"), setup.font, warn)
    top = _head_page(canvas, crossword, "Solution" if setup.layout is Layout.KEY else "")
    if setup.layout is Layout.SHEET:
        _sheet(canvas, crossword, top, warn)
    else:
        _centred_grid(canvas, crossword, top + _GUTTER, canvas.height - _MARGIN, with_answers=True)
    if setup.layout is Layout.SUBMISSION:
        _submission_clues(canvas, crossword)
    return canvas.finish()


def _head_page(canvas: Canvas, crossword: Crossword, subtitle: str) -> float:
    """Returns where the free space starts."""
    fields, right, y = crossword.fields, canvas.width - _MARGIN, float(_MARGIN)
    canvas.new_page()
    credits = [
        f"{lead}{fields[key]}"
        for lead, key in (("", "Author"), ("Edited by ", "Editor"), ("", "Date"))
        if key in fields
    ]
    title = ": ".join(filter(None, (fields.get("Title", ""), subtitle)))
    note = "\n".join(fields[key] for key in ("Intro", "Notes") if key in fields)
    for run, size in (
        (_bold(title), 19 if len(title) <= _LONG_TITLE else 12),
        (Run("  ·  ".join(credits)), 10),
        (Run(note, frozenset({Face.ITALIC})), 9.5),
    ):
        for line in canvas.wrap([run], size, right - _MARGIN) if run.text else ():
            if y > canvas.height / 2:
                canvas.new_page()
                y = _MARGIN
            canvas.write(line, _MARGIN, y + size, size)
            y += size * 1.35
    canvas.rule(_MARGIN, right, y + 4, 1)
    for at, line in enumerate(canvas.wrap([Run(fields.get("Copyright", ""))], 7, right - _MARGIN)):
        canvas.write(line, _MARGIN, canvas.height - _MARGIN + 14 + at * 8, 7)
    return y + 4 + _GUTTER


def _centred_grid(
    canvas: Canvas, crossword: Crossword, top: float, bottom: float, *, with_answers: bool
) -> float:
    grid = crossword.grid
    cell = min((canvas.width - 2 * _MARGIN) / grid.width, (bottom - top) / grid.height, _LARGEST_CELL)
    canvas.draw_grid(grid, (canvas.width - cell * grid.width) / 2, top, cell, with_answers=with_answers)
    return top + cell * grid.height


def _sheet(canvas: Canvas, crossword: Crossword, top: float, warn: Warn) -> None:
    if not _small_sheet(canvas, crossword, top) and not _newspaper_sheet(canvas, crossword, top):
        warn("the clues do not fit on one page with the grid, so they follow it")
        _centred_grid(canvas, crossword, top, canvas.height - _MARGIN, with_answers=False)
        width = _column_width(canvas, 4)
        columns = [
            _Column(_MARGIN + at * (width + _GUTTER), _MARGIN, canvas.height - _MARGIN) for at in range(4)
        ]
        paragraphs = _paragraphs(canvas, crossword, _COMFORTABLE_SIZE, width)
        while paragraphs:
            canvas.new_page()
            filled = _flow(paragraphs, columns, _COMFORTABLE_SIZE)
            filled[0] = filled[0] or paragraphs[:1]
            _print(canvas, filled, columns, _COMFORTABLE_SIZE)
            paragraphs = paragraphs[max(sum(map(len, filled)), 1) :]


def _small_sheet(canvas: Canvas, crossword: Crossword, top: float) -> bool:
    """The grid in the middle, and across and down side by side below it."""
    size, width, grid = _SIZES[0], _column_width(canvas, 2), crossword.grid
    paragraphs = _paragraphs(canvas, crossword, size, width)
    second = next((at for at, paragraph in enumerate(paragraphs) if at and paragraph.title), len(paragraphs))
    groups = [paragraphs[:second], paragraphs[second:]]
    bottom = (
        canvas.height
        - _MARGIN
        - max(sum(one.height(size) for one in group) for group in groups)
        - 2 * _GUTTER
    )
    if (bottom - top - _GUTTER) / grid.height < _LARGEST_CELL * 0.65:
        return False
    below = _centred_grid(canvas, crossword, top + _GUTTER, bottom, with_answers=False) + 2 * _GUTTER
    _print(canvas, groups, [_Column(_MARGIN + at * (width + _GUTTER), below, 0) for at in range(2)], size)
    return True


def _newspaper_sheet(canvas: Canvas, crossword: Crossword, top: float) -> bool:
    """The grid at the top right, and clues in columns beside and below it, as large as will fit."""
    grid, bottom = crossword.grid, canvas.height - _MARGIN
    for count, spanned, size in _newspaper_plans(grid.width):
        width = _column_width(canvas, count)
        cell = min((spanned * (width + _GUTTER) - _GUTTER) / grid.width, (bottom - top) * 0.66 / grid.height)
        below = top + cell * grid.height + _GUTTER
        lefts = [_MARGIN + at * (width + _GUTTER) for at in range(count)]
        paragraphs = _paragraphs(canvas, crossword, size, width)
        best = None
        # The highest common foot that still holds every clue makes the columns even.
        for foot in range(int(bottom), int(below), -4):
            columns = [
                _Column(left, top if at < count - spanned else below, foot) for at, left in enumerate(lefts)
            ]
            filled = _flow(paragraphs, columns, size)
            if sum(map(len, filled)) < len(paragraphs):
                break
            best = filled, columns
        if best:
            canvas.draw_grid(grid, canvas.width - _MARGIN - cell * grid.width, top, cell, with_answers=False)
            _print(canvas, *best, size)
            return True
    return False


def _newspaper_plans(grid_width: int) -> Iterator[tuple[int, int, float]]:
    """Columns, columns under the grid, and type size; the best first."""
    shapes = [(4, 3), (3, 2), (5, 3)] if grid_width < 18 else [(4, 3), (5, 4), (6, 4)]
    comfortable = [size for size in _SIZES if _COMFORTABLE_SIZE <= size <= 10.5]
    yield from ((*shape, size) for shape in shapes[:2] for size in comfortable)
    yield from ((*shape, size) for size in _SIZES if size < _COMFORTABLE_SIZE for shape in shapes)


def _column_width(canvas: Canvas, count: int) -> float:
    return (canvas.width - 2 * _MARGIN + _GUTTER) / count - _GUTTER


def _numbered(crossword: Crossword) -> Iterator[tuple[str, str, Clue]]:
    """Each clue with its number; the first of a direction has its title too."""
    for direction, clues in groupby(crossword.clue_by_slot().values(), lambda clue: clue.labels[0].direction):
        for at, clue in enumerate(clues):
            others = [str(one.number) if one.direction is direction else one.name for one in clue.labels[1:]]
            runs = [_bold(f"& {', '.join(others)} "), *clue.runs] if others else clue.runs
            yield "" if at else direction.name, str(clue.labels[0].number), clue._replace(runs=runs)


def _indent(size: float) -> float:
    return size * 2.25


def _paragraphs(canvas: Canvas, crossword: Crossword, size: float, width: float) -> list[_Paragraph]:
    return [
        _Paragraph(title, number, canvas.wrap(clue.runs, size, width - _indent(size)))
        for title, number, clue in _numbered(crossword)
    ]


def _flow(
    paragraphs: Sequence[_Paragraph], columns: Sequence[_Column], size: float
) -> list[list[_Paragraph]]:
    """As many as fit, column by column. No clue is split."""
    filled: list[list[_Paragraph]] = [[] for _ in columns]
    placed = 0
    for column, held in zip(columns, filled, strict=True):
        y = column.top
        while placed < len(paragraphs) and (y := y + paragraphs[placed].height(size)) <= column.bottom:
            held.append(paragraphs[placed])
            placed += 1
    return filled


def _print(
    canvas: Canvas, filled: Sequence[Sequence[_Paragraph]], columns: Sequence[_Column], size: float
) -> None:
    for paragraphs, (left, top, _) in zip(filled, columns, strict=True):
        y = top
        for title, number, lines in paragraphs:
            if title:
                y += size * (0.7 if y > top else 0)
                canvas.write([_bold(title)], left + _indent(size), y + size * 0.85, size * 1.1)
                y += size * 1.7
            canvas.write([_bold(number)], left + _indent(size) - size * 0.45, y + size * 0.8, size, align=1)
            for line in lines:
                canvas.write(line, left + _indent(size), y + size * 0.8, size)
                y += size * _LEADING
            y += size * _CLUE_GAP


def _submission_clues(canvas: Canvas, crossword: Crossword) -> None:
    size, left, answers = _SUBMISSION_SIZE, 2 * _MARGIN, canvas.width * 0.66
    y = canvas.height
    for title, number, clue in _numbered(crossword):
        lines = canvas.wrap(clue.runs, size, answers - left - _GUTTER)
        answer = canvas.wrap([Run(crossword.letters_of(clue.labels))], size, canvas.width - _MARGIN - answers)
        if y + 2 * size * (max(len(lines), len(answer)) + 2 * bool(title)) > canvas.height - _MARGIN:
            canvas.new_page()
            y = _MARGIN
        if title:
            canvas.write([_bold(title)], left, y + 2.5 * size, size)
            y += 3 * size
        canvas.write([Run(number)], left - size, y + 2 * size, size, align=1)
        for x, column in ((left, lines), (answers, answer)):
            for at, line in enumerate(column, 1):
                canvas.write(line, x, y + 2 * size * at, size)
        y += 2 * size * max(len(lines), len(answer))


def _bold(text: str) -> Run:
    return Run(text, frozenset({Face.BOLD}))
