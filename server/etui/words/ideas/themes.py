"""Searches for theme entries. Results are grouped by length, so that symmetric partners stand together."""

from collections.abc import Iterable, Iterator, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.words.english.spelling import words_in
from etui.words.ideas.hidden_words import hiding
from etui.words.index.bits import rows_of
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import MAX_LENGTH, Entry
from etui.words.index.shelf import Shelf, merit

_MOST_WORDS = 100


class Theme(StrEnum):
    ADD = "add"
    DROP = "drop"
    SWAP = "swap"
    HIDE = "hide"
    STARTS = "starts"
    ENDS = "ends"


class Idea(NamedTuple):
    entry: Entry
    """What would go into the grid."""
    text: str
    merit: int
    """For a pair, the lower of the two."""


def theme_ideas(
    dictionary: Dictionary, theme: Theme, words: Sequence[str], min_score: int, budget: Budget
) -> dict[int, list[Idea]]:
    """Longest first, and the best first within a length."""
    keys = list(map(dictionary.key_of, words))
    wanted = {Theme.SWAP: 2, Theme.STARTS: len(keys), Theme.ENDS: len(keys)}.get(theme, 1)
    if not keys or len(keys) != wanted or not all(keys):
        raise EtuiError(
            f"{theme} needs {'the old letters and the new' if theme is Theme.SWAP else 'some letters'}"
        )
    if len(keys) > _MOST_WORDS or max(map(len, keys)) > MAX_LENGTH:
        raise EtuiError(f"a theme search takes at most {_MOST_WORDS} words of up to {MAX_LENGTH} letters")
    ideas: Iterable[Idea]
    if theme is Theme.HIDE:
        ideas = (
            Idea(entry, shown, merit(entry))
            for entry, shown in hiding(dictionary, keys[0], min_score, budget)
        )
    elif theme in (Theme.STARTS, Theme.ENDS):
        ideas = _edged(dictionary, keys, min_score, budget, at_start=theme is Theme.STARTS)
    else:
        old, new = {Theme.ADD: ["", *keys], Theme.DROP: [*keys, ""]}.get(theme, keys)
        ideas = _pairs(dictionary, old, new, min_score, budget)
    ordered = sorted(set(ideas), key=lambda idea: (-len(idea.entry.key), -idea.merit, idea.text))
    return {length: list(group) for length, group in groupby(ordered, lambda idea: len(idea.entry.key))}


def _pairs(dictionary: Dictionary, old: str, new: str, min_score: int, budget: Budget) -> Iterator[Idea]:
    """Entries that become others when `old` is changed for `new` at one place."""
    # The side with more letters to show is the rarer, so it is the one to look for.
    sought, other = (new, old) if len(new) >= len(old) else (old, new)
    for length, shelf in dictionary.shelves.items() if old != new else ():
        partners = dictionary.shelves.get(length - len(sought) + len(other))
        if partners is None:
            continue
        row_of, text, pairs = _rows_by_key(partners, min_score).get, shelf.keys, set()
        for at in range(length - len(sought) + 1):
            rows = rows_of(shelf.holding_at(at, sought) & shelf.scoring(min_score))
            budget.spend(len(rows))
            resume = at + len(sought)
            changed = [
                text[(start := row * length) : start + at] + other + text[start + resume : start + length]
                for row in rows
            ]
            pairs |= {pair for pair in zip(rows, map(row_of, changed), strict=True) if pair[1] is not None}
        found, matched = (
            shelf.entries(row for row, _ in pairs),
            partners.entries(row or 0 for _, row in pairs),
        )
        for before, after in zip(*((matched, found) if sought is new else (found, matched)), strict=True):
            yield Idea(after, f"{before.spelling} → {after.spelling}", min(merit(before), merit(after)))


@lru_cache(maxsize=2 * MAX_LENGTH)
def _rows_by_key(shelf: Shelf, min_score: int) -> dict[str, int]:
    return {shelf.key_at(row): row for row in rows_of(shelf.scoring(min_score))}


def _edged(
    dictionary: Dictionary, keys: Sequence[str], min_score: int, budget: Budget, *, at_start: bool
) -> Iterator[Idea]:
    for key in keys:
        for length, shelf in dictionary.shelves.items():
            rows = shelf.holding_at(0 if at_start else length - len(key), key) if length > len(key) else 0
            for entry in shelf.entries_in(rows & shelf.scoring(min_score)):
                budget.spend(1)
                words = words_in(dictionary, entry)
                if words[0 if at_start else -1] == key:
                    yield Idea(entry, entry.display or " ".join(words), merit(entry))
