"""A grid as shapes, for SVG and PDF alike. A cell is one unit wide, and y runs down."""

from collections.abc import Iterator
from typing import NamedTuple

from etui.grid.cells import Look, Shape
from etui.grid.grid import Grid

LINE_WIDTH, BAR_WIDTH = 0.025, 0.11
BLACK, WHITE = "#000000", "#ffffff"
_RING_GREY = "#707070"
_SHADE = 208 / 255
_DARK = 110
"""Of 255: on a colour with less light than this, writing is white."""
_NUMBER_SIZE = 0.29
_LETTER_SIZE = 0.58
_LETTERS_ACROSS = 1.3
"""A rebus shrinks as if its letters had to share this many em."""


class Box(NamedTuple):
    x: float
    y: float
    colour: str


class Ring(NamedTuple):
    x: float
    y: float
    radius: float
    colour: str


class Stroke(NamedTuple):
    """A bar."""

    x: float
    y: float
    end_x: float
    end_y: float


class Lettering(NamedTuple):
    x: float
    y: float
    """Of the baseline."""
    text: str
    size: float
    centred: bool
    colour: str


def shapes(grid: Grid, *, with_answers: bool) -> Iterator[Box | Ring | Stroke | Lettering]:
    """Back to front."""
    for (row, column), cell in grid.cells.items():
        if cell.shape is not Shape.VOID:
            yield Box(column, row, paper_of(cell.look) if cell.is_open else BLACK)
    for square, cell in grid.cells.items():
        (row, column), ink = square, _ink_on(paper_of(cell.look))
        if cell.look.circled:
            yield Ring(column + 0.5, row + 0.5, 0.485, ink if cell.look.colour else _RING_GREY)
        if square in grid.numbers:
            inset = 0.04 * bool(grid.bars)
            yield Lettering(
                column + 0.06 + inset, row + 0.29 + inset, str(grid.numbers[square]), _NUMBER_SIZE, False, ink
            )
        if cell.letters and (with_answers or cell.is_given):
            size = min(_LETTER_SIZE, _LETTERS_ACROSS / len(cell.answer))
            yield Lettering(column + 0.5, row + 0.6 + size * 0.38, cell.answer, size, True, ink)
    for first, (row, column) in sorted(grid.bars):
        yield Stroke(column, row, column + (first.row != row), row + (first.row == row))


def paper_of(look: Look) -> str:
    parts = bytes.fromhex((look.colour or WHITE)[1:])
    return "#" + bytes(round(part * (_SHADE if look.shaded else 1)) for part in parts).hex()


def _ink_on(paper: str) -> str:
    red, green, blue = bytes.fromhex(paper[1:])
    return WHITE if 0.3 * red + 0.59 * green + 0.11 * blue < _DARK else BLACK
