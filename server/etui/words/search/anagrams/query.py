"""What is asked of an anagram search, checked and reduced to letters."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Entry, Kind
from etui.words.index.found import Found
from etui.words.search.rack import MAX_RACK, Rack
from etui.words.search.subwords import subwords

Anagram = tuple[str, ...]

_WORD_BREAK = re.compile(r"[\s,;/–—-]+")


class Query(NamedTuple):
    dictionary: Dictionary
    own_words: tuple[str, ...]
    """The keys of the phrase's words, in its order."""
    letters: str
    """The letters left to place once `included` is taken out."""
    max_words: int
    """How many words may be found for `letters`."""
    min_length: int
    min_score: int
    included: Anagram
    excluded: frozenset[str]

    def parts(self) -> Found:
        """What anagrams are built from. With abbreviations any letters would make one."""
        return self._made_from_letters(self.min_length, (Kind.WORD, Kind.NAME))

    def usable(self, entries: Sequence[Entry]) -> list[Entry]:
        return [entry for entry in entries if entry.key not in self.excluded]

    def listed_phrases(self) -> list[tuple[Anagram, Entry]]:
        """The list's own phrases that use every letter."""
        phrases = []
        for entry in self.usable(list(self._made_from_letters(len(self.letters), (Kind.PHRASE,)))):
            words = tuple(entry.spelling.split())
            keys = word_keys(self.dictionary, entry.spelling)
            fits = len(words) <= self.max_words and min(map(len, keys)) >= self.min_length
            if fits and self.excluded.isdisjoint(keys):
                phrases.append((words, entry))
        return phrases

    def identity(self, anagram: Anagram) -> tuple[str, ...]:
        """Equal for anagrams that differ only in order, case or punctuation."""
        return tuple(sorted(word_keys(self.dictionary, " ".join(anagram))))

    def _made_from_letters(self, min_length: int, kinds: Sequence[Kind]) -> Found:
        rack = Rack(self.letters)
        return subwords(self.dictionary, rack, min_length=min_length, min_score=self.min_score, kinds=kinds)


def word_keys(dictionary: Dictionary, text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(dictionary.key_of, _WORD_BREAK.split(text))))


def read_query(
    dictionary: Dictionary,
    phrase: str,
    *,
    max_words: int = 0,
    min_length: int = 1,
    min_score: int = 1,
    include: Sequence[str] = (),
    exclude: Sequence[str] = (),
) -> Query:
    if max_words < 0:
        raise EtuiError(f"the most words in an anagram cannot be {max_words}: give 0 for no limit, or more")
    letters = dictionary.key_of(phrase)
    if not letters:
        raise EtuiError("there are no letters to make an anagram of")
    if len(letters) > MAX_RACK:
        raise EtuiError(f"an anagram has at most {MAX_RACK} letters, and this phrase has {len(letters):,}")
    included = tuple(word for text in include for word in text.lower().split() if dictionary.key_of(word))
    wanted = Counter(dictionary.key_of("".join(included)))
    if lacking := wanted - Counter(letters):
        needs = ", ".join(sorted(lacking.elements()))
        raise EtuiError(f'"{" ".join(included)}" needs letters that "{phrase}" lacks: {needs}')
    rest = "".join(sorted((Counter(letters) - wanted).elements()))
    room = min(max_words - len(included), len(rest)) if max_words else len(rest)
    if room < 0:
        raise EtuiError(f"{len(included)} words are to be included, but at most {max_words} are allowed")
    excluded = frozenset(map(dictionary.key_of, exclude))
    own_words = word_keys(dictionary, phrase)
    return Query(dictionary, own_words, rest, room, max(min_length, 1), min_score, included, excluded)
