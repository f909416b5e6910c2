"""The words that can be made from some of a rack's letters."""

from collections.abc import Collection
from typing import NamedTuple

from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Entry, Kind
from etui.words.index.found import Found
from etui.words.index.shelf import Shelf
from etui.words.search.rack import Rack

MIN_LENGTH = 3
EXTRA_KINDS = {
    "names": Kind.NAME,
    "abbreviations": Kind.ABBREVIATION,
    "phrases": Kind.PHRASE,
    "foreign": Kind.FOREIGN,
}
"""What a word game leaves out, by the name that asks for it."""


_FAMILIAR_SHOWN = 120
"""Past this many in all, each length shows only its likeliest."""
_FEWEST_FAMILIAR_SHOWN = 10
_RARER_SHOWN = 5


class Group(NamedTuple):
    """The subwords of one length that are worth showing, each kind in dictionary order."""

    length: int
    total: int
    familiar: list[Entry]
    rarer: list[Entry]

    @property
    def left_out(self) -> int:
        return self.total - len(self.familiar) - len(self.rarer)


def groups_of(found: Found, *, whole: bool = False) -> list[Group]:
    """Unless `whole`, few enough to be read at a glance."""
    is_crowded = len(found.by_familiarity()[0]) > _FAMILIAR_SHOWN
    groups = []
    for length, group in found.by_length().items():
        familiar, rarer = group.by_familiarity()
        if whole:
            groups.append(Group(length, len(group), list(familiar), list(rarer)))
            continue
        shown = sorted(familiar.likeliest(_FEWEST_FAMILIAR_SHOWN if is_crowded else _FAMILIAR_SHOWN))
        room = _RARER_SHOWN if len(shown) == len(familiar) else 0
        groups.append(Group(length, len(group), shown, sorted(rarer.likeliest(room)) if room else []))
    return groups


def kinds_including(extras: Collection[str]) -> list[Kind]:
    return [Kind.WORD, *(EXTRA_KINDS[extra] for extra in extras)]


def subwords(
    dictionary: Dictionary,
    rack: Rack,
    *,
    min_length: int = MIN_LENGTH,
    min_score: int = 1,
    kinds: Collection[Kind] = (Kind.WORD,),
    require: str = "",
    reuse: bool = False,
) -> Found:
    required = dictionary.key_of(require)

    def rows_on(shelf: Shelf) -> int:
        rows = rack.rows_made_with_reuse(shelf) if reuse else rack.rows_made(shelf)
        if not rows:
            return 0
        for letter in set(required):
            rows &= shelf.letters.holding(letter, required.count(letter))
        return rows & shelf.scoring(min_score) & shelf.of_kinds(kinds)

    return Found(
        (shelf, rows_on(shelf)) for shelf in dictionary.shelves.values() if shelf.length >= min_length
    )
