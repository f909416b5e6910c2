"""Completions for a pattern such as `bi..r.`, which keep out of the way of prose."""

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp.commands import Call
from etui.lsp.word_items import MOST_ITEMS, inert_item, word_items
from etui.puzzle.sections import Section
from etui.puzzle.tokens import Certainty, Token, certainty, pattern_at
from etui.words.found import Found
from etui.words.match import match
from etui.words.pattern import read_pattern


def complete(call: Call, *, asked: bool, list_is_open: bool) -> lsp.CompletionList | None:
    token = pattern_at(call.page.lines, call.span.start)
    if token is None:
        return None
    sure = Certainty.SURE if asked else certainty_of(call, token)
    if sure is Certainty.ON_REQUEST:
        return None
    try:
        found = words_fitting(call, token)
    except EtuiError as error:
        return inert_item(call, token, str(error)) if sure is Certainty.SURE else None
    if found:
        entries = ((entry, "") for entry in found.likeliest(MOST_ITEMS))
        return word_items(call, token, entries, case_of=token.text)
    return inert_item(call, token, "no word fits") if sure is Certainty.SURE or list_is_open else None


def certainty_of(call: Call, token: Token) -> Certainty:
    in_notes = call.page.sections[token.span.start.line] is Section.NOTES
    return certainty(call.page.lines, token) if in_notes else Certainty.ON_REQUEST


def words_fitting(call: Call, token: Token) -> Found:
    settings, dictionary, _ = call.kit
    return match(dictionary, read_pattern(token.text, settings.keep_letters), min_score=settings.search_score)
