"""Typing in the drawn grid: letters, and clues."""

import re
from collections.abc import Sequence

from etui.base.errors import EtuiError
from etui.grid.cells import Square
from etui.grid.slots import Label
from etui.puzzle.edits.cells import write_contents
from etui.puzzle.edits.lines import edits_between
from etui.puzzle.edits.renumber import Renumbered, renumber
from etui.puzzle.syntax.parse import Puzzle, parse
from etui.puzzle.syntax.readings import read_answer
from etui.puzzle.syntax.text import Edit, apply_edits, split_lines
from etui.words.index.dictionary import Dictionary


def type_in(puzzle: Puzzle, squares: Sequence[Square], text: str) -> list[Edit]:
    """A letter or a symbol, several for a rebus, `B/T` or `O|A`; or nothing, to clear the cells."""
    grid, content = puzzle.sound_grid().grid, read_answer(text, puzzle.keep_letters)
    if text.strip() and not content.letters:
        raise EtuiError(f"A cell cannot hold “{text.strip()}”.")
    return write_contents(puzzle, {square: content for square in squares if grid[square].is_open})


def set_clue(puzzle: Puzzle, label: Label, text: str, dictionary: Dictionary | None = None) -> Renumbered:
    """The clue lines are brought into step first, so that the label means what the grid shows."""
    edits, remarks = renumber(puzzle, dictionary)
    whole = apply_edits(puzzle.text, edits)
    clue = parse(whole, puzzle.keep_letters).clue_of[label]
    # A bare `~` in the clue's text would be read as the start of its answer, where the line has none.
    text = (
        " ".join(text.split())
        if clue.answer_span
        else " ".join(re.sub(r"(?<!\{)~(?!\})", r"\\~", text).split())
    )
    lines = split_lines(apply_edits(whole, [Edit(clue.text_span, text)]))
    return Renumbered(edits_between(puzzle, lines), remarks if edits else [])
