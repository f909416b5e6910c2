"""A grid's open slots as a constraint network, and arc consistency over it.

Each slot has a *domain*, the set of its table's rows that are still possible, and each crossing cell a
mask of letters. Narrowing keeps this true: every word in a domain agrees with the masks of its cells.
At a fixpoint, every letter of a mask is also used by some word of each of the cell's two slots.
"""

from collections.abc import Iterable, Mapping, Sequence, Set
from copy import copy
from heapq import heapify, heappop, heappush
from sys import maxsize
from typing import NamedTuple, NewType

from etui.fill.engine.rules import Rules
from etui.fill.engine.word_tables import Table, WordId, WordTables, codes_in, word_ids
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.words.english.stems import stems_of
from etui.words.index.bits import without

SlotId = NewType("SlotId", int)
"""A slot's place in its network."""

TYPED = SlotId(-1)
"""In place of a slot's number: an entry that was in the grid already."""


class Crossing(NamedTuple):
    cell: int
    place: int
    having: list[int]
    """This slot's rows by their letter here."""
    other: SlotId
    other_place: int
    other_unions: dict[int, int]


class Conflict(NamedTuple):
    slot: SlotId
    """The slot that was left without a word."""
    other: SlotId
    reasons: int


class State:
    """`reasons[slot]` is a bitset of the decisions that have narrowed that slot, for a search to jump by."""

    __slots__ = ("claims", "domains", "masks", "reasons", "sizes")

    def __init__(
        self,
        domains: list[int],
        sizes: list[int],
        masks: list[int],
        reasons: list[int],
        claims: dict[str, SlotId],
    ) -> None:
        self.domains = domains
        self.sizes = sizes
        self.masks = masks
        self.reasons = reasons
        self.claims = claims
        """The slot that holds each stem and run of letters."""

    def copy(self) -> "State":
        return State(self.domains[:], self.sizes[:], self.masks[:], self.reasons[:], self.claims.copy())


