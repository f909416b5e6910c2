"""Asking and showing: through the extension's own requests, or else with what plain LSP has."""

import asyncio
import re
import tempfile
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from lsprotocol import types as lsp

from etui.base.errors import EtuiError
from etui.ide.results import Page
from etui.lsp.context import RequestContext
from etui.lsp.server import EtuiServer, inert
from etui.puzzle.syntax.text import Edit, Point, Span


async def pick(
    server: EtuiServer, title: str, labels: Sequence[str], stream: str = "", uri: str = ""
) -> int | None:
    """In the extension, `etui/pickMore` notifications that name `stream` add to the list.

    Their items may have letters, which are shown in the drawn grid of `uri`.
    """
    if not server.in_extension:
        return await _buttons(server, lsp.MessageType.Info, title, labels)
    items = [{"label": label} for label in labels]
    chosen = await server.protocol.send_request_async(
        "etui/pick", {"title": title, "items": items, "stream": stream, "uri": uri}
    )
    return chosen if isinstance(chosen, int) else None


async def pick_many(server: EtuiServer, title: str, items: Sequence[tuple[str, str]]) -> list[int]:
    """In the extension only. Each item has a label and a detail."""
    shown = [{"label": label, "detail": detail} for label, detail in items]
    chosen = await server.protocol.send_request_async(
        "etui/pick", {"title": title, "items": shown, "many": True}
    )
    return list(chosen or ())


async def confirm(server: EtuiServer, title: str, lines: Sequence[str], yes: str) -> bool:
    """All of `lines` are shown, one to a line."""
    if server.in_extension:
        question = {"title": title, "lines": list(map(inert, lines)), "yes": yes}
        return bool(await server.protocol.send_request_async("etui/confirm", question))
    return (
        await _buttons(server, lsp.MessageType.Warning, "\n".join([f"{title}:", *lines]), [yes, "Cancel"])
        == 0
    )


async def warn_and_offer(server: EtuiServer, message: str, buttons: Sequence[str]) -> int | None:
    server.log(message, lsp.MessageType.Warning)
    return await _buttons(server, lsp.MessageType.Warning, message, buttons)


async def _buttons(
    server: EtuiServer, kind: lsp.MessageType, message: str, labels: Sequence[str]
) -> int | None:
    question = lsp.ShowMessageRequestParams(kind, inert(message), list(map(lsp.MessageActionItem, labels)))
    answer = await server.window_show_message_request_async(question)
    return labels.index(answer.title) if answer and answer.title in labels else None


async def ask(server: EtuiServer, title: str, value: str, choices: Sequence[str]) -> str | None:
    """Free text, starting from `value`. Plain LSP has no input box, so other editors pick from `choices`."""
    if server.in_extension:
        answer = await server.protocol.send_request_async("etui/input", {"title": title, "value": value})
        return answer if isinstance(answer, str) else None
    chosen = await pick(server, title, choices)
    return None if chosen is None else choices[chosen]


async def show_page(server: EtuiServer, page: Page) -> None:
    title, markdown = page
    if server.in_extension:
        await server.protocol.send_request_async("etui/showPage", {"title": title, "markdown": markdown})
        return
    path = Path(_page_folder().name) / (re.sub(r"\W+", "-", title)[:60] + ".md")
    await asyncio.to_thread(path.write_text, markdown, encoding="utf-8")
    if server.supports("window.show_document.support"):
        await server.window_show_document_async(lsp.ShowDocumentParams(path.as_uri(), take_focus=True))
    else:
        server.tell(f"{title}: see {path}")


async def apply(context: RequestContext, label: str, edits: Sequence[Edit]) -> None:
    """Make edits that were worked out for the context's document, unless the writer has changed it since."""
    server, document = context.server, context.at.document
    if server.documents.get(document.uri) is not document:
        raise EtuiError("The file changed meanwhile, so nothing was written. Try again.")
    if not server.supports("workspace.apply_edit"):
        raise EtuiError("This editor does not let a language server edit the file.")
    request = lsp.ApplyWorkspaceEditParams(context.workspace_edit(edits), label)
    result = await server.workspace_apply_edit_async(request)
    if not result.applied:
        raise EtuiError(f"The editor did not make the edit: {result.failure_reason or 'the file changed'}")


async def reveal(context: RequestContext, point: Point) -> None:
    if context.server.supports("window.show_document.support"):
        where = context.positions.range(Span(point, point))
        await context.server.window_show_document_async(
            lsp.ShowDocumentParams(context.at.document.uri, take_focus=True, selection=where)
        )


@cache
def _page_folder() -> "tempfile.TemporaryDirectory[str]":
    return tempfile.TemporaryDirectory(prefix="etui-")
