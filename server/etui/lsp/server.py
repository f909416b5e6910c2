"""The state that handlers share: open documents, configs, and threads for long searches."""

import asyncio
import logging
from collections.abc import Callable, Coroutine, Mapping
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeVar

from lsprotocol import types as lsp
from pygls.capabilities import get_capability  # type: ignore[attr-defined]
from pygls.lsp.server import LanguageServer
from pygls.uris import to_fs_path

from etui import __version__
from etui.base.budget import Budget
from etui.config.folders import ConfigBuilder, FolderConfig, Place
from etui.ide.document import Document
from etui.lsp.protocol import Protocol
from etui.lsp.watchers.config_store import ConfigStore
from etui.puzzle.archive import Archive

T = TypeVar("T")

_SEARCH_THREADS = 4


class EtuiServer(LanguageServer):
    protocol: Protocol

    def __init__(self, flags: Mapping[str, object]) -> None:
        # pygls puts incremental edits on the wrong line after a U+2028 or a form feed.
        super().__init__("etui", __version__, lsp.TextDocumentSyncKind.Full, protocol_cls=Protocol)
        self._start_folder = Path.cwd()
        self.documents: dict[str, Document] = {}
        self.archive = Archive()
        self.filling: Budget | None = None
        """While the filler runs. Cancelling it stops the filler."""
        self.seeking_way_out: Budget | None = None
        self.configs = ConfigStore(
            ConfigBuilder(flags, self._error_from_loader, self._notes_from_loader, self._missing_list),
            self._renewed,
        )
        self.on_new_configs: list[Callable[[EtuiServer], None]] = []
        self._loop: asyncio.AbstractEventLoop | None = None
        # Not pygls's pool, which also reads standard input.
        self._searchers = ThreadPoolExecutor(_SEARCH_THREADS, "etui-search")
        self._tasks: set[asyncio.Task[None]] = set()

    def supports(self, capability: str) -> Any:
        """A client capability by its dotted path, or None."""
        return get_capability(self.client_capabilities, capability)

    @property
    def in_extension(self) -> bool:
        """Whether the client is etui's own extension, which answers the `etui/*` requests."""
        experimental = self.client_capabilities.experimental
        return isinstance(experimental, dict) and bool(experimental.get("etui"))

    def folders(self) -> list[Path]:
        roots = [folder.uri for folder in self.workspace.folders.values()] or [self.workspace.root_uri or ""]
        return [path for path in map(path_of, roots) if path]

    async def config(self, uri: str = "") -> FolderConfig:
        """For a document, or without one for the workspace."""
        self._loop = asyncio.get_running_loop()
        return await self.configs.config(self.place_of(uri))

    def place_of(self, uri: str) -> Place:
        workspaces = self.folders() or [self._start_folder]
        path = path_of(uri)
        if path is None:
            return Place(workspaces[0], workspaces[0])
        return Place(path.parent, max(filter(path.is_relative_to, workspaces), default=workspaces[0]))

    async def run(self, work: Callable[[], T]) -> T:
        """Off the event loop, for work that is short or bounds itself."""
        return await asyncio.wrap_future(self._searchers.submit(work))

    async def search(self, work: Callable[[Budget], T], budget: Budget) -> T:
        """Run `work` off the event loop. Cancelling the request stops it through its budget."""
        try:
            return await self.run(lambda: work(budget))
        except asyncio.CancelledError:
            budget.cancel()
            raise

    def in_background(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.ensure_future(work)
        # The loop holds tasks only weakly.
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def stop_filling(self) -> None:
        for budget in filter(None, (self.filling, self.seeking_way_out)):
            budget.cancel()

    def announce_change(self) -> None:
        """Of something that is not in the text: the lists, or whether the filler runs."""
        if self.in_extension:
            self.protocol.notify("etui/changed", {})
        if self.supports("workspace.code_lens.refresh_support"):
            self.workspace_code_lens_refresh(None)

    def tell(self, message: str, kind: lsp.MessageType = lsp.MessageType.Info) -> None:
        self.log(message, kind)
        self.window_show_message(lsp.ShowMessageParams(kind, inert(message)))

    def log(self, message: str, kind: lsp.MessageType = lsp.MessageType.Info) -> None:
        self.window_log_message(lsp.LogMessageParams(kind, message))

    def report_server_error(self, error: Exception, source: object) -> None:
        # The default writes to the client, and loops when that write is what failed.
        logging.getLogger("etui").error("%s", error, exc_info=error)

    def _renewed(self) -> None:
        self.announce_change()
        for listener in self.on_new_configs:
            listener(self)

    def _error_from_loader(self, message: str) -> None:
        self._on_loop(self.tell, message, lsp.MessageType.Error)

    def _missing_list(self, message: str, named_in: Path | None) -> None:
        def offer(message: str, kind: lsp.MessageType) -> None:
            self.log(message, kind)
            self.protocol.notify(
                "etui/missingList", {"message": inert(message), "uri": named_in and named_in.as_uri()}
            )

        self._on_loop(offer if self.in_extension else self.tell, message, lsp.MessageType.Error)

    def _notes_from_loader(self, notes: list[str]) -> None:
        for note in notes[1:]:
            self._on_loop(self.log, note, lsp.MessageType.Warning)
        if notes:
            others = f" (and {len(notes) - 1} more in the log)" if notes[1:] else ""
            self._on_loop(self.tell, notes[0] + others, lsp.MessageType.Warning)

    def _on_loop(
        self, say: Callable[[str, lsp.MessageType], None], message: str, kind: lsp.MessageType
    ) -> None:
        if self._loop and not self._loop.is_closed():
            self._loop.call_soon_threadsafe(say, message, kind)


def path_of(uri: str) -> Path | None:
    """None for an untitled or remote document."""
    path = to_fs_path(uri) if uri.startswith("file:") else None
    return Path(path) if path else None


def inert(message: str) -> str:
    """For notifications, where VS Code makes `[text](command:...)` a link and knows no escapes."""
    return message.replace("](", "] (")
