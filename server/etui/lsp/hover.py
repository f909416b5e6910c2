"""Hovers: a cell's slots, a pattern's matches, or a word's subwords and meanings."""

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp import grid_hover, meanings, subword_pages
from etui.lsp.commands import Call, call_at
from etui.lsp.markup import Markup
from etui.lsp.pattern_completion import certainty_of, words_fitting
from etui.lsp.server import EtuiServer
from etui.puzzle.sections import Section
from etui.puzzle.tokens import Certainty, Token, pattern_at, word_at
from etui.wording import counted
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
    for token_at, describe in ((pattern_at, _matches), (word_at, _word)):
        if token := token_at(call.page.lines, call.span.start):
            try:
                paragraphs = describe(call, token, markup)
            except EtuiError as error:
                paragraphs = [markup.text(f"{token.text[:_LONGEST_TITLE]}: {error}")]
            if paragraphs:
                return lsp.Hover(markup.content(paragraphs), call.page.range(token.span))
    return None


def _word(call: Call, token: Token, markup: Markup) -> list[str]:
    subwords = subword_pages.summary(call, token, markup)
    return subwords and [
        *subwords,
        markup.rule,
        *meanings.paragraphs(call.kit.dictionary, token.text, markup),
    ]


def _matches(call: Call, token: Token, markup: Markup) -> list[str]:
    sure = certainty_of(call, token)
    if sure is Certainty.ON_REQUEST:
        return []
    found = words_fitting(call, token)
    if not found:
        return [f"{markup.bold(token.text)} · no word fits"] if sure is Certainty.SURE else []
    count = len(found)
    best = markup.listing(spelling_of(call.kit.dictionary, entry) for entry in found.likeliest(_BEST_MATCHES))
    return [
        f"{markup.bold(token.text)} · {counted(count, 'word')} {'fits' if count == 1 else 'fit'}",
        best + (", …" if count > _BEST_MATCHES else ""),
    ]
