"""Wordplay for an answer, theme searches, and the pairing of theme candidates."""

import re

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.ide.markup import page_of_lists
from etui.ide.results import Action, Command, CommandAction, Page
from etui.ide.selection import Selection
from etui.puzzle.notes.theme_sets import candidates_at, is_plainly_a_list, pairings
from etui.puzzle.notes.tokens import Token
from etui.puzzle.syntax.sections import Section
from etui.words.ideas.themes import Theme, theme_ideas
from etui.words.ideas.wordplay import wordplay
from etui.words.index.entry import MAX_LENGTH

THEME_SEARCHES = {
    "Add letters": (Theme.ADD, "The letters to add"),
    "Drop letters": (Theme.DROP, "The letters to drop"),
    "Swap letters": (Theme.SWAP, "The old letters, a space, and the new"),
    "Hide a word across a space": (Theme.HIDE, "The word to hide"),
    "Start with one of some words": (Theme.STARTS, "The words, with spaces between"),
    "End with one of some words": (Theme.ENDS, "The words, with spaces between"),
}
"""Each with the question that it asks."""

_PLAYS_OF_A_DEVICE = 15
_IDEAS_OF_A_LENGTH = 12
_USUAL_SIDE = 15


def idea_actions(at: Selection, token: Token | None, *, asked: bool) -> list[Action]:
    actions: list[Action] = []
    if token and len(token.text) < 2 * MAX_LENGTH and 2 < len(at.dictionary.key_of(token.text)) <= MAX_LENGTH:
        actions.append(
            CommandAction(f"Wordplay for “{' '.join(token.text.split())}”", Command.WORDPLAY, token.span)
        )
    if asked and at.section is Section.NOTES and is_plainly_a_list(at.document.lines, at.span):
        actions.append(CommandAction("Pair up these theme entries", Command.PAIR_THEME, at.span))
    return actions


def wordplay_page(at: Selection, answer: str, budget: Budget) -> Page:
    found = wordplay(at.dictionary, answer, at.settings.search_score, _PLAYS_OF_A_DEVICE, budget)
    groups = {device.title(): [play.text for play in plays] for device, plays in found.items()}
    return page_of_lists(f"Wordplay for {at.dictionary.key_of(answer).upper()}", groups)


def theme_notes(at: Selection, name: str, answer: str, budget: Budget) -> list[str]:
    """Lines for the notes."""
    theme, score = THEME_SEARCHES[name][0], at.settings.grid_score
    words = re.findall(r"[^\s,]+", answer) if theme in (Theme.SWAP, Theme.STARTS, Theme.ENDS) else [answer]
    found = theme_ideas(at.dictionary, theme, words, score, budget)
    if not found:
        raise EtuiError(f"Nothing was found among entries that score {score} or more.")
    lines = ["", f"{name} ({' '.join(answer.split())}):"]
    for length, ideas in found.items():
        more = f", the best {_IDEAS_OF_A_LENGTH} of {len(ideas):,}" if ideas[_IDEAS_OF_A_LENGTH:] else ""
        lines += [f"{length} letters{more}:", *(f"- {idea.text}" for idea in ideas[:_IDEAS_OF_A_LENGTH])]
    return lines


def pairing_page(at: Selection) -> Page:
    candidates, grid = candidates_at(at.document.lines, at.span), at.puzzle.grid
    if not candidates:
        raise EtuiError("Put the cursor in a list of theme candidates, one a line or parted by commas.")
    width, height = (grid.width, grid.height) if grid else (_USUAL_SIDE, _USUAL_SIDE)
    return page_of_lists(
        f"Theme entries for {width}x{height}", pairings(candidates, width, height, at.settings.keep_letters)
    )
