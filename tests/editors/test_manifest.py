"""The extension's package.json tells users the truth about the server."""

import json
from pathlib import Path

from etui.config.settings import READERS, Settings, overridden
from etui.lsp.main import COMMANDS

from .programs import ROOT

CONTRIBUTED = json.loads((ROOT / "vscode-extension/package.json").read_text("utf-8"))["contributes"]


def test_it_lists_every_setting_with_the_servers_default():
    properties = CONTRIBUTED["configuration"]["properties"]
    defaults = {name.removeprefix("etui."): schema["default"] for name, schema in properties.items()}
    assert set(defaults) == {*READERS, "python"}
    assert overridden(Settings(), defaults, Path(), "") == (Settings(), [])


def test_each_command_is_the_servers_or_the_extensions_own():
    listed = {command["command"] for command in CONTRIBUTED["commands"]}
    assert listed - set(COMMANDS) == {
        "etui.getWordList",
        "etui.import",
        "etui.newPuzzle",
        "etui.openGrid",
        "etui.restart",
        "etui.showOutput",
        "etui.testSolve",
    }
