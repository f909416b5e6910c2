"""Wordplay for an answer, theme searches, and the pairing of theme candidates."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import TypeVar

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp import dialogs
from etui.lsp.anagram_actions import answer_at
from etui.lsp.commands import Call
from etui.lsp.fill_commands import chosen_slot
from etui.lsp.markup import Markup
from etui.lsp.progress import progress
from etui.puzzle.edits import add_lines
from etui.puzzle.sections import Section
from etui.puzzle.theme_sets import candidates_at, is_plainly_a_list, pairings
from etui.puzzle.tokens import Token, phrase_in
from etui.words.budget import Budget, BudgetSpent
from etui.words.entry import MAX_LENGTH
from etui.words.themes import Theme, theme_ideas
from etui.words.wordplay import wordplay

T = TypeVar("T")

WORDPLAY = "etui.wordplay"
FIND_THEME = "etui.findTheme"
PAIR_UP = "etui.pairTheme"

_PLAYS_OF_A_DEVICE = 15
_IDEAS_OF_A_LENGTH = 12
_USUAL_SIDE = 15
_THEMES = {
    "Add letters": (Theme.ADD, "The letters to add"),
    "Drop letters": (Theme.DROP, "The letters to drop"),
    "Swap letters": (Theme.SWAP, "The old letters, a space, and the new"),
    "Hide a word across a space": (Theme.HIDE, "The word to hide"),
    "Start with one of some words": (Theme.STARTS, "The words, with spaces between"),
    "End with one of some words": (Theme.ENDS, "The words, with spaces between"),
}


def offer(call: Call, token: Token | None, *, asked: bool) -> list[lsp.CodeAction]:
    actions = []
    if (
        token
        and len(token.text) < 2 * MAX_LENGTH
        and 2 < len(call.kit.dictionary.key_of(token.text)) <= MAX_LENGTH
    ):
        actions.append(
            call.command_action(f"Wordplay for “{' '.join(token.text.split())}”", WORDPLAY, token.span)
        )
    if asked and call.section is Section.NOTES and is_plainly_a_list(call.page.lines, call.span):
        actions.append(call.command_action("Pair up these theme entries", PAIR_UP, call.span))
    return actions


async def show_wordplay(call: Call) -> None:
    settings, dictionary, _ = call.kit
    if call.section is not Section.GRID:
        answer = (answer_at(call) or call.phrase()).text
    elif slot := await chosen_slot(call, finished=True):
        answer = call.puzzle.sound_grid().grid.pattern(slot)
    else:
        return
    found = await _cancellable(
        call,
        "Wordplay",
        lambda budget: wordplay(dictionary, answer, settings.search_score, _PLAYS_OF_A_DEVICE, budget),
    )
    if found is not None:
        groups = {device.title(): [play.text for play in plays] for device, plays in found.items()}
        await _show(call, f"Wordplay for {dictionary.key_of(answer).upper()}", groups)


async def find_theme(call: Call) -> None:
    server, (settings, dictionary, _) = call.server, call.kit
    # Without an input box, the selection is the only way to give the letters.
    selected = phrase_in(call.page.lines, call.span) if server.in_extension else call.phrase()
    chosen = await dialogs.pick(server, "What kind of theme?", list(_THEMES))
    if chosen is None:
        return
    (name, (theme, question)), given = list(_THEMES.items())[chosen], selected.text if selected else ""
    answer = await dialogs.ask(server, question, given, [given])
    if answer is None:
        return
    words = re.findall(r"[^\s,]+", answer) if theme in (Theme.SWAP, Theme.STARTS, Theme.ENDS) else [answer]
    found = await _cancellable(
        call, name, lambda budget: theme_ideas(dictionary, theme, words, settings.grid_score, budget)
    )
    if found is None:
        return
    if not found:
        raise EtuiError(f"Nothing was found among entries that score {settings.grid_score} or more.")
    lines = ["", f"{name} ({' '.join(answer.split())}):"]
    for length, ideas in found.items():
        more = f", the best {_IDEAS_OF_A_LENGTH} of {len(ideas):,}" if ideas[_IDEAS_OF_A_LENGTH:] else ""
        lines += [f"{length} letters{more}:", *(f"- {idea.text}" for idea in ideas[:_IDEAS_OF_A_LENGTH])]
    now = call._replace(page=server.pages.get(call.page.uri, call.page))
    edit = add_lines(now.puzzle, Section.NOTES, lines)
    await dialogs.apply(server, now.page, name, [edit])
    await dialogs.reveal(server, now.page, edit.span.start)


async def pair_up(call: Call) -> None:
    candidates, grid = candidates_at(call.page.lines, call.span), call.puzzle.grid
    if not candidates:
        raise EtuiError("Put the cursor in a list of theme candidates, one a line or parted by commas.")
    width, height = (grid.width, grid.height) if grid else (_USUAL_SIDE, _USUAL_SIDE)
    await _show(
        call,
        f"Theme entries for {width}x{height}",
        pairings(candidates, width, height, call.kit.settings.keep_letters),
    )


async def _cancellable(call: Call, title: str, work: Callable[[Budget], T]) -> T | None:
    budget = Budget()
    async with progress(call.server, title, budget):
        try:
            return await call.server.search(work, budget)
        except BudgetSpent:
            return None


async def _show(call: Call, title: str, groups: Mapping[str, Sequence[str]]) -> None:
    markup = Markup()
    parts = [
        f"## {markup.text(name)}\n\n" + "\n".join(f"- {markup.text(line)}" for line in lines)
        for name, lines in groups.items()
    ]
    await dialogs.show_page(
        call.server,
        title,
        "\n\n".join([f"# {markup.text(title)}", *(parts or ["Nothing was found."])]) + "\n",
    )
