"""Finding theme entries, and going on to a grid."""

from collections.abc import Sequence
from functools import partial

from etui.base.errors import EtuiError
from etui.ide.words.ideas import THEME_SEARCHES, found_for_theme, grid_size, pairing_page, theme_notes
from etui.lsp import dialogs
from etui.lsp.context import RequestContext
from etui.lsp.progress import cancellable
from etui.puzzle.edits.lines import add_lines
from etui.puzzle.notes.tokens import phrase_in
from etui.puzzle.notes.whole_sets import whole_sets
from etui.puzzle.syntax.sections import Section
from etui.words.ideas.idea import Idea

_WHOLE_SETS, _BEST = "Whole sets, ready for a grid…", "Write the best of each length into my notes"


async def find_theme(context: RequestContext) -> None:
    server, at = context.server, context.at
    # Without an input box, the selection is the only way to give the letters.
    selected = phrase_in(at.document.lines, at.span) if server.in_extension else at.phrase()
    chosen = await dialogs.pick(server, "What kind of theme?", list(THEME_SEARCHES))
    if chosen is None:
        return
    name, given = list(THEME_SEARCHES)[chosen], selected.text if selected else ""
    answer = await dialogs.ask(server, THEME_SEARCHES[name][1], given, [given])
    if answer is None or not (
        found := await cancellable(server, name, partial(found_for_theme, at, name, answer))
    ):
        return
    title = f"{name} ({' '.join(answer.split())})" if answer.strip() else name
    if not server.in_extension:
        await _write(context, theme_notes(title, found, whole=False))
        return
    items = [
        (_WHOLE_SETS, ""),
        (_BEST, ""),
        *((idea.text, f"{len(idea.entry.key)} letters") for idea in found),
    ]
    picks = await dialogs.pick_many(server, f"{title}: tick those to keep in your notes", items)
    ticked = [found[pick - 2] for pick in picks if pick > 1]
    if 1 in picks or ticked:
        await _write(context, theme_notes(title, ticked or found, whole=bool(ticked)))
    if 0 in picks:
        await _offer_sets(context, title, ticked or found, are_noted=bool(ticked))


async def pair_theme(context: RequestContext) -> None:
    await dialogs.show_page(context.server, pairing_page(context.at))


async def _offer_sets(context: RequestContext, title: str, ideas: Sequence[Idea], *, are_noted: bool) -> None:
    server, (width, height) = context.server, grid_size(context.at)
    sets = await server.run(partial(whole_sets, ideas, width, height))
    if not sets:
        raise EtuiError(f"No three of these entries fit a symmetric {width}x{height} grid together.")
    themes = [", ".join(idea.entry.spelling.upper() for idea in one) for one in sets]
    if (chosen := await dialogs.pick(server, "Build a grid round which set?", themes)) is not None:
        if not are_noted:
            await _write(context, theme_notes(title, sets[chosen], whole=True))
        server.protocol.notify("etui/startPuzzle", {"size": f"{width}x{height}", "theme": themes[chosen]})


async def _write(context: RequestContext, lines: list[str]) -> None:
    now = context.on_newest()
    edit = add_lines(now.at.puzzle, Section.NOTES, lines)
    await dialogs.apply(now, "Find theme entries", [edit])
    await dialogs.reveal(now, edit.span.start)
