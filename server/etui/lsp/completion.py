"""Completions: which kind the cursor's place calls for."""

from lsprotocol import types as lsp

from etui.lsp import earlier_clues, grid_completion, pattern_completion, templates, workbench
from etui.lsp.commands import call_at
from etui.lsp.server import EtuiServer
from etui.puzzle.sections import Section

# A space opens the list only after the "=" of an anagram, or on an empty clue.
OPTIONS = lsp.CompletionOptions(trigger_characters=[*".?*@#]/", " "], resolve_provider=True)


async def complete(server: EtuiServer, params: lsp.CompletionParams) -> lsp.CompletionList | None:
    call = await call_at(server, params.text_document.uri, params.position)
    if call is None or call.section is Section.HEADING:
        return None
    trigger = params.context.trigger_kind if params.context else lsp.CompletionTriggerKind.Invoked
    asked = (
        not call.page.comes_with_a_letter(call.span.start) and trigger == lsp.CompletionTriggerKind.Invoked
    )
    if call.section is Section.GRID:
        return await grid_completion.complete(call) if asked else None
    if call.section is Section.CLUES and (earlier := earlier_clues.complete(call)):
        return earlier
    if asked and not call.page.text.strip():
        return templates.complete(call)
    list_is_open = trigger == lsp.CompletionTriggerKind.TriggerForIncompleteCompletions
    return await workbench.complete(call) or pattern_completion.complete(call, asked=asked or list_is_open)
