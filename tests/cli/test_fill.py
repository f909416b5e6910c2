from argparse import Namespace

import pytest

from etui import EtuiError
from etui.cli.puzzles.puzzle_file import open_puzzle

from ..puzzle.texts import puzzle_text

RING = puzzle_text("C.. .#. ..E", "A1. Pet ~ C..", "D1. Moo") + "\n## Notes\nc..\n"


@pytest.fixture
def ring(tmp_path):
    (tmp_path / "words").write_text("cat\ncow\ntoe\nwoe\ncab")
    (tmp_path / "etui.toml").write_text('wordLists = "words"')
    path = tmp_path / "ring.puzzle"
    path.write_bytes(RING.replace("C..\n.", "CA.\n.").replace("\n", "\r\n").encode())
    return path


def test_write_changes_only_the_grid_and_the_answers(etui, ring):
    expected = RING.replace("C..\n.#.\n..E", "CAT\nO#O\nWOE").replace("~ C..", "~ CAT")
    assert etui("fill", ring).stdout == expected
    result = etui("fill", ring, "--write")
    assert (result.returncode, result.stdout, result.stderr) == (
        0,
        "",
        "Filled 4 slots: mean score 50.0, lowest 50 (CAT).\n",
    )
    assert ring.read_bytes() == expected.replace("\n", "\r\n").encode()


def test_a_file_that_changed_meanwhile_is_not_written(ring):
    file = open_puzzle(ring, Namespace(words=None, min_score=None, keep_letters=None))
    ring.write_text("newer")
    with pytest.raises(EtuiError, match="changed meanwhile"):
        file.write("filled")
    assert ring.read_text() == "newer"


def test_proven_words_for_a_slot(etui, ring):
    assert etui("fill", ring, "--slot", "1-Across").stdout == "cat\n"


@pytest.mark.parametrize(
    ("rows", "status", "message"),
    [
        ("JAZZY ..... ..... ..... QUICK", 1, "No fill exists"),
        ("........ " * 8, 3, "Time ran out after 2 seconds"),
    ],
)
def test_failure_is_honest_and_points_at_slots(etui, tmp_path, rows, status, message):
    (tmp_path / "a.puzzle").write_text(puzzle_text(rows))
    result = etui("fill", "a.puzzle", "--timeout", 2)
    assert (result.returncode, result.stdout) == (status, "")
    assert message in result.stderr and "The trouble lies at" in result.stderr
