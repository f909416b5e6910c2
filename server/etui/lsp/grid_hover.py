"""The hover on a cell: both its slots, and the letters that it can still take."""

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp import meanings, subword_pages
from etui.lsp.analysis import survey_of
from etui.lsp.commands import Call
from etui.lsp.markup import Markup
from etui.puzzle.cursor import square_at
from etui.puzzle.grid import Grid, Slot, Square
from etui.puzzle.tokens import Token
from etui.wording import counted
from etui.words.budget import Budget

_LONGEST_CLUE = 300


async def hover(call: Call) -> lsp.Hover | None:
    text, square = call.puzzle.grid_text, square_at(call.puzzle, call.span.start)
    if text is None or square is None or not text.grid.slots_at(square) or call.puzzle.grid_problems:
        return None
    markup = call.server.markup()
    try:
        paragraphs = await call.server.search(lambda _: _describe(call, text.grid, square, markup), Budget())
    except EtuiError as error:
        paragraphs = [markup.text(str(error))]
    return lsp.Hover(markup.content(paragraphs), call.page.range(text.span_of(square)))


def _describe(call: Call, grid: Grid, square: Square, markup: Markup) -> list[str]:
    paragraphs = []
    for slot in grid.slots_at(square):
        clue, pattern = call.puzzle.clue_of.get(slot.label), grid.pattern(slot).upper()
        paragraphs += [
            f"{markup.bold(slot.name)} {markup.text(pattern)} · {_status(call, grid, slot)}",
            markup.text(clue.text[:_LONGEST_CLUE]) if clue else "",
        ]
    if not grid[square].letters:
        letters = survey_of(call.page, call.kit).letters_at(square).upper()
        paragraphs.append(
            f"This cell can take: {' '.join(letters)}" if letters else "No letter fits this cell."
        )
    for slot in grid.slots_at(square):
        if entry := grid.entry(slot):
            paragraphs.append(markup.rule)
            paragraphs += subword_pages.summary(call, Token(entry.upper(), call.puzzle.span_of(slot)), markup)
            paragraphs += meanings.paragraphs(call.kit.dictionary, entry, markup)
    return paragraphs


def _status(call: Call, grid: Grid, slot: Slot) -> str:
    if key := grid.entry(slot):
        entry = call.kit.dictionary.look_up(key)
        return f"scores {entry.score}" if entry else "not in the list"
    survey = survey_of(call.page, call.kit)
    fitting, possible = survey.fitting(slot), survey.possible(slot)
    status = f"{counted(fitting, 'word')} {'fits' if fitting == 1 else 'fit'}"
    return status if possible == fitting else f"{status}, {possible:,} with the crossings"
