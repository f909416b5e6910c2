"""The commands about a word or a phrase."""

import asyncio
from functools import partial

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.ide.words.anagrams import answer_at, more_anagrams, uses_of
from etui.ide.words.descriptions import subwords_page
from etui.ide.words.ideas import wordplay_page
from etui.lsp import dialogs
from etui.lsp.commands.fill import chosen_slot
from etui.lsp.context import RequestContext
from etui.lsp.progress import cancellable
from etui.puzzle.syntax.sections import Section
from etui.words.index.entry import CLEAN_SCORE, MAX_SCORE
from etui.words.search.anagrams.best import THOROUGH_STEPS

_USUAL_SCORES = [str(score) for score in range(MAX_SCORE, -1, -10)]


async def pick_anagram(context: RequestContext) -> None:
    server, at = context.server, context.at
    token = answer_at(at) or at.phrase()
    anagrams = await server.search(partial(more_anagrams, at, token), Budget(THOROUGH_STEPS))
    if not anagrams:
        raise EtuiError(f"No anagram of “{token.text}” was found.")
    chosen = await dialogs.pick(server, f"Anagrams of “{token.text}”", anagrams)
    if chosen is None:
        return
    uses = uses_of(at, token, anagrams[chosen])
    how = await dialogs.pick(server, anagrams[chosen], [use.title for use in uses]) if uses[1:] else 0
    if how is not None:
        await dialogs.apply(context, uses[how].title, uses[how].edits)


async def show_subwords(context: RequestContext) -> None:
    await dialogs.show_page(context.server, subwords_page(context.at, _word(context)))


async def score_word(context: RequestContext) -> None:
    from etui.words.lists.personal import set_score  # Its lock library would slow every start.

    server, settings, word = context.server, context.at.settings, _word(context)
    entry, answer = context.at.dictionary.look_up(word), context.options.get("score")
    if answer is None:
        question = f"Score for “{word}”, from 0 (never suggest) to {MAX_SCORE}"
        answer = await dialogs.ask(
            server, question, str(entry.score if entry else CLEAN_SCORE), _USUAL_SCORES
        )
        if answer is None:
            return
    try:
        score = int(str(answer))
    except ValueError:
        raise EtuiError(f"A score is a whole number from 0 to {MAX_SCORE}, not “{answer}”.") from None
    # A capital at the start of a sentence must not change how the list spells a word that it knows.
    await asyncio.to_thread(
        set_score, settings.personal_path, entry.key if entry else word, score, settings.keep_letters
    )
    await server.configs.refresh()
    outcome = f"scores {score}" if score else "will not be suggested"
    server.tell(f"“{word}” {outcome}. Saved in {settings.personal_path}")


async def show_wordplay(context: RequestContext) -> None:
    at = context.at
    if at.section is not Section.GRID:
        answer = (answer_at(at) or at.phrase()).text
    elif slot := await chosen_slot(context, finished=True):
        answer = at.puzzle.sound_grid().grid.pattern(slot)
    else:
        return
    if page := await cancellable(context.server, "Wordplay", partial(wordplay_page, at, answer)):
        await dialogs.show_page(context.server, page)


def _word(context: RequestContext) -> str:
    return str(context.options.get("word") or context.at.phrase().text)
