"""Completions: which kind the cursor's place calls for."""

from etui.ide.puzzles.earlier_clues import earlier_clue_completions
from etui.ide.puzzles.slots import slot_completions
from etui.ide.results import Completion
from etui.ide.selection import Selection
from etui.ide.words.patterns import pattern_completions
from etui.ide.words.workbench import workbench_completions
from etui.puzzle.edits.template import empty_puzzle
from etui.puzzle.notes.tokens import Token
from etui.puzzle.syntax.sections import Section


def complete(at: Selection, *, asked: bool, list_is_open: bool = False) -> list[Completion]:
    """`asked` is for Ctrl+Space, as against a typed key."""
    if not at.section.has_words:
        return slot_completions(at) if asked and at.section is Section.GRID else []
    if at.section is Section.CLUES and (earlier := earlier_clue_completions(at)):
        return earlier
    if asked and not at.document.text.strip():
        here = Token("", at.span)
        return [
            Completion(f"New {side}x{side} puzzle", here, empty_puzzle(side, side)) for side in (5, 15, 21)
        ]
    return workbench_completions(at) or pattern_completions(at, asked=asked or list_is_open)
