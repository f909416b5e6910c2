"""Actions and commands on the grid and its clue lines."""

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp import dialogs, list_actions
from etui.lsp.analysis import problems_of
from etui.lsp.commands import Call, call_at
from etui.lsp.diagnostics import as_diagnostic
from etui.lsp.server import EtuiServer
from etui.puzzle.checks import allowing
from etui.puzzle.cursor import slots_at, square_at
from etui.puzzle.grid_edits import toggle_block
from etui.puzzle.pairing import MOST_CLUES
from etui.puzzle.problems import Code, Problem, Severity
from etui.puzzle.renumber import renumber
from etui.puzzle.sections import Section
from etui.puzzle.text import Edit
from etui.puzzle.tokens import Token
from etui.words.budget import Budget

TOGGLE_COMMAND = "etui.toggleBlock"
UPDATE_COMMAND = "etui.updateClues"

_UPDATE_TITLE = "Update the clue lines"
_MENDED_BY_UPDATE = {
    Code.MISSING_CLUE,
    Code.ORPHANED_CLUE,
    Code.DOUBLED_CLUE,
    Code.WRONG_ANSWER,
    Code.UNUSED_CLUE,
}
_MOST_PROBLEMS_FIXED = 10


async def offer(call: Call, *, asked: bool) -> list[lsp.CodeAction]:
    return await call.server.search(lambda _: _actions(call, asked=asked), Budget())


def _actions(call: Call, *, asked: bool) -> list[lsp.CodeAction]:
    puzzle, cursor = call.puzzle, call.span.start
    problems = [
        problem
        for problem in problems_of(call.server, call.page, call.kit)
        if problem.span.touches(call.span)
    ]
    del problems[_MOST_PROBLEMS_FIXED:]
    actions = []
    sound = puzzle.grid is not None and not puzzle.grid_problems
    in_puzzle = puzzle.sections[cursor.line] is not Section.NOTES
    behind = any(problem.code in _MENDED_BY_UPDATE for problem in problems)
    if sound and in_puzzle and (asked or behind) and len(puzzle.clues) <= MOST_CLUES:
        edits = call.page.remembered("renumbered", puzzle, lambda: renumber(puzzle)).edits
        actions += [call.edit_action(_UPDATE_TITLE, edits)] if edits else []
    actions += [_fix(call, problem, *fix) for problem in problems for fix in problem.fixes]
    if sound and puzzle.grid and square_at(puzzle, cursor):
        if asked:
            actions.append(call.command_action("Toggle block", TOGGLE_COMMAND, call.span))
        if asked or problems:
            for slot in slots_at(puzzle, cursor):
                if entry := puzzle.grid.entry(slot):
                    actions += list_actions.offer(call, Token(entry.upper(), puzzle.span_of(slot)))
    if sound:
        faults = (problem for problem in problems if problem.severity is not Severity.HINT)
        actions += [_fix(call, problem, *allowing(puzzle, problem)) for problem in faults]
    return actions


def _fix(call: Call, problem: Problem, title: str, edits: tuple[Edit, ...]) -> lsp.CodeAction:
    action = call.edit_action(title, edits)
    action.diagnostics = [as_diagnostic(call.page, problem)]
    return action


async def toggle(call: Call) -> None:
    square = square_at(call.puzzle, call.span.start)
    if square is None:
        raise EtuiError("Put the cursor in the grid.")
    edits, remarks = toggle_block(call.puzzle, square)
    await dialogs.apply(call.server, call.page, "Toggle block", edits)
    tell_of_references(call.server, remarks)


def tell_of_references(server: EtuiServer, remarks: list[str]) -> None:
    if remarks:
        server.tell("; ".join(remarks), lsp.MessageType.Warning)


async def update_clues(call: Call) -> None:
    if edits := await _renumbered(call):
        await dialogs.apply(call.server, call.page, _UPDATE_TITLE, edits)


async def format_document(server: EtuiServer, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    call = await call_at(server, params.text_document.uri)
    if call is None or (call.puzzle.grid is None and not call.puzzle.grid_problems):
        return []
    try:
        return call.page.text_edits(await _renumbered(call))
    except EtuiError as error:
        server.tell(f"The clues were not renumbered: {error}", lsp.MessageType.Warning)
        return []


async def _renumbered(call: Call) -> list[Edit]:
    edits, remarks = await call.server.search(lambda _: renumber(call.puzzle), Budget())
    tell_of_references(call.server, remarks if edits else [])
    return edits
