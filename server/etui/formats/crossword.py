"""A crossword as solvers get it: what every format is read into and written from."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.grid.cells import PLAIN, Cell, Look, Square
from etui.grid.grid import MAX_SIDE, Grid
from etui.grid.slots import Direction, Label, Slot
from etui.puzzle.definitions import with_definitions_underlined
from etui.puzzle.syntax.clue_markup import Run, plain
from etui.puzzle.syntax.readings import read_answer, with_symbols
from etui.words.index.bundled import bundled
from etui.words.index.letters import kept_letters

MAX_NESTING = 100
OWN_MARK = b"\0etui\0\0\0\0\0\0\0"
"""In the unused bytes of a `.puz`: its text is just as the writer meant it, `&amp;` and all."""

CONTACT_FIELDS = ("Email", "Address")
"""Only an editor sees these."""
_EXPLAINING = {"anagram": "anagram of ", "explanation": "", "wordplay": "", "parse": "", "annotation": ""}

Warn = Callable[[str], None]
"""Takes each thing that a conversion cannot carry."""


class Clue(NamedTuple):
    labels: tuple[Label, ...]
    """Several for a linked answer; none for an imported clue that has no slot."""
    runs: Sequence[Run]
    """With the enumeration, if there is one."""
    answer: str = ""
    """Only where it says more than the grid does: spaces, or letters not yet filled in."""
    fields: Mapping[str, str] = {}

    @property
    def explanation(self) -> str:
        """For those who have the answer."""
        parts = (
            _EXPLAINING[key.lower()] + value
            for key, value in self.fields.items()
            if key.lower() in _EXPLAINING
        )
        return "; ".join(parts)

    @property
    def runs_when_solved(self) -> Sequence[Run]:
        definition = next((value for key, value in self.fields.items() if key.lower() == "definition"), "")
        return with_definitions_underlined(self.runs, definition) if definition else self.runs


class Crossword(NamedTuple):
    grid: Grid
    fields: Mapping[str, str]
    """`Title`, `Author`, `Notes` and so on, none of them empty."""
    clues: Sequence[Clue]
    private_notes: str = ""
    """Only ever imported."""
    theme: Mapping[str, str] = {}
    """From each key to its spelling. Only an editor sees it."""

    def letters_of(self, labels: Iterable[Label]) -> str:
        return "".join(self.grid.pattern(self.grid.by_label[label]) for label in labels).upper()

    def clue_by_slot(self) -> dict[Slot, Clue]:
        """One for every slot. A later part of a linked answer points to the first."""
        found = {label: pointer(label, clue) for clue in self.clues for label in clue.labels[1:]}
        found |= {
            clue.labels[0]: clue
            for clue in self.clues
            if clue.labels and (clue.runs or clue.labels[0] not in found)
        }
        return {slot: found.get(slot.label, Clue((slot.label,), [])) for slot in self.grid.slots}


def pointer(label: Label, linked: Clue) -> Clue:
    return Clue((label,), [Run(f"See {linked.labels[0].name}")])


def without_pointers(clues: Sequence[Clue]) -> list[Clue]:
    """Undoes `clue_by_slot`."""
    made = {(label, plain(pointer(label, clue).runs)) for clue in clues for label in clue.labels[1:]}
    return [clue for clue in clues if len(clue.labels) != 1 or (clue.labels[0], plain(clue.runs)) not in made]


def check_size(width: int, height: int) -> None:
    if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
        raise EtuiError(f"has a {width}x{height} grid; the limit is {MAX_SIDE}x{MAX_SIDE}")


def open_cell(value: str, warn: Warn, look: Look = PLAIN, *, is_ours: bool = False) -> Cell:
    """`B/T` has two readings. `AC/DC` may be one, so it has two only where etui wrote it."""
    keep = kept_letters(value)
    if re.fullmatch(r"\w+/\w+" if is_ours else r"\w/\w", value.strip()):
        return read_answer(value, keep)._replace(look=look)
    letters = with_symbols(re.sub("[/|]", "", value) if value.strip()[1:] else value, keep)
    if letters != value.strip().lower():
        warn(f'a cell cannot hold "{value}", which became "{letters.upper()}"')
    return Cell(letters, look=look)


def refuse_other_entries(grid: Grid, groups: Collection[str], warn: Warn) -> None:
    """`groups` have clues whose entries are no slots. Bars would then be the walls of their paths."""
    if groups:
        cause = (
            f"the entries under {', '.join(sorted(groups))[:80]} do not all fill whole slots, across or down"
        )
        if grid.bars:
            raise EtuiError(f"is a kind of puzzle that etui cannot hold: {cause}")
        warn(f"{cause}, so their clues are kept as unused")


def slots_along(grid: Grid, squares: Sequence[Square]) -> tuple[Label, ...]:
    """The slots that a word's cells run through, in order; none if they are not whole slots."""
    labels, done = [], 0
    while done < len(squares):
        fits = (
            slot
            for slot in grid.slots_at(squares[done])
            if slot.squares == tuple(squares[done : done + len(slot.squares)])
        )
        if (slot := next(fits, None)) is None:
            return ()
        labels.append(slot.label)
        done += len(slot.squares)
    return tuple(labels)


def slot_from(grid: Grid, start: Square | None, direction: Direction | None) -> Slot | None:
    slots = grid.slots_at(start) if start else ()
    return next(
        (slot for slot in slots if slot.squares[0] == start and slot.label.direction is direction), None
    )


def with_enumeration(runs: Sequence[Run], enumeration: str) -> list[Run]:
    bracketed = f"({enumeration.strip('()').replace(', ', ',').replace(' ', ',')})"
    is_there = not enumeration or plain(runs).replace(" ", "").endswith(bracketed)
    return [*runs] if is_there else [*runs, Run(f" {bracketed}")]


def warn_of_extras(
    crossword: Crossword, kept_fields: Iterable[str], format_name: str, warn: Warn, *, explains: bool = False
) -> None:
    shown = {"definition", *_EXPLAINING} if explains else set()
    if lost := [key for key in crossword.fields if key not in kept_fields]:
        warn(f"{format_name} has no place for: {', '.join(lost)}")
    if keys := sorted({key for clue in crossword.clues for key in clue.fields if key.lower() not in shown}):
        warn(f"{format_name} has no place for the clues' own metadata: {', '.join(keys)}")


def warn_of_answers(crossword: Crossword, format_name: str, warn: Warn) -> None:
    # Spacing that the bundled list has is no loss: formatting wrote it.
    usual = ((clue.answer, bundled().look_up(clue.answer)) for clue in crossword.clues if clue.answer)
    is_planned = any(clue.answer and "." in crossword.letters_of(clue.labels) for clue in crossword.clues)
    if is_planned or any(
        not entry or len(entry.spelling.split()) != len(answer.split()) for answer, entry in usual
    ):
        warn(f"{format_name} has only the grid's letters, not answers as they are spaced or planned")
