"""Keeps the archive of earlier clues in step with the workspace."""

import asyncio
import threading
import time
from contextlib import suppress

from lsprotocol import types as lsp

from etui.lsp.documents import publish_all
from etui.lsp.server import EtuiServer

_POLL_SECONDS = 2.0
_IDLE_SHARE = 50
"""A large workspace is walked less often: this many times the last walk's length pass before the next."""
_PAUSE_SECONDS = 0.005
"""After each file, so that requests seldom wait for the interpreter."""


class Indexer:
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
                keep_letters, started = (await server.config()).settings.keep_letters, time.monotonic()
                changes = await asyncio.to_thread(self._refresh, keep_letters, stopped)
                for problem in filter(None, changes):
                    server.log(f"Earlier clues: skipped {problem}", lsp.MessageType.Warning)
                if changes:
                    server.archive.version += 1
                    publish_all(server)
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
