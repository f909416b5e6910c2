"""When two entries are the same word in disguise: EATS and EAT UP. The endings are English."""

from collections.abc import Iterator

from etui.words.bundled import bundled
from etui.words.dictionary import Dictionary
from etui.words.entry import CLEAN_SCORE, Kind
from etui.words.spelling import words_of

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
