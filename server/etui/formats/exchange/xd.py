"""The xd format, of which a `.puzzle` file is a dialect. Others have no headings, or dots for blocks."""

import re
from itertools import groupby

from etui.base.errors import EtuiError
from etui.base.files import decode
from etui.formats.crossword import Clue, Crossword, Warn, refuse_bars, warn_of_answers, without_pointers
from etui.formats.exchange import puzzle_text
from etui.grid.cells import CellMark, Square
from etui.grid.grid import Grid
from etui.puzzle.answers import agrees, grid_answer, written_answer
from etui.puzzle.syntax.clues import read_labels
from etui.puzzle.syntax.metadata import TOOL_KEYS
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.sections import Section, sections_of
from etui.puzzle.syntax.text import split_lines

_LINKED = "Linked"
_COMMENT = re.compile(r"^[ \t]*<!--(?:(?!<!--).)*?-->[ \t]*(?:\r\n|[\r\n]|\Z)", re.DOTALL | re.MULTILINE)
_STYLE_RULE = re.compile(r"(\S)\s*\{([^{}]*)\}")


def read(data: bytes, warn: Warn) -> Crossword:
    text = decode(data)
    for note in text.doubts:
        warn(note)
    comments = [found[0].strip() for found in _COMMENT.finditer(text.text)]
    lines = _with_headings(split_lines(_COMMENT.sub("", text.text)))
    puzzle = _best_reading(lines, warn)
    crossword = puzzle_text.crossword_of(puzzle, warn, keep_strays=True)
    design, notes = _other_sections(lines)
    # In a .puzzle these keys would steer etui, and in an .xd they say something else.
    asides = [f"{key}: {value}" for key, value, _ in puzzle.metadata.fields if key.lower() in TOOL_KEYS]
    notes = "\n".join(filter(None, [notes, *asides, *comments]))
    grid = _with_design(crossword.grid, design, warn)
    # Some programs write this for whatever they lack.
    fields = {key: value for key, value in crossword.fields.items() if value != "N/A"}
    return Crossword(
        grid, fields, without_pointers([_relinked(clue, grid) for clue in crossword.clues]), notes
    )


def write(crossword: Crossword, warn: Warn) -> bytes:
    rows, steering = puzzle_text.grid_lines(crossword.grid, warn)
    if broken := [key for key, value in crossword.fields.items() if "\n" in value]:
        warn(f".xd holds one line for each of these, so theirs are joined: {', '.join(broken)}")
    if "." in "".join(rows):
        warn("empty cells are written as dots, which some programs read as blocks")
    warn_of_answers(crossword, ".xd", warn)
    # Some readers refuse a file without metadata.
    fields = {"Title": "N/A"} | dict(crossword.fields)
    lines = [
        "## Metadata",
        "",
        *(f"{key}: {' '.join(value.split())}" for key, value in fields.items()),
        *steering,
    ]
    lines += ["", "## Grid", "", *rows, "", "## Clues"]
    for _, clues in groupby(crossword.clue_by_slot().values(), lambda clue: clue.labels[0].direction):
        lines.append("")
        for clue in clues:
            # Other readers know one slot a line.
            linked = {_LINKED: ",".join(map(str, clue.labels))} if clue.labels[1:] else {}
            lines += puzzle_text.clue_lines(
                crossword, Clue(clue.labels[:1], clue.runs, "", {**clue.fields, **linked})
            )
    return "\n".join([*lines, ""]).encode(errors="replace")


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
    """A dot is an empty cell in the specification, and a block in some programs. The answers tell which."""
    as_empty = puzzle_text.parse_exactly("\n".join(lines))
    if as_empty.grid is None and not as_empty.grid_problems:
        raise EtuiError("has no grid")
    in_grid = [section is Section.GRID for section in as_empty.sections]
    rows = "".join(line for line, is_row in zip(lines, in_grid, strict=True) if is_row)
    if "#" in rows or "." not in rows:
        return as_empty
    blocked = (
        line.replace(".", "#") if is_row else line for line, is_row in zip(lines, in_grid, strict=True)
    )
    as_blocks = puzzle_text.parse_exactly("\n".join(blocked))
    for_blocks, for_empty = _agreement(as_blocks), _agreement(as_empty)
    if for_blocks == for_empty:
        warn("the clues do not tell whether its dots are blocks, so they were read as empty cells")
    return as_blocks if for_blocks > for_empty else as_empty


def _agreement(puzzle: Puzzle) -> int:
    pairs = ((written_answer(puzzle, clue), grid_answer(puzzle, clue)) for clue in puzzle.clues)
    return sum(bool(letters) + (bool(letters) and agrees(answer, letters)) for answer, letters in pairs)


def _other_sections(lines: list[str]) -> tuple[str, str]:
    """The design, and everything else that is not the puzzle."""
    design: list[str] = []
    notes: list[str] = []
    into = notes
    for line, section in zip(lines, sections_of(lines), strict=True):
        if section is Section.HEADING:
            name = line.strip("# \t").lower()
            into = design if name == "design" else notes
            notes += [] if name in ("design", "metadata", "grid", "clues", "notes") else [line]
        elif section is Section.NOTES:
            into.append(line)
    return "\n".join(design), "\n".join(notes).strip()


def _with_design(grid: Grid, design: str, warn: Warn) -> Grid:
    styles, _, picture = design.rpartition("</style>")
    rules, cells, bars = dict(_STYLE_RULE.findall(styles)), {}, []
    for row, line in enumerate(picture.split()):
        for column, character in enumerate(line):
            square, rule = Square(row, column), rules.get(character, "")
            bars += [
                (square, side[0].upper())
                for side in re.findall(r"bar-(top|left|bottom|right)\s*:\s*true", rule)
            ]
            if "background" in rule and square in grid.cells and grid[square].is_open:
                cells[square] = grid[square]._replace(
                    special=CellMark.CIRCLE if "circle" in rule else CellMark.SHADED
                )
                if "circle" not in rule:
                    warn("coloured cells become shaded ones")
    refuse_bars(grid, bars)
    return grid.with_cells(cells)


def _relinked(clue: Clue, grid: Grid) -> Clue:
    labels = read_labels(clue.fields.get(_LINKED, ""))
    if labels and labels[:1] == clue.labels and all(label in grid.by_label for label in labels):
        return Clue(
            labels, clue.runs, "", {key: value for key, value in clue.fields.items() if key != _LINKED}
        )
    return clue
