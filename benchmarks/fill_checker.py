"""Judging a fill. It imports nothing of etui, so that it cannot share a mistake with the filler.

A grid is its rows: `#` is a block, `.` an empty cell, and anything else a letter in upper case.
"""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

Rows = Sequence[str]
Slot = list[tuple[int, int]]


def read_rows(puzzle: str) -> list[str]:
    return puzzle.partition("## Grid\n")[2].partition("## ")[0].upper().split()


def slots(rows: Rows) -> Iterator[Slot]:
    for row, line in enumerate(rows):
        for run in re.finditer("[^#]{2,}", line):
            yield [(row, column) for column in range(*run.span())]
    for column, cells in enumerate(zip(*rows, strict=True)):
        for run in re.finditer("[^#]{2,}", "".join(cells)):
            yield [(row, column) for row in range(*run.span())]


def entry(rows: Rows, slot: Slot) -> str:
    return "".join(rows[row][column] for row, column in slot)


def open_slots(rows: Rows) -> list[Slot]:
    return [slot for slot in slots(rows) if "." in entry(rows, slot)]


def written_entries(given: Rows, filled: Rows) -> list[str]:
    """Those that were not typed in whole."""
    return [entry(filled, slot) for slot in open_slots(given)]


def faults(given: Rows, filled: Rows, scores: Mapping[str, int], min_score: int) -> Iterator[str]:
    if list(map(len, given)) != list(map(len, filled)):
        yield "the grid changed size"
        return
    for number, (before, after) in enumerate(zip(given, filled, strict=True), 1):
        if not re.fullmatch(before.replace(".", r"\w"), after):
            yield f"row {number} was {before} and is {after}"
    for word in written_entries(given, filled):
        if word not in scores or scores[word] < min_score:
            yield f"{word} is not in the list at {min_score}"
    for word, count in Counter(entry(filled, slot) for slot in slots(given)).items():
        if count > 1:
            yield f"{word} is used {count} times"
