"""One cell, and its place."""

from enum import Enum
from typing import NamedTuple


class Square(NamedTuple):
    row: int
    column: int

    @property
    def name(self) -> str:
        return f"R{self.row + 1}C{self.column + 1}"


class Shape(Enum):
    OPEN = "."
    BLOCK = "#"
    VOID = "_"


class Look(NamedTuple):
    """What is drawn on an open cell, whatever its letters."""

    circled: bool = False
    shaded: bool = False
    colour: str = ""
    """As in `#ffcc00`."""
    dark_colour: str = ""
    """For dark screens, unless it is the colour at half strength."""
    bar_left: bool = False
    bar_top: bool = False

    @property
    def colour_in_the_dark(self) -> str:
        halves = bytes((part + 1) // 2 for part in bytes.fromhex(self.colour[1:]))
        return self.dark_colour or (self.colour and f"#{halves.hex()}")


PLAIN = Look()


class Cell(NamedTuple):
    letters: str = ""
    """As in a dictionary key, but perhaps with symbols. Empty until filled; several for a rebus."""
    shape: Shape = Shape.OPEN
    look: Look = PLAIN
    down: str = ""
    """What it reads downwards, if not `letters`."""
    others: tuple[str, ...] = ()
    """Its letters in the puzzle's other solutions. No cell has both these and `down`."""
    is_given: bool = False
    """Shown to the solver."""

    @property
    def is_open(self) -> bool:
        return self.shape is Shape.OPEN

    @property
    def is_one_letter(self) -> bool:
        return len(self.letters) == 1 and self.letters.isalpha() and not (self.down or self.others)

    @property
    def answer(self) -> str:
        """As it is typed and shown: `B/T` reads B across and T down, and `O|A` is either."""
        return ("/" if self.down else "|").join(filter(None, (self.letters, self.down, *self.others))).upper()

    @property
    def content(self) -> "Cell":
        """What one character of the grid's text stands for."""
        return Cell(self.letters, self.shape, down=self.down, others=self.others)

    def holding(self, content: "Cell") -> "Cell":
        """With other letters, and the same look."""
        return content._replace(look=self.look, is_given=self.is_given and bool(content.letters))

    def reading(self, *, is_down: bool, solution: int = 0) -> str:
        if 0 < solution <= len(self.others):
            return self.others[solution - 1]
        return (is_down and self.down) or self.letters


BLOCK = Cell(shape=Shape.BLOCK)
VOID = Cell(shape=Shape.VOID)

Bar = tuple[Square, Square]
"""Two neighbours, in reading order."""


def bar_beside(square: Square, side: str) -> Bar:
    """`side` is `left`, `right`, `top` or `bottom`."""
    down, across = {"left": (0, -1), "right": (0, 1), "top": (-1, 0), "bottom": (1, 0)}[side]
    other = Square(square.row + down, square.column + across)
    return min(square, other), max(square, other)
