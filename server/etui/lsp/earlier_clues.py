"""The writer's earlier clues: as completions on an empty clue, and as references."""

import asyncio
import threading
import time
from contextlib import suppress

from lsprotocol import types as lsp

from etui.lsp import diagnostics
from etui.lsp.commands import Call, call_at
from etui.lsp.server import EtuiServer, path_of
from etui.lsp.word_items import MOST_ITEMS, ranked_item
from etui.puzzle.archive import UsedClue
from etui.puzzle.cursor import clue_at, slots_at
from etui.puzzle.entries import answer_of
from etui.puzzle.text import Span
from etui.puzzle.tokens import Token

_POLL_SECONDS = 2.0
_IDLE_SHARE = 50
"""A large workspace is walked less often: this many times the last walk's length pass before the next."""
_PAUSE_SECONDS = 0.005
"""After each file, so that requests seldom wait for the interpreter."""


class Indexer:
    """Keeps the server's archive in step with the workspace."""

    def __init__(self, server: EtuiServer) -> None:
        self._server = server
        self._woken = asyncio.Event()

    def wake(self, _: object) -> None:
        self._woken.set()

    async def run(self) -> None:
        server, stopped = self._server, threading.Event()
        try:
            while True:
                self._woken.clear()
                keep_letters, started = (await server.kit()).settings.keep_letters, time.monotonic()
                changes = await asyncio.to_thread(self._refresh, keep_letters, stopped)
                for problem in filter(None, changes):
                    server.log(f"Earlier clues: skipped {problem}", lsp.MessageType.Warning)
                if changes:
                    server.archive_version += 1
                    diagnostics.schedule_all(server)
                idle = 0 if changes else (time.monotonic() - started) * _IDLE_SHARE
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._woken.wait(), max(idle, _POLL_SECONDS))
        finally:
            stopped.set()

    def _refresh(self, keep_letters: str, stopped: threading.Event) -> list[str | None]:
        changes = []
        for change in self._server.archive.refresh(self._server.folders(), keep_letters):
            changes.append(change)
            if stopped.wait(_PAUSE_SECONDS):
                break
        return changes


def complete(call: Call) -> lsp.CompletionList | None:
    clue, (row, column) = clue_at(call.puzzle, call.span.start), call.span.start
    if clue is None or clue.text or row != clue.line:
        return None
    line, start = call.page.lines[row], clue.label_span.end.column + 1
    end = line.rindex("~") if clue.answer_span else len(line)
    if not start <= column <= end:
        return None
    gap, by_text = Token(line[start:end], Span.on(row, start, end)), dict[str, list[str]]()
    for used in _earlier(call, answer_of(call.puzzle, clue)):
        by_text.setdefault(used.text, []).append(used.path.name)
    items = []
    for rank, (text, names) in enumerate(list(by_text.items())[:MOST_ITEMS]):
        edit = lsp.TextEdit(call.page.range(gap.span), f" {text}{' ' if clue.answer_span else ''}")
        items.append(ranked_item(text, gap, edit, rank))
        items[-1].detail = ", ".join(names[:3])
    return lsp.CompletionList(is_incomplete=True, items=items) if items else None


async def references(server: EtuiServer, params: lsp.ReferenceParams) -> list[lsp.Location]:
    call = await call_at(server, params.text_document.uri, params.position)
    if call is None:
        return []
    puzzle, clue = call.puzzle, clue_at(call.puzzle, call.span.start)
    entries = [puzzle.grid.pattern(slot) for slot in slots_at(puzzle, call.span.start)] if puzzle.grid else []
    found = []
    for answer in [answer_of(puzzle, clue)] if clue else entries:
        for used in _earlier(call, answer):
            start, end = (
                lsp.Position(used.row, call.page.units(text))
                for text in (used.before, used.before + used.text)
            )
            found.append(lsp.Location(used.path.as_uri(), lsp.Range(start, end)))
    return found


def _earlier(call: Call, answer: str) -> list[UsedClue]:
    return call.server.archive.clues_for(answer, besides=path_of(call.page.uri))
