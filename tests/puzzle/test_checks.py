import re
from pathlib import Path

import pytest

import etui
from etui.puzzle.archive import UsedClue
from etui.puzzle.checks import allowing, check
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.problems import Code, Severity, Standards
from etui.puzzle.syntax.text import apply_edits

from .texts import puzzle_text

ROOT = Path(__file__).parents[2]
RING = "CAT O#O WOE"
OPEN = "..... ..... ..... ..... ....."
BAR = "## Design\n<style>L { bar-left: true }</style>"

# Each fault, its code, and what its first fix writes.
FAULTS = [
    (puzzle_text("... CA... ..."), "ragged-row", "\nCA.\n"),
    (puzzle_text("... .. ..."), "ragged-row", "\n...\n...\n...\n"),
    (puzzle_text("... .$. ..."), "stray-character", "\n...\n...\n...\n"),
    (puzzle_text("." * 51), "grid-too-large", None),
    (puzzle_text(OPEN, metadata="Symmetry: odd"), "bad-metadata", None),
    (puzzle_text(RING) + "## Design\n<style>O { border: red }</style>\nO..\n...\n...", "bad-design", None),
    (puzzle_text(RING) + "## Design\n<style></style>\n...\n...", "bad-design", None),
    (puzzle_text(RING) + "## Start\nD..\n...\n...", "bad-design", "## Start\n...\n"),
    (puzzle_text(RING) + "## Start\nC..\n...", "bad-design", None),
    (puzzle_text(OPEN) + BAR + "\n.L...\n" + ".....\n" * 4, "asymmetry", "....L\n"),
    (puzzle_text(OPEN) + BAR + "\n.L...\n.....\n" * 2 + ".....", "unchecked-cell", None),
    (puzzle_text(RING, "Feline ~ CAT"), "unreadable-clue", None),
    (puzzle_text("#... .... .... ...."), "asymmetry", "...#\n"),
    (puzzle_text("#... .... .... ...#", metadata="Symmetry: mirror"), "asymmetry", "#..#\n"),
    (puzzle_text(RING, metadata="Style: american"), "unchecked-cell", None),
    (puzzle_text(".... .##. ...."), "unchecked-cell", None),
    (puzzle_text(".. .."), "short-word", None),
    (puzzle_text("...... " * 6), "too-many-words", None),
    (puzzle_text("###... ...... ...###"), "too-many-blocks", None),
    (puzzle_text("... ### ..."), "disconnected-grid", None),
    (puzzle_text(OPEN), "unfinished-grid", None),
    (puzzle_text("QXZ.."), "no-fit", None),
    (puzzle_text("QXZQX"), "unknown-entry", None),
    (puzzle_text("SNATHE"), "low-score", None),
    (puzzle_text("ECHO#ECHO"), "repeated-entry", None),
    (puzzle_text("EATS#EATUP"), "shared-word", None),
    (puzzle_text(RING, "A1. Pet ~ CAT"), "missing-clue", None),
    (puzzle_text(RING, "A2. Pet ~ CAT"), "orphaned-clue", None),
    (puzzle_text(RING, "A1. Pet ~ CAT", "A1. Tom ~ CAT"), "doubled-clue", None),
    (puzzle_text(RING, "Unused. Pet ~ DOG"), "unused-clue", None),
    (puzzle_text(RING, "A1. Pet ~ DOG"), "wrong-answer", "Pet ~ CAT"),
    (puzzle_text(RING, "A1. A cat, say ~ CAT"), "answer-in-clue", None),
    (puzzle_text("ICECAP#POLE", "A2. Ice-cap site ~ POLE"), "answer-in-clue", None),
    (puzzle_text("ICECREAM", "A1. Treat (3,4) ~ ICECREAM"), "wrong-enumeration", "(3,5)"),
    (puzzle_text("PANIC#PANICBUTTON", metadata="Theme: PANICBUTTON"), "theme-in-fill", None),
    (puzzle_text("OPEN", "A1. Opening, as a door ~ OPEN"), "root-in-clue", None),
    (puzzle_text("ENDLESS", "A1. Without end"), "root-in-clue", None),
    (puzzle_text("EASE", "A1. Make easier"), "root-in-clue", None),
    (puzzle_text("ERRED", "A1. Made an error"), "root-in-clue", None),
    (puzzle_text("ELNINO", "A1. Current (6) ~ ELNINO"), "enumeration-words", "(2,4)"),
    (puzzle_text("CARPET", "A1. Rug (2,4)"), "enumeration-words", "(6)"),
    (puzzle_text("CARPET", "A1. Rug (6, two words)"), "enumeration-words", "(6)"),
    (puzzle_text(RING) + "## Design\nO { background: circle }\nO..", "bad-design", None),
    (puzzle_text("TBONE", "A1. Steak (5)"), "enumeration-words", "(1-4)"),
    (puzzle_text("COW", "A1. Milk source (5, two words)"), "enumeration-words", "source (3)"),
    (puzzle_text("ICECAP", "A1. Cover (6, 3 wds.) ~ ICE CAP"), "enumeration-words", "(6, 2 words)"),
    (puzzle_text(RING, "A1. Pet ~ CAT"), "missing-enumeration", "Pet (3) ~"),
    (puzzle_text(RING, "A1. Act oddly, pet", "A1 ^Definition: feline"), "wrong-definition", None),
    (puzzle_text(RING, "A1. See 17-Across ~ CAT"), "bad-reference", None),
    (
        "Title: T\n\n\nCAT\nO#O\nWOE\n\n\nA1. Pet ~ CAT\n\n\nMine",
        "no-headings",
        "## Clues\nA1. Pet ~ CAT\n\n\n## Notes\n",
    ),
    (puzzle_text(RING, "A1. Act oddly ~ CAT", "A1 ^Anagram: cot"), "wrong-fodder", None),
    (puzzle_text("DOG", "A1. An old  CLUE ~ DOG"), "reused-clue", None),
    ("listen = silence", "not-an-anagram", None),
]


