"""Completions: which kind the cursor's place calls for."""

from lsprotocol import types as lsp

from etui.lsp import pattern_completion, workbench
from etui.lsp.commands import call_at
from etui.lsp.server import EtuiServer
from etui.puzzle.sections import Section

# A space opens the list only after the "=" of an anagram.
OPTIONS = lsp.CompletionOptions(trigger_characters=[*".?*@#]/", " "])


async def complete(server: EtuiServer, params: lsp.CompletionParams) -> lsp.CompletionList | None:
    call = await call_at(server, params.text_document.uri, params.position)
    if call is None or call.page.sections[call.span.start.line] in (Section.GRID, Section.HEADING):
        return None
    trigger = params.context.trigger_kind if params.context else lsp.CompletionTriggerKind.Invoked
    return await workbench.complete(call) or pattern_completion.complete(call, trigger)
