"""The requests behind the drawn grid. The server computes, and the view only draws."""

from collections.abc import Iterator
from typing import Any

from etui.errors import EtuiError
from etui.lsp.analysis import problems_of, survey_of
from etui.lsp.commands import Call, call_at, errors_as_messages
from etui.lsp.fill_runs import written_by_filler
from etui.lsp.grid_actions import tell_of_references
from etui.lsp.server import EtuiServer
from etui.puzzle.cell_edits import set_clue, toggle_special, type_in
from etui.puzzle.clues import read_labels
from etui.puzzle.cursor import slots_at
from etui.puzzle.entries import agrees
from etui.puzzle.grid import Grid, Slot, Special, Square
from etui.puzzle.grid_edits import toggle_block, write_letters
from etui.puzzle.grid_text import GridText
from etui.puzzle.pairing import pair_clues
from etui.puzzle.problems import Code, Problem, Severity
from etui.puzzle.renumber import Renumbered
from etui.puzzle.stats import stats_of
from etui.words.budget import Budget

GRID, OUTLOOK, EDIT = "etui/grid", "etui/gridOutlook", "etui/gridEdit"

_CANDIDATES = 60
_CANDIDATE_STEPS = 150_000
_MOST_PROBLEMS = 100
_OF_ONE_CELL = {Code.STRAY_CHARACTER, Code.ASYMMETRY, Code.DISCONNECTED_GRID}


async def grid(server: EtuiServer, params: Any) -> dict[str, object] | None:
    call = await call_at(server, params.uri)
    with errors_as_messages(server):
        return await server.search(lambda _: _model(call), Budget()) if call else None
    return None


async def outlook(server: EtuiServer, params: Any) -> dict[str, object] | None:
    call = await call_at(server, params.uri)
    try:
        return await server.search(lambda _: _outlook(call, params.slot), Budget()) if call else None
    except EtuiError:
        # The model names what is wrong with the grid.
        return None


async def edit(server: EtuiServer, params: Any) -> dict[str, object] | None:
    call = await call_at(server, params.uri)
    with errors_as_messages(server):
        if call:
            edits, remarks = await server.search(lambda _: _edits(call, params.action), Budget())
            tell_of_references(server, remarks)
            return {"version": call.page.version, "edits": call.page.text_edits(edits)}
    return None


def _model(call: Call) -> dict[str, object]:
    puzzle, text = call.puzzle, call.puzzle.grid_text
    problems = [
        one for one in problems_of(call.server, call.page, call.kit) if one.severity is not Severity.HINT
    ]
    model = {
        "version": call.page.version,
        "title": next((field.value for field in puzzle.metadata.named("title")), ""),
        "editable": text is not None and not puzzle.grid_problems,
        "filling": call.server.filling is not None,
        "canFillAgain": bool(written_by_filler(call)),
        "problems": [_problem(call, problem) for problem in problems[:_MOST_PROBLEMS]],
    }
    if text is None:
        return model | {"width": 0, "cells": [], "slots": [], "stats": "", "lengths": {}}
    grid, stats = text.grid, stats_of(text.grid, call.kit.dictionary)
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
            "clue": clue_of[slot].text if slot in clue_of else "",
            "line": clue_of[slot].line if slot in clue_of else None,
        }
        for slot in grid.slots
    ]
    return model | {
        "width": grid.width,
        "cells": list(_cells(call, text)),
        "slots": slots,
        "stats": stats.summary(),
        "lengths": stats.lengths,
    }


def _cells(call: Call, text: GridText) -> Iterator[dict[str, object]]:
    grid = text.grid
    numbers = {slot.squares[0]: slot.label.number for slot in grid.slots}
    for square, cell in grid.cells.items():
        start = text.span_of(square).start
        yield {
            "shape": cell.shape.name.lower(),
            "letters": cell.letters.upper(),
            "special": cell.special and cell.special.value,
            "number": numbers.get(square),
            "partner": _index(grid, grid.partner(square, call.puzzle.metadata.symmetry)),
            "line": start.line,
            "character": call.page.units(call.page.lines[start.line][: start.column]),
        }


def _problem(call: Call, problem: Problem) -> dict[str, object]:
    text, start, squares = call.puzzle.grid_text, problem.span.start, list[Square]()
    if text:
        named = [slot for slot in text.grid.slots if slot.name in problem.names]
        square = text.square_at(start)
        if square and (problem.code in _OF_ONE_CELL or not named):
            squares = text.squares_in(problem.span) or [square]
        else:
            squares = [one for slot in named or slots_at(call.puzzle, start) for one in slot.squares]
    cells = [_index(text.grid, square) for square in squares] if text else []
    return {"message": problem.message, "severity": problem.severity.value, "cells": cells}


def _outlook(call: Call, label: str) -> dict[str, object]:
    grid, survey = call.puzzle.sound_grid().grid, survey_of(call.page, call.kit)
    letters = call.page.remembered(
        "letters",
        survey,
        lambda: [
            survey.letters_at(square).upper() if grid.slots_at(square) and not cell.letters else None
            for square, cell in grid.cells.items()
        ],
    )
    slot = _slot_named(grid, label)
    found = survey.candidates(slot, _CANDIDATES, _CANDIDATE_STEPS) if slot and not grid.entry(slot) else []
    candidates = [
        {
            "word": word.key.upper(),
            "score": word.score,
            "letters": {_index(grid, square): letter.upper() for square, letter in word.letters.items()},
        }
        for word in found
    ]
    return {"version": call.page.version, "slot": label, "letters": letters, "candidates": candidates}


def _edits(call: Call, action: Any) -> Renumbered:
    puzzle, grid = call.puzzle, call.puzzle.sound_grid().grid
    if action.kind in ("word", "clue"):
        slot = _slot_named(grid, action.slot)
        if slot is None:
            raise EtuiError(f"The grid no longer has {action.slot}.")
        if action.kind == "clue":
            return set_clue(puzzle, slot.label, action.text)
        key = call.kit.dictionary.key_of(action.text)
        if not agrees(key, grid.pattern(slot)):
            raise EtuiError(f"{action.text} no longer fits {slot.name}.")
        letters = {square: key[place] for square, place in grid.empty_places(slot).items()}
        return Renumbered(write_letters(puzzle, letters), [])
    square = Square(*divmod(action.cell, grid.width))
    if square not in grid.cells:
        raise EtuiError("The grid no longer has that cell.")
    if action.kind == "block":
        return toggle_block(puzzle, square)
    if action.kind == "letters":
        if authorship := call.server.authorships.get(call.page.uri):
            authorship.typed(square)
        return Renumbered(type_in(puzzle, square, action.text) if grid[square].is_open else [], [])
    return Renumbered(toggle_special(puzzle, square, Special(action.kind)), [])


def _slot_named(grid: Grid, label: str) -> Slot | None:
    return next((grid.by_label[one] for one in read_labels(label) if one in grid.by_label), None)


def _index(grid: Grid, square: Square) -> int:
    return square.row * grid.width + square.column