class Network:
    def __init__(self, grid: Grid, slots: Sequence[Slot], word_tables: WordTables, rules: Rules) -> None:
        self.grid = grid
        self.slots = slots
        self.ids = list(map(SlotId, range(len(slots))))
        self.word_tables = word_tables
        self.rules = rules
        self.steps = 0
        """Letters tested so far: the measure of work that is the same on every machine."""
        self.patterns = [grid.pattern(slot) for slot in slots]
        self.tables: list[Table] = [
            word_tables.table(len(pattern), rules.prefer) for pattern in self.patterns
        ]
        self.places = [grid.empty_places(slot) for slot in slots]
        self.crossings: list[list[Crossing]] = [[] for _ in slots]
        self.cells: dict[Square, int] = {}
        self._masks: list[int] = []
        self._claims: dict[str, tuple[str, ...]] = {}
        self._active = self.ids
        readings = zip(self.ids, map(grid.readings, slots), strict=True)
        self._twins = {slot: patterns[1:] for slot, patterns in readings if patterns[1:]}
        """The patterns of a slot in the puzzle's other solutions."""
        self._link()

    def without(self, aside: Set[SlotId]) -> "Network":
        """The same network, but these slots constrain nothing."""
        network = copy(self)
        network._active = [slot for slot in self._active if slot not in aside]
        network.crossings = [
            [] if slot in aside else [crossing for crossing in crossings if crossing.other not in aside]
            for slot, crossings in zip(self.ids, self.crossings, strict=True)
        ]
        return network

    def start(self) -> State:
        """Each slot has the words that fit its own letters. Nothing is propagated yet."""
        typed = [entry for slot in self.grid.slots for entry in self.grid.entries(slot)]
        unwanted: dict[int, int] = {}
        by_length = {table.length: table for table in self.tables}
        for key in (*typed, *self.rules.avoid):
            if len(key) in by_length:
                unwanted[len(key)] = unwanted.get(len(key), 0) | by_length[len(key)].fitting(key)
        domains = [
            without(table.fitting(pattern), unwanted.get(table.length, 0))
            for table, pattern in zip(self.tables, self.patterns, strict=True)
        ]
        for slot, twins in self._twins.items():
            domains[slot] = self._with_twins(slot, domains[slot], twins, {*typed, *self.rules.avoid})
        # Theme entries may share words with each other, but the fill may not with them.
        themed = [
            stem
            for key in typed
            if key in self.rules.theme
            for stem in stems_of(self.word_tables.dictionary, key)
        ]
        claims = dict.fromkeys([*themed, *(claim for key in typed for claim in self.claims_of(key))], TYPED)
        return State(
            domains, [rows.bit_count() for rows in domains], self._masks[:], [0] * len(domains), claims
        )

    def settle(self, state: State, lazy_above: int = maxsize) -> Conflict | None:
        """Propagate a state that `start` made."""
        for slot in self._active:
            table = self.tables[slot]
            # A mask starts as the letters that both tables have, so a domain may hold others.
            for cell, place, *_ in self.crossings[slot]:
                if state.masks[cell] != table.letters[place]:
                    state.domains[slot] &= table.having_any(place, state.masks[cell])
            state.sizes[slot] = state.domains[slot].bit_count()
            if not state.sizes[slot]:
                return Conflict(slot, slot, 0)
        return self._propagate(state, self._active, lazy_above)

    def narrow(
        self, state: State, slot: SlotId, rows: int, reasons: int, lazy_above: int = maxsize
    ) -> Conflict | None:
        """Leave `slot` only `rows`, and propagate. After a conflict the state is of no more use.

        A domain larger than `lazy_above` is not propagated: it costs most, and seldom rules a letter out.
        """
        state.domains[slot] = rows
        state.sizes[slot] = rows.bit_count()
        state.reasons[slot] |= reasons
        return (
            self._propagate(state, [slot], lazy_above) if rows else Conflict(slot, slot, state.reasons[slot])
        )

    def claims_of(self, key: str) -> tuple[str, ...]:
        """What no other entry may share with this one."""
        claims = self._claims.get(key)
        if claims is None:
            run = self.rules.shared_run
            runs = [f"-{key[at : at + run]}" for at in range(len(key) - run + 1)] if run else []
            stems = [key] if key in self.rules.theme else sorted(stems_of(self.word_tables.dictionary, key))
            claims = self._claims[key] = (*stems, *([] if key in self.rules.theme else runs))
        return claims

    def claims_in(self, slot: SlotId, key: str) -> tuple[str, ...]:
        """With those of the entries that it makes in the other solutions."""
        if slot not in self._twins:
            return self.claims_of(key)
        keys = (key, *(self._twin(slot, key, pattern) for pattern in self._twins[slot]))
        return tuple(claim for one in keys for claim in self.claims_of(one))

    def pattern_with(self, slot: SlotId, letters: Mapping[Square, str]) -> str:
        pattern = list(self.patterns[slot])
        for square, place in self.places[slot].items():
            pattern[place] = letters.get(square, ".")
        return "".join(pattern)

    def letters(self, state: State, slots: Iterable[SlotId]) -> dict[Square, str]:
        """For the empty cells of slots that are down to one word."""
        keys = ((slot, self.key(state, slot)) for slot in slots)
        return {square: key[place] for slot, key in keys for square, place in self.places[slot].items()}

    def key(self, state: State, slot: SlotId) -> str:
        return self.tables[slot].key(WordId(state.domains[slot].bit_length() - 1))

    def _propagate(self, state: State, changed: Iterable[SlotId], lazy_above: int) -> Conflict | None:
        domains, sizes, masks, reasons = state.domains, state.sizes, state.masks, state.reasons
        tables, crossings, steps = self.tables, self.crossings, 0
        # Smallest domain first: it rules out most, and finds a conflict soonest.
        queue = [(sizes[slot], slot) for slot in changed if sizes[slot] <= lazy_above]
        heapify(queue)
        conflict = None
        # Invariant: a slot whose domain may have lost a letter is queued under its present size.
        while queue and conflict is None:
            size, slot = heappop(queue)
            if size != sizes[slot]:
                continue
            rows, why = domains[slot], reasons[slot]
            if size == 1:
                conflict = self._claim(state, slot)
                if conflict:
                    break
                table = tables[slot]
                coded, start = table.coded, (rows.bit_length() - 1) * table.length
            for cell, place, having, other, other_place, other_unions in crossings[slot]:
                mask = masks[cell]
                if not mask & (mask - 1):
                    continue
                if size == 1:
                    kept = 1 << coded[start + place]
                else:
                    kept, codes = mask, codes_in(mask)
                    steps += len(codes)
                    for code in codes:
                        if not rows & having[code]:
                            kept ^= 1 << code
                    if kept == mask:
                        continue
                masks[cell] = kept
                steps += 8
                left = domains[other] & (
                    other_unions.get(kept) or tables[other].having_any(other_place, kept)
                )
                count = left.bit_count()
                if count != sizes[other]:
                    reasons[other] |= why
                    if not count:
                        conflict = Conflict(other, slot, reasons[other])
                        break
                    domains[other], sizes[other] = left, count
                    if count <= lazy_above:
                        heappush(queue, (count, other))
        self.steps += steps
        return conflict

    def _claim(self, state: State, slot: SlotId) -> Conflict | None:
        for claim in self.claims_in(slot, self.key(state, slot)):
            holder = state.claims.setdefault(claim, slot)
            if holder == TYPED:
                return Conflict(slot, slot, state.reasons[slot])
            if holder != slot:
                return Conflict(slot, holder, state.reasons[slot] | state.reasons[holder])
        return None

    def _twin(self, slot: SlotId, key: str, pattern: str) -> str:
        letters = (key[place] for place in self.places[slot].values())
        return "".join(next(letters) if one == "." else one for one in pattern)

    def _with_twins(self, slot: SlotId, rows: int, twins: Sequence[str], unwanted: Set[str]) -> int:
        """The words that are words in the other solutions too."""
        words = {row: self.tables[slot].key(row) for row in word_ids(rows)}
        for pattern in twins:
            table = self.word_tables.table(len(pattern), self.rules.prefer)
            fitting = set(map(table.key, word_ids(table.fitting(pattern)))) - unwanted
            words = {row: key for row, key in words.items() if self._twin(slot, key, pattern) in fitting}
        return sum(1 << row for row in words)

    def _link(self) -> None:
        first_through: dict[Square, SlotId] = {}
        for slot, places in zip(self.ids, self.places, strict=True):
            for square, place in places.items():
                other = first_through.setdefault(square, slot)
                if other == slot:
                    continue
                cell = self.cells[square] = len(self.cells)
                ends = (slot, place), (other, self.places[other][square])
                self._masks.append(self.tables[slot].letters[place] & self.tables[other].letters[ends[1][1]])
                for (one, here), (two, there) in (ends, ends[::-1]):
                    having, unions = self.tables[one].having[here], self.tables[two].unions[there]
                    self.crossings[one].append(Crossing(cell, here, having, two, there, unions))


def open_slots(grid: Grid) -> list[Slot]:
    return [slot for slot in grid.slots if grid.entry(slot) is None]
