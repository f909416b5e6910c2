"""Code actions: gathers what each feature offers at the cursor."""

from lsprotocol import types as lsp

from etui.lsp import anagram_actions, craft_commands, fill_commands, grid_actions, list_actions, workbench
from etui.lsp.commands import Call, call_at
from etui.lsp.pattern_completion import certainty_of
from etui.lsp.server import EtuiServer
from etui.puzzle.sections import Section
from etui.puzzle.tokens import Certainty, Token, pattern_at, phrase_in, stands_alone

OPTIONS = lsp.CodeActionOptions(code_action_kinds=[lsp.CodeActionKind.QuickFix])


async def code_actions(server: EtuiServer, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    if params.context.only and lsp.CodeActionKind.QuickFix not in params.context.only:
        return []
    call = await call_at(server, params.text_document.uri, params.range)
    if call is None:
        return []
    actions = await workbench.fixes(call)
    asked = params.context.trigger_kind != lsp.CodeActionTriggerKind.Automatic
    actions += await grid_actions.offer(call, asked=asked)
    if asked:
        actions += fill_commands.offer(call)
    if token := _subject(call, asked=asked):
        actions += await anagram_actions.offer(call, token, asked=asked)
        actions += list_actions.offer(call, token)
    return actions + craft_commands.offer(call, token, asked=asked)


def _subject(call: Call, *, asked: bool) -> Token | None:
    """The word or phrase to act on. Editors also ask unbidden, and a light bulb must not follow prose."""
    lines, (start, end) = call.page.lines, call.span
    token = phrase_in(lines, call.span)
    if token is None or call.page.sections[token.span.start.line] in (Section.GRID, Section.HEADING):
        return None
    if start != end:
        return token
    if answer := anagram_actions.answer_at(call):
        return answer
    pattern = pattern_at(lines, start)
    if pattern and pattern.text[:-1] != token.text and certainty_of(call, pattern) is Certainty.SURE:
        return None
    return token if asked or stands_alone(lines, token) else None
