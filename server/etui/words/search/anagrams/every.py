"""Every anagram, streamed: memory holds the pool and one path, however long the output."""

from collections.abc import Iterator
from itertools import accumulate, chain, combinations_with_replacement, groupby, islice, product

from etui.base.budget import Budget
from etui.words.index.bits import rows_of
from etui.words.search.anagrams.pool import Pool
from etui.words.search.anagrams.query import Anagram, Query

_REMEMBERED_DEAD_ENDS = 200_000
"""Trades memory for not searching a hopeless remainder again."""


def every_anagram(query: Query) -> Iterator[Anagram]:
    """Each set of words once, by rising word count; in each, included words and then the longest first."""
    found = _sets_of_words(query) if query.letters else iter([()])
    return (query.included + anagram for anagram in found) if query.included else found


def _sets_of_words(query: Query) -> Iterator[Anagram]:
    entries = query.usable(
        [entry for group in reversed(query.parts().by_length().values()) for entry in group]
    )
    pool = Pool(query.letters, entries)
    search = _ExactCount(pool, len(query.letters))
    spellings = [[entry.spelling for entry in words] for words in pool.words]
    part_keys = {entry.key for entry in entries}
    # A listed phrase whose words are all parts will be found as those words.
    phrases = [
        words
        for words, _ in query.listed_phrases()
        if not part_keys.issuperset(map(query.dictionary.key_of, words))
    ]
    for count in range(1, query.max_words + 1):
        yield from (words for words in phrases if len(words) == count)
        for classes in search.sets_of(count):
            classes.sort()
            if len(set(classes)) == count:
                yield from product(*[spellings[number] for number in classes])
            else:
                yield from _with_repeats(classes, spellings)


def _with_repeats(classes: list[int], spellings: list[list[str]]) -> Iterator[Anagram]:
    choices = [
        combinations_with_replacement(spellings[number], len(list(uses))) for number, uses in groupby(classes)
    ]
    return (tuple(chain.from_iterable(choice)) for choice in product(*choices))


class _ExactCount:
    """Backtracks on the rarest letter left, and finds the last word by a hash look-up."""

    def __init__(self, pool: Pool, size: int) -> None:
        self._pool = pool
        self._size = size
        self._fewest_letters = [0, *accumulate(islice(pool.shortest_words(), size))]

    def sets_of(self, count: int) -> Iterator[list[int]]:
        pool = self._pool
        if count == 1 and pool.whole in pool.class_of:
            yield [pool.class_of[pool.whole]]
        elif 1 < count < len(self._fewest_letters):
            yield from self._extend([], pool.all_classes, pool.whole, self._size, count)

    def _extend(
        self, chosen: list[int], allowed: int, rest: int, size: int, count: int
    ) -> Iterator[list[int]]:
        pool = self._pool
        tallies, others = pool.tallies, count - 1
        allowed = pool.fitting(allowed, rest)
        choices = pool.using_rarest(allowed, rest)
        choices = pool.sized(choices, size - others * pool.longest, size - self._fewest_letters[others])
        if count == 2:
            class_of = pool.class_of
            for first in rows_of(choices):
                last = class_of.get(rest - tallies[first])
                # If both words are among the choices, the pair turns up twice.
                if last is not None and allowed >> last & 1 and (last >= first or not choices >> last & 1):
                    yield [*chosen, first, last]
            return
        # Invariant: `chosen` plus `rest` is the phrase, and every way to finish that uses a class
        # taken out of `allowed` has been yielded already. So each set comes exactly once.
        for first in rows_of(choices):
            left = size - pool.lengths[first]
            yield from self._extend([*chosen, first], allowed, rest - tallies[first], left, others)
            allowed ^= 1 << first


def every_order(query: Query) -> Iterator[Anagram]:
    """Every order of every anagram, in dictionary order."""
    entries = query.usable(list(query.parts()))
    pool = Pool(query.letters, entries)
    key_of, unlimited = query.dictionary.key_of, Budget()
    dead_ends: set[tuple[int, int]] = set()

    def extend(chosen: Anagram, rest: int, room: int, owed: Anagram) -> Iterator[Anagram]:
        if not rest and not owed:
            yield chosen
            return
        if len(dead_ends) > _REMEMBERED_DEAD_ENDS:
            dead_ends.clear()
        fitting = rows_of(pool.fitting(pool.all_classes, rest)) if room else []
        steps = {
            entry.key: (entry.spelling, rest - pool.tallies[number], room - 1, owed)
            for number in fitting
            for entry in pool.words[number]
        }
        for place, word in enumerate(owed):
            steps[key_of(word)] = (word, rest, room, owed[:place] + owed[place + 1 :])
        # Invariant: all that start with `chosen` and an earlier word have been yielded.
        for _, (word, left, room_left, still_owed) in sorted(steps.items()):
            if pool.can_finish(left, room_left, unlimited, dead_ends):
                yield from extend((*chosen, word), left, room_left, still_owed)

    return extend((), pool.whole, query.max_words, query.included)
