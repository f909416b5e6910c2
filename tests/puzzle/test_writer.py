"""A writer who types, clues, blocks, fills and undoes in any order, and a model of what they meant."""

from itertools import product
from random import Random
from typing import NamedTuple

import pytest

from etui import EtuiError
from etui.base.budget import Budget
from etui.fill.authorship import Authorship
from etui.fill.engine.job import Job, Verdict, attempt
from etui.fill.engine.rules import Rules
from etui.puzzle.answers import agrees
from etui.puzzle.edits.cells import write_letters
from etui.puzzle.edits.clue_matching import pair_clues
from etui.puzzle.edits.keys import set_clue, type_in
from etui.puzzle.edits.marks import toggle_blocks
from etui.puzzle.edits.renumber import renumber
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.text import apply_edits

from ..words.small_lists import listing
from .texts import puzzle_text

LETTERS = "jqxzv"
WORDS = listing(*("".join(word) for size in range(2, 6) for word in product(LETTERS, repeat=size)))


class Meant(NamedTuple):
    squares: tuple | None
    """The slot that the clue was written for, while it lasts."""
    entry: str | None
    """What that slot first held, once it was finished."""


class Writer:
    def __init__(self, random):
        self.random, self.authorship = random, Authorship()
        self.text, self.meant, self.typed = puzzle_text("..... " * 5), {}, {}
        self.before, self.count = [], 0

    @property
    def puzzle(self):
        return parse(self.text)

    def edit(self, edits):
        text = apply_edits(self.text, edits)
        if text != self.text:
            self.before.append((self.text, dict(self.meant), dict(self.typed)))
        self.text = text

    def type(self, square=None, letter=None):
        square = square or self.random.choice(
            [at for at, cell in self.puzzle.grid.cells.items() if cell.is_open]
        )
        letter = self.random.choice([*LETTERS, ""]) if letter is None else letter
        self.authorship.typed([square])
        self.edit(type_in(self.puzzle, [square], letter))
        self.typed[square] = letter

    def type_word(self):
        for square in self.random.choice(self.puzzle.grid.slots).squares:
            self.type(square, self.random.choice(LETTERS))
            self.settle()

    def clue(self):
        puzzle, self.count = self.puzzle, self.count + 1
        slot, text = self.random.choice(puzzle.grid.slots), f"Clue {self.count}x"
        replaced = [clue.text for clue, slots in pair_clues(puzzle).items() if slots == (slot,) and clue.text]
        self.edit(set_clue(puzzle, slot.label, text).edits)
        # A new text for a clue is still meant for the same entry.
        self.meant[text] = self.meant.pop(replaced[0]) if replaced else Meant(slot.squares, None)

    def block(self):
        old = self.puzzle.grid
        self.edit(toggle_blocks(self.puzzle, [self.random.choice(list(old.cells)[:12])]).edits)
        new = self.puzzle.grid
        self.typed = {at: letter for at, letter in self.typed.items() if new[at].is_open}
        for text, (squares, entry) in self.meant.items():
            if squares and squares not in [slot.squares for slot in new.slots]:
                letters = [at for at in squares if old[at].letters]
                heirs = [
                    slot.squares
                    for slot in new.slots
                    if [at for at in slot.squares if new[at].letters] == letters != []
                    and (slot.squares[0].row == slot.squares[1].row) == (squares[0].row == squares[1].row)
                ]
                self.meant[text] = Meant(heirs[0] if heirs and not entry else None, entry)
        taken = [meant.squares for meant in self.meant.values() if not meant.entry]
        for text, meant in self.meant.items():
            if not meant.entry and taken.count(meant.squares) > 1:
                self.meant[text] = Meant(None, None)

    def fill(self, job=None):
        grid = self.puzzle.grid
        job = job or Job(grid, Rules(), seed=self.random.randrange(100))
        outcome = attempt(WORDS, job, 0, Budget(100_000))
        changes = {at: new for at, new in outcome.letters.items() if new != grid[at].letters}
        if outcome.verdict is Verdict.FILLED and changes:
            self.edit(write_letters(self.puzzle, changes))
            self.authorship.filled(self.puzzle.grid, changes, job)

    def fill_again(self):
        try:
            self.fill(self.authorship.refill(Job(self.puzzle.grid, Rules()), WORDS))
        except EtuiError as error:
            assert "No letters from the filler" in str(error)

    def undo(self):
        if self.before:
            self.text, self.meant, self.typed = self.before.pop()

    def format(self):
        self.edit(renumber(self.puzzle).edits)
        assert not renumber(self.puzzle).edits

    def settle(self):
        """The model takes note of finished entries, and then the product must agree with it."""
        puzzle = self.puzzle
        grid, placed = puzzle.grid, pair_clues(puzzle)
        self.authorship.observe(grid)
        assert all(grid[at].letters == letter for at, letter in self.typed.items() if letter)
        assert sorted(clue.text for clue in puzzle.clues if clue.text) == sorted(self.meant)
        for clue in (clue for clue in puzzle.clues if clue.text):
            squares, entry = self.meant[clue.text]
            if squares and not entry and all(grid[at].letters for at in squares):
                entry = "".join(grid[at].letters for at in squares)
                self.meant[clue.text] = Meant(squares, entry)
            [slot] = placed.get(clue, [None])
            if not entry:
                assert (slot and slot.squares) == squares
            elif slot:
                assert clue.answer.lower() == entry and agrees(entry, grid.pattern(slot))
                assert grid.pattern(slot) == entry or slot.squares == squares
            else:
                clued = {slots[0] for other, slots in placed.items() if other.text}
                assert all(grid.entry(one) != entry for one in grid.slots if one not in clued)
            if slot and entry:
                self.meant[clue.text] = Meant(slot.squares, entry)


STEPS = ["type"] * 3 + [
    "type_word",
    "clue",
    "clue",
    "clue",
    "block",
    "block",
    "fill",
    "fill_again",
    "undo",
    "undo",
    "format",
]


@pytest.mark.parametrize("seed", range(150))
def test_clues_stay_with_their_entries_and_typed_letters_stay(seed):
    writer = Writer(Random(seed))
    for step in writer.random.choices(STEPS, k=25):
        if writer.puzzle.grid.slots:
            getattr(writer, step)()
            writer.settle()
