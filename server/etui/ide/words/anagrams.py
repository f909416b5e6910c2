"""Quick-fixes that put an anagram in place of a phrase, or after it."""

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.ide.results import Action, Command, CommandAction, EditAction
from etui.ide.selection import Selection
from etui.puzzle.cursor import clue_at
from etui.puzzle.notes.tokens import Token
from etui.puzzle.syntax.references import enumeration_of
from etui.puzzle.syntax.text import Edit, Span
from etui.words.index.letters import in_case_of
from etui.words.search.anagrams.best import fresh_anagrams
from etui.words.search.anagrams.query import Query, read_query
from etui.words.search.anagrams.ranking import own_parts

QUICK_STEPS = 35_000
"""About 25 ms for the longest phrases: the menu must open at once."""
_IN_THE_PICKER = 300
_REPLACING_SHARE = 0.65
"""Of the menu's anagrams. The rest insert the very best once more."""
_SHORTEST_WITH_MORE = 7


def anagram_actions(at: Selection, token: Token, room: int, *, asked: bool) -> list[Action]:
    """At most `room` of them."""
    if len(at.dictionary.key_of(token.text[:1000])) < 2:
        return []
    try:
        query = query_for(at, token.text)
    except EtuiError as error:
        return [CommandAction(f"No anagrams: {error}", Command.PICK_ANAGRAM, token.span)] if asked else []
    room -= 1
    anagrams = _best(token, query._replace(excluded=own_parts(query)), room, Budget(QUICK_STEPS))
    uses = [uses_of(at, token, anagram) for anagram in anagrams]
    seconds = [one[1] for one in uses if one[1:]]
    actions: list[Action] = [one[0] for one in uses[: round(room * _REPLACING_SHARE) if seconds else room]]
    actions += seconds[: min(room - len(actions), len(actions))]
    has_more = anagrams or len(token.text) >= _SHORTEST_WITH_MORE
    return actions + [CommandAction("More anagrams…", Command.PICK_ANAGRAM, token.span)] * bool(has_more)


def more_anagrams(at: Selection, token: Token, budget: Budget) -> list[str]:
    return _best(token, query_for(at, token.text), _IN_THE_PICKER, budget)


def uses_of(at: Selection, token: Token, anagram: str) -> list[EditAction]:
    clue = clue_at(at.puzzle, token.span.start)
    if clue and clue.answer_span == token.span:
        # The answer belongs to the grid, so its anagram goes into the clue, ahead of any enumeration.
        enumeration, words = enumeration_of(clue), anagram.lower()
        point = enumeration.span.start if enumeration else clue.text_span.end
        text = f"{words} " if enumeration or not clue.text else f" {words}"
        return [EditAction(f"Add “{words}” to the clue", [Edit(Span(point, point), text)])]
    after = Span(token.span.end, token.span.end)
    return [
        EditAction(f"Replace with “{anagram}”", [Edit(token.span, anagram)]),
        EditAction(f"Insert “= {anagram}”", [Edit(after, f" = {anagram}")]),
    ]


def answer_at(at: Selection) -> Token | None:
    """The whole of a clue's finished answer, if the cursor is on it."""
    clue = clue_at(at.puzzle, at.cursor)
    if clue and clue.answer_span and clue.answer_span.touches(at.span) and "." not in (clue.answer or "."):
        return Token(clue.answer, clue.answer_span)
    return None


def query_for(at: Selection, phrase: str) -> Query:
    return read_query(
        at.dictionary, phrase, max_words=at.settings.anagram_max_words, min_score=at.settings.search_score
    )


def _best(token: Token, query: Query, count: int, budget: Budget) -> list[str]:
    return [in_case_of(token.text, " ".join(anagram)) for anagram in fresh_anagrams(query, count, budget)]
