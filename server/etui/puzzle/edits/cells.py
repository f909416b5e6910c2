"""Changes to the grid that take the clue lines with them.

Here both the old grid and the new are known, so nothing is left for a later renumbering to guess. A clue for
an unfinished slot follows its cells. Once the slot is finished, the clue belongs to that entry for good.
"""

from collections.abc import Iterator, Mapping, Sequence

from etui.grid.cells import BLOCK, Cell, Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.puzzle.answers import slots_of, written_answer
from etui.puzzle.edits.clue_matching import is_placeholder, pair_clues
from etui.puzzle.edits.lines import edits_between, write_cells
from etui.puzzle.edits.renumber import Renumbered, laid_out
from etui.puzzle.syntax.clues import Clue
from etui.puzzle.syntax.parse import Puzzle, parse
from etui.puzzle.syntax.text import Edit, Span, apply_edits, split_lines


def write_letters(puzzle: Puzzle, letters: Mapping[Square, str]) -> list[Edit]:
    grid = puzzle.sound_grid().grid
    cells = {square: grid[square]._replace(letters=new) for square, new in letters.items()}
    return write_cells(puzzle, cells) + list(answer_edits(puzzle, letters))


def answer_edits(puzzle: Puzzle, letters: Mapping[Square, str]) -> Iterator[Edit]:
    """What the answers after the `~` must become when these letters are written."""
    grid, placed = puzzle.sound_grid().grid, pair_clues(puzzle)
    changed = {
        slot.label for at, new in letters.items() if new != grid[at].letters for slot in grid.slots_at(at)
    }
    for clue in puzzle.clues:
        slots = placed.get(clue) or (slots_of(puzzle, clue) if clue.is_blank_form else ())
        if not any(slot.label in changed for slot in slots):
            continue
        old, answer = "".join(map(grid.pattern, slots)), written_answer(puzzle, clue)
        new = "".join(letters.get(at, grid[at].letters) or "." for slot in slots for at in slot.squares)
        if (
            clue.answer_span
            and answer
            and ("." in answer or (is_placeholder(clue) and answer == old) or clue not in placed)
        ):
            yield Edit(clue.answer_span, new.upper())
        elif not answer and clue.text and "." not in old:
            end = len(puzzle.lines[clue.line])
            yield Edit(Span.on(clue.line, end, end), f"{'' if clue.answer_span else ' ~'} {old.upper()}")


def toggle_block(puzzle: Puzzle, square: Square) -> Renumbered:
    """With its symmetric partner. A letter there is kept when blocks are taken away."""
    grid = puzzle.sound_grid().grid
    pair = {square, grid.partner(square, puzzle.metadata.symmetry)}
    if grid[square].is_open:
        return reshape(puzzle, dict.fromkeys(pair, BLOCK))
    return reshape(puzzle, {one: Cell() for one in pair if not grid[one].is_open})


def reshape(puzzle: Puzzle, cells: Mapping[Square, Cell]) -> Renumbered:
    old, edits = puzzle.sound_grid().grid, write_cells(puzzle, cells)
    if all(map(is_placeholder, puzzle.clues)):
        return Renumbered(edits, [])
    new, placed = old.with_cells(cells), dict[Clue, tuple[Slot, ...]]()
    for clue, slots in pair_clues(puzzle).items():
        is_open = "." in (written_answer(puzzle, clue) or "".join(map(old.pattern, slots)))
        heirs = tuple(heir for slot in slots if (heir := _heir(slot, old, new, may_resize=is_open)))
        if len(heirs) == len(slots) and (not is_placeholder(clue) or _same_cells(heirs, slots)):
            placed[clue] = heirs
    taken = [slots[0] for slots in placed.values()]
    # Where two slots have become one, neither clue can be told to be the right one.
    placed = {clue: slots for clue, slots in placed.items() if taken.count(slots[0]) == 1}
    lines = laid_out(puzzle, new, placed)
    return Renumbered(edits + lines.edits, lines.remarks)


def reshape_and_write(
    puzzle: Puzzle, cells: Mapping[Square, Cell], letters: Mapping[Square, str]
) -> Renumbered:
    """Blocks first, and then the letters of the grid that they make."""
    if not cells:
        return Renumbered(write_letters(puzzle, letters), [])
    edits, remarks = reshape(puzzle, cells)
    between = parse(apply_edits(puzzle.text, edits), puzzle.keep_letters)
    text = apply_edits(between.text, write_letters(between, letters))
    return Renumbered(edits_between(puzzle, split_lines(text)), remarks)


def _same_cells(some: Sequence[Slot], others: Sequence[Slot]) -> bool:
    return [slot.squares for slot in some] == [slot.squares for slot in others]


def _heir(slot: Slot, old: Grid, new: Grid, *, may_resize: bool) -> Slot | None:
    """The slot with the same cells; or, for an entry in the making, with the same letters."""
    lettered = [square for square in slot.squares if old[square].letters]
    for heir in new.slots_at((lettered or slot.squares)[0]):
        has_its_letters = lettered == [square for square in heir.squares if new[square].letters] != []
        if heir.label.direction is slot.label.direction and (
            heir.squares == slot.squares or (may_resize and has_its_letters)
        ):
            return heir
    return None
