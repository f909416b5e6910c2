"""Where pygls must be held to the specification, or to bounded memory."""

from collections.abc import Callable
from typing import Any

from lsprotocol import types as lsp
from pygls.protocol import LanguageServerProtocol

_OWN_NOTIFICATIONS = {
    lsp.TEXT_DOCUMENT_DID_OPEN,
    lsp.TEXT_DOCUMENT_DID_CHANGE,
    lsp.TEXT_DOCUMENT_DID_SAVE,
    lsp.TEXT_DOCUMENT_DID_CLOSE,
    lsp.WORKSPACE_DID_CHANGE_WATCHED_FILES,
}
"""pygls would keep a second copy of each text, and a future for each message, which it never lets go."""


class Protocol(LanguageServerProtocol):
    def __init__(self, *arguments: Any) -> None:
        super().__init__(*arguments)
        self.was_initialized = False
        self.was_shut_down = False
        self.on_cancel: dict[object, Callable[[], None]] = {}
        """By request. pygls answers a cancelled command at once, and does not tell its handler."""

    def handle_message(self, message: Any) -> None:
        method, is_request = getattr(message, "method", None), hasattr(message, "id")
        if method and method != lsp.EXIT and (refusal := self._refusal(method)):
            if is_request:
                self._send_response(message.id, error=refusal)
            return
        if method in _OWN_NOTIFICATIONS:
            self.fm.features[method](message.params)
            return
        self.was_initialized |= method == lsp.INITIALIZE
        self.was_shut_down |= method == lsp.SHUTDOWN
        if method == lsp.CANCEL_REQUEST and (cancel := self.on_cancel.get(message.params.id)):
            cancel()
        super().handle_message(message)

    def _refusal(self, method: str) -> lsp.ResponseError | None:
        if not self.was_initialized and method != lsp.INITIALIZE:
            return lsp.ResponseError(lsp.ErrorCodes.ServerNotInitialized, "Send initialize first.")
        if self.was_shut_down:
            return lsp.ResponseError(lsp.ErrorCodes.InvalidRequest, "The server has been shut down.")
        if self.was_initialized and method == lsp.INITIALIZE:
            return lsp.ResponseError(lsp.ErrorCodes.InvalidRequest, "The server is initialized already.")
        return None
