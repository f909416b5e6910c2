"""What a half-filled grid still allows: the words for a slot, and the letters for a cell."""

from typing import NamedTuple

from etui.fill.engine.network import Conflict, Network, SlotId, State, open_slots
from etui.fill.engine.room import UNIT, rooms
from etui.fill.engine.rules import Rules
from etui.fill.engine.word_tables import tables_of, word_ids
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.words.index.dictionary import Dictionary

_RANKED = 400
"""How many of a slot's most promising words are weighed against each other."""
_POINTS_PER_ROOM = 12
"""Score points that are worth e times as many words in each crossing."""
_SET_ASIDE_SINGLY = 4
"""After so many, dead slots are set aside with their crossings, so that a ruined grid is soon done with."""
_LAZY_ABOVE = 400
"""A slot with more words than this is not propagated from: it costs most, and all but never dooms one."""


class Candidate(NamedTuple):
    key: str
    score: int
    letters: dict[Square, str]
    """What it writes into the empty cells."""


class Suggestions:
    """A dead corner must not silence the rest of the grid, so slots that cannot be filled are set aside."""

    def __init__(self, grid: Grid, dictionary: Dictionary, rules: Rules) -> None:
        self._whole = Network(grid, open_slots(grid), tables_of(dictionary, rules.min_score), rules)
        self._numbers = dict(zip(self._whole.slots, self._whole.ids, strict=True))
        self._start = self._whole.start()
        self._wordless = {number for number in self._whole.ids if not self._start.sizes[number]}
        self._aside = set(self._wordless)
        while True:
            self._network, self._state, conflict = self._settle(self._aside)
            if conflict is None:
                break
            self._aside.add(conflict.slot)
            if len(self._aside) - len(self._wordless) > _SET_ASIDE_SINGLY:
                self._aside.update(crossing.other for crossing in self._whole.crossings[conflict.slot])

    def fitting(self, slot: Slot) -> int:
        """How many unused words fit an open slot's own letters."""
        return self._start.sizes[self._numbers[slot]]

    def possible(self, slot: Slot) -> int:
        """How many of them propagation leaves."""
        return 0 if self._numbers[slot] in self._aside else self._state.sizes[self._numbers[slot]]

    def letters_at(self, square: Square) -> str:
        """What an empty cell can still take."""
        network, slots, mask = self._network, self._network.grid.slots_at(square), -1
        for number in map(self._numbers.__getitem__, slots):
            having = network.tables[number].having[network.places[number][square]]
            domain = 0 if number in self._aside else self._state.domains[number]
            mask &= sum(1 << code for code, rows in enumerate(having) if rows & domain)
        return network.word_tables.letters_in(mask) if slots else ""

    def candidates(self, slot: Slot, count: int, steps: int) -> list[Candidate]:
        """The best words for an open slot, each tried in the grid and propagated, until `steps` are spent."""
        network, state, number = self._network, self._state, self._numbers[slot]
        if self._is_hopeless(number):
            return []
        table, rows = network.tables[number], word_ids(state.domains[number], _RANKED)
        per_point = UNIT * max(len(network.crossings[number]), 1) / _POINTS_PER_ROOM
        room_of = dict(zip(rows, rooms(network, state, number, rows), strict=True))
        rows.sort(key=lambda row: table.worths[row] + room_of[row] / per_point, reverse=True)
        found: list[Candidate] = []
        limit = network.steps + steps
        for row in rows:
            # An empty list would say that nothing fits, so that is worth a longer look.
            if len(found) == count or network.steps > limit + (0 if found else 2 * steps):
                break
            if network.narrow(state.copy(), number, 1 << row, 0, _LAZY_ABOVE) is None:
                key = table.key(row)
                letters = {square: key[place] for square, place in network.places[number].items()}
                found.append(Candidate(key, table.scores[row], letters))
        return found

    def _is_hopeless(self, number: SlotId) -> bool:
        """Whether the slot or a crossing is dead, or it is this slot's words that kill another."""
        if not self._aside.isdisjoint(
            [number, *(crossing.other for crossing in self._whole.crossings[number])]
        ):
            return True
        return self._aside != self._wordless and self._settle(self._wordless | {number})[2] is None

    def _settle(self, aside: set[SlotId]) -> tuple[Network, State, Conflict | None]:
        network, state = self._whole.without(aside), self._start.copy()
        return network, state, network.settle(state, _LAZY_ABOVE)
