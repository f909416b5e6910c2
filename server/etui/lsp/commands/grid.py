"""The commands that change the grid or renumber its clues, and the drawn grid's requests."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

from lsprotocol import types as lsp

from etui.base.errors import EtuiError
from etui.ide.puzzles.filling import stats_page
from etui.ide.puzzles.grid_view import GridAction, grid_edits, grid_model, grid_outlook
from etui.lsp import dialogs
from etui.lsp.context import RequestContext, context_at, errors_as_messages
from etui.lsp.server import EtuiServer
from etui.puzzle.cursor import square_at
from etui.puzzle.edits.cells import toggle_block
from etui.puzzle.edits.renumber import Renumbered, renumber
from etui.puzzle.syntax.text import Edit


async def toggle(context: RequestContext) -> None:
    square = square_at(context.at.puzzle, context.at.cursor)
    if square is None:
        raise EtuiError("Put the cursor in the grid.")
    await dialogs.apply(
        context, "Toggle block", await _edits(context, partial(toggle_block, context.at.puzzle, square))
    )


async def update_clues(context: RequestContext) -> None:
    if edits := await _edits(context, partial(renumber, context.at.puzzle)):
        await dialogs.apply(context, "Update the clue lines", edits)


async def show_stats(context: RequestContext) -> None:
    await dialogs.show_page(context.server, stats_page(context.at))


async def on_format(server: EtuiServer, params: lsp.DocumentFormattingParams) -> list[lsp.TextEdit]:
    context = await context_at(server, params.text_document.uri)
    if context is None or (context.at.puzzle.grid is None and not context.at.puzzle.grid_problems):
        return []
    try:
        return context.positions.edits(await _edits(context, partial(renumber, context.at.puzzle)))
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
