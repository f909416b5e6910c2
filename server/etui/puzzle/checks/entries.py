"""Checks of the letters in the grid."""

from collections.abc import Iterator

from etui.grid.slots import Slot
from etui.puzzle.answers import agrees, grid_answer
from etui.puzzle.checks.check_input import CheckInput
from etui.puzzle.syntax.problems import Code, Problem, Severity
from etui.words.english.stems import stems_of
from etui.words.search.match import match
from etui.words.search.pattern import ANY_LETTER, Pattern, Place


def empty_cells(given: CheckInput) -> Iterator[Problem]:
    empty = [square for square, cell in given.grid.cells.items() if cell.is_open and not cell.letters]
    if empty:
        message = f"Cells still empty: {len(empty)}."
        yield Problem(Code.UNFINISHED_GRID, given.text.span_of(empty[0]), message, Severity.HINT)


def slots_without_words(given: CheckInput) -> Iterator[Problem]:
    own, min_score = _writers_own(given), given.standards.min_score
    fits: dict[str, bool] = {}
    for slot, letters in ((one, pattern) for one in given.grid.slots for pattern in given.grid.readings(one)):
        if "." not in letters:
            continue
        if letters not in fits:
            pattern = Pattern((tuple(ANY_LETTER if letter == "." else Place(letter) for letter in letters),))
            fits[letters] = bool(match(given.dictionary, pattern, min_score=min_score))
        if not fits[letters] and not any(agrees(letters, key) for key in own):
            # A slot without a letter yet is only waiting for its blocks.
            severity = Severity.WARNING if letters.strip(".") else Severity.HINT
            message = f"No word that scores {min_score} or more fits {slot.name}, {letters.upper()}"
            yield given.at_slot(Code.NO_FIT, slot, message, severity)


def poor_entries(given: CheckInput) -> Iterator[Problem]:
    own, min_score = _writers_own(given), given.standards.min_score
    for slot, key in _finished(given):
        clue = given.puzzle.clue_of.get(slot.label)
        whole = grid_answer(given.puzzle, clue) if clue and clue.labels[1:] else key
        entries = [entry for entry in map(given.dictionary.look_up, {key, whole}) if entry]
        if key in own or whole in own or "." in whole or not given.grid.symbols.isdisjoint(key):
            continue
        if not entries:
            yield given.at_slot(
                Code.UNKNOWN_ENTRY, slot, f"{slot.name}, {key.upper()}, is not in the word list."
            )
        elif (score := max(entry.score for entry in entries)) < max(min_score, 1):
            message = f"{slot.name}, {key.upper()}, scores {score}, below {max(min_score, 1)}."
            yield given.at_slot(Code.LOW_SCORE, slot, message)


def repeats(given: CheckInput) -> Iterator[Problem]:
    theme = given.puzzle.words("theme")
    first_with_entry: dict[str, Slot] = {}
    first_with_stem: dict[str, Slot] = {}
    for slot, key in _finished(given):
        if (first := first_with_entry.setdefault(key, slot)) is not slot:
            message = f"{key.upper()} is both {first.name} and {slot.name}."
            yield given.at_slot(Code.REPEATED_ENTRY, slot, message, Severity.ERROR)
        elif key not in theme:
            stems = sorted(stems_of(given.dictionary, key))
            shared = [stem for stem in stems if first_with_stem.setdefault(stem, slot) is not slot]
            if shared:
                other = first_with_stem[shared[0]]
                its = given.names_of(other)[0]
                message = f"{slot.name}, {key.upper()}, shares {shared[0].upper()} with {other.name}, {its}."
                problem = given.at_slot(Code.SHARED_WORD, slot, message)
                yield problem._replace(names=(*problem.names, its, shared[0]))


def theme_in_fill(given: CheckInput) -> Iterator[Problem]:
    theme, finished = given.puzzle.words("theme"), list(_finished(given))
    themed = {stem: key for _, key in finished if key in theme for stem in stems_of(given.dictionary, key)}
    for slot, key in finished if themed else ():
        if key not in theme and (shared := sorted(stems_of(given.dictionary, key) & themed.keys())):
            its = themed[shared[0]].upper()
            message = f"{slot.name}, {key.upper()}, shares {shared[0].upper()} with the theme entry {its}."
            problem = given.at_slot(Code.THEME_IN_FILL, slot, message)
            yield problem._replace(names=(*problem.names, its, shared[0]))


def _finished(given: CheckInput) -> Iterator[tuple[Slot, str]]:
    return ((slot, key) for slot in given.grid.slots for key in given.grid.entries(slot))


def _writers_own(given: CheckInput) -> set[str]:
    return {*given.puzzle.words("theme"), *given.puzzle.words("prefer")}
