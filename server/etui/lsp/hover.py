"""Hovers: a cell's slots, a pattern's matches, or a word's subwords and meanings."""

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp import grid_hover, meanings, subword_pages
from etui.lsp.commands import Call, call_at
from etui.lsp.markup import Markup
from etui.lsp.pattern_completion import certainty_of, is_convincing, typed_pattern, words_fitting
from etui.lsp.server import EtuiServer
from etui.puzzle.cursor import is_syntax
from etui.puzzle.sections import Section
from etui.puzzle.tokens import Token, word_at
from etui.puzzle.typed_patterns import Certainty
from etui.wording import counted
from etui.words.meanings import senses_of
from etui.words.spelling import spelling_of

_BEST_MATCHES = 20
_LONGEST_TITLE = 40


async def hover(server: EtuiServer, params: lsp.HoverParams) -> lsp.Hover | None:
    call = await call_at(server, params.text_document.uri, params.position)
    if call is None or call.section is Section.HEADING:
        return None
    if call.section is Section.GRID:
        return await grid_hover.hover(call)
    markup = server.markup()
    word = None if is_syntax(call.puzzle, call.span.start) else word_at(call.page.lines, call.span.start)
    for token, describe in ((typed_pattern(call), _matches), (word, _word)):
        if token:
            try:
                paragraphs = describe(call, token, markup)
            except EtuiError as error:
                paragraphs = [markup.text(f"{token.text[:_LONGEST_TITLE]}: {error}")]
            if paragraphs:
                return lsp.Hover(markup.content(paragraphs), call.page.range(token.span))
    return None


def _word(call: Call, token: Token, markup: Markup) -> list[str]:
    dictionary, subwords = call.kit.dictionary, subword_pages.summary(call, token, markup)
    if not subwords and not senses_of(dictionary, token.text):
        return []
    return [*subwords, markup.rule if subwords else "", *meanings.paragraphs(dictionary, token.text, markup)]


def _matches(call: Call, token: Token, markup: Markup) -> list[str]:
    sure = certainty_of(call, token)
    if sure is Certainty.ON_REQUEST:
        return []
    entries, count = words_fitting(call, token, _BEST_MATCHES)
    if sure is Certainty.IF_IT_FITS and not is_convincing(entries):
        return []
    if not entries:
        return [f"{markup.bold(token.text)} · no word fits"]
    best = markup.listing(spelling_of(call.kit.dictionary, entry) for entry in entries)
    return [
        f"{markup.bold(token.text)} · {counted(count, 'word')} {'fits' if count == 1 else 'fit'}",
        best + (", …" if count > _BEST_MATCHES else ""),
    ]
