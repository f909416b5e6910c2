"""A list's phrases, by the words in them."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import lru_cache
from heapq import nlargest

from etui.words.english.spelling import words_in
from etui.words.index.bits import Column, without
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import STRANGE, Entry, Kind

_LENGTHS = range(6, 22)
MOST_SPLIT = 10_000
"""Of a user's entries that the bundled list lacks, the best so many are cut into words."""

Phrase = tuple[Entry, list[str]]


@lru_cache(maxsize=1)
def phrases_by_word(dictionary: Dictionary, min_score: int) -> Mapping[str, Sequence[Phrase]]:
    entries, unspaced = [], []
    for shelf in (shelf for length, shelf in dictionary.shelves.items() if length in _LENGTHS):
        rows, phrases = shelf.scoring(min_score), shelf.of_kinds((Kind.PHRASE,))
        entries += shelf.entries_in(rows & phrases)
        unknown = Column.of_bytes(shelf.familiarities).equal_to(STRANGE * shelf.has_familiarities)
        best = shelf.score_column.highest(without(rows & unknown, phrases), MOST_SPLIT // 4)
        unspaced += shelf.entries(best) if shelf.length > _LENGTHS.start + 1 else []
    found = defaultdict(list)
    for entry in entries + nlargest(MOST_SPLIT, unspaced, key=lambda entry: (entry.score, entry.key)):
        words = entry.display.lower().split()
        words = words if "".join(words) == entry.key else words_in(dictionary, entry)
        for word in words if words[1:] else ():
            found[word].append((entry, words))
    return dict(found)
