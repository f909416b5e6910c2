"""The text of a new puzzle."""

import re
from collections.abc import Sequence

from etui.base.errors import EtuiError
from etui.grid.cells import Cell
from etui.grid.grid import MAX_SIDE, Grid
from etui.grid.symmetry import Symmetry
from etui.puzzle.edits.whole_grid import grid_lines, layer_lines
from etui.puzzle.syntax.metadata import Style

_SIZE = re.compile(r"\s*(\d{1,6})(?:\s*[x×]\s*(\d{1,6}))?\s*", re.IGNORECASE)


def read_size(text: str) -> tuple[int, int]:
    """Width and height, from `15` or `15x16`."""
    size = _SIZE.fullmatch(text)
    if size is None:
        raise EtuiError(f'"{text}" is no size: write 15, or 15x16 for 15 columns and 16 rows')
    width, height = int(size[1]), int(size[2] or size[1])
    if not (2 <= width <= MAX_SIDE and 2 <= height <= MAX_SIDE):
        raise EtuiError(f"a grid has from 2 to {MAX_SIDE} rows and columns, not {width}x{height}")
    return width, height


def new_puzzle(
    grid: Grid,
    theme: Sequence[str] = (),
    style: Style = Style.AMERICAN,
    symmetry: Symmetry = Symmetry.ROTATIONAL,
) -> str:
    lines = grid_lines(grid)
    metadata = ["Title: ", "Author: ", *([f"Theme: {', '.join(theme).upper()}"] if theme else [])]
    metadata += [f"Style: {style.value}"] * (style is not Style.AMERICAN and not grid.bars) + lines.metadata
    metadata += [f"Symmetry: {symmetry.value}"] * (symmetry is not Symmetry.ROTATIONAL)
    rows = [*lines.rows, *layer_lines(lines)]
    return "\n".join(["## Metadata", *metadata, "", "## Grid", *rows, "", "## Clues", "", "## Notes", ""])


def empty_puzzle(width: int, height: int, symmetry: Symmetry = Symmetry.ROTATIONAL) -> str:
    return new_puzzle(Grid(((Cell(),) * width,) * height), symmetry=symmetry)


def with_credits(text: str, title: str, author: str) -> str:
    """For the text of a new puzzle."""
    return text.replace(
        "Title: \nAuthor: \n", f"Title: {' '.join(title.split())}\nAuthor: {' '.join(author.split())}\n", 1
    )
