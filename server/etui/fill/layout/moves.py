"""The small changes that a constructor makes to a pattern of blocks, each with its symmetric image."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import product

from etui.fill.layout.placement import BLOCK_MARK, FREE, Rows
from etui.grid.cells import Square
from etui.grid.symmetry import Symmetry, facing

Move = tuple[tuple[int, tuple[tuple[int, str], ...]], ...]
"""For each line that changes, its places and what they become. Columns are numbered on from the rows."""

_STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))
_PLAIN_TOGGLES = 3
"""How many times likelier than each of the others."""


class Moves:
    def __init__(self, rows: Rows, symmetry: Symmetry) -> None:
        self._height, self._width, self._symmetry = len(rows), len(rows[0]), symmetry
        loose = {
            Square(row, column)
            for row, text in enumerate(rows)
            for column, one in enumerate(text)
            if one in (FREE, BLOCK_MARK)
        }
        self._loose = {square for square in loose if self._image(square) in loose}
        self.squares = sorted(self._loose)
        """Those that may change."""
        self.at = cache(self._at)

    def near(self, squares: Iterable[Square]) -> list[Square]:
        steps = (*_STEPS, (0, 0))
        return sorted(
            self._loose
            & {Square(row + down, column + across) for row, column in squares for down, across in steps}
        )

    def _at(self, square: Square, is_block: bool) -> list[Move]:
        """To toggle up to three cells in a line; or to push up to three blocks, along or sideways."""
        new, (row, column) = FREE if is_block else BLOCK_MARK, square
        changes = [{square: new}] * _PLAIN_TOGGLES
        for down, across in _STEPS:
            line = [Square(row + far * down, column + far * across) for far in range(4)]
            changes += [dict.fromkeys(line[:2], new), dict.fromkeys(line[:3], new)]
            if is_block:
                changes += [{square: FREE, end: BLOCK_MARK} for end in (line[1], line[1], line[2], line[3])]
                changes.append(
                    {square: FREE, Square(row + down + across, column + across - down): BLOCK_MARK}
                )
                for bar, side in product((line[:2], line[:3]), (1, -1)):
                    pushed = (Square(one.row + side * across, one.column + side * down) for one in bar)
                    changes.append(dict.fromkeys(bar, FREE) | dict.fromkeys(pushed, BLOCK_MARK))
        return [
            _by_lines(tuple(change.items()), self._width, self._height, self._symmetry)
            for change in changes
            if self._loose.issuperset(change)
        ]

    def _image(self, square: Square) -> Square:
        return facing(square, self._width, self._height, self._symmetry)


@lru_cache(maxsize=1 << 16)
def _by_lines(change: tuple[tuple[Square, str], ...], width: int, height: int, symmetry: Symmetry) -> Move:
    cells = {one: new for square, new in change for one in (square, facing(square, width, height, symmetry))}
    lines: dict[int, list[tuple[int, str]]] = {}
    for (row, column), new in cells.items():
        lines.setdefault(row, []).append((column, new))
        lines.setdefault(height + column, []).append((row, new))
    return tuple((at, tuple(places)) for at, places in lines.items())
