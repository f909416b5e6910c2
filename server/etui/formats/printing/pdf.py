"""A PDF in any layout, and the one for solvers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from etui.formats.crossword import CONTACT_FIELDS, Crossword, Warn, warn_of_extras
from etui.formats.printing.page_parts import (
    GUTTER,
    LARGEST_CELL,
    MARGIN,
    bold,
    centred_grid,
    head_page,
    numbered,
)
from etui.formats.printing.page_setup import Layout, PageSetup
from etui.formats.printing.solutions import answer_key, submission
from etui.formats.printing.typesetting import Canvas, Line

_LEADING = 1.2
_CLUE_GAP = 0.3
"""In em."""
_SIZES = [size / 4 for size in range(48, 23, -1)]
_COMFORTABLE_SIZE = 8.5
"""The grid shrinks before the clues get smaller than this."""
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
    if lost := [key for key in crossword.fields if key not in (*_SHOWN_FIELDS, *CONTACT_FIELDS)]:
        warn(f"the PDF does not show: {', '.join(lost)}")
    canvas = Canvas(setup.paper, crossword.fields.get("Title", "Crossword"), setup.font, warn)
    if setup.layout is Layout.SHEET:
        _sheet(canvas, crossword, head_page(canvas, crossword, ""), warn)
    else:
        warn_of_extras(crossword, crossword.fields, "the PDF", warn, explains=True)
        if setup.layout is Layout.KEY:
            answer_key(canvas, crossword)
        else:
            submission(canvas, crossword, warn)
    return canvas.finish()


def _sheet(canvas: Canvas, crossword: Crossword, top: float, warn: Warn) -> None:
    if not _small_sheet(canvas, crossword, top) and not _newspaper_sheet(canvas, crossword, top):
        warn("the clues do not fit on one page with the grid, so they follow it")
        centred_grid(canvas, crossword, top, canvas.height - MARGIN, with_answers=False)
        width = _column_width(canvas, 4)
        columns = [_Column(MARGIN + at * (width + GUTTER), MARGIN, canvas.height - MARGIN) for at in range(4)]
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
        canvas.height - MARGIN - max(sum(one.height(size) for one in group) for group in groups) - 2 * GUTTER
    )
    if (bottom - top - GUTTER) / grid.height < LARGEST_CELL * 0.65:
        return False
    below = centred_grid(canvas, crossword, top + GUTTER, bottom, with_answers=False) + 2 * GUTTER
    _print(canvas, groups, [_Column(MARGIN + at * (width + GUTTER), below, 0) for at in range(2)], size)
    return True


def _newspaper_sheet(canvas: Canvas, crossword: Crossword, top: float) -> bool:
    """The grid at the top right, and clues in columns beside and below it, as large as will fit."""
    grid, bottom = crossword.grid, canvas.height - MARGIN
    for count, spanned, size in _newspaper_plans(grid.width):
        width = _column_width(canvas, count)
        cell = min((spanned * (width + GUTTER) - GUTTER) / grid.width, (bottom - top) * 0.66 / grid.height)
        below = top + cell * grid.height + GUTTER
        lefts = [MARGIN + at * (width + GUTTER) for at in range(count)]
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
            canvas.draw_grid(grid, canvas.width - MARGIN - cell * grid.width, top, cell, with_answers=False)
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
    return (canvas.width - 2 * MARGIN + GUTTER) / count - GUTTER


def _indent(size: float) -> float:
    return size * 2.25


def _paragraphs(canvas: Canvas, crossword: Crossword, size: float, width: float) -> list[_Paragraph]:
    return [
        _Paragraph(title, number, canvas.wrap(clue.runs, size, width - _indent(size)))
        for title, number, clue in numbered(crossword)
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
                canvas.write([bold(title)], left + _indent(size), y + size * 0.85, size * 1.1)
                y += size * 1.7
            canvas.write([bold(number)], left + _indent(size) - size * 0.45, y + size * 0.8, size, align=1)
            for line in lines:
                canvas.write(line, left + _indent(size), y + size * 0.8, size)
                y += size * _LEADING
            y += size * _CLUE_GAP
