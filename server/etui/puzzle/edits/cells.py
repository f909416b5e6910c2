"""Changes to the grid that take the clue lines with them.

Here both the old grid and the new are known, so nothing is left for a later renumbering to guess. A clue for
an unfinished slot follows its cells. Once the slot is finished, the clue belongs to that entry for good.
"""

from collections.abc import Callable, Iterator, Mapping

from etui.grid.cells import Cell, Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.puzzle.answers import slots_of, spelt, written_answer
from etui.puzzle.edits.clue_matching import is_placeholder, pair_clues
from etui.puzzle.edits.layers import write_cells
from etui.puzzle.edits.lines import edits_between
from etui.puzzle.edits.renumber import Renumbered, laid_out
from etui.puzzle.syntax.clues import Clue
from etui.puzzle.syntax.parse import Puzzle, parse
from etui.puzzle.syntax.text import Edit, Span, apply_edits, split_lines
from etui.words.index.dictionary import Dictionary


def write_letters(
    puzzle: Puzzle, letters: Mapping[Square, str], dictionary: Dictionary | None = None
) -> list[Edit]:
    return write_contents(puzzle, {square: Cell(new) for square, new in letters.items()}, dictionary)


def write_contents(
    puzzle: Puzzle, contents: Mapping[Square, Cell], dictionary: Dictionary | None = None
) -> list[Edit]:
    """The cells keep their looks. New answers are spaced as `dictionary` spells them."""
    grid = puzzle.sound_grid().grid
    cells = {at: grid[at].holding(new) for at, new in contents.items() if new != grid[at].content}
    return write_cells(puzzle, cells) + list(_answer_edits(puzzle, cells, dictionary))


def _answer_edits(
    puzzle: Puzzle, cells: Mapping[Square, Cell], dictionary: Dictionary | None
) -> Iterator[Edit]:
    """What the answers after the `~` must become."""
    grid, placed = puzzle.sound_grid().grid, pair_clues(puzzle)
    changed = {slot.label for at in cells for slot in grid.slots_at(at)}
    for clue in puzzle.clues:
        slots = placed.get(clue) or (slots_of(puzzle, clue) if clue.is_blank_form else ())
        if not any(slot.label in changed for slot in slots):
            continue
        old, answer = "".join(map(grid.pattern, slots)), written_answer(puzzle, clue)
        new = "".join(
            cells.get(at, grid[at]).reading(is_down=slot.is_down) or "."
            for slot in slots
            for at in slot.squares
        )
        if (
            clue.answer_span
            and answer
            and ("." in answer or (is_placeholder(clue) and answer == old) or clue not in placed)
        ):
            yield Edit(clue.answer_span, spelt(puzzle, new, dictionary))
        elif not answer and clue.text and "." not in old:
            end = len(puzzle.lines[clue.line])
            yield Edit(Span.on(clue.line, end, end), f"{'' if clue.answer_span else ' ~'} {old.upper()}")


def reshape(puzzle: Puzzle, cells: Mapping[Square, Cell]) -> Renumbered:
    """For blocks and bars."""
    edits = write_cells(puzzle, cells)
    lines = clues_following(puzzle, puzzle.sound_grid().grid.with_cells(cells))
    return Renumbered(edits + lines.edits, lines.remarks)


def clues_following(
    puzzle: Puzzle, new: Grid, moved: Callable[[Square], Square | None] = lambda square: square
) -> Renumbered:
    """The clue lines for a new shape. `moved` says where each old cell is now."""
    if all(map(is_placeholder, puzzle.clues)):
        return Renumbered([], [])
    old, placed = puzzle.sound_grid().grid, dict[Clue, tuple[Slot, ...]]()
    for clue, slots in pair_clues(puzzle).items():
        is_open = "." in (written_answer(puzzle, clue) or "".join(map(old.pattern, slots)))
        may_resize = is_open and not is_placeholder(clue)
        heirs = tuple(heir for slot in slots if (heir := _heir(slot, old, new, moved, may_resize=may_resize)))
        if len(heirs) == len(slots):
            placed[clue] = heirs
    taken = [slots[0] for slots in placed.values()]
    # Where two slots have become one, neither clue can be told to be the right one.
    placed = {clue: slots for clue, slots in placed.items() if taken.count(slots[0]) == 1}
    # A clue comes back with its entry, as when a bar is taken away again.
    clued = {slots[0] for clue, slots in placed.items() if not is_placeholder(clue)}
    free = {key: slot for slot in new.slots if slot not in clued and (key := new.entry(slot))}
    for clue in puzzle.clues:
        if not clue.labels and (slot := free.pop(written_answer(puzzle, clue), None)):
            placed[clue] = (slot,)
    return laid_out(puzzle, new, placed)


def reshape_and_write(
    puzzle: Puzzle,
    cells: Mapping[Square, Cell],
    letters: Mapping[Square, str],
    dictionary: Dictionary | None = None,
) -> Renumbered:
    """Blocks first, and then the letters of the grid that they make."""
    if not cells:
        return Renumbered(write_letters(puzzle, letters, dictionary), [])
    edits, remarks = reshape(puzzle, cells)
    between = parse(apply_edits(puzzle.text, edits), puzzle.keep_letters)
    text = apply_edits(between.text, write_letters(between, letters, dictionary))
    return Renumbered(edits_between(puzzle, split_lines(text)), remarks)


def _heir(
    slot: Slot, old: Grid, new: Grid, moved: Callable[[Square], Square | None], *, may_resize: bool
) -> Slot | None:
    """The slot with the same cells; or, for an entry in the making, with the same letters."""
    squares = tuple(map(moved, slot.squares))
    lettered = [moved(square) for square in slot.squares if old[square].letters]
    first = (lettered or squares)[0]
    for heir in new.slots_at(first) if first else ():
        has_its_letters = lettered == [square for square in heir.squares if new[square].letters] != []
        if heir.is_down == slot.is_down and (heir.squares == squares or (may_resize and has_its_letters)):
            return heir
    return None
