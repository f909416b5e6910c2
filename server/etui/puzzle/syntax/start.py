"""The start section: the grid as the solver gets it, with its given letters."""

from collections.abc import Callable, Sequence

from etui.grid.cells import Cell, Square
from etui.grid.grid import Grid
from etui.puzzle.syntax.grid_text import Row
from etui.puzzle.syntax.problems import Code, Fix, Problem
from etui.puzzle.syntax.text import Edit

NOT_GIVEN = ".#_"


def read_start(
    lines: Sequence[str], rows: Sequence[Row], grid: Grid, read: Callable[[str], Cell | None]
) -> tuple[list[Square], list[Problem]]:
    """The given cells. A letter that the grid does not have there is not given."""
    given, problems = [], []
    for number, row in enumerate(rows[: grid.height]):
        for column, text in enumerate(row.texts(lines)[: grid.width]):
            square, cell = Square(number, column), read(text)
            if text in NOT_GIVEN:
                continue
            if cell and cell.content == grid[square].content:
                given.append(square)
                continue
            message = f"“{text}” is not given, since the grid has {grid[square].answer or 'no letter'} there."
            fix = Fix("Remove it", (Edit(row.span_of(column), "."),))
            problems.append(Problem(Code.BAD_DESIGN, row.span_of(column), message, fixes=(fix,)))
    return given, problems
