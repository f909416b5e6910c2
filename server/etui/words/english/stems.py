"""When two entries are the same word in disguise: EATS and EAT UP. The endings are English."""

from etui.words.english.endings import OF_PART_OF_SPEECH, possible_bases
from etui.words.english.spelling import words_of
from etui.words.index.bundled import bundled
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import CLEAN_SCORE, Kind

_SHORTEST_STEM = 3
LITTLE_WORDS = frozenset({"the", "and", "for", "but", "not", "you", "its", "are", "was", "out", "off"})
"""Too common in phrases for a repeat to be noticed."""


def stems_of(dictionary: Dictionary, key: str) -> frozenset[str]:
    """Two entries share a word when their stems overlap."""
    words = words_of(dictionary, key)
    if len(words) > 1:
        words = [word for word in words if len(word) >= _SHORTEST_STEM and word not in LITTLE_WORDS]
    return frozenset([key, *words, *filter(None, (_base_of(dictionary, word) for word in words))])


def _base_of(dictionary: Dictionary, word: str) -> str | None:
    for base in possible_bases(word, OF_PART_OF_SPEECH["verb"]):
        if len(base) >= _SHORTEST_STEM:
            entry = bundled().look_up(base) or dictionary.look_up(base)
            if entry and entry.kind is Kind.WORD and entry.score >= CLEAN_SCORE:
                return base
    return None
