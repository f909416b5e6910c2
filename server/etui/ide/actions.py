"""Code actions: gathers what each feature offers at the cursor."""

from etui.ide.puzzles.cell_actions import cell_actions
from etui.ide.puzzles.filling import fill_actions
from etui.ide.puzzles.fixes import grid_actions
from etui.ide.results import Action, Command, CommandAction, EditAction
from etui.ide.selection import Selection
from etui.ide.words.anagrams import anagram_actions, answer_at
from etui.ide.words.descriptions import is_cut_short
from etui.ide.words.ideas import idea_actions
from etui.ide.words.patterns import certainty_of, typed_pattern
from etui.ide.words.scores import score_actions
from etui.ide.words.workbench import anagram_repairs
from etui.puzzle.cursor import is_syntax
from etui.puzzle.notes.tokens import Token, phrase_in, stands_alone
from etui.puzzle.notes.typed_patterns import Certainty

_MOST_ACTIONS = 10
_FEWEST_FOR_ANAGRAMS = 3


def code_actions(at: Selection, *, asked: bool, has_command_links: bool = True) -> list[Action]:
    """Editors also ask unbidden, for a light bulb."""
    of_the_puzzle = [
        *anagram_repairs(at),
        *grid_actions(at, asked=asked),
        *(fill_actions(at) + cell_actions(at) if asked else ()),
    ]
    token = _word_to_act_on(at, asked=asked)
    if token is None:
        return of_the_puzzle + idea_actions(at, None, asked=asked)
    # What mends a marked problem comes even before the anagrams.
    fixes: list[Action] = [one for one in of_the_puzzle if isinstance(one, EditAction) and one.mends]
    others = [action for action in of_the_puzzle if action not in fixes]
    if not has_command_links and is_cut_short(at, token):
        others.append(CommandAction("List all subwords", Command.SHOW_SUBWORDS, token.span))
    others += score_actions(at, token) + idea_actions(at, token, asked=asked)
    room = max(_MOST_ACTIONS - len(fixes) - len(others), _FEWEST_FOR_ANAGRAMS)
    return (fixes + anagram_actions(at, token, room, asked=asked) + others)[:_MOST_ACTIONS]


def _word_to_act_on(at: Selection, *, asked: bool) -> Token | None:
    """A light bulb must not follow prose."""
    lines, (start, end) = at.document.lines, at.span
    token = phrase_in(lines, at.span)
    if token is None or not at.document.sections[token.span.start.line].has_words:
        return None
    if is_syntax(at.puzzle, token.span.start):
        return None
    if start != end:
        return token
    if answer := answer_at(at):
        return answer
    pattern = typed_pattern(at)
    if pattern and pattern.text[:-1] != token.text and certainty_of(at, pattern) is Certainty.SURE:
        return None
    return token if asked or stands_alone(lines, token) else None
