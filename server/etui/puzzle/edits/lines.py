"""Small edits to a puzzle's text. Each replaces the least that it can, and keeps the file's line ends."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Edit, Point, Span
from etui.words.index.letters import fold


def set_field(puzzle: Puzzle, key: str, value: str) -> Edit:
    """Change the last metadata line with this key, or add one."""
    if fields := puzzle.metadata.named(key):
        return Edit(fields[-1].value_span, value if fields[-1].value else f" {value}")
    return add_lines(puzzle, Section.METADATA, [f"{key}: {value}"])


def add_word(puzzle: Puzzle, key: str, word: str) -> Edit:
    """To a line such as `Theme:`, parted as its other words are."""
    value = fields[-1].value if (fields := puzzle.metadata.named(key)) else ""
    if not value:
        return set_field(puzzle, key, word.upper())
    spaced = (
        "," not in value and ";" not in value and fold(value, puzzle.keep_letters) not in puzzle.words(key)
    )
    end = fields[-1].value_span.end
    return Edit(Span(end, end), f"{' ' if spaced else ', '}{word.upper()}")


def add_lines(puzzle: Puzzle, section: Section, new_lines: Sequence[str]) -> Edit:
    """Add lines at the end of a section. A missing one is made: metadata before the grid, clues after it."""
    end, title = puzzle.line_end, f"## {section.value.title()}"
    last = last_line_of(puzzle, section)
    if last is not None:
        return _after(puzzle, last, new_lines)
    if section is Section.METADATA and Section.HEADING in puzzle.sections:
        top = Point(puzzle.sections.index(Section.HEADING), 0)
        return Edit(Span(top, top), end.join([title, *new_lines, "", ""]))
    anchor = last_line_of(puzzle, Section.GRID) if section is Section.CLUES else None
    if anchor is None:
        anchor = max((row for row, line in enumerate(puzzle.lines) if line.strip()), default=0)
    return _after(puzzle, anchor, ["", title, *new_lines])


def last_line_of(puzzle: Puzzle, section: Section) -> int | None:
    """The section's last line that is not blank; its heading, if it is empty."""
    for row in reversed(range(len(puzzle.lines))):
        line, here = puzzle.lines[row], puzzle.sections[row]
        if here is section and line.strip():
            return row
        if here is Section.HEADING and line.strip("\ufeff# \t").lower() == section.value:
            return row
    return None


def edits_between(puzzle: Puzzle, new_lines: Sequence[str]) -> list[Edit]:
    """The edits that turn the puzzle's lines into `new_lines`."""
    old, edits = puzzle.lines, []
    if old[0] != new_lines[0]:
        # The first line has no break before it, so it takes whatever has come in above it.
        kept = new_lines.index(old[0]) if old[0] in new_lines else 0
        edits.append(Edit(Span.on(0, 0, len(old[0])), puzzle.line_end.join(new_lines[: kept + 1])))
        new_lines = [old[0], *new_lines[kept + 1 :]]
    # Only what lies between the common head and tail is compared, so long notes cost nothing.
    head = _common_length(old, new_lines)
    tail = _common_length(old[head:][::-1], new_lines[head:][::-1])
    before, after = old[head : len(old) - tail], new_lines[head : len(new_lines) - tail]
    for tag, start, end, new_start, new_end in SequenceMatcher(
        None, before, after, autojunk=False
    ).get_opcodes():
        if tag != "equal":
            # Each line goes with the break before it, so a file's last line is no special case.
            first, last = (Point(head + row - 1, len(old[head + row - 1])) for row in (start, end))
            text = "".join(puzzle.line_end + line for line in after[new_start:new_end])
            edits.append(Edit(Span(first, last), text))
    return edits


def _common_length(one: Sequence[str], other: Sequence[str]) -> int:
    differences = (row for row, pair in enumerate(zip(one, other, strict=False)) if pair[0] != pair[1])
    return next(differences, min(len(one), len(other)))


def _after(puzzle: Puzzle, row: int, new_lines: Sequence[str]) -> Edit:
    point = Point(row, len(puzzle.lines[row]))
    return Edit(Span(point, point), "".join(puzzle.line_end + line for line in new_lines))
