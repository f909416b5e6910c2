"""What can be done to cells, from the text's menu and from the drawn grid alike."""

from collections.abc import Sequence
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.grid.cells import Square, bar_beside
from etui.ide.results import Action, Command, CommandAction
from etui.ide.selection import Selection
from etui.puzzle.cursor import square_at
from etui.puzzle.edits.keys import type_in
from etui.puzzle.edits.marks import toggle_bars, toggle_blocks, toggle_colour, toggle_given, toggle_special
from etui.puzzle.edits.renumber import Renumbered
from etui.puzzle.edits.size import resize
from etui.puzzle.syntax.design import COLOURS
from etui.puzzle.syntax.metadata import Special


class CellEdit(NamedTuple):
    title: str
    question: str = ""
    choices: Sequence[str] = ()
    """With none, the answer is typed."""


_SIZES = {
    "Add a row above": (True, 0),
    "Add a row below": (True, 1),
    "Add a column to the left": (False, 0),
    "Add a column to the right": (False, 1),
    "Remove this row": (True, None),
    "Remove this column": (False, None),
}
"""Whether it is a row, and how far past the cell the new one comes."""

CELL_EDITS = {
    "bar-right": CellEdit("Toggle a bar on the right"),
    "bar-bottom": CellEdit("Toggle a bar below"),
    "circle": CellEdit("Toggle a circle"),
    "shaded": CellEdit("Toggle shading"),
    "colour": CellEdit("Colour…", "Which colour?", [*COLOURS, "none"]),
    "given": CellEdit("Toggle a given letter"),
    "letters": CellEdit(
        "Rebus, symbol or two readings…", "STAR, &, B/T for across and down, or O|A for either"
    ),
    "size": CellEdit("Add or remove a row or column…", "Rows and columns", list(_SIZES)),
}


def cell_actions(at: Selection) -> list[Action]:
    grid, squares = at.puzzle.grid, selected_squares(at)
    if grid is None or at.puzzle.grid_problems or not squares:
        return []
    applies = {
        **dict.fromkeys(CELL_EDITS, any(grid[square].is_open for square in squares)),
        **{
            f"bar-{side}": any(grid.can_part(bar_beside(one, side)) for one in squares)
            for side in ("right", "bottom")
        },
        "given": any(grid[square].letters for square in squares),
        "size": True,
    }
    return [
        CommandAction(edit.title, Command.EDIT_CELLS, at.span, {"kind": kind})
        for kind, edit in CELL_EDITS.items()
        if applies[kind]
    ]


def selected_squares(at: Selection) -> list[Square]:
    text, square = at.puzzle.grid_text, square_at(at.puzzle, at.cursor)
    return (text.squares_in(at.span) if text else []) or ([square] if square else [])


def cell_edits(at: Selection, kind: str, squares: Sequence[Square], text: str = "") -> Renumbered:
    puzzle = at.puzzle
    match kind:
        case "letters":
            if authorship := at.document.authorship:
                authorship.typed(squares)
            return Renumbered(type_in(puzzle, squares, text), [])
        case "block":
            return toggle_blocks(puzzle, squares)
        case "bar-left" | "bar-right" | "bar-top" | "bar-bottom":
            return toggle_bars(puzzle, squares, kind.removeprefix("bar-"))
        case "circle" | "shaded":
            return toggle_special(puzzle, squares, Special(kind))
        case "colour":
            return toggle_colour(puzzle, squares, "" if text == "none" else text)
        case "given":
            return toggle_given(puzzle, squares)
        case "size" if text in _SIZES:
            of_rows, past = _SIZES[text]
            line = squares[0].row if of_rows else squares[0].column
            return resize(puzzle, line + (past or 0), of_rows=of_rows, adding=past is not None)
    raise EtuiError(f"There is no way to edit cells that is called “{kind} {text}”.")
