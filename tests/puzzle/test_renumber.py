from random import Random

import pytest

from etui import EtuiError
from etui.puzzle.answers import agrees, grid_answer
from etui.puzzle.edits.renumber import renumber
from etui.puzzle.syntax.parse import parse

from .texts import clue_lines, formatted, puzzle_text, with_grid


def test_missing_lines_are_added_in_the_files_line_ends():
    text = puzzle_text("CAT O#. WO.") + "\n## Notes\nmine"
    clues = ["A1.  ~ CAT", "A3.  ~ WO.", "", "D1.  ~ COW", "D2.  ~ T.."]
    expected = puzzle_text("CAT O#. WO.", *clues) + "\n## Notes\nmine"
    assert formatted(text.replace("\n", "\r\n")) == expected.replace("\n", "\r\n")


def test_clues_and_references_follow_their_answers():
    text = puzzle_text(
        "#.CAT ##O#O ##WOE",
        "A3. 3 cheers for 2dn and 1-Down ~ WOE",
        "A3 ^Refs: D2",
        "a remark",
        "D1. See 3 ~ COW",
        "D2. Digit ~ TOE",
    )
    assert clue_lines(formatted(text)) == [
        "A1.  ~ .CAT",
        "A4. 3 cheers for 3dn and 2-Down ~ WOE",
        "A4 ^Refs: D3",
        "a remark",
        "",
        "D2. See 4 ~ COW",
        "D3. Digit ~ TOE",
    ]


def test_equal_answers_keep_their_own_clues():
    text = formatted(puzzle_text("#### ECHO #### #### #### ECHO", "A1. First ~ ECHO", "A2. Second ~ ECHO"))
    moved = clue_lines(formatted(with_grid(text, "#### #### ECHO #### #### ECHO".replace("####", "AB##", 1))))
    assert moved == ["A1.  ~ AB", "A2. First ~ ECHO", "A3. Second ~ ECHO"]


def test_a_clue_waits_for_its_entry_to_come_back():
    clues = [
        "A1,D2. Paw part (3,3) ~ CAT TOE",
        "A3. Not 1-Down ~ WOE",
        "",
        "D1. Moo ~ COW",
        "D1 ^Hint: milk",
        "D2. See 1",
    ]
    text = formatted(puzzle_text("CAT O#O WOE", *clues))
    gone = with_grid(text, "BAT O#O WOE")
    assert renumber(parse(gone)).remarks[0] == "A3 refers to 1-Down, whose entry has changed or gone"
    assert clue_lines(formatted(gone))[-4:] == [
        "Unused. Paw part (3,3) ~ CAT TOE",
        "Unused ^Linked: A1,D2",
        "Unused. Moo ~ COW",
        "Unused ^Hint: milk",
    ]
    assert formatted(with_grid(formatted(gone), "CAT O#O WOE")) == text


def test_answers_are_updated_but_a_planned_one_stays():
    text = puzzle_text("CAT O#. W..", "A1. Pet ~ C..", "A3. Grief ~ WOE", "D1. Moo")
    assert clue_lines(formatted(text)) == [
        "A1. Pet ~ CAT",
        "A3. Grief ~ WOE",
        "",
        "D1. Moo ~ COW",
        "D2.  ~ T..",
    ]


def test_a_malformed_grid_is_not_renumbered():
    with pytest.raises(EtuiError, match="line 3"):
        formatted(puzzle_text("CAT O# WOE"))
    with pytest.raises(EtuiError, match="more than 3,000 clue lines"):
        formatted(puzzle_text("CAT", *["A1. Pet ~ CAT"] * 3001))


@pytest.mark.parametrize("seed", range(60))
def test_moving_blocks_and_letters_never_loses_or_misplaces_a_clue(seed):
    random = Random(seed)
    cells = random.choices("AB##." if seed % 2 else "ABCDEFG##", k=36)

    def rows():
        return " ".join("".join(cells[at : at + 6]) for at in range(0, 36, 6))

    text = formatted(puzzle_text(rows()))
    answers = {f"Clue {clue.line}x": clue.answer for clue in parse(text).clues}
    text = "\n".join(line.replace(".  ~", f". Clue {row}x ~") for row, line in enumerate(text.split("\n")))
    original, first_rows = text, rows()
    for _ in range(6):
        cells[random.randrange(36)] = random.choice("AB#.")
        text = formatted(with_grid(text, rows()))
        assert formatted(text) == text
        puzzle = parse(text)
        assert sorted(clue.text for clue in puzzle.clues if clue.text) == sorted(answers)
        assert sorted(map(str, puzzle.clue_of)) == sorted(map(str, puzzle.grid.by_label))
        for clue in puzzle.clues:
            if clue.text and "." not in answers[clue.text]:
                assert clue.answer == answers[clue.text]
                assert not clue.labels or agrees(clue.answer.lower(), grid_answer(puzzle, clue))
    if "." not in first_rows and len(set(answers.values())) == len(answers):
        assert formatted(with_grid(text, first_rows)) == original


