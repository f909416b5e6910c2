"""Which slot each clue belongs to, after the grid has changed under its number.

An answer that stands once in the grid and once in the clues settles itself. The others are aligned with
the slots in order, between those anchors, so equal answers and unfinished ones keep their own clues.
"""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache

from etui.base.errors import EtuiError
from etui.grid.grid import Grid
from etui.grid.slots import Direction, Label, Slot
from etui.puzzle.answers import agrees, grid_answer, slots_of, written_answer
from etui.puzzle.syntax.clues import Clue, read_labels
from etui.puzzle.syntax.parse import Puzzle

LINKED_KEY = "Linked"
"""An unused clue keeps the labels of its linked answer under this key, to know its parts on its return."""

MOST_CLUES = 3000

_SAME_ANSWER = 1 << 20
_SAME_PATTERN = 1 << 14
_COMPATIBLE = 1 << 10
_RESIZED = 1 << 9
"""For a line and a slot that stand at one place in the order, though the entry is another."""
_FURTHEST_DRIFT = 6
"""How far a number may move on no better evidence than an answer's length."""


@lru_cache(maxsize=2)
def pair_clues(puzzle: Puzzle) -> Mapping[Clue, tuple[Slot, ...]]:
    """Clues whose entry is gone are left out."""
    if len(puzzle.clues) > MOST_CLUES:
        raise EtuiError(f"there are more than {MOST_CLUES:,} clue lines, which is too many to renumber")
    if puzzle.grid is None or not puzzle.clues:
        return {}
    pairing = _Pairing(puzzle, puzzle.grid)
    pairing.place_linked()
    pairing.place_unique()
    if has_same_numbers(puzzle):
        pairing.place_by_number()
    else:
        for direction in Direction:
            pairing.align(direction)
    pairing.place_by_answer()
    return pairing.placed


def has_same_numbers(puzzle: Puzzle) -> bool:
    """Whether every slot has a line, and every line a slot of its length: no block has moved."""
    numbered = [clue for clue in puzzle.clues if clue.labels]
    labels = {label for clue in numbered for label in clue.labels}
    return bool(puzzle.grid and puzzle.grid.by_label.keys() == labels) and all(
        len(written_answer(puzzle, clue)) in (0, len(grid_answer(puzzle, clue))) for clue in numbered
    )


def is_placeholder(clue: Clue) -> bool:
    return not clue.text and not clue.fields and len(clue.labels) < 2


