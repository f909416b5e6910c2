from random import Random

import pytest

from etui import EtuiError
from etui.puzzle.entries import agrees, grid_answer
from etui.puzzle.parse import parse
from etui.puzzle.renumber import renumber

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
