"""Word lists laid over one another."""

from array import array
from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import partial

from etui.words.dictionary import Dictionary
from etui.words.shelf import Shelf

_SPLIT_ABOVE_SHARE = 0.02
"""Past this share of a shelf, cutting it into keys once costs less than searching it in place."""


def layered(layers: Sequence[Dictionary]) -> Dictionary:
    """Later scores win. A later entry with no spelling of its own keeps the earlier spelling and kind."""
    shelves: dict[int, Shelf] = {}
    for layer in layers:
        for length, shelf in layer.shelves.items():
            shelves[length] = _overlay(shelves[length], shelf) if length in shelves else shelf
    return Dictionary(shelves.values(), layers[-1].keep_letters)


def _overlay(under: Shelf, over: Shelf) -> Shelf:
    """Splices `over` in, so a few entries cost a copy of the shelf and no more."""
    length, first_row_from = under.length, _row_finder(under, len(over))
    keys, scores, kinds, starts = [], bytearray(), bytearray(), array("I")

    def copy(first: int, end: int) -> None:
        keys.append(under.keys[first * length : end * length])
        scores.extend(under.scores[first:end])
        kinds.extend(under.kinds[first:end])
        starts.extend(under.display_starts[first:end])

    done = 0
    for key, score, kind, start in zip(
        _keys(over), over.scores, over.kinds, over.display_starts, strict=True
    ):
        row = first_row_from(key, done)
        if row > done:
            copy(done, row)
        known = under.keys.startswith(key, row * length)
        keys.append(key)
        scores.append(score)
        if known and not start:
            kinds.append(under.kinds[row])
            starts.append(under.display_starts[row])
        else:
            # Only the bundled list tells names and abbreviations from words.
            kinds.append(kind or (under.kinds[row] if known else kind))
            starts.append(start and start + len(under.displays))
        done = row + known
    copy(done, len(under))
    return Shelf(length, "".join(keys), bytes(scores), bytes(kinds), under.displays + over.displays, starts)


def _row_finder(shelf: Shelf, searches: int) -> Callable[[str, int], int]:
    if searches > len(shelf) * _SPLIT_ABOVE_SHARE:
        return partial(bisect_left, _keys(shelf))
    return shelf.first_row_from


def _keys(shelf: Shelf) -> list[str]:
    return [shelf.keys[at : at + shelf.length] for at in range(0, len(shelf.keys), shelf.length)]
