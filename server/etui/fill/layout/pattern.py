"""A symmetric pattern of blocks that is improved by simulated annealing.

A move changes a few cells and their images, so only a few lines are costed again. Where a fill has failed,
cells grow *hot*: they cost more, and the moves gather there, so the blocks elsewhere stay as they were.
"""

from collections.abc import Iterable
from copy import copy
from math import log
from operator import mul
from random import Random
from typing import NamedTuple

from etui.fill.layout.costs import INVALID_COST, UNIT, LineCosts
from etui.fill.layout.design import Design
from etui.fill.layout.moves import Move, Moves
from etui.fill.layout.placement import BLOCK_MARK, FREE, KEPT_BLOCK, KEPT_OPEN, Rows, pick
from etui.grid.cells import BLOCK, Cell, Square
from etui.grid.grid import Grid
from etui.puzzle.syntax.metadata import Style

_BLOCK_COST = 0.55
_EXCESS_BLOCK_COST = 5.0
_EXCESS_WORD_COST = 10.0
_EXCESS_THREE_COST = 4.0
_MISSING_LONG_COST = 6.0
_LATTICE_WORD_COST = 1.0
_HEAT_COST = 1.5


class Limits(NamedTuple):
    words: int
    threes: int
    blocks: int
    longs: int
    """The fewest long slots beside the theme."""


class BlockSearch:
    """Lines are numbered as for a `Move`: the rows, then the columns."""

    def __init__(self, rows: Rows, design: Design, limits: Limits, costs: LineCosts) -> None:
        self._design, self._limits, self._line_of = design, limits, costs.of
        self._is_lattice = design.style is Style.BRITISH
        width, height = design.width, design.height
        self._texts = [*rows, *map("".join, zip(*rows, strict=True))]
        self._moves = Moves(rows, design.symmetry)
        self._hot: list[Square] = []
        self._heat = [UNIT] * (width * height)
        # Where a line's cells are in `_weights`: all cells as read across, then all as read down.
        self._spans = [slice(row * width, (row + 1) * width) for row in range(height)]
        self._spans += [slice(width * height + column, None, width) for column in range(width)]
        # Of a lattice's lines, every other one has no slots.
        self._has_slots = [not (self._is_lattice and at % 2) for at in (*range(height), *range(width))]
        self._lines = [
            costs.of(text if has_slots else KEPT_BLOCK * len(text))
            for text, has_slots in zip(self._texts, self._has_slots, strict=True)
        ]
        self._weights = [0] * (2 * width * height)
        for span, line in zip(self._spans, self._lines, strict=True):
            self._weights[span] = line.weights
        self._totals = tuple(map(sum, zip(*(line[1:] for line in self._lines), strict=True)))
        self.cost = self._own_cost(*self._totals) + self._crossings_cost(self._weights)

    @property
    def rows(self) -> Rows:
        return self._texts[: self._design.height]

    @property
    def is_within_limits(self) -> bool:
        (_, words, threes, longs, ends), limits = self._totals, self._limits
        is_printable = words <= limits.words and threes <= limits.threes and ends <= 2 * limits.blocks
        is_valid = all(line.cost < INVALID_COST * UNIT**2 for line in self._lines)
        return is_valid and is_printable and longs >= limits.longs

    def heat(self, squares: Iterable[Square]) -> None:
        squares = list(squares)
        for row, column in squares:
            self._heat[row * self._design.width + column] += round(_HEAT_COST * UNIT)
        self._hot = self._moves.near(squares)
        self.cost = self._own_cost(*self._totals) + self._crossings_cost(self._weights)

    def anneal(
        self, moves: int, warmest: float, coldest: float, random: Random, hot_share: float = 0.8
    ) -> None:
        squares, texts, moves_at = self._moves.squares, self._texts, self._moves.at
        for number in range(moves if squares else 0):
            square = pick(random, self._hot if self._hot and random.random() < hot_share else squares)
            temperature = warmest + (coldest - warmest) * number / moves
            move = pick(random, moves_at(square, texts[square.row][square.column] == BLOCK_MARK))
            self.attempt(move, round(-temperature * log(1 - random.random()) * UNIT**2))

    def single_moves(self, squares: Iterable[Square]) -> list[Rows]:
        """The sound patterns that one move near `squares` makes, the easiest to fill first."""
        found: dict[tuple[str, ...], int] = {}
        for square in self._moves.near(squares):
            for move in self._moves.at(square, self._texts[square.row][square.column] == BLOCK_MARK):
                trial = copy(self)
                trial._texts, trial._lines = self._texts[:], self._lines[:]
                if trial.attempt(move, INVALID_COST * UNIT**2 // 2) and trial.rows != self.rows:
                    found[tuple(trial.rows)] = trial.cost
        return list(map(list, sorted(found, key=found.__getitem__)))

    def attempt(self, move: Move, allowed: int) -> bool:
        """Makes the move, unless the cost would rise by more than `allowed`."""
        texts, lines, line_of, changed = self._texts, self._lines, self._line_of, []
        cost, words, threes, longs, ends = self._totals
        for at, changes in move:
            text, old = texts[at], lines[at]
            for place, new in changes:
                text = text[:place] + new + text[place + 1 :]
            line = line_of(text) if self._has_slots[at] else old
            if line.cost - old.cost > INVALID_COST * UNIT**2 // 2:
                return False
            changed.append((at, text, line))
        weights = self._weights[:]
        for at, _, line in changed:
            old, weights[self._spans[at]] = lines[at], line.weights
            cost += line.cost - old.cost
            words += line.words - old.words
            threes += line.threes - old.threes
            longs += line.longs - old.longs
            ends += line.blocks - old.blocks
        total = self._own_cost(cost, words, threes, longs, ends) + self._crossings_cost(weights)
        if total - self.cost > allowed:
            return False
        for at, text, line in changed:
            texts[at], lines[at] = text, line
        self._weights, self._totals, self.cost = weights, (cost, words, threes, longs, ends), total
        return True

    def _crossings_cost(self, weights: list[int]) -> int:
        crossed = map(mul, weights, weights[len(self._heat) :])
        return sum(map(mul, crossed, self._heat)) // UNIT if self._hot else sum(crossed)

    def _own_cost(self, of_lines: int, words: int, threes: int, longs: int, ends: int) -> int:
        """`ends` counts each block twice: in its row, and in its column."""
        limits = self._limits
        shape = _BLOCK_COST * ends / 2
        if ends > 2 * limits.blocks:
            shape += _EXCESS_BLOCK_COST * (ends / 2 - limits.blocks)
        if words > limits.words:
            shape += _EXCESS_WORD_COST * (words - limits.words)
        if threes > limits.threes:
            shape += _EXCESS_THREE_COST * (threes - limits.threes)
        if longs < limits.longs:
            shape += _MISSING_LONG_COST * (limits.longs - longs)
        if self._is_lattice:
            shape += _LATTICE_WORD_COST * max(limits.words - 2 - words, 0)
        return of_lines + round(shape * UNIT**2)


def as_grid(rows: Rows) -> Grid:
    cells = {FREE: Cell(), KEPT_OPEN: Cell(), BLOCK_MARK: BLOCK, KEPT_BLOCK: BLOCK}
    return Grid(tuple(tuple(cells.get(one) or Cell(one) for one in row) for row in rows))


def is_whole(grid: Grid) -> bool:
    """In one piece, and of its full size."""
    cells = [square for square, cell in grid.cells.items() if cell.is_open]
    rows, columns = {row for row, _ in cells}, {column for _, column in cells}
    return (len(rows), len(columns)) == (grid.height, grid.width) and len(grid.parts(cells)) == 1
