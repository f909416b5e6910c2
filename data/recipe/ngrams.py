"""Word pairs and triples of real English, from CMU Sphinx's trigram language model.

The file is a trie keyed by the last word first: a word's children are the words seen before it.
Its records are packed bit by bit, and hold indexes into tables of probabilities.
"""

import math
import struct
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

START, END = "<s>", "</s>"

_HEADER = struct.Struct("<19sB3Ii")
_UNIGRAM = struct.Struct("<ffI")
_INDEX_BITS = 16
_TABLE = struct.Struct(f"<{1 << _INDEX_BITS}f")
_TO_LOG10 = math.log10(1.0001)


@dataclass(frozen=True)
class Ngrams:
    # One to three words -> log10 of the probability of the last, given those before it.
    conditional: dict[tuple[str, ...], float]

    def zipf(self, words: Sequence[str]) -> float | None:
        """The frequency of a run of words, or None unless the model has seen each pair in it."""
        if (words[0],) not in self.conditional or any(p not in self.conditional for p in pairwise(words)):
            return None
        return 9 + sum(self.next_word(words[max(end - 3, 0) : end]) for end in range(1, len(words) + 1))

    def next_word(self, words: Sequence[str]) -> float:
        """log10 of the probability of the last word, from the longest context that the model has."""
        for start in range(len(words)):
            if (found := self.conditional.get(tuple(words[start:]))) is not None:
                return found
        return -math.inf


def read_ngrams(path: Path) -> Ngrams:
    data = path.read_bytes()
    _, _, word_count, pair_count, triple_count, _ = _HEADER.unpack_from(data)
    pair_table, _backoffs, triple_table = (
        [value * _TO_LOG10 for value in _TABLE.unpack_from(data, _HEADER.size + index * _TABLE.size)]
        for index in range(3)
    )
    word_bits = word_count.bit_length()
    pair_bits = word_bits + 2 * _INDEX_BITS + triple_count.bit_length()
    triple_bits = word_bits + _INDEX_BITS

    # Each array ends with a sentinel record, and the packed ones with eight bytes of padding.
    unigrams_at = _HEADER.size + 3 * _TABLE.size
    pairs_at = unigrams_at + (word_count + 1) * _UNIGRAM.size
    triples_at = pairs_at + ((pair_count + 1) * pair_bits + 7) // 8 + 8
    words_at = triples_at + ((triple_count + 1) * triple_bits + 7) // 8 + 8 + 4
    words = data[words_at:].decode().split("\0")

    def record(array_at: int, bits: int, index: int) -> int:
        byte, bit = divmod(index * bits, 8)
        return int.from_bytes(data[array_at + byte : array_at + byte + 12], "little") >> bit & (1 << bits) - 1

    word_mask, index_mask = (1 << word_bits) - 1, (1 << _INDEX_BITS) - 1
    children_shift = word_bits + 2 * _INDEX_BITS
    conditional: dict[tuple[str, ...], float] = {}
    unigrams = pairwise(_UNIGRAM.iter_unpack(data[unigrams_at:pairs_at]))
    for last, ((probability, _, first_pair), (_, _, end_pair)) in zip(words, unigrams, strict=False):
        conditional[last,] = probability * _TO_LOG10
        pairs = (record(pairs_at, pair_bits, index) for index in range(first_pair, end_pair + 1))
        for pair, following in pairwise(pairs):
            middle = words[pair & word_mask]
            conditional[middle, last] = pair_table[pair >> word_bits + _INDEX_BITS & index_mask]
            for index in range(pair >> children_shift, following >> children_shift):
                triple = record(triples_at, triple_bits, index)
                conditional[words[triple & word_mask], middle, last] = triple_table[triple >> word_bits]
    return Ngrams(conditional)
