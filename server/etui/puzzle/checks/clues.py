"""Checks of the clues against the grid."""

import re
from collections.abc import Container, Iterator

from etui.puzzle.checks.subject import Subject
from etui.puzzle.clues import Clue
from etui.puzzle.entries import agrees, grid_answer, word_lengths, written_answer
from etui.puzzle.grid import Label
from etui.puzzle.problems import Code, Fix, Problem, Severity
from etui.puzzle.references import enumeration_of, references_in
from etui.puzzle.text import Edit, Span
from etui.words.letters import fold
from etui.words.stems import LITTLE_WORDS

_WORD = re.compile(r"(?:[^\W_]|[\u0300-\u036f])+(?:['’][^\W_]+)*")
_MOST_WORDS_IN_AN_ANSWER = 6
_SHORTEST_GIVEAWAY = 4
"""Of another clue's answer: the little words of a grid are in every clue list."""


def missing_clues(subject: Subject) -> Iterator[Problem]:
    puzzle = subject.puzzle
    if not puzzle.clues and subject.grid.slots:
        yield subject.at_grid(Code.MISSING_CLUE, "There are no clues yet.", Severity.HINT)
        return
    for slot in subject.grid.slots:
        clue = puzzle.clue_of.get(slot.label)
        if clue is None:
            yield subject.at_slot(Code.MISSING_CLUE, slot, f"{slot.name} has no clue line.", Severity.HINT)
        elif not clue.text and clue.labels[0] == slot.label:
            yield subject.at_clue(
                Code.MISSING_CLUE,
                clue,
                clue.label_span,
                f"{clue.name} has no clue yet.",
                Severity.HINT,
            )


def misplaced_clues(subject: Subject) -> Iterator[Problem]:
    first_for: dict[Label, Clue] = {}
    for clue in subject.puzzle.clues:
        span, gone = (
            clue.label_span,
            [label.name for label in clue.labels if label not in subject.grid.by_label],
        )
        if not clue.labels:
            message = "This clue's entry is not in the grid. It is kept for when the entry comes back."
            yield subject.at_clue(Code.UNUSED_CLUE, clue, span, message, Severity.HINT)
        elif gone:
            severity = Severity.ERROR if clue.text else Severity.HINT
            yield subject.at_clue(Code.ORPHANED_CLUE, clue, span, f"The grid has no {gone[0]}.", severity)
        elif (first := first_for.setdefault(clue.labels[0], clue)) is not clue:
            message = f"{clue.labels[0].name} already has a clue, on line {first.line + 1}."
            yield subject.at_clue(Code.DOUBLED_CLUE, clue, span, message, Severity.ERROR)


def wrong_answers(subject: Subject) -> Iterator[Problem]:
    for clue, letters in _placed(subject):
        answer = written_answer(subject.puzzle, clue)
        if clue.answer_span and answer and not agrees(answer, letters):
            # A line that has no clue or no whole answer yet is only behind the grid.
            severity = Severity.ERROR if clue.text and "." not in answer else Severity.HINT
            fix = Fix(f"Change the answer to {letters.upper()}", (Edit(clue.answer_span, letters.upper()),))
            message = f"The grid has {letters.upper()} at {clue.name}, not {answer[:100].upper()}"
            yield subject.at_clue(Code.WRONG_ANSWER, clue, clue.answer_span, message, severity, fix)


def giveaways(subject: Subject) -> Iterator[Problem]:
    slot_of = {key: slot for slot in subject.grid.slots if (key := subject.grid.entry(slot))}
    for clue, own in _placed(subject):
        for key, span, count in _answers_in(clue, own, slot_of, subject.puzzle.keep_letters):
            if key == own:
                message = f"This clue holds its own answer, {key.upper()}."
                yield subject.at_clue(Code.ANSWER_IN_CLUE, clue, span, message, Severity.WARNING)
            elif key not in LITTLE_WORDS and (count == 1 or len(key) > _SHORTEST_GIVEAWAY):
                severity = Severity.WARNING if len(key) >= _SHORTEST_GIVEAWAY else Severity.HINT
                message = f"This clue holds {key.upper()}, the answer to {slot_of[key].name}."
                problem = subject.at_clue(Code.ANSWER_IN_CLUE, clue, span, message, severity)
                yield problem._replace(names=(key.upper(), *problem.names))


def wrong_enumerations(subject: Subject) -> Iterator[Problem]:
    for clue, letters in _placed(subject):
        given = enumeration_of(clue)
        if given is None or not agrees(written_answer(subject.puzzle, clue) or letters, letters):
            continue
        lengths = word_lengths(subject.puzzle, clue, subject.dictionary)
        # Only the writer's own spacing is sure: the list's may be of another reading.
        spaced_otherwise = len(clue.answer.split()) > 1 and list(given.lengths) != lengths
        if sum(given.lengths) != len(letters) or spaced_otherwise:
            right = f"({','.join(map(str, lengths))})"
            message = f"The enumeration does not match {clue.name}, which is {right}."
            fix = Fix(f"Change it to {right}", (Edit(given.span, right),))
            yield subject.at_clue(Code.WRONG_ENUMERATION, clue, given.span, message, Severity.ERROR, fix)


def bad_references(subject: Subject) -> Iterator[Problem]:
    for clue, _ in _placed(subject):
        for reference in references_in(clue):
            labels = reference.candidates()
            if not any(label in subject.grid.by_label for label in labels):
                message = f"The grid has no {' or '.join(label.name for label in labels)}."
                yield subject.at_clue(Code.BAD_REFERENCE, clue, reference.span, message, Severity.ERROR)


def _placed(subject: Subject) -> Iterator[tuple[Clue, str]]:
    return (
        (clue, letters) for clue in subject.puzzle.clues if (letters := grid_answer(subject.puzzle, clue))
    )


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
