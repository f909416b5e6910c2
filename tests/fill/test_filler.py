from itertools import combinations

import pytest

import etui
from etui.base.budget import Budget
from etui.fill.engine import job as job_module
from etui.fill.engine import search
from etui.fill.engine.job import Job, Verdict, attempt
from etui.fill.engine.rules import Rules
from etui.fill.regions import open_region
from etui.fill.runners import filler as filler_module
from etui.fill.runners.filler import Filler
from etui.grid.cells import Square
from etui.puzzle.syntax.parse import parse

from ..puzzle.texts import puzzle_text
from ..words.small_lists import listing
from .brute_force import fills, random_case

CORNERS = "....#.... ....#.... ....#.... ...#..... ##.....## .....#... ....#.... ....#.... ....#...."


def filled(rows, dictionary, metadata="", shared_run=0, effort=0, **job):
    puzzle = parse(puzzle_text(rows, metadata=metadata))
    job = Job(puzzle.grid, Rules.of(puzzle, 50, shared_run), **job)
    with Filler(dictionary, 1, may_work_here=True) as filler:
        outcome = filler.polished(job, filler.first_fill(job, Budget()), effort, Budget())
    grid = puzzle.grid.with_letters(outcome.letters)
    return [grid.pattern(slot) for slot in grid.slots] if outcome.verdict is Verdict.FILLED else None


@pytest.mark.parametrize("seed", range(300))
def test_a_fill_is_found_exactly_when_brute_force_finds_one(seed, monkeypatch):
    # Restarts and lazy propagation must not cost completeness, so make small grids meet them.
    monkeypatch.setattr(search, "_FIRST_RESTART", 1)
    for module in (search, job_module):
        monkeypatch.setattr(module, "LAZY_ABOVE", 1 + seed % 5)
    # By letters all the way, by letters and then by words, or by words alone.
    monkeypatch.setattr(job_module, "_FIRST_LETTER_FAILURES", (400, 1, 0)[seed % 3])
    grid, words, dictionary = random_case(seed)
    everything = set(fills(grid, words)) if seed % 10 == 0 else None
    outcome = attempt(dictionary, Job(grid, Rules(), seed=seed), 0, Budget())
    assert (outcome.verdict is Verdict.FILLED) == (next(fills(grid, words), None) is not None)
    if outcome.verdict is Verdict.IMPOSSIBLE:
        assert outcome.failures
        return
    result = grid.with_letters(outcome.letters)
    entries = [result.entry(slot) for slot in grid.slots if not grid.entry(slot)]
    assert set(entries) <= set(words) - set(map(grid.entry, grid.slots))
    assert len(set(entries)) == len(entries)
    if everything:
        again = attempt(dictionary, Job(grid, Rules(), earlier=result), 0, Budget())
        assert (again.verdict is Verdict.FILLED) == (len(everything) > 1)
        assert not again.letters or grid.with_letters(again.letters) in everything - {result}


def test_stems_are_not_shared_and_runs_only_with_the_theme():
    words = listing("eats;90", "beat;80", "oxen")
    assert filled("EATUP#E...", words) is None
    assert filled("EATUP#B...", words) == ["eatup", "beat"]
    assert filled("EATUP#....", words, shared_run=3) == ["eatup", "oxen"]
    assert filled("EATUP#E...", words, "Theme: EATUP") is None
    assert filled("EATUP#B...", words, "Theme: EATUP", shared_run=3) == ["eatup", "beat"]
    assert filled("....#....#....", words, shared_run=3) is None


def test_prefer_avoid_and_the_minimum_score():
    assert filled("...", listing("cat;90", "dog;60", "emu;49"), "Avoid: cat") == ["dog"]
    assert filled("...", listing("cat;90", "emu;49"), "Avoid: cat") is None
    assert "etui" in filled(CORNERS, etui.load(), "Prefer: ETUI", effort=3)


def test_a_region_is_filled_alone():
    grid = parse(puzzle_text("...#...")).grid
    assert filled("...#...", listing("cat"), squares=open_region(grid, Square(0, 5))) == ["...", "cat"]


@pytest.mark.parametrize("seed", range(3))
def test_effort_raises_the_scores_and_keeps_the_rules(seed):
    words = etui.load()
    first, better = (filled(CORNERS, words, shared_run=3, effort=effort, seed=seed) for effort in (0, 4))
    before, after = ([words.look_up(key).score for key in entries] for entries in (first, better))
    assert sum(after) > sum(before) and min(after) >= min(before) >= 50
    assert not any(
        one[at : at + 3] in other for one, other in combinations(better, 2) for at in range(len(one) - 2)
    )


def test_the_seed_alone_decides_the_fill_whatever_the_workers(monkeypatch):
    monkeypatch.setattr(filler_module, "_FIRST_STEPS", 3000)
    job, results = Job(parse(puzzle_text(CORNERS)).grid, Rules()), []
    assert attempt(etui.load(), job, 0, Budget(3000)).verdict is Verdict.UNDECIDED
    for workers, here, seed in [(1, True, 0), (3, False, 0), (2, True, 0), (1, True, 1)]:
        with Filler(etui.load(), workers, may_work_here=here) as filler:
            results.append(filler.first_fill(job._replace(seed=seed), Budget()).letters)
    assert results[0] == results[1] == results[2] != results[3]
