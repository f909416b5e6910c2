"""The commands that change the grid or renumber its clues, and the drawn grid's requests."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from lsprotocol import types as lsp

from etui.base.errors import EtuiError
from etui.ide.puzzles.cell_actions import CELL_EDITS, cell_edits, selected_squares
from etui.ide.puzzles.filling import stats_page
from etui.ide.puzzles.grid_view import GridAction, grid_edits, grid_model, grid_outlook
from etui.lsp import dialogs
from etui.lsp.context import RequestContext, context_at, errors_as_messages
from etui.lsp.server import EtuiServer
from etui.puzzle.edits.renumber import Renumbered, renumber
from etui.puzzle.syntax.text import Edit

_USUAL_SYMBOLS = [*"&$@+★♥"]


async def toggle(context: RequestContext) -> None:
    await _edit_cells(context, "Toggle block", "block")


async def edit_cells(context: RequestContext) -> None:
    server, kind, text = context.server, str(context.options.get("kind", "")), context.options.get("text")
    if kind not in CELL_EDITS:
        chosen = await dialogs.pick(server, "Edit the cells", [edit.title for edit in CELL_EDITS.values()])
        if chosen is None:
            return
        kind = list(CELL_EDITS)[chosen]
    title, question, choices = CELL_EDITS[kind]
    if text is None and choices:
        chosen = await dialogs.pick(server, question, choices)
        text = None if chosen is None else choices[chosen]
    elif text is None and question:
        now = [context.at.puzzle.sound_grid().grid[square].answer for square in selected_squares(context.at)]
        text = await dialogs.ask(server, question, "".join(now[:1]), _USUAL_SYMBOLS)
    if text is not None or not question:
        await _edit_cells(context, title, kind, str(text or ""))


async def _edit_cells(context: RequestContext, title: str, kind: str, text: str = "") -> None:
    squares = selected_squares(context.at)
    if not squares:
        raise EtuiError("Put the cursor in the grid.")
    if edits := await _edits(context, partial(cell_edits, context.at, kind, squares, text)):
        await dialogs.apply(context, title, edits)


async def update_clues(context: RequestContext) -> None:
    if edits := await _edits(context, partial(renumber, context.at.puzzle, context.at.dictionary)):
        await dialogs.apply(context, "Update the clue lines", edits)


async def show_stats(context: RequestContext) -> None:
    await dialogs.show_page(context.server, stats_page(context.at))


async def on_format(server: EtuiServer, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    context = await context_at(server, params.text_document.uri)
    if context is None or (context.at.puzzle.grid is None and not context.at.puzzle.grid_problems):
        return []
    try:
        return context.positions.edits(
            await _edits(context, partial(renumber, context.at.puzzle, context.at.dictionary))
        )
    except EtuiError as error:
        server.tell(f"The clues were not renumbered: {error}", lsp.MessageType.Warning)
        return []


async def on_grid(server: EtuiServer, params: Any) -> object:
    with errors_as_messages(server):
        context = await context_at(server, params.uri)
        return await server.run(partial(grid_model, context.at)) if context else None
    return None


async def on_outlook(server: EtuiServer, params: Any) -> object:
    # The model names what is wrong with the grid.
    with suppress(EtuiError):
        context = await context_at(server, params.uri)
        return await server.run(partial(grid_outlook, context.at, params.slot)) if context else None
    return None


async def on_edit(server: EtuiServer, params: Any) -> object:
    with errors_as_messages(server):
        if context := await context_at(server, params.uri):
            action = server.protocol.fm.converter.structure(params.action._asdict(), GridAction)
            edits = await _edits(context, partial(grid_edits, context.at, action))
            return {"version": context.at.document.version, "edits": context.positions.edits(edits)}
    return None


async def _edits(context: RequestContext, work: Callable[[], Renumbered]) -> list[Edit]:
    edits, remarks = await context.server.run(work)
    if edits and remarks:
        context.server.tell("; ".join(remarks), lsp.MessageType.Warning)
    return edits
