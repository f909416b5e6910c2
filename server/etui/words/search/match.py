"""The words that fit a pattern.

Known first letters give a range of each shelf by binary search; every later place narrows that range
by one set operation. No word is compared with the pattern, and no pattern backtracks.
"""

from collections.abc import Sequence

from etui.words.index.bits import without
from etui.words.index.dictionary import Dictionary
from etui.words.index.entry import Entry
from etui.words.index.found import Found
from etui.words.index.shelf import Shelf
from etui.words.search.pattern import Pattern, Place


def match(dictionary: Dictionary, pattern: Pattern, *, min_score: int = 1) -> Found:
    shortest, stretches = pattern.min_length, len(pattern.runs) > 1
    found = Found(
        (shelf, _rows_fitting(shelf, pattern, min_score))
        for length, shelf in dictionary.shelves.items()
        if length == shortest or (stretches and length > shortest)
    )
    if not pattern.means:
        return found
    from etui.words.english.meanings import related_keys  # Most searches need no meanings.

    return found.among(related_keys(pattern.means))


def likeliest_matches(
    dictionary: Dictionary, pattern: Pattern, count: int, *, min_score: int = 1
) -> tuple[list[Entry], int]:
    """The first `count` to show a writer, and how many there are."""
    found = match(dictionary, pattern, min_score=min_score)
    if not pattern.means:
        return found.likeliest(count), len(found)
    from etui.words.english.meanings import nearest_first

    return nearest_first(found.likeliest(len(found)), pattern.means)[:count], len(found)


def _rows_fitting(shelf: Shelf, pattern: Pattern, min_score: int) -> int:
    head, *others = pattern.runs
    prefix = _known_start(head)
    rows = shelf.starting_with(prefix) & shelf.scoring(min_score)
    rows = _narrow(shelf, rows, head[len(prefix) :], len(prefix))
    if others:
        *middles, tail = others
        rows = _narrow(shelf, rows, tail, shelf.length - len(tail))
        rows = _holding_in_order(shelf, rows, middles, len(head), shelf.length - pattern.min_length)
    if rows and pattern.rack:
        rows &= pattern.rack.rows_made(shelf)
    return rows


def _known_start(run: Sequence[Place]) -> str:
    prefix = ""
    for letters, negated in run:
        if negated or len(letters) != 1:
            break
        prefix += letters
    return prefix


def _narrow(shelf: Shelf, rows: int, run: Sequence[Place], start: int) -> int:
    for place, (letters, negated) in enumerate(run, start):
        if letters and rows:
            having = shelf.letters.any_at(place, letters)
            rows = without(rows, having) if negated else rows & having
    return rows


def _holding_in_order(
    shelf: Shelf, rows: int, runs: Sequence[Sequence[Place]], start: int, spare: int
) -> int:
    """The rows that hold `runs` one after another from `start`, skipping at most `spare` letters in all."""
    reached = [rows] * (spare + 1)
    # Invariant: `reached[n]` holds the rows that fit the runs so far with at most `n` letters skipped.
    for run in runs:
        so_far = 0
        for skipped, candidates in enumerate(reached):
            so_far |= _narrow(shelf, candidates, run, start + skipped)
            reached[skipped] = so_far
        start += len(run)
    return reached[-1]
