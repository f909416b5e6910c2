"""Filling round bars and cells with more than one reading."""

from itertools import product
from random import Random

import pytest

import etui
from etui.base.budget import Budget
from etui.fill.engine.enumeration import explore
from etui.fill.engine.job import Job, Verdict, attempt
from etui.fill.engine.polish import polish
from etui.fill.engine.rules import Rules
from etui.fill.layout.construction import best_construction
from etui.fill.layout.design import read_design
from etui.fill.runners.filler import Filler
from etui.grid.cells import Cell, bar_beside
from etui.grid.grid import Grid
from etui.puzzle.checks import check
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.problems import Severity, Standards

from ..words.small_lists import listing

SPECIAL = [Cell("x", down="y"), Cell("x", down="yz"), Cell("x", others=("y",)), Cell("z", others=("xy",))]


@pytest.mark.parametrize("seed", range(60))
def test_the_fills_are_those_that_trying_every_letter_finds(seed):
    random, grid = Random(seed), Grid(((Cell(),) * 3,) * 3)
    squares = random.sample(list(grid.cells), 9)
    grid = grid.with_cells(
        dict(zip(squares, [*random.choices(SPECIAL, k=1), Cell("x"), Cell("z")], strict=False))
    )
    grid = grid.with_bars([bar_beside(random.choice(squares), random.choice(["left", "top"]))])
    every = ["".join(letters) for size in (2, 3, 4) for letters in product("xyz", repeat=size)]
    words = {word for word in every if random.random() < 0.8}

    def is_sound(filled):
        typed = [key for slot in grid.slots for key in grid.entries(slot)]
        new = [key for slot in grid.slots if not grid.entry(slot) for key in filled.entries(slot)]
        return words.issuperset(new) and len({*new} - {*typed}) == len(new)

    tries = (grid.with_letters(dict(zip(squares[3:], one, strict=True))) for one in product("xyz", repeat=6))
    expected, dictionary, job = sum(map(is_sound, tries)), listing(*words), Job(grid, Rules())
    assert explore(dictionary, job, [()], listing=False, budget=Budget(10**9)).found == expected
    outcome = attempt(dictionary, job, 0, Budget())
    assert (outcome.verdict is Verdict.FILLED) == bool(expected)
    assert not expected or is_sound(
        grid.with_letters(polish(dictionary, job, outcome.letters, Budget(20_000)))
    )


@pytest.mark.parametrize(
    ("kind", "theme"), [("12 barred", "pincushion, threadbare"), ("8 barred mirror", ""), ("6x7 barred", "")]
)
def test_a_new_barred_grid_passes_the_checks(kind, theme):
    design = read_design(etui.load(), kind, theme, 0)
    with Filler(etui.load(), 1, may_work_here=True) as filler:
        found = best_construction(filler, design, Rules(theme=design.theme), 0, Budget(seconds=120))
    puzzle = parse(design.text(found.grid))
    assert puzzle.grid == found.grid and puzzle.grid.bars and puzzle.grid.patterns.issuperset(design.theme)
    assert [
        one.message for one in check(puzzle, etui.load(), Standards()) if one.severity is not Severity.HINT
    ] == []
