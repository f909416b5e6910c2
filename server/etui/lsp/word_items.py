"""Entries as completion items."""

from collections.abc import Iterable

from lsprotocol import types as lsp

from etui.lsp.commands import Call
from etui.puzzle.tokens import Token
from etui.puzzle.typed_patterns import in_place_of
from etui.words.entry import Entry
from etui.words.letters import in_case_of, written
from etui.words.spelling import spelling_of

MOST_ITEMS = 100


def word_items(
    call: Call, token: Token, entries: Iterable[tuple[Entry, str]], case_of: str
) -> lsp.CompletionList:
    """Each entry comes with a remark, which may be empty. Accepting one replaces `token`."""
    replaced, keep_letters = call.page.range(token.span), call.kit.settings.keep_letters
    items = []
    for rank, (entry, remark) in enumerate(entries):
        word, spelling = written(entry.key), spelling_of(call.kit.dictionary, entry)
        # A name keeps its capital.
        word = spelling if spelling.lower() == word else word
        display = "" if spelling in (word, entry.key) else spelling
        word = (
            in_place_of(case_of, word, keep_letters) if case_of == token.text else in_case_of(case_of, word)
        )
        item = ranked_item(word, token, lsp.TextEdit(replaced, word), rank)
        items.append(described(call, item, display, remark, str(entry.score)))
    # Incomplete, so that the editor asks again at the next key rather than filter these.
    return lsp.CompletionList(is_incomplete=True, items=items)


def inert_item(call: Call, token: Token, label: str) -> lsp.CompletionList:
    """Says why there is nothing, and changes nothing. An empty list would close and stay closed."""
    unchanged = lsp.TextEdit(call.page.range(token.span), token.text)
    return lsp.CompletionList(is_incomplete=True, items=[ranked_item(label, token, unchanged, 0)])


def ranked_item(label: str, token: Token, edit: lsp.TextEdit, rank: int) -> lsp.CompletionItem:
    # Editors hide items that do not match the typed text, and no word matches a dot.
    return lsp.CompletionItem(
        label,
        kind=lsp.CompletionItemKind.Text,
        filter_text=token.text,
        sort_text=f"{rank:04}",
        text_edit=edit,
    )


def described(call: Call, item: lsp.CompletionItem, *details: str) -> lsp.CompletionItem:
    """For a word, whose meaning is looked up if the editor asks for more."""
    item.data = call.page.uri
    item.detail = " · ".join(filter(None, details))
    if call.server.supports("text_document.completion.completion_item.label_details_support"):
        item.label_details = lsp.CompletionItemLabelDetails(description=item.detail)
    return item
