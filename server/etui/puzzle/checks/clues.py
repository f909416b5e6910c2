"""Checks of the clues against the grid."""

import re
from collections.abc import Container, Iterator

from etui.grid.slots import Label
from etui.puzzle.answers import agrees, answer_words, solutions_of, written_answer
from etui.puzzle.checks.check_input import CheckInput
from etui.puzzle.syntax.clues import Clue
from etui.puzzle.syntax.problems import Code, Fix, Problem, Severity
from etui.puzzle.syntax.references import references_in
from etui.puzzle.syntax.text import Edit, Span
from etui.words.english.little_words import LITTLE_WORD_MEANINGS
from etui.words.english.roots import share_a_root
from etui.words.english.stems import LITTLE_WORDS
from etui.words.index.letters import fold

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+(?:['’][^\W_]+)*")
_MOST_WORDS_IN_AN_ANSWER = 6
_SHORTEST_ROOT = 3
_SHORTEST_GIVEAWAY = 4
"""Of another clue's answer: the little words of a grid are in every clue list."""


def missing_clues(given: CheckInput) -> Iterator[Problem]:
    puzzle = given.puzzle
    if not puzzle.clues and given.grid.slots:
        yield given.at_grid(Code.MISSING_CLUE, "There are no clues yet.", Severity.HINT)
        return
    for slot in given.grid.slots:
        clue = puzzle.clue_of.get(slot.label)
        if clue is None:
            yield given.at_slot(Code.MISSING_CLUE, slot, f"{slot.name} has no clue line.", Severity.HINT)
        elif not clue.text and clue.labels[0] == slot.label:
            yield given.at_clue(
                Code.MISSING_CLUE,
                clue,
                clue.label_span,
                f"{clue.name} has no clue yet.",
                Severity.HINT,
            )


def misplaced_clues(given: CheckInput) -> Iterator[Problem]:
    first_for: dict[Label, Clue] = {}
    for clue in given.puzzle.clues:
        span, gone = (
            clue.label_span,
            [label.name for label in clue.labels if label not in given.grid.by_label],
        )
        if not clue.labels:
            message = "This clue's entry is not in the grid. It is kept for when the entry comes back."
            yield given.at_clue(Code.UNUSED_CLUE, clue, span, message, Severity.HINT)
        elif gone:
            severity = Severity.ERROR if clue.text else Severity.HINT
            yield given.at_clue(Code.ORPHANED_CLUE, clue, span, f"The grid has no {gone[0]}.", severity)
        elif (first := first_for.setdefault(clue.labels[0], clue)) is not clue:
            message = f"{clue.labels[0].name} already has a clue, on line {first.line + 1}."
            yield given.at_clue(Code.DOUBLED_CLUE, clue, span, message, Severity.ERROR)


def wrong_answers(given: CheckInput) -> Iterator[Problem]:
    for clue, letters in given.placed_clues():
        answer = written_answer(given.puzzle, clue)
        if clue.answer_span and answer and not agrees(answer, letters):
            # A line that has no clue or no whole answer yet is only behind the grid.
            severity = Severity.ERROR if clue.text and "." not in answer else Severity.HINT
            fix = Fix(f"Change the answer to {letters.upper()}", (Edit(clue.answer_span, letters.upper()),))
            message = f"The grid has {letters.upper()} at {clue.name}, not {answer[:100].upper()}"
            yield given.at_clue(Code.WRONG_ANSWER, clue, clue.answer_span, message, severity, fix)


def giveaways(given: CheckInput) -> Iterator[Problem]:
    slot_of = {key: slot for slot in given.grid.slots for key in given.grid.entries(slot)}
    for clue, own in given.placed_clues():
        for key, span, count in _answers_in(clue, own, slot_of, given.puzzle.keep_letters):
            if key in solutions_of(given.puzzle, clue):
                message = f"This clue holds its own answer, {key.upper()}."
                yield given.at_clue(Code.ANSWER_IN_CLUE, clue, span, message, Severity.WARNING)
            elif key not in LITTLE_WORDS and (count == 1 or len(key) > _SHORTEST_GIVEAWAY):
                severity = Severity.WARNING if len(key) >= _SHORTEST_GIVEAWAY else Severity.HINT
                message = f"This clue holds {key.upper()}, the answer to {slot_of[key].name}."
                problem = given.at_clue(Code.ANSWER_IN_CLUE, clue, span, message, severity)
                yield problem._replace(names=(key.upper(), *problem.names))


def root_giveaways(given: CheckInput) -> Iterator[Problem]:
    for clue, letters in given.placed_clues():
        words = set() if "." in letters else {letters, *answer_words(given.puzzle, clue, given.dictionary)}
        own = [
            word for word in sorted(words) if len(word) >= _SHORTEST_ROOT and word not in LITTLE_WORD_MEANINGS
        ]
        for found in _WORD.finditer(clue.text) if own else ():
            word = fold(found[0].replace("’", "'").removesuffix("'s"), given.puzzle.keep_letters)
            if (
                word != letters
                and word not in LITTLE_WORD_MEANINGS
                and any(share_a_root(word, one) for one in own)
            ):
                row, offset = clue.text_span.start
                message = f"“{found[0]}” gives away the answer, {letters.upper()}: they have one root."
                span = Span.on(row, offset + found.start(), offset + found.end())
                yield given.at_clue(Code.ROOT_IN_CLUE, clue, span, message, Severity.WARNING)


def bad_references(given: CheckInput) -> Iterator[Problem]:
    for clue, _ in given.placed_clues():
        for reference in references_in(clue):
            labels = reference.candidates()
            if not any(label in given.grid.by_label for label in labels):
                message = f"The grid has no {' or '.join(label.name for label in labels)}."
                yield given.at_clue(Code.BAD_REFERENCE, clue, reference.span, message, Severity.ERROR)


def _answers_in(
    clue: Clue, own: str, others: Container[str], keep_letters: str
) -> Iterator[tuple[str, Span, int]]:
    """The words in a row that spell an answer: its key, their span, and how many they are."""
    row, offset = clue.text_span.start
    words = [(fold(word[0], keep_letters), *word.span()) for word in _WORD.finditer(clue.text)]
    for first, (_, start, _) in enumerate(words):
        key = ""
        for count, (word, _, end) in enumerate(words[first : first + _MOST_WORDS_IN_AN_ANSWER], 1):
            key += word
            if key == own or key in others:
                yield key, Span.on(row, offset + start, offset + end), count
