"""What the drawn grid shows, and what its keys do. `gridProtocol.ts` has the same types."""

from collections.abc import Iterator
from dataclasses import dataclass

from etui.base.errors import EtuiError
from etui.formats.drawn_cell import drawn_cell
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.ide.puzzles.cell_actions import CELL_EDITS, cell_edits
from etui.ide.selection import Selection
from etui.puzzle.answers import agrees
from etui.puzzle.cursor import slots_at
from etui.puzzle.edits.cells import write_letters
from etui.puzzle.edits.clue_matching import pair_clues
from etui.puzzle.edits.keys import set_clue
from etui.puzzle.edits.renumber import Renumbered
from etui.puzzle.stats import stats_of
from etui.puzzle.syntax.clues import read_labels
from etui.puzzle.syntax.design import COLOURS
from etui.puzzle.syntax.grid_text import GridText
from etui.puzzle.syntax.problems import Code, Problem, Severity
from etui.words.index.entry import CLEAN_SCORE, is_obscure

_CANDIDATES = 60
_CANDIDATE_STEPS = 150_000
_MOST_PROBLEMS = 100
_OF_ONE_CELL = {Code.STRAY_CHARACTER, Code.ASYMMETRY, Code.DISCONNECTED_GRID}


@dataclass(frozen=True)
class GridAction:
    kind: str
    cells: tuple[int, ...] = ()
    """Counted in reading order; the cursor's first."""
    slot: str = ""
    text: str = ""


def grid_model(at: Selection) -> dict[str, object]:
    puzzle, text = at.puzzle, at.puzzle.grid_text
    problems = [one for one in at.problems() if one.severity is not Severity.HINT]
    model = {
        "version": at.document.version,
        "title": next((field.value for field in puzzle.metadata.named("title")), ""),
        "editable": text is not None and not puzzle.grid_problems,
        "filling": at.is_filling,
        "colours": COLOURS,
        "sizes": CELL_EDITS["size"].choices,
        "canFillAgain": bool(at.fillers_squares()),
        "problems": [_problem(at, problem) for problem in problems[:_MOST_PROBLEMS]],
    }
    if text is None:
        return model | {"width": 0, "cells": [], "slots": [], "stats": "", "lengths": {}}
    grid, stats = text.grid, stats_of(text.grid, at.dictionary)
    # By answer and not by number, since a block may have moved.
    clue_of = {
        slot: clue
        for clue, slots in sorted(pair_clues(puzzle).items(), key=lambda pair: len(pair[1]))
        for slot in slots
    }
    slots = [
        {
            "label": str(slot.label),
            "name": slot.name,
            "cells": [_index(grid, square) for square in slot.squares],
            "weakness": _weakness(at, grid.entry(slot)),
            "clue": clue_of[slot].text if slot in clue_of else "",
            "formerClue": _former_clue(at, slot) if slot not in clue_of else "",
            "line": clue_of[slot].line if slot in clue_of else None,
        }
        for slot in grid.slots
    ]
    return model | {
        "width": grid.width,
        "cells": list(_cells(at, text)),
        "slots": slots,
        "stats": stats.summary(),
        "lengths": stats.lengths,
    }


def _former_clue(at: Selection, slot: Slot) -> str:
    """So that a clue does not seem lost when a letter of its answer changes."""
    clue = at.puzzle.clue_of.get(slot.label)
    return f"Kept for {clue.answer}: {clue.text}" if clue and clue.text else ""


def _weakness(at: Selection, key: str | None) -> str:
    """Why an editor might query a finished entry."""
    entry = at.dictionary.look_up(key) if key and key not in at.puzzle.words("theme") else None
    if entry and entry.score < max(at.settings.grid_score, CLEAN_SCORE):
        return f"scores {entry.score}"
    return f"is a little-known {entry.kind.name.lower()}" if entry and is_obscure(entry) else ""


def _cells(at: Selection, text: GridText) -> Iterator[dict[str, object]]:
    grid = text.grid
    for square in grid.cells:
        start = text.span_of(square).start
        yield {
            **drawn_cell(grid, square),
            "partner": _index(grid, grid.partner(square, at.puzzle.metadata.symmetry)),
            "line": start.line,
            "character": len(at.document.lines[start.line][: start.column].encode("utf-16-le", "replace"))
            // 2,
        }


def _problem(at: Selection, problem: Problem) -> dict[str, object]:
    text, start, squares = at.puzzle.grid_text, problem.span.start, list[Square]()
    if text:
        named = [slot for slot in text.grid.slots if slot.name in problem.names]
        square = text.square_at(start)
        if square and (problem.code in _OF_ONE_CELL or not named):
            squares = text.squares_in(problem.span) or [square]
        else:
            squares = [one for slot in named or slots_at(at.puzzle, start) for one in slot.squares]
    cells = [_index(text.grid, square) for square in squares] if text else []
    return {
        "message": problem.message,
        "severity": problem.severity.value,
        "cells": cells,
        "isTrouble": problem in at.document.trouble,
    }


def grid_outlook(at: Selection, label: str) -> dict[str, object]:
    grid, suggestions = at.puzzle.sound_grid().grid, at.suggestions()
    letters = at.document.remembered(
        "letters",
        suggestions,
        lambda: [
            suggestions.letters_at(square).upper() if grid.slots_at(square) and not cell.letters else None
            for square, cell in grid.cells.items()
        ],
    )
    slot = _slot_named(grid, label)
    found = (
        suggestions.candidates(slot, _CANDIDATES, _CANDIDATE_STEPS) if slot and not grid.entry(slot) else []
    )
    candidates = [
        {
            "word": word.key.upper(),
            "score": word.score,
            "letters": {_index(grid, square): letter.upper() for square, letter in word.letters.items()},
        }
        for word in found
    ]
    return {"version": at.document.version, "slot": label, "letters": letters, "candidates": candidates}


def grid_edits(at: Selection, action: GridAction) -> Renumbered:
    puzzle, grid = at.puzzle, at.puzzle.sound_grid().grid
    if action.kind in ("word", "clue"):
        slot = _slot_named(grid, action.slot)
        if slot is None:
            raise EtuiError(f"The grid no longer has {action.slot}.")
        if action.kind == "clue":
            return set_clue(puzzle, slot.label, action.text, at.dictionary)
        key = at.dictionary.key_of(action.text)
        if not agrees(key, grid.pattern(slot)):
            raise EtuiError(f"{action.text} no longer fits {slot.name}.")
        letters = {square: key[place] for square, place in grid.empty_places(slot).items()}
        return Renumbered(write_letters(puzzle, letters, at.dictionary), [])
    squares = [Square(*divmod(cell, grid.width)) for cell in action.cells]
    if not squares or not all(square in grid.cells for square in squares):
        raise EtuiError("The grid no longer has that cell.")
    return cell_edits(at, action.kind, squares, action.text)


def _slot_named(grid: Grid, label: str) -> Slot | None:
    return next((grid.by_label[one] for one in read_labels(label) if one in grid.by_label), None)


def _index(grid: Grid, square: Square) -> int:
    return square.row * grid.width + square.column
