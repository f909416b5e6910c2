"""Changing the blocks of a grid in progress until it fills. No letter, and no finished entry, changes."""

from contextlib import suppress
from functools import partial
from itertools import islice
from operator import le
from random import Random
from sys import maxsize

from etui.base.budget import Budget, BudgetSpent
from etui.fill.engine.job import Job, Outcome, Verdict, attempt
from etui.fill.engine.word_tables import tables_of
from etui.fill.layout.costs import line_costs
from etui.fill.layout.design import SHORTEST_SLOT, Design
from etui.fill.layout.pattern import BlockSearch, Limits
from etui.fill.layout.placement import BLOCK_MARK, FREE, KEPT_BLOCK, KEPT_OPEN, Rows
from etui.fill.runners.filler import Filler
from etui.grid.cells import BLOCK, PLAIN, Cell, Shape, Square
from etui.grid.grid import Grid
from etui.puzzle.syntax.metadata import Style
from etui.words.index.dictionary import Dictionary

_SINGLE_MOVES = 40
_STEPS_PER_PATTERN = 300_000
_WALKS = 8
"""Side by side. Of those that end in a fill, the one that changed least is taken."""
_STEPS_OF_A_WALK = 12
_MOVES_PER_STEP = 60
_TEMPERATURES = 4.0, 1.0
_MOST_WALKS = 400
_MORE_BLOCKS = 2

Reworked = tuple[Job, dict[Square, str]]


def reworked(filler: Filler, job: Job, failed: Outcome, design: Design, budget: Budget) -> Reworked | None:
    """By one move near the trouble if that will do, or else by a short walk of them."""
    if design.style is Style.BARRED or job.grid.bars:
        return None
    moves = _search(filler.dictionary, job, design).single_moves(_squares(failed))
    jobs = (_with_blocks(job, rows) for rows in moves)
    tried = list(islice((one for one in jobs if _is_no_worse(one.grid, job.grid, design)), _SINGLE_MOVES))
    with suppress(BudgetSpent):
        tasks = ((partial(attempt, job=one, number=0), _STEPS_PER_PATTERN) for one in tried)
        for one, outcome in zip(tried, filler.in_order(tasks, budget), strict=False):
            if outcome.verdict is Verdict.FILLED:
                return one, outcome.letters
        walks = (
            (partial(_walk, job=job, failed=failed, design=design, number=number), maxsize)
            for number in range(_MOST_WALKS if tried else 0)
        )
        ends = filler.in_order(walks, budget)
        while batch := list(islice(ends, _WALKS)):
            if found := list(filter(None, batch)):
                return min(found, key=lambda end: len(end[0].grid.cells.items() - job.grid.cells.items()))
    return None


def _walk(
    dictionary: Dictionary, job: Job, failed: Outcome, design: Design, number: int, budget: Budget
) -> Reworked | None:
    search, random, seen = _search(dictionary, job, design), Random(f"{job.seed} {number}"), {job.grid}
    for _ in range(_STEPS_OF_A_WALK):
        search.heat(_squares(failed))
        search.anneal(_MOVES_PER_STEP * (1 + number // _WALKS % 4), *_TEMPERATURES, random, hot_share=1)
        new = _with_blocks(job, search.rows)
        if new.grid not in seen and _is_no_worse(new.grid, job.grid, design):
            seen.add(new.grid)
            failed = attempt(dictionary, new, 0, Budget(_STEPS_PER_PATTERN, within=budget))
            if failed.verdict is Verdict.FILLED:
                return new, failed.letters
    return None


def _search(dictionary: Dictionary, job: Job, design: Design) -> BlockSearch:
    lengths = [len(slot.squares) for slot in job.grid.slots]
    blocks = sum(not cell.is_open for cell in job.grid.cells.values())
    limits = Limits(
        max(design.most_words, len(lengths)), lengths.count(SHORTEST_SLOT) + 2, blocks + _MORE_BLOCKS, 0
    )
    costs = line_costs(tables_of(dictionary, job.rules.min_score), design.style)
    return BlockSearch(_as_rows(job.grid, design.style), design, limits, costs)


def _squares(failed: Outcome) -> set[Square]:
    return {square for slot in failed.trouble for square in slot.squares}


def _as_rows(grid: Grid, style: Style) -> Rows:
    kept = {square for square, cell in grid.cells.items() if cell.shape is Shape.VOID}
    kept |= {
        square for square in grid.cells if style is Style.BRITISH and square.row % 2 and square.column % 2
    }
    for slot in filter(grid.entry, grid.slots):
        (row, column), last = slot.squares[0], slot.squares[-1]
        down, across = slot.squares[1].row - row, slot.squares[1].column - column
        kept |= {Square(row - down, column - across), Square(last.row + down, last.column + across)}

    def mark(square: Square) -> str:
        if grid[square].is_open:
            return grid[square].letters[:1] or (FREE if grid[square].look == PLAIN else KEPT_OPEN)
        return KEPT_BLOCK if square in kept else BLOCK_MARK

    return ["".join(mark(Square(row, column)) for column in range(grid.width)) for row in range(grid.height)]


def _with_blocks(job: Job, rows: Rows) -> Job:
    cells = {
        square: BLOCK if mark == BLOCK_MARK else Cell()
        for square, cell in job.grid.cells.items()
        if (mark := rows[square.row][square.column]) == (BLOCK_MARK if cell.is_open else FREE)
    }
    return job._replace(grid=job.grid.with_cells(cells), squares=job.squares and job.squares.union(cells))


def _is_no_worse(new: Grid, old: Grid, design: Design) -> bool:
    def faults(grid: Grid) -> tuple[int, ...]:
        cells = [square for square, cell in grid.cells.items() if cell.is_open]
        least = 1 if old.looks_british else 2
        loose = sum(len(grid.slots_at(square)) < least for square in cells)
        walled_up = -len({row for row, _ in cells}) - len({column for _, column in cells})
        return (
            len(grid.parts(cells)),
            walled_up,
            loose,
            sum(len(slot.squares) < SHORTEST_SLOT for slot in grid.slots),
        )

    keeps_entries = {*map(old.entry, old.slots)} - {None} == {*map(new.entry, new.slots)} - {None}
    return (
        keeps_entries
        and len(new.slots) <= max(design.most_words, len(old.slots))
        and all(map(le, faults(new), faults(old)))
    )
