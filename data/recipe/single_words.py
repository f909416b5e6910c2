"""Words, names and abbreviations that are written without a space or a hyphen."""

import re
from collections.abc import Iterator

from etui.words.entry import Kind
from recipe.frequency import Case
from recipe.inflection import Inflector
from recipe.readings import Reading
from recipe.scale import CLEAN_FAMILIARITY, score
from recipe.scowl import LARGEST_TRUSTED_SIZE, Listing
from recipe.sources import Sources

# SCOWL size -> (added to a word's frequency, the most frequency that it can be believed to have).
# A word that only large dictionaries hold, yet is frequent, owes that to something else spelt the same.
_BY_SIZE = {
    10: (0.5, 8.0),
    20: (0.5, 6.0),
    35: (0.5, 5.0),
    40: (0.4, 4.6),
    50: (0.3, 4.2),
    55: (0.0, 3.8),
    60: (0.0, 3.8),
    70: (-0.5, 3.0),
    80: (-1.0, 2.8),
    95: (-1.3, 2.8),
}
_VARIANT_PENALTY = (0.0, 0.6, 1.0)
# A verb's forms are understood wherever the verb is, so they sit at most this far below it.
_VERB_FORM_DROP = 1.2
_LARGEST_EVERYDAY_SIZE = 60
# Short strings are frequent by accident: initials, broken words, other languages.
_SHORT = 3
_SHORT_PENALTY = 0.8
_NAME_PENALTY = 0.1
# The frequency at which a name is clean fill, by how many of SCOWL's everyday sizes and WordNet hold it.
_CLEAN_NAME_ZIPF = (3.4, 3.0, 2.5)
# A spelling that no dictionary holds needs this frequency, and this share of the word's uses.
_LEAST_UNLISTED_ZIPF = 2.0
_LEAST_UNLISTED_SHARE = 0.6
_NUMERAL_FAMILIARITY = 2.0
_NUMERAL_LETTER_PENALTY = 0.2

_ROMAN = re.compile("(?=.)m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_WORDS_LIKE_NUMERALS = {"di", "div", "li", "mi", "mix", "xi"}
_WORDS_WITHOUT_VOWELS = re.compile("brr+|crwths?|cwms?|grr+|hm+|mm|nth|pf+t|pht|ps+t|sh+|(tsk)+s?|zzz")
_ONE_LETTER_WORDS = {"a", "I", "O"}


def single_words(sources: Sources, inflector: Inflector) -> Iterator[Reading]:
    lemmas = sources.wordnet.all_lemmas()
    verb_floors = _verb_form_floors(sources, inflector)
    listed = set()
    for text, listings in sources.scowl.items():
        for listing in listings:
            if listing.size <= LARGEST_TRUSTED_SIZE or text in lemmas:
                listed.add(text)
                yield _reading(text, listing, sources, text in lemmas, verb_floors.get(text, 0))
    for text in (lemmas | sources.cities) - listed:
        if not re.search("[ -]", text):
            listed.add(text)
            yield _reading(text, Listing(95, 0, "words"), sources, text in lemmas)
    yield from _unlisted(sources, listed)
    yield from _roman_numerals()


def kind_of(text: str, listing: Listing) -> Kind:
    if text in _ONE_LETTER_WORDS:
        return Kind.WORD
    if len(text) == 1 or listing.category in ("abbreviations", "roman-numerals") or "." in text:
        return Kind.ABBREVIATION
    if listing.category == "contractions" or ("'" in text and text.islower()):
        return Kind.PHRASE
    if Case.of(text) is Case.UPPER or not text.replace("'", "").isalpha():
        return Kind.ABBREVIATION
    if _ROMAN.fullmatch(text) and text not in _WORDS_LIKE_NUMERALS:
        return Kind.ABBREVIATION
    if text.isascii() and not re.search("[aeiouy]", text.lower()):
        return Kind.WORD if _WORDS_WITHOUT_VOWELS.fullmatch(text) else Kind.ABBREVIATION
    if not text.islower():
        return Kind.NAME
    # The short lower-case strings that good dictionaries lack are nearly all units and clippings.
    return Kind.ABBREVIATION if listing.size > LARGEST_TRUSTED_SIZE and len(text) <= 4 else Kind.WORD


def _reading(text: str, listing: Listing, sources: Sources, in_wordnet: bool, floor: float = 0) -> Reading:
    kind = kind_of(text, listing)
    frequencies = sources.frequencies
    zipf = frequencies.total(text) if text in _ONE_LETTER_WORDS or "'" in text else frequencies.zipf(text)
    is_everyday = listing.size <= _LARGEST_EVERYDAY_SIZE
    if kind is Kind.ABBREVIATION:
        return Reading(
            text, kind, score(min(zipf, 4.0) if is_everyday else min(zipf - 0.5, 3.0), clean=False)
        )
    if kind is Kind.NAME:
        clean = len(text) > 2 and zipf >= _CLEAN_NAME_ZIPF[is_everyday + in_wordnet]
        return Reading(text, kind, score(zipf - _NAME_PENALTY - (0 if clean else 0.5), clean=clean))
    bonus, ceiling = _BY_SIZE[listing.size]
    familiarity = min(max(zipf, floor if is_everyday else 0), ceiling) + bonus
    familiarity -= _VARIANT_PENALTY[listing.variant]
    if len(text) <= _SHORT and not is_everyday:
        familiarity -= _SHORT_PENALTY
    return Reading(text, kind, score(familiarity, clean=familiarity >= CLEAN_FAMILIARITY))


def _verb_form_floors(sources: Sources, inflector: Inflector) -> dict[str, float]:
    floors: dict[str, float] = {}
    for verb in sources.wordnet.lemmas["verb"]:
        forms = inflector.verb_forms(verb)
        # The verb's own frequency may be a noun's, so go by its commonest form that no noun has.
        zipfs = [sources.frequencies.zipf(form) for form in forms if not form.endswith("s")]
        floor = min(max(zipfs, default=0) - _VERB_FORM_DROP, CLEAN_FAMILIARITY)
        for form in forms:
            floors[form] = max(floors.get(form, 0), floor)
    return floors


def _unlisted(sources: Sources, listed: set[str]) -> Iterator[Reading]:
    """The people, brands, abbreviations and new words that are in use but in no dictionary here."""
    frequencies = sources.frequencies
    for word in frequencies.spellings:
        text = frequencies.usual_spelling(word)
        if text in listed or word in sources.suspect or not (word.isascii() and word.isalpha()):
            continue
        zipf = frequencies.zipf(text)
        if zipf < _LEAST_UNLISTED_ZIPF or frequencies.share(text) < _LEAST_UNLISTED_SHARE:
            continue
        # In lower case most are misspellings, so ask for two more witnesses.
        if text.islower() and not (text in sources.scowl and (word,) in sources.ngrams.conditional):
            continue
        yield _reading(text, Listing(95, 0, "words"), sources, in_wordnet=False)


def _roman_numerals() -> Iterator[Reading]:
    def digits(one: str, five: str, ten: str) -> list[str]:
        return [*(one * n for n in range(4)), one + five, *(five + one * n for n in range(4)), one + ten]

    for thousands in ("", "M", "MM"):
        for hundreds in digits("C", "D", "M"):
            for tens in digits("X", "L", "C"):
                for units in digits("I", "V", "X"):
                    numeral = thousands + hundreds + tens + units
                    familiarity = _NUMERAL_FAMILIARITY - _NUMERAL_LETTER_PENALTY * len(numeral)
                    yield Reading(numeral, Kind.ABBREVIATION, score(familiarity, clean=False), mined=True)
