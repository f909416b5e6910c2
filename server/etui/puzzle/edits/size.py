"""Adding and removing rows and columns, in the grid, its design and its start together."""

from collections.abc import Iterator, Sequence

from etui.base.errors import EtuiError
from etui.grid.cells import Square
from etui.grid.grid import MAX_SIDE
from etui.puzzle.edits.cells import clues_following
from etui.puzzle.edits.renumber import Renumbered
from etui.puzzle.syntax.grid_text import Row
from etui.puzzle.syntax.parse import Puzzle, parse
from etui.puzzle.syntax.text import Edit, Point, Span, apply_edits


def resize(puzzle: Puzzle, at: int, *, of_rows: bool, adding: bool) -> Renumbered:
    """The new row or column becomes number `at`, from 0; or that one goes."""
    text = puzzle.sound_grid()
    if not 1 <= (text.grid.height if of_rows else text.grid.width) + (1 if adding else -1) <= MAX_SIDE:
        raise EtuiError(f"A grid has from 1 to {MAX_SIDE} rows and columns.")
    pictures = filter(None, (text.rows, puzzle.design.rows if puzzle.design else (), puzzle.start_rows))
    change = _row_edits if of_rows else _column_edits
    edits = [edit for rows in pictures for edit in change(puzzle, rows, at, adding)]

    def moved(square: Square) -> Square | None:
        place = square.row if of_rows else square.column
        if place == at and not adding:
            return None
        place += (place >= at) * (1 if adding else -1)
        return square._replace(row=place) if of_rows else square._replace(column=place)

    new = parse(apply_edits(puzzle.text, edits), puzzle.keep_letters).sound_grid().grid
    lines = clues_following(puzzle, new, moved)
    return Renumbered(edits + lines.edits, lines.remarks)


def _row_edits(puzzle: Puzzle, rows: Sequence[Row], at: int, adding: bool) -> Iterator[Edit]:
    row = rows[min(at, len(rows) - 1)]
    line = puzzle.lines[row.line]
    end, above = Point(row.line, len(line)), Point(row.line - 1, len(puzzle.lines[row.line - 1]))
    if adding:
        new = line[: row.bounds[0][0]] + _gap(puzzle, row).join("." * len(row.bounds))
        place = end if at == len(rows) else above
        yield Edit(Span(place, place), puzzle.line_end + new)
    else:
        yield Edit(Span(above, end), "")


def _column_edits(puzzle: Puzzle, rows: Sequence[Row], at: int, adding: bool) -> Iterator[Edit]:
    for row in rows:
        here, gap = row.span_of(at), _gap(puzzle, row)
        if adding:
            yield Edit(Span(here.start, here.start), f"{gap}." if at == len(row.bounds) else f".{gap}")
        else:
            yield Edit(
                Span(row.span_of(at - 1).end, here.end) if at else Span(here.start, row.span_of(1).start), ""
            )


def _gap(puzzle: Puzzle, row: Row) -> str:
    """What the writer puts between cells."""
    return puzzle.text_in(Span(row.span_of(0).end, row.span_of(1).start))
