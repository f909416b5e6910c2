"""Makes a fill better: clears the cells round a poor entry, and keeps a refill with fewer flaws."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from itertools import cycle
from random import Random

from etui.base.budget import Budget, BudgetSpent
from etui.fill.engine.job import Job
from etui.fill.engine.network import TYPED, SlotId
from etui.fill.engine.search import LAZY_ABOVE, LONG, Search
from etui.fill.engine.word_tables import WordId
from etui.grid.cells import Square
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import MAX_SCORE, is_obscure

STEPS_PER_EFFORT = 100_000

_STEPS_PER_SLOT_REFILLED = 600
_STEPS_TO_SET_UP = 1000
_SCORE_WORTH = 40
"""In units of room. Far more than for the first fill, since a region that fails costs nothing."""
_REACHES = (1, 2, 3, 4, 5, 6, 8)
"""How far from an entry cells are cleared, at its first try and at each one after."""
_LEEWAY = 3
"""Points that a neighbour may lose, so that a word can give way to a name or an unfamiliar one."""
_LIVELY = 70
_DULLNESS = 2000
"""For each point that a long entry falls short of lively: solvers remember those."""
_UNFAIR_CROSSING = 30_000
"""For two little-known names or abbreviations that cross: about as bad as a clean entry turned to glue."""
_BELOW_WANTED = 10**7
"""Outweighs all else."""
_STAYS_SHORT, _FALLS_SHORT = 0.7, 0.2
_TOURNAMENT = 4
"""The worst of so many random entries is taken next, so that a stubborn one does not get all the effort."""


def polish(dictionary: Dictionary, job: Job, letters: dict[Square, str], budget: Budget) -> dict[Square, str]:
    if not budget.steps:
        return letters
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
        self._words = self._words_in(scope, letters)
        tables, domains = self.network.tables, self._start.domains
        self._best_possible = {slot: tables[slot].worths[tables[slot].best(domains[slot])] for slot in scope}
        self._is_obscure = cache(lambda key: is_obscure(dictionary.look_up(key)))

    def improvable(self) -> list[SlotId]:
        short = [slot for slot in self._words if self._falls_short(slot, self._words[slot])]
        poor = [slot for slot in self._words if self._worth(slot) < self._best_possible[slot]]
        return [slot for slot in poor if slot in short] or poor

    def try_to_mend(self, poor: Sequence[SlotId]) -> None:
        grid = self.network.grid
        target = max(
            (self._any(poor) for _ in range(_TOURNAMENT)), key=lambda slot: self._flaws([slot], self._words)
        )
        reach = next(self._reaches[target])
        cleared = self.letters.keys() & grid.near(self.network.places[target], reach)
        touched = {slot for square in cleared for slot in grid.slots_at(square)}
        region = sorted(self._number_of[slot] for slot in touched if slot in self._number_of)
        kept = {square: letter for square, letter in self.letters.items() if square not in cleared}
        with suppress(BudgetSpent):
            if (refill := self._refill(region, kept, target)) and self._job.is_new(letters := kept | refill):
                words = self._words | self._words_in(region, letters)
                if self._flaws(region, words) < self._flaws(region, self._words):
                    self.letters, self._words = letters, words

    def _refill(self, region: Sequence[SlotId], kept: dict[Square, str], target: SlotId) -> dict[Square, str]:
        state, in_region = self._start.copy(), set(region)
        # The rest of the fill matters only for the words that it has used.
        rest = self._words.keys() - in_region
        network = self.network.without(rest)
        for slot in network.ids:
            table, pattern = network.tables[slot], network.pattern_with(slot, kept)
            if slot in rest:
                state.claims.update(dict.fromkeys(network.claims_in(slot, pattern), TYPED))
                continue
            state.domains[slot] &= table.fitting(pattern)
            if slot in in_region:
                state.domains[slot] &= self._allowed(slot, target)
        budget = Budget(_STEPS_PER_SLOT_REFILLED * len(region))
        try:
            search = Search(network, region, self._random, score_worth=_SCORE_WORTH)
            filled = None if network.settle(state, LAZY_ABOVE) else search.solve(state, budget)
        finally:
            self.network.steps = network.steps
        return network.letters(filled, region) if filled else {}

    def _allowed(self, slot: SlotId, target: SlotId) -> int:
        """The target must improve, no entry may fall far below it, and a preferred word stays."""
        table, worth = self.network.tables[slot], self._worth(slot)
        if worth == MAX_SCORE:
            return table.worth_at_least(worth)
        if not self._falls_short(target, self._words[target]):
            return table.worth_at_least(
                worth + 1 if slot == target else min(worth, self._worth(target) + 1) - _LEEWAY
            )
        # Now and then the weak spot must move before it can go.
        chance = _STAYS_SHORT if self._falls_short(slot, self._words[slot]) else _FALLS_SHORT
        may_fall_short = slot != target and self._random.random() < chance
        return table.all_rows if may_fall_short else table.scoring(self._job.rules.wanted_score)

    def _words_in(self, slots: Iterable[SlotId], letters: dict[Square, str]) -> dict[SlotId, WordId]:
        tables, pattern_with = self.network.tables, self.network.pattern_with
        return {slot: tables[slot].best(tables[slot].fitting(pattern_with(slot, letters))) for slot in slots}

    def _worth(self, slot: SlotId) -> int:
        return self.network.tables[slot].worths[self._words[slot]]

    def _falls_short(self, slot: SlotId, word: WordId) -> bool:
        return self.network.tables[slot].scores[word] < self._job.rules.wanted_score

    def _flaws(self, slots: Iterable[SlotId], words: Mapping[SlotId, WordId]) -> int:
        """Cubed, so that mending a poor entry counts for more than gilding a good one."""
        tables, total = self.network.tables, 0
        for slot in slots:
            table, word = tables[slot], words[slot]
            total += (MAX_SCORE - table.worths[word]) ** 3 + _BELOW_WANTED * self._falls_short(slot, word)
            if table.length >= LONG:
                total += _DULLNESS * max(_LIVELY - table.worths[word], 0)
            if self._is_obscure(table.key(word)):
                others = (
                    crossing.other for crossing in self.network.crossings[slot] if crossing.other in words
                )
                total += _UNFAIR_CROSSING * sum(
                    self._is_obscure(tables[one].key(words[one])) for one in others
                )
        return total

    def _any(self, choices: Sequence[SlotId]) -> SlotId:
        # Only `random()` is promised to give the same numbers in every version of Python.
        return choices[int(self._random.random() * len(choices))]
