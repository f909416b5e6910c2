"""From text as people write it to the keys that searches compare."""

import unicodedata
from functools import lru_cache

VOWELS = "aeiou" + "αεηιουωάέήίόύώϊϋΐΰ" + "аеёиоуыэюяіїє"

# Latin letters that Unicode does not take apart into a base and an accent.
_PLAIN_FORMS = {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "ħ": "h", "ı": "i"}  # noqa: RUF001


def fold(text: str, keep: str = "") -> str:
    """The key of `text`: its letters and digits in lower case, Latin accents dropped except on `keep`."""
    if text.isascii():
        lower = text.lower()
        return lower if lower.isalnum() else "".join(filter(str.isalnum, lower))
    return "".join([_fold_character(character, keep) for character in unicodedata.normalize("NFC", text)])


def kept_letters(letters: str) -> str:
    """The `keep` for `fold`, from letters named in any case, order or Unicode form."""
    named = unicodedata.normalize("NFC", letters).lower()
    return "".join(sorted({letter for letter in named if letter.isalpha() and not letter.isascii()}))


def is_mark(character: str) -> bool:
    return unicodedata.category(character) in ("Mn", "Mc")


def is_vowel(letter: str) -> bool:
    return letter in VOWELS or fold(letter)[:1] in tuple("aeiou")


def in_case_of(typed: str, text: str) -> str:
    """`text` in the letter case of `typed`: upper, capitalised, or as it is."""
    cased = [character for character in typed if character.lower() != character.upper()]
    if not cased:
        return text
    if typed[0].isupper() and all(character.islower() for character in cased[1:]) and len(cased) > 1:
        return text[:1].upper() + text[1:]
    return text.upper() if all(character.isupper() for character in cased) else text


def written(key: str) -> str:
    """A key as lower-case text. Keys hold one Greek sigma; text has another at a word's end."""
    return key[:-1] + "ς" if key.endswith("σ") else key  # noqa: RUF001


@lru_cache(maxsize=1 << 16)
def _fold_character(character: str, keep: str) -> str:
    lower = character.lower()
    if lower in keep:
        return lower
    name = unicodedata.name(character, "")
    if is_mark(character):
        # A loose accent goes; a vowel sign, as in Devanagari, is part of the spelling.
        return "" if name.startswith(("COMBINING", "VARIATION")) else character
    if not character.isalnum() or name.startswith("MODIFIER"):
        return ""
    parts = "".join(_PLAIN_FORMS.get(part, part) for part in unicodedata.normalize("NFKD", lower).casefold())
    if parts[0].isascii():
        return "".join(part for part in parts if part.isascii() and part.isalnum())
    folded = lower.casefold()
    return folded if len(folded) == 1 else lower
