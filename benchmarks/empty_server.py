"""A pygls server that answers every request with nothing: the floor under etui's own figures."""

from lsprotocol import types as lsp
from pygls.lsp.server import LanguageServer

METHODS = [lsp.TEXT_DOCUMENT_COMPLETION, lsp.TEXT_DOCUMENT_HOVER, lsp.TEXT_DOCUMENT_CODE_ACTION]

if __name__ == "__main__":
    server = LanguageServer("empty", "1", lsp.TextDocumentSyncKind.Full)
    for method in METHODS:
        server.feature(method)(lambda params: None)
    server.start_io()
