import json
import os
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from ..folders import home_at

WORDS = Path(__file__).parent / "samples/hello-world.words"


def test_match_prints_words_in_dictionary_order_or_by_score(etui, tmp_path):
    assert {"bikers", "binary", "bistro"} <= set(etui("match", "bi..r.").stdout.split())
    (tmp_path / "my.dict").write_text("COT;40\nCUT;60\nCAT;50\nCIT;0\n")
    assert etui("match", "c.t", "--words", "my.dict").stdout == "cat\ncot\ncut\n"
    assert etui("match", "c?t", "--words", "my.dict", "--by-score", "--min-score", 50).stdout == "cut\ncat\n"


def test_subwords_prints_a_line_per_length(etui):
    assert (
        etui("subwords", "hollow?", "--words", WORDS).stdout
        == "3: how, old, row, who\n4: hell, hold, roll, well\n5: hello\n"
    )
    assert etui("subwords", "helo", "--reuse", "--require", "o", "--words", WORDS).stdout == "5: hello\n"


def test_permutations_of_the_worked_example(etui):
    result = etui("anagram", "Hello World!", "--permutations", "--words", WORDS)
    assert result.stdout == WORDS.with_suffix(".expected").read_text()
    assert re.search(r"^search completed in \d+\.\d{3} seconds$", result.stderr, re.MULTILINE)
    two = etui("anagram", "Hello World!", "--permutations", "--words", WORDS, "--max-words", 2)
    assert two.stdout == "[hello, world]\n[world, hello]\n"


def test_a_word_may_be_used_again(etui):
    assert "foo foo foo" in etui("anagram", "foo foo foo", "--all", "--min-score", 0).stdout.splitlines()


def test_include_exclude_and_json(etui):
    result = etui(
        "anagram", "hello world", "--include", "led", "--exclude", "WHO", "--json", "--words", WORDS
    )
    assert json.loads(result.stdout) == [["led", "roll", "how"]]


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["match", "qqq.q"], 1, "0 words"),
        (["anagram", "qqq", "--all"], 1, "0 anagrams"),
        (["anagram", "cat", "--max-words", "-1"], 2, "0 is no limit"),
        (["match", "c.t", "--words", "gone.dict"], 2, "gone.dict: this word list was not found"),
        (["match", "c.t", "--words", "."], 2, "cannot be read"),
        ([], 2, "usage"),
    ],
)
def test_exit_status_and_message(etui, arguments, status, message):
    result = etui(*arguments)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr


def test_flags_beat_the_settings_file_and_the_personal_list_lies_on_top(etui, tmp_path):
    (tmp_path / "my.dict").write_text("CAT;40\nCOT;60\nCUT;60\n")
    (tmp_path / "own.dict").write_text("CUT;0\n")
    (tmp_path / "etui.toml").write_text('wordLists = ["~/my.dict"]\npersonalList = "own.dict"\nminScore = 50')
    assert etui("match", "c.t", **home_at(tmp_path)).stdout == "cot\n"
    assert etui("match", "c.t", "--min-score", 0, **home_at(tmp_path)).stdout == "cat\ncot\n"
    (tmp_path / "etui.toml").write_text("minscore = 50")
    assert "etui.toml: minscore is not a setting" in etui("match", "c.t").stderr


@pytest.mark.parametrize(
    "stop",
    [lambda run: run.stdout.close(), lambda run: run.send_signal(signal.SIGINT)][
        : 1 if os.name == "nt" else 2
    ],
)
def test_an_endless_search_streams_and_ends_quietly(stop):
    command = [sys.executable, "-m", "etui", "anagram", "a rolling stone gathers", "--all"]
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        # A test run in the background inherits an ignored Ctrl-C.
        preexec_fn=None if os.name == "nt" else lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        assert run.stdout.readline()
        stop(run)
        assert run.communicate(timeout=30)[1] == b""


def test_only_the_server_imports_pygls(etui):
    imports = etui("match", "c.t", PYTHONPROFILEIMPORTTIME="1").stderr
    assert "etui.words.search.match" in imports
    assert not re.search("pygls|lsprotocol|bs4|ftfy", imports)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_subwords_are_cut_short_only_on_a_terminal(etui):
    screen, terminal = os.openpty()
    subprocess.run([sys.executable, "-m", "etui", "subwords", "house"], stdout=terminal, check=True)
    familiar, rarer = os.read(screen, 4096).decode().splitlines()[0].split(" · rarer: ")
    assert familiar == etui("subwords", "house", "--familiar").stdout.splitlines()[0]
    everything = etui("subwords", "house").stdout.splitlines()[0].removeprefix("3: ").split(", ")
    assert everything == sorted(everything) and rarer.split(", ")[0] in everything
