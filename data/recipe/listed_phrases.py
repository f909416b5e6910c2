"""Phrases and multi-word names that a dictionary lists, with their inflections."""

import re
from collections.abc import Iterator

from etui.words.entry import Kind
from recipe.inflection import Inflector
from recipe.readings import Reading
from recipe.scale import CLEAN_FAMILIARITY, score
from recipe.sources import Sources

# A phrase is rarer than a word that feels as familiar.
PHRASE_BONUS = 0.3
# No phrase outranks the everyday words, though `of course` is as frequent as they are.
MOST_FAMILIAR_PHRASE = 4.5
# The frequency at which a phrase is clean fill, by how many dictionaries list it.
_CLEAN_ZIPF = {1: 1.8, 2: 1.2, 3: 1.0}
# Below this association, a pair's frequency is chance: `on a`, `the end`.
_LEAST_ASSOCIATION = 0.3
# A phrase too rare for the language model is placed this far below its rarest word.
_UNSEEN_DROP = 2.5
_MOST_FAMILIAR_UNSEEN = 1.8
# An unseen phrase is clean if two dictionaries list it and its rarest word is this common,
_COMMON_WORD_ZIPF = 3.3
# and is dropped when its rarest word is below this: mostly Latin names of species.
_LEAST_WORD_ZIPF = 1.8
_INFLECTION_DROP = 0.4
_PLAIN = re.compile(r"[\w'.]+([ -][\w'.]+)+")
_PLACEHOLDER = re.compile(r"\b(someone|something|somebody)\b")


def words_of(phrase: str) -> list[str]:
    return re.split("[ -]", phrase.lower().replace(".", ""))


def listed_phrases(sources: Sources, inflector: Inflector) -> Iterator[Reading]:
    dictionaries = (sources.wordnet.all_lemmas() | sources.cities, sources.thesaurus, sources.idioms)
    spaced = [{" ".join(words_of(text)) for text in listed} for listed in (*dictionaries, sources.compounds)]
    verb_phrases = _verb_phrases(sources)
    for text in set().union(*dictionaries, sources.compounds):
        if not _PLAIN.fullmatch(text) or _PLACEHOLDER.search(text):
            continue
        words = words_of(text)
        listings = min(sum(" ".join(words) in listed for listed in spaced), max(_CLEAN_ZIPF))
        seen = sources.ngrams.zipf(words)
        rarest = min(map(sources.frequencies.total, words))
        if seen is not None:
            clean = seen >= _CLEAN_ZIPF[listings] and sources.ngrams.association(words) >= _LEAST_ASSOCIATION
            familiarity = min(max(seen, 1.0) + PHRASE_BONUS, MOST_FAMILIAR_PHRASE)
        elif rarest >= _LEAST_WORD_ZIPF and any(text in listed for listed in dictionaries):
            clean = False
            familiarity = min(rarest - _UNSEEN_DROP, _MOST_FAMILIAR_UNSEEN)
        else:
            continue
        clean = clean or (listings > 1 and rarest >= _COMMON_WORD_ZIPF) or _is_idiom(text, rarest, sources)
        yield Reading(text, Kind.PHRASE, score(familiarity, clean=clean))

        if text in verb_phrases:
            verb, _, rest = text.partition(" ")
            for form in inflector.verb_forms(verb):
                is_known = sources.frequencies.total(form) >= CLEAN_FAMILIARITY
                points = score(familiarity - _INFLECTION_DROP, clean=clean and is_known)
                yield Reading(f"{form} {rest}", Kind.PHRASE, points)
        if seen is not None and text in sources.wordnet.lemmas["noun"] and text.islower():
            yield from _plurals(text, familiarity, clean, sources, inflector)


def _is_idiom(text: str, rarest: float, sources: Sources) -> bool:
    return text in sources.idioms and rarest >= _COMMON_WORD_ZIPF


def _verb_phrases(sources: Sources) -> set[str]:
    """WordNet's verb phrases, and others' that start with a word it uses to start several."""
    verbs = {text for text in sources.wordnet.lemmas["verb"] if " " in text}
    starts = [text.partition(" ")[0] for text in verbs]
    usual_starts = {start for start in set(starts) if starts.count(start) >= 3}
    others = (sources.thesaurus | sources.idioms) - sources.wordnet.all_lemmas()
    shape = re.compile(r"(\w+) (a|the|one's|it|up|down|in|out|on|off|away|back|over|at|to|for|into)\b.*")
    return verbs | {text for text in others if (match := shape.fullmatch(text)) and match[1] in usual_starts}


def _plurals(
    text: str, familiarity: float, clean: bool, sources: Sources, inflector: Inflector
) -> Iterator[Reading]:
    if re.search(r" (of|in|on|and|the|de) ", text):  # The head of `bill of sale` is not its last word.
        return
    noun = words_of(text)[-1]
    for plural in inflector.plurals(noun):
        phrase = text.removesuffix(noun) + plural
        is_seen = sources.ngrams.zipf(words_of(phrase)) is not None
        # A noun that is often counted makes a natural plural in any phrase.
        is_countable = sources.frequencies.total(plural) >= sources.frequencies.total(noun) - 0.7
        if is_seen or is_countable:
            yield Reading(phrase, Kind.PHRASE, score(familiarity - _INFLECTION_DROP, clean=clean))
