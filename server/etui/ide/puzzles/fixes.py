"""Actions on the grid and its clue lines, and the fixes for their problems."""

from etui.ide.results import Action, Command, CommandAction, EditAction
from etui.ide.selection import Selection
from etui.ide.words.scores import score_actions
from etui.puzzle.checks import allowing
from etui.puzzle.cursor import slots_at, square_at
from etui.puzzle.edits.clue_matching import MOST_CLUES
from etui.puzzle.edits.lines import add_lines
from etui.puzzle.edits.renumber import renumber
from etui.puzzle.notes.tokens import Token
from etui.puzzle.syntax.problems import Code, Severity
from etui.puzzle.syntax.readings import is_symbol
from etui.puzzle.syntax.sections import Section

_MENDED_BY_UPDATE = {
    Code.MISSING_CLUE,
    Code.ORPHANED_CLUE,
    Code.DOUBLED_CLUE,
    Code.WRONG_ANSWER,
    Code.UNUSED_CLUE,
}
_MOST_PROBLEMS_FIXED = 10


def grid_actions(at: Selection, *, asked: bool) -> list[Action]:
    puzzle, actions = at.puzzle, list[Action]()
    problems = [problem for problem in at.problems() if problem.span.touches(at.span)][:_MOST_PROBLEMS_FIXED]
    grid = None if puzzle.grid_problems else puzzle.grid
    behind = any(problem.code in _MENDED_BY_UPDATE for problem in problems)
    if grid and at.section is not Section.NOTES and (asked or behind) and len(puzzle.clues) <= MOST_CLUES:
        edits = at.document.remembered("renumbered", at.config, lambda: renumber(puzzle, at.dictionary)).edits
        actions += [EditAction("Update the clue lines", edits)] if edits else []
    actions += [EditAction(*fix, problem) for problem in problems for fix in problem.fixes]
    strays = {puzzle.text_in(one.span): one for one in problems if one.code is Code.STRAY_CHARACTER}
    actions += [
        EditAction(
            f"Make “{text}” an answer",
            [add_lines(puzzle, Section.METADATA, [f"Readings: {text}={text}"])],
            problem,
        )
        for text, problem in strays.items()
        if text.isdigit() or (len(text) == 1 and is_symbol(text))
    ]
    if grid and square_at(puzzle, at.cursor):
        actions += [CommandAction("Toggle block", Command.TOGGLE_BLOCK, at.span)] * asked
        for slot in slots_at(puzzle, at.cursor) if asked or problems else ():
            if entry := grid.entry(slot):
                actions += score_actions(at, Token(entry.upper(), puzzle.span_of(slot)))
    faults = (problem for problem in problems if grid and problem.severity is not Severity.HINT)
    return actions + [EditAction(*allowing(puzzle, problem), problem) for problem in faults]
