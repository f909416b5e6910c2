"""Which handler answers which message."""

import gc
import logging
import sys
from collections.abc import Mapping
from functools import partial

from lsprotocol import types as lsp

from etui.lsp import (
    actions,
    anagram_actions,
    completion,
    diagnostics,
    documents,
    hover,
    inlay_hints,
    list_actions,
    subword_pages,
)
from etui.lsp.commands import register_command
from etui.lsp.configuration import Configuration
from etui.lsp.server import EtuiServer

_SWITCH_SECONDS = 0.0005
"""A request changes threads several times, and waits this long each time while a search is running."""

COMMANDS = {
    anagram_actions.PICK_COMMAND: anagram_actions.pick_anagram,
    subword_pages.COMMAND: subword_pages.show_all,
    list_actions.COMMAND: list_actions.score_word,
}


def create_server(flags: Mapping[str, object]) -> EtuiServer:
    server = EtuiServer(flags)
    configuration = Configuration(server)
    # pygls sets attributes on a handler, which a bound method does not allow.
    server.feature(lsp.INITIALIZE)(partial(configuration.initialize))
    server.feature(lsp.INITIALIZED)(partial(configuration.initialized))
    server.feature(lsp.WORKSPACE_DID_CHANGE_CONFIGURATION)(partial(configuration.changed))
    server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)(documents.opened)
    server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)(documents.changed)
    server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)(documents.closed)
    server.feature(lsp.TEXT_DOCUMENT_COMPLETION, completion.OPTIONS)(completion.complete)
    server.feature(lsp.TEXT_DOCUMENT_HOVER)(hover.hover)
    server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, actions.OPTIONS)(actions.code_actions)
    server.feature(lsp.TEXT_DOCUMENT_INLAY_HINT)(inlay_hints.inlay_hints)
    for name, run in COMMANDS.items():
        register_command(server, name, run)
    server.on_new_kits.append(diagnostics.schedule_all)
    return server


def serve(flags: Mapping[str, object]) -> int:
    # pygls warns of every cancellation that comes after the answer.
    logging.basicConfig(level=logging.ERROR)
    sys.setswitchinterval(_SWITCH_SECONDS)
    server = create_server(flags)
    # Otherwise a full collection walks all of lsprotocol's classes, and stalls a request.
    gc.freeze()
    server.start_io()
    return 0
