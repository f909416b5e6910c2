import io
import json
import zipfile
from random import Random

import puz
import pytest

from etui import EtuiError
from etui.formats.convert import import_file, render
from etui.formats.printing.page_setup import PageSetup
from etui.grid.cells import Cell, Look
from etui.puzzle.syntax.parse import parse

IPUZ = {
    "version": "http://ipuz.org/v2",
    "kind": ["http://ipuz.org/crossword#1"],
    "dimensions": {"width": 3, "height": 3},
    "block": "*",
    "empty": "-",
    "styles": {"ring": {"shapebg": "circle"}},
    "puzzle": [[{"cell": "1", "style": "ring"}, "-", 2], [{}, "*", "-"], [3, "-", "-"]],
    "solution": [["c", {"value": "A"}, "T"], ["O", "*", "O"], ["W", "O", "E"]],
    "clues": {
        "Across:Horizontal": [
            {
                "number": 1,
                "clue": "<em>Paw</em> part&hellip;",
                "enumeration": "3 3",
                "continued": [{"direction": "Down", "number": 2}],
            },
            ["3", "a < b &c"],
        ],
        "Down": [[1, "Moo"]],
    },
}
JPZ = """<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<crossword><grid width="3" height="3">
<cell x="1" y="1" solution="C" background-shape="circle" top-bar="true"/><cell x="2" y="1" solution="A"/>
<cell x="3" y="1" solution="T"/><cell x="1" y="2" solution="O"/><cell x="2" y="2" type="block"/>
<cell x="3" y="2" solution="O"/><cell x="1" y="3" solution="W"/><cell x="2" y="3" solution="O"/>
<cell x="3" y="3" solution="E"/></grid>
<word id="1" x="1-3" y="1"><cells x="3" y="1-3"/></word><word id="2" x="1-3" y="3"/>
<word id="3"><cells x="1" y="1"/><cells x="1" y="2"/><cells x="1" y="3"/></word>
<clues><title>Across</title><clue word="1" number="1,2" format="3,3">
<span><i>Paw</i> part&hellip;</span></clue>
<clue word="2" number="3">a &lt; b &amp;c</clue></clues>
<clues><clue word="3" number="1">Moo</clue><clue word="1" number="2" is-link="1">See 1</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>"""
EXPECTED = """## Metadata

## Grid
CAT
O#O
WOE

## Design
<style>
O { background: circle }
</style>

O..
...
...

## Clues
A1,D2. {/Paw/} part… (3,3) ~ CATTOE
A3. a < b &c ~ WOE

D1. Moo ~ COW
"""
CFP = """<CROSSFIRE><TITLE>T</TITLE><GRID width="3">
CA@
-.O
WOE
</GRID><CIRCLES>0</CIRCLES><REBUSES><REBUS display="S" input="@" letters="star"/></REBUSES>
<WORDS><WORD dir="ACROSS" id="0" num="3">Grief</WORD></WORDS></CROSSFIRE>"""
DOTS = ".AT\nARE\nTE.\n\n\nA1. Near ~ AT\nA3. Exist ~ ARE\n\nD1. Skill ~ ARE\n"


def zipped(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("a.xml", data)
    return file.getvalue()


def across_lite(lock=False):
    file = puz.Puzzle()
    file.preamble, file.width, file.height = b"junk before", 2, 2
    file.solution, file.fill, file.clues = "ABCD", "----", ["it\x92s", "b", "c", "d"]
    if lock:
        file.lock_solution(1234)
    return file.tobytes()


@pytest.fixture
def imported(tmp_path):
    def convert(suffix, content):
        path, warnings = tmp_path / f"a{suffix}", []
        content = json.dumps(content) if isinstance(content, dict) else content
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        data = render(import_file(path, warnings.append), tmp_path / "a.puzzle", PageSetup(), warnings.append)
        return data.decode(), " ".join(warnings)

    return convert


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        (".ipuz", IPUZ),
        (".IPUZ", f"ipuz({json.dumps(IPUZ)});\n".encode("utf-16")),
        (".jpz", JPZ),
        (".jpz", zipped(JPZ)),
    ],
    ids=["ipuz", "jsonp", "jpz", "zipped"],
)
def test_other_programs_files(imported, suffix, content):
    assert imported(suffix, content) == (EXPECTED, "")


def test_crossfire(imported):
    text = imported(".cfp", CFP)[0]
    assert "Rebus: 1=STAR\n\n## Grid\nCA1\n.#O\nWOE\n" in text and "A3. Grief ~ WOE" in text
    assert parse(text).grid.rows[0][0].look.circled


