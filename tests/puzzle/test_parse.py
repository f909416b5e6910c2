from random import Random

import pytest

from etui.grid.cells import Cell, Look, Square
from etui.puzzle.checks import check
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.problems import Standards
from etui.puzzle.syntax.references import references_in
from etui.puzzle.syntax.text import apply_edits

from ..words.small_lists import listing
from .texts import formatted, puzzle_text

CLEAN = puzzle_text("CAT O#O WOE", "A1. Dr. J. Watson, e.g. ~ CAT", "D2. Digit ~ TOE", metadata="Title: T")


def meaning(text):
    puzzle = parse(text)
    assert not puzzle.grid_problems and not puzzle.other_problems
    return puzzle.grid, [(clue.labels, clue.text, clue.answer.upper()) for clue in puzzle.clues]


def test_a_run_of_one_cell_is_no_slot():
    grid = parse(CLEAN).grid
    assert {str(slot.label): grid.entry(slot) for slot in grid.slots} == {
        "A1": "cat",
        "A3": "woe",
        "D1": "cow",
        "D2": "toe",
    }


def test_a_clue_keeps_its_dots_and_tildes():
    assert parse(CLEAN).clues[0].text == "Dr. J. Watson, e.g."
    clues = parse(puzzle_text("AB", r"A1. ~5 or \~ 6 ~ 7 ~ AB", "A1. About ~5")).clues
    assert [(clue.text, clue.answer) for clue in clues] == [(r"~5 or \~ 6 ~ 7", "AB"), ("About ~5", "")]


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        "\ufeff" + CLEAN,
        CLEAN.replace("\n", "  \n\t"),
        CLEAN.replace("\n", "\n\n"),
        CLEAN.replace("CAT\nO#O\nWOE", "c a t\no # o\nw o e\u0301").replace("## Grid", "##  GRID"),
        *(
            CLEAN.replace("A1.", across).replace("D2.", down)
            for across, down in [
                ("1A.", "2d"),
                ("1 Across:", "2-Down."),
                ("a1)", "2dn"),
                ("Across\n1.", "DOWN:\n2"),
            ]
        ),
    ],
)
def test_files_as_people_type_them_give_the_same_puzzle(text):
    assert meaning(text) == meaning(CLEAN)


def test_circles_rebuses_and_voids():
    puzzle = parse(puzzle_text("_a★ xB.", metadata="Special: circle\nRebus: ★=STAR x=EX"))
    assert puzzle.grid[Square(0, 1)] == Cell("a", look=Look(circled=True))
    assert puzzle.grid[Square(1, 0)] == Cell("ex", look=Look(circled=True))
    assert [puzzle.grid.pattern(slot) for slot in puzzle.grid.slots] == ["astar", "exb.", "ab", "star."]


@pytest.mark.parametrize(
    ("rows", "style"),
    [("..... .#.#. ..... .#.#. .....", "british"), ("#.... ..... ..... ..... ....#", "american")],
)
def test_the_style_follows_the_look_unless_it_is_named(rows, style):
    assert parse(puzzle_text(rows)).style.value == style
    assert parse(puzzle_text(rows, metadata="style: British")).style.value == "british"


@pytest.mark.parametrize(
    ("text", "numbers"),
    [
        ("See 5", [5]),
        ("With 17-Across and 5dn, 3 Down", [17, 5, 3]),
        ("Like 17-, 23- and 40-Across (4)", [17, 23, 40]),
        ("See 5 stars in 3D, 2 down and 1,000-across in 1984", []),
    ],
)
def test_references_are_told_from_other_numbers(text, numbers):
    [clue] = parse(puzzle_text("AB", f"A1. {text} ~ AB")).clues
    assert [reference.number for reference in references_in(clue)] == numbers


@pytest.mark.parametrize("seed", range(30))
def test_no_text_breaks_parsing_checking_fixing_or_formatting(seed):
    random, text, words = (
        Random(seed),
        CLEAN + "A1,D2. See 1-Down (3,3) ~ CATTOE\nA1 ^Refs: D2\n",
        listing("cat"),
    )
    pieces = [
        *"#._~ \n\r\\^:,=(1AD😀é\u0301\u2028",
        "## Grid\n",
        "## Clues\n",
        "Allow: ",
        "Rebus: 1=",
        "Unused. ",
        "A3. ",
        "",
    ]
    for _ in range(40):
        at = random.randrange(len(text))
        text = text[:at] + random.choice(pieces) + text[at + random.choice([0, 0, 1, 3]) :]
        puzzle = parse(text)
        for problem in check(puzzle, words, Standards()):
            assert problem.span.end.column <= len(puzzle.lines[problem.span.end.line])
            assert all(apply_edits(text, fix.edits) != text for fix in problem.fixes)
        if puzzle.grid and not puzzle.grid_problems:
            once = formatted(text)
            assert formatted(once) == once
            assert sum(bool(clue.text) for clue in parse(once).clues) == sum(
                bool(clue.text) for clue in puzzle.clues
            )
