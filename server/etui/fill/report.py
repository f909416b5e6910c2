"""What to tell the writer about a fill, and the edits that write it."""

from collections.abc import Mapping

from etui.fill.job import Job, Outcome, Verdict
from etui.puzzle.edits import write_letters
from etui.puzzle.entries import slots_of
from etui.puzzle.grid import Grid, Slot, Square
from etui.puzzle.parse import Puzzle
from etui.puzzle.text import Edit
from etui.wording import counted
from etui.words.dictionary import Dictionary

_MOST_TROUBLE = 4


def fill_edits(puzzle: Puzzle, letters: Mapping[Square, str]) -> list[Edit]:
    """The cells, and the answers of clue lines. A written clue keeps its answer, so as to follow it."""
    edits = write_letters(puzzle, letters)
    filled = puzzle.sound_grid().grid.with_letters(letters)
    for clue in puzzle.clues:
        slots = slots_of(puzzle, clue)
        changed = any(square in letters for slot in slots for square in slot.squares)
        if changed and clue.answer_span and clue.answer and ("." in clue.answer or not clue.text):
            edits.append(Edit(clue.answer_span, "".join(map(filled.pattern, slots)).upper()))
    return edits


def trouble(outcome: Outcome) -> list[Slot]:
    return [slot for slot, _ in outcome.failures.most_common(_MOST_TROUBLE)]


def describe(job: Job, outcome: Outcome, dictionary: Dictionary, seconds: float) -> str:
    if outcome.verdict is Verdict.FILLED:
        return _reached(job.grid, job.grid.with_letters(outcome.letters), dictionary)
    slots = ", ".join(f"{slot.name} ({job.grid.pattern(slot).upper()})" for slot in trouble(outcome))
    where = f" The trouble lies at {slots}." if slots else ""
    if outcome.verdict is Verdict.UNDECIDED:
        what = f"Time ran out after {seconds:g} seconds; a fill may still exist."
    else:
        fill = "other fill" if job.earlier else "fill"
        what = f"No {fill} exists from words that score {job.rules.min_score} or more."
    return f"{what}{where} Try other blocks or letters there, or a lower minimum score."


def _reached(before: Grid, after: Grid, dictionary: Dictionary) -> str:
    keys = [key for slot in after.slots if (key := after.entry(slot)) and key != before.entry(slot)]
    if not keys:
        return "There was nothing to fill."
    scored = [(entry.score, entry.key.upper()) for entry in map(dictionary.look_up, keys) if entry]
    if not scored:
        return f"Filled {counted(len(keys), 'slot')}."
    mean, (score, worst) = sum(score for score, _ in scored) / len(scored), min(scored)
    return f"Filled {counted(len(keys), 'slot')}: mean score {mean:.1f}, lowest {score} ({worst})."
