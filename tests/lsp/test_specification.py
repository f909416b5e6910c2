"""What the specification asks of any server, with a client that declares nothing."""

import json
import os
import subprocess
import sys
from itertools import count

import pytest

from ..puzzle.texts import puzzle_text
from .editor import eventually, start_editor

START = {"line": 0, "character": 0}


class Bare:
    def __init__(self, process, uri):
        self.process, self.document, self.ids, self.requests = process, {"uri": uri}, count(), []

    def send(self, **message):
        body = json.dumps({"jsonrpc": "2.0", **message}).encode()
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        self.process.stdin.flush()

    def read(self):
        headers = b"".join(iter(self.process.stdout.readline, b"\r\n"))
        return json.loads(self.process.stdout.read(int(headers.split()[1])))

    def ask(self, method, **params):
        self.send(id=(number := next(self.ids)), method=method, **({"params": params} if params else {}))
        while "method" in (message := self.read()):
            if "id" in message:
                self.requests.append(message)
                self.send(id=message["id"], result={"applied": True})
        assert message["id"] == number
        return message

    def start(self, text):
        capabilities = self.ask("initialize", processId=None, rootUri=None, capabilities={})["result"][
            "capabilities"
        ]
        self.send(method="initialized", params={})
        item = self.document | {"languageId": "puzzle", "version": 1, "text": text}
        self.send(method="textDocument/didOpen", params={"textDocument": item})
        return capabilities


@pytest.fixture
def bare(tmp_path):
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-P", "-m", "etui", "lsp"], cwd=tmp_path, **pipes) as process:
        yield Bare(process, (tmp_path / "my.puzzle").as_uri())
        process.kill()


def test_nothing_is_answered_before_initialize_or_after_shutdown(bare):
    hover = {"textDocument": bare.document, "position": START}
    assert bare.ask("textDocument/hover", **hover)["error"]["code"] == -32002
    bare.start("house")
    assert "shoe" in bare.ask("textDocument/hover", **hover)["result"]["contents"]["value"]
    assert bare.ask("shutdown")["result"] is None
    assert bare.ask("textDocument/hover", **hover)["error"]["code"] == -32600
    bare.send(method="exit")
    assert bare.process.wait(60) == 0


def test_an_exit_without_shutdown_is_a_failure(bare):
    bare.start("")
    bare.send(method="exit")
    assert bare.process.wait(60) == 1


def test_code_actions_are_commands_and_symbols_are_flat(bare):
    assert bare.start("listen\n" + puzzle_text("CAT", "A1. Pet ~ CAT"))["codeActionProvider"] is True
    where = {"textDocument": bare.document, "range": {"start": START, "end": START}}
    actions = bare.ask("textDocument/codeAction", **where, context={"diagnostics": []})["result"]
    assert all(set(action) == {"title", "command", "arguments"} for action in actions)
    [silent] = [action for action in actions if action["title"] == "Replace with “silent”"]
    bare.ask("workspace/executeCommand", command=silent["command"], arguments=silent["arguments"])
    [[edit]] = bare.requests[-1]["params"]["edit"]["changes"].values()
    assert edit["newText"] == "silent"
    symbols = bare.ask("textDocument/documentSymbol", textDocument=bare.document)["result"]
    assert [(one["name"], one.get("containerName")) for one in symbols if "location" in one] == [
        ("Grid", None),
        ("Clues", None),
        ("1-Across CAT", "Clues"),
    ]


def test_closing_the_editor_during_a_fill_is_quiet(bare):
    bare.start(puzzle_text("........ " * 8))
    argument = bare.document | {"range": {"start": START, "end": START}}
    bare.send(
        id="fill", method="workspace/executeCommand", params={"command": "etui.fill", "arguments": [argument]}
    )
    while "Stop filling" not in str(bare.ask("textDocument/codeLens", textDocument=bare.document)):
        pass
    bare.process.stdout.close()
    bare.process.stdin.close()
    assert (bare.process.stderr.read(), bare.process.wait(20)) == (b"", 1)


@pytest.mark.skipif(os.name == "nt", reason="a working folder cannot be deleted there")
async def test_lists_are_still_watched_after_a_folder_has_failed(tmp_path, monkeypatch):
    (tmp_path / "gone").mkdir()
    monkeypatch.chdir(tmp_path / "gone")
    async with start_editor("neovim", tmp_path) as editor:
        editor.use_words("cat")
        page = await editor.open("c.t$0")
        (tmp_path / "gone").rmdir()
        odd = await editor.open("bi..r.$0", uri=(tmp_path.parent / ("x" * 300) / "a.puzzle").as_uri())
        assert "binary" in await odd.labels()
        (tmp_path / "words.dict").write_text("cot")
        await eventually(page.labels, ["cot"])
