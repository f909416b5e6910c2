"""Which of some theme candidates can face each other in a symmetric grid."""

import re
from collections.abc import Sequence
from itertools import combinations, takewhile

from etui.grid.symmetry import by_length, fits_the_centre
from etui.puzzle.syntax.text import Span
from etui.words.index.letters import fold

_MOST_CANDIDATES = 200
_LONGEST_LINE = 400
_SHORTEST_SLOT = 3
_LONGEST_ENTRY = 25
_BULLET = re.compile(r"^\s*(?:[-*+]|\d+[.):])\s+")
_DECORATION = re.compile(rf"{_BULLET.pattern}|.*→|\(.*\)\s*$")


def candidates_at(lines: Sequence[str], span: Span) -> list[str]:
    """The selected lines, or the paragraph at the cursor: a candidate a line, or parted by commas."""
    first, last = span.start.line, span.end.line - (span.end.line > span.start.line and not span.end.column)

    def is_listed(row: int) -> bool:
        return (
            bool(lines[row].strip())
            and not lines[row].startswith("#")
            and not lines[row].rstrip().endswith(":")
        )

    if span.start == span.end:
        first -= len(list(takewhile(is_listed, range(first - 1, max(first - _MOST_CANDIDATES, -1), -1))))
        last += len(list(takewhile(is_listed, range(last + 1, min(last + _MOST_CANDIDATES, len(lines))))))
    rows = [lines[row] for row in range(first, last + 1) if is_listed(row)][:_MOST_CANDIDATES]
    if not is_listed(span.start.line) or any(len(row) > _LONGEST_LINE for row in rows):
        return []
    items = rows if rows[1:] else re.split("[,;]", "".join(rows))
    names = list(dict.fromkeys(name for item in items if fold(name := _DECORATION.sub("", item).strip())))
    return names if names[1:] else []


def is_plainly_a_list(lines: Sequence[str], span: Span) -> bool:
    """Whether to offer pairing unasked: for lines that are selected or bulleted, and fit a slot."""
    names, line = candidates_at(lines, span), lines[span.start.line]
    is_marked = (
        span.start.line != span.end.line or _BULLET.match(line) or (span.start != span.end and "," in line)
    )
    return bool(names and is_marked) and all(
        _SHORTEST_SLOT <= len(fold(name)) <= _LONGEST_ENTRY for name in names
    )


def pairings(candidates: Sequence[str], width: int, height: int, keep_letters: str) -> dict[str, list[str]]:
    """Lines to show, under their headings."""
    names = by_length(candidates, lambda name: len(fold(name, keep_letters)))
    fitting = [length for length in names if length <= width]
    central = [length for length in fitting if fits_the_centre(length, width, height)]

    def line(length: int) -> str:
        # What is left of the row is too short for another entry.
        cramped = 1 < width - length <= _SHORTEST_SLOT
        return f"{length}: {', '.join(names[length])}" + (
            f" (needs {width - length} blocks in its row)" if cramped else ""
        )

    found = {
        "Pairs": [line(length) for length in fitting if names[length][1:]],
        "Can stand alone in the centre row": [line(length) for length in central],
        "Can share a row": [
            f"{one} + {other}: {', '.join(names[one])} with {', '.join(names[other])}"
            for one, other in combinations(fitting, 2)
            if one + other + 1 == width
        ],
        "Without a partner": [
            line(length) for length in fitting if not names[length][1:] and length not in central
        ],
        "Too long": [line(length) for length in names if length > width],
    }
    return {heading: lines for heading, lines in found.items() if lines}
