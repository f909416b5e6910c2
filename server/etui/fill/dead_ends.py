"""Ways out of a grid that will not fill. Each comes with its fill, so none is a guess."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from etui.base.budget import Budget, BudgetSpent
from etui.base.wording import counted
from etui.fill.engine.job import Job, Outcome, Verdict, attempt
from etui.fill.engine.polish import STEPS_PER_EFFORT, polish
from etui.fill.layout.design import Design
from etui.fill.layout.rework import reworked
from etui.fill.runners.filler import Filler
from etui.grid.cells import Cell, Square
from etui.grid.grid import Grid
from etui.words.index.dictionary import Dictionary

_SCORE_STEP = 10
_LAST_RESORT = 30
_RELAXED_TRIES = 4
_STEPS_PER_RELAXED_TRY = 2_000_000
_MOST_NAMED = 8


class WayOut(NamedTuple):
    job: Job
    """With its lower score, or its other blocks."""
    letters: dict[Square, str]

    @property
    def outcome(self) -> Outcome:
        return Outcome(Verdict.FILLED, self.letters, Counter())

    def short_entries(self, dictionary: Dictionary) -> list[str]:
        """The filler's entries that score below what was wanted."""
        before, after = self.job.grid, self.job.grid.with_letters(self.letters)
        keys = {after.entry(slot) for slot in before.slots if not before.entry(slot)} - {
            *self.job.rules.prefer
        }
        entries = (dictionary.look_up(key) for key in keys if key)
        return sorted(one.key.upper() for one in entries if one and one.score < self.job.rules.wanted_score)

    def changed_cells(self, old: Grid) -> dict[Square, Cell]:
        return {
            square: cell
            for square, cell in self.job.grid.cells.items()
            if cell.shape is not old[square].shape
        }

    def title(self, old: Grid, dictionary: Dictionary) -> str:
        """What the writer gives for it: `Move 2 blocks`."""
        cells = self.changed_cells(old).values()
        opened = sum(cell.is_open for cell in cells)
        moved = min(opened, added := len(cells) - opened)
        steps = [
            f"{verb} {counted(blocks, 'block')}"
            for verb, blocks in (("move", moved), ("add", added - moved), ("remove", opened - moved))
            if blocks
        ]
        if short := len(self.short_entries(dictionary)):
            steps.append(f"allow {counted(short, 'word')} below {self.job.rules.wanted_score}")
        return (" and ".join(steps) or "use the fill that a longer search found").capitalize()

    def details(self, old: Grid, dictionary: Dictionary) -> str:
        cells, short = self.changed_cells(old), self.short_entries(dictionary)
        lists = {
            "New blocks": [square.name for square, cell in cells.items() if not cell.is_open],
            "Opened": [square.name for square, cell in cells.items() if cell.is_open],
            f"Below {self.job.rules.wanted_score}": short[:_MOST_NAMED] + ["…"] * bool(short[_MOST_NAMED:]),
        }
        return " ".join(f"{name}: {', '.join(items)}." for name, items in lists.items() if items)


class Allowance(NamedTuple):
    seconds: float
    """For each kind of way out."""
    effort: int
    may_relax: bool = True


def ways_out(
    filler: Filler, job: Job, failed: Outcome, design: Design | None, allowed: Allowance, budget: Budget
) -> Iterator[WayOut]:
    """By moving blocks, if there is a `design` to keep to; then by a lower score."""
    if design and (
        found := reworked(filler, job, failed, design, Budget(seconds=allowed.seconds, within=budget))
    ):
        moved = WayOut(*found)
        yield moved._replace(
            letters=filler.polished(moved.job, moved.outcome, allowed.effort, budget).letters
        )
    if allowed.may_relax and (way := _relaxed_fill(filler, job, allowed.effort, allowed.seconds, budget)):
        yield way


def _relaxed_fill(filler: Filler, job: Job, effort: int, seconds: float, budget: Budget) -> WayOut | None:
    """The fill with the fewest entries below the minimum score that a few tries find."""
    first = job.rules.min_score - _SCORE_STEP
    scores = [score for score in range(first, min(first, _LAST_RESORT) - 1, -_SCORE_STEP) if score > 0]
    for score in scores:
        easier = job._replace(rules=job.rules.relaxed(score))
        outcome = filler.first_fill(easier, Budget(seconds=seconds / len(scores), within=budget))
        if outcome.verdict is not Verdict.FILLED:
            continue
        found = [WayOut(easier, outcome.letters)]
        tries = (
            (
                partial(
                    _polished_try,
                    job=easier._replace(seed=job.seed + number),
                    letters={} if number else outcome.letters,
                    effort=2 * effort,
                ),
                _STEPS_PER_RELAXED_TRY,
            )
            for number in range(_RELAXED_TRIES if effort and not job.stay_close else 0)
        )
        with suppress(BudgetSpent):
            found[:0] = [WayOut(easier, letters) for letters in filler.in_order(tries, budget) if letters]
        return min(found, key=partial(_shortfall, filler.dictionary))
    return None


def _shortfall(dictionary: Dictionary, way: WayOut) -> tuple[int, int]:
    short = way.short_entries(dictionary)
    return len(short), -sum(entry.score for entry in map(dictionary.look_up, short) if entry)


def _polished_try(
    dictionary: Dictionary, job: Job, letters: dict[Square, str], effort: int, budget: Budget
) -> dict[Square, str]:
    letters = letters or attempt(dictionary, job, 0, budget).letters
    return letters and polish(dictionary, job, letters, Budget(effort * STEPS_PER_EFFORT))
