"""The requests behind the status bar item and Get a Word List."""

import asyncio
from pathlib import Path
from typing import Any

from etui.base.budget import Budget, BudgetSpent
from etui.base.errors import EtuiError
from etui.lsp.context import errors_as_messages
from etui.lsp.progress import progress
from etui.lsp.server import EtuiServer, path_of
from etui.words.lists.loading import load_list


async def on_status(server: EtuiServer, params: Any) -> dict[str, object]:
    config = await server.config(params.uri)
    names = [Path(source).name for source in config.sources]
    return {"lists": names, "entries": len(config.dictionary), "filling": server.filling is not None}


async def on_add_list(server: EtuiServer, params: Any) -> dict[str, object] | None:
    """Writes `etui.toml`; or, if the editor's own setting counts, answers with the item to add to that."""
    from etui.config.list_setting import add_to_settings_file, is_among  # Would slow every start.

    with errors_as_messages(server):
        settings, place = (await server.config(params.uri)).settings, server.place_of(params.uri)
        path = path_of(params.source) or await _downloaded(server, params.source)
        if is_among(path, settings.word_lists):
            raise EtuiError(f"{path.name} is in use already.")
        loaded = await asyncio.to_thread(load_list, str(path), settings.keep_letters)
        added: dict[str, object] = {"name": path.name, "entries": len(loaded.dictionary)}
        if params.inEditor:
            return added | {"item": str(path)}
        file = await asyncio.to_thread(add_to_settings_file, path, place.folder)
        await server.configs.refresh()
        return added | {"file": str(file)}
    return None


async def _downloaded(server: EtuiServer, address: str) -> Path:
    from etui.words.lists.download import COLLABORATIVE_LIST, download_list

    budget, loop = Budget(), asyncio.get_running_loop()
    async with progress(server, "Downloading the word list", budget) as report:

        def work(budget: Budget) -> Path:
            return download_list(
                address or COLLABORATIVE_LIST, lambda size: loop.call_soon_threadsafe(report, size), budget
            )

        try:
            return await server.search(work, budget)
        except BudgetSpent:
            raise EtuiError("The download was stopped, and nothing was changed.") from None
