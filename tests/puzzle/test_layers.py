"""Bars, looks, given letters and readings: in the text, and through edits."""

from random import Random

import pytest

from etui.base.errors import EtuiError
from etui.formats.convert import from_puzzle_text
from etui.grid.cells import BLOCK, Cell, Look, Square
from etui.puzzle.edits.keys import type_in
from etui.puzzle.edits.layers import write_cells
from etui.puzzle.edits.marks import toggle_bars
from etui.puzzle.edits.size import resize
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import apply_edits

from .texts import clue_lines, formatted, puzzle_text

CONTENTS = [
    Cell(),
    Cell("a"),
    Cell("x"),
    Cell("moon"),
    Cell("&"),
    Cell("0"),
    Cell("b", down="t"),
    Cell("o", others=("a",)),
]
BEGINNINGS = [
    puzzle_text("... ... ..."),
    puzzle_text("cAq ... ...", metadata="Special: shaded\nRebus: q=EX X=TEN")
    + "\n## Design\nSome thoughts\n",
    "## Design\r\n<style>Q { background: circle }</style>\r\nQ . .\r\n. . .\r\n. . .\r\n"
    "## Grid\r\n. . .\r\n. . .\r\n. . .",
]


def random_cell(random):
    marks = [random.random() < 0.3 for _ in range(4)]
    look = Look(*marks[:2], random.choice(["", "", "#ffcc00", "#123456"]), "", *marks[2:])
    content = random.choice(CONTENTS)
    return random.choice(
        [BLOCK, *[content._replace(look=look, is_given=bool(content.letters) and marks[0])] * 5]
    )


@pytest.mark.parametrize("seed", range(60))
def test_the_text_means_whatever_was_written_into_it(seed):
    random, text = Random(seed), BEGINNINGS[seed % 3]
    for _ in range(12):
        puzzle = parse(text)
        rows = [list(row) for row in puzzle.grid.rows]
        if random.random() < 0.7:
            cells = {square: random_cell(random) for square in random.sample(list(puzzle.grid.cells), 2)}
            edits, rows = write_cells(puzzle, cells), puzzle.grid.with_cells(cells).rows
        else:
            of_rows = random.random() < 0.5
            rows = rows if of_rows else list(zip(*rows, strict=True))
            adding = len(rows) < 4
            at = random.randrange(len(rows) + adding)
            rows[at : at + (not adding)] = [[Cell()] * len(rows[0])] * adding
            edits = resize(puzzle, at, of_rows=of_rows, adding=adding).edits
            rows = rows if of_rows else zip(*rows, strict=True)
        text = apply_edits(text, edits)
        after = parse(text)
        assert (after.grid.rows, after.grid_problems, after.other_problems) == (
            tuple(map(tuple, rows)),
            [],
            [],
        )
    assert ("Some thoughts" in text) == (seed % 3 == 1) and ("\r" in text) == (seed % 3 == 2)


def test_clues_follow_bars_and_rows():
    text = formatted(
        puzzle_text(
            "COWS AREA BEDT", "A5. Region ~ AREA", "D4. Rested on 5-Across ~ SAT", metadata="Symmetry: none"
        )
    )
    text = apply_edits(text, toggle_bars(parse(text), [Square(0, 0), Square(0, 1)], "bottom").edits)
    assert {"A4. Region ~ AREA", "D4.  ~ AB", "D3. Rested on 4-Across ~ SAT"} <= {*clue_lines(text)}
    text = apply_edits(text, resize(parse(text), 0, of_rows=True, adding=False).edits)
    assert {"A1. Region ~ AREA", "Unused. Rested on 1-Across ~ SAT"} <= {*clue_lines(text)}


def test_each_answer_takes_its_own_reading():
    text = formatted(puzzle_text("COW ARE .ED", "A5. Cot", "D1. Mouser"))
    text = apply_edits(text, type_in(parse(text), [Square(2, 0)], "b/t"))
    assert {"A5. Cot ~ BED", "D1. Mouser ~ CAT"} <= {*clue_lines(text)} and formatted(text) == text
    with pytest.raises(EtuiError, match="B/T"):
        type_in(parse(text), [Square(2, 0)], "b/t/x")


@pytest.mark.parametrize("answer", ["CONE", "CANE", "CONE/CANE"])
def test_either_solution_is_a_right_answer(answer):
    text = puzzle_text("C1NE", f"A1. Sugar ___ ~ {answer}", metadata="Readings: 1=O 1=A")
    assert formatted(text) == text and parse(text).grid.entries(parse(text).grid.slots[0]) == ["cone", "cane"]


OF_VERSION_1 = """## Metadata
Special: circle
Rebus: 1=AC/DC q=MOON
Form: sonnet
Readings: Genesis, Exodus

## Grid
a1
qB

## Design
Make the <b>corners</b> round.
O.
..

## Start
with the
long ones

## Start
a1
qB

## Clues
A1. One ~ AACDC
A3. Two ~ MOONB

D1. Three ~ AMOON
D2. Four ~ ACDCB
"""


def test_a_file_of_the_first_release_means_what_it_did():
    puzzle, circled = parse(OF_VERSION_1), Look(circled=True)
    assert puzzle.grid.rows == (
        (Cell("a", look=circled), Cell("acdc")),
        (Cell("moon", look=circled), Cell("b")),
    )
    assert not {Section.DESIGN, Section.START} & {*puzzle.sections} and not puzzle.other_problems
    assert [field.key for field in puzzle.metadata.fields if not field.describes_the_grid] == [
        "Form",
        "Readings",
    ]
    assert formatted(OF_VERSION_1) == OF_VERSION_1


def test_a_start_letter_waits_for_the_grid():
    text = puzzle_text("..") + "## Start\nC.\n"
    puzzle = parse(apply_edits(text, type_in(parse(text), [Square(0, 0)], "c")))
    assert puzzle.grid.rows[0][0].is_given


def test_two_rules_for_a_character_add_up():
    text = puzzle_text("..") + "## Design\n<style>O { background: circle } O { background: #fc0 }</style>\nO."
    assert parse(text).grid.rows[0][0].look == Look(circled=True, colour="#ffcc00")


@pytest.mark.parametrize(
    ("row", "line"), [("DEN", "A1. Lair~ DEN"), ("DEN", "A1. Lair ~ DEN (3)"), ("MC1", "A1. Lair ~ MC²")]
)
def test_answers_as_people_type_them(row, line):
    text = puzzle_text(row, line, metadata="Readings: 1=²")
    assert formatted(text) == text and parse(text).clues[0].text == "Lair"


def test_a_bar_that_is_taken_away_brings_the_clue_back():
    first = text = formatted(puzzle_text("COWS AREA BEDT", "A5. Region ~ AREA"))
    for _ in range(2):
        text = apply_edits(text, toggle_bars(parse(text), [Square(1, 0)], "right").edits)
    assert clue_lines(text) == clue_lines(first)


def test_an_unused_clue_whose_entry_is_back_is_exported():
    [clue] = from_puzzle_text(puzzle_text("CAT", "A1.  ~ CAT", "Unused. Pet ~ CAT"), pytest.fail).clues
    assert (str(clue.labels[0]), clue.runs[0].text) == ("A1", "Pet")
