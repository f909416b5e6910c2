"""Inlay hints."""

from lsprotocol import types as lsp

from etui.lsp import workbench
from etui.lsp.commands import call_at
from etui.lsp.server import EtuiServer


async def inlay_hints(server: EtuiServer, params: lsp.InlayHintParams) -> list[lsp.InlayHint]:
    call = await call_at(server, params.text_document.uri, params.range)
    return list(workbench.hints(call)) if call else []
