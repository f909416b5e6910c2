"""The words of an entry. Constructors' lists have no spaces, so English ones are respelt."""

import re
from functools import cache
from weakref import WeakKeyDictionary

from etui.words.index.bits import Column, rows_of
from etui.words.index.bundled import bundled
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Entry, Kind
from etui.words.index.layers import borrowing

_WORD_BREAK = re.compile(r"[\s-]+")
_SHORTEST_SPLIT = 6
"""A shorter string falls into little words by chance."""
_LONGEST_PART = 14
_LONGEST_CONTRACTION = 7
_LEAST_PART_SCORE = 40
_LEAST_PART_FAMILIARITY = {1: 80, 2: 68, 3: 54}
"""By length, since a rare short word would split anything. A longer part needs 50."""
_PART_COST = 105
"""Less a part's familiarity: trades fewer words against commoner ones."""
_MOST_COST_PER_LETTER = 11
"""Past this the parts are so many and so rare that the entry is more likely a word of its own."""
_SAMPLED_ENTRIES = 200
_NOT_FILL = 20
_english: WeakKeyDictionary[Dictionary, bool] = WeakKeyDictionary()


def respelt(dictionary: Dictionary) -> Dictionary:
    """An English list with the bundled spellings, kinds and familiarities; any other as it is."""
    return borrowing(dictionary, bundled()) if _is_english(dictionary) else dictionary


def spelling_of(dictionary: Dictionary, entry: Entry) -> str:
    """Its own; or else the bundled list's; or else its likeliest words."""
    key, english = entry.key, bundled()
    if entry.display or dictionary.shelves.get(len(key)) is english.shelves.get(len(key)):
        return entry.spelling
    if known := english.look_up(key):
        return known.spelling
    return " ".join(likeliest_words(key)) if _is_english(dictionary) else key


def words_of(dictionary: Dictionary, key: str) -> list[str]:
    return words_in(dictionary, dictionary.look_up(key) or Entry(key))


def words_in(dictionary: Dictionary, entry: Entry) -> list[str]:
    """The keys of an entry's words."""
    spelling = spelling_of(dictionary, entry)
    if spelling == entry.key:
        return [spelling]
    words = [word for word in map(dictionary.key_of, _WORD_BREAK.split(spelling)) if word]
    return words if "".join(words) == entry.key else [entry.key]


def likeliest_words(key: str) -> list[str]:
    """The cheapest way to cut `key` into English words; itself, if there is no good one."""
    if len(key) < _SHORTEST_SPLIT:
        return [key]
    cost_of = _part_costs()
    # Where a run of words can end -> its least cost, and where its last word starts.
    best = {0: (0, 0)}
    for start in range(len(key)):
        if start in best:
            for end in range(start + 1, min(start + _LONGEST_PART, len(key)) + 1):
                if cost := cost_of.get(key[start:end]):
                    way = best[start][0] + cost, start
                    best[end] = min(way, best.get(end, way))
    end, words = len(key), []
    if end not in best or best[end][0] > _MOST_COST_PER_LETTER * end:
        return [key]
    while end:
        start = best[end][1]
        words.append(key[start:end])
        end = start
    return words[::-1]


@cache
def _part_costs() -> dict[str, int]:
    costs: dict[str, int] = {}
    for length, shelf in bundled().shelves.items():
        if length <= _LONGEST_PART:
            rows = Column.of_bytes(shelf.familiarities).at_least(_LEAST_PART_FAMILIARITY.get(length, 50))
            rows &= shelf.scoring(_LEAST_PART_SCORE)
            keys, known = shelf.keys, shelf.familiarities
            single = rows_of(rows & shelf.of_kinds((Kind.WORD, Kind.NAME)))
            costs |= {keys[row * length : row * length + length]: _PART_COST - known[row] for row in single}
            if length <= _LONGEST_CONTRACTION:
                phrases = shelf.entries_in(rows & shelf.of_kinds((Kind.PHRASE,)))
                costs |= {one.key: _PART_COST - one.familiarity for one in phrases if " " not in one.display}
    return costs


def _is_english(dictionary: Dictionary) -> bool:
    """Whether most entries are English words, or runs of them. Asked once of each dictionary."""
    if dictionary not in _english:
        step = len(dictionary) // _SAMPLED_ENTRIES + 1
        keys = [
            shelf.key_at(row) for shelf in dictionary.shelves.values() for row in range(0, len(shelf), step)
        ]
        _english[dictionary] = 2 * sum(map(_reads_as_english, keys)) > len(keys)
    return _english[dictionary]


def _reads_as_english(key: str) -> bool:
    entry = bundled().look_up(key)
    return (
        entry.score > _NOT_FILL and entry.kind is not Kind.FOREIGN if entry else len(likeliest_words(key)) > 1
    )
