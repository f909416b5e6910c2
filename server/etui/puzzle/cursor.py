"""What the cursor is on: a cell, a slot, a clue or a reference."""

from collections.abc import Sequence

from etui.grid.cells import Square
from etui.grid.slots import Slot
from etui.puzzle.answers import slots_of
from etui.puzzle.syntax.clues import Clue
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.references import references_in
from etui.puzzle.syntax.text import Point, Span


def square_at(puzzle: Puzzle, point: Point) -> Square | None:
    return puzzle.grid_text.square_at(point) if puzzle.grid_text else None


def open_square_at(puzzle: Puzzle, point: Point) -> Square | None:
    """Between a letter and a block, the letter."""
    square, grid = square_at(puzzle, point), puzzle.grid
    if square is None or grid is None:
        return None
    before = square._replace(column=max(square.column - 1, 0))
    return next((one for one in (square, before) if grid[one].is_open), None)


def clue_at(puzzle: Puzzle, point: Point) -> Clue | None:
    def has_line(clue: Clue) -> bool:
        return point.line in (clue.line, *(field.label_span.start.line for field in clue.fields))

    return next(filter(has_line, puzzle.clues), None)


def prose_lines(puzzle: Puzzle, point: Point) -> Sequence[str]:
    """The lines, but on a clue's only its text or its answer: a label's stop and the `~` are no pattern."""
    clue = clue_at(puzzle, point)
    if clue is None or clue.line != point.line:
        return puzzle.lines
    line, start = puzzle.lines[point.line], clue.text_span.start.column
    tilde = line.rindex("~") if clue.answer_span else len(line)
    part = line[tilde + 1 :].rjust(len(line)) if point.column > tilde else line[start:tilde].rjust(tilde)
    return [*puzzle.lines[: point.line], part.ljust(len(line)), *puzzle.lines[point.line + 1 :]]


def is_syntax(puzzle: Puzzle, point: Point) -> bool:
    """Whether `point` is on a clue's label or a key, which are not the writer's words."""
    clue = clue_at(puzzle, point)
    texts = [field.value_span for field in puzzle.metadata.fields]
    texts += [clue.text_span, *(field.value_span for field in clue.fields)] if clue else []
    return any(text.start.line == point.line and point < text.start for text in texts)


def referred_slots(puzzle: Puzzle, point: Point) -> list[Slot]:
    clue, by_label = clue_at(puzzle, point), puzzle.grid.by_label if puzzle.grid else {}
    for reference in references_in(clue) if clue else ():
        end = (reference.direction_span or reference.span).end
        if Span(reference.span.start, end).touches(Span(point, point)):
            return [by_label[label] for label in reference.candidates() if label in by_label]
    return []


def slots_at(puzzle: Puzzle, point: Point) -> list[Slot]:
    """A cell's slots, or a clue's."""
    if puzzle.grid and (square := open_square_at(puzzle, point)):
        return list(puzzle.grid.slots_at(square))
    clue = clue_at(puzzle, point)
    return slots_of(puzzle, clue) if clue else []
