"""Getting about: from clue to slot and back, and the highlight of the current slot."""

from lsprotocol import types as lsp

from etui.lsp.commands import call_at
from etui.lsp.server import EtuiServer
from etui.puzzle.cursor import referred_slots, slots_at, square_at


async def definition(server: EtuiServer, params: lsp.DefinitionParams) -> list[lsp.Location]:
    call = await call_at(server, params.text_document.uri, params.position)
    if call is None:
        return []
    puzzle, cursor = call.puzzle, call.span.start
    referred = referred_slots(puzzle, cursor)
    slots = referred or slots_at(puzzle, cursor)
    spans = [puzzle.span_of(slot) for slot in slots]
    if referred or square_at(puzzle, cursor):
        clues = [puzzle.clue_of[slot.label] for slot in slots if slot.label in puzzle.clue_of]
        spans = [clue.text_span for clue in clues] or (spans if referred else [])
    return [lsp.Location(call.page.uri, call.page.range(span)) for span in dict.fromkeys(spans)]


async def highlight(server: EtuiServer, params: lsp.DocumentHighlightParams) -> list[lsp.DocumentHighlight]:
    call = await call_at(server, params.text_document.uri, params.position)
    if call is None or call.puzzle.grid_text is None:
        return []
    puzzle, text, cursor = call.puzzle, call.puzzle.grid_text, call.span.start
    slots = referred_slots(puzzle, cursor) or slots_at(puzzle, cursor)
    spans = {text.span_of(square) for slot in slots for square in slot.squares}
    spans |= {puzzle.clue_of[slot.label].label_span for slot in slots if slot.label in puzzle.clue_of}
    return [
        lsp.DocumentHighlight(call.page.range(span), lsp.DocumentHighlightKind.Text) for span in sorted(spans)
    ]
