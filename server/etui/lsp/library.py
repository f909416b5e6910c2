"""Hands out each document's kit, and renews kits in the background while the old ones go on serving."""

import asyncio
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from etui.lsp.kits import Kit, KitBuilder, Place

_POLL_SECONDS = 1.0
"""Lists often lie outside the workspace, where editors do not watch."""


class Library:
    def __init__(self, builder: KitBuilder, on_change: Callable[[], None]) -> None:
        self._builder = builder
        self._on_change = on_change
        self._loader = ThreadPoolExecutor(1, "etui-loader")
        self._places: list[Place] = []
        self._kits: dict[Place, Kit] = {}
        self._editor_values: Mapping[str, object] = {}
        self._configured = asyncio.Event()

    async def kit(self, place: Place) -> Kit:
        if place not in self._kits:
            if place not in self._places:
                self._places.append(place)
            await self._configured.wait()
            await asyncio.shield(self.refresh())
        return self._kits[place]

    async def configure(self, editor_values: Mapping[str, object]) -> None:
        self._editor_values = editor_values
        self._configured.set()
        await self.refresh()

    async def refresh(self) -> None:
        build = self._loader.submit(self._builder.build, list(self._places), self._editor_values)
        kits = await asyncio.wrap_future(build)
        changed = any(kits[place] != kit for place, kit in self._kits.items())
        self._kits = kits
        if changed:
            self._on_change()

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(_POLL_SECONDS)
            # Whatever was in the way may be gone by the next look.
            with suppress(OSError):
                await self.refresh()
