"""Completions: which kind the cursor's place calls for."""

from itertools import count

from lsprotocol import types as lsp

from etui.lsp import earlier_clues, grid_completion, pattern_completion, templates, workbench
from etui.lsp.commands import Call, call_at
from etui.lsp.server import EtuiServer
from etui.puzzle.sections import Section

# A space opens the list only after the "=" of an anagram, or on an empty clue.
OPTIONS = lsp.CompletionOptions(trigger_characters=[*".?*@#]/", " "], resolve_provider=True)

_KEYSTROKE_SECONDS = 0.15
_BUSY_KEYSTROKE_SECONDS = 3.0


async def complete(server: EtuiServer, params: lsp.CompletionParams) -> lsp.CompletionList | None:
    call = await call_at(server, params.text_document.uri, params.position)
    if call is None or call.section is Section.HEADING:
        return None
    trigger = params.context.trigger_kind if params.context else lsp.CompletionTriggerKind.Invoked
    asked = not _typed_a_letter(call) and trigger == lsp.CompletionTriggerKind.Invoked
    if call.section is Section.GRID:
        return await grid_completion.complete(call) if asked else None
    if call.section is Section.CLUES and (earlier := earlier_clues.complete(call)):
        return earlier
    if asked and not call.page.text.strip():
        return templates.complete(call)
    list_is_open = trigger == lsp.CompletionTriggerKind.TriggerForIncompleteCompletions
    return await workbench.complete(call) or pattern_completion.complete(
        call, asked=asked, list_is_open=list_is_open
    )


def _typed_a_letter(call: Call) -> bool:
    """`Invoked` means Ctrl+Space or a typed letter; only the letter comes with an edit."""
    cursor = call.span.start
    line, is_first = call.page.lines[cursor.line], not next(call.page.remembered("completions", None, count))
    # VS Code always asks after a letter that ends a word, so its first request is that, however late.
    expected = is_first and call.server.in_extension and not line[cursor.column :][:1].isalnum()
    seconds = _BUSY_KEYSTROKE_SECONDS if expected else _KEYSTROKE_SECONDS
    return line[: cursor.column][-1:].isalnum() and call.page.just_typed_at(cursor, seconds)
