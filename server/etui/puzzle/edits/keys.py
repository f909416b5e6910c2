"""The edits behind the drawn grid's keys. Each brings the metadata that it needs."""

from etui.base.errors import EtuiError
from etui.grid.cells import Cell, CellMark, Square
from etui.grid.slots import Label
from etui.puzzle.edits.cells import answer_edits
from etui.puzzle.edits.lines import add_lines, character_of, edits_between, set_field
from etui.puzzle.edits.renumber import Renumbered, renumber
from etui.puzzle.syntax.metadata import rebus_symbols
from etui.puzzle.syntax.parse import Puzzle, parse
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Edit, Span, apply_edits, split_lines
from etui.words.index.letters import fold


def type_in(puzzle: Puzzle, square: Square, text: str) -> list[Edit]:
    """One letter, several for a rebus, or none to clear the cell. A circle or shade stays with a letter."""
    old, letters = puzzle.sound_grid().grid[square], fold(text, puzzle.keep_letters)
    cell = Cell(letters, special=old.special if letters else None)
    return [*_set_cell(puzzle, square, cell), *answer_edits(puzzle, {square: letters})]


def toggle_special(puzzle: Puzzle, square: Square, special: CellMark) -> list[Edit]:
    grid = puzzle.sound_grid().grid
    cell = grid[square]
    if not cell.letters:
        raise EtuiError("Type the cell's letter first: the file marks a cell by the case of its letter.")
    if any(other.special not in (None, special) for at, other in grid.cells.items() if at != square):
        raise EtuiError("A grid has circles or shading, but not both.")
    return _set_cell(puzzle, square, cell._replace(special=None if cell.special is special else special))


def set_clue(puzzle: Puzzle, label: Label, text: str) -> Renumbered:
    """The clue lines are brought into step first, so that the label means what the grid shows."""
    edits, remarks = renumber(puzzle)
    whole = apply_edits(puzzle.text, edits)
    clue = parse(whole, puzzle.keep_letters).clue_of[label]
    # A bare `~` in the clue's text would be read as the start of its answer, where the line has none.
    text = " ".join(text.split()) if clue.answer_span else " ".join(text.replace("~", "\\~").split())
    lines = split_lines(apply_edits(whole, [Edit(clue.text_span, text)]))
    return Renumbered(edits_between(puzzle, lines), remarks if edits else [])


def _set_cell(puzzle: Puzzle, square: Square, cell: Cell) -> list[Edit]:
    text, metadata = puzzle.sound_grid(), puzzle.metadata
    edits, new_lines = [], []
    if cell.special and cell.special is not metadata.special:
        if metadata.named("special"):
            edits.append(set_field(puzzle, "Special", cell.special.value))
        else:
            new_lines.append(f"Special: {cell.special.value}")
        # Until now a lower-case letter was only a letter.
        spans = (text.span_of(other) for other in text.grid.cells if other != square)
        edits += [
            Edit(span, old.upper())
            for span in spans
            if (old := _text_in(puzzle, span)).islower() and old not in metadata.rebus
        ]
    try:
        character = character_of(metadata._replace(special=cell.special or metadata.special), cell)
    except EtuiError:
        in_use = {*metadata.rebus, *(other.letters for other in text.grid.cells.values() if other.special)}
        character = next(rebus_symbols(in_use, special=bool(cell.special)))
        pair = f"{character}={cell.letters.upper()}"
        if fields := metadata.named("rebus"):
            end = fields[-1].value_span.end
            edits.append(Edit(Span(end, end), f" {pair}"))
        else:
            new_lines.append(f"Rebus: {pair}")
    if character != _text_in(puzzle, text.span_of(square)):
        edits.append(Edit(text.span_of(square), character))
    return edits + ([add_lines(puzzle, Section.METADATA, new_lines)] if new_lines else [])


def _text_in(puzzle: Puzzle, span: Span) -> str:
    return puzzle.lines[span.start.line][span.start.column : span.end.column]
