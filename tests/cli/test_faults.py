"""When the machine is in the way: one line, and exit status 2."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from ..puzzle.texts import puzzle_text

posix_only = pytest.mark.skipif(os.name == "nt", reason="Windows has no such thing")
ETUI = [sys.executable, "-P", "-m", "etui"]


def assert_one_line(result, cause):
    assert result.returncode == 2
    [line] = result.stderr.splitlines()
    assert cause in line


@pytest.mark.skipif(not Path("/dev/full").exists() or os.name == "nt", reason="needs /dev/full")
@pytest.mark.parametrize("command", [["fill", "my.puzzle"], ["match", "c.t"], ["new", "5"]])
def test_a_full_disk(tmp_path, command):
    (tmp_path / "my.puzzle").write_text(puzzle_text("C.."))
    with Path("/dev/full").open("w") as full:
        result = subprocess.run(
            [*ETUI, *command], cwd=tmp_path, stdout=full, stderr=subprocess.PIPE, text=True
        )
    assert_one_line(result, "No space left")


@posix_only
def test_a_deleted_working_folder(tmp_path):
    result = subprocess.run(
        [*ETUI, "match", "c.t"], cwd=tmp_path, preexec_fn=tmp_path.rmdir, capture_output=True, text=True
    )
    assert_one_line(result, "working folder no longer exists")


@pytest.mark.parametrize("command", [["check"], ["format"], ["fill"], ["convert", "a.puzzle"]])
def test_a_name_too_long(etui, command):
    assert_one_line(etui(*command, "x" * 300 + "/my.puzzle"), "etui: ")


@posix_only
def test_a_loop_of_links(etui, tmp_path):
    (tmp_path / "my.puzzle").write_text(puzzle_text("CAT", "A1. Pet ~ CAT"))
    (tmp_path / "loop.xd").symlink_to("loop.xd")
    assert_one_line(etui("convert", "my.puzzle", "loop.xd", "--force"), "symbolic links")


def test_a_read_only_file_is_not_replaced(etui, tmp_path):
    path = tmp_path / "my.puzzle"
    path.write_text(puzzle_text("CAT"))
    path.chmod(0o444)
    assert_one_line(etui("format", "my.puzzle"), "is read-only")
    assert path.read_text() == puzzle_text("CAT")
