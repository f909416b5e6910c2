"""Phrases that no dictionary lists, found in the language model: remarks, people, compounds, partials."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import IntEnum
from itertools import pairwise
from math import inf

from etui.words.entry import Kind
from recipe.inflection import Inflector
from recipe.ngrams import END, START, Ngrams
from recipe.readings import Reading
from recipe.scale import clean_score, weak_score
from recipe.scowl import LARGEST_EVERYDAY_SIZE
from recipe.sources import Sources

_ADVERBS = {"away", "back", "down", "off", "out", "over", "up"}
_PREPOSITIONS = {"at", "by", "for", "in", "into", "it", "on", "onto", "to", "upon"}
_LINKING = {"and", "as", "because", "but", "if", "of", "or", "than", "which"}
_DETERMINERS = {"a", "an", "every", "his", "its", "my", "our", "the", "their", "very", "your"}
_SUBJECTS = {"he", "i", "she", "they", "we"}
# Words that leave a remark hanging when it ends on them.
_DANGLING = _LINKING | _DETERMINERS | _SUBJECTS | {"at", "for", "from", "to", "when", "with"}
_GRAMMAR = _ADVERBS | _PREPOSITIONS | _DANGLING | {"are", "be", "been", "had", "has", "is", "was", "were"}
# The model learnt from transcribed speech, where these turn up anywhere.
_FILLERS = {"er", "hm", "hmm", "mm", "uh", "um"}

# log10 of the chance that a sentence is just these words, for a remark to be listed and to be clean.
_LEAST_REMARK, _CLEAN_REMARK = -6.2, -4.8
# A sentence that is cut short also ends, but seldom just there: log10 of a clean remark's chance of ending.
_LEAST_CLOSING = -1.0
# Short runs of words serve as fill-in-the-blank answers: letters -> the least frequency.
_PARTIAL_ZIPF = {3: 1.5, 4: 1.5, 5: 1.8, 6: 2.2, 7: 2.6}
_LEAST_PARTIAL_ASSOCIATION = -0.2
# A dictionary's phrase should come before an equally frequent one that was only counted.
_MINED_PENALTY = 0.4
_MOST_FAMILIAR = 3.2


class _Grade(IntEnum):
    NOTHING = 0
    PARTIAL = 1
    WEAK = 2
    CLEAN = 3


@dataclass(frozen=True)
class _Bar:
    """The least (frequency, association) of a pair, to be listed and to be clean fill."""

    weak: tuple[float, float]
    clean: tuple[float, float]

    def grade(self, zipf: float, association: float) -> _Grade:
        if zipf >= self.clean[0] and association >= self.clean[1]:
            return _Grade.CLEAN
        return _Grade.WEAK if zipf >= self.weak[0] and association >= self.weak[1] else _Grade.NOTHING


_FULL_NAME = _Bar(weak=(1.3, 2.0), clean=(2.3, 3.0))
_COMPOUND = _Bar(weak=(1.8, 1.8), clean=(2.6, 2.6))
_VERB_AND_ADVERB = _Bar(weak=(1.0, 0.3), clean=(2.4, 1.2))
# `tried to` is a strong pair and no phrase.
_VERB_AND_PREPOSITION = _Bar(weak=(1.3, 0.3), clean=(inf, inf))


def mined_phrases(sources: Sources, inflector: Inflector, spellings: Mapping[str, str]) -> Iterator[Reading]:
    """`spellings` holds the words that a phrase may use, each with its usual capitals."""
    ngrams, lemmas = sources.ngrams, sources.wordnet.lemmas
    verbs = lemmas["verb"].union(*map(inflector.verb_forms, lemmas["verb"])) - _GRAMMAR
    nouns = lemmas["noun"].union(*map(inflector.plurals, lemmas["noun"])) - _GRAMMAR
    modifiers = (lemmas["noun"] | lemmas["adj"]) - _GRAMMAR
    names = {word for word, text in spellings.items() if text.istitle() and word.isalpha()} - _GRAMMAR
    # Everyday words that are also surnames: `Cruise`.
    surnames = {
        text.lower()
        for text, listings in sources.scowl.items()
        if text.istitle() and listings[0].size <= LARGEST_EVERYDAY_SIZE
    } - _GRAMMAR
    usable = spellings.keys() - _FILLERS - sources.suspect

    def bar_for(first: str, second: str) -> _Bar | None:
        if first in names and (second in names or second in surnames):
            return _FULL_NAME
        if first in verbs and second in _ADVERBS:
            return _VERB_AND_ADVERB
        if first in verbs and second in _PREPOSITIONS:
            return _VERB_AND_PREPOSITION
        return _COMPOUND if (first in modifiers or first in names) and second in nouns else None

    for words in ngrams.conditional:
        if not usable.issuperset(words) or not 1 < len(words) == len(set(words)):
            continue
        bar = bar_for(*words) if len(words) == 2 else None
        is_short = sum(map(len, words)) <= max(_PARTIAL_ZIPF) + 1  # One more for an apostrophe.
        grade = _remark_grade(words, ngrams)
        if not (bar or is_short or grade) or (zipf := ngrams.zipf(words)) is None:
            continue
        if bar:
            grade = max(grade, bar.grade(zipf, ngrams.association(words)))
        if grade := grade or _partial_grade(words, zipf, ngrams):
            shown = [spellings[word] for word in words]
            if bar is _FULL_NAME:
                shown[1] = shown[1][0].upper() + shown[1][1:]
            yield Reading(" ".join(shown), Kind.PHRASE, _score(grade, zipf), is_mined=True)


def _score(grade: _Grade, zipf: float) -> int:
    if grade is _Grade.CLEAN:
        return clean_score(min(zipf - _MINED_PENALTY, _MOST_FAMILIAR))
    # A third of the slope of words keeps the commonest of these below the better rare words.
    return weak_score(zipf / 3 - (1 if grade is _Grade.PARTIAL else 0))


def _remark_grade(words: tuple[str, ...], ngrams: Ngrams) -> _Grade:
    """The words as something said on its own: `I see`, `not at all`."""
    closing = ngrams.conditional.get((*words[-2:], END))
    if closing is None or (START, *words[:2]) not in ngrams.conditional:
        return _Grade.NOTHING
    if words[0] in _LINKING or words[-1] in _DANGLING or ("'" in words[-1] and "n't" not in words[-1]):
        return _Grade.NOTHING
    sentence = (START, *words, END)
    chance = sum(ngrams.next_word(sentence[max(end - 3, 0) : end]) for end in range(2, len(sentence) + 1))
    if chance >= _CLEAN_REMARK and closing >= _LEAST_CLOSING and words[0] not in ("a", "the", "yeah"):
        return _Grade.CLEAN
    return _Grade.WEAK if chance >= _LEAST_REMARK else _Grade.NOTHING


def _partial_grade(words: tuple[str, ...], zipf: float, ngrams: Ngrams) -> _Grade:
    letters = sum(map(str.isalpha, "".join(words)))
    is_frequent = letters in _PARTIAL_ZIPF and zipf >= _PARTIAL_ZIPF[letters]
    if is_frequent and all(
        ngrams.association(pair) >= _LEAST_PARTIAL_ASSOCIATION for pair in pairwise(words)
    ):
        return _Grade.PARTIAL
    return _Grade.NOTHING
