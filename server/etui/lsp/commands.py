"""What every command shares: one argument that names a place, and errors that become messages."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import Any, NamedTuple

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.files import cause_of
from etui.lsp.analysis import puzzle_of
from etui.lsp.kits import Kit
from etui.lsp.page import Page
from etui.lsp.server import EtuiServer
from etui.puzzle.parse import Puzzle
from etui.puzzle.sections import Section
from etui.puzzle.text import Edit, Span
from etui.puzzle.tokens import Token, phrase_in


class Call(NamedTuple):
    """A request about a place in a page."""

    server: EtuiServer
    page: Page
    kit: Kit
    span: Span
    options: Mapping[str, Any] = {}
    """The rest of a command's argument."""

    @property
    def puzzle(self) -> Puzzle:
        return puzzle_of(self.page, self.kit)

    @property
    def section(self) -> Section:
        return self.page.sections[self.span.start.line]

    def phrase(self) -> Token:
        token = phrase_in(self.page.lines, self.span)
        if token is None:
            raise EtuiError("Put the cursor on a word, or select a phrase.")
        return token

    def argument(self, span: Span, **options: object) -> dict[str, object]:
        """For a command to be run later on `span` of this page."""
        start, end = self.page.position(span.start), self.page.position(span.end)
        selection = {
            "start": {"line": start.line, "character": start.character},
            "end": {"line": end.line, "character": end.character},
        }
        return {"uri": self.page.uri, "range": selection, "version": self.page.version, **options}

    def edit_action(self, title: str, edits: Iterable[Edit]) -> lsp.CodeAction:
        return lsp.CodeAction(
            title, lsp.CodeActionKind.QuickFix, edit=self.server.workspace_edit(self.page, edits)
        )

    def command_action(self, title: str, command: str, span: Span, **options: object) -> lsp.CodeAction:
        run = lsp.Command(title, command, arguments=[self.argument(span, **options)])
        return lsp.CodeAction(title, lsp.CodeActionKind.QuickFix, command=run)


async def call_at(server: EtuiServer, uri: str, where: lsp.Position | lsp.Range | None = None) -> Call | None:
    """None for a document that is not open, or is too large."""
    page = server.pages.get(uri)
    if page is None:
        return None
    where = where or lsp.Position(0, 0)
    span = page.span(where if isinstance(where, lsp.Range) else lsp.Range(where, where))
    return Call(server, page, await server.kit(uri), span)


@contextmanager
def errors_as_messages(server: EtuiServer) -> Iterator[None]:
    try:
        yield
    except EtuiError as error:
        message = str(error)
        server.tell(message[:1].upper() + message[1:], lsp.MessageType.Warning)
    except OSError as error:
        server.tell(cause_of(error), lsp.MessageType.Warning)


def register_command(server: EtuiServer, name: str, run: Callable[[Call], Awaitable[object]]) -> None:
    async def handle(*arguments: Any) -> object:
        # pygls would log the cancellation that comes when the editor closes.
        with errors_as_messages(server), suppress(asyncio.CancelledError):
            return await run(await _read_call(server, name, arguments))
        return None

    server.command(name)(handle)


async def _read_call(server: EtuiServer, name: str, arguments: tuple[Any, ...]) -> Call:
    try:
        options = arguments[0]
        uri, ends = options["uri"], options["range"]
        start, end = (lsp.Position(ends[side]["line"], ends[side]["character"]) for side in ("start", "end"))
    except (IndexError, KeyError, TypeError, ValueError):
        raise EtuiError(f"The command {name} needs one argument, with a uri and a range.") from None
    call = await call_at(server, str(uri), lsp.Range(start, end))
    if call is None:
        raise EtuiError("Open a .puzzle file first.")
    if options.get("version") not in (None, call.page.version):
        raise EtuiError("The file changed meanwhile. Try again.")
    return call._replace(options=options)
