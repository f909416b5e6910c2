"""Finding a word inside the list's phrases."""

from collections.abc import Iterator
from itertools import accumulate

from etui.base.budget import Budget
from etui.words.english.spelling import words_in
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Entry
from etui.words.index.shelf import Shelf


def hiding(dictionary: Dictionary, key: str, min_score: int, budget: Budget) -> Iterator[tuple[Entry, str]]:
    """Phrases in which `key` runs across a space and touches neither end, each with `key` in capitals."""
    for shelf in dictionary.shelves.values():
        for entry in _holding(shelf, key, min_score) if shelf.length > len(key) + 1 else ():
            budget.spend(1)
            words = words_in(dictionary, entry)
            breaks = list(accumulate(map(len, words[:-1])))
            for start in range(1, len(entry.key) - len(key)) if breaks else ():
                end = start + len(key)
                if entry.key.startswith(key, start) and any(start < at < end for at in breaks):
                    shown = entry.key[:start] + key.upper() + entry.key[end:]
                    yield (
                        entry,
                        " ".join(shown[a:b] for a, b in zip([0, *breaks], [*breaks, None], strict=True)),
                    )
                    break


def _holding(shelf: Shelf, key: str, min_score: int) -> list[Entry]:
    rows = 0
    for start in range(1, shelf.length - len(key)):
        rows |= shelf.holding_at(start, key)
    return shelf.entries_in(rows & shelf.scoring(min_score))
