"""The writer's earlier clues: as completions on an empty clue, and as references."""

from etui.ide.results import Completion
from etui.ide.selection import Selection
from etui.ide.words.patterns import MOST_COMPLETIONS
from etui.puzzle.answers import answer_of
from etui.puzzle.archive import UsedClue
from etui.puzzle.cursor import clue_at, slots_at
from etui.puzzle.notes.tokens import Token
from etui.puzzle.syntax.text import Span


def earlier_clue_completions(at: Selection) -> list[Completion]:
    clue, (row, column) = clue_at(at.puzzle, at.cursor), at.cursor
    if clue is None or clue.text or row != clue.line:
        return []
    line, start = at.document.lines[row], clue.label_span.end.column + 1
    end = line.rindex("~") if clue.answer_span else len(line)
    if not start <= column <= end:
        return []
    gap, by_text = Token(line[start:end], Span.on(row, start, end)), dict[str, list[str]]()
    for used in at.earlier_clues(answer_of(at.puzzle, clue)):
        by_text.setdefault(used.text, []).append(used.path.name)
    return [
        Completion(text, gap, f" {text}{' ' if clue.answer_span else ''}", ", ".join(names[:3]))
        for text, names in list(by_text.items())[:MOST_COMPLETIONS]
    ]


def earlier_uses(at: Selection) -> list[UsedClue]:
    puzzle, clue = at.puzzle, clue_at(at.puzzle, at.cursor)
    entries = [puzzle.grid.pattern(slot) for slot in slots_at(puzzle, at.cursor)] if puzzle.grid else []
    return [
        used
        for answer in ([answer_of(puzzle, clue)] if clue else entries)
        for used in at.earlier_clues(answer)
    ]
