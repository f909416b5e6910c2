"""Keeps a page for each open document."""

from lsprotocol import types as lsp

from etui.lsp import diagnostics
from etui.lsp.page import Page
from etui.lsp.server import EtuiServer
from etui.puzzle.text import MAX_CHARACTERS


def opened(server: EtuiServer, params: lsp.DidOpenTextDocumentParams) -> None:
    _turn_page(server, params.text_document.uri, params.text_document.version, warn=True)


def changed(server: EtuiServer, params: lsp.DidChangeTextDocumentParams) -> None:
    uri = params.text_document.uri
    _turn_page(server, uri, params.text_document.version, warn=uri in server.pages)


def closed(server: EtuiServer, params: lsp.DidCloseTextDocumentParams) -> None:
    _drop_page(server, params.text_document.uri)
    server.last_fills.pop(params.text_document.uri, None)


def _turn_page(server: EtuiServer, uri: str, version: int, *, warn: bool) -> None:
    text = server.workspace.get_text_document(uri).source
    if len(text) > MAX_CHARACTERS:
        _drop_page(server, uri)
        if warn:
            message = (
                f"etui helps with files of up to {MAX_CHARACTERS:,} characters; this one has {len(text):,}."
            )
            server.tell(message, lsp.MessageType.Warning)
        return
    encoding = lsp.PositionEncodingKind(server.workspace.position_encoding).value
    server.pages[uri] = Page(uri, version, text, encoding, server.pages.get(uri))
    diagnostics.schedule(server, server.pages[uri])


def _drop_page(server: EtuiServer, uri: str) -> None:
    server.pages.pop(uri, None)
    server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, []))
