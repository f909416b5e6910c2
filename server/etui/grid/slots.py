"""A run of cells that holds an entry, and its name."""

from enum import StrEnum
from typing import NamedTuple

from etui.grid.cells import Square


class Direction(StrEnum):
    ACROSS = "A"
    DOWN = "D"


class Label(NamedTuple):
    """How clues name a slot. Prints as `A17`."""

    direction: Direction
    number: int

    def __str__(self) -> str:
        return f"{self.direction.value}{self.number}"

    @property
    def name(self) -> str:
        return f"{self.number}-{self.direction.name.title()}"


class Slot(NamedTuple):
    label: Label
    squares: tuple[Square, ...]

    @property
    def name(self) -> str:
        return self.label.name

    @property
    def is_down(self) -> bool:
        return self.label.direction is Direction.DOWN
