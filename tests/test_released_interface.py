"""What programs and users may rely on. `released.json` only ever grows."""

import inspect
import json
from argparse import ArgumentParser
from pathlib import Path

import pytest

import etui
from etui.cli import COMMANDS, _parser
from etui.config.settings import READERS

from .puzzle.texts import puzzle_text

ROOT = Path(__file__).parents[1]
RELEASED = json.loads(Path(__file__).with_name("released.json").read_text("utf-8"))


def test_the_library():
    assert set(RELEASED["names"]) <= set(etui.__all__)
    for name, parameters in RELEASED["functions"].items():
        now = inspect.signature(getattr(etui, name)).parameters.values()
        assert [[one.name, one.kind.name, repr(one.default)] for one in now][: len(parameters)] == parameters


@pytest.mark.parametrize("command", RELEASED["flags"])
def test_commands_and_their_flags(command):
    assert command in COMMANDS
    parser: ArgumentParser = _parser([command])._subparsers._group_actions[0].choices[command]
    now = {
        name: [action.nargs, repr(action.default)]
        for action in parser._actions
        for name in action.option_strings
    }
    assert RELEASED["flags"][command].items() <= now.items()


def test_settings_and_the_editors_commands():
    contributed = json.loads((ROOT / "vscode-extension/package.json").read_text("utf-8"))["contributes"]
    assert set(RELEASED["settings"]) <= set(READERS)
    assert set(RELEASED["editor commands"]) <= {one["command"] for one in contributed["commands"]}


@pytest.mark.parametrize(
    ("arguments", "status", "printed"), RELEASED["json"], ids=lambda value: str(value)[:20]
)
def test_json_and_exit_status_with_a_users_list(etui, tmp_path, arguments, status, printed):
    (tmp_path / "words").write_text(RELEASED["words"])
    (tmp_path / "etui.toml").write_text('wordLists = "words"')
    (tmp_path / "a.puzzle").write_bytes(puzzle_text("CA. O#. W..", "A1. Pet ~ DOG").encode())
    result = etui(*arguments.split(), "--json")
    now = json.loads(result.stdout)
    # An object may have gained fields.
    assert (result.returncode, {key: now[key] for key in printed} if isinstance(printed, dict) else now) == (
        status,
        printed,
    )
