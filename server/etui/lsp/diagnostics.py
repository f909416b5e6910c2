"""Publishes each page's problems, and never those of a page that has been replaced."""

from collections.abc import Sequence

from lsprotocol import types as lsp

from etui.lsp.analysis import problems_of
from etui.lsp.page import Page
from etui.lsp.server import EtuiServer
from etui.puzzle.problems import Problem, Severity
from etui.words.budget import Budget

_SEVERITIES = {
    Severity.ERROR: lsp.DiagnosticSeverity.Error,
    Severity.WARNING: lsp.DiagnosticSeverity.Warning,
    Severity.HINT: lsp.DiagnosticSeverity.Hint,
}


def schedule(server: EtuiServer, page: Page, extra: Sequence[Problem] = ()) -> None:
    """`extra` problems show until the next edit."""
    server.in_background(_publish(server, page, extra))


def schedule_all(server: EtuiServer) -> None:
    for page in server.pages.values():
        schedule(server, page)


def as_diagnostic(page: Page, problem: Problem) -> lsp.Diagnostic:
    severity = _SEVERITIES[problem.severity]
    return lsp.Diagnostic(
        page.range(problem.span), problem.message, severity, problem.code.value, source="etui"
    )


async def _publish(server: EtuiServer, page: Page, extra: Sequence[Problem]) -> None:
    kit = await server.kit(page.uri)

    def is_current() -> bool:
        return server.pages.get(page.uri) is page

    problems = await server.search(lambda _: problems_of(server, page, kit) if is_current() else [], Budget())
    if is_current():
        found = [as_diagnostic(page, problem) for problem in (*problems, *extra)]
        server.text_document_publish_diagnostics(lsp.PublishDiagnosticsParams(page.uri, found, page.version))
