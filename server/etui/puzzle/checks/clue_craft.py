"""Checks of the clues' craft: anagram fodder, definitions, and clues that the writer has used before."""

from collections import Counter
from collections.abc import Iterator

from etui.puzzle.answers import answer_of
from etui.puzzle.checks.check_input import CheckInput
from etui.puzzle.definitions import definitions_in, place_of
from etui.puzzle.syntax.clue_markup import plain, read_markup
from etui.puzzle.syntax.problems import Code, Problem, Severity
from etui.words.index.letters import fold


def wrong_fodder(given: CheckInput) -> Iterator[Problem]:
    keep = given.puzzle.keep_letters
    for clue in given.puzzle.clues:
        for field in (field for field in clue.fields if field.key.lower() == "anagram" and clue.labels):
            in_clue, answer = fold(plain(read_markup(clue.text)), keep), answer_of(given.puzzle, clue)
            faults = []
            if absent := [word for word in field.value.split() if fold(word, keep) not in in_clue]:
                faults.append(f"The fodder is not in the clue: “{' '.join(absent)[:80]}”.")
            have, need = Counter(fold(field.value, keep)), Counter(answer)
            if answer and have != need:
                faults.append(f"The fodder does not make {answer.upper()[:80]}.")
                for name, letters in (("Surplus", have - need), ("Missing", need - have)):
                    faults += [f"{name}: {', '.join(sorted(letters.elements())[:40])}."] if letters else []
            if faults:
                yield given.at_clue(
                    Code.WRONG_FODDER, clue, field.value_span, " ".join(faults), Severity.WARNING
                )


def wrong_definitions(given: CheckInput) -> Iterator[Problem]:
    for clue in given.puzzle.clues:
        for field in (field for field in clue.fields if field.key.lower() == "definition"):
            text = plain(read_markup(clue.text))
            if absent := [one for one in definitions_in(field.value) if place_of(one, text) is None]:
                message = f"The definition is not in the clue: “{absent[0][:80]}”."
                yield given.at_clue(Code.WRONG_DEFINITION, clue, field.value_span, message, Severity.WARNING)


def reused_clues(given: CheckInput) -> Iterator[Problem]:
    for clue in given.puzzle.clues:
        words = clue.text.casefold().split()
        earlier = given.earlier(answer_of(given.puzzle, clue)) if words else ()
        if names := [used.path.name for used in earlier if used.text.casefold().split() == words]:
            message = (
                f"You used this clue before, in {', '.join(names[:3])}{' and others' if names[3:] else ''}."
            )
            yield given.at_clue(Code.REUSED_CLUE, clue, clue.text_span, message, Severity.HINT)
