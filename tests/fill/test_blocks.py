import pytest

import etui
from etui.fill.engine.rules import Rules
from etui.fill.layout.blocks import block_pattern, most_words
from etui.puzzle.checks import check
from etui.puzzle.edits.template import new_puzzle
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.problems import Severity, Standards


@pytest.mark.parametrize(
    ("width", "height", "theme"),
    [
        *((side, side, ()) for side in (3, 5, 7, 11, 15, 21)),
        (15, 16, ()),
        (5, 5, ("house",)),
        (15, 15, ("pincushion", "threadbare", "needlepoint")),
        (15, 15, ("wintersolstice", "springtime")),
    ],
)
def test_a_pattern_passes_the_checks_and_holds_its_theme(width, height, theme):
    grid = block_pattern(width, height, etui.load(), Rules(30, theme=theme), seed=1).grid
    standards = Standards(
        1, max_words=most_words(width, height), max_blocks=width * height // 5 + 2, off=("no-fit",)
    )
    problems = check(parse(new_puzzle(grid, theme)), etui.load(), standards)
    assert [problem for problem in problems if problem.severity is not Severity.HINT] == []
    assert (grid.width, grid.height) == (width, height)
    assert set(theme) <= set(map(grid.entry, grid.slots))


def test_the_command_is_repeatable_and_refuses_what_cannot_fit(etui):
    one, again, other = (etui("new", 11, "--blocks", "--seed", seed).stdout for seed in (1, 1, 2))
    assert one == again != other
    assert "from 3 to 5 letters" in etui("new", 5, "--blocks", "--theme", "needlepoint").stderr
    assert (
        "too many theme entries" in etui("new", 5, "--theme", "cat", "bird", "horse", "mouse", "goose").stderr
    )
