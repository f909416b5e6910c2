"""Finding a word inside the list's phrases."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import accumulate, pairwise
from operator import or_

from etui.base.budget import Budget
from etui.words.english.spelling import words_in
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Entry
from etui.words.index.shelf import Shelf


def hiding(
    dictionary: Dictionary, key: str, min_score: int, budget: Budget, *, unordered: bool = False
) -> Iterator[tuple[Entry, str]]:
    """Phrases in which `key` runs across a space and touches neither end, each with `key` in capitals."""
    letters = sorted(key)
    for shelf in dictionary.shelves.values():
        budget.spend(1)
        for entry in _holding(shelf, key, min_score, unordered) if shelf.length > len(key) + 1 else ():
            words: list[str] = []
            for start in range(1, len(entry.key) - len(key)):
                end = start + len(key)
                if sorted(part := entry.key[start:end]) == letters and (unordered or part == key):
                    budget.spend(1)
                    words = words or words_in(dictionary, entry)
                    if any(start < at < end for at in accumulate(map(len, words))):
                        yield entry, spaced_as(words, entry.key[:start] + part.upper() + entry.key[end:])
                        break


def spaced_as(words: Sequence[str], letters: str) -> str:
    return " ".join(letters[start:end] for start, end in pairwise(accumulate(map(len, words), initial=0)))


def _holding(shelf: Shelf, key: str, min_score: int, unordered: bool) -> list[Entry]:
    rows = 0
    for start in range(1, shelf.length - len(key)):
        rows |= _mixed_at(shelf, start, key) if unordered else shelf.holding_at(start, key)
    return shelf.entries_in(rows & shelf.scoring(min_score))


def _mixed_at(shelf: Shelf, start: int, key: str) -> int:
    """The rows that have each of its letters there, and no others."""
    places, rows = range(start, start + len(key)), shelf.letters.all_rows
    for place in places:
        rows &= shelf.letters.any_at(place, key)
    for letter in set(key) if rows else ():
        rows &= reduce(or_, (shelf.letters.at(place, letter) for place in places))
    return rows
