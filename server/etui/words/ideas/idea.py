"""One candidate for a theme, and the order in which to show many."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from etui.words.index.entry import Entry

_REPEAT_COST = 9
_THEME_LENGTHS = range(9, 16)
_COST_PER_LETTER = 5
"""For each letter too few or too many for a daily puzzle's theme."""
_KNOWN_TO_ALL = 66


class Idea(NamedTuple):
    entry: Entry
    """What would go into the grid."""
    text: str
    merit: float
    hooks: tuple[str, ...] = ()
    """The words that it plays on, which a theme should not use twice."""
    is_trivial: bool = False
    """A change within one stem."""


def liveliness(entry: Entry) -> float:
    size = len(entry.key)
    misfit = max(_THEME_LENGTHS[0] - size, size - _THEME_LENGTHS[-1], 0)
    return entry.score + min(entry.familiarity, _KNOWN_TO_ALL) - _COST_PER_LETTER * misfit


def best_first(ideas: Iterable[Idea]) -> list[Idea]:
    """One that plays on the words of a better one comes later."""
    uses, ranked = Counter[str](), dict[str, Idea]()
    for idea in sorted(ideas, key=lambda idea: (-idea.merit, idea.text)):
        repeats = max(map(uses.__getitem__, idea.hooks), default=0)
        ranked.setdefault(idea.entry.key, idea._replace(merit=idea.merit - _REPEAT_COST * repeats**0.5))
        uses.update(idea.hooks)
    return sorted(ranked.values(), key=lambda idea: -idea.merit)


def by_length(ideas: Iterable[Idea]) -> dict[int, list[Idea]]:
    """Longest first, and the best first within a length; but what is trivial last."""
    ordered = sorted(ideas, key=lambda idea: (-len(idea.entry.key), idea.is_trivial, -idea.merit, idea.text))
    groups = [(length, list(group)) for length, group in groupby(ordered, lambda idea: len(idea.entry.key))]
    return dict(sorted(groups, key=lambda group: group[1][0].is_trivial))
