"""Completions in the grid: words for the across and the down slot at the cursor. On request only."""

from itertools import zip_longest

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.fill.survey import Candidate
from etui.lsp.analysis import survey_of
from etui.lsp.commands import Call
from etui.lsp.word_items import described, inert_item, ranked_item
from etui.puzzle.cursor import open_square_at
from etui.puzzle.grid import Slot
from etui.puzzle.grid_edits import write_letters
from etui.puzzle.text import Edit, Point, Span, apply_edits
from etui.puzzle.tokens import Token
from etui.words.budget import Budget

_PER_SLOT = 40
_STEPS_PER_SLOT = 20_000
"""About 10 ms of trying words in the grid."""


async def complete(call: Call) -> lsp.CompletionList | None:
    puzzle, cursor = call.puzzle, call.span.start
    grid, square = puzzle.grid, open_square_at(puzzle, cursor)
    if grid is None or square is None:
        return None
    slots = [slot for slot in grid.slots_at(square) if grid.entry(slot) is None]
    if not slots:
        return None
    # Across and down words replace the same stretch of the row, or the editor would sort them apart.
    line = puzzle.lines[cursor.line]
    row = Token(line, Span.on(cursor.line, 0, len(line)))
    try:
        found = await call.server.search(lambda _: _candidates(call, slots), Budget())
    except EtuiError as error:
        return inert_item(call, row, str(error))
    if not found:
        return inert_item(call, row, f"no word for {' or '.join(slot.name for slot in slots)} leaves a fill")
    items = [_item(call, row, slot, candidate, rank) for rank, (slot, candidate) in enumerate(found)]
    return lsp.CompletionList(is_incomplete=True, items=items)


def _candidates(call: Call, slots: list[Slot]) -> list[tuple[Slot, Candidate]]:
    """By turns, so that the best of both slots are in sight."""
    survey = survey_of(call.page, call.kit)
    lists = [
        [(slot, found) for found in survey.candidates(slot, _PER_SLOT, _STEPS_PER_SLOT)] for slot in slots
    ]
    return [pair for turn in zip_longest(*lists) for pair in turn if pair]


def _item(call: Call, row: Token, slot: Slot, candidate: Candidate, rank: int) -> lsp.CompletionItem:
    here, edits = row.span.start.line, write_letters(call.puzzle, candidate.letters)
    in_row = [
        Edit(Span(Point(0, start.column), Point(0, end.column)), text)
        for (start, end), text in edits
        if start.line == here
    ]
    new_row = lsp.TextEdit(call.page.range(row.span), apply_edits(row.text, in_row))
    item = ranked_item(candidate.key.upper(), row, new_row, rank)
    item.additional_text_edits = call.page.text_edits(edit for edit in edits if edit.span.start.line != here)
    entry = call.kit.dictionary.look_up(candidate.key)
    return described(call, item, slot.name, entry.display if entry else "", str(candidate.score))
