"""The words and abbreviations that wordplay may be made of, and what each costs a setter."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from etui.words.english.little_words import LITTLE_WORD_MEANINGS
from etui.words.english.roots import is_made_from, is_slight_change
from etui.words.english.spelling import words_in, words_of
from etui.words.ideas.clue_words import table_synonyms
from etui.words.ideas.cryptic_abbreviations import ABBREVIATIONS
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import CLEAN_SCORE, FAMILIAR, Entry, Kind

_PART_COST = 30
"""Trades fewer parts against more familiar ones."""
_WELL_KNOWN = 64
_KNOWN = 50
_ABBREVIATION_COST = 35
_NO_SYNONYM_COST = 6
_NAME_COST = 8


class Part(NamedTuple):
    key: str
    cost: int
    stands_for: str = ""
    is_fodder: bool = False
    """For an anagram."""

    def __str__(self) -> str:
        name = f"anagram of {self.key.upper()}" if self.is_fodder else self.key.upper()
        return name + (f" ({self.stands_for})" if self.stands_for else "")


class Play(NamedTuple):
    cost: int
    text: str
    parts: tuple[str, ...]
    """Keys: in order for a charade or reversal; inner then outer; whole then what is taken out."""
    to_clue: tuple[str, ...] = ()
    """The parts that need a synonym."""


def play(text: str, parts: Sequence[Part], extra: int = 0) -> Play:
    to_clue = tuple(part.key for part in parts if not (part.stands_for or part.is_fodder) and part.key[1:])
    return Play(extra + sum(part.cost for part in parts), text, tuple(part.key for part in parts), to_clue)


class Parts:
    """For one answer. Unless `rare`, only what solvers know; and never a word of the answer's own family."""

    def __init__(self, dictionary: Dictionary, answer: str, min_score: int, *, rare: bool) -> None:
        self.dictionary, self.answer = dictionary, answer
        self.answer_words = words_of(dictionary, answer)
        self._min_score = max(min_score, 1)
        self._wants_familiar = dictionary.has_familiarities and not rare
        self.spelling = cache(self._spelling)

    def of_entry(self, entry: Entry | None) -> Part | None:
        if entry is None or not self._is_usable(entry) or self._gives_away(entry):
            return None
        return Part(
            entry.key, _PART_COST + self.rarity(entry) + _NO_SYNONYM_COST * (not table_synonyms(entry.key))
        )

    def is_fodder(self, entry: Entry) -> bool:
        """It stands in the clue as it is, so it needs no synonym."""
        is_known = entry.familiarity >= _KNOWN and entry.score >= CLEAN_SCORE
        is_usable = entry.score >= self._min_score and (
            is_known or not self._wants_familiar or entry.key in LITTLE_WORD_MEANINGS
        )
        return is_usable and not self._gives_away(entry)

    @staticmethod
    def rarity(entry: Entry) -> int:
        return max(_WELL_KNOWN - (entry.familiarity or entry.score), 0) + _NAME_COST * (
            entry.kind is not Kind.WORD
        )

    def _gives_away(self, entry: Entry) -> bool:
        words = [word for word in words_in(self.dictionary, entry) if word not in LITTLE_WORD_MEANINGS]
        return any(
            is_made_from(own, word) or is_made_from(word, own) or is_slight_change(own, word)
            for own in {self.answer, *self.answer_words}
            for word in {entry.key, *words}
        )

    def _is_usable(self, entry: Entry) -> bool:
        if entry.score < self._min_score or entry.kind is Kind.ABBREVIATION:
            return False
        least = _KNOWN if entry.kind is Kind.WORD and entry.key[3:] else FAMILIAR
        is_known = entry.familiarity >= least and entry.score >= CLEAN_SCORE
        # A short word or a name that has no synonym cannot be clued.
        is_hard = (entry.kind is Kind.NAME or not entry.key[2:]) and not table_synonyms(entry.key)
        return not self._wants_familiar or (is_known and not is_hard)

    def _spelling(self, letters: str) -> Part | None:
        entry = self.dictionary.look_up(letters)
        if letters in ABBREVIATIONS and not (entry and not entry.score):
            return Part(letters, _ABBREVIATION_COST, ABBREVIATIONS[letters].split(",")[0])
        return self.of_entry(entry)
