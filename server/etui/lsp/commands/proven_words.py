"""For one slot, the words for which a whole fill was found, listed as they come in."""

import asyncio
import uuid

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.fill.runners.filler import Filler
from etui.fill.suggestions import Candidate
from etui.lsp import dialogs
from etui.lsp.commands.fill import chosen_slot
from etui.lsp.commands.fill_runs import on_the_same_grid, with_filler
from etui.lsp.context import RequestContext
from etui.puzzle.edits.cells import write_letters

_ENOUGH_TO_PICK_FROM = 20
"""For editors whose list cannot grow while it is shown."""


async def pick_proven_word(context: RequestContext) -> None:
    server, job, slot = context.server, context.at.job(), await chosen_slot(context, finished=False)
    if slot is None:
        return
    title, stop, loop = (
        f"Words for {slot.name} that lead to a whole fill",
        Budget(),
        asyncio.get_running_loop(),
    )
    stream, found = str(uuid.uuid4()), list[Candidate]()

    def label(word: Candidate) -> str:
        return f"{word.key.upper()} · {word.score}"

    def send(words: list[Candidate], done: bool) -> None:
        items = [{"label": label(word)} for word in words]
        server.protocol.notify("etui/pickMore", {"stream": stream, "items": items, "done": done})

    def work(filler: Filler, limit: Budget) -> None:
        for word in filler.proven_words(job, slot, limit):
            found.append(word)
            if server.in_extension:
                loop.call_soon_threadsafe(send, [word], False)
            elif len(found) == _ENOUGH_TO_PICK_FROM:
                return

    picking = asyncio.ensure_future(dialogs.pick(server, title, [], stream)) if server.in_extension else None
    if picking:
        picking.add_done_callback(lambda _: stop.cancel())
    try:
        await with_filler(
            context, title, stop, work, lambda: " ".join(word.key.upper() for word in found[-8:])
        )
    finally:
        if picking:
            send([], True)
    if not found and not stop.spent:
        raise EtuiError(f"No word for {slot.name} was found to lead to a whole fill.")
    chosen = await (picking or dialogs.pick(server, title, list(map(label, found)))) if found else None
    if chosen is not None:
        now = on_the_same_grid(context)
        await dialogs.apply(now, title, write_letters(now.at.puzzle, found[chosen].letters))
