"""Wordplay by ear: homophones and spoonerisms."""

from collections.abc import Iterator, Sequence
from itertools import product

from etui.words.english.sounds import SCHWA, onset_and_rest, sounds_of, words_said
from etui.words.ideas.parts import Part, Parts, Play, play

_MOST_WORDS = 4
_BONUS = 12
"""These are scarce, and welcome."""


def homophones(parts: Parts) -> Iterator[Play]:
    """One word that sounds like the answer, or two in a row."""
    for sound in _sounds(parts.answer_words):
        for pieces in [[sound], *([sound[:cut], sound[cut:]] for cut in _cuts(parts, sound))]:
            for words in product(*(_said(parts, piece) for piece in pieces)):
                if not any(word.key in parts.answer for word in words if words[1:]):
                    yield play(f"sounds like {' + '.join(map(str, words))}", words, -_BONUS)


def spoonerisms(parts: Parts) -> Iterator[Play]:
    """For an answer of two words, or one that sounds like two."""
    words = parts.answer_words
    if len(words) == 2:
        halves = list(product(*map(sounds_of, words)))
    else:
        cuts = ((sound[:cut], sound[cut:]) for sound in _sounds(words) for cut in _cuts(parts, sound))
        halves = [pair for pair in cuts if not words[1:] and all(map(words_said, pair))]
    for (first, rest), (second, other) in (map(onset_and_rest, pair) for pair in halves):
        if first != second and rest != other and rest and other:
            for pair in product(_said(parts, second + rest), _said(parts, first + other)):
                yield play(" ".join(map(str, pair)), pair, -_BONUS)


def _cuts(parts: Parts, sound: str) -> range:
    """None where a murmured vowel would turn into a full one."""
    return range(0) if sound.count(SCHWA) > parts.answer.count("u") else range(2, len(sound) - 1)


def _sounds(words: Sequence[str]) -> set[str]:
    return set(map("".join, product(*map(sounds_of, words)))) if len(words) <= _MOST_WORDS else set()


def _said(parts: Parts, sound: str) -> list[Part]:
    entries = (parts.dictionary.look_up(key) for key in words_said(sound) if key[1:])
    return list(filter(None, map(parts.of_entry, entries)))
