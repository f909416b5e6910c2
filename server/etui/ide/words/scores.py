"""Actions that add a word to the writer's own list, rescore it, or ban it."""

from etui.ide.results import Action, Command, CommandAction
from etui.ide.selection import Selection
from etui.puzzle.notes.tokens import Token
from etui.words.index.entry import CLEAN_SCORE, MAX_LENGTH


def score_actions(at: Selection, token: Token) -> list[Action]:
    if len(token.text) > 2 * MAX_LENGTH or not 1 < len(at.dictionary.key_of(token.text)) <= MAX_LENGTH:
        return []
    word, entry = " ".join(token.text.split()), at.dictionary.look_up(token.text)
    scores: dict[str, int | None] = {f"Add “{word}” to my list": CLEAN_SCORE}
    if entry:
        scores = {f"Rescore “{word}” (now {entry.score})…": None} | (
            {f"Never suggest “{word}”": 0} if entry.score else {}
        )
    return [
        CommandAction(title, Command.SCORE_WORD, token.span, {"word": word, "score": score})
        for title, score in scores.items()
    ]