class _Pairing:
    def __init__(self, puzzle: Puzzle, grid: Grid) -> None:
        self._puzzle = puzzle
        self._grid = grid
        self._answers = {clue: written_answer(puzzle, clue) for clue in puzzle.clues}
        self._patterns = {slot: grid.pattern(slot) for slot in grid.slots}
        self._by_entry: dict[str, list[Slot]] = {}
        for slot, pattern in self._patterns.items():
            if "." not in pattern:
                self._by_entry.setdefault(pattern, []).append(slot)
        self.placed: dict[Clue, tuple[Slot, ...]] = {}
        self._holder: dict[Slot, Clue] = {}

    def place_linked(self) -> None:
        for clue in sorted(self._puzzle.clues, key=lambda clue: not clue.labels):
            labels = clue.labels or _labels_when_last_used(clue)
            if len(labels) < 2:
                continue
            answer, own = self._answers[clue], tuple(slots_of(self._puzzle, clue))
            letters = "".join(self._patterns[slot] for slot in own)
            slots = own if own and answer == letters else next(self._spelling(answer, labels, ()), None)
            if slots is None and own and (not answer or agrees(answer, letters)):
                slots = own
            if slots and slots[0] not in self._holder:
                self._place(clue, slots)
                # Its other slots may have clues that only point here, as in "See 1".
                for label, slot in zip(clue.labels[1:], slots[1:], strict=False):
                    for other in self._waiting():
                        if other.labels == (label,) and not other.answer and slot not in self._holder:
                            self._place(other, (slot,))

    def place_unique(self) -> None:
        waiting = self._waiting()
        uses = Counter(self._answers[clue] for clue in waiting)
        for clue in waiting:
            slots = self._by_entry.get(self._answers[clue], [])
            if len(slots) == 1 == uses[self._answers[clue]] and slots[0] not in self._holder:
                self._place(clue, (slots[0],))

    def place_by_number(self) -> None:
        for clue in sorted(self._waiting(), key=is_placeholder):
            slot, answer = self._grid.by_label[clue.labels[0]], self._answers[clue]
            if slot not in self._holder and (not answer or agrees(answer, self._patterns[slot])):
                self._place(clue, (slot,))

    def align(self, direction: Direction) -> None:
        """The heaviest matching that keeps the order of numbers."""
        slots = [slot for slot in self._grid.slots if slot.label.direction is direction]
        clues = [
            clue
            for clue in self._puzzle.clues
            if clue.labels
            and clue.labels[0].direction is direction
            and (clue in self.placed or not clue.labels[1:])
        ]
        clues.sort(key=lambda clue: clue.labels[0].number)
        best = [[0] * (len(slots) + 1)]
        weights = [
            list(self._weights(clue, slots, shifts))
            for clue, shifts in zip(clues, self._likely_shifts(clues), strict=True)
        ]
        for of_the_clue in weights:
            above, row = best[-1], [0]
            for at, weight in enumerate(of_the_clue):
                row.append(max(row[-1], above[at + 1], above[at] + weight))
            best.append(row)
        left, at = len(clues), len(slots)
        while left and at:
            if best[left][at] == best[left - 1][at]:
                left -= 1
            elif best[left][at] == best[left][at - 1]:
                at -= 1
            else:
                left, at = left - 1, at - 1
                if clues[left] not in self.placed and weights[left][at] != _RESIZED:
                    self._place(clues[left], (slots[at],))

    def place_by_answer(self) -> None:
        """Entries that moved out of order or turned, and unused clues whose entry is back."""
        waiting = [clue for clue in self._puzzle.clues if clue not in self.placed and not clue.labels[1:]]
        for clue in sorted(waiting, key=lambda clue: (is_placeholder(clue), not clue.labels)):
            for slot in self._by_entry.get(self._answers[clue], []):
                holder = self._holder.get(slot)
                if holder is None or (is_placeholder(holder) and not is_placeholder(clue)):
                    self._place(clue, (slot,))
                    break

    def _weights(self, clue: Clue, slots: Sequence[Slot], shifts: set[int]) -> Iterator[int]:
        answer, number, own = self._answers[clue], clue.labels[0].number, self.placed.get(clue)
        for slot in slots:
            pattern, shift = self._patterns[slot], slot.label.number - number
            if own or slot in self._holder:
                yield _SAME_ANSWER if own and own[0] is slot else 0
                continue
            if answer == pattern and answer.strip("."):
                weight = _SAME_PATTERN if "." in answer else _SAME_ANSWER
            elif "." in answer and len(answer) == len(pattern):
                is_near = abs(shift) <= _FURTHEST_DRIFT or shift in shifts
                weight = _COMPATIBLE if is_near and agrees(answer, pattern) else 0
            else:
                weight = _COMPATIBLE if shift in shifts and (not answer or agrees(answer, pattern)) else 0
            if weight:
                yield weight + 64 * (shift in shifts) + 16 * bool(clue.text) - min(abs(shift), 15)
            else:
                yield _RESIZED if abs(shift) <= _FURTHEST_DRIFT else 0

    def _likely_shifts(self, clues: Sequence[Clue]) -> list[set[int]]:
        """For each clue, how far the numbers of the nearest anchors on either side have moved."""
        shifts = [
            self.placed[clue][0].label.number - clue.labels[0].number if clue in self.placed else None
            for clue in clues
        ]
        likely = [{0} for _ in clues]
        for order in (range(len(clues)), range(len(clues) - 1, -1, -1)):
            last = 0
            for at in order:
                last = last if (shift := shifts[at]) is None else shift
                likely[at].add(last)
        return likely

    def _spelling(
        self, answer: str, labels: Sequence[Label], taken: tuple[Slot, ...]
    ) -> Iterator[tuple[Slot, ...]]:
        """Finished entries that spell `answer` in a row, those nearest to the old labels first."""
        if not labels or not answer:
            yield from [] if labels or answer else [taken]
            return
        direction, number = labels[0]
        starts = [
            slot
            for size in range(2, min(len(answer), 200) + 1)
            for slot in self._by_entry.get(answer[:size], [])
        ]
        starts.sort(key=lambda slot: (slot.label.direction is not direction, abs(slot.label.number - number)))
        # Equal entries would all fail alike, so only the nearest of each is tried.
        nearest = {self._patterns[slot]: slot for slot in reversed(starts) if slot not in taken}
        for entry, slot in reversed(nearest.items()):
            yield from self._spelling(answer[len(entry) :], labels[1:], (*taken, slot))

    def _waiting(self) -> list[Clue]:
        return [clue for clue in self._puzzle.clues if len(clue.labels) == 1 and clue not in self.placed]

    def _place(self, clue: Clue, slots: tuple[Slot, ...]) -> None:
        self.placed[clue] = slots
        self._holder[slots[0]] = clue


def _labels_when_last_used(clue: Clue) -> tuple[Label, ...]:
    return next((read_labels(field.value) for field in clue.fields if field.key == LINKED_KEY), ())
