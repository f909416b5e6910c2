"""The anagram searches, each with one optimisation taken out."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, NamedTuple
from unittest.mock import patch

from etui.base.budget import Budget
from etui.words.index.bits import rows_of
from etui.words.index.entry import MAX_LENGTH, Entry, Kind
from etui.words.index.found import Found
from etui.words.search.anagrams import best, every
from etui.words.search.anagrams.pool import Pool
from etui.words.search.anagrams.query import Query


class Variant(NamedTuple):
    optimisation: str
    without_it: Callable[[], AbstractContextManager[Any]]


def _replacing(owner: object, name: str, stand_in: object) -> Callable[[], AbstractContextManager[Any]]:
    return partial(patch.object, owner, name, stand_in)


def _as_set(numbers: list[int], size: int) -> int:
    flags = bytearray((size + 7) >> 3)
    for number in numbers:
        flags[number >> 3] |= 1 << (number & 7)
    return int.from_bytes(flags, "little")


def _parts_by_scan(query: Query) -> Found:
    rack, parts = Counter(query.letters), []
    for length, shelf in query.dictionary.shelves.items():
        if query.min_length <= length <= len(query.letters):
            usable = rows_of(shelf.scoring(query.min_score) & shelf.of_kinds((Kind.WORD, Kind.NAME)))
            fitting = [row for row in usable if Counter(shelf.key_at(row)) <= rack]
            parts.append((shelf, _as_set(fitting, len(shelf))))
    return Found(parts)


class _PackedOneByOne(Pool):
    """Tests each candidate with one subtraction: a count that goes below zero clears its guard bit."""

    def fitting(self, candidates: int, rest: int) -> int:
        guards, tallies = int.from_bytes(b"\x80" * self._width, "little"), self.tallies
        guarded = rest | guards
        fitting = [number for number in rows_of(candidates) if (guarded - tallies[number]) & guards == guards]
        return _as_set(fitting, len(tallies))


class _CountersOneByOne(Pool):
    def __init__(self, letters: str, entries: Sequence[Entry]) -> None:
        super().__init__(letters, entries)
        self._counters = [self._counter(tally) for tally in self.tallies]

    def fitting(self, candidates: int, rest: int) -> int:
        left, needs = self._counter(rest), self._counters
        return _as_set([number for number in rows_of(candidates) if needs[number] <= left], len(needs))

    def _counter(self, tally: int) -> Counter[int]:
        return +Counter(dict(enumerate(tally.to_bytes(self._width, "little"))))


def _using_commonest(pool: Pool, candidates: int, rest: int) -> int:
    return candidates & pool._using[(rest.bit_length() - 1) >> 3]


class _LastWordBySearch(every._ExactCount):
    def _extend(
        self, chosen: list[int], allowed: int, rest: int, size: int, count: int
    ) -> Iterator[list[int]]:
        pool = self._pool
        if count > 2:
            yield from super()._extend(chosen, allowed, rest, size, count)
            return
        allowed = pool.fitting(allowed, rest)
        choices = pool.sized(
            pool.using_rarest(allowed, rest), size - pool.longest, size - self._fewest_letters[1]
        )
        for first in rows_of(choices):
            left = size - pool.lengths[first]
            if lasts := pool.sized(pool.fitting(allowed, rest - pool.tallies[first]), left, left):
                yield [*chosen, first, lasts.bit_length() - 1]
            allowed ^= 1 << first


class _OneWordEach(Pool):
    """Every word is a class of its own."""

    def __init__(self, letters: str, entries: Sequence[Entry]) -> None:
        super().__init__(letters, entries)
        self.tallies = [tally for tally, words in zip(self.tallies, self.words, strict=True) for _ in words]
        self.words = [[entry] for words in self.words for entry in words]
        self.lengths = [len(words[0].key) for words in self.words]
        self.all_classes = (1 << len(self.words)) - 1
        self.numbers_of: dict[int, list[int]] = {}
        for number, tally in enumerate(self.tallies):
            self.numbers_of.setdefault(tally, []).append(number)
        counts = b"".join([tally.to_bytes(self._width, "little") for tally in self.tallies])
        held = self.whole.to_bytes(self._width, "little")
        self._needing_at_most = [
            self._at_most(counts[at :: self._width], most) for at, most in enumerate(held)
        ]
        self._no_longer_than = self._at_most(bytes(self.lengths), len(letters))
        self._using = [self.all_classes ^ at_most[0] for at_most in self._needing_at_most]


class _WordByWord(every._ExactCount):
    _pool: _OneWordEach

    def sets_of(self, count: int) -> Iterator[list[int]]:
        if count == 1:
            return ([number] for number in self._pool.numbers_of.get(self._pool.whole, ()))
        return super().sets_of(count)

    def _extend(
        self, chosen: list[int], allowed: int, rest: int, size: int, count: int
    ) -> Iterator[list[int]]:
        pool = self._pool
        if count > 2:
            yield from super()._extend(chosen, allowed, rest, size, count)
            return
        allowed = pool.fitting(allowed, rest)
        choices = pool.sized(
            pool.using_rarest(allowed, rest), size - pool.longest, size - self._fewest_letters[1]
        )
        for first in rows_of(choices):
            for last in pool.numbers_of.get(rest - pool.tallies[first], ()):
                if allowed >> last & 1 and (last >= first or not choices >> last & 1):
                    yield [*chosen, first, last]


_can_finish = Pool.can_finish


def _can_finish_forgetfully(pool: Pool, rest: int, words: int, budget: Budget, _: object) -> bool:
    return _can_finish(pool, rest, words, budget, set())


def _no_floor(lengths: Sequence[int], costs: Sequence[int], size: int) -> list[float]:
    return [0] * (size + 1)


def _never_prune(lengths: Sequence[int], costs: Sequence[int], size: int) -> list[float]:
    return [float("-inf")] * (size + 1)


def _looks_promising(pool: Pool, rest: int, words: int, *_: object) -> bool:
    return not rest or words > 0


OF_EVERY_SET = [
    Variant("subwords from the index, not a `Counter` scan", _replacing(Query, "parts", _parts_by_scan)),
    Variant(
        "words with the same letters as one class",
        partial(patch.multiple, every, Pool=_OneWordEach, _ExactCount=_WordByWord),
    ),
    Variant("bitset narrowing, not a subtraction per candidate", _replacing(every, "Pool", _PackedOneByOne)),
    Variant(
        "bitsets and tallies, not a `Counter` per candidate", _replacing(every, "Pool", _CountersOneByOne)
    ),
    Variant(
        "branching on one letter, not on all words",
        _replacing(Pool, "using_rarest", lambda _, all_, rest: all_),
    ),
    Variant("the rarest letter, not the commonest", _replacing(Pool, "using_rarest", _using_commonest)),
    Variant("the last word by a hash look-up", _replacing(every, "_ExactCount", _LastWordBySearch)),
    Variant("only lengths that can add up", _replacing(Pool, "sized", lambda _, candidates, *__: candidates)),
]
OF_THE_BEST = [
    Variant(
        "pruning by the cost of the last place", _replacing(best, "_least_costs_of_several", _never_prune)
    ),
    Variant(
        "a floor under the cost of the letters left", _replacing(best, "_least_costs_of_several", _no_floor)
    ),
]
OF_EVERY_ORDER = [
    Variant(
        "entering only remainders that can be finished", _replacing(Pool, "can_finish", _looks_promising)
    ),
    Variant("remembering dead ends", _replacing(Pool, "can_finish", _can_finish_forgetfully)),
]
OF_A_SMALL_BUDGET = [
    Variant("passes of growing breadth", _replacing(best, "_BREADTH_GROWTH", 1 << 60)),
    Variant("surplus letters first", _replacing(best, "_RELIEF_WEIGHT", 0)),
    Variant("more short words in a small pool", _replacing(best, "_FINISHING_LENGTH", MAX_LENGTH)),
]
"""These change what is found before the budget ends, not how soon."""
