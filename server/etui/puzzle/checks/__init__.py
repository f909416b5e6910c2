"""The checks. Each is a function from a given to its problems: add it here, and a row to the manual."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain

from etui.puzzle.checks import clue_craft, clues, entries, enumerations, headings, shape
from etui.puzzle.checks.check_input import CheckInput, Earlier
from etui.puzzle.edits.lines import add_lines
from etui.puzzle.notes.anagram_lines import anagram_lines, slip_in
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.problems import Code, Fix, Problem, Severity, Standards
from etui.puzzle.syntax.sections import Section
from etui.words.index.dictionary import Dictionary
from etui.words.index.letters import fold

MOST_PROBLEMS = 2000

_OF_A_SOUND_GRID: tuple[Callable[[CheckInput], Iterable[Problem]], ...] = (
    shape.asymmetry,
    shape.asymmetric_bars,
    shape.unchecked_cells,
    shape.short_words,
    shape.counts,
    shape.separate_parts,
    entries.empty_cells,
    entries.slots_without_words,
    entries.poor_entries,
    entries.repeats,
    entries.theme_in_fill,
    clues.missing_clues,
    clues.misplaced_clues,
    clues.wrong_answers,
    clues.giveaways,
    clues.root_giveaways,
    enumerations.wrong_enumerations,
    clues.bad_references,
    clue_craft.wrong_fodder,
    clue_craft.wrong_definitions,
    clue_craft.reused_clues,
)


def check(
    puzzle: Puzzle, dictionary: Dictionary, standards: Standards, earlier: Earlier = lambda _: ()
) -> list[Problem]:
    """In the order of the text. While the grid is malformed, what would follow from that is not reported."""
    allowed, in_allow_lines = _allowances(puzzle)
    wanted = (
        problem
        for problem in chain(in_allow_lines, _problems(puzzle, dictionary, standards, earlier))
        if problem.code not in standards.off
        and allowed.isdisjoint(
            (problem.code, fold(name, puzzle.keep_letters)) for name in ("", *problem.names)
        )
    )
    found = sorted(wanted, key=lambda problem: list(Severity).index(problem.severity))
    shown = sorted(found[:MOST_PROBLEMS], key=lambda problem: problem.span)
    if len(shown) < len(found):
        message = f"Only the {MOST_PROBLEMS:,} gravest of {len(found):,} problems are shown."
        shown.append(Problem(Code.TOO_MANY_PROBLEMS, shown[-1].span, message))
    return shown


def allowing(puzzle: Puzzle, problem: Problem) -> Fix:
    line = " ".join(["Allow:", problem.code, *problem.names[:1]])
    return Fix(f"Add “{line}”", (add_lines(puzzle, Section.METADATA, [line]),))


def _problems(
    puzzle: Puzzle, dictionary: Dictionary, standards: Standards, earlier: Earlier
) -> Iterator[Problem]:
    yield from puzzle.grid_problems
    yield from puzzle.other_problems
    if puzzle.grid_text is None:
        yield from headings.missing_headings(puzzle)
    elif not puzzle.grid_problems:
        given = CheckInput(puzzle, puzzle.grid_text, puzzle.grid_text.grid, dictionary, standards, earlier)
        yield from headings.unread_layers(puzzle)
        for one_check in _OF_A_SOUND_GRID:
            yield from one_check(given)
    rows = range(len(puzzle.lines))
    yield from filter(
        None, map(slip_in, anagram_lines(puzzle.lines, puzzle.sections, rows, puzzle.keep_letters))
    )


def _allowances(puzzle: Puzzle) -> tuple[set[tuple[str, str]], list[Problem]]:
    """Pairs of a code and a name; the name is empty where the whole code is allowed."""
    allowed, problems, codes = set(), [], set(Code)
    for field in puzzle.metadata.named("allow"):
        code = None
        for part in filter(str.strip, re.split("[,;]", field.value)):
            first, *rest = part.lower().split()
            code, name = (first, "".join(rest)) if first in codes else (code, part)
            if code is None:
                message = f"“{first}” is not a check's code. Write, say, “Allow: repeated-entry ECHO”."
                problems.append(Problem(Code.BAD_METADATA, field.value_span, message))
            else:
                allowed.add((code, fold(name, puzzle.keep_letters)))
    return allowed, problems
