"""A grid as the lines of a new file."""

from typing import NamedTuple

from etui.grid.cells import PLAIN, Cell
from etui.grid.grid import Grid
from etui.puzzle.syntax.design import design_lines
from etui.puzzle.syntax.grid_text import plain_character
from etui.puzzle.syntax.metadata import Special
from etui.puzzle.syntax.readings import definition, is_rebus, keys_for


class GridLines(NamedTuple):
    metadata: list[str]
    rows: list[str]
    layers: dict[str, list[str]]
    """The design and the start, by their headings, where it needs them."""


def grid_lines(grid: Grid, *, for_xd: bool = False) -> GridLines:
    """An xd file has all readings under `Rebus:`. Its older readers know marks only by the letters' case."""
    characters = {cell.content: plain_character(cell) for cell in grid.cells.values()}
    pairs: dict[str, list[str]] = {"Rebus": [], "Readings": []}
    for content in sorted(
        (one for one in characters if not characters[one]), key=lambda one: len(one.answer)
    ):
        key = characters[content] = next(keys_for(content, characters.values()))
        pairs["Rebus" if for_xd or is_rebus(content) else "Readings"].append(definition(key, content))
    metadata = ["Form: barred"] * bool(grid.bars)
    metadata += [f"{name}: {' '.join(some)}" for name, some in pairs.items() if some]
    looks = {cell.look for cell in grid.cells.values()} - {PLAIN}
    special = next((one for one in Special if for_xd and looks == {one.on(PLAIN)}), None)

    def character(cell: Cell) -> str:
        return (
            characters[cell.content].lower() if special and cell.look != PLAIN else characters[cell.content]
        )

    start = ["".join(character(cell) if cell.is_given else "." for cell in row) for row in grid.rows]
    layers = {"## Design": design_lines(grid), "## Start": start * bool("".join(start).strip("."))}
    return GridLines(
        metadata + ([f"Special: {special.value}"] if special else []),
        ["".join(map(character, row)) for row in grid.rows],
        {heading: lines for heading, lines in layers.items() if lines},
    )


def layer_lines(lines: GridLines) -> list[str]:
    return [line for heading, some in lines.layers.items() for line in ("", heading, *some)]
