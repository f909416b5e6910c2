"""What is read as notes, but may be meant as part of the puzzle."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, takewhile

from etui.grid.grid import MAX_SIDE, Grid
from etui.puzzle.syntax.clues import group_titled, looks_like_clues
from etui.puzzle.syntax.grid_text import Row, rows_in
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.problems import Code, Fix, Problem, Severity
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Edit, Span

_ROW = re.compile(rf"[^\s:~=,]{{3,{MAX_SIDE}}}")
_FIELD = re.compile(r"\ufeff?\s*[A-Za-z][\w -]*:")
_CLUE = re.compile(r"\s*(?:[AD]\d+(?:,[AD]\d+)*(?:[.:]| \^)|\d+(?i:[ -]?(?:across|down|ac|dn)|-?[AD])\b)")
_RULE = re.compile(r"\s*\S\s*\{\s*(?:background|bar-)")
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


def unread_layers(puzzle: Puzzle) -> Iterator[Problem]:
    """A design without its `<style>`; or a start that has not kept up with the grid's size."""
    lines, sections, grid = puzzle.lines, puzzle.sections, puzzle.sound_grid().grid
    for row in (row for row, section in enumerate(sections) if section is Section.HEADING):
        name, span = lines[row].strip("# \t").lower(), Span.on(row, 0, len(lines[row]))
        below = takewhile(lambda one: sections[one] is Section.NOTES, range(row + 1, len(lines)))
        if name == "design" and any(_RULE.match(lines[one]) for one in below):
            yield Problem(
                Code.BAD_DESIGN, span, "This is read as notes: put its rules between <style> and </style>."
            )
        elif name == "start" and _is_nearly_a_start(lines, rows_in(lines, below), grid):
            yield Problem(
                Code.BAD_DESIGN,
                span,
                f"No letter is given, since this is not {grid.width}x{grid.height} like the grid.",
            )


def _is_nearly_a_start(lines: Sequence[str], rows: Sequence[Row], grid: Grid) -> bool:
    text = "".join(lines[one.line] for one in rows)
    is_near = abs(len(rows) - grid.height) <= 1 and all(
        abs(len(one.bounds) - grid.width) <= 1 for one in rows
    )
    return is_near and 2 * text.count(".") > len(text) and any(map(str.isalnum, text))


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
