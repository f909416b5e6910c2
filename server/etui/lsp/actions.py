"""Code actions: gathers what each feature offers at the cursor."""

from collections.abc import Sequence

from lsprotocol import types as lsp

from etui.lsp import anagram_actions, craft_commands, fill_commands, grid_actions, list_actions, workbench
from etui.lsp.commands import Call, call_at
from etui.lsp.pattern_completion import certainty_of, typed_pattern
from etui.lsp.server import EtuiServer
from etui.puzzle.cursor import is_syntax
from etui.puzzle.sections import Section
from etui.puzzle.tokens import Token, phrase_in, stands_alone
from etui.puzzle.typed_patterns import Certainty

OPTIONS = lsp.CodeActionOptions(code_action_kinds=[lsp.CodeActionKind.QuickFix])
APPLY_COMMAND = "etui.applyEdit"
"""For editors that take only commands for code actions."""

_MOST_ACTIONS = 10
_FEWEST_FOR_ANAGRAMS = 3


async def code_actions(
    server: EtuiServer, params: lsp.CodeActionParams
) -> Sequence[lsp.CodeAction | lsp.Command]:
    actions = await _actions(server, params)
    if server.supports("text_document.code_action.code_action_literal_support"):
        return actions
    return [action.command or _as_command(server, params, action) for action in actions]


def _as_command(server: EtuiServer, params: lsp.CodeActionParams, action: lsp.CodeAction) -> lsp.Command:
    uri = params.text_document.uri
    place = {"uri": uri, "range": params.range, "version": server.pages[uri].version}
    return lsp.Command(action.title, APPLY_COMMAND, arguments=[place | {"edit": action.edit}])


async def apply_edits(call: Call) -> None:
    edit = call.server.protocol.fm.converter.structure(call.options["edit"], lsp.WorkspaceEdit)
    await call.server.workspace_apply_edit_async(lsp.ApplyWorkspaceEditParams(edit))


async def _actions(server: EtuiServer, params: lsp.CodeActionParams) -> list[lsp.CodeAction]:
    if params.context.only and lsp.CodeActionKind.QuickFix not in params.context.only:
        return []
    call = await call_at(server, params.text_document.uri, params.range)
    if call is None:
        return []
    asked = params.context.trigger_kind != lsp.CodeActionTriggerKind.Automatic
    of_the_puzzle = await workbench.fixes(call) + await grid_actions.offer(call, asked=asked)
    of_the_puzzle += fill_commands.offer(call) if asked else []
    token = _subject(call, asked=asked)
    if token is None:
        return of_the_puzzle + craft_commands.offer(call, None, asked=asked)
    # What mends a marked problem comes even before the anagrams.
    fixes = [action for action in of_the_puzzle if action.diagnostics]
    others = [action for action in of_the_puzzle if not action.diagnostics]
    others += list_actions.offer(call, token) + craft_commands.offer(call, token, asked=asked)
    room = max(_MOST_ACTIONS - len(fixes) - len(others), _FEWEST_FOR_ANAGRAMS)
    return (fixes + await anagram_actions.offer(call, token, room, asked=asked) + others)[:_MOST_ACTIONS]


def _subject(call: Call, *, asked: bool) -> Token | None:
    """The word or phrase to act on. Editors also ask unbidden, and a light bulb must not follow prose."""
    lines, (start, end) = call.page.lines, call.span
    token = phrase_in(lines, call.span)
    if token is None or call.page.sections[token.span.start.line] in (Section.GRID, Section.HEADING):
        return None
    if is_syntax(call.puzzle, token.span.start):
        return None
    if start != end:
        return token
    if answer := anagram_actions.answer_at(call):
        return answer
    pattern = typed_pattern(call)
    if pattern and pattern.text[:-1] != token.text and certainty_of(call, pattern) is Certainty.SURE:
        return None
    return token if asked or stands_alone(lines, token) else None
