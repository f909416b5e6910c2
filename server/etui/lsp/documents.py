"""Keeps the open documents, and publishes their problems: never those of one that has been replaced."""

from lsprotocol import types as lsp

from etui.ide.document import Document
from etui.lsp.context import context_at
from etui.lsp.server import EtuiServer, path_of
from etui.puzzle.syntax.text import MAX_CHARACTERS


def opened(server: EtuiServer, params: lsp.DidOpenTextDocumentParams) -> None:
    item = params.text_document
    _keep(server, item.uri, item.version, item.text, warn=True)


def changed(server: EtuiServer, params: lsp.DidChangeTextDocumentParams) -> None:
    uri, version = params.text_document.uri, params.text_document.version
    if params.content_changes:
        _keep(server, uri, version, params.content_changes[-1].text, warn=uri in server.documents)


def closed(server: EtuiServer, params: lsp.DidCloseTextDocumentParams) -> None:
    _drop(server, params.text_document.uri)


def publish(server: EtuiServer, uri: str) -> None:
    document = server.documents.get(uri)

    def is_current() -> bool:
        return server.documents.get(uri) is document

    async def check_it() -> None:
        if is_current() and (context := await context_at(server, uri)):
            problems = await server.run(lambda: context.at.problems() if is_current() else [])
            if is_current():
                found = list(map(context.positions.diagnostic, problems))
                server.text_document_publish_diagnostics(
                    lsp.PublishDiagnosticsParams(uri, found, context.at.document.version)
                )

    server.in_background(check_it())


def publish_all(server: EtuiServer) -> None:
    for uri in server.documents:
        publish(server, uri)


def _keep(server: EtuiServer, uri: str, version: int, text: str, *, warn: bool) -> None:
    if len(text) <= MAX_CHARACTERS:
        server.documents[uri] = Document(text, uri, version, path_of(uri), server.documents.get(uri))
        return publish(server, uri)
    _drop(server, uri)
    if warn:
        message = f"etui helps with files of up to {MAX_CHARACTERS:,} characters; this one has {len(text):,}."
        server.tell(message, lsp.MessageType.Warning)


def _drop(server: EtuiServer, uri: str) -> None:
    server.documents.pop(uri, None)
    server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(uri, []))
