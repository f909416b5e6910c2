"""Quick-fixes that put an anagram in place of a phrase, or after it."""

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp import dialogs, subword_pages
from etui.lsp.commands import Call
from etui.puzzle.cursor import clue_at
from etui.puzzle.references import enumeration_of
from etui.puzzle.text import Edit, Span
from etui.puzzle.tokens import Token
from etui.words.anagrams.best import THOROUGH_STEPS, fresh_anagrams
from etui.words.anagrams.query import Query, read_query
from etui.words.anagrams.ranking import own_parts
from etui.words.budget import Budget
from etui.words.letters import in_case_of

PICK_COMMAND = "etui.pickAnagram"

QUICK_STEPS = 35_000
"""About 25 ms for the longest phrases: the menu must open at once."""
_IN_THE_PICKER = 300
_REPLACING_SHARE = 0.65
"""Of the menu's anagrams. The rest insert the very best once more."""
_SHORTEST_WITH_MORE = 7


async def offer(call: Call, token: Token, room: int, *, asked: bool) -> list[lsp.CodeAction]:
    """At most `room` actions."""
    if len(call.kit.dictionary.key_of(token.text[:1000])) < 2:
        return []
    try:
        query = query_for(call, token.text)
        anagrams = await _best(call, token, query._replace(excluded=own_parts(query)), room, QUICK_STEPS)
    except EtuiError as error:
        return [call.command_action(f"No anagrams: {error}", PICK_COMMAND, token.span)] if asked else []
    more = []
    if anagrams or len(token.text) >= _SHORTEST_WITH_MORE:
        more.append(call.command_action("More anagrams…", PICK_COMMAND, token.span))
    if not call.server.in_extension and subword_pages.is_cut_short(call, token):
        more.append(call.command_action("List all subwords", subword_pages.COMMAND, token.span))
    room -= len(more)
    choices = [_choices(call, token, anagram) for anagram in anagrams]
    seconds = [one[1] for one in choices if one[1:]]
    firsts = [one[0] for one in choices][: round(room * _REPLACING_SHARE) if seconds else room]
    edits = firsts + seconds[: min(room - len(firsts), len(firsts))]
    return [call.edit_action(title, [edit]) for title, edit in edits] + more


async def pick_anagram(call: Call) -> None:
    token = answer_at(call) or call.phrase()
    anagrams = await _best(call, token, query_for(call, token.text), _IN_THE_PICKER, THOROUGH_STEPS)
    if not anagrams:
        raise EtuiError(f"No anagram of “{token.text}” was found.")
    chosen = await dialogs.pick(call.server, f"Anagrams of “{token.text}”", anagrams)
    if chosen is None:
        return
    choices = _choices(call, token, anagrams[chosen])
    titles = [title for title, _ in choices]
    how = await dialogs.pick(call.server, anagrams[chosen], titles) if titles[1:] else 0
    if how is not None:
        title, edit = choices[how]
        await dialogs.apply(call.server, call.page, title, [edit])


def answer_at(call: Call) -> Token | None:
    """The whole of a clue's finished answer, if the cursor is on it."""
    clue = clue_at(call.puzzle, call.span.start)
    if clue and clue.answer_span and clue.answer_span.touches(call.span) and "." not in (clue.answer or "."):
        return Token(clue.answer, clue.answer_span)
    return None


def query_for(call: Call, phrase: str) -> Query:
    settings, dictionary, _ = call.kit
    return read_query(
        dictionary, phrase, max_words=settings.anagram_max_words, min_score=settings.search_score
    )


async def _best(call: Call, token: Token, query: Query, count: int, steps: int) -> list[str]:
    best = await call.server.search(lambda budget: fresh_anagrams(query, count, budget), Budget(steps))
    return [in_case_of(token.text, " ".join(anagram)) for anagram in best]


def _choices(call: Call, token: Token, anagram: str) -> list[tuple[str, Edit]]:
    clue = clue_at(call.puzzle, token.span.start)
    if clue and clue.answer_span == token.span:
        # The answer belongs to the grid, so its anagram goes into the clue, ahead of any enumeration.
        enumeration, words = enumeration_of(clue), anagram.lower()
        at = enumeration.span.start if enumeration else clue.text_span.end
        text = f"{words} " if enumeration or not clue.text else f" {words}"
        return [(f"Add “{words}” to the clue", Edit(Span(at, at), text))]
    after = Span(token.span.end, token.span.end)
    return [
        (f"Replace with “{anagram}”", Edit(token.span, anagram)),
        (f"Insert “= {anagram}”", Edit(after, f" = {anagram}")),
    ]
