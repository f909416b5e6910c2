"""Brings the clue lines into step with the grid. No clue's text is lost, and a second run changes nothing."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from etui.grid.grid import Grid
from etui.grid.slots import Direction, Label, Slot
from etui.puzzle.answers import agrees, grid_answer, slots_of, spelt, written_answer
from etui.puzzle.edits.clue_matching import LINKED_KEY, has_same_numbers, is_placeholder, pair_clues
from etui.puzzle.edits.lines import add_lines, edits_between
from etui.puzzle.syntax.clues import UNUSED, Clue, group_titled
from etui.puzzle.syntax.parse import Puzzle, parse
from etui.puzzle.syntax.problems import Code
from etui.puzzle.syntax.references import Reference, references_in
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Edit, Span, apply_edits, split_lines
from etui.words.index.dictionary import Dictionary

_GROUPS = (*Direction, None)
"""The last is the unused clues."""


class Renumbered(NamedTuple):
    edits: list[Edit]
    remarks: list[str]
    """References that the writer must look at."""


def renumber(puzzle: Puzzle, dictionary: Dictionary | None = None) -> Renumbered:
    """New answers are spaced as `dictionary` spells them."""
    renumbered = laid_out(puzzle, puzzle.sound_grid().grid, pair_clues(puzzle), dictionary)
    if renumbered.edits and any(problem.code is Code.UNREADABLE_CLUE for problem in puzzle.other_problems):
        # A line such as `A1 ^Note: x` may have found its clue only now.
        after = parse(apply_edits(puzzle.text, renumbered.edits), puzzle.keep_letters)
        settled = apply_edits(after.text, laid_out(after, after.sound_grid().grid, pair_clues(after)).edits)
        return Renumbered(edits_between(puzzle, split_lines(settled)), renumbered.remarks)
    return renumbered


def laid_out(
    puzzle: Puzzle, grid: Grid, placed: Mapping[Clue, Sequence[Slot]], dictionary: Dictionary | None = None
) -> Renumbered:
    """The clue lines for `grid`, once it is known where each clue goes."""
    moves = {
        label: slot.label
        for clue, slots in sorted(placed.items(), key=lambda pair: -pair[0].line)
        for label, slot in zip(clue.labels, slots, strict=False)
    }
    rewriter = _Rewriter(puzzle, grid, moves, partial(spelt, puzzle, dictionary=dictionary))
    rows = [row for row, section in enumerate(puzzle.sections) if section is Section.CLUES]
    new_lines = _lines(puzzle, grid, placed, rewriter, rows)
    used = [row for row in rows if puzzle.lines[row].strip()]
    if not used:
        return Renumbered([add_lines(puzzle, Section.CLUES, new_lines)] if new_lines else [], [])
    old = {row for row in rows if used[0] <= row <= used[-1]}
    # Where a title such as `## Down` is all that begins the section, other lines may now come before it.
    is_headless = puzzle.lines[used[0]].lstrip().startswith("## ") and new_lines[:1] != [
        puzzle.lines[used[0]]
    ]
    lines = [*puzzle.lines[: used[0]], *["## Clues"] * is_headless, *new_lines]
    lines += [line for row, line in enumerate(puzzle.lines) if row > used[0] and row not in old]
    return Renumbered(edits_between(puzzle, lines), rewriter.remarks)


def _lines(
    puzzle: Puzzle,
    grid: Grid,
    placed: Mapping[Clue, Sequence[Slot]],
    rewriter: "_Rewriter",
    rows: Sequence[int],
) -> list[str]:
    """Across, down and unused clues, a blank line apart. Other lines stay below the clue they follow."""
    tops: dict[Direction | None, list[str]] = {group: [] for group in _GROUPS}
    owner_of = {field.label_span.start.line: clue for clue in puzzle.clues for field in clue.fields}
    owner_of |= {clue.line: clue for clue in puzzle.clues}
    written = {slots[0] for clue, slots in placed.items() if not is_placeholder(clue)}
    others: dict[Clue, list[str]] = {
        clue: []
        for clue in puzzle.clues
        if not is_placeholder(clue)
        or (placed[clue][0] not in written if clue in placed else _holds_a_plan(puzzle, clue))
    }
    below = tops[Direction.ACROSS]
    for row in rows:
        line = puzzle.lines[row]
        if row in owner_of:
            below = others.get(owner_of[row], below)
        elif line.strip():
            group = group_titled(line)
            below = tops[group] if group else below
            below.append(line)

    blocks: list[tuple[Direction | None, int, list[str]]] = []
    for clue, other_lines in others.items():
        slots = placed.get(clue, ())
        lines = rewriter.lines_of(clue, slots) + other_lines
        blocks.append((*slots[0].label, lines) if slots else (None, 0, lines))
    clued = {slot for slots in placed.values() for slot in slots}
    blocks += [
        (*slot.label, [f"{slot.label}.  ~ {rewriter.spell(grid.pattern(slot))}"])
        for slot in grid.slots
        if slot not in clued
    ]
    blocks.sort(key=lambda block: block[1])
    groups = (
        tops[group] + [line for of, _, lines in blocks if of is group for line in lines] for group in _GROUPS
    )
    return [line for lines in groups if lines for line in ("", *lines)][1:]


def _holds_a_plan(puzzle: Puzzle, clue: Clue) -> bool:
    """Whether a line without a clue has an answer of the writer's, rather than what the grid once had."""
    answer, letters = written_answer(puzzle, clue), grid_answer(puzzle, clue)
    if not clue.is_blank_form or "." in answer or not puzzle.grid or len(answer) != len(letters):
        return not clue.is_blank_form and bool(answer.strip(".")) and not agrees(answer, letters)
    # Had the grid been changed, the lines of the crossings would be behind it too.
    [slot] = slots_of(puzzle, clue)
    differing = [at for at, one, other in zip(slot.squares, answer, letters, strict=False) if one != other]
    crossings = [other for at in differing for other in puzzle.grid.slots_at(at) if other != slot]
    lines = [puzzle.clue_of.get(other.label) for other in crossings]
    in_step = [one and written_answer(puzzle, one) == grid_answer(puzzle, one) for one in lines]
    return bool(differing) and len(crossings) == len(differing) and all(in_step) and has_same_numbers(puzzle)


