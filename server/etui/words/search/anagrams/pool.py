"""The words that fit a phrase, arranged for backtracking.

A *tally* is an `int` with one byte per letter of the phrase, holding that letter's count, so taking a
word out is one subtraction. Words with the same tally form a *class*, and the searches choose classes.
A set of classes is a bitset, so keeping those that still fit costs one `&` per letter.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import and_, getitem

from etui.base.budget import Budget
from etui.words.index.bits import Column, rows_of, without
from etui.words.index.entry import Entry

NODE_STEPS = 30
"""What narrowing the candidates costs, in candidates looked at."""
_SET_BITS_PER_STEP = 4000
"""In a large pool the sets are long, and narrowing costs more."""


class Pool:
    """Classes are numbered, and their words listed, in the order of the entries given."""

    def __init__(self, letters: str, entries: Sequence[Entry]) -> None:
        usage = "".join([entry.key for entry in entries])
        # The rarest letter takes the lowest byte, so the lowest set bit of a tally names it.
        alphabet = sorted(set(letters), key=lambda letter: (usage.count(letter), letter))
        self._width = len(alphabet)
        worth = {letter: 1 << 8 * place for place, letter in enumerate(alphabet)}.__getitem__
        self.whole = sum(map(worth, letters))

        classes: dict[int, list[Entry]] = {}
        for entry in entries:
            classes.setdefault(sum(map(worth, entry.key)), []).append(entry)
        self.tallies = list(classes)
        self.words = list(classes.values())
        self.class_of = {tally: number for number, tally in enumerate(classes)}
        self.lengths = [len(words[0].key) for words in self.words]
        self.longest = max(self.lengths, default=0)
        self.node_steps = NODE_STEPS + len(classes) * self._width // _SET_BITS_PER_STEP
        self.all_classes = (1 << len(classes)) - 1

        counts = b"".join([tally.to_bytes(self._width, "little") for tally in classes])
        held = Counter(letters)
        self._needing_at_most = [
            self._at_most(counts[place :: self._width], held[letter]) for place, letter in enumerate(alphabet)
        ]
        self._no_longer_than = self._at_most(bytes(self.lengths), len(letters))
        self._using = [self.all_classes ^ at_most[0] for at_most in self._needing_at_most]

    def fitting(self, candidates: int, rest: int) -> int:
        """The candidates that can be made from `rest`."""
        counts = rest.to_bytes(self._width, "little")
        return reduce(and_, map(getitem, self._needing_at_most, counts), candidates)

    def using_rarest(self, candidates: int, rest: int) -> int:
        """Some word must use the rarest letter left, so only these need be tried next."""
        return candidates & self._using[((rest & -rest).bit_length() - 1) >> 3]

    def sized(self, candidates: int, shortest: int, longest: int) -> int:
        if longest < max(shortest, 1):
            return 0
        candidates &= self._no_longer_than[longest]
        return without(candidates, self._no_longer_than[shortest - 1]) if shortest > 1 else candidates

    def can_finish(self, rest: int, words: int, budget: Budget, dead_ends: set[tuple[int, int]]) -> bool:
        """Whether at most `words` words use up `rest`. `dead_ends` remembers failures between calls."""
        if not rest or (words and rest in self.class_of):
            return True
        if words < 2 or (rest, words) in dead_ends:
            return False
        choices = rows_of(self.using_rarest(self.fitting(self.all_classes, rest), rest))
        budget.spend(self.node_steps + len(choices))
        if any(
            self.can_finish(rest - self.tallies[first], words - 1, budget, dead_ends) for first in choices
        ):
            return True
        dead_ends.add((rest, words))
        return False

    def shortest_words(self) -> Iterator[int]:
        """The lengths of the words, rising, each as often as its word could be used."""
        held = self.whole.to_bytes(self._width, "little")
        for number in sorted(range(len(self.lengths)), key=self.lengths.__getitem__):
            needs = self.tallies[number].to_bytes(self._width, "little")
            uses = min(have // need for have, need in zip(held, needs, strict=True) if need)
            yield from [self.lengths[number]] * uses

    def _at_most(self, numbers: bytes, highest: int) -> list[int]:
        column = Column.of_bytes(numbers)
        return [self.all_classes ^ column.at_least(number + 1) for number in range(highest + 1)]
