import pytest

import etui
from etui.base.budget import Budget
from etui.fill.engine.rules import Rules
from etui.fill.layout.construction import best_construction, block_pattern
from etui.fill.layout.design import Design, read_design
from etui.fill.runners.filler import Filler
from etui.grid.slots import Direction
from etui.puzzle.checks import check
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.problems import Severity, Standards

from ..words.small_lists import listing


def built(kind, theme="", workers=1):
    design = read_design(etui.load(), kind, theme, 0)
    with Filler(etui.load(), workers, may_work_here=True) as filler:
        return design, best_construction(filler, design, Rules(50, 6, design.theme), 1, Budget()).grid


def slot_of(grid, key):
    return next(slot for slot in grid.slots if grid.entry(slot) == key)


@pytest.mark.parametrize(
    ("kind", "theme"),
    [
        *((size, "") for size in ("4", "5", "8", "9", "11x5")),
        ("5", "house"),
        ("15", "pincushion, threadbare, needlepoint"),
        ("15x16", "winter solstice, springtime"),
        ("15 themeless", "plot twist"),
        ("11 mirror", "moonstone, emerald"),
        ("15 british", "crossword"),
    ],
)
def test_a_finished_grid_passes_the_checks_and_holds_its_theme(kind, theme):
    design, grid = built(kind, theme)
    standards = Standards(50, max_words=design.most_words)
    problems = check(parse(design.text(grid)), etui.load(), standards)
    assert [problem for problem in problems if problem.severity is not Severity.HINT] == []
    assert (grid.width, grid.height) == (design.width, design.height)
    entries = list(map(grid.entry, grid.slots))
    assert all(entries) and set(design.theme) <= set(entries)
    assert grid.looks_british == ("british" in kind)


def test_pins_are_kept():
    _, grid = built("11", "spade@last, heart, diamond@centre, club@down")
    assert slot_of(grid, "club").label.direction is Direction.DOWN
    assert (5, 5) in slot_of(grid, "diamond").squares
    assert slot_of(grid, "spade").squares[0] > max(slot_of(grid, one).squares[0] for one in ("heart", "club"))


def test_the_workers_do_not_change_the_grid():
    assert built("7") == built("7", workers=2)


def test_a_pattern_says_truly_whether_it_fills():
    square = listing("cat", "ore", "wed", "cow", "are", "ted")
    for words, fills in ((square, True), (listing("cat", "cow"), False)):
        with Filler(words, 1, may_work_here=True) as filler:
            assert block_pattern(filler, Design(3, 3), Rules(), 0).fills is fills


@pytest.mark.parametrize(
    ("kind", "theme", "alone"),
    [
        ("15", "pincushion, threadbare, needlepoint", []),
        ("15", "pincushion, threadbare, buttonhole", ["BUTTONHOLE"]),
        ("15", "pincushion, needlepoint", ["PINCUSHION"]),
        ("15 mirror", "thimble, needlepoint, pincushion", ["PINCUSHION"]),
        ("15, 70 words", "pincushion", []),
    ],
)
def test_an_entry_without_a_partner_is_named(kind, theme, alone):
    assert [remark.split()[0] for remark in read_design(etui.load(), kind, theme, 0).remarks()] == alone


def test_the_command_is_repeatable(etui):
    one, again, other = (etui("new", 9, "--blocks", "--seed", seed).stdout for seed in (1, 1, 2))
    assert one == again != other and "#" in one and "." in one


@pytest.mark.parametrize(
    ("flags", "status", "message"),
    [
        ("5 --theme needlepoint", 2, "from 3 to 5 letters"),
        ("5 --theme cat bird horse mouse goose", 2, "too many theme entries"),
        ("15 --theme cat@middle", 2, "@centre"),
        ("15 --theme cat cat", 2, "CAT is in the theme twice"),
        ("12 --style british", 2, "odd number"),
        ("15 --fill --max-words 40 --timeout 1", 3, "no filled grid was found in 1 seconds"),
    ],
)
def test_what_cannot_be_built_is_refused_with_the_cause(etui, flags, status, message):
    result = etui("new", *flags.split())
    assert (result.returncode, result.stdout) == (status, "") and message in result.stderr
