"""Small files with faults that other programs' users have reported."""

import json
from pathlib import Path

import ipuz
import puz
import pytest

from etui.base.files import decode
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
        ("grid-only.xd", ["Title: Small\n\n## Grid\nCOW\nARE\nBED\n"]),
    ],
)
def test_imports(etui, tmp_path, name, parts):
    result = etui("convert", CASES / name, "new.puzzle")
    text = (tmp_path / "new.puzzle").read_text("utf-8")
    assert [part for part in parts if part not in text] == []
    assert not result.stderr or "diagramless puzzle" in result.stderr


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
