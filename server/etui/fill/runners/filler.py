"""Filling a grid: a race of attempts with different seeds, whose winner does not depend on the machine.

Attempts are numbered, and each has more steps than the last. Workers run them side by side, but the
lowest-numbered success wins, so more cores bring the same fill sooner.
"""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, suppress
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Self, TypeVar

from etui.base.budget import Budget, BudgetSpent
from etui.base.errors import EtuiError
from etui.fill.engine.job import Job, Outcome, Verdict, attempt
from etui.fill.engine.polish import STEPS_PER_EFFORT, polish
from etui.fill.suggestions import Candidate, Suggestions
from etui.grid.slots import Slot
from etui.words.index.dictionary import Dictionary

if TYPE_CHECKING:
    from etui.fill.runners.cluster import ClusterPool
    from etui.fill.runners.workers import WorkerPool

T = TypeVar("T")
Task = tuple[Callable[..., T], int]
"""A function of a dictionary and a budget, and its steps."""

_MOST_WORKERS = 8
_FIRST_STEPS = 3_000_000
"""A second or two. Most grids need no second attempt."""
_GROWTH_PERCENT = 140
"""Trades fresh starts against the long run that a proof needs."""
_STEPS_PER_REPAIR = 400_000
_STEPS_PER_PROOF = 2_000_000
_MOST_PROVED = 300


class Filler:
    """With `workers` 0 there is one per core, up to a cap. Use it in a `with` block."""

    def __init__(
        self, dictionary: Dictionary, workers: int = 0, *, may_work_here: bool = False, cluster: str = ""
    ) -> None:
        """`may_work_here` saves starting processes for an easy grid, but keeps this one busy.

        `cluster` is a Dask scheduler's address, to use in place of processes.
        """
        self._cluster = cluster
        self.dictionary = dictionary
        self._workers = workers or min(os.cpu_count() or 1, _MOST_WORKERS)
        self._may_work_here = may_work_here
        self._pool: WorkerPool | ClusterPool | None = None
        self._exits = ExitStack()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._exits.close()

    def first_fill(self, job: Job, budget: Budget) -> Outcome:
        """Undecided if `budget` runs out of time or is cancelled."""
        tasks = (
            (partial(attempt, job=job, number=number), _FIRST_STEPS * _GROWTH_PERCENT**number // 100**number)
            for number in count()
        )
        failures: Counter[Slot] = Counter()
        with suppress(BudgetSpent):
            for outcome in self.in_order(tasks, budget):
                if outcome.verdict is not Verdict.UNDECIDED:
                    return outcome
                failures += outcome.failures
        return Outcome(Verdict.UNDECIDED, {}, failures)

    def smallest_repair(self, jobs: list[Job], budget: Budget) -> Outcome:
        """`jobs` clear ever more of a grid. Only the last gets more than a short try."""
        tasks = ((partial(attempt, job=job, number=0), _STEPS_PER_REPAIR) for job in jobs[:-1])
        with suppress(BudgetSpent):
            for outcome in self.in_order(tasks, budget):
                if outcome.verdict is Verdict.FILLED:
                    return outcome
        return self.first_fill(jobs[-1], budget)

    def polished(self, job: Job, outcome: Outcome, effort: int, budget: Budget) -> Outcome:
        if outcome.verdict is Verdict.FILLED and effort:
            task = partial(polish, job=job, letters=outcome.letters), effort * STEPS_PER_EFFORT
            with suppress(BudgetSpent):
                return outcome._replace(letters=next(self.in_order([task], budget)))
        return outcome

    def proven_words(self, job: Job, slot: Slot, budget: Budget) -> Iterator[Candidate]:
        """The slot's best words for which a whole fill was found, as they come."""
        suggestions = Suggestions(job.grid, self.dictionary, job.rules)
        candidates = suggestions.candidates(slot, _MOST_PROVED, _STEPS_PER_PROOF)
        jobs = (job._replace(grid=job.grid.with_letters(candidate.letters)) for candidate in candidates)
        tasks = ((partial(attempt, job=one, number=0), _STEPS_PER_PROOF) for one in jobs)
        with suppress(BudgetSpent):
            for candidate, outcome in zip(candidates, self.in_order(tasks, budget), strict=False):
                if outcome.verdict is Verdict.FILLED:
                    yield candidate

    def in_order(self, tasks: Iterable[Task[T]], budget: Budget) -> Iterator[T]:
        tasks = iter(tasks)
        for work, steps in tasks if self._may_work_here and not self._pool else ():
            budget.spend(0)
            yield work(self.dictionary, budget=Budget(steps, within=budget))
            if self._workers > 1:
                break
        budget.spend(0)
        self._pool = self._pool or self._start_pool()
        yield from self._pool.in_order((partial(work, budget=Budget(steps)) for work, steps in tasks), budget)

    def _start_pool(self) -> "WorkerPool | ClusterPool":
        # Importing multiprocessing takes as long as an easy fill.
        from etui.fill.runners.workers import WorkerPool

        if not self._cluster:
            return self._exits.enter_context(WorkerPool(self.dictionary, self._workers))
        try:
            from etui.fill.runners.cluster import ClusterPool
        except ImportError:
            raise EtuiError(
                'a cluster needs Dask: install etui with its extra, as in pip install ".[cluster]"'
            ) from None
        return self._exits.enter_context(ClusterPool(self.dictionary, self._cluster))
