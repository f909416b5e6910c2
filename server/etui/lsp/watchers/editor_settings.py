"""The editor's settings, from `initializationOptions` and `workspace/configuration` alike."""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from etui.config.settings import flattened
from etui.lsp.server import EtuiServer

_FIRST_ANSWER_SECONDS = 1.0
"""How long the first load waits for settings, so as not to answer from the wrong list."""


class EditorSettings:
    def __init__(self, server: EtuiServer) -> None:
        self._server = server
        self._initial: dict[str, object] = {}

    def initialize(self, params: lsp.InitializeParams) -> None:
        self._initial = _values(params.initialization_options)
        if not self._server.supports("text_document.code_action.code_action_literal_support"):
            # To such an editor the specification allows only a plain "true".
            del self._server.protocol.fm.feature_options[lsp.TEXT_DOCUMENT_CODE_ACTION]

    async def changed(self, params: lsp.DidChangeConfigurationParams) -> None:
        pushed = params.settings.get("etui") if isinstance(params.settings, Mapping) else None
        await self._adopt(await self._pull() or _values(pushed))

    async def start(self) -> None:
        server = self._server
        answer = asyncio.ensure_future(self._pull())
        await asyncio.wait([answer], timeout=_FIRST_ANSWER_SECONDS)
        server.in_background(server.configs.watch())
        if not answer.done():
            await self._adopt({})
        await self._adopt(await answer)
        await server.config()

    async def _pull(self) -> dict[str, object]:
        if self._server.supports("workspace.configuration"):
            question = lsp.ConfigurationParams([lsp.ConfigurationItem(section="etui")])
            with suppress(JsonRpcException, IndexError):
                return _values((await self._server.workspace_configuration_async(question))[0])
        return {}

    async def _adopt(self, values: dict[str, object]) -> None:
        # Once the editor reports a setting, its start-up value must not come back when it is unset.
        self._initial = {name: value for name, value in self._initial.items() if name not in values}
        await self._server.configs.configure(self._initial | values)


def _values(settings: object) -> dict[str, object]:
    if not isinstance(settings, Mapping):
        return {}
    return {name.removeprefix("etui."): value for name, value in flattened(settings)}
