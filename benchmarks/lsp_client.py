"""A bare LSP client. It only frames JSON, so a round trip's time is the server's."""

import json
import re
import subprocess
import sys
import time
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple, Self

from benchmarks.bench import ETUI

EMPTY_SERVER = [sys.executable, "-P", str(Path(__file__).resolve().with_name("empty_server.py"))]

_CAPABILITIES = {
    "workspace": {"workspaceEdit": {"documentChanges": True}},
    "textDocument": {
        "completion": {"completionItem": {"labelDetailsSupport": True}},
        "codeAction": {"codeActionLiteralSupport": {"codeActionKind": {"valueSet": ["quickfix"]}}},
        "hover": {"contentFormat": ["markdown"]},
    },
}
_INVOKED = 1


def etui_server(words: str | Path) -> list[str]:
    return [*ETUI, "lsp", "--words", str(words)]


class Reply(NamedTuple):
    result: Any
    seconds: float


class Client:
    """Starts a server and opens one document in it. Positions are at the end of a line."""

    def __init__(self, command: Sequence[str], lines: Sequence[str], root: Path | None = None) -> None:
        self._process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        assert self._process.stdin and self._process.stdout
        self._to_server, self._from_server = self._process.stdin, self._process.stdout
        self._last_id = 0
        self._version = 1
        self._lines = lines
        self.document = {"uri": Path("benchmark.puzzle").absolute().as_uri()}
        self.request(
            "initialize",
            {"processId": None, "rootUri": root and root.as_uri(), "capabilities": _CAPABILITIES},
        )
        self.notify("initialized", {})
        opened = {**self.document, "languageId": "puzzle", "version": 1, "text": "\n".join(lines)}
        self.notify("textDocument/didOpen", {"textDocument": opened})

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def change(self, lines: Sequence[str], *, await_diagnostics: bool) -> float:
        """The seconds until this version's diagnostics come."""
        self._lines, self._version, started = lines, self._version + 1, time.perf_counter()
        document = {**self.document, "version": self._version}
        self.notify(
            "textDocument/didChange",
            {"textDocument": document, "contentChanges": [{"text": "\n".join(lines)}]},
        )
        while await_diagnostics and self._receive().get("params", {}).get("version") != self._version:
            pass
        return time.perf_counter() - started

    def completion(self, line: int, column: int | None = None) -> Reply:
        position = self._end_of(line) if column is None else {"line": line, "character": column}
        where = {"textDocument": self.document, "position": position}
        return self.request("textDocument/completion", {**where, "context": {"triggerKind": _INVOKED}})

    def hover(self, line: int) -> Reply:
        return self.request(
            "textDocument/hover", {"textDocument": self.document, "position": self._end_of(line)}
        )

    def code_actions(self, line: int) -> Reply:
        """With the whole line selected."""
        selection = {"start": {"line": line, "character": 0}, "end": self._end_of(line)}
        context = {"diagnostics": [], "triggerKind": _INVOKED}
        return self.request(
            "textDocument/codeAction", {"textDocument": self.document, "range": selection, "context": context}
        )

    def resident_bytes(self) -> int:
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) * 1024

    def notify(self, method: str, params: object) -> None:
        self._send({"method": method, "params": params})

    def request(self, method: str, params: object) -> Reply:
        self._last_id += 1
        started = time.perf_counter()
        self._send({"id": self._last_id, "method": method, "params": params})
        while "method" in (message := self._receive()):
            if "id" in message:
                self._send({"id": message["id"], "result": None})
        if "error" in message:
            raise RuntimeError(f"{method}: {message['error']}")
        return Reply(message.get("result"), time.perf_counter() - started)

    def _end_of(self, line: int) -> dict[str, int]:
        return {"line": line, "character": len(self._lines[line].encode("utf-16-le")) // 2}

    def _send(self, message: dict[str, object]) -> None:
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self._to_server.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self._to_server.flush()

    def _receive(self) -> Any:
        length = 0
        while header := self._from_server.readline().strip():
            if header.lower().startswith(b"content-length:"):
                length = int(header.partition(b":")[2])
        if not length:
            raise RuntimeError("the server has ended")
        return json.loads(self._from_server.read(length))
