"""The commands that fill and clear the grid, and the actions that offer them."""

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.fill.authorship import Authorship
from etui.fill.job import Job
from etui.fill.regions import open_region, outside_theme, repairs
from etui.lsp import dialogs
from etui.lsp.analysis import rules_of
from etui.lsp.commands import Call
from etui.lsp.fill_runs import fill_and_write, written_by_filler
from etui.puzzle.clues import read_labels
from etui.puzzle.cursor import open_square_at, slots_at
from etui.puzzle.edits import add_word
from etui.puzzle.grid import Slot, Square
from etui.puzzle.grid_edits import write_letters
from etui.puzzle.sections import Section

FILL = "etui.fill"
FILL_REGION = "etui.fillRegion"
FILL_AGAIN = "etui.fillAgain"
NOT_THIS_WORD = "etui.notThisWord"
CLEAR = "etui.clearFill"
STOP = "etui.stopFill"
PROVEN_WORDS = "etui.provenWords"


def offer(call: Call) -> list[lsp.CodeAction]:
    puzzle, grid, span = call.puzzle, call.puzzle.grid, call.span
    if grid is None or puzzle.grid_problems or call.section is not Section.GRID:
        return []
    actions = [call.command_action(title, command, span) for title, command in whole_grid_commands(call)]
    empty = {square for square in _region(call) if grid.slots_at(square) and not grid[square].letters}
    if empty and any(
        cell.is_open and not cell.letters and at not in empty for at, cell in grid.cells.items()
    ):
        title = "Fill this region" if span.start == span.end else "Fill the selection"
        actions.insert(1, call.command_action(title, FILL_REGION, span))
    theme = puzzle.words("theme")
    for slot in slots_at(puzzle, span.start):
        key, label = grid.entry(slot), str(slot.label)
        if key is None:
            actions.append(
                call.command_action(f"Words that fill {slot.name}…", PROVEN_WORDS, span, slot=label)
            )
        elif key not in theme:
            actions.append(
                call.command_action(f"Not this word: {key.upper()}", NOT_THIS_WORD, span, slot=label)
            )
            actions.append(
                call.edit_action(f"Add {key.upper()} to the theme", [add_word(puzzle, "Theme", key)])
            )
    if theme and outside_theme(grid, theme):
        actions.append(call.command_action("Clear all but the theme", CLEAR, span))
    return actions


def whole_grid_commands(call: Call) -> list[tuple[str, str]]:
    if call.server.filling:
        return [("Stop filling", STOP)]
    grid = call.puzzle.grid
    unfinished = grid is not None and not all(map(grid.entry, grid.slots))
    return [("Fill the grid", FILL)] * unfinished + [("Fill again", FILL_AGAIN)] * bool(
        written_by_filler(call)
    )


async def fill(call: Call) -> None:
    await fill_and_write(call, [job_of(call)])


async def fill_region(call: Call) -> None:
    job, squares = job_of(call), _region(call)
    if not squares:
        raise EtuiError("Put the cursor on an empty cell of the grid, or select some.")
    await fill_and_write(call, [job._replace(squares=squares)])


async def fill_again(call: Call) -> None:
    authorship = call.server.authorships.get(call.page.uri, Authorship())
    await fill_and_write(call, [authorship.refill(job_of(call), call.kit.dictionary)])


async def not_this_word(call: Call) -> None:
    job, slot = job_of(call), await chosen_slot(call, finished=True)
    if slot is None:
        return
    key, written = job.grid.pattern(slot), written_by_filler(call)
    jobs = list(repairs(job, slot, call.kit.dictionary, written or None))
    if not jobs:
        raise EtuiError(
            f"Every letter of {key.upper()} belongs to the theme, or to an entry that the list lacks."
        )
    await fill_and_write(call, jobs, lambda puzzle: [add_word(puzzle, "Avoid", key)])


async def clear(call: Call) -> None:
    job = job_of(call)
    squares = outside_theme(job.grid, job.rules.theme)
    # The text has no way to circle an empty cell.
    marked = {square for square in squares if job.grid[square].special}
    if edits := write_letters(call.puzzle, dict.fromkeys(squares - marked, "")):
        await dialogs.apply(call.server, call.page, "Clear all but the theme", edits)
    if marked:
        call.server.tell("Circled and shaded cells keep their letters, or they would lose their marks.")


async def stop(call: Call) -> None:
    if call.server.filling:
        call.server.filling.cancel()


def job_of(call: Call) -> Job:
    return Job(call.puzzle.sound_grid().grid, rules_of(call.page, call.kit))


async def chosen_slot(call: Call, *, finished: bool) -> Slot | None:
    """The one that the command names; or one at the cursor, asking if there are two."""
    grid, named = call.puzzle.sound_grid().grid, read_labels(str(call.options.get("slot", "")))
    slots = [slot for slot in grid.slots if slot.label in named] or slots_at(call.puzzle, call.span.start)
    slots = [slot for slot in slots if bool(grid.entry(slot)) is finished]
    if not slots:
        raise EtuiError(f"Put the cursor on {'a finished entry' if finished else 'an unfinished slot'}.")
    labels = [f"{slot.name} {grid.pattern(slot).upper()}" for slot in slots]
    chosen = await dialogs.pick(call.server, "Which slot?", labels) if slots[1:] else 0
    return None if chosen is None else slots[chosen]


def _region(call: Call) -> frozenset[Square]:
    text, (start, end) = call.puzzle.sound_grid(), call.span
    if start != end:
        return frozenset(text.squares_in(call.span))
    square = open_square_at(call.puzzle, start)
    return open_region(text.grid, square) if square else frozenset()
