"""Running the filler for a document: one run at a time, and never written over a grid that has changed."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from lsprotocol import types as lsp

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.fill.authorship import Authorship
from etui.fill.engine.job import Job, Outcome, Verdict
from etui.fill.report import describe, trouble
from etui.fill.runners.filler import Filler
from etui.grid.cells import Square
from etui.lsp import dialogs
from etui.lsp.context import RequestContext, errors_as_messages
from etui.lsp.documents import publish
from etui.lsp.progress import progress
from etui.puzzle.edits.cells import write_letters
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.problems import Code, Problem
from etui.puzzle.syntax.text import Edit

T = TypeVar("T")

_REPORT_SECONDS = 0.5
_SCORE_STEP = 10


async def with_filler(
    context: RequestContext,
    title: str,
    stop: Budget,
    work: Callable[[Filler, Budget], T],
    status: Callable[[], str] = str,
) -> T:
    """`work` gets the time limit. `stop` is cancelled if the writer stops it, or starts another."""
    server, (settings, dictionary, _) = context.server, context.at.config
    if server.filling:
        server.filling.cancel()
    server.filling, started = stop, time.monotonic()

    def run(stop: Budget) -> T:
        with Filler(dictionary, settings.fill_workers) as filler:
            return work(filler, Budget(seconds=settings.fill_timeout, within=stop))

    def finished(_: object) -> None:
        if server.filling is stop:
            server.filling = None
            server.announce_change()

    async with progress(server, title, stop) as report:
        running = asyncio.ensure_future(server.search(run, stop))
        running.add_done_callback(finished)
        server.announce_change()
        while not (await asyncio.wait([running], timeout=_REPORT_SECONDS))[0]:
            report(f"{time.monotonic() - started:.0f} of {settings.fill_timeout:g} s {status()}".strip())
        return running.result()


async def fill_and_write(
    context: RequestContext, jobs: Sequence[Job], also: Callable[[Puzzle], list[Edit]] = lambda _: []
) -> None:
    """Several jobs are a repair: ever larger, and not polished, so that little changes."""
    job, stop, (settings, dictionary, _) = jobs[-1], Budget(), context.at.config

    def work(filler: Filler, limit: Budget) -> Outcome:
        if job.stay_close:
            return filler.smallest_repair(list(jobs), limit)
        return filler.polished(job, filler.first_fill(job, limit), settings.fill_effort, stop)

    outcome = await with_filler(context, "Filling", stop, work)
    if stop.spent:
        context.server.log("The fill was stopped.")
        return
    now = on_the_same_grid(context)
    if outcome.verdict is not Verdict.FILLED:
        found = [
            Problem(Code.NO_FIT, now.at.puzzle.span_of(slot), f"The filler kept failing at {slot.name}.")
            for slot in trouble(outcome)
        ]
        publish(context.server, now.at.document.uri, found)
        message = describe(job, outcome, dictionary, settings.fill_timeout)
        context.server.in_background(_offer_lower_scores(now, jobs, also, message))
        return
    grid = now.at.puzzle.sound_grid().grid
    changes = {square: new for square, new in outcome.letters.items() if new != grid[square].letters}
    if changes:
        await write_fill(now, changes, also(now.at.puzzle), job.seed)
    context.server.tell(describe(job, outcome, dictionary, 0))


async def write_fill(
    context: RequestContext, letters: Mapping[Square, str], other_edits: list[Edit], seed: int
) -> None:
    at = context.at
    # The edit's own change must not pass for the writer's, whether it comes before the answer or after.
    authorship, at.document.authorship = at.document.authorship or Authorship(at.settings.keep_letters), None
    try:
        await dialogs.apply(context, "Fill", write_letters(at.puzzle, letters) + other_edits)
        authorship.filled(at.puzzle.sound_grid().grid.with_letters(letters), letters, seed)
    finally:
        newest = context.on_newest().at.document
        newest.authorship = authorship
        if newest is not at.document:
            newest.follow_authorship()
    context.server.announce_change()


async def _offer_lower_scores(
    context: RequestContext, jobs: Sequence[Job], also: Callable[[Puzzle], list[Edit]], message: str
) -> None:
    lower = jobs[-1].rules.min_score - _SCORE_STEP
    if lower <= 0 or not context.server.in_extension:
        context.server.tell(message, lsp.MessageType.Warning)
    elif await dialogs.warn_and_offer(context.server, message, f"Try with scores from {lower}"):
        with errors_as_messages(context.server):
            easier = [job._replace(rules=job.rules._replace(min_score=lower)) for job in jobs]
            await fill_and_write(on_the_same_grid(context), easier, also)


def on_the_same_grid(context: RequestContext) -> RequestContext:
    """The clues and notes may have changed."""
    now = context.on_newest()
    if now.at.puzzle.grid != context.at.puzzle.grid or now.at.puzzle.grid_problems:
        raise EtuiError("The grid changed during the search, so nothing was written.")
    return now
