"""The best few anagrams, by branch and bound.

One- and two-word answers are found first. Then passes of growing breadth try only the most promising
words: those whose ranks, step by step, multiply to no more than the breadth. So a long phrase has good and
varied answers whenever the budget ends. A pass that left nothing out proves the answers to be the best.
"""

from bisect import insort
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import product
from math import isqrt, log
from sys import maxsize
from typing import NamedTuple

from etui.base.budget import Budget, BudgetSpent
from etui.base.errors import EtuiError
from etui.words.english.spelling import spelling_of
from etui.words.index.bits import rows_of
from etui.words.index.entry import CLEAN_SCORE, STRANGE, Entry
from etui.words.index.found import Found
from etui.words.search.anagrams.pool import NODE_STEPS, Pool
from etui.words.search.anagrams.query import Anagram, Query
from etui.words.search.anagrams.ranking import (
    cost_function,
    is_only_cut_up,
    is_the_phrase,
    promise,
    scraps_cost,
)

THOROUGH_STEPS = 5_000_000
"""A second or two: for a search that the writer asked for and waits on."""

_STEPS_PER_POOL_WORD = 25
"""A small budget buys a small pool: one word for so many steps, the best of each length."""
_LARGEST_POOL = 40_000
_FINISHING_LENGTH = 5
"""Longer words get less of a small pool: any will start an anagram, but only the right ones finish it."""
_BREADTH_GROWTH = 3
_RELIEF_WEIGHT = 15
"""Trades trying the cheapest words first against leaving letters that still make words."""
_STEPS_PER_ANSWER = 1000
_STEPS_PER_SHORTLISTED = 700
_MOST_SHORTLISTED = 1500
"""A longer shortlist lets a dear set of words win by its order, and takes longer to fill and to order."""
_MOST_CUT_UP = 3


class Best(NamedTuple):
    anagrams: list[Anagram]
    """Best first, without the phrase itself."""
    own: list[Anagram]
    """The phrase itself or its words reordered, if the search met them."""
    proven: bool
    """False if the budget ended before better ones could be ruled out."""


def ranked_anagrams(query: Query, count: int) -> tuple[list[Anagram], bool]:
    """A thorough search's best, the phrase itself last of all, and whether they are proven best."""
    if count < 1:
        raise EtuiError(f"the limit must be 1 or more, not {count}")
    best = best_anagrams(query, count, Budget(THOROUGH_STEPS + count * _STEPS_PER_ANSWER))
    return (best.anagrams + best.own)[:count], best.proven


def fresh_anagrams(query: Query, count: int, budget: Budget) -> list[Anagram]:
    """For the editor: none that only cuts the phrase up, and unspaced entries as their words."""
    found = best_anagrams(query, count + _MOST_CUT_UP, budget).anagrams
    by_identity: dict[tuple[str, ...], Anagram] = {}
    for anagram in found:
        spelt = tuple(piece for word in anagram for piece in _respelt(query, word).split())
        if not is_only_cut_up(query, spelt):
            by_identity.setdefault(query.identity(spelt), spelt)
    return list(by_identity.values())[:count]


def _respelt(query: Query, word: str) -> str:
    entry = query.dictionary.look_up(word)
    return spelling_of(query.dictionary, entry) if entry and entry.familiarity == STRANGE else word


