"""A grid, or a whole xd puzzle, that is read as notes because it has no headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from etui.grid.grid import MAX_SIDE
from etui.puzzle.syntax.clues import group_titled, looks_like_clues
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.problems import Code, Fix, Problem, Severity
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Edit, Span

_ROW = re.compile(rf"[^\s:~=,]{{3,{MAX_SIDE}}}")
_FIELD = re.compile(r"\ufeff?\s*[A-Za-z][\w -]*:")
_CLUE = re.compile(r"\s*(?:[AD]\d+(?:,[AD]\d+)*(?:[.:]| \^)|\d+(?i:[ -]?(?:across|down|ac|dn)|-?[AD])\b)")
_FEWEST_ROWS = 3


def missing_headings(puzzle: Puzzle) -> Iterator[Problem]:
    lines = puzzle.lines
    clue_rows = _clue_rows(puzzle)
    rows = _grid_rows(puzzle, sure=bool(clue_rows))
    if rows is None or any(line.strip().lower() == "## grid" for line in lines):
        return
    headings = {rows.start: "## Grid"}
    above = [row for row in range(rows.start) if lines[row].strip()]
    if above and all(_FIELD.match(lines[row]) for row in above):
        headings[above[0]] = "## Metadata"
    end = rows.stop
    if clue_rows and clue_rows[0] >= end:
        _start_notes(puzzle, headings, range(end, clue_rows[0]))
        headings[clue_rows[0]], end = "## Clues", clue_rows[-1] + 1
    _start_notes(puzzle, headings, range(end, len(lines)))
    edits = tuple(
        Edit(Span.on(row, 0, 0), title + puzzle.line_end) for row, title in sorted(headings.items())
    )
    message = "This looks like a grid, but without a “## Grid” heading it is read as notes."
    span = Span.on(rows.start, 0, len(lines[rows.start]))
    yield Problem(Code.NO_HEADINGS, span, message, Severity.HINT, (Fix("Add the headings", edits),))


def _clue_rows(puzzle: Puzzle) -> list[int]:
    """Lines with a label; and from a title such as `Across` on, the titles and the lines with a number."""
    rows, is_titled = [], False
    for row, line in enumerate(puzzle.lines):
        is_notes = puzzle.sections[row] is Section.NOTES
        is_title = is_notes and group_titled(line) is not None
        is_titled = is_notes and (is_titled or is_title)
        if is_title or (is_notes and _CLUE.match(line)) or (is_titled and looks_like_clues([line])):
            rows.append(row)
    return rows if any(looks_like_clues([puzzle.lines[row]]) for row in rows) else []


def _start_notes(puzzle: Puzzle, headings: dict[int, str], rows: Sequence[int]) -> None:
    first = next((row for row in rows if puzzle.lines[row].strip()), None)
    if first is not None and puzzle.sections[first] is Section.NOTES:
        headings[first] = "## Notes"


def _grid_rows(puzzle: Puzzle, *, sure: bool) -> range | None:
    """The first run of equal rows that is more than a list of words or patterns."""
    start = 0
    for width, group in groupby(
        puzzle.lines, lambda line: len(line.strip()) if _ROW.fullmatch(line.strip()) else 0
    ):
        run = "".join(group_lines := list(group))
        rows, start = range(start, start + len(group_lines)), start + len(group_lines)
        if width and len(rows) >= _FEWEST_ROWS and puzzle.sections[rows.start] is Section.NOTES:
            square = len(rows) == width and not run.islower()
            if sure or square or ("#" in run and not run.islower()):
                return rows
    return None
