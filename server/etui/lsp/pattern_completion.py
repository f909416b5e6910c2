"""Completions for a pattern such as `bi..r.`, which keep out of the way of prose."""

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp.commands import Call
from etui.lsp.word_items import MOST_ITEMS, inert_item, word_items
from etui.puzzle.cursor import prose_lines
from etui.puzzle.sections import Section
from etui.puzzle.tokens import Token
from etui.puzzle.typed_patterns import Certainty, certainty, last_part, pattern_at
from etui.words.entry import CLEAN_SCORE, Entry
from etui.words.match import likeliest_matches
from etui.words.pattern import read_pattern


def complete(call: Call, *, asked: bool) -> lsp.CompletionList | None:
    token = typed_pattern(call, is_cursor=True)
    if token is None:
        return None
    sure = Certainty.SURE if asked else certainty_of(call, token)
    if sure is Certainty.ON_REQUEST:
        return None
    try:
        entries, _ = words_fitting(call, token, MOST_ITEMS)
        if not entries and sure is Certainty.SURE and (part := last_part(token)):
            token, (entries, _) = part, words_fitting(call, part, MOST_ITEMS)
    except EtuiError as error:
        return inert_item(call, token, str(error)) if sure is Certainty.SURE else None
    if sure is Certainty.IF_IT_FITS and not is_convincing(entries):
        return None
    if not entries:
        return inert_item(call, token, "no word fits")
    return word_items(call, token, ((entry, "") for entry in entries), case_of=token.text)


def typed_pattern(call: Call, *, is_cursor: bool = False) -> Token | None:
    lines = prose_lines(call.puzzle, call.span.start) if call.section is Section.CLUES else call.page.lines
    return pattern_at(lines, call.span.start, is_cursor=is_cursor)


def certainty_of(call: Call, token: Token) -> Certainty:
    in_notes = call.page.sections[token.span.start.line] is Section.NOTES
    return certainty(call.page.lines, token) if in_notes else Certainty.ON_REQUEST


def is_convincing(entries: list[Entry]) -> bool:
    """Almost any text fits something obscure."""
    return any(entry.score >= CLEAN_SCORE or not entry.familiarity for entry in entries)


def words_fitting(call: Call, token: Token, count: int) -> tuple[list[Entry], int]:
    settings, dictionary, _ = call.kit
    pattern = read_pattern(token.text, settings.keep_letters)
    return likeliest_matches(dictionary, pattern, count, min_score=settings.search_score)
