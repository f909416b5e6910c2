"""A small model of English: which word tends to follow which, and which words are near in meaning.

Words are numbered by the rank of their key's checksum. A pair's *affinity* is how much more often than by
chance it occurs, in tenths of a power of ten: that of the two words' classes (noun, past tense, `the`), plus
any that the pair has of its own. A meaning is a row of bits, of which near words share most.
"""

from bisect import bisect_left
from functools import cache, lru_cache
from typing import NamedTuple
from zlib import crc32

from etui.words.index.bundled import BUNDLED_FILE
from etui.words.index.packed import numbers, sections_of

FILE_NAME = "english.phrasing"
FORMAT = b"etui phrasing 1\n"
MEANING_BYTES = 48
CLASSES = 256
EDGE_CLASS, NAME_CLASS, OTHER_CLASS = range(3)
NEUTRAL = 128
"""Added to an affinity to make it a byte."""


class Word(NamedTuple):
    number: int | None
    """None for one that the model lacks."""
    word_class: int


EDGE = Word(None, EDGE_CLASS)
"""Stands before a phrase's first word, and after its last."""


class Phrasing:
    def __init__(self, data: bytes) -> None:
        [[checksums, self._classes, starts, followers, self._own, self._of_classes, self._meanings]] = (
            sections_of(data, FORMAT)
        )
        self._checksums = numbers("I", checksums)
        self._starts = numbers("I", starts)
        self._followers = numbers("H", followers)

    def word(self, key: str, *, is_name: bool = False) -> Word:
        checksum = crc32(key.encode())
        number = bisect_left(self._checksums, checksum)
        if number < len(self._checksums) and self._checksums[number] == checksum:
            return Word(number, self._classes[number])
        return Word(None, NAME_CLASS if is_name else OTHER_CLASS)

    def affinity(self, first: Word, second: Word) -> int:
        affinity = self._of_classes[first.word_class * CLASSES + second.word_class] - NEUTRAL
        if first.number is None or second.number is None:
            return affinity
        end = self._starts[first.number + 1]
        at = bisect_left(self._followers, second.number, self._starts[first.number], end)
        return affinity + self._own[at] if at < end and self._followers[at] == second.number else affinity

    def meaning(self, word: Word) -> int | None:
        if word.number is None:
            return None
        return int.from_bytes(self._meanings[word.number * MEANING_BYTES : (word.number + 1) * MEANING_BYTES])


def nearness(one: int, other: int) -> float:
    """Of two meanings: about 0 for words that have nothing to do with each other, and 1 for the same."""
    return 1 - (one ^ other).bit_count() / (4 * MEANING_BYTES)


def nearness_of(one: str, other: str) -> float | None:
    """Of two keys. None if the model lacks either."""
    first, second = _meaning_of(one), _meaning_of(other)
    return None if first is None or second is None else nearness(first, second)


@lru_cache(maxsize=1 << 14)
def _meaning_of(key: str) -> int | None:
    return phrasing().meaning(phrasing().word(key))


@cache
def phrasing() -> Phrasing:
    return Phrasing(BUNDLED_FILE.with_name(FILE_NAME).read_bytes())
