"""Between a document's places, in code points, and the client's, in the units that it has chosen."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from lsprotocol import types as lsp
from pygls.workspace import PositionCodec

from etui.puzzle.syntax.problems import Problem
from etui.puzzle.syntax.text import Edit, Point, Span

_CODECS = {"utf-8": ("utf-8", 1), "utf-16": ("utf-16-le", 2), "utf-32": ("utf-32-le", 4)}


class Positions(NamedTuple):
    lines: Sequence[str]
    codec: PositionCodec

    def point(self, position: lsp.Position) -> Point:
        """Clamped to the text. pygls misplaces a position on an empty last line, or past a line's end."""
        if position.line >= len(self.lines):
            return Point(len(self.lines) - 1, len(self.lines[-1]))
        before = self.lines[position.line][: position.character]
        if not before.isascii():
            name, size = _CODECS[lsp.PositionEncodingKind(self.codec.encoding).value]
            before = before.encode(name, "replace")[: position.character * size].decode(name, "ignore")
        return Point(position.line, len(before))

    def span(self, selection: lsp.Range) -> Span:
        return Span(*sorted((self.point(selection.start), self.point(selection.end))))

    def units(self, text: str) -> int:
        return len(text) if text.isascii() else self.codec.client_num_units(text)

    def position(self, point: Point) -> lsp.Position:
        return lsp.Position(point.line, self.units(self.lines[point.line][: point.column]))

    def range(self, span: Span) -> lsp.Range:
        return lsp.Range(self.position(span.start), self.position(span.end))

    def edits(self, edits: Iterable[Edit]) -> list[lsp.TextEdit]:
        return [lsp.TextEdit(self.range(edit.span), edit.text) for edit in edits]

    def diagnostic(self, problem: Problem) -> lsp.Diagnostic:
        severity = lsp.DiagnosticSeverity[problem.severity.name.title()]
        return lsp.Diagnostic(
            self.range(problem.span), problem.message, severity, problem.code.value, source="etui"
        )