@pytest.mark.parametrize(
    "text",
    [
        DOTS,
        "Title: T\n\n\n" + DOTS,
        ("Title: T\n\n" + DOTS.replace("\n\n\n", "\n\n")).replace("\n", "\r\n"),
        "## Grid\n" + DOTS.replace("\n\n\n", "\n## Clues\n"),
    ],
)
def test_xd_with_dots_for_blocks_with_or_without_headings(imported, text):
    notebook, warnings = imported(".xd", text)
    assert "## Grid\n#AT\nARE\nTE#\n" in notebook and "D1. Skill ~ ARE" in notebook and not warnings


def test_xd_circles_in_a_design(imported):
    design = "## Grid\nAB\nCD\n## Design\n<style>O { background: circle }</style>\n\nO.\n..\n"
    assert parse(imported(".xd", design)[0]).grid.rows[0] == (Cell("a", look=Look(circled=True)), Cell("b"))


@pytest.mark.parametrize(("across", "down", "answer"), [("ACDCB", "ACDCC", "ACDC"), ("ACB", "DCC", "AC/DC")])
def test_the_answers_of_an_xd_tell_one_rebus_from_two_readings(imported, across, down, answer):
    text = f"## Metadata\nRebus: 1=AC/DC\n## Grid\n1B\nCD\n## Clues\nA1. a ~ {across}\nD1. b ~ {down}\n"
    assert parse(imported(".xd", text)[0]).grid.rows[0][0].answer == answer


def test_digits_and_symbols_in_an_xd_stand_for_themselves(imported):
    assert "A1. Price ~ $5" in imported(".xd", "## Grid\n$5\n## Clues\nA1. Price ~ $5")[0]


def test_puz_with_bytes_before_it_and_windows_quotes_and_a_lock(imported):
    assert "A1. it’s ~ AB" in imported(".puz", across_lite())[0]
    notebook, warnings = imported(".puz", across_lite(lock=True))
    assert "## Grid\n..\n..\n" in notebook and "locked" in warnings


def test_a_clue_without_a_slot_is_kept(imported):
    notebook, warnings = imported(".ipuz", IPUZ | {"clues": {"Diagonal": [[1, "Slant"]]}})
    assert "Unused. Slant ~" in notebook and "Slant" in warnings


@pytest.mark.parametrize(
    ("suffix", "content", "cause"),
    [
        (
            ".ipuz",
            IPUZ | {"styles": {"ring": {"barred": "R"}}, "clues": {"Inward": [[1, "Coil"]]}},
            "under Inward",
        ),
        (".jpz", JPZ.replace("top-bar", "bottom-bar"), "do not all fill whole slots"),
        (".xd", "## Grid\nAB\nCD\n## Design\n<style>A { bar-left: true }</style>\n.A", "has 1 rows"),
        (".ipuz", IPUZ | {"kind": ["http://ipuz.org/sudoku#1"]}, "not a crossword"),
        (".jpz", JPZ.replace("crossword>", "acrostic>"), "not a crossword"),
        (".ipuz", IPUZ | {"dimensions": {"width": 10**9, "height": 3}}, "the limit is 50x50"),
        (".ipuz", json.dumps(IPUZ)[:99], "cut short"),
        (".puz", across_lite()[:70], "cut short"),
        (".ipuz", "[" * 100_000, "nested more than 100"),
        (".cfp", "<a>" * 100_000, "nested more than 100"),
        (".cfp", '<!DOCTYPE a [<!ENTITY b "c">]><a/>', "entities"),
        (".jpz", zipped(" " * 5_000_000), "limit of 4 MB"),
        (".xd", "just some words", "not an xd puzzle"),
        (".docx", "x", "the extension must be"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 30 else "",
)
def test_what_cannot_be_converted_names_the_cause(imported, suffix, content, cause):
    with pytest.raises(EtuiError, match=cause):
        imported(suffix, content)


@pytest.mark.parametrize(
    ("suffix", "content"),
    [
        (".ipuz", json.dumps(IPUZ)),
        (".jpz", JPZ),
        (".jpz", zipped(JPZ)),
        (".cfp", CFP),
        (".xd", DOTS),
        (".puz", across_lite()),
    ],
    ids=lambda value: value[:5] if value[:1] == "." else "",
)
def test_a_damaged_file_converts_or_is_refused_and_never_crashes(imported, suffix, content):
    random, whole, refused = Random(0), content.encode() if isinstance(content, str) else content, 0
    for _ in range(300):
        at = random.randrange(len(whole))
        try:
            imported(
                suffix,
                whole[:at]
                + random.choice([b"", b"0", b'"', b"-", b"\xff", b"[]"])
                + whole[at + random.choice([1, 3]) :],
            )
        except EtuiError:
            refused += 1
    assert refused
