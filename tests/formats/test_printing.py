import re
import subprocess
from xml.etree import ElementTree

import pytest

from ..editors.programs import ROOT, require
from ..puzzle.texts import puzzle_text


def pages(path):
    return subprocess.check_output([require("pdftotext"), "-layout", path, "-"], encoding="utf-8").split(
        "\f"
    )[:-1]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize(("name", "last_clue"), [("mini", "Poker player's"), ("daily", "Use oars")])
def test_a_sheet_is_one_page_without_answers(etui, tmp_path, name, last_clue, paper):
    assert etui("convert", ROOT / f"examples/{name}.puzzle", "a.pdf", "--paper", paper).stderr == ""
    [page] = pages(tmp_path / "a.pdf")
    assert "ACROSS" in page and last_clue in page and "SOLSTICE" not in page.replace(" ", "")


def test_a_submission_has_answers_beside_clues_and_a_key_has_only_the_grid(etui, tmp_path):
    for layout in ("submission", "key"):
        etui("convert", ROOT / "examples/mini.puzzle", f"{layout}.pdf", "--layout", layout)
    assert ["1", "Mousers", "CATS"] in [
        line.split() for line in pages(tmp_path / "submission.pdf")[1].split("\n")
    ]
    [key] = pages(tmp_path / "key.pdf")
    assert "THREE" in key.replace(" ", "") and "Mousers" not in key


def test_a_submission_has_what_editors_ask_for_and_no_other_layout_has_the_address(etui, tmp_path):
    clues = ["A1. Mock ~ TAKE A SWIPE AT", "A1 ^Explanation: Told so", "A2. " + "Anchorage-to-Fairbanks " * 4]
    metadata = "Title: Jabs\nAuthor: Me\nEmail: me@example.com\nAddress: 1 Main St\nTheme: TAKEASWIPEAT"
    (tmp_path / "a.puzzle").write_text(puzzle_text("TAKEASWIPEAT#NNE", *clues, metadata=metadata))
    for layout in ("submission", "key", "sheet"):
        assert etui("convert", "a.puzzle", f"{layout}.pdf", "--layout", layout).stderr == ""
    first, second = (" ".join(page.split()) for page in pages(tmp_path / "submission.pdf"))
    assert all(part in first for part in ("1 Main St me@example.com", "2 words · 1 block"))
    assert second.startswith("Jabs · Me Page 2 THEME 1A Mock TAKE A SWIPE AT Told so ACROSS")
    assert not re.search(
        r"[a-z] (?!Anchorage)[A-Z]?[a-z]", second.partition("2 Anchorage")[2].replace("NNE", "")
    )
    key, sheet = ("".join(pages(tmp_path / f"{name}.pdf")) for name in ("key", "sheet"))
    assert "Told so" in key and "Told so" not in sheet and "Main" not in key + sheet


def test_text_prints_as_typed_and_what_the_font_lacks_is_named(etui, tmp_path):
    text = puzzle_text("ДА", r"A1. Wait—it’s {/Ωмега/} **<b>** ★ \\ 漢 ~ ДА") + "\n## Notes\nSECRET"
    (tmp_path / "a.puzzle").write_text(text, encoding="utf-8")
    assert "the font lacks 漢" in etui("convert", "a.puzzle", "a.pdf").stderr
    [page] = pages(tmp_path / "a.pdf")
    assert "Wait—it’s Ωмега **<b>** ★ \\" in page and "SECRET" not in page


def test_svg_is_the_numbered_grid(etui, tmp_path):
    etui("convert", ROOT / "examples/mini.puzzle", "a.svg")
    picture = ElementTree.parse(tmp_path / "a.svg")
    assert len(picture.findall("{*}rect")) == 25
    assert [text.text for text in picture.findall("{*}text")] == list("12345678")


def test_errors_are_named_and_nothing_is_overwritten_unasked(etui, tmp_path):
    (tmp_path / "a.puzzle").write_text(puzzle_text("CAT", "A1. Pet ~ DOG"))
    assert "[wrong-answer]" in etui("convert", "a.puzzle", "a.xd").stderr
    (tmp_path / "a.xd").write_text("mine")
    assert (etui("convert", "a.puzzle", "a.xd").returncode, (tmp_path / "a.xd").read_text()) == (2, "mine")
    assert etui("convert", "a.puzzle", "a.xd", "--force").returncode == 0
    assert "A1. Pet ~ CAT" in (tmp_path / "a.xd").read_text()
