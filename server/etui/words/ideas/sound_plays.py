"""Wordplay by ear: homophones and spoonerisms."""

from collections.abc import Iterator, Sequence
from itertools import product

from etui.words.english.phrasing import nearness_of
from etui.words.english.roots import is_made_from
from etui.words.english.sounds import SCHWA, onset_and_rest, sounds_of, words_said
from etui.words.ideas.parts import Part, Parts, Play, play

_MOST_WORDS = 4
_SAME_WORD = 0.55
_BONUS = 12
"""These are scarce, and welcome."""


def homophones(parts: Parts) -> Iterator[Play]:
    """One word that sounds like the answer, or two in a row. Another spelling of the same word is no play."""
    for sound in _sounds(parts.answer_words):
        for word in _said(parts, sound):
            if (nearness_of(word.key, parts.answer) or 0) < _SAME_WORD:
                yield play(f"sounds like {word}", [word], -_BONUS)
        # A murmured vowel would turn into a full one.
        for cut in range(2, len(sound) - 1) if sound.count(SCHWA) <= parts.answer.count("u") else ():
            for one, other in product(_said(parts, sound[:cut]), _said(parts, sound[cut:])):
                if one.key not in parts.answer and other.key not in parts.answer:
                    yield play(f"sounds like {one} + {other}", [one, other], _BONUS)


def spoonerisms(parts: Parts) -> Iterator[Play]:
    """For an answer of two words, or a compound of two."""
    key, words = parts.answer, parts.answer_words
    cuts = ([key[:cut], key[cut:]] for cut in range(3, len(key) - 2))
    compounds = (pair for pair in cuts if any(is_made_from(key, half) for half in pair))
    for halves in [words] if len(words) == 2 else () if words[1:] else compounds:
        for (first, rest), (second, other) in (
            map(onset_and_rest, pair) for pair in product(*map(sounds_of, halves))
        ):
            if first != second and rest != other and all((first, second, rest, other)):
                for pair in product(_said(parts, second + rest), _said(parts, first + other)):
                    yield play(" ".join(map(str, pair)), pair, -_BONUS)


def _sounds(words: Sequence[str]) -> set[str]:
    return set(map("".join, product(*map(sounds_of, words)))) if len(words) <= _MOST_WORDS else set()


def _said(parts: Parts, sound: str) -> list[Part]:
    entries = (parts.dictionary.look_up(key) for key in words_said(sound) if key[1:])
    return list(filter(None, map(parts.of_entry, entries)))
