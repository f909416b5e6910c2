"""Telling the titles and column headings at the top of a list from its first entries."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.words.lists.lines import is_blank, read_line

_LINES_LOOKED_AT = 10
_HEADING = re.compile(
    r'\W*(words?|scores?|entry|entries|answers?|phrases?|terms?|fill)"?\s*([;,\t|:]|\s\w+$|$)', re.I
)
_SPEAKS_OF_A_LIST = re.compile(r"\b(?:(?:word ?)?list|words|dictionary|export(?:ed)?|version)\b|: ", re.I)


class Top(NamedTuple):
    titles: list[int]
    """Rows to skip."""
    doubtful: list[int]
    """Rows that are read as entries, but look unlike those below."""


def read_top(lines: Sequence[str], separator: str | None) -> Top:
    rows = list(islice((row for row, line in enumerate(lines) if not is_blank(line)), _LINES_LOOKED_AT))
    titles, doubtful = 0, []
    for place, (row, next_row) in enumerate(zip(rows, rows[1:] + rows[-1:], strict=True)):
        line, following = lines[row], lines[next_row]
        if _has_score(line, separator):
            break
        if _is_heading(line, following, separator):
            return Top(rows[: place + 1], [])
        wordy, set_apart = " " in line.strip(" \t;,"), next_row > row + 1 and place < len(rows) // 2
        unlike_the_rest = wordy and _has_mixed_case(line) and not _has_mixed_case(following)
        named = wordy and place == titles and next_row > row and _SPEAKS_OF_A_LIST.search(line)
        if named or (set_apart and (wordy or separator)) or (unlike_the_rest and separator):
            titles = place + 1
        elif unlike_the_rest and place == titles:
            doubtful.append(row)
        if set_apart and not separator and not _HEADING.match(following):
            break
    return Top(rows[:titles], [row for row in doubtful if row not in rows[:titles]])


def _is_heading(line: str, following: str, separator: str | None) -> bool:
    heading = _HEADING.match(line)
    if not heading or heading[2].strip(" ") in tuple(";,\t|"):
        return bool(heading)
    # Among bare words "word" may be one of them, unless it is written unlike the next.
    return separator is not None or (line.istitle() and not following.istitle())


def _has_mixed_case(line: str) -> bool:
    return line not in (line.lower(), line.upper())


def _has_score(line: str, separator: str | None) -> bool:
    try:
        return read_line(line, separator, "").score is not None
    except EtuiError:
        return False
