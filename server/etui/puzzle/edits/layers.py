"""Writing cells into the text: the grid's rows, the metadata that they need, the design and the start."""

from collections.abc import Iterator, Mapping

from etui.base.errors import EtuiError
from etui.grid.cells import PLAIN, Cell, Look, Square
from etui.grid.grid import Grid
from etui.puzzle.edits.lines import add_lines
from etui.puzzle.syntax.design import design_lines, key_for, rule_line
from etui.puzzle.syntax.grid_text import plain_character, read_cell
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.readings import definition, is_rebus, keys_for
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.start import NOT_GIVEN
from etui.puzzle.syntax.text import Edit, Span


def write_cells(puzzle: Puzzle, cells: Mapping[Square, Cell]) -> list[Edit]:
    """An edit for each character that changes."""
    text = puzzle.sound_grid()
    changed = {square: cells[square] for square in sorted(cells) if cells[square] != text.grid[square]}
    new_keys: dict[Cell, str] = {}
    olds = {square: puzzle.text_in(text.span_of(square)) for square in changed}
    news = {square: _character(puzzle, cell, olds[square], new_keys) for square, cell in changed.items()}
    looks = {square: _look_to_draw(puzzle, square, cell, news[square]) for square, cell in changed.items()}
    return [
        *_definitions(puzzle, new_keys),
        *(Edit(text.span_of(square), new) for square, new in news.items() if new != olds[square]),
        *_design_edits(puzzle, text.grid, looks),
        *_start_edits(
            puzzle,
            text.grid,
            {
                at: news[at] if cell.is_given else "."
                for at, cell in changed.items()
                if cell.is_given or text.grid[at].is_given
            },
        ),
    ]


def _character(puzzle: Puzzle, cell: Cell, old: str, new_keys: dict[Cell, str]) -> str:
    """A cell that is marked by its letter's case stays so, while it can."""
    metadata, plain = puzzle.metadata, plain_character(cell)
    in_old_case = plain.lower() if old.islower() and metadata.special else plain
    for character in (old, in_old_case, plain, *metadata.contents, cell.letters):
        read = read_cell(character, metadata, puzzle.keep_letters) if len(character) == 1 else None
        if read and read.content == cell.content and _shows_no_more(read.look, cell.look):
            return character
    return new_keys.setdefault(cell.content, next(keys_for(cell, {*metadata.contents, *new_keys.values()})))


def _shows_no_more(by_case: Look, look: Look) -> bool:
    return by_case.circled <= look.circled and by_case.shaded <= look.shaded


def _look_to_draw(puzzle: Puzzle, square: Square, cell: Cell, character: str) -> Look:
    special, drawn = (
        puzzle.metadata.special,
        puzzle.design.looks.get(square, PLAIN) if puzzle.design else PLAIN,
    )
    if special and character.islower():
        return drawn if special.on(drawn) == cell.look else special.on(cell.look, drawn=False)
    return cell.look


def _definitions(puzzle: Puzzle, new_keys: Mapping[Cell, str]) -> Iterator[Edit]:
    new_lines = []
    for name in ("Rebus", "Readings"):
        pairs = " ".join(
            definition(key, cell) for cell, key in new_keys.items() if is_rebus(cell) == (name == "Rebus")
        )
        fields = [field for field in puzzle.metadata.named(name) if field.describes_the_grid]
        if pairs and fields:
            yield Edit(Span(fields[-1].value_span.end, fields[-1].value_span.end), f" {pairs}")
        elif pairs:
            new_lines.append(f"{name}: {pairs}")
    if new_lines:
        yield add_lines(puzzle, Section.METADATA, new_lines)


def _design_edits(puzzle: Puzzle, grid: Grid, looks: Mapping[Square, Look]) -> Iterator[Edit]:
    design = puzzle.design
    if design is None:
        if any(look != PLAIN for look in looks.values()):
            drawn = grid.with_cells({square: Cell(look=looks.get(square, PLAIN)) for square in grid.cells})
            yield add_lines(puzzle, Section.GRID, ["", "## Design", *design_lines(drawn)])
        return
    keys = {look: key for key, look in reversed(design.rules.items())} | {PLAIN: "."}
    in_use, new_rules = {*design.rules, *(key for row in design.rows for key in row.texts(puzzle.lines))}, []
    for square, look in looks.items():
        if look != design.looks.get(square, PLAIN):
            if look not in keys:
                in_use.add(keys.setdefault(look, key_for(look, in_use)))
                new_rules.append(rule_line(keys[look], look))
            yield Edit(design.rows[square.row].span_of(square.column), keys[look])
    if new_rules:
        end = design.rules_end
        breaks = [""] * bool(puzzle.lines[end.line][: end.column].strip())
        yield Edit(Span(end, end), puzzle.line_end.join([*breaks, *new_rules, ""]))


def _start_edits(puzzle: Puzzle, grid: Grid, shown: Mapping[Square, str]) -> Iterator[Edit]:
    if not puzzle.start_rows and set(shown.values()) <= {"."}:
        return
    rows = [row.texts(puzzle.lines) for row in puzzle.start_rows] or [["."] * grid.width for _ in grid.rows]
    changes = {at: new for at, new in shown.items() if new != "." or rows[at.row][at.column] not in NOT_GIVEN}
    for (row, column), new in changes.items():
        rows[row][column] = new
    if not any("." in row for row in rows):
        raise EtuiError("Leave the solver at least one letter to find.")
    if puzzle.start_rows:
        yield from (Edit(puzzle.start_rows[at.row].span_of(at.column), new) for at, new in changes.items())
    else:
        yield add_lines(puzzle, Section.GRID, ["", "## Start", *map("".join, rows)])
