"""The file's structure: its outline, and what folds."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from lsprotocol import types as lsp

from etui.lsp.commands import Call, call_at
from etui.lsp.server import EtuiServer
from etui.puzzle.clues import Clue
from etui.puzzle.sections import Section
from etui.puzzle.text import Point, Span

_LONGEST_NAME = 120


async def symbols(
    server: EtuiServer, params: lsp.DocumentSymbolParams
) -> list[lsp.DocumentSymbol] | list[lsp.SymbolInformation]:
    call = await call_at(server, params.text_document.uri)
    if call is None:
        return []
    found = []
    for rows in _sections(call):
        clues = [clue for clue in call.puzzle.clues if clue.line in rows]
        section = _symbol(
            call, call.page.lines[rows.start].strip("\ufeff# \t"), lsp.SymbolKind.Namespace, rows
        )
        section.children = [
            _symbol(
                call,
                f"{clue.name} {clue.answer}",
                lsp.SymbolKind.String,
                range(clue.line, clue.line + 1),
                clue.text,
            )
            for clue in clues
        ]
        found.append(section)
    if server.supports("text_document.document_symbol.hierarchical_document_symbol_support"):
        return found
    return [
        lsp.SymbolInformation(
            lsp.Location(call.page.uri, symbol.range),
            symbol.name,
            symbol.kind,
            container_name=None if symbol is section else section.name,
        )
        for section in found
        for symbol in (section, *(section.children or ()))
    ]


async def folds(server: EtuiServer, params: lsp.FoldingRangeParams) -> list[lsp.FoldingRange]:
    call = await call_at(server, params.text_document.uri)
    if call is None:
        return []

    def group_of(clue: Clue) -> object:
        return clue.labels and clue.labels[0].direction

    groups = (list(group) for _, group in groupby(call.puzzle.clues, group_of))
    ranges = [*_sections(call), *(range(clues[0].line, clues[-1].line + 1) for clues in groups)]
    return [lsp.FoldingRange(rows.start, rows[-1]) for rows in ranges if len(rows) > 1]


def _sections(call: Call) -> Iterator[range]:
    """Each from its heading to its last line that is not blank."""
    lines = call.page.lines
    headings = [row for row, section in enumerate(call.page.sections) if section is Section.HEADING]
    for start, end in pairwise([*headings, len(lines)]):
        yield range(start, next(row for row in reversed(range(start, end)) if lines[row].strip()) + 1)


def _symbol(call: Call, name: str, kind: lsp.SymbolKind, rows: range, detail: str = "") -> lsp.DocumentSymbol:
    page = call.page
    whole = Span(Point(rows.start, 0), Point(rows[-1], len(page.lines[rows[-1]])))
    first_line = Span.on(rows.start, 0, len(page.lines[rows.start]))
    name = name[:_LONGEST_NAME].strip() or "##"
    return lsp.DocumentSymbol(name, kind, page.range(whole), page.range(first_line), detail[:_LONGEST_NAME])
