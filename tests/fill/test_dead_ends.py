import json

import pytest

from etui.puzzle.syntax.parse import parse

from ..puzzle.texts import puzzle_text


@pytest.fixture
def fill(etui, tmp_path):
    def run(words, text, *flags):
        (tmp_path / "words").write_text(words.replace(" ", "\n"))
        (tmp_path / "a.puzzle").write_bytes(text.encode())
        return etui("fill", "a.puzzle", "--words", "words", *flags)

    return run


def test_relax_allows_as_few_low_scores_as_it_can_and_names_them(fill):
    words, ring = "cat;50 cow;50 toe;50 woe;40 cab;45 cut;45 bee;45 tie;45", puzzle_text("C.. .#. ..E")
    assert fill(words, ring).returncode == 1
    result = fill(words, ring, "--relax")
    assert result.returncode == 0 and "Below 50: WOE." in result.stderr
    assert parse(result.stdout).grid.patterns == {"cat", "cow", "toe", "woe"}


@pytest.mark.parametrize(("score", "status"), [(30, 0), (29, 1)])
def test_relax_stops_at_the_last_resort(fill, score, status):
    assert fill(f"cat;{score}", puzzle_text("..."), "--relax").returncode == status


def test_cheater_squares_come_in_pairs_and_clues_follow_their_entries(fill):
    text = puzzle_text("..A. HAVE .... ....", "A5. Own ~ HAVE")
    words = "cat have open ted hot cape aved ten"
    assert fill(words, text).returncode == 1
    result = fill(words, text, "--move-blocks")
    assert "New blocks: R1C1, R4C4." in result.stderr
    assert "#CAT\nHAVE\nOPEN\nTED#\n" in result.stdout and "A4. Own ~ HAVE" in result.stdout


def test_no_block_cuts_or_lengthens_a_finished_entry(fill):
    result = fill("cats scat", puzzle_text("CAT#Q.."), "--move-blocks", "--json")
    assert (result.returncode, json.loads(result.stdout)["text"]) == (1, None)
    assert "No way out was found" in result.stderr


def test_alternatives_change_one_corner_and_never_the_theme(fill):
    words, text = "cat cut cow toe woe", puzzle_text("CAT O#O WOE", metadata="Theme: COW")
    assert fill(words, text, "--alternatives", "A1").stdout == "CUT (mean 50.0, lowest 50)\n"
    [other] = json.loads(fill(words, text, "--alternatives", "A1", "--json").stdout)
    assert other["text"] == text.replace("CAT", "CUT")
