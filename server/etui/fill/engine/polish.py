"""Raises a fill's worst and mean score: clears the cells round a poor entry, and keeps a better refill."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import cycle
from random import Random

from etui.base.budget import Budget, BudgetSpent
from etui.fill.engine.job import Job
from etui.fill.engine.network import TYPED
from etui.fill.engine.search import LAZY_ABOVE, Search
from etui.grid.cells import Square
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import MAX_SCORE

STEPS_PER_EFFORT = 100_000

_STEPS_PER_SLOT_REFILLED = 600
_STEPS_TO_SET_UP = 1000
_SCORE_WORTH = 40
"""In units of room. Far more than for the first fill, since a region that fails costs nothing."""
_REACHES = (1, 2, 3, 4, 5, 6, 8)
"""How far from an entry cells are cleared, at its first try and at each one after."""
_TOURNAMENT = 4
"""The worst of so many random entries is taken next, so that a stubborn one does not get all the effort."""


def polish(dictionary: Dictionary, job: Job, letters: dict[Square, str], budget: Budget) -> dict[Square, str]:
    fill = _Fill(dictionary, job, letters)
    with suppress(BudgetSpent):
        while poor := fill.improvable():
            before = fill.network.steps
            fill.try_to_mend(poor)
            budget.spend(fill.network.steps - before + len(poor) + _STEPS_TO_SET_UP)
    return fill.letters


class _Fill:
    def __init__(self, dictionary: Dictionary, job: Job, letters: dict[Square, str]) -> None:
        self.network, scope = job.network(dictionary)
        self.letters = letters
        self._job = job
        self._random = Random(job.seed)
        self._start = self.network.start()
        self._number_of = {self.network.slots[slot]: slot for slot in scope}
        self._reaches = {slot: cycle(_REACHES) for slot in scope}
        self._scores = self._scores_in(scope, letters)
        tables, domains = self.network.tables, self._start.domains
        self._best_possible = {slot: tables[slot].best_score(domains[slot]) for slot in scope}

    def improvable(self) -> list[int]:
        return [slot for slot, score in self._scores.items() if score < self._best_possible[slot]]

    def try_to_mend(self, poor: Sequence[int]) -> None:
        grid, scores = self.network.grid, self._scores
        target = min((self._any(poor) for _ in range(_TOURNAMENT)), key=scores.__getitem__)
        reach = next(self._reaches[target])
        cleared = self.letters.keys() & grid.near(self.network.places[target], reach)
        touched = {slot for square in cleared for slot in grid.slots_at(square)}
        region = sorted(self._number_of[slot] for slot in touched if slot in self._number_of)
        kept = {square: letter for square, letter in self.letters.items() if square not in cleared}
        with suppress(BudgetSpent):
            if (refill := self._refill(region, kept, target)) and self._job.is_new(letters := kept | refill):
                new_scores = self._scores_in(region, letters)
                if _flaws(new_scores.values()) < _flaws(scores[slot] for slot in region):
                    self.letters, self._scores = letters, scores | new_scores

    def _refill(self, region: Sequence[int], kept: dict[Square, str], target: int) -> dict[Square, str]:
        """The target must improve, no entry may fall to its old score, and a preferred word stays."""
        scores, state, in_region = self._scores, self._start.copy(), set(region)
        # The rest of the fill matters only for the words that it has used.
        rest = scores.keys() - in_region
        network = self.network.without(rest)
        for slot, table in enumerate(network.tables):
            pattern = network.pattern_with(slot, kept)
            if slot in rest:
                state.claims.update(dict.fromkeys(network.claims_of(pattern), TYPED))
                continue
            state.domains[slot] &= table.fitting(pattern)
            if slot in in_region:
                floor = MAX_SCORE if scores[slot] == MAX_SCORE else min(scores[slot], scores[target] + 1)
                state.domains[slot] &= table.scoring(floor + (slot == target))
        budget = Budget(_STEPS_PER_SLOT_REFILLED * len(region))
        try:
            search = Search(network, region, self._random, score_worth=_SCORE_WORTH)
            filled = None if network.settle(state, LAZY_ABOVE) else search.solve(state, budget)
        finally:
            self.network.steps = network.steps
        return network.letters(filled, region) if filled else {}

    def _scores_in(self, slots: Iterable[int], letters: dict[Square, str]) -> dict[int, int]:
        tables, pattern_with = self.network.tables, self.network.pattern_with
        return {
            slot: tables[slot].best_score(tables[slot].fitting(pattern_with(slot, letters))) for slot in slots
        }

    def _any(self, choices: Sequence[int]) -> int:
        # Only `random()` is promised to give the same numbers in every version of Python.
        return choices[int(self._random.random() * len(choices))]


def _flaws(scores: Iterable[int]) -> int:
    """Cubed, so that mending a poor entry counts for more than gilding a good one."""
    return sum((MAX_SCORE - score) ** 3 for score in scores)
