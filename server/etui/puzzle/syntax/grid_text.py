"""The grid section: from rows of characters to a grid, and where each cell stands in the text."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import NamedTuple

from etui.grid.cells import BLOCK, VOID, Cell, Square
from etui.grid.grid import MAX_SIDE, Grid
from etui.puzzle.syntax.metadata import Metadata
from etui.puzzle.syntax.problems import Code, Fix, Problem, Severity
from etui.puzzle.syntax.text import Edit, Point, Span
from etui.words.index.letters import fold, is_mark

_PLAIN_CELLS = {".": Cell(), "#": BLOCK, "_": VOID}
_LONGEST_ROW = 8 * MAX_SIDE
"""In characters: room for indents, spaces between cells, and accents."""


class Row(NamedTuple):
    line: int
    bounds: list[tuple[int, int]]
    """The first column of each cell written, and the one after it. A ragged row has too few or too many."""

    @property
    def span(self) -> Span:
        return Span.on(self.line, self.bounds[0][0], self.bounds[-1][1])

    def span_of(self, column: int) -> Span:
        """For a cell that a ragged row lacks, the row's end."""
        if column < len(self.bounds):
            return Span.on(self.line, *self.bounds[column])
        return Span(self.span.end, self.span.end)

    def texts(self, lines: Sequence[str]) -> list[str]:
        return [lines[self.line][start:end] for start, end in self.bounds]


def rows_in(lines: Sequence[str], numbers: Iterable[int]) -> list[Row]:
    """Of a picture with a character for each cell, up to one row more than a grid can have."""
    rows = (Row(number, _cell_bounds(lines[number][:_LONGEST_ROW])) for number in numbers)
    return list(islice((row for row in rows if row.bounds), MAX_SIDE + 1))


class GridText(NamedTuple):
    grid: Grid
    rows: list[Row]

    def span_of(self, square: Square) -> Span:
        return self.rows[square.row].span_of(square.column)

    def square_at(self, point: Point) -> Square | None:
        """The cell after the cursor; at the end of a row, the one before it."""
        for number, (line, bounds) in enumerate(self.rows):
            if line == point.line:
                passed = sum(end <= point.column for _, end in bounds)
                return Square(number, min(passed, len(bounds) - 1, self.grid.width - 1))
        return None

    def squares_in(self, selection: Span) -> list[Square]:
        """The cells that a selection covers, as text is selected: whole rows between its ends."""
        spans = ((square, self.span_of(square)) for square in self.grid.cells)
        return [
            square for square, span in spans if selection.start <= span.start and span.end <= selection.end
        ]


def read_grid(
    lines: Sequence[str], numbers: Iterable[int], metadata: Metadata, keep_letters: str
) -> tuple[GridText | None, list[Problem]]:
    """Ragged rows are cut or padded, and stray characters are empty cells, so that help can go on."""
    rows: list[Row] = []
    for number in numbers:
        line = lines[number].rstrip()
        bounds = _cell_bounds(line[:_LONGEST_ROW])
        if len(line) > _LONGEST_ROW or len(bounds) > MAX_SIDE or (bounds and len(rows) == MAX_SIDE):
            message = f"A grid has at most {MAX_SIDE} rows and {MAX_SIDE} columns."
            return None, [
                Problem(Code.GRID_TOO_LARGE, Span.on(number, 0, len(line)), message, Severity.ERROR)
            ]
        if bounds:
            rows.append(Row(number, bounds))
    if not rows:
        return None, []
    widths = Counter(len(row.bounds) for row in rows)
    width = max(widths, key=lambda width: (widths[width], width == len(rows)))
    problems, cells, known = [], [], dict[str, Cell]()
    for row in rows:
        texts = row.texts(lines)
        for text, bound in zip(texts, row.bounds, strict=True):
            if text not in known and (cell := read_cell(text, metadata, keep_letters)):
                known[text] = cell
            if text not in known:
                problems.append(_stray(text, Span.on(row.line, *bound)))
        if len(texts) != width:
            problems.append(_ragged(row, texts, width))
        cells.append(tuple(known.get(text, Cell()) for text in (texts + ["."] * width)[:width]))
    return GridText(Grid(tuple(cells)), rows), problems


def _cell_bounds(line: str) -> list[tuple[int, int]]:
    bounds: list[tuple[int, int]] = []
    for column, character in enumerate(line):
        if bounds and not character.isascii() and is_mark(character):
            bounds[-1] = bounds[-1][0], column + 1
        elif not character.isspace():
            bounds.append((column, column + 1))
    return bounds


def read_cell(text: str, metadata: Metadata, keep_letters: str) -> Cell | None:
    character = unicodedata.normalize("NFC", text).replace("\ufe0f", "")
    cell = _PLAIN_CELLS.get(text) or metadata.contents.get(character)
    if cell is None and text[0].isalpha() and (letters := fold(character, keep_letters)):
        cell = Cell(letters)
    if cell and metadata.special and character.islower():
        return cell._replace(look=metadata.special.on(cell.look))
    return cell


def plain_character(cell: Cell) -> str:
    """What stands for its content with no line of metadata; empty if nothing does."""
    if not cell.letters:
        return cell.shape.value
    return cell.answer if cell.is_one_letter and cell.answer.lower() == cell.letters else ""


def _stray(text: str, span: Span) -> Problem:
    shown = text if text.isprintable() else f"U+{ord(text[0]):04X}"
    message = (
        f"“{shown}” is no letter, block (#) or empty cell (.), and no Rebus: or Readings: line names it."
    )
    cells = (
        ("Make it an empty cell", "..." if text == "…" else "."),
        ("Make it a block", "#"),
        ("Remove it", ""),
    )
    fixes = tuple(Fix(title, (Edit(span, new),)) for title, new in cells)
    return Problem(Code.STRAY_CHARACTER, span, message, Severity.ERROR, fixes)


def _ragged(row: Row, texts: list[str], width: int) -> Problem:
    end, extra = row.span.end, len(texts) - width
    if extra < 0:
        fix = Fix("Pad the row with empty cells", (Edit(Span(end, end), "." * -extra),))
    elif texts.count(".") >= extra:
        # Letters typed in front of dots push them along, so the dots that follow the letters go first.
        typed = next((place for place, text in enumerate(texts) if text not in _PLAIN_CELLS), len(texts))
        dots = sorted(
            (place for place, text in enumerate(texts) if text == "."),
            key=lambda at: (at < typed, abs(at - typed)),
        )
        edits = tuple(Edit(Span.on(row.line, *row.bounds[place]), "") for place in sorted(dots[:extra]))
        fix = Fix("Remove the extra empty cells", edits)
    else:
        fix = Fix("Cut the row to length", (Edit(Span(Point(row.line, row.bounds[width - 1][1]), end), ""),))
    message = f"This row has {len(texts)} cells, but the grid is {width} wide."
    return Problem(Code.RAGGED_ROW, row.span, message, Severity.ERROR, (fix,))
