"""Phrases and multi-word names that a dictionary lists, with their inflections."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass

from etui.words.entry import Kind
from recipe.inflection import Inflector
from recipe.readings import Reading
from recipe.scale import clean_score, weak_score
from recipe.sources import Sources

# A phrase is rarer than a word that feels as familiar,
_PHRASE_BONUS = 0.3
# but none outranks the everyday words, though `of course` is as frequent as they are.
_MOST_FAMILIAR = 4.5
# How many dictionaries list a phrase -> the frequency and association at which it is clean fill.
# With little association, a pair's frequency is chance: `the case`.
_CLEAN_STRENGTH = {1: (2.0, 1.0), 2: (1.4, 0.5), 3: (1.0, 0.0)}
# A phrase too rare for the language model is clean if well attested and its rarest word is this common,
_COMMON_WORD_ZIPF = 3.3
# and is dropped when its rarest word is below this: mostly the Latin names of species.
_LEAST_WORD_ZIPF = 1.8
# Longer phrases are rare by their length alone, so two dictionaries attest one; these need three.
_SHORT_PHRASE = 7
_INFLECTION_DROP = 0.4
# A noun whose plural is within this of its singular makes a natural plural in any phrase.
_COUNTABLE_GAP = 0.7

_PLAIN = re.compile(r"[\w'.]+([ -][\w'.]+)+")
_PLACEHOLDER = re.compile(r"\b(someone|something|somebody|sb|sth)\b")
_VERB_SHAPE = re.compile(r"(\w+) (a|the|one's|it|up|down|in|out|on|off|away|back|over|at|to|for|into)\b.*")


@dataclass(frozen=True)
class _Phrase:
    text: str
    familiarity: float
    is_clean: bool

    def reading(self) -> Reading:
        points = clean_score(self.familiarity) if self.is_clean else weak_score(self.familiarity / 2)
        return Reading(self.text, Kind.PHRASE, points)

    def inflected(self, text: str, *, is_natural: bool) -> Reading:
        return _Phrase(text, self.familiarity - _INFLECTION_DROP, self.is_clean and is_natural).reading()


def listed_phrases(sources: Sources, inflector: Inflector) -> Iterator[Reading]:
    modern = (sources.wordnet.all_lemmas() | sources.cities, sources.thesaurus, sources.idioms)
    listings = Counter(words for texts in modern for words in set(map(_words_of, texts)))
    # Webster's compounds date from 1934: they count as a witness, and alone only where still in use.
    still_used = {
        text
        for text in sources.compounds
        if (words := _words_of(text)) not in listings and " " in text and sources.ngrams.zipf(words)
    }
    listings.update(set(map(_words_of, sources.compounds)))
    verb_phrases = _verb_phrases(sources)
    for text in still_used.union(*modern):
        if not _PLAIN.fullmatch(text) or _PLACEHOLDER.search(text):
            continue
        if phrase := _judged(text, listings[_words_of(text)], sources):
            yield phrase.reading()
            if text in verb_phrases:
                yield from _verb_forms(phrase, sources, inflector)
            if text in sources.wordnet.lemmas["noun"] and text.islower() and _is_seen(text, sources):
                yield from _plurals(phrase, sources, inflector)


def _words_of(text: str) -> tuple[str, ...]:
    return tuple(text.lower().replace(".", "").replace("-", " ").split())


def _is_seen(text: str, sources: Sources) -> bool:
    return sources.ngrams.zipf(_words_of(text)) is not None


def _judged(text: str, listings: int, sources: Sources) -> _Phrase | None:
    words = _words_of(text)
    rarest = min(map(sources.frequencies.total, words))
    is_attested = text in sources.idioms or listings >= (3 if len("".join(words)) <= _SHORT_PHRASE else 2)
    is_clean = is_attested and rarest >= _COMMON_WORD_ZIPF
    zipf = sources.ngrams.zipf(words)
    if zipf is None:
        return _Phrase(text, rarest / 3, is_clean) if rarest >= _LEAST_WORD_ZIPF else None
    least_zipf, least_association = _CLEAN_STRENGTH[min(listings, max(_CLEAN_STRENGTH))]
    is_clean = is_clean or (zipf >= least_zipf and sources.ngrams.association(words) >= least_association)
    return _Phrase(text, min(max(zipf, 1.5) + _PHRASE_BONUS, _MOST_FAMILIAR), is_clean)


def _verb_phrases(sources: Sources) -> set[str]:
    """WordNet's verb phrases, and others' that start with a word it uses to start several."""
    verbs = {text for text in sources.wordnet.lemmas["verb"] if " " in text}
    starts = Counter(text.partition(" ")[0] for text in verbs)
    others = (sources.thesaurus | sources.idioms) - sources.wordnet.all_lemmas()
    return verbs | {
        text for text in others if (match := _VERB_SHAPE.fullmatch(text)) and starts[match[1]] > 2
    }


def _verb_forms(phrase: _Phrase, sources: Sources, inflector: Inflector) -> Iterator[Reading]:
    verb, _, rest = phrase.text.partition(" ")
    for form in inflector.verb_forms(verb):
        text = f"{form} {rest}"
        # `be` mostly makes sentences (`was to be`), and a pair that is never seen may be no verb at all.
        yield phrase.inflected(text, is_natural=verb != "be" and (" " in rest or _is_seen(text, sources)))


def _plurals(phrase: _Phrase, sources: Sources, inflector: Inflector) -> Iterator[Reading]:
    if re.search(" (of|in|on|and|the|de) ", phrase.text):  # The head of `bill of sale` is not its last word.
        return
    noun = _words_of(phrase.text)[-1]
    total = sources.frequencies.total
    for plural in inflector.plurals(noun):
        text = phrase.text.removesuffix(noun) + plural
        if _is_seen(text, sources) or total(plural) >= total(noun) - _COUNTABLE_GAP:
            yield phrase.inflected(text, is_natural=True)
