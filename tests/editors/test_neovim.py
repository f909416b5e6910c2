"""Neovim, configured by the snippet in docs/editors.md and by nothing else."""

import json
import os
import re
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from .programs import PATIENCE_SECONDS, ROOT, eventually, path_led_by, require


class Neovim:
    def __init__(self, program, socket):
        self._client = [program, "--clean", "--headless", "--server", socket]

    def _remote(self, *args):
        return subprocess.check_output([*self._client, *args], text=True, timeout=PATIENCE_SECONDS)

    def type(self, keys):
        self._remote("--remote-send", keys)

    def evaluate(self, expression):
        return json.loads(self._remote("--remote-expr", f"json_encode({expression})"))

    def suggestions(self):
        return self.evaluate("map(complete_info(['items']).items, 'v:val.abbr')")

    def expect_line(self, text):
        eventually(lambda: self.evaluate("getline(1)"), text.__eq__)


@pytest.fixture
def neovim():
    program = require("nvim")
    [snippet] = re.findall(r"```lua\n(.*?)```", (ROOT / "docs/editors.md").read_text("utf-8"), re.DOTALL)
    # tmp_path can be too long for a socket's name.
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "init.lua").write_text(snippet)
        socket = Path(folder, "socket")
        command = [program, "--clean", "-n", "--headless", "-u", "init.lua", "--listen", socket, "été.puzzle"]
        environment = os.environ | {
            "PATH": path_led_by(Path(sys.executable).parent),
            "XDG_STATE_HOME": folder,
        }
        with subprocess.Popen(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL) as process:
            try:
                eventually(socket.exists)
                neovim = Neovim(program, socket)
                eventually(lambda: neovim.evaluate("luaeval('#vim.lsp.get_clients({ bufnr = 0 })')"))
                yield neovim
            finally:
                process.terminate()


@pytest.mark.parametrize("pattern", ["bi..r.", "b.nary"])
def test_completing_a_pattern_after_an_emoji(neovim, pattern):
    neovim.type("i🧵 é ")
    for key in pattern:
        neovim.type(key)
    words = eventually(
        neovim.suggestions, lambda words: words and all(re.fullmatch(pattern, word.lower()) for word in words)
    )
    neovim.type("<C-n>" * (words.index("binary") + 1) + "<C-y>")
    neovim.expect_line("🧵 é binary")


def test_a_hover_lists_subwords(neovim):
    neovim.type("ihouse<Esc>K")
    float_lines = eventually(lambda: neovim.evaluate("getbufline(winbufnr(2), 1, '$')"))
    assert {"hoe", "shoe", "house"} <= set(re.findall(r"\w+", " ".join(float_lines)))


def test_replacing_a_word_with_an_anagram(neovim):
    # Stands in for the reader of Neovim's numbered menu, which blocks remote calls.
    choose = "for _, item in ipairs(items) do if options.format_item(item):find('with “dirty room') then"
    neovim.type(f":lua vim.ui.select = function(items, options, done) {choose} done(item) end end end<CR>")
    neovim.type("i🧵 dormitory<Esc>gra")
    neovim.expect_line("🧵 dirty room")
