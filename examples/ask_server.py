"""Start the language server as an editor would, and print its answers for notebook.puzzle."""

import asyncio
import sys
from pathlib import Path

from lsprotocol import types as lsp
from pygls.lsp.client import LanguageClient

NOTEBOOK = Path(__file__).resolve().with_name("notebook.puzzle")
TEXT = NOTEBOOK.read_text(encoding="utf-8")
DOCUMENT = lsp.TextDocumentIdentifier(NOTEBOOK.as_uri())
SHOWN = 10


def end_of(line: str) -> lsp.Position:
    return lsp.Position(TEXT.splitlines().index(line), len(line))


def show(heading: str, lines: list[str]) -> None:
    print(f"\n{heading}", *filter(None, lines), sep="\n  ")


async def show_completions(client: LanguageClient, pattern: str) -> None:
    invoked = lsp.CompletionContext(lsp.CompletionTriggerKind.Invoked)
    answer = await client.text_document_completion_async(
        lsp.CompletionParams(DOCUMENT, end_of(pattern), context=invoked)
    )
    items = answer.items if isinstance(answer, lsp.CompletionList) else answer or []
    show(f"Completions for {pattern}", [", ".join(item.label for item in items[:SHOWN])])


async def show_hover(client: LanguageClient, word: str) -> None:
    hover = await client.text_document_hover_async(lsp.HoverParams(DOCUMENT, end_of(word)))
    text = hover.contents.value if hover and isinstance(hover.contents, lsp.MarkupContent) else ""
    show(f"Hover on {word}", text.splitlines())


async def show_quick_fixes(client: LanguageClient, word: str) -> None:
    cursor = lsp.Range(end_of(word), end_of(word))
    invoked = lsp.CodeActionContext([], trigger_kind=lsp.CodeActionTriggerKind.Invoked)
    actions = await client.text_document_code_action_async(lsp.CodeActionParams(DOCUMENT, cursor, invoked))
    show(f"Quick fixes on {word}", [action.title for action in actions or []])


async def main() -> None:
    client = LanguageClient("ask_server", "1")
    client.feature(lsp.WINDOW_SHOW_MESSAGE)(lambda params: print(params.message, file=sys.stderr))
    client.feature(lsp.TEXT_DOCUMENT_PUBLISH_DIAGNOSTICS)(lambda params: None)
    client.feature(lsp.WINDOW_LOG_MESSAGE)(lambda params: None)
    await client.start_io(sys.executable, "-P", "-m", "etui", "lsp")
    await client.initialize_async(lsp.InitializeParams(lsp.ClientCapabilities()))
    client.initialized(lsp.InitializedParams())
    client.text_document_did_open(
        lsp.DidOpenTextDocumentParams(lsp.TextDocumentItem(DOCUMENT.uri, "puzzle", 1, TEXT))
    )
    await show_completions(client, "bi..r.")
    await show_hover(client, "house")
    await show_quick_fixes(client, "dormitory")
    await client.shutdown_async(None)
    client.exit(None)
    await client.stop()  # type: ignore[no-untyped-call]


if __name__ == "__main__":
    asyncio.run(main())
