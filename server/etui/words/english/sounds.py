"""How words are said in American English, from the CMU pronouncing dictionary.

A line of the file has a *sound*, a character for each phoneme with the vowels in lower case, and its words.
"""

import re
from functools import cache

from etui.words.index.bundled import BUNDLED_FILE

FILE_NAME = "sounds.tsv"
SCHWA = "c"
"""The third vowel, AH: both that of `cup` and the murmur in `carpet`."""


def sounds_of(key: str) -> list[str]:
    text = _text()
    places = (found.start() for found in re.finditer(f" {re.escape(key)} ", text))
    return [text[text.rfind("\n", 0, at) + 1 : text.rfind("\t", 0, at)] for at in places]


def words_said(sound: str) -> list[str]:
    text = _text()
    start = text.find(f"\n{sound}\t")
    return text[start : text.find("\n", start + 1)].split()[1:] if sound and start >= 0 else []


@cache
def homophones() -> dict[str, set[str]]:
    alike: dict[str, set[str]] = {}
    for words in map(str.split, re.findall(r"\t( \S+ \S.*)", _text())):
        for word in words:
            alike.setdefault(word, set()).update({*words} - {word})
    return alike


def onset_and_rest(sound: str) -> tuple[str, str]:
    """The consonants that it starts with, and the rest."""
    first_vowel = next((at for at, phoneme in enumerate(sound) if phoneme.islower()), len(sound))
    return sound[:first_vowel], sound[first_vowel:]


@cache
def _text() -> str:
    return "\n" + BUNDLED_FILE.with_name(FILE_NAME).read_text("ascii")
