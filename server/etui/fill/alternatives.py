"""Other fills for one corner of a grid."""

from collections.abc import Iterable, Iterator, Set
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from etui.base.budget import Budget, BudgetSpent
from etui.fill.engine.job import Job, attempt
from etui.fill.engine.polish import polish
from etui.fill.regions import cleared
from etui.fill.runners.filler import Filler
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import MAX_SCORE, Entry

_REACHES = (2, 3, 4, 5, 6)
"""How far round a cell its corner goes. The smaller come first, since they change least."""
_TRIES = 12
_STEPS = 150_000
_POLISH_STEPS = 15_000
_MOST = 40
_VARIETY = 6
"""Times the usual noise, or every seed would find the same few fills."""


class Alternative(NamedTuple):
    letters: dict[Square, str]
    """Only those that change."""
    words: list[Entry]
    """The new entries, longest first."""

    @property
    def label(self) -> str:
        return " ".join(word.key.upper() for word in self.words)

    @property
    def figures(self) -> str:
        scores = [word.score for word in self.words]
        return f"mean {sum(scores) / len(scores):.1f}, lowest {min(scores)}"


def corners(grid: Grid, squares: Iterable[Square]) -> list[set[Square]]:
    squares = list(squares)
    return [grid.near(squares, reach) for reach in _REACHES]


def alternatives(
    filler: Filler, job: Job, regions: Iterable[Set[Square]], free: Set[Square], budget: Budget
) -> Iterator[Alternative]:
    """For each region, different fills of its empty cells and of its letters that are `free`."""
    grid, seen = job.grid, set[frozenset[tuple[Square, str]]]()
    loose = free | {square for square, cell in grid.cells.items() if cell.is_open and not cell.letters}
    jobs = (
        Job(cleared(grid, squares), job.rules, squares, job.seed + number, earlier=grid)
        for squares in dict.fromkeys(frozenset(region & loose) for region in regions)
        for number in range(_TRIES if squares else 0)
    )
    with suppress(BudgetSpent):
        for letters in filler.in_order(((partial(_try, job=one), _STEPS) for one in jobs), budget):
            changes = {square: new for square, new in letters.items() if new != grid[square].letters}
            new = grid.with_letters(changes)
            keys = (key for slot in grid.slots if (key := new.entry(slot)) and key != grid.entry(slot))
            words = [filler.dictionary.look_up(key) or Entry(key, MAX_SCORE) for key in keys]
            if words and frozenset(changes.items()) not in seen:
                seen.add(frozenset(changes.items()))
                yield Alternative(changes, sorted(words, key=lambda word: -len(word.key)))
            if len(seen) == _MOST:
                return


def _try(dictionary: Dictionary, job: Job, budget: Budget) -> dict[Square, str]:
    letters = attempt(dictionary, job, 0, budget, variety=_VARIETY).letters
    return letters and polish(dictionary, job, letters, Budget(_POLISH_STEPS))
