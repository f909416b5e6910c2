"""From text to a puzzle. Parsing never fails: it returns what it understood, and a list of problems."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from etui.base.errors import EtuiError
from etui.grid.cells import Look, Square
from etui.grid.grid import Grid
from etui.grid.slots import Label, Slot
from etui.puzzle.syntax.clues import Clue, read_clues
from etui.puzzle.syntax.design import DesignText, read_design
from etui.puzzle.syntax.grid_text import GridText, Row, read_cell, read_grid, rows_in
from etui.puzzle.syntax.metadata import Metadata, Style, read_metadata
from etui.puzzle.syntax.problems import Problem, Severity
from etui.puzzle.syntax.sections import Section, sections_of
from etui.puzzle.syntax.start import read_start
from etui.puzzle.syntax.text import Span, line_end_of, split_lines
from etui.words.index.letters import fold


@dataclass(frozen=True, eq=False)
class Puzzle:
    lines: Sequence[str]
    sections: Sequence[Section]
    line_end: str
    keep_letters: str
    metadata: Metadata
    grid_text: GridText | None
    clues: Sequence[Clue]
    grid_problems: Sequence[Problem]
    """While there are any, the grid is a guess: nothing is renumbered, filled or exported."""
    other_problems: Sequence[Problem]
    design: DesignText | None = None
    start_rows: Sequence[Row] = ()

    @property
    def text(self) -> str:
        return self.line_end.join(self.lines)

    def text_in(self, span: Span) -> str:
        """Within one line."""
        return self.lines[span.start.line][span.start.column : span.end.column]

    @property
    def grid(self) -> Grid | None:
        return self.grid_text.grid if self.grid_text else None

    @property
    def style(self) -> Style:
        if self.grid and self.grid.bars and self.metadata.style is not Style.AMERICAN:
            return Style.BARRED
        by_look = Style.BRITISH if self.grid and self.grid.looks_british else Style.AMERICAN
        return self.metadata.style or by_look

    @cached_property
    def clue_of(self) -> dict[Label, Clue]:
        """Each label's first clue. A later slot of a linked answer has the linked clue, not a "See 1"."""
        first = {clue.labels[0]: clue for clue in reversed(self.clues) if clue.labels}
        linked = {label: clue for clue in reversed(self.clues) if clue.labels[1:] for label in clue.labels}
        return first | linked

    def words(self, key: str) -> list[str]:
        """The keys on lines such as `Theme:`. Commas part them; without any, spaces do."""
        entries = (
            set(map(self.grid.entry, self.grid.slots)) if self.grid and self.metadata.named(key) else set()
        )
        keys = []
        for field in self.metadata.named(key):
            # "Theme: ICE CREAM" is one entry if the grid has it.
            whole = re.search("[,;]", field.value) or fold(field.value, self.keep_letters) in entries
            keys += [
                fold(word, self.keep_letters) for word in re.split("[,;]" if whole else r"\s", field.value)
            ]
        return list(filter(None, keys))

    def sound_grid(self) -> GridText:
        """For work that must not go by a guess."""
        if self.grid_problems:
            problem = self.grid_problems[0]
            raise EtuiError(
                f"the grid needs mending first (line {problem.span.start.line + 1}): {problem.message}"
            )
        if self.grid_text is None:
            raise EtuiError('there is no grid: put its rows under a line "## Grid"')
        return self.grid_text

    def span_of(self, slot: Slot) -> Span:
        """An across slot's cells. A down slot is no single span, so its first cell stands for it."""
        assert self.grid_text
        first, last = self.grid_text.span_of(slot.squares[0]), self.grid_text.span_of(slot.squares[-1])
        return Span(first.start, last.end) if first.start.line == last.start.line else first


def parse(text: str, keep_letters: str = "") -> Puzzle:
    lines = split_lines(text)
    sections = sections_of(lines)
    rows: dict[Section, list[int]] = {section: [] for section in Section}
    for row, section in enumerate(sections):
        rows[section].append(row)
    metadata, in_metadata = read_metadata(lines, rows[Section.METADATA], keep_letters)
    grid_text, in_grid = read_grid(lines, rows[Section.GRID], metadata, keep_letters)
    clues, in_clues = read_clues(lines, rows[Section.CLUES])
    design, start_rows, in_layers = None, rows_in(lines, rows[Section.START]), list[Problem]()
    if grid_text and not in_grid and (rows[Section.DESIGN] or start_rows):
        grid, read = grid_text.grid, partial(read_cell, metadata=metadata, keep_letters=keep_letters)
        design, in_design = read_design(lines, rows[Section.DESIGN], grid)
        given, in_layers = read_start(lines, start_rows, grid, read)
        grid_text = grid_text._replace(grid=_layered(grid, design.looks if design else {}, given))
        in_grid = [problem for problem in in_design if problem.severity is Severity.ERROR]
        in_layers += [problem for problem in in_design if problem.severity is not Severity.ERROR]
    return Puzzle(
        lines,
        sections,
        line_end_of(text),
        keep_letters,
        metadata,
        grid_text,
        clues,
        in_grid,
        in_metadata + in_clues + in_layers,
        design,
        start_rows,
    )


def _layered(grid: Grid, looks: Mapping[Square, Look], given: Sequence[Square]) -> Grid:
    """A circle or shade that a lower-case letter has made stays."""
    cells = {square: grid[square]._replace(is_given=True) for square in given}
    for square, look in looks.items():
        if (cell := cells.get(square, grid[square])).is_open:
            both = look._replace(
                circled=look.circled or cell.look.circled, shaded=look.shaded or cell.look.shaded
            )
            cells[square] = cell._replace(look=both)
    return grid.with_cells(cells)
