"""New puzzles: offered as completions in an empty file, and as text for the extension's command."""

from typing import Any

from lsprotocol import types as lsp

from etui.lsp.commands import Call, errors_as_messages
from etui.lsp.server import EtuiServer
from etui.puzzle.template import empty_puzzle, read_size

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


def new_puzzle(server: EtuiServer, params: Any) -> str | None:
    with errors_as_messages(server):
        return empty_puzzle(*read_size(str(params.size)))
    return None
