"""Actions that add a word to the writer's own list, rescore it, or ban it."""

import asyncio

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp import dialogs
from etui.lsp.commands import Call
from etui.puzzle.tokens import Token
from etui.words.entry import CLEAN_SCORE, MAX_LENGTH, MAX_SCORE

COMMAND = "etui.scoreWord"

_USUAL_SCORES = [str(score) for score in range(MAX_SCORE, -1, -10)]


def offer(call: Call, token: Token) -> list[lsp.CodeAction]:
    if len(token.text) > 2 * MAX_LENGTH or not 1 < len(call.kit.dictionary.key_of(token.text)) <= MAX_LENGTH:
        return []
    word, entry = " ".join(token.text.split()), call.kit.dictionary.look_up(token.text)
    if entry is None:
        return [
            call.command_action(f"Add “{word}” to my list", COMMAND, token.span, word=word, score=CLEAN_SCORE)
        ]
    actions = [call.command_action(f"Rescore “{word}” (now {entry.score})…", COMMAND, token.span, word=word)]
    if entry.score:
        actions.append(
            call.command_action(f"Never suggest “{word}”", COMMAND, token.span, word=word, score=0)
        )
    return actions


async def score_word(call: Call) -> None:
    from etui.words.personal import set_score  # Its lock library would slow every start.

    settings, dictionary, _ = call.kit
    word = str(call.options.get("word") or call.phrase().text)
    entry, answer = dictionary.look_up(word), call.options.get("score")
    if answer is None:
        question = f"Score for “{word}”, from 0 (never suggest) to {MAX_SCORE}"
        answer = await dialogs.ask(
            call.server, question, str(entry.score if entry else CLEAN_SCORE), _USUAL_SCORES
        )
        if answer is None:
            return
    try:
        score = int(str(answer))
    except ValueError:
        raise EtuiError(f"A score is a whole number from 0 to {MAX_SCORE}, not “{answer}”.") from None
    # A capital at the start of a sentence must not change how the list spells a word that it knows.
    spelling = entry.key if entry else word
    await asyncio.to_thread(set_score, settings.personal_path, spelling, score, settings.keep_letters)
    await call.server.library.refresh()
    outcome = f"scores {score}" if score else "will not be suggested"
    call.server.tell(f"“{word}” {outcome}. Saved in {settings.personal_path}")
