"""A small editor on top of pytest-lsp. In a page's text `$0` is the cursor, and `$1` ends a selection."""

import asyncio
import itertools
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path

import pytest_lsp
from lsprotocol import types as lsp
from pygls.uris import to_fs_path

TYPED = lsp.CompletionTriggerKind.TriggerCharacter
INVOKED = lsp.CompletionTriggerKind.Invoked
LIST_OPEN = lsp.CompletionTriggerKind.TriggerForIncompleteCompletions


@asynccontextmanager
async def start_editor(profile, root, *, flags=(), options=None, configuration=None):
    config = pytest_lsp.ClientServerConfig([sys.executable, "-P", "-m", "etui", "lsp", *flags])
    editor = Editor(await config.start(), root)
    editor.client.set_configuration(configuration or {}, section="etui")
    capabilities = pytest_lsp.client_capabilities(profile)
    if profile == "visual-studio-code":
        capabilities.experimental = {"etui": True}
    params = lsp.InitializeParams(capabilities, root_uri=root.as_uri(), initialization_options=options)
    result = await editor.client.initialize_session(params)
    editor.codec, editor.unit = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2)}[
        result.capabilities.position_encoding
    ]
    try:
        yield editor
    finally:
        await editor.client.shutdown_session()
        await editor.client.stop()


async def eventually(probe, expected=True):
    """Wait for something that the server does in the background."""
    for _ in range(600):
        if (seen := await probe()) == expected:
            return
        await asyncio.sleep(0.05)
    assert seen == expected


class Editor:
    def __init__(self, client, folder):
        self.client = client
        self.root = self.folder = folder
        self.pages = {}
        self.answers = []
        """What the writer will pick (by the start of its label) or type, in turn."""
        self.shown = []
        self.offered = []
        self._names = itertools.count()
        # lsprotocol reads a code action that has a command as a bare command, and garbles it.
        converter = client.protocol._converter
        converter.register_structure_hook(
            lsp.Command | lsp.CodeAction, lambda action, _: converter.structure(action, lsp.CodeAction)
        )
        self._streamed = asyncio.Queue()

        async def pick(params):
            labels = [item.label for item in params.items]
            while params.stream and not (more := await self._streamed.get()).done:
                labels += [item.label for item in more.items]
            return self._pick(labels)

        async def pick_one_or_many(params):
            return (
                [self._pick([item.label for item in params.items])]
                if hasattr(params, "many")
                else await pick(params)
            )

        client.feature("etui/pick")(pick_one_or_many)
        client.feature("etui/pickMore")(lambda params: self._streamed.put_nowait(params))
        client.feature("etui/changed")(lambda params: None)
        client.feature("etui/input")(lambda params: self.answers.pop(0))
        client.feature("etui/showPage")(lambda params: self.shown.append(params.markdown))

        @client.feature(lsp.WINDOW_SHOW_MESSAGE_REQUEST)
        def choose(params):
            if params.type == lsp.MessageType.Warning:
                client.messages.append(params)
            return params.actions[self._pick([one.title for one in params.actions])] if self.answers else None

        client.feature(lsp.WORKSPACE_APPLY_EDIT)(
            lambda params: lsp.ApplyWorkspaceEditResult(self.apply(params.edit))
        )

    def use_words(self, *lines, settings=""):
        """Give this test's folder a list of its own. Call it before opening a page."""
        (self.folder / "words.dict").write_text("\n".join(lines), encoding="utf-8")
        toml = f'wordLists = ["words.dict"]\npersonalList = "mine.dict"\n{settings}'
        (self.folder / "etui.toml").write_text(toml, encoding="utf-8")

    async def open(self, text, uri=None):
        page = Page(self, uri or (self.folder / f"{next(self._names)}.puzzle").as_uri(), text)
        self.pages[page.uri] = page
        item = lsp.TextDocumentItem(page.uri, "puzzle", page.version, page.text)
        self.client.text_document_did_open(lsp.DidOpenTextDocumentParams(item))
        return page

    def close_all(self):
        for page in self.pages.values():
            self.client.text_document_did_close(lsp.DidCloseTextDocumentParams(page.id))
        for record in (self.pages, self.answers, self.shown, self.client.messages):
            record.clear()

    def apply(self, edit):
        for change in edit.document_changes or ():
            page = self.pages[change.text_document.uri]
            if change.text_document.version != page.version:
                return False
            page.apply(change.edits)
        for uri, edits in (edit.changes or {}).items():
            self.pages[uri].apply(edits)
        return True

    def last_page(self):
        """What the server last showed beside the editor."""
        if self.shown:
            return self.shown[-1]
        return Path(to_fs_path(self.client.shown_documents[-1].uri)).read_text("utf-8")

    async def was_told(self, words):
        async def told():
            return any(words in message.message for message in self.client.messages) or self.client.messages

        await eventually(told)

    def _pick(self, labels):
        self.offered_before, self.offered, wanted = self.offered, labels, self.answers.pop(0)
        return next(place for place, label in enumerate(labels) if label.startswith(wanted))


