"""Which of some theme candidates can face each other in a symmetric grid."""

import re
from collections.abc import Sequence
from itertools import combinations, takewhile

from etui.grid.symmetry import by_length, fits_the_centre
from etui.puzzle.syntax.text import Span
from etui.words.index.letters import fold

_MOST_LINES = 1000
_LONGEST_LINE = 400
_SHORTEST_SLOT = 3
_LONGEST_ENTRY = 25
_BULLET = re.compile(r"^\s*(?:[-*+]|\d+[.):])\s+")
_DECORATION = re.compile(rf"{_BULLET.pattern}|.*→|\(.*\)\s*$")
_LABEL = re.compile(r"^[^,:]*:\s")
_TITLE = re.compile(
    r"\b(?:theme|ideas|candidates|entries|possibles|options|shortlist)\b|^[*_].*[*_]$", re.IGNORECASE
)


def candidates_at(lines: Sequence[str], span: Span) -> list[str]:
    """The selected lines, or the paragraph at the cursor: a candidate a line, or parted by commas."""
    first, last = span.start.line, span.end.line - (span.end.line > span.start.line and not span.end.column)

    def is_listed(row: int) -> bool:
        return bool(lines[row].strip()) and not lines[row].startswith("#")

    if span.start == span.end:
        first -= len(list(takewhile(is_listed, range(first - 1, max(first - _MOST_LINES, -1), -1))))
        last += len(list(takewhile(is_listed, range(last + 1, min(last + _MOST_LINES, len(lines))))))
    rows = [lines[row].strip() for row in range(first, last + 1) if is_listed(row)][: 2 * _MOST_LINES]
    if not is_listed(span.start.line) or any(len(row) > _LONGEST_LINE for row in rows):
        return []
    names = (_DECORATION.sub("", item).strip() for item in _items(rows))
    unique = list({fold(name): name for name in names if fold(name)}.values())
    return unique if unique[1:] else []


def _items(rows: list[str]) -> list[str]:
    """Less the titles."""
    if bulleted := list(filter(_BULLET.match, rows)):
        return bulleted + [row for row in rows[1:] if not _BULLET.match(row) and not row.endswith(":")]
    rows = [_LABEL.sub("", row) for row in rows[_is_titled(rows) :] if not row.endswith(":")]
    with_commas = sum(bool(re.search("[,;]", row)) for row in rows)
    return re.split("[,;]", ",".join(rows)) if 2 * with_commas >= len(rows) else rows


def _is_titled(rows: list[str]) -> bool:
    """By its words, an underline, or looking unlike all the lines below."""
    title, *rest = rows
    if not rest or "," in title or _LABEL.match(title):
        return False
    is_alike = (str.islower, str.isupper, lambda row: "," in row, lambda row: "→" in row)
    stands_out = any(all(map(test, rest)) and not test(title) for test in is_alike) and (
        len(rest) > 1 or "," in rest[0]
    )
    return bool(_TITLE.search(title) or not fold(rest[0]) or stands_out)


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
        "Pairs": [line(length) for length in fitting if len(names[length]) == 2],
        "Any two of these make a pair": [line(length) for length in fitting if names[length][2:]],
        "Can stand alone in the centre row": [line(length) for length in central],
        "Can share a row": [
            f"{one} + {other}: {', '.join(names[one])} with {', '.join(names[other])}"
            for one, other in combinations(fitting, 2)
            if one + other + 1 == width
        ]
        + [
            f"{one} + {one}: two of {', '.join(names[one])}"
            for one in fitting
            if 2 * one + 1 == width and names[one][1:]
        ],
        "Without a partner": [
            line(length) for length in fitting if not names[length][1:] and length not in central
        ],
        "Too long": [line(length) for length in names if length > width],
    }
    return {heading: lines for heading, lines in found.items() if lines}
