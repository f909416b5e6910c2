"""The commands that fill and clear the grid."""

from etui.base.errors import EtuiError
from etui.fill.authorship import Authorship
from etui.fill.regions import outside_theme, repair_jobs
from etui.grid.slots import Slot
from etui.ide.puzzles.filling import selected_region, slots_meant
from etui.lsp import dialogs
from etui.lsp.commands.fill_runs import fill_and_write
from etui.lsp.context import RequestContext
from etui.puzzle.edits.cells import write_letters
from etui.puzzle.edits.lines import add_word


async def fill(context: RequestContext) -> None:
    await fill_and_write(context, [context.at.job()])


async def fill_region(context: RequestContext) -> None:
    squares = selected_region(context.at)
    if not squares:
        raise EtuiError("Put the cursor on an empty cell of the grid, or select some.")
    await fill_and_write(context, [context.at.job()._replace(squares=squares)])


async def fill_again(context: RequestContext) -> None:
    at = context.at
    await fill_and_write(context, [(at.document.authorship or Authorship()).refill(at.job(), at.dictionary)])


async def not_this_word(context: RequestContext) -> None:
    at = context.at
    if slot := await chosen_slot(context, finished=True):
        jobs, key = (
            repair_jobs(at.job_as_last_time(), slot, at.dictionary, at.fillers_squares() or None),
            at.job().grid.pattern(slot),
        )
        await fill_and_write(context, jobs, lambda puzzle: [add_word(puzzle, "Avoid", key)])


async def clear(context: RequestContext) -> None:
    job = context.at.job()
    squares = outside_theme(job.grid, job.rules.theme)
    if edits := write_letters(context.at.puzzle, dict.fromkeys(squares, "")):
        await dialogs.apply(context, "Clear all but the theme", edits)


async def stop(context: RequestContext) -> None:
    context.server.stop_filling()


async def chosen_slot(context: RequestContext, *, finished: bool) -> Slot | None:
    """Asks if the cursor is in two."""
    slots = slots_meant(context.at, str(context.options.get("slot", "")), finished=finished)
    labels = [f"{slot.name} {context.at.job().grid.pattern(slot).upper()}" for slot in slots]
    chosen = await dialogs.pick(context.server, "Which slot?", labels) if slots[1:] else 0
    return None if chosen is None else slots[chosen]
