"""How hard a line of a pattern is to fill, and how far it is from what editors print.

A slot's *slack* is the logarithm of the number of its words, less what its crossings will take away, for each
of its empty cells. A cell is hard where two slots with little slack cross, so its cost is the product of
their weights. A hopeless slot such as `.J.` is so seen as soon as a block makes it.
"""

import re
from functools import lru_cache
from math import exp, log
from typing import NamedTuple

from etui.fill.engine.word_tables import WordTables
from etui.fill.layout.design import SHORTEST_SLOT
from etui.fill.layout.placement import BLOCK_MARK, FREE, KEPT_BLOCK, KEPT_OPEN
from etui.puzzle.syntax.metadata import Style

_LOST_TO_A_CROSSING = 1.2
"""About half the logarithm of the odds against two well-chosen words agreeing in a cell."""
_STEEPNESS = 2.1
"""How much faster than its slack falls a slot's weight grows: higher makes evenly easy patterns."""
_HEAVIEST = 40
UNIT = 32
"""Weights are whole numbers, this many to 1, so that every machine adds them alike."""
_FEW_WORDS = 12
_SCARCITY_COST = 2.5
"""For each factor of e by which a slot has fewer words than that."""
_DEAD_COST = 35
INVALID_COST = 200
_WALL_COST = 3.0
"""For a pair of blocks, before the lines that cross them are known."""
_USUAL_CROSSING = 0.5
_LONG_BAR = re.compile(f"[{BLOCK_MARK}{KEPT_BLOCK}]{{4,}}")
_BAR_COST = 1.5
"""A long row of blocks is ugly, and cuts the grid up."""
_THREE_COST = 0.25
_LONG = 8
_LATTICE_COSTS = {3: 4, 4: 0.6, 13: 0.5, 15: 0.3}
_THIN_COST = 1.5
"""For a British entry with less than half of its letters checked."""


class Line(NamedTuple):
    weights: tuple[int, ...]
    cost: int
    words: int
    threes: int
    longs: int
    """Long slots that are not the theme's."""
    blocks: int


class LineCosts:
    """Remembers each line that it has seen, since a search meets few."""

    def __init__(self, tables: WordTables, style: Style) -> None:
        self._tables = tables
        self._is_lattice = style is Style.BRITISH
        self.of = lru_cache(maxsize=1 << 16)(self._line)
        self.least = lru_cache(maxsize=1 << 16)(self._least)
        self._slot = lru_cache(maxsize=1 << 16)(self._weigh)

    def _least(self, line: str, image: str, step: int) -> int:
        """What the best blocks for a line and its image may cost. `step` is -1 if they run opposite ways."""
        facing = image[::step]
        walls = [
            at for at, pair in enumerate(zip(line, facing, strict=True)) if {*pair} <= {FREE, KEPT_BLOCK}
        ]
        # For the cells up to each place where a block may stand.
        best = {-1: 0.0}
        for end in (*walls, len(line)):
            runs = ((start, line[start + 1 : end], facing[start + 1 : end][::step]) for start in best)
            best[end] = _WALL_COST + min(
                best[start] + self._alone(one) + self._alone(other)
                for start, one, other in runs
                if KEPT_BLOCK not in one
            )
        return round(best[len(line)] * UNIT)

    def _alone(self, run: str) -> float:
        own, weight = self._slot(run.replace(KEPT_OPEN, FREE))
        return own + _USUAL_CROSSING * weight * (run.count(FREE) + run.count(KEPT_OPEN)) / UNIT

    def _line(self, line: str) -> Line:
        runs, cost, weights = line.replace(KEPT_BLOCK, BLOCK_MARK).split(BLOCK_MARK), 0.0, list[int]()
        for run in runs:
            own, weight = self._slot(run.replace(KEPT_OPEN, FREE))
            cost += own
            if self._is_lattice and len(run) >= SHORTEST_SLOT:
                cost += _LATTICE_COSTS.get(len(run), 0) + _THIN_COST * (len(weights) % 2 and len(run) % 2)
            weights += [0 if one.isalpha() or self._is_lattice else weight for one in run] + [0]
        slots = [run for run in runs if len(run) > 1]
        threes = sum(len(run) == SHORTEST_SLOT for run in slots)
        longs = sum(len(run) >= _LONG and not run.isalpha() for run in slots)
        cost += sum(
            _BAR_COST * (len(bar) - 3) ** 2 for bar in _LONG_BAR.findall(line) if not self._is_lattice
        )
        own = round((cost + _THREE_COST * threes) * UNIT**2)
        return Line(tuple(weights[:-1]), own, len(slots), threes, longs, len(runs) - 1)

    def _weigh(self, pattern: str) -> tuple[float, int]:
        """Its own cost, and its cells' weight."""
        empty = pattern.count(FREE)
        if 0 < len(pattern) < SHORTEST_SLOT:
            return INVALID_COST, 0
        if not empty:
            return 0, 0
        count = self._tables.table(len(pattern)).fitting(pattern).bit_count()
        slack = log(count or 0.2) / empty - _LOST_TO_A_CROSSING
        scarcity = _SCARCITY_COST * max(log(_FEW_WORDS / count), 0) if count else _DEAD_COST
        return round(scarcity, 2), round(UNIT * min(exp(-_STEEPNESS * min(slack, 1.2)), _HEAVIEST))


@lru_cache(maxsize=2)
def line_costs(tables: WordTables, style: Style) -> LineCosts:
    return LineCosts(tables, style)
