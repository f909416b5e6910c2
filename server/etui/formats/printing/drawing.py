"""A grid as shapes, for SVG and PDF alike. A cell is one unit wide, and y runs down."""

from collections.abc import Iterator
from typing import NamedTuple

from etui.grid.cells import CellMark, Shape
from etui.grid.grid import Grid

LINE_WIDTH = 0.025
BLACK, WHITE, _SHADED = 0, 255, 208
_NUMBER_SIZE = 0.29
_LETTER_SIZE = 0.58
_LETTERS_ACROSS = 1.3
"""A rebus shrinks as if its letters had to share this many em."""


class Box(NamedTuple):
    x: float
    y: float
    grey: int


class Ring(NamedTuple):
    x: float
    y: float
    radius: float


class Lettering(NamedTuple):
    x: float
    y: float
    """Of the baseline."""
    text: str
    size: float
    centred: bool


def shapes(grid: Grid, *, with_answers: bool) -> Iterator[Box | Ring | Lettering]:
    """Back to front."""
    for (row, column), cell in grid.cells.items():
        if cell.shape is not Shape.VOID:
            yield Box(
                column,
                row,
                BLACK if not cell.is_open else _SHADED if cell.special is CellMark.SHADED else WHITE,
            )
    for square, cell in grid.cells.items():
        row, column = square
        if cell.special is CellMark.CIRCLE:
            yield Ring(column + 0.5, row + 0.5, 0.485)
        if square in grid.numbers:
            yield Lettering(column + 0.06, row + 0.29, str(grid.numbers[square]), _NUMBER_SIZE, centred=False)
        if with_answers and cell.letters:
            size = min(_LETTER_SIZE, _LETTERS_ACROSS / len(cell.letters))
            yield Lettering(column + 0.5, row + 0.6 + size * 0.38, cell.letters.upper(), size, centred=True)
