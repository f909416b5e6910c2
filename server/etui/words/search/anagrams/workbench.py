"""Building an anagram a word at a time."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from enum import IntEnum

from etui.base.budget import Budget, BudgetSpent
from etui.words.index.entry import Entry
from etui.words.index.found import Found
from etui.words.search.anagrams.best import best_anagrams
from etui.words.search.anagrams.pool import Pool
from etui.words.search.anagrams.query import Anagram, Query
from etui.words.search.anagrams.ranking import cost_function, promise

_POOL_WORDS_PER_LENGTH = 500
_MOST_WORDS_TO_FINISH = 4
_MOST_SUBSETS = 30
"""How many choices of the writer's words to try keeping, for each number of words."""


class Outlook(IntEnum):
    FINISHES = 0
    ONE_MORE = 1
    CAN_FINISH = 2
    UNKNOWN = 3
    """The budget ended first."""
    DEAD_END = 4


def next_words(query: Query, wanted: Found, count: int, budget: Budget) -> list[tuple[Entry, Outlook]]:
    """The best words of `wanted` that fit the letters left: first those that lead to a whole anagram."""
    cost, parts = cost_function(query), query.parts()
    candidates = (parts & wanted).likeliest_of_each_length(_POOL_WORDS_PER_LENGTH)
    entries = sorted({*candidates, *parts.likeliest_of_each_length(_POOL_WORDS_PER_LENGTH)}, key=cost)
    pool = Pool(query.letters, entries)
    rest_after = {
        entry: pool.whole - tally
        for tally, words in zip(pool.tallies, pool.words, strict=True)
        for entry in words
    }
    ranks: dict[Entry, tuple[Outlook, int]] = {}
    for entry in candidates:
        rest = rest_after[entry]
        if not rest:
            ranks[entry] = Outlook.FINISHES, cost(entry)
        elif rest in pool.class_of:
            ranks[entry] = Outlook.ONE_MORE, cost(entry) + cost(pool.words[pool.class_of[rest]][0])
        else:
            ranks[entry] = Outlook.UNKNOWN, promise(cost(entry), entry)
    dead_ends: set[tuple[int, int]] = set()
    hopeful = 0
    with suppress(BudgetSpent):
        for entry in sorted(ranks, key=ranks.__getitem__):
            outlook, rank = ranks[entry]
            if outlook is Outlook.UNKNOWN and hopeful < count:
                finishes = pool.can_finish(rest_after[entry], _MOST_WORDS_TO_FINISH, budget, dead_ends)
                ranks[entry] = (Outlook.CAN_FINISH if finishes else Outlook.DEAD_END), rank
            hopeful += ranks[entry][0] < Outlook.UNKNOWN
    return [(entry, ranks[entry][0]) for entry in sorted(ranks, key=ranks.__getitem__)[:count]]


def repairs(query: Query, attempt: Sequence[str], count: int, budget: Budget) -> list[Anagram]:
    """True anagrams that keep as many of the words of `attempt` as can be kept."""
    words = [(word, Counter(key)) for word in attempt if (key := query.dictionary.key_of(word))]
    with suppress(BudgetSpent):
        for size in range(len(words), -1, -1):
            subsets = dict(_subsets(words, size, Counter(query.letters), budget))
            found = []
            for kept in sorted(subsets, key=lambda kept: len(subsets[kept]))[:_MOST_SUBSETS]:
                budget.spend(1)
                rest = subsets[kept]
                narrowed = query._replace(
                    letters=rest, included=kept, max_words=min(query.max_words, len(rest))
                )
                found += best_anagrams(narrowed, count, Budget(budget.steps // 4)).anagrams
                if len(found) >= count:
                    break
            if found:
                return list({query.identity(anagram): anagram for anagram in found}.values())[:count]
    return []


def _subsets(
    words: Sequence[tuple[str, Counter[str]]], size: int, letters: Counter[str], budget: Budget
) -> Iterator[tuple[Anagram, str]]:
    """Each choice of `size` words that `letters` can make, with the letters that it leaves."""
    if not size:
        yield (), "".join(sorted(letters.elements()))
        return
    for place in range(len(words) - size + 1):
        budget.spend(10)
        word, needs = words[place]
        if needs <= letters:
            for others, rest in _subsets(words[place + 1 :], size - 1, letters - needs, budget):
                yield (word, *others), rest
