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


class CellMark(Enum):
    """Values are those of the `Special:` line."""

    CIRCLE = "circle"
    SHADED = "shaded"


class Cell(NamedTuple):
    letters: str = ""
    """As in a dictionary key. Empty until filled; several for a rebus."""
    shape: Shape = Shape.OPEN
    special: CellMark | None = None

    @property
    def is_open(self) -> bool:
        return self.shape is Shape.OPEN

    @property
    def character(self) -> str:
        """What stands for it in a row of text: lower case if it is marked. Empty if it needs a rebus."""
        character = (self.letters if self.special else self.letters.upper()) or self.shape.value
        stands_for_itself = character.isalpha() and character.islower() == bool(self.special)
        return character if not self.letters or (len(character) == 1 and stands_for_itself) else ""


BLOCK = Cell(shape=Shape.BLOCK)
VOID = Cell(shape=Shape.VOID)
