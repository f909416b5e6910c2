"""The filler's actions, and the code lenses over the grid."""

from etui.base.errors import EtuiError
from etui.fill.alternatives import corners
from etui.fill.regions import open_region, outside_theme
from etui.grid.cells import Square
from etui.grid.slots import Slot
from etui.ide.markup import Markup
from etui.ide.results import Action, Command, CommandAction, EditAction, Page
from etui.ide.selection import Selection
from etui.puzzle.cursor import open_square_at, slots_at
from etui.puzzle.edits.lines import add_word
from etui.puzzle.stats import stats_of
from etui.puzzle.syntax.clues import read_labels
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Span


def fill_actions(at: Selection) -> list[Action]:
    puzzle, grid, span = at.puzzle, at.puzzle.grid, at.span
    if grid is None or puzzle.grid_problems or at.section is not Section.GRID:
        return []
    actions: list[Action] = [*_for_the_whole_grid(at, span)]
    empty = {square for square in selected_region(at) if grid.slots_at(square) and not grid[square].letters}
    if empty and any(
        cell.is_open and not cell.letters and one not in empty for one, cell in grid.cells.items()
    ):
        title = "Fill this region" if span.start == span.end else "Fill the selection"
        actions.insert(1, CommandAction(title, Command.FILL_REGION, span))
    theme = puzzle.words("theme")
    for slot in slots_at(puzzle, span.start):
        key, named = grid.entry(slot), {"slot": str(slot.label)}
        if key is None:
            actions.append(CommandAction(f"Words that fill {slot.name}…", Command.PROVEN_WORDS, span, named))
        elif key not in theme:
            actions.append(CommandAction(f"Not this word: {key.upper()}", Command.NOT_THIS_WORD, span, named))
            actions.append(EditAction(f"Add {key.upper()} to the theme", [add_word(puzzle, "Theme", key)]))
    if any(map(grid.entry, slots_at(puzzle, span.start))):
        actions.append(CommandAction("Alternatives for this corner…", Command.ALTERNATIVES, span))
    if theme and outside_theme(grid, theme):
        actions.append(CommandAction("Clear all but the theme", Command.CLEAR_FILL, span))
    return actions


def lenses(at: Selection) -> list[CommandAction]:
    if (text := at.puzzle.grid_text) is None:
        return []
    top = text.rows[0].span
    figures = CommandAction(stats_of(text.grid, at.dictionary).summary(), Command.SHOW_STATS, top)
    return [figures, *([] if at.puzzle.grid_problems else _for_the_whole_grid(at, top))]


def stats_page(at: Selection) -> Page:
    markup, table = Markup(), stats_of(at.puzzle.sound_grid().grid, at.dictionary).table()
    lines = [f"- {markup.bold(name)}: {markup.text(value)}" for name, value in table.items()]
    return Page("Statistics", "\n".join(["# Statistics", "", *lines, ""]))


def selected_region(at: Selection) -> frozenset[Square]:
    text, (start, end) = at.puzzle.sound_grid(), at.span
    if start != end:
        return frozenset(text.squares_in(at.span))
    square = open_square_at(at.puzzle, start)
    return open_region(text.grid, square) if square else frozenset()


def regions_to_vary(at: Selection) -> list[set[Square]]:
    """The selection; or else ever larger corners round the cursor."""
    text, (start, end) = at.puzzle.sound_grid(), at.span
    if start != end and (selected := text.squares_in(at.span)):
        return [set(selected)]
    square = open_square_at(at.puzzle, start)
    squares = [square] if square else [one for slot in slots_at(at.puzzle, start) for one in slot.squares]
    if not squares:
        raise EtuiError("Put the cursor in the corner that you want to change, or select its cells.")
    return corners(text.grid, squares)


def slots_meant(at: Selection, label: str, *, finished: bool) -> list[Slot]:
    """The one that `label` names, or else those at the cursor."""
    grid, named = at.puzzle.sound_grid().grid, read_labels(label)
    slots = [slot for slot in grid.slots if slot.label in named] or slots_at(at.puzzle, at.cursor)
    slots = [slot for slot in slots if bool(grid.entry(slot)) is finished]
    if not slots:
        raise EtuiError(f"Put the cursor on {'a finished entry' if finished else 'an unfinished slot'}.")
    return slots


def _for_the_whole_grid(at: Selection, span: Span) -> list[CommandAction]:
    grid = at.puzzle.grid
    offers = {
        ("Stop filling", Command.STOP_FILL): at.is_filling,
        ("Fill the grid", Command.FILL): not at.is_filling and grid and not all(map(grid.entry, grid.slots)),
        ("Fill again", Command.FILL_AGAIN): not at.is_filling and at.fillers_squares(),
    }
    return [CommandAction(*offer, span) for offer, applies in offers.items() if applies]
