"""For one slot, the words for which a whole fill was found, listed as they come in."""

import asyncio
import uuid

from etui.errors import EtuiError
from etui.fill.filler import Filler
from etui.fill.survey import Candidate
from etui.lsp import dialogs
from etui.lsp.commands import Call
from etui.lsp.fill_commands import chosen_slot, job_of
from etui.lsp.fill_runs import on_the_same_grid, with_filler
from etui.puzzle.grid_edits import write_letters
from etui.words.budget import Budget

_ENOUGH_TO_PICK_FROM = 20
"""For editors whose list cannot grow while it is shown."""


async def pick_proven_word(call: Call) -> None:
    server, job, slot = call.server, job_of(call), await chosen_slot(call, finished=False)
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
        await with_filler(call, title, stop, work, lambda: " ".join(word.key.upper() for word in found[-8:]))
    finally:
        if picking:
            send([], True)
    if not found and not stop.spent:
        raise EtuiError(f"No word for {slot.name} was found to lead to a whole fill.")
    chosen = await (picking or dialogs.pick(server, title, list(map(label, found)))) if found else None
    if chosen is not None:
        now = on_the_same_grid(call)
        await dialogs.apply(server, now.page, title, write_letters(now.puzzle, found[chosen].letters))
