"""The ways in which an answer can be built, for a cryptic clue. Few, familiar parts come first."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.words.ideas.cryptic_abbreviations import ABBREVIATIONS
from etui.words.ideas.hidden_words import hiding
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import MAX_LENGTH, MAX_SCORE, Entry, Kind
from etui.words.index.shelf import merit
from etui.words.search.anagrams.best import best_anagrams
from etui.words.search.anagrams.query import read_query

MOST_PARTS = 4
MOST_DELETED = 3

_PART_COST = 30
"""Trades fewer parts against more familiar ones."""
_ABBREVIATION_SCORE = 65
_ANAGRAM_STEPS = 30_000


class Device(StrEnum):
    ANAGRAM = "anagrams"
    CHARADE = "charades"
    CONTAINER = "containers"
    REVERSAL = "reversals"
    DELETION = "deletions"
    HIDDEN = "hidden"


class Part(NamedTuple):
    key: str
    score: int
    stands_for: str = ""

    def __str__(self) -> str:
        return self.key.upper() + (f" ({self.stands_for})" if self.stands_for else "")


class Play(NamedTuple):
    cost: int
    text: str
    parts: tuple[str, ...]
    """Keys: in order for a charade or reversal; inner then outer; whole then what is taken out."""


def wordplay(
    dictionary: Dictionary, answer: str, min_score: int, count: int, budget: Budget
) -> dict[Device, list[Play]]:
    """The best `count` of each device that has any."""
    key = dictionary.key_of(answer)
    if not 2 <= len(key) <= MAX_LENGTH:
        raise EtuiError(f"wordplay needs an answer of 2 to {MAX_LENGTH} letters, not {len(key):,}")
    maker = _Maker(dictionary, key, max(min_score, 1), budget)
    query = read_query(dictionary, answer, min_score=min_score)
    anagrams = best_anagrams(query, count, Budget(_ANAGRAM_STEPS, within=budget)).anagrams
    plays: dict[Device, Iterable[Play]] = {
        Device.ANAGRAM: (
            Play(rank, " ".join(words), tuple(map(dictionary.key_of, words)))
            for rank, words in enumerate(anagrams)
        ),
        Device.CHARADE: (_play(_sum(parts), parts) for parts in maker.splits(key, MOST_PARTS) if parts[1:]),
        Device.CONTAINER: maker.containers(),
        Device.REVERSAL: maker.reversals(),
        Device.DELETION: maker.deletions(),
        Device.HIDDEN: (
            Play(-merit(entry), shown, (entry.key,))
            for entry, shown in hiding(dictionary, key, min_score, budget)
        ),
    }
    return {device: best for device, found in plays.items() if (best := sorted(set(found))[:count])}


class _Maker:
    def __init__(self, dictionary: Dictionary, key: str, min_score: int, budget: Budget) -> None:
        self._dictionary = dictionary
        self._key = key
        self._min_score = min_score
        self._budget = budget
        self._part = cache(self._look_up)

    def splits(self, letters: str, most: int) -> Iterator[tuple[Part, ...]]:
        self._budget.spend(len(letters))
        if whole := self._part(letters):
            yield (whole,)
        for cut in range(1, len(letters)) if most > 1 else ():
            if head := self._part(letters[:cut]):
                yield from ((head, *rest) for rest in self.splits(letters[cut:], most - 1))

    def containers(self) -> Iterator[Play]:
        key = self._key
        for start in range(1, len(key) - 1):
            for end in range(start + 1, len(key)):
                if (inner := self._part(key[start:end])) and (outer := self._part(key[:start] + key[end:])):
                    yield _play(f"{inner} in {outer}", (inner, outer))

    def reversals(self) -> Iterator[Play]:
        if self._key != self._key[::-1]:
            for parts in self.splits(self._key[::-1], MOST_PARTS - 1):
                yield _play(f"{_sum(parts)}, reversed", parts)

    def deletions(self) -> Iterator[Play]:
        """One letter goes, or a part of up to three."""
        key = self._key
        for size in range(1, MOST_DELETED + 1):
            shelf = self._dictionary.shelves.get(len(key) + size)
            for cut in range(len(key) + 1) if shelf else ():
                assert shelf
                rows = shelf.holding_at(0, key[:cut]) & shelf.holding_at(cut + size, key[cut:])
                for entry in shelf.entries_in(rows):
                    self._budget.spend(1)
                    letters = entry.key[cut : cut + size]
                    gone = self._part(letters) or (Part(letters, _ABBREVIATION_SCORE) if size == 1 else None)
                    if gone and self._is_usable(entry):
                        whole = Part(entry.key, _worth(entry))
                        yield _play(f"{whole} without {gone}", (whole, gone))

    def _look_up(self, letters: str) -> Part | None:
        entry = self._dictionary.look_up(letters)
        score = _worth(entry) if entry and self._is_usable(entry) else 0
        if letters in ABBREVIATIONS and not (entry and not entry.score):
            return Part(letters, max(score, _ABBREVIATION_SCORE), ABBREVIATIONS[letters].split(",")[0])
        return Part(letters, score) if score else None

    def _is_usable(self, entry: Entry) -> bool:
        return entry.score >= self._min_score and entry.kind is not Kind.ABBREVIATION


def _worth(entry: Entry) -> int:
    return entry.familiarity or entry.score


def _sum(parts: Sequence[Part]) -> str:
    return " + ".join(map(str, parts))


def _play(text: str, parts: Sequence[Part]) -> Play:
    cost = sum(_PART_COST + MAX_SCORE - part.score for part in parts)
    return Play(cost, text, tuple(part.key for part in parts))
