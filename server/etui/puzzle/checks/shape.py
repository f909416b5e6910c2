"""Checks of the pattern of blocks and bars."""

from collections.abc import Iterator
from itertools import pairwise

from etui.grid.cells import BLOCK, Cell, Shape
from etui.grid.unchecked import most_unchecked
from etui.puzzle.checks.check_input import CheckInput
from etui.puzzle.edits.layers import write_cells
from etui.puzzle.syntax.metadata import Style
from etui.puzzle.syntax.problems import Code, Fix, Problem


def asymmetry(given: CheckInput) -> Iterator[Problem]:
    grid, symmetry = given.grid, given.puzzle.metadata.symmetry
    for square, cell in grid.cells.items():
        if not cell.is_open and grid[partner := grid.partner(square, symmetry)].is_open:
            where = f"row {partner.row + 1}, column {partner.column + 1}"
            fixes = (
                Fix(f"Add its partner at {where}", tuple(write_cells(given.puzzle, {partner: cell}))),
                Fix("Make it an empty cell", tuple(write_cells(given.puzzle, {square: Cell()}))),
            )
            message = f"This {cell.shape.name.lower()} breaks {symmetry.value} symmetry: {where} is open."
            yield Problem(
                Code.ASYMMETRY, given.text.span_of(square), message, fixes=fixes, names=(square.name,)
            )


def asymmetric_bars(given: CheckInput) -> Iterator[Problem]:
    grid, symmetry = given.grid, given.puzzle.metadata.symmetry
    for bar in sorted(grid.bars):
        if (partner := grid.facing_bar(bar, symmetry)) not in grid.bars and grid.can_part(partner):
            here, there = (" and ".join(square.name for square in one) for one in (bar, partner))
            fixes = tuple(
                Fix(
                    title,
                    tuple(write_cells(given.puzzle, {one[1]: grid.with_bars([one], drawn=drawn)[one[1]]})),
                )
                for title, one, drawn in (("Add its partner", partner, True), ("Remove the bar", bar, False))
            )
            message = f"The bar between {here} breaks {symmetry.value} symmetry: {there} have none."
            yield Problem(
                Code.ASYMMETRY, given.text.span_of(bar[1]), message, fixes=fixes, names=(bar[1].name,)
            )


def unchecked_cells(given: CheckInput) -> Iterator[Problem]:
    grid, british = given.grid, given.puzzle.style is not Style.AMERICAN
    for square, cell in grid.cells.items():
        if cell.is_open and len(slots := grid.slots_at(square)) < (1 if british else 2):
            message = (
                f"This cell is unchecked: only {slots[0].name} has it."
                if slots
                else "This cell is in no slot."
            )
            fixes = (
                () if slots else (Fix("Make it a block", tuple(write_cells(given.puzzle, {square: BLOCK}))),)
            )
            names = (square.name, *(given.names_of(slots[0]) if slots else ()))
            yield Problem(Code.UNCHECKED_CELL, given.text.span_of(square), message, fixes=fixes, names=names)
    for slot in grid.slots if british else ():
        checked = [len(grid.slots_at(square)) == 2 for square in slot.squares]
        if (False, False) in pairwise(checked):
            yield given.at_slot(Code.UNCHECKED_CELL, slot, f"{slot.name} has two unchecked cells in a row.")
        elif given.puzzle.style is Style.BARRED:
            if (count := checked.count(False)) > (most := most_unchecked(len(checked))):
                message = (
                    f"{slot.name} has {count} unchecked cells; a barred grid allows {most} in {len(checked)}."
                )
                yield given.at_slot(Code.UNCHECKED_CELL, slot, message)
        elif sum(checked) < len(checked) // 2:
            message = f"Under half of {slot.name} is checked: {sum(checked)} of {len(checked)} cells."
            yield given.at_slot(Code.UNCHECKED_CELL, slot, message)


def short_words(given: CheckInput) -> Iterator[Problem]:
    for slot in given.grid.slots:
        if len(slot.squares) == 2:
            yield given.at_slot(Code.SHORT_WORD, slot, f"{slot.name} has only two cells.")


def counts(given: CheckInput) -> Iterator[Problem]:
    grid, standards = given.grid, given.standards
    blocks = sum(cell.shape is Shape.BLOCK for cell in grid.cells.values())
    for code, noun, count, limit in (
        (Code.TOO_MANY_WORDS, "words", len(grid.slots), standards.max_words),
        (Code.TOO_MANY_BLOCKS, "blocks", blocks, standards.max_blocks),
    ):
        if 0 < limit < count:
            yield given.at_grid(code, f"The grid has {count} {noun}, and the limit is {limit}.")


def separate_parts(given: CheckInput) -> Iterator[Problem]:
    parts = given.grid.parts([square for square, cell in given.grid.cells.items() if cell.is_open])
    for part in sorted(parts, key=len, reverse=True)[1:]:
        message = f"The grid is in {len(parts)} separate parts: no entry joins this one to the largest."
        yield Problem(Code.DISCONNECTED_GRID, given.text.span_of(min(part)), message)
