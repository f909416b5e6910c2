"""Checks of the numbers in brackets that end a clue."""

from collections.abc import Iterator
from itertools import accumulate, pairwise

from etui.puzzle.answers import agrees, answer_words, enumeration_for, grid_answer, written_answer
from etui.puzzle.checks.check_input import CheckInput
from etui.puzzle.syntax.clues import Clue
from etui.puzzle.syntax.metadata import Style
from etui.puzzle.syntax.problems import Code, Fix, Problem, Severity
from etui.puzzle.syntax.references import Enumeration, enumeration_of, only_points, worded_enumeration_of
from etui.puzzle.syntax.text import Edit, Span
from etui.words.index.entry import MAX_LENGTH


def wrong_enumerations(given: CheckInput) -> Iterator[Problem]:
    puzzle = given.puzzle
    clues = [(clue, letters) for clue, letters in given.placed_clues() if clue.text]
    is_usual = 2 * sum(bool(enumeration_of(clue)) for clue, _ in clues) >= len(clues)
    for clue, letters in clues:
        if not agrees(written_answer(puzzle, clue) or letters, letters):
            continue
        if worded := worded_enumeration_of(clue):
            yield from _in_words(given, clue, *worded)
        elif stated := enumeration_of(clue):
            # In an American clue it may be an area code or a score.
            total = sum(stated.lengths)
            if (
                puzzle.style is not Style.AMERICAN
                or total == len(letters)
                or (is_usual and total <= MAX_LENGTH)
            ):
                yield from _in_numbers(given, clue, stated)
        elif puzzle.style is not Style.AMERICAN and not only_points(clue):
            right, end = enumeration_for(puzzle, clue, given.dictionary), clue.text_span.end
            fix = Fix(f"Add {right}", (Edit(Span(end, end), f" {right}"),))
            message = f"{clue.name} has no enumeration."
            yield given.at_clue(
                Code.MISSING_ENUMERATION, clue, clue.label_span, message, Severity.WARNING, fix
            )


def _in_numbers(given: CheckInput, clue: Clue, stated: Enumeration) -> Iterator[Problem]:
    lengths = tuple(map(len, answer_words(given.puzzle, clue, given.dictionary)))
    # Only the writer's own spacing is sure. The list's one word may be two to the writer: NOT ABLE.
    is_sure = sum(stated.lengths) != sum(lengths) or len(clue.answer.split()) > 1
    letters, look_up = grid_answer(given.puzzle, clue), given.dictionary.look_up
    parts = (letters[start:end] for start, end in pairwise(accumulate(stated.lengths, initial=0)))
    if stated.lengths != lengths and (
        is_sure or lengths[1:] or (look_up(letters) and not all(map(look_up, parts)))
    ):
        code, severity = (
            (Code.WRONG_ENUMERATION, Severity.ERROR)
            if is_sure
            else (Code.ENUMERATION_WORDS, Severity.WARNING)
        )
        yield _wrong(
            given, clue, stated.span, enumeration_for(given.puzzle, clue, given.dictionary), code, severity
        )


def _in_words(given: CheckInput, clue: Clue, stated: Enumeration, count: int) -> Iterator[Problem]:
    size = sum(map(len, words := answer_words(given.puzzle, clue, given.dictionary)))
    numbers = enumeration_for(given.puzzle, clue, given.dictionary)
    spaced = numbers.count(",") + 1
    if sum(stated.lengths) != size or (
        count not in (0, spaced, len(words)) and (words[1:] or given.dictionary.look_up(words[0]))
    ):
        right = (
            f"({size}, {spaced} words)" if spaced > 1 else f"({size}, hyphenated)" if words[1:] else numbers
        )
        yield _wrong(given, clue, stated.span, right, Code.ENUMERATION_WORDS, Severity.WARNING)


def _wrong(given: CheckInput, clue: Clue, span: Span, right: str, code: Code, severity: Severity) -> Problem:
    message = f"The enumeration does not match {clue.name}, which is {right}."
    return given.at_clue(
        code, clue, span, message, severity, Fix(f"Change it to {right}", (Edit(span, right),))
    )
