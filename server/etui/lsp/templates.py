"""New puzzles: offered as completions in an empty file, and as text for the extension's command."""

from typing import Any

from lsprotocol import types as lsp

from etui.fill.blocks import block_pattern
from etui.fill.rules import Rules
from etui.lsp.commands import Call, errors_as_messages
from etui.lsp.server import EtuiServer
from etui.puzzle.stats import stats_of
from etui.puzzle.template import empty_puzzle, new_puzzle, read_size
from etui.words.budget import Budget

REQUEST = "etui/newPuzzle"

_USUAL_SIDES = (5, 15, 21)


def complete(call: Call) -> lsp.CompletionList:
    here = call.page.range(call.span)
    items = [
        lsp.CompletionItem(
            f"New {side}x{side} puzzle",
            kind=lsp.CompletionItemKind.Snippet,
            sort_text=f"{side:02}",
            text_edit=lsp.TextEdit(here, empty_puzzle(side, side)),
        )
        for side in _USUAL_SIDES
    ]
    return lsp.CompletionList(is_incomplete=True, items=items)


async def template(server: EtuiServer, params: Any) -> dict[str, str] | None:
    """An empty grid; or with a seed, a block pattern round any theme entries."""
    with errors_as_messages(server):
        size, seed = read_size(str(params.size)), getattr(params, "seed", None)
        if seed is None:
            return {"text": empty_puzzle(*size), "summary": ""}
        kit = await server.kit()
        theme = tuple(filter(None, map(kit.dictionary.key_of, getattr(params, "theme", "").split(","))))
        rules = Rules(kit.settings.grid_score, kit.settings.fill_shared_run, theme)
        grid, fills = await server.search(
            lambda _: block_pattern(*size, kit.dictionary, rules, seed), Budget()
        )
        stats = stats_of(grid, kit.dictionary)
        summary = f"{stats.words} words · {stats.blocks} blocks · {'fills' if fills else 'no fill found yet'}"
        return {"text": new_puzzle(grid, theme), "summary": summary}
    return None
