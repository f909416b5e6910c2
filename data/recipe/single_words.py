"""Words, names and abbreviations that are written without a space or a hyphen."""

import re
from collections.abc import Iterator

from etui.words.index.entry import Kind
from recipe.frequency import Case
from recipe.kinds import LONGEST_CLIPPING, ONE_LETTER_WORDS, kind_of
from recipe.readings import Reading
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
_SMALL_DICTIONARY_SIZE = 35
_UNLISTED = Listing(95, 0, "words")
_VARIANT_PENALTY = (0.0, 0.8, 1.2)

# Short strings are frequent by accident: initials, the halves of contractions, other languages.
_SHORT_PENALTY = 0.8
_PLAIN_SHORTEST = re.compile("[aI]|a[hmnst]|b[ey]|[dgnst]o|h[ei]|i[fnst]|m[ey]|o[fhnrx]|u[ps]|we")
# The frequency at which a spelling that no dictionary holds is listed, by its number of lesser witnesses.
_LEAST_UNLISTED_ZIPF = (2.0, 1.4, 1.0)
_LONGEST_UNLISTED_ABBREVIATION = 5


def single_words(sources: Sources) -> Iterator[Reading]:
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

    for text, listings in listed.items():
        zipf = _zipf(text, sources)
        for listing in listings:
            kind = kind_of(text, listing)
            believed = _believed(text, zipf, listing) if kind is Kind.WORD else zipf
            yield Reading(text, kind, believed, is_everyday=listing.size <= _SMALL_DICTIONARY_SIZE)


def _zipf(text: str, sources: Sources) -> float:
    if text in ONE_LETTER_WORDS or "'" in text:
        return sources.frequencies.total(text)
    # Where the lower-case spelling is no real word (`oreo`), its uses belong to the capitalised one.
    lower = sources.scowl.get(text.lower())
    is_rival = text.islower() or (lower is not None and lower[0].size < LARGEST_TRUSTED_SIZE)
    return sources.frequencies.zipf(text, ignoring=None if is_rival else Case.LOWER)


def _believed(text: str, zipf: float, listing: Listing) -> float:
    """A word's frequency, nudged by what the dictionaries say of it."""
    bonus, ceiling = _BY_SIZE[listing.size]
    is_short = len(text) <= (2 if listing.size <= LARGEST_EVERYDAY_SIZE else 3)
    by_accident = _SHORT_PENALTY if is_short and not _PLAIN_SHORTEST.fullmatch(text) else 0
    return min(zipf, ceiling) + bonus - _VARIANT_PENALTY[listing.variant] - by_accident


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
