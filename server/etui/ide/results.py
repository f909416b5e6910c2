"""What the features answer with."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from typing import NamedTuple

from etui.puzzle.notes.tokens import Token
from etui.puzzle.syntax.problems import Problem
from etui.puzzle.syntax.text import Edit, Point, Span


class Command(StrEnum):
    """Users bind keys to these, so a value never changes."""

    PICK_ANAGRAM = "etui.pickAnagram"
    SHOW_SUBWORDS = "etui.showSubwords"
    SCORE_WORD = "etui.scoreWord"
    WORDPLAY = "etui.wordplay"
    FIND_THEME = "etui.findTheme"
    PAIR_THEME = "etui.pairTheme"
    TOGGLE_BLOCK = "etui.toggleBlock"
    EDIT_CELLS = "etui.editCells"
    UPDATE_CLUES = "etui.updateClues"
    SHOW_STATS = "etui.showStats"
    FILL = "etui.fill"
    FILL_REGION = "etui.fillRegion"
    FILL_AGAIN = "etui.fillAgain"
    NOT_THIS_WORD = "etui.notThisWord"
    ALTERNATIVES = "etui.alternatives"
    CLEAR_FILL = "etui.clearFill"
    STOP_FILL = "etui.stopFill"
    PROVEN_WORDS = "etui.provenWords"
    EXPORT = "etui.export"


class Completion(NamedTuple):
    """A list of them is best first."""

    label: str
    replaced: Token
    text: str
    detail: str = ""
    is_word: bool = False
    """Whether its label has a meaning to look up."""
    other_edits: Sequence[Edit] = ()


class Hover(NamedTuple):
    span: Span
    text: str


class EditAction(NamedTuple):
    title: str
    edits: Sequence[Edit]
    mends: Problem | None = None


class CommandAction(NamedTuple):
    """Also a code lens."""

    title: str
    command: Command
    span: Span
    options: Mapping[str, object] = {}


Action = EditAction | CommandAction


class Hint(NamedTuple):
    point: Point
    label: str
    edits: Sequence[Edit] = ()


class Symbol(NamedTuple):
    name: str
    whole: Span
    first_line: Span
    detail: str = ""
    children: Sequence["Symbol"] = ()


class Page(NamedTuple):
    """To be shown beside the editor."""

    title: str
    markdown: str


def notice(token: Token, label: str) -> list[Completion]:
    """Says why there is nothing, and changes nothing. An empty list would close and stay closed."""
    return [Completion(label, token, token.text)]


def details(*parts: str) -> str:
    return " · ".join(filter(None, parts))
