"""A cell as the scripts that draw a grid get it. `gridProtocol.ts` has its type."""

from etui.grid.cells import Square, bar_beside
from etui.grid.grid import Grid


def drawn_cell(grid: Grid, square: Square) -> dict[str, object]:
    cell = grid[square]
    drawn: dict[str, object] = {
        "shape": cell.shape.name.lower(),
        "letters": cell.answer,
        "number": grid.numbers.get(square),
    }
    marks = [
        name
        for name, is_there in (
            ("circle", cell.look.circled),
            ("shaded", cell.look.shaded),
            ("given", cell.is_given),
        )
        if is_there
    ]
    marks += [
        f"bar-{side}"
        for side in ("left", "top", "right", "bottom")
        if grid.bars and bar_beside(square, side) in grid.bars
    ]
    if marks:
        drawn["marks"] = marks
    if cell.look.colour:
        drawn["colours"] = [cell.look.colour, cell.look.colour_in_the_dark]
    return drawn
