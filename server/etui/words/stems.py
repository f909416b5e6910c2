"""When two entries are the same word in disguise: EATS and EAT UP. The endings are English."""

import re
from collections.abc import Iterator

from etui.words.dictionary import Dictionary
from etui.words.entry import CLEAN_SCORE, Entry, Kind
from etui.words.loading import bundled

_SHORTEST_STEM = 3
LITTLE_WORDS = frozenset({"the", "and", "for", "but", "not", "you", "its", "are", "was", "out", "off"})
"""Too common in phrases for a repeat to be noticed."""
_ENDINGS = (
    ("ies", "y"),
    ("ied", "y"),
    ("s", ""),
    ("es", ""),
    ("ed", "e"),
    ("ed", ""),
    ("ing", "e"),
    ("ing", ""),
)
_WORD_BREAK = re.compile(r"[\s-]+")


def words_of(dictionary: Dictionary, key: str) -> list[str]:
    return words_in(dictionary, dictionary.look_up(key) or Entry(key))


def words_in(dictionary: Dictionary, entry: Entry) -> list[str]:
    """The keys of an entry's words. Most published lists have no spaces, so the bundled one is asked too."""
    english, key = bundled(), entry.key
    if not entry.display and dictionary.shelves.get(len(key)) is not english.shelves.get(len(key)):
        entry = english.look_up(key) or entry
    words = (
        [word for word in map(dictionary.key_of, _WORD_BREAK.split(entry.display)) if word]
        if entry.display
        else []
    )
    return words if "".join(words) == key else [key]


def stems_of(dictionary: Dictionary, key: str) -> frozenset[str]:
    """Two entries share a word when their stems overlap."""
    words = words_of(dictionary, key)
    if len(words) > 1:
        words = [word for word in words if len(word) >= _SHORTEST_STEM and word not in LITTLE_WORDS]
    return frozenset([key, *words, *filter(None, (_base_of(dictionary, word) for word in words))])


def _base_of(dictionary: Dictionary, word: str) -> str | None:
    for base in _possible_bases(word):
        if len(base) >= _SHORTEST_STEM:
            entry = bundled().look_up(base) or dictionary.look_up(base)
            if entry and entry.kind is Kind.WORD and entry.score >= CLEAN_SCORE:
                return base
    return None


def _possible_bases(word: str) -> Iterator[str]:
    """Likeliest first: RATED comes from RATE, not RAT."""
    if word.endswith(("s", "ed", "ing")) and not word.endswith("ss"):
        for ending, restored in _ENDINGS:
            if word.endswith(ending):
                base = word.removesuffix(ending)
                yield base + restored
                if ending in ("ed", "ing") and not restored and base[-1:] == base[-2:-1]:
                    yield base[:-1]
