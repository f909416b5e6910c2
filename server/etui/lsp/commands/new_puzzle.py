"""The requests behind the extension's New Puzzle."""

import asyncio
from contextlib import suppress
from functools import partial
from typing import Any

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.fill.authorship import Authorship
from etui.fill.engine.rules import Rules
from etui.fill.layout.construction import Construction, constructions, none_found, summary
from etui.fill.layout.design import Design, read_design
from etui.fill.layout.placement import check_room
from etui.fill.regions import outside_theme
from etui.fill.runners.filler import Filler
from etui.lsp.context import as_sentence, context_at, errors_as_messages
from etui.lsp.progress import progress
from etui.lsp.server import EtuiServer
from etui.puzzle.edits.template import empty_puzzle, with_credits

_MOST_GRIDS = 6


async def on_check_design(server: EtuiServer, params: Any) -> dict[str, object]:
    """Asked at each key of the dialog."""
    settings, dictionary, _ = await server.config()
    try:
        design = read_design(dictionary, params.size, params.theme, settings.checks_max_words)
        if design.theme:
            await server.run(partial(check_room, design))
    except EtuiError as error:
        return {"error": as_sentence(error)}
    is_plain = design == Design(
        design.width, design.height, max_words=settings.checks_max_words, symmetry=design.symmetry
    )
    text = _credited(empty_puzzle(design.width, design.height, design.symmetry), params)
    return {"remark": " ".join(design.remarks()), "text": text, "isPlain": is_plain}


async def on_new_puzzle(server: EtuiServer, params: Any) -> None:
    """Sends each grid as it is found, until there are enough or the request is cancelled."""
    stop, loop = Budget(), asyncio.get_running_loop()
    settings, dictionary, _ = await server.config()

    def search(stop: Budget) -> None:
        design = read_design(dictionary, params.size, params.theme, settings.checks_max_words).checked()
        rules = Rules(settings.grid_score, settings.fill_shared_run, design.theme)
        limit, finished, unfilled = Budget(seconds=settings.fill_timeout, within=stop), 0, None

        def send(found: Construction) -> None:
            grid = {
                "text": _credited(design.text(found.grid), params) if found.fills else None,
                "pattern": _credited(design.text(found.pattern), params),
            }
            message = {"seed": params.seed, "summary": summary(found, dictionary), **grid}
            loop.call_soon_threadsafe(server.protocol.notify, "etui/newGrid", message)

        with Filler(dictionary, settings.fill_workers) as filler:
            for found in constructions(filler, design, rules, params.seed, limit, settings.fill_effort):
                if found and found.fills:
                    send(found)
                    if (finished := finished + 1) == _MOST_GRIDS:
                        return
                unfilled = unfilled or found
        if not finished and not stop.spent:
            if unfilled:
                send(unfilled)
            raise EtuiError(none_found(settings.fill_timeout))

    with errors_as_messages(server), suppress(asyncio.CancelledError):
        async with progress(server, "Searching for grids", stop):
            await server.search(search, stop)


async def on_adopt_fill(server: EtuiServer, params: Any) -> None:
    """A new puzzle's fill is the filler's, so Fill Again may replace it."""
    with errors_as_messages(server):
        if context := await context_at(server, params.uri):
            job, authorship = context.at.job(), Authorship(context.at.settings.keep_letters)
            authorship.filled(job.grid, outside_theme(job.grid, job.rules.theme))
            context.at.document.authorship = authorship
            server.announce_change()


def _credited(text: str, params: Any) -> str:
    return with_credits(text, getattr(params, "title", ""), getattr(params, "author", ""))
