"""Small files with faults that other programs' users have reported."""

import json
from itertools import pairwise
from pathlib import Path

import ipuz
import puz
import pytest

from etui.base.files import decode
from etui.grid.cells import Look
from etui.puzzle.syntax.parse import parse
from etui.words.lists.loading import load_list

CASES = Path(__file__).with_name("cases")


@pytest.mark.parametrize(
    ("name", "parts"),
    [
        ("utf8-in-old-version.puz", ["A1. Café au lait source ~ COW"]),
        ("no-checksums.puz", ["COW\nARE\nBED", "D3. Marry ~ WED"]),
        ("empty-as-zero.ipuz", ["Title: Small\n\n## Grid\nC.#\n...\n#..\n"]),
        ("diagramless.ipuz", ["A4. Exist ~ ARE", "D3. Marry ~ WED"]),
        ("linked-numbers.ipuz", ["A1,A5. Straw in a stall (3,3) ~ COWBED"]),
        ("comments.xd", ["## Notes\nTheme: Farm life\n<!-- Editor: to be decided -->"]),
        ("bars.ipuz", ["~ COW\nA5. Region ~ AREA\nA6. Sleeping place ~ BED", "D4. Took a chair ~ SAT"]),
        ("two-way-cell.ipuz", ["Readings: 1=B/T", "place ~ BED", "Mouser ~ CAT"]),
        ("two-way-cell.xd", ["Readings: 1=B/T", "place ~ BED", "Mouser ~ CAT"]),
        ("symbol-cell.ipuz", ["Readings: &=&", "~ A&E", "~ O&E"]),
        ("given-letter.jpz", ["## Start\n...\n.R.\n...\n"]),
        ("superscript.ipuz", ["10{^3^} kg of H{~2~}O"]),
        ("grid-only.xd", ["Title: Small\n\n## Grid\nCOW\nARE\nBED\n"]),
    ],
)
def test_imports(etui, tmp_path, name, parts):
    result = etui("convert", CASES / name, "new.puzzle")
    text = (tmp_path / "new.puzzle").read_text("utf-8")
    assert [part for part in parts if part not in text] == []
    assert not result.stderr or "diagramless puzzle" in result.stderr


@pytest.mark.parametrize("suffix", [".ipuz", ".xd"])
def test_a_circle_a_colour_and_a_shade_are_each_still_so_after_export(etui, tmp_path, suffix):
    names = [CASES / "circle-colour-shade.ipuz", "a.puzzle", f"a{suffix}", "b.puzzle"]
    assert [etui("convert", *pair).stderr for pair in pairwise(names)] == [""] * 3
    rows = parse((tmp_path / "b.puzzle").read_text("utf-8")).grid.rows
    assert [rows[at][at].look for at in range(3)] == [
        Look(circled=True),
        Look(colour="#ffcc00"),
        Look(shaded=True),
    ]


def test_references_follow_a_files_own_numbers(etui, tmp_path):
    assert "text of A4" in etui("convert", CASES / "own-numbers.ipuz", "a.puzzle").stderr
    text = (tmp_path / "a.puzzle").read_text("utf-8")
    assert "A1. Milk source ~ COW\nA4. Word below 1 ~" in text and "A4 read: Word below 11" in text


def test_a_puz_has_superscripts_but_no_bars(etui, tmp_path):
    etui("convert", CASES / "superscript.ipuz", "a.puz")
    assert puz.read(tmp_path / "a.puz").clues[0].startswith("10³ kg of H₂O")
    assert "has no bars" in etui("convert", CASES / "bars.ipuz", "b.puz").stderr


def test_short_utf_8_is_not_taken_for_another_encoding(etui, tmp_path):
    assert etui("convert", CASES / "euro.puzzle", "new.xd").stderr == ""
    assert "Ride for €5" in (tmp_path / "new.xd").read_text("utf-8")


@pytest.mark.parametrize("text", ["€5", "é", "SÃO", "naïve — “x”", "plain"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_text_is_read_and_written_back_as_it_was(text, encoding):
    read = decode(text.encode(encoding))
    assert (read.text, read.encode(text)) == (text, text.encode(encoding))


def test_the_webs_debris_is_mended(etui, tmp_path):
    file = puz.read(CASES / "utf8-in-old-version.puz")
    file.clues[:3] = ["Q&amp;A &quot;pro&quot;", "“Moo”".encode().decode("latin-1"), "SÃO \x93Paulo\x94"]
    file.save(tmp_path / "web.puz")
    etui("convert", "web.puz", "new.puzzle")
    text = (tmp_path / "new.puzzle").read_text("utf-8")
    assert all(clue in text for clue in ['Q&A "pro"', "“Moo”", "SÃO “Paulo”"])


def test_a_zero_is_not_written_as_an_empty_cell(etui, tmp_path):
    etui("convert", CASES / "digit-zero.puzzle", "new.ipuz")
    document = ipuz.read((tmp_path / "new.ipuz").read_text("utf-8"))
    assert document["solution"][0] == ["C", "0", "W"] and str(document["empty"]) != "0"
    assert "0" not in json.dumps(document["puzzle"])
    etui("convert", "new.ipuz", "back.puzzle")
    assert "~ C0W" in (tmp_path / "back.puzzle").read_text("utf-8")


def test_qxws_scale_keeps_every_word_in_its_order():
    dictionary, [note] = load_list(str(CASES / "qxw-scores.txt"))
    scores = {entry.key: entry.score for entry in dictionary}
    assert scores == {"bed": 65, "are": 57, "cow": 50, "ore": 50, "cab": 45, "wed": 6}
    assert "Qxw" in note
    assert load_list(str(CASES / "qxw-scores.txt"), is_personal=True).dictionary.look_up("cow").score == 0


@pytest.mark.parametrize(
    ("text", "score"), [("cow 0\nare 3\n", 0), ("cow 0\nare -1\nbed 50\n", 0), ("cow\nare -1\nbed", 50)]
)
def test_only_signed_scores_within_ten_are_qxws(tmp_path, text, score):
    (tmp_path / "my.txt").write_text(text)
    assert load_list(str(tmp_path / "my.txt")).dictionary.look_up("cow").score == score