def earlier(answer):
    return [UsedClue(Path("old.puzzle"), 0, "", "An old clue")] if answer == "dog" else []


def problems(text, code=None, **standards):
    found = check(parse(text), etui.load(), Standards(max_words=10, max_blocks=5, **standards), earlier)
    return [problem for problem in found if code in (None, problem.code)]


@pytest.mark.parametrize(("text", "code", "fixed"), FAULTS, ids=[code for _, code, _ in FAULTS])
def test_each_fault_is_found_and_can_be_fixed_allowed_or_switched_off(text, code, fixed):
    found = problems(text, code)
    assert found
    assert not problems(text, code, off=(code,))
    assert len(problems(apply_edits(text, allowing(parse(text), found[0]).edits), code)) < len(found)
    if fixed:
        after = apply_edits(text, found[0].fixes[0].edits)
        assert fixed in after
        assert len(problems(after, code)) < len(found)


def test_every_code_is_tested_and_in_the_manual():
    documented = re.findall(
        r"^\| `([a-z-]+)` \|", (ROOT / "docs/diagnostics.md").read_text("utf-8"), re.MULTILINE
    )
    assert {code for _, code, _ in FAULTS} == set(Code) - {Code.TOO_MANY_PROBLEMS} == set(documented)


def test_wrong_fodder_names_the_letters_that_differ():
    [problem] = problems(puzzle_text(RING, "A1. Act oddly ~ CAT", "A1 ^Anagram: cot"), "wrong-fodder")
    assert problem.message.endswith(
        "not in the clue: “cot”. The fodder does not make CAT. Surplus: o. Missing: a."
    )


def test_an_allowance_covers_only_what_it_names():
    text = puzzle_text("ECHO#ECHO#CAT#CAT", metadata="Allow: repeated-entry echo")
    assert [problem.names[0] for problem in problems(text, "repeated-entry")] == ["CAT"]


@pytest.mark.parametrize(
    "text",
    [
        puzzle_text(
            "#.... ..... ETUIS ..... ....#", "A1.  ~ CARS", "A6. Cases ~ ETUIS", metadata="Theme: ETUIS"
        ),
        puzzle_text("..... .#.#. ..... .#.#. ....."),
        puzzle_text("HOT #.# DOG", "A1,A3. Frank, 1 of 2 (3,3) ~ HOTDOG", metadata="Allow: unchecked-cell"),
    ],
)
def test_unfinished_work_gets_only_hints(text):
    assert {problem.severity for problem in problems(text)} == {Severity.HINT}


def test_notes_that_list_words_or_patterns_are_not_taken_for_a_grid():
    assert not problems("bi..r.\nb.nary\n..stro\n\nHOUSE\nMOUSE\nLOUSE\n")


@pytest.mark.parametrize("name", ["mini", "daily", "cryptic"])
def test_the_examples_are_clean(etui, name):
    path = ROOT / f"examples/{name}.puzzle"
    result = etui("check", path)
    assert (result.returncode, result.stdout) == (0, "")
    assert etui("format", "--check", path).returncode == 0


def test_errors_outrank_the_cap_and_a_cut_is_announced(etui, tmp_path):
    text = puzzle_text(RING, "A1. Pet ~ DOG", metadata="\n".join(["no key"] * 2100))
    (tmp_path / "long.puzzle").write_text(text)
    result = etui("check", "l*.puzzle")
    assert result.returncode == 1 and "[wrong-answer]" in result.stdout
    assert "Only the 2,000 gravest of 2,10" in result.stdout.splitlines()[-1]


def test_adding_the_headings_takes_in_clues_under_titles():
    text = "CATS\nO##O\nWOES\nS##O\n\nAcross\n1. Mousers\n\nDown\n1. Mooers\n\nMine\n"
    fixed = parse(apply_edits(text, problems(text, "no-headings")[0].fixes[0].edits))
    assert [(clue.name, clue.text) for clue in fixed.clues] == [("1-Across", "Mousers"), ("1-Down", "Mooers")]
    assert not fixed.other_problems


@pytest.mark.parametrize(
    "text",
    [
        puzzle_text("NYC AAA AAA", "A1. Manhattan's code (212)"),
        puzzle_text("CORNER", "A1. Where corn is cornier? (6)"),
        puzzle_text("NOTABLE", "A1. Unfit? (3,4)"),
        puzzle_text("ICECAP", "A1. Cover (6, two words)"),
        puzzle_text("PANIC#PANICBUTTON", metadata="Theme: PANIC, PANICBUTTON"),
        puzzle_text("CAT", "A1. Act oddly, {/dear/} pet (3)", "A1 ^Definition: Dear Pet; act"),
    ],
)
def test_the_craft_checks_keep_quiet_on_what_is_fair(text):
    assert [
        one.code for one in problems(text) if re.search("enumeration|root|theme|definition", one.code)
    ] == []
