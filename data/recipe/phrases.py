"""Phrases and multi-word names that a dictionary lists, and how frequent any phrase is."""

import re
from collections.abc import Iterator

from etui.words.index.entry import Kind
from recipe.readings import Reading
from recipe.sources import Sources

# A phrase is rarer than a word that feels as familiar,
_PHRASE_BONUS = 0.3
# but none outranks the everyday words, though `of course` is as frequent as they are.
_MOST_ZIPF = 4.5
# A phrase that the language model has not seen gets this share of its rarest word's frequency.
_UNSEEN_SHARE = 0.4
# Phrases with a rarer word are mostly the Latin names of species.
_LEAST_WORD_ZIPF = 1.8

_PLAIN = re.compile(r"[\w'.]+([ -][\w'.]+)+")
_PLACEHOLDER = re.compile(r"\b(someone|something|somebody|sb|sth)\b")


def listed_phrases(sources: Sources) -> Iterator[Reading]:
    for text in sources.wordnet.all_lemmas() | sources.cities | sources.thesaurus | sources.idioms:
        is_plain = _PLAIN.fullmatch(text) and not _PLACEHOLDER.search(text)
        if is_plain and min(map(sources.frequencies.total, _words_of(text))) >= _LEAST_WORD_ZIPF:
            yield Reading(text, Kind.PHRASE, zipf_of(text, sources))


def zipf_of(text: str, sources: Sources) -> float:
    words = _words_of(text)
    if len(words) == 1:
        return sources.frequencies.zipf(text)
    unseen = _UNSEEN_SHARE * min(map(sources.frequencies.total, words))
    seen = sources.ngrams.zipf(words)
    return unseen if seen is None else min(max(seen + _PHRASE_BONUS, unseen), _MOST_ZIPF)


def _words_of(text: str) -> list[str]:
    return re.sub("[.,!?:]", "", text.lower()).replace("-", " ").split()
