import json

import pytest

from ..puzzle.texts import puzzle_text


def test_new_then_stats(etui, tmp_path):
    (tmp_path / "a.puzzle").write_text(etui("new", "5x4").stdout)
    assert etui("stats", "a.puzzle").stdout.startswith("size: 5x4\nwords: 9\nfilled: 0\nblocks: 0\n")
    assert json.loads(etui("stats", "a.puzzle", "--json").stdout)["lengths"] == {"4": 5, "5": 4}
    assert "from 2 to 50" in etui("new", "51").stderr


def test_check_prints_a_line_a_problem_and_fails_on_errors(etui, tmp_path):
    (tmp_path / "a.puzzle").write_text(puzzle_text("CAT", "A1. Pet ~ DOG"))
    result = etui("check", "a.puzzle")
    assert "a.puzzle:5:11: error: The grid has CAT at 1-Across, not DOG [wrong-answer]\n" in result.stdout
    assert result.returncode == 1
    assert etui("check", "gone.puzzle", "a.puzzle").returncode == 2
    (tmp_path / "etui.toml").write_text('checks.off = ["wrong-answer"]')
    assert etui("check", "a.puzzle").returncode == 0


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_format_keeps_the_encoding_and_line_ends(etui, tmp_path, encoding):
    path, text = tmp_path / "a.puzzle", puzzle_text("CAT", "A7. Café pet ~ CAT").replace("\n", "\r\n")
    path.write_bytes(text.encode(encoding))
    assert etui("format", "--check", path).returncode == 1
    assert path.read_bytes() == text.encode(encoding)
    assert (etui("format", path).returncode, etui("format", "--check", path).returncode) == (0, 0)
    assert path.read_bytes() == text.replace("A7", "A1").encode(encoding)


def test_a_malformed_grid_is_named_and_left(etui, tmp_path):
    (tmp_path / "a.puzzle").write_text(puzzle_text("CAT O# WOE"))
    result = etui("format", "a.puzzle")
    assert (result.returncode, "a.puzzle: the grid needs mending first (line 3)" in result.stderr) == (
        2,
        True,
    )
