"""From a design to a finished grid: the theme's places, the blocks and the fill, searched together.

A *trial* places the theme, anneals blocks round it, and tries a short fill. Where that fails, it moves blocks
and tries again. Trials are numbered and count their work, so every machine gets the same grids from a seed.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import count, islice
from random import Random
from typing import NamedTuple

from etui.base.budget import Budget, BudgetSpent
from etui.base.errors import EtuiError
from etui.base.wording import counted
from etui.fill.engine.job import Job, Outcome, Verdict, attempt
from etui.fill.engine.polish import STEPS_PER_EFFORT, polish
from etui.fill.engine.rules import Rules
from etui.fill.engine.word_tables import tables_of
from etui.fill.layout.bars import barred_pattern
from etui.fill.layout.costs import line_costs
from etui.fill.layout.design import SHORTEST_SLOT, Design
from etui.fill.layout.pattern import BlockSearch, Limits, as_grid, is_whole
from etui.fill.layout.placement import check_room, place_theme
from etui.fill.runners.filler import Filler
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.puzzle.stats import stats_of
from etui.puzzle.syntax.metadata import Style
from etui.words.index.bundled import bundled
from etui.words.index.dictionary import Dictionary
from etui.words.index.shelf import merit

_FIRST_MOVES = 22
_LATER_MOVES = 4
"""Both for each cell of the grid."""
_TEMPERATURES = 12.0, 1.5
_LATER_TEMPERATURES = 4.0, 1.0
_ROUNDS = 8
_SEEDS = 1_000_000
_FILL_STEPS = 700
"""For each cell, in a round."""
_BARRED_STEPS = 8000
"""For each cell. Such a pattern takes longer to find, and is not moved."""
_STRICT_TRIALS = 24
"""After each so many, two more blocks are allowed, and every other time two more threes."""
_ROOMY_THEME = 0.225
"""Of the cells: 50 in a 15x15. A larger theme starts with more short entries, and needs no long ones."""
_BLOCKS_SHARE = 0.17
"""Of the cells: 38 in a 15x15."""
_SMALLEST_WITH_LIMITS = 13 * 13
_COMPARED = 3
_TRIALS_TO_COMPARE = 10
"""The best of the first few grids is taken, unless they take more trials than this."""
_MOST_TRIALS_FOR_A_PATTERN = 16
_STEPS_PER_TRIAL = 10_000_000
_WEAKEST_NAMED = 3


class Construction(NamedTuple):
    pattern: Grid
    """With the theme in place."""
    letters: dict[Square, str]
    """Its fill; empty if none was found."""

    @property
    def grid(self) -> Grid:
        return self.pattern.with_letters(self.letters)

    @property
    def fills(self) -> bool:
        return all(map(self.grid.entry, self.grid.slots))


def trial(
    dictionary: Dictionary,
    design: Design,
    rules: Rules,
    seed: int,
    number: int,
    budget: Budget,
    effort: int = 0,
) -> Construction | None:
    """None if the theme found no place; else the last sound pattern, if there was one."""
    random, cells = Random(f"{seed} {number}"), design.width * design.height
    if design.style is Style.BARRED:
        pattern = barred_pattern(design, random)
        return _filled(dictionary, Job(pattern, rules), effort, _BARRED_STEPS * cells)[0] if pattern else None
    costs = line_costs(tables_of(dictionary, rules.min_score), design.style)
    rows = place_theme(design, costs.least, random)
    if rows is None:
        return None
    search, found = BlockSearch(rows, design, _limits(design, number), costs), None
    with suppress(BudgetSpent):
        search.anneal(_FIRST_MOVES * cells, *_TEMPERATURES, random)
        for _ in range(_ROUNDS):
            budget.spend(0)
            job = Job(as_grid(search.rows), rules, seed=int(random.random() * _SEEDS))
            if not is_whole(job.grid):
                break
            if search.is_within_limits:
                found, outcome = _filled(dictionary, job, effort, _FILL_STEPS * cells)
                if outcome.verdict is Verdict.FILLED:
                    break
                search.heat(square for slot in outcome.trouble for square in slot.squares)
            search.anneal(_LATER_MOVES * cells, *_LATER_TEMPERATURES, random)
    return found


def _filled(dictionary: Dictionary, job: Job, effort: int, steps: int) -> tuple[Construction, Outcome]:
    outcome = attempt(dictionary, job, 0, Budget(steps))
    letters = outcome.letters and polish(dictionary, job, outcome.letters, Budget(effort * STEPS_PER_EFFORT))
    return Construction(job.grid, letters), outcome


def constructions(
    filler: Filler, design: Design, rules: Rules, seed: int, budget: Budget, effort: int = 0
) -> Iterator[Construction | None]:
    """Each trial's result, in order, until the budget ends."""
    check_room(design)
    trials = (
        partial(trial, design=design, rules=rules, seed=seed, number=number, effort=effort)
        for number in count()
    )
    with suppress(BudgetSpent):
        yield from filler.in_order(((one, _STEPS_PER_TRIAL) for one in trials), budget)


