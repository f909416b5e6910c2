"""The code lenses over the grid, and the page of figures that the first opens."""

from lsprotocol import types as lsp

from etui.lsp.commands import Call, call_at
from etui.lsp.dialogs import show_page
from etui.lsp.fill_commands import whole_grid_commands
from etui.lsp.markup import Markup
from etui.lsp.server import EtuiServer
from etui.puzzle.stats import stats_of

STATS_COMMAND = "etui.showStats"


async def lenses(server: EtuiServer, params: lsp.CodeLensParams) -> list[lsp.CodeLens]:
    call = await call_at(server, params.text_document.uri)
    if call is None or (text := call.puzzle.grid_text) is None:
        return []
    top = text.rows[0].span
    # Without a version, so that a lens still works after an edit.
    argument = call.argument(top, version=None)
    titled = [(stats_of(text.grid, call.kit.dictionary).summary(), STATS_COMMAND)]
    titled += [] if call.puzzle.grid_problems else whole_grid_commands(call)
    return [
        lsp.CodeLens(call.page.range(top), lsp.Command(title, command, arguments=[argument]))
        for title, command in titled
    ]


async def show_stats(call: Call) -> None:
    markup, table = Markup(), stats_of(call.puzzle.sound_grid().grid, call.kit.dictionary).table()
    lines = [f"- {markup.bold(name)}: {markup.text(value)}" for name, value in table.items()]
    await show_page(call.server, "Statistics", "\n".join(["# Statistics", "", *lines, ""]))