@pytest.mark.parametrize(
    ("rows", "answer"), [("PHD", "PH.D."), ("ETTU", "ET TU?"), ("UMM", "UMM..."), ("MRT", "Mr. T")]
)
def test_stops_in_an_answer_are_not_empty_cells(rows, answer):
    assert clue_lines(formatted(puzzle_text(rows, f"A1. Clue ~ {answer}"))) == [f"A1. Clue ~ {answer}"]
    moved = formatted(puzzle_text(f"AB#{rows}", f"A1. Clue ~ {answer}"))
    assert clue_lines(moved) == ["A1.  ~ AB", f"A2. Clue ~ {answer}"]


def test_a_planned_answer_without_a_clue_is_kept():
    assert clue_lines(formatted(puzzle_text("CATS", "A1. ~ DOGS"))) == ["A1.  ~ CATS", "", "Unused. ~ DOGS"]
    text = formatted(puzzle_text("CAT ORE WED"))
    assert "Unused.  ~ BAT" in formatted(formatted(text.replace("~ CAT", "~ BAT")))
    assert "Unused" not in formatted(with_grid(text, "BAT ORE WED"))


@pytest.mark.parametrize("clue", ["Down payments, e.g.", "Across the way", "D.C. team", "AC unit"])
def test_a_clue_that_starts_like_a_label_keeps_its_words(clue):
    text = puzzle_text("CAT O#O WOE", "Down", "1 Moo", f"2 {clue}")
    assert clue_lines(formatted(text))[-1] == f"D2. {clue} ~ TOE"


def test_labels_that_are_spelt_out_stay_labels():
    text = puzzle_text("CAT O#O WOE", "Down", "1 Down moo", "2 Down digit")
    assert clue_lines(formatted(text))[-2:] == ["D1. moo ~ COW", "D2. digit ~ TOE"]


@pytest.mark.parametrize("remark", ["A 3 letter idea for later", "D2 needs work", "3 down to go"])
def test_a_remark_is_no_clue(remark):
    text = formatted(puzzle_text("CAT O#O WOE", "A1. Pet ~ CAT", remark))
    assert clue_lines(text) == ["A1. Pet ~ CAT", remark, "A3.  ~ WOE", "", "D1.  ~ COW", "D2.  ~ TOE"]


def test_a_note_without_its_clue_settles_in_one_run():
    once = formatted(puzzle_text("CAT", "A9. Old ~ XY", "A1 ^Note: x"))
    assert "A1 ^Note: x" in once and formatted(once) == once


@pytest.mark.parametrize(
    "titles", [("## Across", "## Down"), ("Across", "## Down"), ("## Down", "## Across")]
)
def test_clues_under_a_direction_heading_are_clues(titles):
    lines = {"Across": "1. Pet", "Down": "1. Moo"}
    body = [line for title in titles for line in (title, lines[title.strip("# ")], "")]
    text = puzzle_text("CAT O#O WOE") + "\n".join(["", *["## Clues"] * (titles[0] == "Across"), *body])
    once = formatted(text)
    assert {str(clue.labels[0]): clue.text for clue in parse(once).clues if clue.text} == {
        "A1": "Pet",
        "D1": "Moo",
    }
    assert formatted(once) == once and parse(once).grid == parse(text).grid


def test_prose_under_a_direction_heading_stays_private():
    assert not parse(puzzle_text("CAT") + "\n## Across\nthink about the long ones\n").clues


def test_after_a_block_is_added_by_hand_an_unfinished_clue_keeps_its_row():
    text = formatted(puzzle_text("..... " * 5)).replace("A7.  ~", "A7. Big cat ~")
    assert "A6. Big cat ~ TIGER" in formatted(with_grid(text, "#.... ..... TIGER ..... ....#"))
