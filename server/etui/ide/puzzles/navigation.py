"""Getting about: from clue to slot and back, and the highlight of the current slot."""

from etui.ide.selection import Selection
from etui.puzzle.cursor import referred_slots, slots_at, square_at
from etui.puzzle.syntax.text import Span


def definitions(at: Selection) -> list[Span]:
    puzzle, referred = at.puzzle, referred_slots(at.puzzle, at.cursor)
    slots = referred or slots_at(puzzle, at.cursor)
    spans = [puzzle.span_of(slot) for slot in slots]
    if referred or square_at(puzzle, at.cursor):
        clues = [puzzle.clue_of[slot.label] for slot in slots if slot.label in puzzle.clue_of]
        spans = [clue.text_span for clue in clues] or (spans if referred else [])
    return list(dict.fromkeys(spans))


def highlights(at: Selection) -> list[Span]:
    puzzle, text = at.puzzle, at.puzzle.grid_text
    if text is None:
        return []
    slots = referred_slots(puzzle, at.cursor) or slots_at(puzzle, at.cursor)
    spans = {text.span_of(square) for slot in slots for square in slot.squares}
    return sorted(
        spans | {puzzle.clue_of[slot.label].label_span for slot in slots if slot.label in puzzle.clue_of}
    )
