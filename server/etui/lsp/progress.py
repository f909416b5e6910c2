"""Long work that the writer can watch and cancel."""

import asyncio
import uuid
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

from etui.base.budget import Budget, BudgetSpent
from etui.lsp.server import EtuiServer, inert

T = TypeVar("T")

_ANSWER_SECONDS = 2.0


@asynccontextmanager
async def progress(server: EtuiServer, title: str, budget: Budget) -> AsyncIterator[Callable[[str], None]]:
    """Yields a way to report. Cancelling the progress, or the request in hand, cancels `budget`."""
    protocol, token, shown = server.protocol, str(uuid.uuid4()), False
    request = protocol.msg_id
    protocol.on_cancel[request] = budget.cancel
    if server.supports("window.work_done_progress"):
        with suppress(JsonRpcException, TimeoutError):
            await asyncio.wait_for(server.work_done_progress.create_async(token), _ANSWER_SECONDS)
            server.work_done_progress.begin(token, lsp.WorkDoneProgressBegin(inert(title), cancellable=True))
            server.work_done_progress.tokens[token].add_done_callback(lambda _: budget.cancel())
            shown = True

    def report(message: str) -> None:
        if shown:
            server.work_done_progress.report(token, lsp.WorkDoneProgressReport(message=inert(message)))

    try:
        yield report
    finally:
        protocol.on_cancel.pop(request, None)
        if shown:
            del server.work_done_progress.tokens[token]
            server.work_done_progress.end(token, lsp.WorkDoneProgressEnd())


async def cancellable(server: EtuiServer, title: str, work: Callable[[Budget], T]) -> T | None:
    budget = Budget()
    async with progress(server, title, budget):
        with suppress(BudgetSpent):
            return await server.search(work, budget)
    return None
