import pytest

import etui
from etui.base.budget import Budget
from etui.fill.layout.design import Design
from etui.puzzle.edits.renumber import renumber
from etui.puzzle.notes.theme_sets import candidates_at, pairings
from etui.puzzle.notes.whole_sets import whole_sets
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.text import Span, apply_edits
from etui.words.ideas.idea import best_first
from etui.words.ideas.themes import Theme, ThemeQuery, theme_ideas

from .texts import clue_lines, puzzle_text


@pytest.mark.parametrize(
    "text",
    [
        "Add letters (r):\n10 letters, the best 1 of 9:\n- pin cushion\n6 letters:\n"
        "- bobin → bobbin\n- thimble (x)",
        "pin cushion, bobbin,\nthimble",
        "Sewing\npin cushion, bobbin, thimble",
        "Sewing\npin cushion\nbobbin\nthimble",
        "Sewing\n- pin cushion\n- bobbin\n- thimble",
        "Sewing: pin cushion; bobbin\nthimble",
        "sewing theme\npin cushion\nbobbin\nthimble",
    ],
)
def test_candidates_are_read_from_any_line_of_a_list(text):
    lines = text.split("\n")
    for row in range(len(lines)):
        assert candidates_at(lines, Span.on(row, 0, 0)) == ["pin cushion", "bobbin", "thimble"]


def test_two_sevens_share_a_row_and_three_tens_are_no_pair():
    found = pairings(["thimble", "needles", "pincushion", "threadbare", "embroidery"], 15, 15, "")
    assert found["Pairs"] == ["7: thimble, needles"] and found["Can share a row"] == [
        "7 + 7: two of thimble, needles"
    ]
    assert found["Any two of these make a pair"] == ["10: pincushion, threadbare, embroidery"]


@pytest.mark.parametrize("query", [ThemeQuery(Theme.DROP, ["b"], coin=True), ThemeQuery(Theme.HIDE, ["ear"])])
def test_whole_sets_are_symmetric(query):
    sets = whole_sets(best_first(theme_ideas(etui.load(), query, 50, Budget())), 15, 15)
    assert {len(one) for one in sets} == {3, 4, 5}
    assert not any(
        Design(15, 15, tuple(idea.entry.key for idea in one)).checked().without_partner() for one in sets
    )


def test_only_new_answers_are_spaced():
    text = puzzle_text("ELNINO#ICECREAM#BREDBOX#TBONE", "A2.  ~ ICECREAM", metadata="Theme: BRED BOX,")
    new = apply_edits(text, renumber(parse(text), etui.load()).edits)
    assert clue_lines(new) == ["A1.  ~ EL NINO", "A2.  ~ ICECREAM", "A3.  ~ BRED BOX", "A4.  ~ T-BONE"]
    assert not renumber(parse(new), etui.load()).edits
