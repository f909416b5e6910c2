"""The features with no server: text in, text out. `$0` is the cursor, and `$1` ends a selection."""

import tomllib
from pathlib import Path

import etui
from etui.config.folders import FolderConfig
from etui.config.settings import Settings, overridden
from etui.ide.actions import code_actions
from etui.ide.completion import complete
from etui.ide.document import Document
from etui.ide.hints import hints
from etui.ide.hover import hover
from etui.ide.markup import Markup
from etui.ide.selection import Selection
from etui.puzzle.syntax.text import Edit, Point, Span, apply_edits, split_lines
from etui.words.english.spelling import respelt

from ..words.small_lists import listing

TYPED, INVOKED, LIST_OPEN = "typed", "asked", "list open"


class Editor:
    def __init__(self):
        self.config = FolderConfig(Settings(), etui.load(), ())

    def use_words(self, *lines, settings=""):
        chosen, problems = overridden(Settings(), tomllib.loads(settings), Path(), "")
        assert not problems
        self.config = FolderConfig(chosen, respelt(listing(*lines)) if lines else etui.load(), ())

    def open(self, text):
        return Page(self.config, text)


class Page:
    def __init__(self, config, text):
        self.config, self.cursor = config, max(text.find("$0"), 0)
        self.selection_end = text.replace("$0", "").find("$1")
        self.text = text.replace("$0", "").replace("$1", "")

    @property
    def at(self):
        ends = (
            split_lines(self.text[:offset]) for offset in (self.cursor, max(self.cursor, self.selection_end))
        )
        return Selection(
            Document(self.text), self.config, Span(*(Point(len(one) - 1, len(one[-1])) for one in ends))
        )

    def change(self, text):
        self.text = text

    def apply(self, edits):
        self.text = apply_edits(self.text, edits)
        return self.text

    def type(self, keys):
        """Returns the labels offered after each key."""
        offers = []
        for key in keys:
            self.text = self.text[: self.cursor] + key + self.text[self.cursor :]
            self.cursor += 1
            offers.append(self.labels(LIST_OPEN if offers and offers[-1] else TYPED))
        return offers

    def completions(self, trigger=INVOKED):
        return complete(self.at, asked=trigger == INVOKED, list_is_open=trigger == LIST_OPEN)

    def labels(self, trigger=INVOKED):
        return [one.label for one in self.completions(trigger)]

    def accept(self, label, detail=""):
        chosen = next(one for one in self.completions() if one.label == label and detail in one.detail)
        return self.apply([Edit(chosen.replaced.span, chosen.text), *chosen.other_edits])

    def hover(self):
        found = hover(self.at, Markup())
        return found and found.text

    def actions(self, asked=True):
        return {action.title: action for action in code_actions(self.at, asked=asked)}

    def act(self, title):
        return self.apply(self.actions()[title].edits)

    def hints(self):
        whole = Span(Point(0, 0), Point(len(split_lines(self.text)) - 1, 0))
        return [hint.label for hint in hints(self.at._replace(span=whole))]

    def diagnostics(self):
        return self.at.problems()
