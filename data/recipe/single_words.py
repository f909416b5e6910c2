"""Words, names and abbreviations that are written without a space or a hyphen."""

import re
from collections.abc import Iterator

from etui.words.entry import Kind
from recipe.frequency import Case
from recipe.inflection import Inflector, with_s
from recipe.kinds import LONGEST_CLIPPING, ONE_LETTER_WORDS, kind_of
from recipe.readings import Reading
from recipe.scale import CLEAN_FAMILIARITY, clean_score, weak_score
from recipe.scowl import LARGEST_EVERYDAY_SIZE, LARGEST_TRUSTED_SIZE, Listing
from recipe.sources import Sources

# SCOWL size -> (added to a word's frequency, the most frequency that it can be believed to have).
# A word that only large dictionaries hold, yet is frequent, owes that to something else spelt the same.
_BY_SIZE = {
    10: (0.4, 8.0),
    20: (0.4, 6.0),
    35: (0.4, 5.0),
    40: (0.3, 4.6),
    50: (0.2, 4.2),
    55: (0.0, 3.8),
    60: (0.0, 3.8),
    70: (-0.3, 3.0),
    80: (-0.9, 2.8),
    95: (-1.2, 2.8),
}
_UNLISTED = Listing(95, 0, "words")
_VARIANT_PENALTY = (0.0, 0.8, 1.2)

# Short strings are frequent by accident: initials, the halves of contractions, other languages.
_SHORT_PENALTY = 0.8
_PLAIN_SHORTEST = re.compile("[aI]|a[hmnst]|b[ey]|[dgnst]o|h[ei]|i[fnst]|m[ey]|o[fhnrx]|u[ps]|we")
# An everyday verb's forms are understood wherever the verb is, so they sit at most this far below it.
_VERB_FORM_DROP = 1.0
_MOST_FROM_THE_VERB = 1.7
# A plural is unheard of (`advices`) when it is rare itself and this far below its singular.
_RARE_PLURAL_ZIPF = 2.8
_UNHEARD_PLURAL_GAP = 2.0

_NAME_PENALTY = 0.1
_WEAK_NAME_PENALTY = 1.3
# The frequency at which a name is clean fill, by how many of SCOWL's everyday sizes and WordNet hold it.
_CLEAN_NAME_ZIPF = (3.4, 2.9, 2.5)
# The frequency at which a spelling that no dictionary holds is listed, by its number of lesser witnesses.
_LEAST_UNLISTED_ZIPF = (2.0, 1.4, 1.0)
_LONGEST_UNLISTED_ABBREVIATION = 5


def single_words(sources: Sources, inflector: Inflector) -> Iterator[Reading]:
    lemmas = sources.wordnet.all_lemmas()
    listed = {
        text: [listing for listing in listings if listing.size <= LARGEST_TRUSTED_SIZE or text in lemmas]
        for text, listings in sources.scowl.items()
    }
    listed = {text: listings for text, listings in listed.items() if listings}
    for text in lemmas | sources.cities:
        if not re.search("[ -]", text):
            listed.setdefault(text, [_UNLISTED])
    listed |= {text: [_UNLISTED] for text in _unlisted(sources) if text not in listed}

    floors = _verb_form_floors(sources, inflector)
    unheard = _unheard_plurals(sources)
    for text, listings in listed.items():
        zipf = _zipf(text, sources)
        for listing in listings:
            kind = kind_of(text, listing)
            if kind is Kind.ABBREVIATION:
                points = _abbreviation_score(zipf, listing)
            elif kind is Kind.NAME:
                points = _name_score(text, zipf, (listing.size <= LARGEST_EVERYDAY_SIZE) + (text in lemmas))
            else:
                points = _word_score(text, zipf, listing, floors.get(text, 0), text in unheard)
            yield Reading(text, kind, points, is_doubtful=listing.size >= LARGEST_TRUSTED_SIZE)


def _zipf(text: str, sources: Sources) -> float:
    if text in ONE_LETTER_WORDS or "'" in text:
        return sources.frequencies.total(text)
    # Where the lower-case spelling is no real word (`oreo`), its uses belong to the capitalised one.
    lower = sources.scowl.get(text.lower())
    is_rival = text.islower() or (lower is not None and lower[0].size < LARGEST_TRUSTED_SIZE)
    return sources.frequencies.zipf(text, ignoring=None if is_rival else Case.LOWER)


def _word_score(text: str, zipf: float, listing: Listing, verb_floor: float, is_unheard: bool) -> int:
    is_everyday = listing.size <= LARGEST_EVERYDAY_SIZE
    bonus, ceiling = _BY_SIZE[listing.size]
    familiarity = min(max(zipf, verb_floor if is_everyday else 0), ceiling) + bonus
    familiarity -= _VARIANT_PENALTY[listing.variant]
    if len(text) <= (2 if is_everyday else 3) and not _PLAIN_SHORTEST.fullmatch(text):
        familiarity -= _SHORT_PENALTY
    if is_unheard:
        return weak_score(familiarity - 1)
    return clean_score(familiarity) if familiarity >= CLEAN_FAMILIARITY else weak_score(familiarity)


def _name_score(text: str, zipf: float, dictionaries: int) -> int:
    if len(text) > 2 and zipf >= _CLEAN_NAME_ZIPF[dictionaries]:
        return clean_score(zipf - _NAME_PENALTY)
    return weak_score(zipf - _WEAK_NAME_PENALTY)


def _abbreviation_score(zipf: float, listing: Listing) -> int:
    # Half the slope of words fits the whole range of frequencies below 50.
    return weak_score(zipf / 2 - (0.3 if listing.size <= LARGEST_EVERYDAY_SIZE else 0.6))


def _verb_form_floors(sources: Sources, inflector: Inflector) -> dict[str, float]:
    floors: dict[str, float] = {}
    for verb in sources.wordnet.lemmas["verb"]:
        forms = inflector.verb_forms(verb)
        # The base and -s may be a noun's and one participle an adjective (`jaded`): trust the rarer one.
        zipfs = [sources.frequencies.zipf(form) for form in forms if not form.endswith("s")]
        floor = min(min(zipfs, default=0) - _VERB_FORM_DROP, _MOST_FROM_THE_VERB)
        for form in forms:
            floors[form] = max(floors.get(form, 0), floor)
    return floors


def _unheard_plurals(sources: Sources) -> set[str]:
    lemmas, total = sources.wordnet.lemmas, sources.frequencies.total
    return {
        plural
        for word in (lemmas["noun"] | lemmas["adj"]) - lemmas["verb"]
        if total(plural := with_s(word)) < min(_RARE_PLURAL_ZIPF, total(word) - _UNHEARD_PLURAL_GAP)
    } - lemmas["noun"]


def _unlisted(sources: Sources) -> Iterator[str]:
    """The people, brands, abbreviations and new words that are in use but in no dictionary here."""
    frequencies = sources.frequencies
    for word in frequencies.spellings:
        if word in sources.suspect or not re.fullmatch("([do]')?[a-z]+", word):
            continue
        text = frequencies.usual_spelling(word)
        if Case.of(text) is Case.UPPER and len(text) > _LONGEST_UNLISTED_ABBREVIATION:
            continue
        witnesses = (text in sources.scowl) + ((word,) in sources.ngrams.conditional)
        # In lower case most are misspellings, and past the length of a clipping they would count as words.
        if text.islower():
            witnesses = witnesses - 1 if len(text) <= LONGEST_CLIPPING or witnesses == 2 else -1
        if witnesses >= 0 and frequencies.zipf(text) >= _LEAST_UNLISTED_ZIPF[witnesses]:
            yield text
