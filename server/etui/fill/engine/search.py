"""Backtracking over a network, a word or a letter at a time.

A decision leaves a slot some of its words; if that fails they are struck from it, so the search is complete
and can prove that no fill exists. Each failure carries the decisions that caused it, and the search jumps
straight back to the latest of them, past work in other corners. Failures also weigh their slots, and a
restart turns to the heaviest first. What was struck with no decision in force survives a restart.
"""

from collections.abc import Callable, Mapping, Sequence
from random import Random
from sys import maxsize

from etui.base.budget import Budget
from etui.fill.engine.letters import likeliest_letter
from etui.fill.engine.network import Conflict, Network, SlotId, State
from etui.fill.engine.room import rooms
from etui.fill.engine.word_tables import word_ids

LAZY_ABOVE = 300
"""Trades the cost of propagating a large domain against finding a dead end sooner."""
_CROSSINGS_POWER = 6
"""How strongly a slot with many crossings goes first: long words are hardest to fit in late."""
_WEIGHED = 60
"""How many of a slot's most promising words are compared."""
_NOISE = 60
"""In units of room: trades the best-looking word against variety between seeds and restarts."""
LONG = 7
_LONG_WORTH = 8
"""Room for a point of a long word's score. It is hard to make one livelier once it has been crossed."""
_FAILURE_WEIGHT = 1.0
_KEPT_WEIGHT = 0.9
"""The share of failure weight that survives a restart."""
_FIRST_RESTART = 100
_RESTART_GROWTH = 1.2
_RESTARTS_FOR_PREFERRED = 8
"""Preferred words are placed first, until so many restarts show that they may be the trouble."""


class Search:
    def __init__(
        self,
        network: Network,
        scope: Sequence[SlotId],
        random: Random,
        *,
        score_worth: int = 2,
        bonuses: Mapping[str, int] | None = None,
        accept: Callable[[State], bool] = lambda _: True,
        letter_failures: int = 0,
        variety: int = 1,
    ) -> None:
        """Only the slots of `scope` are filled. A point of score, and `bonuses`, are in units of room.

        Until so many `letter_failures`, it decides a letter at a time, and does not restart.
        """
        self._network = network
        self._scope = scope
        self._random = random
        self._score_worth = score_worth
        self._bonuses = bonuses
        self._accept = accept
        self._noise = _NOISE * variety
        self._letter_failures = letter_failures
        self._urgency = [max(len(crossings), 1) ** _CROSSINGS_POWER for crossings in network.crossings]
        self._weights = [1.0] * len(network.slots)
        self._discounts = [1 / urgency for urgency in self._urgency]
        self.failures = [0] * len(network.slots)

    def solve(self, state: State, budget: Budget) -> State | None:
        """A filled state, or None if there is none. `state` is settled, and is used up."""
        network = self._network
        trail: list[tuple[State, SlotId, int]] = []
        failures, restarts, patience, charged = (
            0,
            0,
            float(self._letter_failures or _FIRST_RESTART),
            network.steps,
        )
        # A letter narrows a domain only a little, and would often go unpropagated.
        lazy_above = maxsize if self._letter_failures else LAZY_ABOVE
        preferred = list(network.rules.prefer)
        # Invariant: every acceptable fill is in `state`, or in a trail state with its decision's word struck.
        while True:
            budget.spend(network.steps - charged)
            charged = network.steps
            decision = self._preferred(state, preferred) or self._decide(state)
            if decision:
                slot, word = decision
                trail.append((state, slot, word))
                state = state.copy()
                state.reasons[slot] = 0
                conflict = network.narrow(state, slot, word, 1 << len(trail), lazy_above)
            elif self._accept(state):
                return state
            else:
                conflict = Conflict(self._scope[0], self._scope[0], (2 << len(trail)) - 2)
            while conflict:
                self._blame(conflict)
                failures += 1
                if not conflict.reasons:
                    return None
                depth = conflict.reasons.bit_length() - 1
                state, slot, word = trail[depth - 1]
                del trail[depth - 1 :]
                others = state.domains[slot] ^ word
                conflict = network.narrow(state, slot, others, conflict.reasons ^ 1 << depth, lazy_above)
            if failures > patience:
                failures, restarts, patience = 0, restarts + 1, patience * _RESTART_GROWTH
                state, trail = trail[0][0] if trail else state, []
                preferred = list(network.rules.prefer) if restarts < _RESTARTS_FOR_PREFERRED else []
                self._forgive()
                if self._letter_failures:
                    self._letter_failures, patience, lazy_above = 0, _FIRST_RESTART, LAZY_ABOVE

    def _decide(self, state: State) -> tuple[SlotId, int] | None:
        """The tightest slot, and the word that scores well and leaves its crossings most room."""
        network, sizes, discounts = self._network, state.sizes, self._discounts
        tightness = [(sizes[slot] * discounts[slot], slot) for slot in self._scope if sizes[slot] > 1]
        if not tightness:
            return None
        network.steps += len(self._scope) // 2 + 20
        slot = min(tightness)[1]
        if self._letter_failures and (having := likeliest_letter(network, state, slot)):
            return slot, having
        table, rows, random = (
            network.tables[slot],
            word_ids(state.domains[slot], _WEIGHED),
            self._random.random,
        )
        scores, worth = table.worths, max(self._score_worth, _LONG_WORTH * (table.length >= LONG))
        merits = [
            room + worth * scores[row] + self._noise * random()
            for row, room in zip(rows, rooms(network, state, slot, rows), strict=True)
        ]
        if self._bonuses:
            merits = [
                merit + self._bonuses.get(table.key(row), 0) for row, merit in zip(rows, merits, strict=True)
            ]
        return slot, 1 << rows[merits.index(max(merits))]

    def _preferred(self, state: State, waiting: list[str]) -> tuple[SlotId, int] | None:
        while waiting:
            key, tables = waiting.pop(0), self._network.tables
            places = [
                (slot, word)
                for slot in self._scope
                if tables[slot].length == len(key)
                and (word := tables[slot].fitting(key) & state.domains[slot])
            ]
            if places and all(state.sizes[slot] > 1 for slot, _ in places):
                return places[int(self._random.random() * len(places))]
        return None

    def _blame(self, conflict: Conflict) -> None:
        for slot in conflict.slot, conflict.other:
            self.failures[slot] += 1
            self._weights[slot] += _FAILURE_WEIGHT
            self._discounts[slot] = 1 / (self._urgency[slot] * self._weights[slot])

    def _forgive(self) -> None:
        self._weights = [1 + (weight - 1) * _KEPT_WEIGHT for weight in self._weights]
        self._discounts = [
            1 / (urgency * weight) for urgency, weight in zip(self._urgency, self._weights, strict=True)
        ]
