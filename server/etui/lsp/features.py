"""LSP's requests. Each handler calls one feature, and puts its answer in the protocol's terms."""

from pathlib import Path

from lsprotocol import types as lsp

from etui.ide import actions, completion, hints, hover, outline
from etui.ide.markup import Markup
from etui.ide.puzzles import earlier_clues, filling, navigation
from etui.ide.results import Action, CommandAction, Symbol
from etui.ide.words.descriptions import meanings_of
from etui.lsp.context import RequestContext
from etui.lsp.server import EtuiServer

APPLY_COMMAND = "etui.applyEdit"
"""For editors that take only commands for code actions."""


def on_completion(context: RequestContext, params: lsp.CompletionParams) -> lsp.CompletionList | None:
    at, kinds, positions = context.at, lsp.CompletionTriggerKind, context.positions
    trigger = params.context.trigger_kind if params.context else kinds.Invoked
    asked = not at.document.comes_with_a_letter(at.cursor) and trigger == kinds.Invoked
    found = completion.complete(
        at, asked=asked, list_is_open=trigger == kinds.TriggerForIncompleteCompletions
    )
    has_label_details = context.server.supports(
        "text_document.completion.completion_item.label_details_support"
    )
    if not found:
        return None
    # They all replace the same text.
    replaced = positions.range(found[0].replaced.span)
    items = [
        lsp.CompletionItem(
            one.label,
            lsp.CompletionItemLabelDetails(description=one.detail)
            if has_label_details and one.is_word
            else None,
            lsp.CompletionItemKind.Text,
            detail=one.detail or None,
            # Editors hide items that do not match the typed text, and no word matches a dot.
            filter_text=one.replaced.text or None,
            sort_text=f"{rank:04}",
            text_edit=lsp.TextEdit(replaced, one.text),
            additional_text_edits=positions.edits(one.other_edits) or None,
            data=at.document.uri if one.is_word else None,
        )
        for rank, one in enumerate(found)
    ]
    # Incomplete, so that the editor asks again at the next key rather than filter these.
    return lsp.CompletionList(is_incomplete=True, items=items)


async def on_resolve(server: EtuiServer, item: lsp.CompletionItem) -> lsp.CompletionItem:
    """A word's item carries its document's address."""
    if isinstance(item.data, str):
        formats = server.supports("text_document.completion.completion_item.documentation_format") or ()
        markup, config = Markup(lsp.MarkupKind.Markdown in formats), await server.config(item.data)
        item.documentation = _content(
            markup, markup.joined(meanings_of(config.dictionary, item.label, markup))
        )
    return item


def on_hover(context: RequestContext, _: object) -> lsp.Hover | None:
    markup = context.markup()
    found = hover.hover(context.at, markup)
    return lsp.Hover(_content(markup, found.text), context.positions.range(found.span)) if found else None


def on_code_action(
    context: RequestContext, params: lsp.CodeActionParams
) -> list[lsp.CodeAction | lsp.Command]:
    if params.context.only and lsp.CodeActionKind.QuickFix not in params.context.only:
        return []
    asked = params.context.trigger_kind != lsp.CodeActionTriggerKind.Automatic
    found = actions.code_actions(context.at, asked=asked, has_command_links=context.server.in_extension)
    return [_code_action(context, action) for action in found]


async def apply_edit(context: RequestContext) -> None:
    edit = context.server.protocol.fm.converter.structure(context.options["edit"], lsp.WorkspaceEdit)
    await context.server.workspace_apply_edit_async(lsp.ApplyWorkspaceEditParams(edit))


def on_inlay_hint(context: RequestContext, _: object) -> list[lsp.InlayHint]:
    positions = context.positions
    return [
        lsp.InlayHint(
            positions.position(point), label, text_edits=positions.edits(edits) or None, padding_left=True
        )
        for point, label, edits in hints.hints(context.at)
    ]


def on_code_lens(context: RequestContext, _: object) -> list[lsp.CodeLens]:
    # Without a version, so that a lens still works after an edit.
    return [
        lsp.CodeLens(context.positions.range(span), context.command(title, command, span, {"version": None}))
        for title, command, span, _ in filling.lenses(context.at)
    ]


def on_definition(context: RequestContext, _: object) -> list[lsp.Location]:
    return [
        lsp.Location(context.at.document.uri, context.positions.range(span))
        for span in navigation.definitions(context.at)
    ]


def on_highlight(context: RequestContext, _: object) -> list[lsp.DocumentHighlight]:
    ranges = map(context.positions.range, navigation.highlights(context.at))
    return [lsp.DocumentHighlight(stretch, lsp.DocumentHighlightKind.Text) for stretch in ranges]


def on_references(context: RequestContext, _: object) -> list[lsp.Location]:
    def location(path: Path, row: int, before: str, text: str) -> lsp.Location:
        start, end = (lsp.Position(row, context.positions.units(part)) for part in (before, before + text))
        return lsp.Location(path.as_uri(), lsp.Range(start, end))

    return [location(*used) for used in earlier_clues.earlier_uses(context.at)]


def on_symbols(context: RequestContext, _: object) -> list[lsp.DocumentSymbol] | list[lsp.SymbolInformation]:
    stretch, sections = context.positions.range, outline.symbols(context.at)

    def nested(symbol: Symbol, kind: lsp.SymbolKind) -> lsp.DocumentSymbol:
        children = [nested(child, lsp.SymbolKind.String) for child in symbol.children]
        return lsp.DocumentSymbol(
            symbol.name,
            kind,
            stretch(symbol.whole),
            stretch(symbol.first_line),
            symbol.detail,
            children=children,
        )

    tree = [nested(section, lsp.SymbolKind.Namespace) for section in sections]
    if context.server.supports("text_document.document_symbol.hierarchical_document_symbol_support"):
        return tree
    return [
        lsp.SymbolInformation(
            lsp.Location(context.at.document.uri, one.range),
            one.name,
            one.kind,
            container_name=None if one is section else section.name,
        )
        for section in tree
        for one in (section, *(section.children or ()))
    ]


def on_folds(context: RequestContext, _: object) -> list[lsp.FoldingRange]:
    return [lsp.FoldingRange(rows.start, rows[-1]) for rows in outline.folds(context.at)]


def _content(markup: Markup, text: str) -> lsp.MarkupContent:
    return lsp.MarkupContent(lsp.MarkupKind.Markdown if markup.markdown else lsp.MarkupKind.PlainText, text)


def _code_action(context: RequestContext, action: Action) -> lsp.CodeAction | lsp.Command:
    takes_literals = context.server.supports("text_document.code_action.code_action_literal_support")
    if isinstance(action, CommandAction):
        command = context.command(*action)
        return (
            lsp.CodeAction(action.title, lsp.CodeActionKind.QuickFix, command=command)
            if takes_literals
            else command
        )
    edit = context.workspace_edit(action.edits)
    if not takes_literals:
        return context.command(action.title, APPLY_COMMAND, context.at.span, {"edit": edit})
    mended = [context.positions.diagnostic(action.mends)] if action.mends else None
    return lsp.CodeAction(action.title, lsp.CodeActionKind.QuickFix, mended, edit=edit)
