"""What the grid says of a clue's answer."""

import re

from etui.grid.slots import Slot
from etui.puzzle.syntax.clues import Clue
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.readings import with_symbols
from etui.puzzle.syntax.references import ENUMERATION
from etui.words.index.dictionary import Dictionary
from etui.words.index.letters import fold

_PUNCTUATED = re.compile(r"(?:[^.?]++(?:\.\.\.|\.\??|\?)?)+")
"""As PH.D. and ET TU? are: each mark follows a letter."""


def slots_of(puzzle: Puzzle, clue: Clue) -> list[Slot]:
    """Empty unless every one of the clue's labels is a slot."""
    by_label = puzzle.grid.by_label if puzzle.grid else {}
    return [by_label[label] for label in clue.labels] if all(map(by_label.__contains__, clue.labels)) else []


def grid_answer(puzzle: Puzzle, clue: Clue) -> str:
    """The letters in the clue's slots, with dots for empty cells."""
    return "".join(map(puzzle.grid.pattern, slots_of(puzzle, clue))) if puzzle.grid else ""


def solutions_of(puzzle: Puzzle, clue: Clue) -> list[str]:
    """The same for each of the puzzle's solutions."""
    parts = [puzzle.grid.readings(slot) for slot in slots_of(puzzle, clue)] if puzzle.grid else []
    return [
        "".join(readings[solution if readings[solution:] else 0] for readings in parts)
        for solution in range(max(map(len, parts), default=0))
    ]


def written_answer(puzzle: Puzzle, clue: Clue) -> str:
    """The key of the answer after the `~`. Dots are empty cells, unless the grid shows them to be stops."""
    if puzzle.grid and puzzle.grid.has_other_solutions:
        # Any of them will do, or all with strokes between.
        solutions = solutions_of(puzzle, clue)
        if solutions[1:] and {fold(part, puzzle.keep_letters) for part in re.split("[/|]", clue.answer)} <= {
            *solutions
        }:
            return solutions[0]
    if puzzle.grid and puzzle.grid.symbols and not puzzle.grid.symbols.isdisjoint(clue.answer):
        return with_symbols(clue.answer, puzzle.keep_letters, {".", *puzzle.grid.symbols})
    parts = [
        part and fold(part, puzzle.keep_letters)
        for part in ENUMERATION.sub("", clue.answer).replace("?", ".").split(".")
    ]
    dotted, plain = ".".join(parts), "".join(parts)
    if not puzzle.grid or dotted == plain or not _PUNCTUATED.fullmatch(clue.answer):
        return dotted
    own, patterns = grid_answer(puzzle, clue), puzzle.grid.patterns
    if own == dotted or ("." not in own and agrees(dotted, own)):
        return dotted
    return plain if agrees(plain, own) or (plain in patterns and dotted not in patterns) else dotted


def answer_of(puzzle: Puzzle, clue: Clue) -> str:
    """The key of the clue's answer, as written or else from the grid. Empty while it is unfinished."""
    answers = (read(puzzle, clue) for read in (written_answer, grid_answer))
    return next((answer for answer in answers if answer and "." not in answer), "")


def agrees(one: str, other: str) -> bool:
    """Whether two answers with dots could be the same."""
    return len(one) == len(other) and all(a == b or "." in (a, b) for a, b in zip(one, other, strict=True))


def spelt(puzzle: Puzzle, key: str, dictionary: Dictionary | None) -> str:
    """In capitals, with the spaces and hyphens that the theme line or the list gives it. None is guessed."""
    if dictionary is None or not key.isalnum():
        return key.upper()
    themed = (one for field in puzzle.metadata.named("theme") for one in re.split("[,;]", field.value))
    entry = dictionary.look_up(key)
    spellings = (*(one for one in themed if " " in one.strip()), entry.display if entry else "")
    return next(filter(None, (_spaced(puzzle, key, one) for one in spellings)), key).upper()


def answer_words(puzzle: Puzzle, clue: Clue, dictionary: Dictionary) -> list[str]:
    """As the writer spaced the answer, or else as the list does."""
    return _spelling(puzzle, clue, dictionary)[::2]


def enumeration_for(puzzle: Puzzle, clue: Clue, dictionary: Dictionary) -> str:
    pieces = enumerate(_spelling(puzzle, clue, dictionary))
    return f"({''.join(piece.replace(' ', ',') if at % 2 else str(len(piece)) for at, piece in pieces)})"


def _spelling(puzzle: Puzzle, clue: Clue, dictionary: Dictionary) -> list[str]:
    """Words, with a space or a hyphen between each two."""
    answer = grid_answer(puzzle, clue)
    own = re.split("([ -])", _spaced(puzzle, answer, clue.answer.replace("|", " ")))
    if own[1:] or not answer.isalnum():
        return own if own[1:] else [answer]
    return re.split("([ -])", spelt(puzzle, answer, dictionary).lower())


def _spaced(puzzle: Puzzle, key: str, text: str) -> str:
    """The letters of `text` with its spaces and hyphens; empty unless they agree with `key`."""
    pieces = re.findall(r"([^\s-]+)([\s-]*)", text)
    words = [
        (word, "-" if "-" in gap else " ") for raw, gap in pieces if (word := fold(raw, puzzle.keep_letters))
    ]
    return "".join(map("".join, words))[:-1] if agrees("".join(word for word, _ in words), key) else ""
