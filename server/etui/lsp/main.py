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
    conversions,
    craft_commands,
    diagnostics,
    documents,
    earlier_clues,
    fill_commands,
    grid_actions,
    grid_view,
    hover,
    inlay_hints,
    lenses,
    list_actions,
    meanings,
    navigation,
    outline,
    proven_words,
    status,
    subword_pages,
    templates,
    word_lists,
)
from etui.lsp.commands import register_command
from etui.lsp.configuration import Configuration
from etui.lsp.server import EtuiServer
from etui.lsp.streams import own_streams

_SWITCH_SECONDS = 0.0005
"""A request changes threads several times, and waits this long each time while a search is running."""
_OBJECTS_PER_COLLECTION = 50_000
"""Each keystroke makes thousands of small tuples, which free themselves."""

COMMANDS = {
    anagram_actions.PICK_COMMAND: anagram_actions.pick_anagram,
    subword_pages.COMMAND: subword_pages.show_all,
    list_actions.COMMAND: list_actions.score_word,
    grid_actions.TOGGLE_COMMAND: grid_actions.toggle,
    grid_actions.UPDATE_COMMAND: grid_actions.update_clues,
    lenses.STATS_COMMAND: lenses.show_stats,
    fill_commands.FILL: fill_commands.fill,
    fill_commands.FILL_REGION: fill_commands.fill_region,
    fill_commands.FILL_AGAIN: fill_commands.fill_again,
    fill_commands.NOT_THIS_WORD: fill_commands.not_this_word,
    fill_commands.CLEAR: fill_commands.clear,
    fill_commands.STOP: fill_commands.stop,
    fill_commands.PROVEN_WORDS: proven_words.pick_proven_word,
    conversions.EXPORT_COMMAND: conversions.export,
    craft_commands.WORDPLAY: craft_commands.show_wordplay,
    craft_commands.FIND_THEME: craft_commands.find_theme,
    craft_commands.PAIR_UP: craft_commands.pair_up,
}


def create_server(flags: Mapping[str, object]) -> EtuiServer:
    server = EtuiServer(flags)
    configuration, indexer = Configuration(server), earlier_clues.Indexer(server)

    def initialized(_: lsp.InitializedParams) -> None:
        server.in_background(configuration.start())
        server.in_background(indexer.run())

    # pygls sets attributes on a handler, which a bound method does not allow.
    server.feature(lsp.INITIALIZE)(partial(configuration.initialize))
    server.feature(lsp.INITIALIZED)(initialized)
    server.feature(lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES)(partial(indexer.wake))
    server.feature(lsp.TEXT_DOCUMENT_DID_SAVE)(partial(indexer.wake))
    server.feature(lsp.WORKSPACE_DID_CHANGE_CONFIGURATION)(partial(configuration.changed))
    server.feature(lsp.TEXT_DOCUMENT_DID_OPEN)(documents.opened)
    server.feature(lsp.TEXT_DOCUMENT_DID_CHANGE)(documents.changed)
    server.feature(lsp.TEXT_DOCUMENT_DID_CLOSE)(documents.closed)
    server.feature(lsp.TEXT_DOCUMENT_COMPLETION, completion.OPTIONS)(completion.complete)
    server.feature(lsp.COMPLETION_ITEM_RESOLVE)(meanings.resolve)
    server.feature(lsp.TEXT_DOCUMENT_REFERENCES)(earlier_clues.references)
    server.feature(lsp.TEXT_DOCUMENT_HOVER)(hover.hover)
    server.feature(lsp.TEXT_DOCUMENT_CODE_ACTION, actions.OPTIONS)(actions.code_actions)
    server.feature(lsp.TEXT_DOCUMENT_INLAY_HINT)(inlay_hints.inlay_hints)
    server.feature(lsp.TEXT_DOCUMENT_FORMATTING)(grid_actions.format_document)
    server.feature(lsp.TEXT_DOCUMENT_DEFINITION)(navigation.definition)
    server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT)(navigation.highlight)
    server.feature(lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL)(outline.symbols)
    server.feature(lsp.TEXT_DOCUMENT_FOLDING_RANGE)(outline.folds)
    server.feature(lsp.TEXT_DOCUMENT_CODE_LENS)(lenses.lenses)
    server.feature(templates.REQUEST)(templates.template)
    server.feature(word_lists.REQUEST)(word_lists.add_list)
    server.feature(status.REQUEST)(status.status)
    server.feature(grid_view.GRID)(grid_view.grid)
    server.feature(grid_view.OUTLOOK)(grid_view.outlook)
    server.feature(grid_view.EDIT)(grid_view.edit)
    server.feature(conversions.IMPORT_REQUEST)(conversions.import_puzzle)
    register_command(server, actions.APPLY_COMMAND, actions.apply_edits)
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
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    server.start_io(*own_streams())
    return 0 if server.protocol.was_shut_down else 1
