"""The xd format, of which a `.puzzle` file is a dialect. Others have no headings, or dots for blocks."""

import re
from collections.abc import Callable
from functools import partial
from itertools import groupby

from etui.base.errors import EtuiError
from etui.base.files import decode
from etui.formats.crossword import Clue, Crossword, Warn, warn_of_answers, without_pointers
from etui.formats.exchange import puzzle_text
from etui.grid.grid import Grid
from etui.puzzle.answers import agrees, grid_answer, written_answer
from etui.puzzle.edits.whole_grid import grid_lines, layer_lines
from etui.puzzle.syntax.clues import read_labels
from etui.puzzle.syntax.metadata import TOOL_KEYS
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.problems import Code
from etui.puzzle.syntax.sections import Section, sections_of
from etui.puzzle.syntax.text import split_lines

_LINKED = "Linked"
_COMMENT = re.compile(r"^[ \t]*<!--(?:(?!<!--).)*?-->[ \t]*(?:\r\n|[\r\n]|\Z)", re.DOTALL | re.MULTILINE)
_REBUS_KEY = re.compile(r"^\s*rebus\s*:(?=.*=)", re.IGNORECASE)
_RICH_MARKUP = re.compile(r"\{([@!#]).*\1\}")


def read(data: bytes, warn: Warn) -> Crossword:
    text = decode(data)
    for note in text.doubts:
        warn(note)
    comments = [found[0].strip() for found in _COMMENT.finditer(text.text)]
    lines = _with_headings(split_lines(_COMMENT.sub("", text.text)))
    puzzle = _best_reading(lines, warn)
    crossword = puzzle_text.crossword_of(puzzle, warn, keep_strays=True)
    notes = _notes(puzzle)
    if any(_RICH_MARKUP.search(clue.text) for clue in puzzle.clues):
        warn("links, pictures and colours in clues stay as they are written")
    # In a .puzzle these keys would steer etui, and in an .xd they say something else.
    asides = [f"{key}: {value}" for key, value, _ in puzzle.metadata.fields if key.lower() in TOOL_KEYS]
    notes = "\n".join(filter(None, [notes, *asides, *comments]))
    grid = crossword.grid
    # Some programs write this for whatever they lack.
    fields = {key: value for key, value in crossword.fields.items() if value != "N/A"}
    return Crossword(
        grid, fields, without_pointers([_relinked(clue, grid) for clue in crossword.clues]), notes
    )


def write(crossword: Crossword, warn: Warn) -> bytes:
    grid = grid_lines(crossword.grid, for_xd=True)
    if crossword.grid.bars and any(line.startswith("Rebus:") for line in grid.metadata):
        warn("some programs refuse an .xd with both bars and a rebus")
    if broken := [key for key, value in crossword.fields.items() if "\n" in value]:
        warn(f".xd holds one line for each of these, so theirs are joined: {', '.join(broken)}")
    if "." in "".join(grid.rows):
        warn("empty cells are written as dots, which some programs read as blocks")
    warn_of_answers(crossword, ".xd", warn)
    # Some readers refuse a file without metadata.
    fields = {"Title": "N/A"} | dict(crossword.fields)
    lines = [
        "## Metadata",
        "",
        *(f"{key}: {' '.join(value.split())}" for key, value in fields.items()),
        *grid.metadata,
    ]
    lines += ["", "## Grid", "", *grid.rows, "", "## Clues"]
    for _, clues in groupby(crossword.clue_by_slot().values(), lambda clue: clue.labels[0].direction):
        lines.append("")
        for clue in clues:
            # Other readers know one slot a line.
            linked = {_LINKED: ",".join(map(str, clue.labels))} if clue.labels[1:] else {}
            lines += puzzle_text.clue_lines(
                crossword, Clue(clue.labels[:1], clue.runs, "", {**clue.fields, **linked})
            )
    return "\n".join([*lines, *layer_lines(grid), ""]).encode(errors="replace")


