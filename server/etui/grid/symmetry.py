"""Which cells and entries face each other."""

from collections.abc import Callable, Iterable
from enum import Enum
from typing import TypeVar

from etui.grid.cells import Square

T = TypeVar("T")


class Symmetry(Enum):
    ROTATIONAL = "rotational"
    MIRROR = "mirror"
    NONE = "none"


def by_length(entries: Iterable[T], length_of: Callable[[T], int]) -> dict[int, list[T]]:
    """Those of one length can face each other. The longest first."""
    groups: dict[int, list[T]] = {}
    for entry in sorted(entries, key=length_of, reverse=True):
        groups.setdefault(length_of(entry), []).append(entry)
    return groups


def fits_the_centre(length: int, width: int, height: int) -> bool:
    """Whether an entry can face itself, in the middle of the middle row."""
    return height % 2 == 1 and length <= width and (width - length) % 2 == 0


def facing(square: Square, width: int, height: int, symmetry: Symmetry) -> Square:
    if symmetry is Symmetry.NONE:
        return square
    row = height - 1 - square.row if symmetry is Symmetry.ROTATIONAL else square.row
    return Square(row, width - 1 - square.column)
