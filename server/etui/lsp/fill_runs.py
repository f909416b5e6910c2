"""Running the filler for a page: one run at a time, and never written over a grid that has changed."""

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.fill.authorship import Authorship
from etui.fill.filler import Filler
from etui.fill.job import Job, Outcome, Verdict
from etui.fill.report import describe, trouble
from etui.lsp import diagnostics, dialogs
from etui.lsp.commands import Call, errors_as_messages
from etui.lsp.documents import follow_authorship
from etui.lsp.progress import progress
from etui.puzzle.grid import Square
from etui.puzzle.grid_edits import write_letters
from etui.puzzle.parse import Puzzle
from etui.puzzle.problems import Code, Problem
from etui.puzzle.text import Edit
from etui.words.budget import Budget

T = TypeVar("T")

_REPORT_SECONDS = 0.5
_SCORE_STEP = 10


async def with_filler(
    call: Call, title: str, stop: Budget, work: Callable[[Filler, Budget], T], status: Callable[[], str] = str
) -> T:
    """`work` gets the time limit. `stop` is cancelled if the writer stops it, or starts another."""
    server, (settings, dictionary, _) = call.server, call.kit
    if server.filling:
        server.filling.cancel()
    server.filling, started = stop, time.monotonic()

    def run(_: Budget) -> T:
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
    call: Call, jobs: Sequence[Job], also: Callable[[Puzzle], list[Edit]] = lambda _: []
) -> None:
    """Several jobs are a repair: ever larger, and not polished, so that little changes."""
    job, stop, (settings, dictionary, _) = jobs[-1], Budget(), call.kit

    def work(filler: Filler, limit: Budget) -> Outcome:
        if job.stay_close:
            return filler.smallest_repair(list(jobs), limit)
        return filler.polished(job, filler.first_fill(job, limit), settings.fill_effort, stop)

    outcome = await with_filler(call, "Filling", stop, work)
    if stop.spent:
        call.server.log("The fill was stopped.")
        return
    now = on_the_same_grid(call)
    if outcome.verdict is not Verdict.FILLED:
        found = [
            Problem(Code.NO_FIT, now.puzzle.span_of(slot), f"The filler kept failing at {slot.name}.")
            for slot in trouble(outcome)
        ]
        diagnostics.schedule(call.server, now.page, found)
        message = describe(job, outcome, dictionary, settings.fill_timeout)
        call.server.in_background(_offer_lower_scores(now, jobs, also, message))
        return
    grid = now.puzzle.sound_grid().grid
    changes = {square: new for square, new in outcome.letters.items() if new != grid[square].letters}
    if changes:
        await write_fill(now, changes, also(now.puzzle), job.seed)
    call.server.tell(describe(job, outcome, dictionary, 0))


async def write_fill(call: Call, letters: Mapping[Square, str], other_edits: list[Edit], seed: int) -> None:
    server, uri, before = call.server, call.page.uri, call.puzzle.sound_grid().grid
    authorship = server.authorships.pop(uri, None) or Authorship(call.kit.settings.keep_letters)
    try:
        # The edit's own change must not pass for the writer's, whether it comes before the answer or after.
        await dialogs.apply(server, call.page, "Fill", write_letters(call.puzzle, letters) + other_edits)
        authorship.filled(before.with_letters(letters), letters, seed)
    finally:
        if page := server.pages.get(uri):
            server.authorships[uri] = authorship
            if page is not call.page:
                follow_authorship(server, page)
    server.announce_change()


async def _offer_lower_scores(
    call: Call, jobs: Sequence[Job], also: Callable[[Puzzle], list[Edit]], message: str
) -> None:
    lower = jobs[-1].rules.min_score - _SCORE_STEP
    if lower <= 0 or not call.server.in_extension:
        call.server.tell(message, lsp.MessageType.Warning)
    elif await dialogs.warn_and_offer(call.server, message, f"Try with scores from {lower}"):
        with errors_as_messages(call.server):
            easier = [job._replace(rules=job.rules._replace(min_score=lower)) for job in jobs]
            await fill_and_write(on_the_same_grid(call), easier, also)


def on_the_same_grid(call: Call) -> Call:
    """The call on today's page, whose clues and notes may have changed."""
    page = call.server.pages.get(call.page.uri)
    now = page and call._replace(page=page)
    if not now or now.puzzle.grid != call.puzzle.grid or now.puzzle.grid_problems:
        raise EtuiError("The grid changed during the search, so nothing was written.")
    return now


def written_by_filler(call: Call) -> frozenset[Square]:
    authorship = call.server.authorships.get(call.page.uri)
    return authorship.fillers(call.kit.dictionary) if authorship else frozenset()
