"""Hovers: a cell's slots, a pattern's matches, or a word's subwords and meanings."""

from etui.base.errors import EtuiError
from etui.ide.markup import Markup
from etui.ide.puzzles.slots import cell_hover
from etui.ide.results import Hover
from etui.ide.selection import Selection
from etui.ide.words.descriptions import describe_word
from etui.ide.words.patterns import describe_pattern, typed_pattern
from etui.puzzle.cursor import is_syntax
from etui.puzzle.notes.tokens import word_at

_LONGEST_TITLE = 40


def hover(at: Selection, markup: Markup) -> Hover | None:
    if not at.section.has_words:
        return cell_hover(at, markup)
    word = None if is_syntax(at.puzzle, at.cursor) else word_at(at.document.lines, at.cursor)
    for token, describe in ((typed_pattern(at), describe_pattern), (word, describe_word)):
        if token:
            try:
                paragraphs = describe(at, token, markup)
            except EtuiError as error:
                paragraphs = [markup.text(f"{token.text[:_LONGEST_TITLE]}: {error}")]
            if paragraphs:
                return Hover(token.span, markup.joined(paragraphs))
    return None
