"""Wordplay for an answer, theme searches, and the pairing of theme candidates."""

import re
from collections.abc import Sequence

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.ide.markup import page_of_lists
from etui.ide.results import Action, Command, CommandAction, Page
from etui.ide.selection import Selection
from etui.puzzle.notes.theme_sets import candidates_at, is_plainly_a_list, pairings
from etui.puzzle.notes.tokens import Token
from etui.puzzle.syntax.sections import Section
from etui.words.ideas.idea import Idea, best_first, by_length
from etui.words.ideas.themes import Theme, ThemeQuery, theme_ideas
from etui.words.ideas.wordplay import wordplay, wordplay_groups
from etui.words.index.entry import MAX_LENGTH

_ANY = "any "
_WORDS = "with spaces between; or a kind, as in “any bird”"
_NEW_WORD = f"Nothing for any new word; or what it may be, {_WORDS}"

THEME_SEARCHES = {
    "Add letters": (ThemeQuery(Theme.ADD, ()), "The letters to add"),
    "Drop letters": (ThemeQuery(Theme.DROP, ()), "The letters to drop"),
    "Swap letters": (ThemeQuery(Theme.SWAP, ()), "The old letters, a space, and the new"),
    "Change a word for a sound-alike": (ThemeQuery(Theme.SOUND, ()), _NEW_WORD),
    "Reverse a word": (ThemeQuery(Theme.REVERSE, ()), _NEW_WORD),
    "Change a word for its anagram": (ThemeQuery(Theme.SCRAMBLE, ()), _NEW_WORD),
    "Hide a word across a space": (
        ThemeQuery(Theme.HIDE, ()),
        "The word to hide; or a kind, as in “any metal”",
    ),
    "Hide a word backwards": (ThemeQuery(Theme.HIDE, (), backwards=True), "The word to hide; or a kind"),
    "Hide a word's letters in any order": (ThemeQuery(Theme.HIDE, (), unordered=True), "The word to hide"),
    "Start with one of some words": (ThemeQuery(Theme.STARTS, ()), f"The words, {_WORDS}"),
    "End with one of some words": (ThemeQuery(Theme.ENDS, ()), f"The words, {_WORDS}"),
    "Split a word round the ends": (ThemeQuery(Theme.SPLIT, ()), f"The words, {_WORDS}"),
}
"""Each with the question that it asks."""
_PLAYS_OF_A_DEVICE = 15
_IDEAS_OF_A_LENGTH = 12
_USUAL_SIDE = 15
_SMALLEST_THEMED = 9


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
    groups = {name.capitalize(): lines for name, lines in wordplay_groups(at.dictionary, found).items()}
    return page_of_lists(f"Wordplay for {at.dictionary.key_of(answer).upper()}", groups)


def found_for_theme(at: Selection, name: str, answer: str, budget: Budget) -> list[Idea]:
    """The best first. New phrases come before pairs of entries."""
    query, score = THEME_SEARCHES[name][0], at.settings.grid_score
    is_kind = answer.lower().startswith(_ANY) and not query.theme.changes_letters
    is_one = is_kind or query.theme in (Theme.ADD, Theme.DROP, Theme.HIDE)
    words = [answer[len(_ANY) * is_kind :]] if is_one else re.findall(r"[^\s,]+", answer)
    query = query._replace(words=words, are_categories=is_kind)
    found = best_first(theme_ideas(at.dictionary, query._replace(coin=True), score, budget))
    if query.theme.changes_letters:
        pairs, worst = theme_ideas(at.dictionary, query, score, budget), found[-1].merit if found else 0
        pairs.sort(key=lambda idea: (idea.is_trivial, -idea.merit, idea.text))
        coined = {idea.entry.key for idea in found}
        found += [
            idea._replace(merit=worst - rank)
            for rank, idea in enumerate(pairs, 1)
            if idea.entry.key not in coined
        ]
    if not found:
        raise EtuiError(f"Nothing was found among entries that score {score} or more.")
    return found


def theme_notes(title: str, found: Sequence[Idea], *, whole: bool) -> list[str]:
    """Lines for the notes. Unless `whole`, only the best of each length."""
    lines = ["", f"{title}:"]
    for length, ideas in by_length(found).items():
        shown = ideas if whole else ideas[:_IDEAS_OF_A_LENGTH]
        more = f", the best {len(shown)} of {len(ideas):,}" if len(shown) < len(ideas) else ""
        lines += [f"{length} letters{more}:", *(f"- {idea.text}" for idea in shown)]
    return lines


def grid_size(at: Selection) -> tuple[int, int]:
    """The open puzzle's, unless it is too small for a theme."""
    grid = at.puzzle.grid
    return (
        (grid.width, grid.height) if grid and grid.width >= _SMALLEST_THEMED else (_USUAL_SIDE, _USUAL_SIDE)
    )


def pairing_page(at: Selection) -> Page:
    candidates = candidates_at(at.document.lines, at.span)
    if not candidates:
        raise EtuiError("Put the cursor in a list of theme candidates, one a line or parted by commas.")
    width, height = grid_size(at)
    return page_of_lists(
        f"Theme entries for {width}x{height}", pairings(candidates, width, height, at.settings.keep_letters)
    )