def best_anagrams(query: Query, count: int, budget: Budget) -> Best:
    """In English, a shortlist of the cheapest words is ranked again by how well they can be put in order."""
    if not query.dictionary.has_familiarities:
        board, proven = cheapest(query, count, budget)
        return Best(board.anagrams(), board.own, proven)
    from etui.words.search.anagrams.english import in_best_order

    spare = min(budget.steps // _STEPS_PER_SHORTLISTED, _MOST_SHORTLISTED)
    board, proven = cheapest(query, count + spare, budget)
    ranked = []
    for cost, anagram in board.ranked:
        order_cost, ordered = in_best_order(query, anagram)
        ranked.append((cost + order_cost, anagram if anagram in board.listed else ordered))
    return Best([anagram for _, anagram in sorted(ranked)[:count]], board.own, proven)


def cheapest(query: Query, count: int, budget: Budget) -> tuple["Leaderboard", bool]:
    """By the costs of their words alone; and whether that is proven."""
    board = Leaderboard(query, count)
    if not query.letters:
        board.offer(0, ())
        return board, True
    cost, phrases = cost_function(query), query.listed_phrases()
    # The first offer of some words stands, and a poor phrase must not stand in the way of good words.
    poor = [(words, entry) for words, entry in phrases if entry.familiarity and entry.score < CLEAN_SCORE]
    for words, entry in phrases:
        if (words, entry) not in poor:
            board.listed.add(words)
            board.offer(cost(entry), words)
    parts = query.parts()
    entries = _best_of_all_lengths(
        parts, min(budget.steps // _STEPS_PER_POOL_WORD, max(_LARGEST_POOL, count))
    )
    _Search(query, query.usable(entries), cost, board, budget).run()
    for words, entry in poor:
        board.offer(cost(entry), words)
    return board, len(entries) == len(parts) and not budget.spent


def _best_of_all_lengths(parts: Found, count: int) -> list[Entry]:
    """About `count` words. Lengths share by weight, and those with few words leave the rest to others."""
    groups = parts.by_length()
    weights = {length: 1 / max(length - _FINISHING_LENGTH + 1, 1) for length in groups}
    entries: list[Entry] = []
    for length in sorted(groups, key=lambda length: len(groups[length]) / weights[length]):
        share = weights[length] / sum(weights.values())
        entries += groups[length].likeliest(max(int((count - len(entries)) * share), 1))
        del weights[length]
    return entries


class Leaderboard:
    def __init__(self, query: Query, places: int) -> None:
        self._query = query
        self._places = places
        self.ranked: list[tuple[int, Anagram]] = []
        self._seen: set[tuple[str, ...]] = set()
        self.own: list[Anagram] = []
        self.listed: set[Anagram] = set()
        """Phrases of the list, whose order is settled."""
        self.bound = maxsize
        """Nothing that costs more can get a place."""

    def offer(self, cost: int, words: Anagram) -> None:
        anagram = self._query.included + words
        if len(self.ranked) == self._places and (cost, anagram) >= self.ranked[-1]:
            return
        identity = self._query.identity(anagram)
        if identity in self._seen:
            return
        self._seen.add(identity)
        if is_the_phrase(self._query, anagram):
            self.own.append(anagram)
            return
        insort(self.ranked, (cost, anagram))
        del self.ranked[self._places :]
        if len(self.ranked) == self._places:
            self.bound = self.ranked[-1][0]

    def anagrams(self) -> list[Anagram]:
        return [anagram for _, anagram in self.ranked]


class _Search:
    def __init__(
        self,
        query: Query,
        entries: list[Entry],
        cost: Callable[[Entry], int],
        board: Leaderboard,
        budget: Budget,
    ) -> None:
        self._cost_of = cost_of = {entry.key: cost(entry) for entry in entries}
        relief = _relief_of_letters(query.letters, entries).__getitem__
        entries.sort(key=lambda entry: promise(cost_of[entry.key], entry) - sum(map(relief, entry.key)))
        self._pool = Pool(query.letters, entries)
        self._costs = [cost_of[words[0].key] for words in self._pool.words]
        self._size = len(query.letters)
        self._least_for_several = _least_costs_of_several(self._pool.lengths, self._costs, self._size)
        self._max_words = query.max_words
        self._board = board
        self._budget = budget
        self._recorded: set[tuple[int, ...]] = set()
        self._left_some_out = False

    def run(self) -> None:
        pool = self._pool
        with suppress(BudgetSpent):
            if self._max_words >= 1 and pool.whole in pool.class_of:
                self._record([pool.class_of[pool.whole]])
            if self._max_words >= 2:
                self._extend([], 0, pool.all_classes, pool.whole, self._size, 2, maxsize)
            breadth, self._left_some_out = 1, self._max_words > 2
            while self._left_some_out:
                breadth *= max(_BREADTH_GROWTH, isqrt(breadth))
                self._left_some_out = False
                self._extend([], 0, pool.all_classes, pool.whole, self._size, self._max_words, breadth)

    def _extend(
        self, chosen: list[int], cost: int, allowed: int, rest: int, size: int, room: int, breadth: int
    ) -> None:
        """Offer the ways to use up `rest` in two to `room` words, as far as `breadth` allows."""
        pool, costs, board = self._pool, self._costs, self._board
        tallies, lengths, class_of, least = pool.tallies, pool.lengths, pool.class_of, self._least_for_several
        allowed = pool.fitting(allowed, rest)
        wanted = pool.sized(pool.using_rarest(allowed, rest), size - (room - 1) * pool.longest, size - 1)
        choices = rows_of(wanted, breadth)
        self._left_some_out |= len(choices) == breadth
        self._budget.spend(pool.node_steps + len(choices))
        # Invariant: `chosen` plus `rest` is the phrase, and every way to finish that uses a class
        # taken out of `allowed` has been offered already, or costs more than the bound.
        for rank, first in enumerate(choices, 1):
            so_far, left = cost + costs[first], rest - tallies[first]
            last = class_of.get(left)
            if last is not None and so_far + costs[last] <= board.bound:
                self._record([*chosen, first, last])
            if room > 2 and so_far + least[size - lengths[first]] <= board.bound:
                self._extend(
                    [*chosen, first], so_far, allowed, left, size - lengths[first], room - 1, breadth // rank
                )
                allowed ^= 1 << first

    def _record(self, classes: list[int]) -> None:
        classes.sort()
        if tuple(classes) in self._recorded:
            return
        self._recorded.add(tuple(classes))
        for entries in product(*[self._pool.words[number] for number in classes]):
            self._budget.spend(len(classes))
            cost = sum([self._cost_of[entry.key] for entry in entries])
            if cost <= self._board.bound and (cost := cost + scraps_cost(entries)) <= self._board.bound:
                self._budget.spend(NODE_STEPS)
                ordered = sorted(entries, key=lambda entry: (-len(entry.key), entry.key))
                self._board.offer(cost, tuple(entry.spelling for entry in ordered))


def _relief_of_letters(letters: str, entries: Sequence[Entry]) -> dict[str, float]:
    """Above 0 for a letter that the phrase has more of than words tend to use, below 0 for a scarce one."""
    usage = letters + "".join([entry.key for entry in entries])
    return {
        letter: _RELIEF_WEIGHT * log(letters.count(letter) / len(letters) * len(usage) / usage.count(letter))
        for letter in set(letters)
    }


def _least_costs_of_several(lengths: Sequence[int], costs: Sequence[int], size: int) -> list[float]:
    """For each number of letters, a cost that no two or more words of that many letters go below."""
    cheapest: dict[int, int] = {}
    for length, cost in zip(lengths, costs, strict=True):
        cheapest[length] = min(cost, cheapest.get(length, cost))
    never = float("inf")
    several = [never] * (size + 1)
    for total in range(size + 1):
        for length, cost in cheapest.items():
            if length < total:
                others = min(cheapest.get(total - length, never), several[total - length])
                several[total] = min(several[total], cost + others)
    return several
