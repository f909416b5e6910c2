"""Inlay hints: the workbench's letters, and the enumerations that clues lack."""

from collections.abc import Iterator

from lsprotocol import types as lsp

from etui.lsp import workbench
from etui.lsp.commands import Call, call_at
from etui.lsp.server import EtuiServer
from etui.puzzle.entries import slots_of, word_lengths
from etui.puzzle.references import enumeration_of
from etui.puzzle.text import Edit, Span


async def inlay_hints(server: EtuiServer, params: lsp.InlayHintParams) -> list[lsp.InlayHint]:
    call = await call_at(server, params.text_document.uri, params.range)
    return [*workbench.hints(call), *_enumerations(call)] if call else []


def _enumerations(call: Call) -> Iterator[lsp.InlayHint]:
    puzzle, (first, last) = call.puzzle, call.span
    for clue in [] if puzzle.grid_problems else puzzle.clues:
        if first.line <= clue.line <= last.line and slots_of(puzzle, clue) and enumeration_of(clue) is None:
            label, end = (
                f"({','.join(map(str, word_lengths(puzzle, clue, call.kit.dictionary)))})",
                clue.text_span.end,
            )
            written = call.page.text_edits([Edit(Span(end, end), f" {label}")])
            yield lsp.InlayHint(call.page.position(end), label, text_edits=written, padding_left=True)