def best_construction(
    filler: Filler, design: Design, rules: Rules, seed: int, budget: Budget
) -> Construction | None:
    """Filled, but not yet polished."""
    finished: list[Construction] = []
    for number, found in enumerate(constructions(filler, design, rules, seed, budget), 1):
        finished += [found] if found and found.fills else []
        if len(finished) == _COMPARED or (finished and number >= _TRIALS_TO_COMPARE):
            break
    return min(finished, key=lambda one: _faults(one.pattern), default=None)


def block_pattern(filler: Filler, design: Design, rules: Rules, seed: int) -> Construction:
    """The first that is known to fill, or else one that may."""
    sound = []
    for found in islice(constructions(filler, design, rules, seed, Budget()), _MOST_TRIALS_FOR_A_PATTERN):
        if found and found.fills:
            return found
        sound += [found] if found else []
    if sound:
        return sound[0]
    # A list that is too small to judge patterns by would have the whole grid blocked.
    others = (
        trial(bundled(), design, Rules(), seed, number, Budget())
        for number in range(_MOST_TRIALS_FOR_A_PATTERN)
    )
    if found := next(filter(None, others), None):
        return found._replace(letters={})
    raise EtuiError("no block pattern was found for that size and theme: try fewer or shorter entries")


def polished(filler: Filler, found: Construction, rules: Rules, effort: int, budget: Budget) -> Construction:
    outcome = Outcome(Verdict.FILLED, found.letters, Counter())
    return found._replace(letters=filler.polished(Job(found.pattern, rules), outcome, effort, budget).letters)


def summary(found: Construction, dictionary: Dictionary) -> str:
    stats = stats_of(found.grid, dictionary)
    figures = [
        counted(stats.words, "word"),
        counted(stats.lengths.get(SHORTEST_SLOT, 0), "three"),
        counted(len(found.pattern.bars), "bar") if found.pattern.bars else counted(stats.blocks, "block"),
    ]
    keys = (found.grid.entry(slot) for slot in found.pattern.slots if not found.pattern.entry(slot))
    weakest = sorted(filter(None, map(dictionary.look_up, filter(None, keys))), key=merit)[:_WEAKEST_NAMED]
    return " · ".join(
        figures + [f"weakest: {', '.join(entry.key.upper() for entry in weakest)}"] * bool(weakest)
    )


def none_found(seconds: float) -> str:
    return (
        f"no filled grid was found in {seconds:g} seconds: "
        "try more time, more words, fewer theme entries or a lower minimum score"
    )


def _is_dense(design: Design) -> bool:
    return sum(map(len, design.theme)) > _ROOMY_THEME * design.width * design.height


def _limits(design: Design, number: int) -> Limits:
    cells, slack = design.width * design.height, number // _STRICT_TRIALS
    if design.style is Style.BRITISH:
        return Limits(design.most_words, design.most_words, cells, 0)
    is_dense = _is_dense(design)
    blocks = round(_BLOCKS_SHARE * cells) + 2 * (min(slack, 3) + 3 * is_dense - design.is_themeless)
    if min(design.width, design.height) == SHORTEST_SLOT:
        return Limits(design.most_words, design.most_words, blocks, 0)
    if cells < _SMALLEST_WITH_LIMITS:
        return Limits(design.most_words, design.most_words // 2 + 4 * slack + 2, blocks, 0)
    threes = design.most_threes + 2 * (slack // 2 + 2 * is_dense)
    return Limits(design.most_words, threes, blocks, 0 if is_dense or slack > 3 else 2)


def _faults(pattern: Grid) -> int:
    lengths = [len(slot.squares) for slot in pattern.slots]
    blocks = sum(not cell.is_open for cell in pattern.cells.values())
    return blocks + lengths.count(SHORTEST_SLOT) - sum(length >= 8 for length in lengths)
