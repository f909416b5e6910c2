"""Keeps a page for each open document."""

from lsprotocol import types as lsp

from etui.lsp import diagnostics
from etui.lsp.page import Page
from etui.lsp.server import EtuiServer
from etui.puzzle.parse import parse
from etui.puzzle.text import MAX_CHARACTERS


def opened(server: EtuiServer, params: lsp.DidOpenTextDocumentParams) -> None:
    document = params.text_document
    _turn_page(server, document.uri, document.version, document.text, warn=True)


def changed(server: EtuiServer, params: lsp.DidChangeTextDocumentParams) -> None:
    uri, version = params.text_document.uri, params.text_document.version
    if params.content_changes:
        _turn_page(server, uri, version, params.content_changes[-1].text, warn=uri in server.pages)


def closed(server: EtuiServer, params: lsp.DidCloseTextDocumentParams) -> None:
    _drop_page(server, params.text_document.uri)
    server.authorships.pop(params.text_document.uri, None)


def follow_authorship(server: EtuiServer, page: Page) -> None:
    if authorship := server.authorships.get(page.uri):
        keep = authorship.keep_letters
        puzzle = page.remembered("puzzle", keep, lambda: parse(page.text, keep))
        # While a row is ragged, its letters stand in the wrong cells.
        if puzzle.grid and not puzzle.grid_problems:
            authorship.observe(puzzle.grid)


def _turn_page(server: EtuiServer, uri: str, version: int, text: str, *, warn: bool) -> None:
    if len(text) > MAX_CHARACTERS:
        _drop_page(server, uri)
        if warn:
            message = (
                f"etui helps with files of up to {MAX_CHARACTERS:,} characters; this one has {len(text):,}."
            )
            server.tell(message, lsp.MessageType.Warning)
        return
    encoding = lsp.PositionEncodingKind(server.workspace.position_encoding).value
    page = server.pages[uri] = Page(uri, version, text, encoding, server.pages.get(uri))
    follow_authorship(server, page)
    diagnostics.schedule(server, page)


def _drop_page(server: EtuiServer, uri: str) -> None:
    server.pages.pop(uri, None)
    server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, []))