def _with_headings(lines: list[str]) -> list[str]:
    """Without headings, two blank lines part the sections, and the metadata may be missing."""
    if Section.GRID in sections_of(lines):
        return lines
    text = "\n".join(line.rstrip() for line in lines).strip("\n")
    parts = re.split(r"\n{3,}" if "\n\n\n" in text else r"\n\n(?!\s*D\d+\.)", text)
    names = ["Metadata", "Grid", "Clues", "Notes"][":" not in parts[0] :]
    rows = "".join(parts[names.index("Grid") :][:1]).split("\n")
    is_a_grid = len(rows) > 1 and len({len(row.strip()) for row in rows}) == 1
    if not is_a_grid and not any(re.match(r"\s*[AD]\d+\.", line) for line in lines):
        raise EtuiError(
            'is not an xd puzzle: it has no "## Grid" heading, no rows of one length and no clues'
        )
    while len(parts) > len(names) - 1 and re.match(r"\s*D\d+\.", parts[len(names) - 1]):
        parts[len(names) - 2] += "\n" + parts.pop(len(names) - 1)
    headings = [f"## {name}" for name in names] + [""] * len(parts)
    return [
        line for heading, part in zip(headings, parts, strict=False) for line in (heading, *part.split("\n"))
    ]


def _best_reading(lines: list[str], warn: Warn) -> Puzzle:
    """Programs differ on what a dot is, and on whether `AC/DC` has two readings. The answers tell."""
    first = puzzle_text.parse_exactly("\n".join(lines))
    if first.grid is None and not first.grid_problems:
        raise EtuiError("has no grid")

    def changed(lines: list[str], section: Section, change: Callable[[str], str]) -> list[str]:
        return [
            change(line) if at is section else line for line, at in zip(lines, first.sections, strict=True)
        ]

    def best(lines: list[str]) -> Puzzle:
        with_readings = changed(lines, Section.METADATA, partial(_REBUS_KEY.sub, "Readings:"))
        return max(map(_with_bare_symbols, (with_readings, lines)), key=_agreement)

    as_empty = best(lines)
    rows = "".join(line for line, at in zip(lines, first.sections, strict=True) if at is Section.GRID)
    if "#" in rows or "." not in rows:
        return as_empty
    as_blocks = best(changed(lines, Section.GRID, lambda line: line.replace(".", "#")))
    for_blocks, for_empty = _agreement(as_blocks), _agreement(as_empty)
    if for_blocks == for_empty:
        warn("the clues do not tell whether its dots are blocks, so they were read as empty cells")
    return as_blocks if for_blocks > for_empty else as_empty


def _with_bare_symbols(lines: list[str]) -> Puzzle:
    """A digit or symbol that no rebus names stands for itself, if the answers have it."""
    puzzle = puzzle_text.parse_exactly("\n".join(lines))
    strays = {puzzle.text_in(one.span) for one in puzzle.grid_problems if one.code is Code.STRAY_CHARACTER}
    bare = sorted(one for one in strays if any(one in clue.answer for clue in puzzle.clues))
    named = ["## Metadata", f"Readings: {' '.join(f'{one}={one}' for one in bare)}"]
    return puzzle_text.parse_exactly("\n".join([*lines, *named])) if bare else puzzle


def _agreement(puzzle: Puzzle) -> int:
    pairs = ((written_answer(puzzle, clue), grid_answer(puzzle, clue)) for clue in puzzle.clues)
    return sum(bool(letters) + (bool(letters) and agrees(answer, letters)) for answer, letters in pairs)


def _notes(puzzle: Puzzle) -> str:
    """All that is not the puzzle, with its headings."""
    notes = [
        line
        for line, section, following in zip(
            puzzle.lines, puzzle.sections, [*puzzle.sections[1:], None], strict=True
        )
        if section is Section.NOTES
        or (
            section is Section.HEADING
            and following is Section.NOTES
            and line.strip("# \t").lower() != "notes"
        )
    ]
    return "\n".join(notes).strip()


def _relinked(clue: Clue, grid: Grid) -> Clue:
    labels = read_labels(clue.fields.get(_LINKED, ""))
    if labels and labels[:1] == clue.labels and all(label in grid.by_label for label in labels):
        return Clue(
            labels, clue.runs, "", {key: value for key, value in clue.fields.items() if key != _LINKED}
        )
    return clue