class Page:
    def __init__(self, editor, uri, text):
        self.editor, self.client, self.uri, self.version = editor, editor.client, uri, 1
        self.id = lsp.TextDocumentIdentifier(uri)
        self.cursor = max(text.find("$0"), 0)
        text = text.replace("$0", "")
        self.selection_end = text.find("$1")
        self.text = text.replace("$1", "")

    def position(self, offset):
        lines = re.split(r"\r\n|\r|\n", self.text[:offset])
        return lsp.Position(len(lines) - 1, len(lines[-1].encode(self.editor.codec)) // self.editor.unit)

    def offset(self, position):
        start = [0, *(end.end() for end in re.finditer(r"\r\n|\r|\n", self.text))][position.line]
        before = self.text[start:].encode(self.editor.codec)[: position.character * self.editor.unit]
        return start + len(before.decode(self.editor.codec))

    @property
    def selection(self):
        return lsp.Range(self.position(self.cursor), self.position(max(self.cursor, self.selection_end)))

    def apply(self, edits):
        text = self.text
        spans = [
            (self.offset(edit.range.start), self.offset(edit.range.end), edit.new_text) for edit in edits
        ]
        for start, end, new_text in sorted(spans, key=lambda span: span[:2])[::-1]:
            text = text[:start] + new_text + text[end:]
        self.change(text)

    def change(self, text):
        self.text, self.version = text, self.version + 1
        self.client.diagnostics.pop(self.uri, None)
        document = lsp.VersionedTextDocumentIdentifier(self.version, self.uri)
        change = lsp.TextDocumentContentChangeWholeDocument(text)
        self.client.text_document_did_change(lsp.DidChangeTextDocumentParams(document, [change]))

    async def type(self, keys, letters_as=TYPED):
        """Key by key, asking for completions as the extension does. Returns the labels after each key."""
        offers = []
        for key in keys:
            self.change(self.text[: self.cursor] + key + self.text[self.cursor :])
            self.cursor += 1
            trigger = letters_as if key.isalnum() else TYPED
            offers.append(await self.labels(LIST_OPEN if offers and offers[-1] else trigger))
        return offers

    async def completions(self, trigger=INVOKED):
        params = lsp.CompletionParams(self.id, self.position(self.cursor), lsp.CompletionContext(trigger))
        result = await self.client.text_document_completion_async(params)
        return sorted(result.items, key=lambda item: item.sort_text) if result else []

    async def labels(self, trigger=INVOKED):
        return [item.label for item in await self.completions(trigger)]

    async def accept(self, label, detail=""):
        items = await self.completions()
        item = next(item for item in items if item.label == label and detail in (item.detail or ""))
        self.apply([item.text_edit, *(item.additional_text_edits or ())])
        return self.text

    async def hover(self):
        result = await self.client.text_document_hover_async(
            lsp.HoverParams(self.id, self.position(self.cursor))
        )
        return result and result.contents.value

    async def actions(self, trigger=lsp.CodeActionTriggerKind.Invoked):
        params = lsp.CodeActionParams(
            self.id, self.selection, lsp.CodeActionContext([], trigger_kind=trigger)
        )
        return {action.title: action for action in await self.client.text_document_code_action_async(params)}

    async def act(self, title):
        actions = await self.actions()
        assert title in actions
        action = actions[title]
        if action.edit:
            assert self.editor.apply(action.edit)
        if action.command:
            await self._execute(action.command.command, action.command.arguments)
        return self.text

    async def run(self, command, **options):
        """As from the command palette."""
        return await self._execute(command, [{"uri": self.uri, "range": self.selection, **options}])

    async def format(self):
        params = lsp.DocumentFormattingParams(self.id, lsp.FormattingOptions(4, True))
        self.apply(await self.client.text_document_formatting_async(params))
        return self.text

    def text_in(self, stretch):
        return self.text[self.offset(stretch.start) : self.offset(stretch.end)]

    async def hints(self):
        whole = lsp.Range(lsp.Position(0, 0), self.position(len(self.text)))
        hints = await self.client.text_document_inlay_hint_async(lsp.InlayHintParams(self.id, whole))
        return [hint.label for hint in hints]

    async def diagnostics(self):
        async def published():
            return self.uri in self.client.diagnostics

        await eventually(published)
        return list(self.client.diagnostics[self.uri])

    async def _execute(self, command, arguments):
        return await self.client.workspace_execute_command_async(lsp.ExecuteCommandParams(command, arguments))
