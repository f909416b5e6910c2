"""Running the filler for a document: one run at a time, and never written over a grid that has changed."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from lsprotocol import types as lsp

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.fill.authorship import Authorship
from etui.fill.dead_ends import Allowance, WayOut, ways_out
from etui.fill.engine.job import Job, Outcome, Verdict
from etui.fill.layout.design import Design
from etui.fill.report import describe
from etui.fill.runners.filler import Filler
from etui.grid.cells import Cell, Square
from etui.lsp import dialogs
from etui.lsp.context import RequestContext, errors_as_messages
from etui.lsp.documents import publish
from etui.lsp.progress import progress
from etui.puzzle.edits.cells import reshape_and_write
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.problems import Code, Problem
from etui.puzzle.syntax.text import Edit

T = TypeVar("T")

_REPORT_SECONDS = 0.5
_WAY_OUT_SECONDS = 8


async def with_filler(
    context: RequestContext,
    title: str,
    stop: Budget,
    work: Callable[[Filler, Budget], T],
    status: Callable[[], str] = str,
) -> T:
    """`work` gets the time limit. `stop` is cancelled if the writer stops it, or starts another."""
    server, (settings, dictionary, _) = context.server, context.at.config
    server.stop_filling()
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
    if outcome.verdict is Verdict.FILLED:
        await write_fill(now, job, outcome.letters, also(now.at.puzzle))
        context.server.tell(describe(job, outcome, dictionary, 0))
        return
    now.at.document.trouble = [
        Problem(
            Code.NO_FIT,
            now.at.puzzle.span_of(slot),
            f"The filler kept failing at {slot.name}.",
            names=(slot.name,),
        )
        for slot in outcome.trouble
    ]
    publish(context.server, now.at.document.uri)
    context.server.announce_change()
    context.server.tell(describe(job, outcome, dictionary, settings.fill_timeout), lsp.MessageType.Warning)
    if context.server.in_extension:
        context.server.in_background(_offer_ways_out(now, job, outcome, also))


async def write_fill(
    context: RequestContext,
    job: Job,
    letters: Mapping[Square, str],
    other_edits: Sequence[Edit] = (),
    blocks: Mapping[Square, Cell] = {},
) -> None:
    at = context.at
    grid = at.puzzle.sound_grid().grid.with_cells(blocks)
    changes = {square: new for square, new in letters.items() if new != grid[square].letters}
    if not changes:
        return
    edits, remarks = reshape_and_write(at.puzzle, blocks, changes, at.dictionary)
    # The edit's own change must not pass for the writer's, whether it comes before the answer or after.
    authorship, at.document.authorship = at.document.authorship or Authorship(at.settings.keep_letters), None
    try:
        await dialogs.apply(context, "Fill", [*edits, *other_edits])
        authorship.filled(grid.with_letters(changes), changes, job)
    finally:
        newest = context.on_newest().at.document
        newest.authorship = authorship
        if newest is not at.document:
            newest.follow_authorship()
    context.server.announce_change()
    if remarks:
        context.server.tell("; ".join(remarks), lsp.MessageType.Warning)


async def _offer_ways_out(
    context: RequestContext, job: Job, failed: Outcome, also: Callable[[Puzzle], list[Edit]]
) -> None:
    """Looks for them while the writer goes on, and keeps quiet if the grid has changed by then."""
    server, (settings, dictionary, _), stop = context.server, context.at.config, Budget()
    # To change the words of a grid that is full is no reason to move its blocks.
    design = None if job.earlier else Design.of(context.at.puzzle, settings.checks_max_words)
    allowed = Allowance(min(settings.fill_timeout, _WAY_OUT_SECONDS), settings.fill_effort)

    def search(stop: Budget) -> list[WayOut]:
        with Filler(dictionary, settings.fill_workers) as filler:
            return list(ways_out(filler, job, failed, design, allowed, stop))

    with errors_as_messages(server):
        server.seeking_way_out = stop
        async with progress(server, "Looking for a way out", stop):
            ways = await server.search(search, stop)
        if not ways or stop.spent or context.on_newest().at.puzzle.grid != context.at.puzzle.grid:
            return
        titles = [way.title(job.grid, dictionary) for way in ways]
        message = " ".join(
            ["The grid fills if you give a little.", *(way.details(job.grid, dictionary) for way in ways)]
        )
        if (chosen := await dialogs.warn_and_offer(server, message, titles)) is not None:
            now, way = on_the_same_grid(context), ways[chosen]
            await write_fill(now, way.job, way.letters, also(now.at.puzzle), way.changed_cells(job.grid))
            server.tell(
                f"{describe(way.job, way.outcome, dictionary, 0)} {way.details(job.grid, dictionary)}"
            )


def on_the_same_grid(context: RequestContext) -> RequestContext:
    """The clues and notes may have changed."""
    now = context.on_newest()
    if now.at.puzzle.grid != context.at.puzzle.grid or now.at.puzzle.grid_problems:
        raise EtuiError("The grid changed during the search, so nothing was written.")
    return now