class _Rewriter:
    def __init__(
        self, puzzle: Puzzle, grid: Grid, moves: Mapping[Label, Label], spell: Callable[[str], str]
    ) -> None:
        self.spell = spell
        self._puzzle = puzzle
        self._grid = grid
        self._moves = moves
        self.remarks: list[str] = []

    def lines_of(self, clue: Clue, slots: Sequence[Slot]) -> list[str]:
        labels = tuple(slot.label for slot in slots)
        name = ",".join(map(str, labels)) or UNUSED
        edits = [*self._references(clue, name), *self._answer(clue, slots)]
        edits.append(self._relabel(clue, name))
        lines = [self._edited(clue.line, edits)]
        for field in clue.fields:
            if field.key == LINKED_KEY and labels:
                continue
            edits = [Edit(field.label_span, name.split(",")[0])]
            if field.key.lower() == "refs":
                edits.append(Edit(field.value_span, re.sub(r"\b[AD]\d{1,4}\b", self._moved, field.value)))
            lines.append(self._edited(field.label_span.start.line, edits))
        if clue.labels[1:] and not labels:
            lines.append(f"{UNUSED} ^{LINKED_KEY}: {','.join(map(str, clue.labels))}")
        return lines

    def _relabel(self, clue: Clue, name: str) -> Edit:
        (row, start), (_, end) = clue.label_span
        mark = self._puzzle.lines[row][end : end + 1]
        return Edit(Span.on(row, start, end + (mark in tuple(".:)"))), f"{name}.")

    def _answer(self, clue: Clue, slots: Sequence[Slot]) -> Iterator[Edit]:
        """An answer that the writer has planned, or spaced, stays while the grid agrees with it."""
        letters, answer = "".join(map(self._grid.pattern, slots)), written_answer(self._puzzle, clue)
        if not slots or answer == letters or ("." not in answer and agrees(answer, letters)):
            return
        line = self._puzzle.lines[clue.line]
        if clue.answer and clue.answer_span:
            yield Edit(clue.answer_span, self.spell(letters))
        else:
            tilde = "" if clue.answer_span else " ~" if clue.text else "  ~"
            yield Edit(Span.on(clue.line, len(line.rstrip()), len(line)), f"{tilde} {self.spell(letters)}")

    def _references(self, clue: Clue, name: str) -> Iterator[Edit]:
        references = list(references_in(clue))
        for reference in references:
            old = self._meant(clue, reference)
            if old is None:
                continue
            new = self._moves.get(old)
            shared = sum(other.direction_span == reference.direction_span for other in references) > 1
            if new is None or (new.direction is not old.direction and shared):
                self.remarks.append(f"{name} refers to {old.name}, whose entry has changed or gone")
                continue
            yield Edit(reference.span, str(new.number))
            if new.direction is not old.direction and reference.direction_span:
                (row, start), (_, end) = reference.direction_span
                yield Edit(reference.direction_span, _turned(self._puzzle.lines[row][start:end]))

    def _meant(self, clue: Clue, reference: Reference) -> Label | None:
        """For a bare number: the linked answer that this clue is part of, or else its own direction."""
        clue_of = self._puzzle.clue_of
        known = [label for label in reference.candidates() if label in clue_of]
        own = clue.labels[0] if clue.labels else None
        return max(
            known,
            key=lambda label: (
                label != own,
                own in clue_of[label].labels,
                own and own.direction is label.direction,
            ),
            default=None,
        )

    def _moved(self, found: re.Match[str]) -> str:
        return str(self._moves.get(Label(Direction(found[0][0]), int(found[0][1:])), found[0]))

    def _edited(self, row: int, edits: Sequence[Edit]) -> str:
        line = self._puzzle.lines[row]
        for (start, end), text in sorted(edits, reverse=True):
            line = line[: start.column] + text + line[end.column :]
        return line


def _turned(word: str) -> str:
    pairs = {"across": "down", "ac": "dn", "a": "d"}
    other = (pairs | {down: across for across, down in pairs.items()})[word.lower()]
    return other.upper() if word.isupper() else other.title() if word.istitle() else other
