"""Whether a spelling without spaces is a word that a word game would take, a name or an abbreviation."""

import re

from etui.words.index.entry import Kind
from recipe.frequency import Case
from recipe.grades import Grade
from recipe.scowl import LARGEST_TRUSTED_SIZE, Listing

ONE_LETTER_WORDS = {"a", "I", "O"}
# The lower-case strings this short that good dictionaries lack are nearly all units and clippings.
LONGEST_CLIPPING = 4

_ROMAN = re.compile("m{0,3}(cm|cd|d?c{0,3})(xc|xl|l?x{0,3})(ix|iv|v?i{0,3})")
_WORDS_LIKE_NUMERALS = {"di", "div", "li", "mi", "mix", "xi"}
_WORDS_WITHOUT_VOWELS = re.compile("brr+|crwths?|cwms?|grr+|hm+|mm|nth|pf+t|pht|ps+t|sh+|(tsk)+s?|zzz")
# SCOWL files these prefixes and clippings among its words.
_NOT_WORDS = {"de", "geo", "inc", "mis", "neo", "non", "pre", "tri", "un", "var"}
_CONTRACTION = re.compile("'(d|ll|m|re|s|t|ve)$")


def kind_of_graded(grade: Grade, *, is_listed_word: bool) -> Kind:
    text = grade.text
    if grade.mark == "a" and " " not in text:
        return Kind.ABBREVIATION
    if re.search("[ -]", text):
        return Kind.PHRASE
    if grade.mark == "f" and text.islower() and not is_listed_word:
        return Kind.FOREIGN
    return kind_of(text, Listing(0, 0, "words"))


def kind_of(text: str, listing: Listing) -> Kind:
    if text in ONE_LETTER_WORDS:
        return Kind.WORD
    if len(text) == 1 or listing.category in ("abbreviations", "roman-numerals") or "." in text:
        return Kind.ABBREVIATION
    if listing.category == "contractions" or _CONTRACTION.search(text) or ("'" in text and text.islower()):
        return Kind.PHRASE
    if Case.of(text) is Case.UPPER or not text.replace("'", "").isalpha() or text in _NOT_WORDS:
        return Kind.ABBREVIATION
    if _ROMAN.fullmatch(text) and text not in _WORDS_LIKE_NUMERALS:
        return Kind.ABBREVIATION
    if text.isascii() and not re.search("[aeiouy]", text.lower()):
        return Kind.WORD if _WORDS_WITHOUT_VOWELS.fullmatch(text) else Kind.ABBREVIATION
    if not text.islower():
        return Kind.NAME
    is_clipping = listing.size > LARGEST_TRUSTED_SIZE and len(text) <= LONGEST_CLIPPING
    return Kind.ABBREVIATION if is_clipping else Kind.WORD
