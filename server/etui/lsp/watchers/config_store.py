"""Hands out each document's config, and renews configs in the background while the old ones go on serving."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from etui.config.folders import ConfigBuilder, FolderConfig, Place

_POLL_SECONDS = 1.0
"""Lists often lie outside the workspace, where editors do not watch."""


class ConfigStore:
    def __init__(self, builder: ConfigBuilder, on_change: Callable[[], None]) -> None:
        self._builder = builder
        self._on_change = on_change
        self._loader = ThreadPoolExecutor(1, "etui-loader")
        self._places: list[Place] = []
        self._configs: dict[Place, FolderConfig] = {}
        self._editor_values: Mapping[str, object] = {}
        self._configured = asyncio.Event()

    async def config(self, place: Place) -> FolderConfig:
        if place not in self._configs:
            if place not in self._places:
                self._places.append(place)
            await self._configured.wait()
            await asyncio.shield(self.refresh())
        return self._configs[place]

    async def configure(self, editor_values: Mapping[str, object]) -> None:
        self._editor_values = editor_values
        self._configured.set()
        await self.refresh()

    async def refresh(self) -> None:
        build = self._loader.submit(self._builder.build, list(self._places), self._editor_values)
        configs = await asyncio.wrap_future(build)
        changed = any(configs[place] != config for place, config in self._configs.items())
        self._configs = configs
        if changed:
            self._on_change()

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            # Whatever was in the way may be gone by the next look.
            with suppress(OSError):
                await self.refresh()
