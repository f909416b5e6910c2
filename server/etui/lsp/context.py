"""A request in hand: the server, the selection that it is about, and the way back to the client's terms."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple
from urllib.parse import quote

from lsprotocol import types as lsp

from etui.base.errors import EtuiError
from etui.base.files import cause_of
from etui.ide.markup import Markup
from etui.ide.selection import Selection
from etui.lsp.positions import Positions
from etui.lsp.server import EtuiServer
from etui.puzzle.syntax.text import Edit, Span

_START = lsp.Position(0, 0)


class RequestContext(NamedTuple):
    server: EtuiServer
    at: Selection
    options: Mapping[str, Any] = {}
    """The rest of a command's argument."""

    @property
    def positions(self) -> Positions:
        return Positions(self.at.document.lines, self.server.workspace.position_codec)

    def on_newest(self) -> "RequestContext":
        """For the end of long work, during which the writer may have typed."""
        document = self.server.documents.get(self.at.document.uri, self.at.document)
        return self._replace(at=Selection(document, self.at.config, archive=self.at.archive))

    def markup(self) -> Markup:
        def address(command: str, options: Mapping[str, object]) -> str:
            start = {"line": 0, "character": 0}
            argument = {"uri": self.at.document.uri, "range": {"start": start, "end": start}, **options}
            return f"command:{command}?{quote(quote(json.dumps([argument]), safe=''))}"

        formats = self.server.supports("text_document.hover.content_format") or ()
        return Markup(lsp.MarkupKind.Markdown in formats, address if self.server.in_extension else None)

    def command(self, title: str, name: str, span: Span, options: Mapping[str, object]) -> lsp.Command:
        document = self.at.document
        place = {"uri": document.uri, "range": self.positions.range(span), "version": document.version}
        return lsp.Command(title, name, arguments=[{**place, **options}])

    def workspace_edit(self, edits: Iterable[Edit]) -> lsp.WorkspaceEdit:
        """Carries the document's version where the client can check it."""
        document, text_edits = self.at.document, self.positions.edits(edits)
        if not self.server.supports("workspace.workspace_edit.document_changes"):
            return lsp.WorkspaceEdit(changes={document.uri: text_edits})
        named = lsp.OptionalVersionedTextDocumentIdentifier(document.uri, document.version)
        return lsp.WorkspaceEdit(document_changes=[lsp.TextDocumentEdit(named, text_edits)])


async def context_at(
    server: EtuiServer, uri: str, where: lsp.Position | lsp.Range = _START
) -> RequestContext | None:
    """None for a document that is not open, or is too large."""
    document = server.documents.get(uri)
    if document is None:
        return None
    positions = Positions(document.lines, server.workspace.position_codec)
    span = positions.span(where if isinstance(where, lsp.Range) else lsp.Range(where, where))
    return RequestContext(
        server, Selection(document, await server.config(uri), span, server.archive, bool(server.filling))
    )


def as_sentence(error: EtuiError) -> str:
    return str(error)[:1].upper() + str(error)[1:]


@contextmanager
def errors_as_messages(server: EtuiServer) -> Iterator[None]:
    try:
        yield
    except EtuiError as error:
        server.tell(as_sentence(error), lsp.MessageType.Warning)
    except OSError as error:
        server.tell(cause_of(error), lsp.MessageType.Warning)


def register_feature(
    server: EtuiServer, method: str, answer: Callable[[RequestContext, Any], object], options: object = None
) -> None:
    """`answer` is short work, bounded by its own count of steps. It runs off the event loop."""

    async def handle(params: Any) -> object:
        where = getattr(params, "range", None) or getattr(params, "position", _START)
        context = await context_at(server, params.text_document.uri, where)
        return await server.run(lambda: answer(context, params)) if context else None

    server.feature(method, options)(handle)


def register_command(
    server: EtuiServer, name: str, run: Callable[[RequestContext], Awaitable[object]]
) -> None:
    async def handle(*arguments: Any) -> object:
        # pygls would log the cancellation that comes when the editor closes.
        with errors_as_messages(server), suppress(asyncio.CancelledError):
            return await run(await _read_argument(server, name, arguments))
        return None

    server.command(name)(handle)


async def _read_argument(server: EtuiServer, name: str, arguments: tuple[Any, ...]) -> RequestContext:
    try:
        options = arguments[0]
        uri, ends = options["uri"], options["range"]
        start, end = (lsp.Position(ends[side]["line"], ends[side]["character"]) for side in ("start", "end"))
    except (IndexError, KeyError, TypeError, ValueError):
        raise EtuiError(f"The command {name} needs one argument, with a uri and a range.") from None
    context = await context_at(server, str(uri), lsp.Range(start, end))
    if context is None:
        raise EtuiError("Open a .puzzle file first.")
    if options.get("version") not in (None, context.at.document.version):
        raise EtuiError("The file changed meanwhile. Try again.")
    return context._replace(options=options)
