"""Blocks, bars, circles, shades, colours and given letters. On several cells, the first decides which way."""

from collections.abc import Callable, Sequence

from etui.base.errors import EtuiError
from etui.grid.cells import BLOCK, Cell, Look, Square, bar_beside
from etui.puzzle.edits.cells import reshape
from etui.puzzle.edits.layers import write_cells
from etui.puzzle.edits.renumber import Renumbered
from etui.puzzle.syntax.design import COLOURS, read_colour
from etui.puzzle.syntax.metadata import Special
from etui.puzzle.syntax.parse import Puzzle


def toggle_blocks(puzzle: Puzzle, squares: Sequence[Square]) -> Renumbered:
    """With their symmetric partners. A letter there is kept when blocks are taken away."""
    grid = puzzle.sound_grid().grid
    pairs = {*squares, *(grid.partner(square, puzzle.metadata.symmetry) for square in squares)}
    if grid[squares[0]].is_open:
        return reshape(puzzle, dict.fromkeys(pairs, BLOCK))
    return reshape(puzzle, {one: Cell() for one in pairs if not grid[one].is_open})


def toggle_bars(puzzle: Puzzle, squares: Sequence[Square], side: str) -> Renumbered:
    """Along that side of the cells, with their symmetric partners."""
    grid, chosen = puzzle.sound_grid().grid, set(squares)
    beside = (bar_beside(square, side) for square in squares)
    bars = [bar for bar in beside if grid.can_part(bar) and not chosen.issuperset(bar)]
    if not bars:
        raise EtuiError("A bar stands between two open cells.")
    partners = [grid.facing_bar(bar, puzzle.metadata.symmetry) for bar in bars]
    return reshape(puzzle, grid.with_bars(bars + partners, drawn=bars[0] not in grid.bars).cells)


def toggle_special(puzzle: Puzzle, squares: Sequence[Square], special: Special) -> Renumbered:
    return _restyled(puzzle, squares, lambda look, first: special.on(look, drawn=special.on(first) != first))


def toggle_colour(puzzle: Puzzle, squares: Sequence[Square], name: str) -> Renumbered:
    """No name, or the colour that it has, takes the colour away."""
    colour = read_colour(name)
    if name.strip() and not colour:
        raise EtuiError(f"“{name}” is no colour: write it as #ffcc00, or as one of {', '.join(COLOURS)}.")
    return _restyled(
        puzzle,
        squares,
        lambda look, first: look._replace(colour="" if first.colour == colour else colour, dark_colour=""),
    )


def toggle_given(puzzle: Puzzle, squares: Sequence[Square]) -> Renumbered:
    grid = puzzle.sound_grid().grid
    lettered = [square for square in squares if grid[square].letters]
    if not lettered:
        raise EtuiError("Type the letter that is to be given first.")
    is_given = not grid[lettered[0]].is_given
    return Renumbered(write_cells(puzzle, {at: grid[at]._replace(is_given=is_given) for at in lettered}), [])


def _restyled(puzzle: Puzzle, squares: Sequence[Square], change: Callable[[Look, Look], Look]) -> Renumbered:
    """`change` gets a cell's look, and the first cell's."""
    grid = puzzle.sound_grid().grid
    opened = [square for square in squares if grid[square].is_open]
    cells = {at: grid[at]._replace(look=change(grid[at].look, grid[opened[0]].look)) for at in opened}
    return Renumbered(write_cells(puzzle, cells), [])
