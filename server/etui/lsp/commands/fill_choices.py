"""Choices that the filler has verified, listed as they come in: words for a slot, or fills for a corner."""

import asyncio
import uuid
from collections.abc import Callable, Iterator
from typing import NamedTuple

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.fill.alternatives import alternatives
from etui.fill.regions import replaceable
from etui.fill.runners.filler import Filler
from etui.grid.cells import Square
from etui.ide.puzzles.filling import regions_to_vary
from etui.lsp import dialogs
from etui.lsp.commands.fill import chosen_slot
from etui.lsp.commands.fill_runs import on_the_same_grid, with_filler, write_fill
from etui.lsp.context import RequestContext
from etui.puzzle.edits.cells import write_letters

_ENOUGH_TO_PICK_FROM = 20
"""For editors whose list cannot grow while it is shown."""


class _Choice(NamedTuple):
    label: str
    letters: dict[Square, str]
    detail: str = ""


async def pick_proven_word(context: RequestContext) -> None:
    job, slot = context.at.job(), await chosen_slot(context, finished=False)
    if slot is None:
        return

    def find(filler: Filler, limit: Budget) -> Iterator[_Choice]:
        for word in filler.proven_words(job, slot, limit):
            yield _Choice(f"{word.key.upper()} · {word.score}", word.letters)

    title = f"Words for {slot.name} that lead to a whole fill"
    if chosen := await _pick(
        context, title, find, f"No word for {slot.name} was found to lead to a whole fill."
    ):
        now = on_the_same_grid(context)
        await dialogs.apply(now, title, write_letters(now.at.puzzle, chosen.letters, now.at.dictionary))


async def pick_alternative(context: RequestContext) -> None:
    at = context.at
    job, regions = at.job_as_last_time(), regions_to_vary(at)
    free = replaceable(job, at.dictionary)
    free &= at.fillers_squares() or free

    def find(filler: Filler, limit: Budget) -> Iterator[_Choice]:
        return (
            _Choice(one.label, one.letters, one.figures)
            for one in alternatives(filler, job, regions, free, limit)
        )

    none = "No other fill was found for this corner. Select more cells, or clear some that you typed."
    if chosen := await _pick(context, "Alternatives for this corner", find, none, opens_grid=True):
        await write_fill(on_the_same_grid(context), job, chosen.letters)


async def _pick(
    context: RequestContext,
    title: str,
    find: Callable[[Filler, Budget], Iterator[_Choice]],
    none: str,
    *,
    opens_grid: bool = False,
) -> _Choice | None:
    server, width, loop = context.server, context.at.job().grid.width, asyncio.get_running_loop()
    stop, stream, found = Budget(), str(uuid.uuid4()), list[_Choice]()

    def send(choices: list[_Choice], done: bool) -> None:
        items = [
            {
                "label": label,
                "detail": detail,
                "letters": {row * width + column: new.upper() for (row, column), new in letters.items()},
            }
            for label, letters, detail in choices
        ]
        server.protocol.notify("etui/pickMore", {"stream": stream, "items": items, "done": done})

    def work(filler: Filler, limit: Budget) -> None:
        for choice in find(filler, limit):
            found.append(choice)
            if server.in_extension:
                loop.call_soon_threadsafe(send, [choice], False)
            elif len(found) == _ENOUGH_TO_PICK_FROM:
                return

    picking = None
    if server.in_extension:
        shown_in = context.at.document.uri if opens_grid else ""
        picking = asyncio.ensure_future(dialogs.pick(server, title, [], stream, shown_in))
        picking.add_done_callback(lambda _: stop.cancel())
    try:
        await with_filler(context, title, stop, work, lambda: f"{len(found)} found")
    finally:
        if picking:
            send([], True)
    if not found:
        if not stop.spent:
            raise EtuiError(none)
        return None
    chosen = await (picking or dialogs.pick(server, title, [choice.label for choice in found]))
    return None if chosen is None else found[chosen]
