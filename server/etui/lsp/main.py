"""Which handler answers which message."""

import gc
import logging
import sys
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from lsprotocol import types as lsp

from etui.ide.results import Command
from etui.lsp import documents, features
from etui.lsp.commands import fill, fill_choices, grid, import_export, new_puzzle, themes, word_lists, words
from etui.lsp.context import RequestContext, register_command, register_feature
from etui.lsp.server import EtuiServer
from etui.lsp.streams import own_streams
from etui.lsp.watchers.editor_settings import EditorSettings
from etui.lsp.watchers.indexer import Indexer

_SWITCH_SECONDS = 0.0005
"""A request changes threads several times, and waits this long each time while a search is running."""

COMMANDS = {
    Command.PICK_ANAGRAM: words.pick_anagram,
    Command.SHOW_SUBWORDS: words.show_subwords,
    Command.SCORE_WORD: words.score_word,
    Command.WORDPLAY: words.show_wordplay,
    Command.FIND_THEME: themes.find_theme,
    Command.PAIR_THEME: themes.pair_theme,
    Command.TOGGLE_BLOCK: grid.toggle,
    Command.EDIT_CELLS: grid.edit_cells,
    Command.UPDATE_CLUES: grid.update_clues,
    Command.SHOW_STATS: grid.show_stats,
    Command.FILL: fill.fill,
    Command.FILL_REGION: fill.fill_region,
    Command.FILL_AGAIN: fill.fill_again,
    Command.NOT_THIS_WORD: fill.not_this_word,
    Command.CLEAR_FILL: fill.clear,
    Command.STOP_FILL: fill.stop,
    Command.PROVEN_WORDS: fill_choices.pick_proven_word,
    Command.ALTERNATIVES: fill_choices.pick_alternative,
    Command.EXPORT: import_export.export,
    features.APPLY_COMMAND: features.apply_edit,
}
_FEATURES: dict[str, Callable[[RequestContext, Any], object]] = {
    lsp.TEXT_DOCUMENT_COMPLETION: features.on_completion,
    lsp.TEXT_DOCUMENT_HOVER: features.on_hover,
    lsp.TEXT_DOCUMENT_CODE_ACTION: features.on_code_action,
    lsp.TEXT_DOCUMENT_INLAY_HINT: features.on_inlay_hint,
    lsp.TEXT_DOCUMENT_CODE_LENS: features.on_code_lens,
    lsp.TEXT_DOCUMENT_DEFINITION: features.on_definition,
    lsp.TEXT_DOCUMENT_DOCUMENT_HIGHLIGHT: features.on_highlight,
    lsp.TEXT_DOCUMENT_REFERENCES: features.on_references,
    lsp.TEXT_DOCUMENT_DOCUMENT_SYMBOL: features.on_symbols,
    lsp.TEXT_DOCUMENT_FOLDING_RANGE: features.on_folds,
}
_OPTIONS: dict[str, object] = {
    # A space opens the list only after the "=" of an anagram, or on an empty clue.
    lsp.TEXT_DOCUMENT_COMPLETION: lsp.CompletionOptions([*".?*@#]/", " "], resolve_provider=True),
    lsp.TEXT_DOCUMENT_CODE_ACTION: lsp.CodeActionOptions([lsp.CodeActionKind.QuickFix]),
}


def create_server(flags: Mapping[str, object]) -> EtuiServer:
    server = EtuiServer(flags)
    settings, indexer = EditorSettings(server), Indexer(server)

    def initialized(_: lsp.InitializedParams) -> None:
        server.in_background(settings.start())
        server.in_background(indexer.run())

    # pygls sets attributes on a handler, which a bound method does not allow.
    others: dict[str, Callable[..., object]] = {
        lsp.INITIALIZE: partial(settings.initialize),
        lsp.INITIALIZED: initialized,
        lsp.WORKSPACE_DID_CHANGE_CONFIGURATION: partial(settings.changed),
        lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES: partial(indexer.wake),
        lsp.TEXT_DOCUMENT_DID_SAVE: partial(indexer.wake),
        lsp.TEXT_DOCUMENT_DID_OPEN: documents.opened,
        lsp.TEXT_DOCUMENT_DID_CHANGE: documents.changed,
        lsp.TEXT_DOCUMENT_DID_CLOSE: documents.closed,
        lsp.COMPLETION_ITEM_RESOLVE: features.on_resolve,
        lsp.TEXT_DOCUMENT_FORMATTING: grid.on_format,
        "etui/grid": grid.on_grid,
        "etui/gridOutlook": grid.on_outlook,
        "etui/gridEdit": grid.on_edit,
        "etui/newPuzzle": new_puzzle.on_new_puzzle,
        "etui/checkDesign": new_puzzle.on_check_design,
        "etui/adoptFill": new_puzzle.on_adopt_fill,
        "etui/import": import_export.on_import,
        "etui/playable": import_export.on_playable,
        "etui/status": word_lists.on_status,
        "etui/addList": word_lists.on_add_list,
    }
    for method, handler in others.items():
        server.feature(method)(handler)
    for method, answer in _FEATURES.items():
        register_feature(server, method, answer, _OPTIONS.get(method))
    for name, run in COMMANDS.items():
        register_command(server, str(name), run)
    server.on_new_configs.append(documents.publish_all)
    return server


def serve(flags: Mapping[str, object]) -> int:
    # pygls warns of every cancellation that comes after the answer.
    logging.basicConfig(level=logging.ERROR)
    sys.setswitchinterval(_SWITCH_SECONDS)
    server = create_server(flags)
    # Otherwise a full collection walks all of lsprotocol's classes, and stalls a request.
    gc.freeze()
    server.start_io(*own_streams())
    return 0 if server.protocol.was_shut_down else 1
