"""Word lists laid over one another."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import STRANGE
from etui.words.index.shelf import Shelf

_SPLIT_ABOVE_SHARE = 0.02
"""Past this share of a shelf, cutting it into keys once costs less than searching it in place."""


def layered(layers: Sequence[Dictionary]) -> Dictionary:
    """Later scores win. A later entry keeps the earlier spelling, kind and familiarity if it has none."""
    shelves: dict[int, Shelf] = {}
    for layer in layers:
        for length, shelf in layer.shelves.items():
            shelves[length] = _overlay(shelves[length], shelf) if length in shelves else shelf
    if any(layer.has_familiarities for layer in layers):
        shelves = {length: _with_familiarities(shelf) for length, shelf in shelves.items()}
    return Dictionary(shelves.values(), layers[-1].keep_letters)


def borrowing(borrower: Dictionary, lender: Dictionary) -> Dictionary:
    """The borrower's entries and scores, with what the lender knows of their spelling and familiarity."""

    def lent(shelf: Shelf) -> list[Shelf]:
        theirs = lender.shelves.get(shelf.length)
        if theirs is None:
            return []
        wanted = set(_keys(shelf))
        entries = theirs.entries(row for row, key in enumerate(_keys(theirs)) if key in wanted)
        return [Shelf.of_entries(entries)] if entries else []

    return layered([Dictionary(one for shelf in borrower.shelves.values() for one in lent(shelf)), borrower])


def _with_familiarities(shelf: Shelf) -> Shelf:
    if 0 not in shelf.familiarities:
        return shelf
    known = shelf.familiarities.replace(b"\0", bytes([STRANGE]))
    return Shelf(
        shelf.length, shelf.keys, shelf.scores, shelf.kinds, shelf.displays, shelf.display_starts, known
    )


def _overlay(under: Shelf, over: Shelf) -> Shelf:
    """Splices `over` in, so a few entries cost a copy of the shelf and no more."""
    length, first_row_from = under.length, _row_finder(under, len(over))
    keys, scores, kinds, starts, familiarities = [], bytearray(), bytearray(), array("I"), bytearray()

    def copy(first: int, end: int) -> None:
        keys.append(under.keys[first * length : end * length])
        scores.extend(under.scores[first:end])
        kinds.extend(under.kinds[first:end])
        starts.extend(under.display_starts[first:end])
        familiarities.extend(under.familiarities[first:end])

    done = 0
    for key, score, kind, start, familiarity in zip(
        _keys(over), over.scores, over.kinds, over.display_starts, over.familiarities, strict=True
    ):
        row = first_row_from(key, done)
        if row > done:
            copy(done, row)
        known = under.keys.startswith(key, row * length)
        keys.append(key)
        scores.append(score)
        familiarities.append(familiarity or (known and under.familiarities[row]))
        if known and not start:
            kinds.append(under.kinds[row])
            starts.append(under.display_starts[row])
        else:
            # Only the bundled list tells names and abbreviations from words.
            kinds.append(kind or (under.kinds[row] if known else kind))
            starts.append(start and start + len(under.displays))
        done = row + known
    copy(done, len(under))
    displays = under.displays + over.displays
    return Shelf(length, "".join(keys), bytes(scores), bytes(kinds), displays, starts, bytes(familiarities))


def _row_finder(shelf: Shelf, searches: int) -> Callable[[str, int], int]:
    if searches > len(shelf) * _SPLIT_ABOVE_SHARE:
        return partial(bisect_left, _keys(shelf))
    return shelf.first_row_from


def _keys(shelf: Shelf) -> list[str]:
    return [shelf.keys[at : at + shelf.length] for at in range(0, len(shelf.keys), shelf.length)]
