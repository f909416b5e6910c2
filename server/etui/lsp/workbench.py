"""The anagram workbench, on lines such as `astronomer = moon`: hints, completions and repairs."""

from collections.abc import Iterator

from lsprotocol import types as lsp

from etui.errors import EtuiError
from etui.lsp.anagram_actions import QUICK_STEPS, query_for
from etui.lsp.commands import Call
from etui.lsp.diagnostics import as_diagnostic
from etui.lsp.pattern_completion import words_fitting
from etui.lsp.word_items import MOST_ITEMS, word_items
from etui.puzzle.equations import Equation, equations, read_equation, slip_in
from etui.puzzle.sections import Section
from etui.puzzle.text import Edit, Point, Span
from etui.puzzle.tokens import Token, word_at
from etui.puzzle.typed_patterns import pattern_at
from etui.words.anagrams.workbench import Outlook, next_words, repairs
from etui.words.budget import Budget
from etui.words.letters import in_case_of
from etui.words.match import match
from etui.words.pattern import read_pattern

_REPAIRS = 5
_REMARKS = {
    Outlook.FINISHES: "finishes it",
    Outlook.ONE_MORE: "one word to go",
    Outlook.CAN_FINISH: "can be finished",
    Outlook.UNKNOWN: "",
    Outlook.DEAD_END: "no finish found",
}


def hints(call: Call) -> Iterator[lsp.InlayHint]:
    for equation in _equations(call):
        if not equation.surplus:
            letters = equation.missing.upper() if equation.left.isupper() else equation.missing
            label = f"{len(letters)} left: {letters}" if letters else "✓"
            # At the line's end, so that it never stands between the last word and the cursor.
            row = equation.right_span.end.line
            yield lsp.InlayHint(
                call.page.position(Point(row, len(call.page.lines[row]))), label, padding_left=True
            )


async def complete(call: Call) -> lsp.CompletionList | None:
    lines, point, (settings, dictionary, _) = call.page.lines, call.span.start, call.kit
    line = lines[point.line]
    if call.page.sections[point.line] is not Section.NOTES or line.count("=", 0, point.column) != 1:
        return None
    pattern = pattern_at(lines, point, is_cursor=True)
    token = pattern or word_at(lines, point) or Token("", Span(point, point))
    # The word being typed has not been placed yet.
    without_token = line[: token.span.start.column] + line[token.span.end.column :]
    equation = read_equation(without_token, point.line, settings.keep_letters)
    if (
        equation is None
        or equation.surplus
        or not equation.missing
        or "(" in line[line.index("=") : point.column]
    ):
        return None
    try:
        shape = read_pattern(token.text if pattern else f"{token.text}*", settings.keep_letters)
    except EtuiError:
        return None
    query = query_for(call, equation.left)._replace(letters=equation.missing)
    found = await call.server.search(
        lambda budget: next_words(query, match(dictionary, shape), MOST_ITEMS, budget), Budget(QUICK_STEPS)
    )
    entries = [(entry, _REMARKS[outlook]) for entry, outlook in found]
    if pattern and not equation.right:
        # Nothing says yet that an anagram is meant: `revealer = bi..r.`
        fitting, _ = words_fitting(call, pattern, MOST_ITEMS)
        entries += [(entry, "") for entry in fitting if entry not in dict(found)][: MOST_ITEMS - len(found)]
    if pattern and not entries:
        return None
    # One capital starts a word; it says less than the rest of the line does.
    case_of = token.text if pattern or len(token.text) > 1 else equation.right or equation.left
    return word_items(call, token, entries, case_of if token.text or case_of.isupper() else "")


async def fixes(call: Call) -> list[lsp.CodeAction]:
    equation = next(_equations(call), None) if call.span.start.line == call.span.end.line else None
    problem = equation and slip_in(equation)
    if not equation or not problem or problem.code in call.kit.settings.checks_off:
        return []
    query = query_for(call, equation.left)
    anagrams = await call.server.search(
        lambda budget: repairs(query, equation.right.split(), _REPAIRS, budget), Budget(2 * QUICK_STEPS)
    )
    return [
        lsp.CodeAction(
            f"Change to “{text}”",
            lsp.CodeActionKind.QuickFix,
            [as_diagnostic(call.page, problem)],
            edit=call.server.workspace_edit(call.page, [Edit(equation.right_span, text)]),
        )
        for text in (in_case_of(equation.right, " ".join(anagram)) for anagram in anagrams)
    ]


def _equations(call: Call) -> Iterator[Equation]:
    rows = range(call.span.start.line, call.span.end.line + 1)
    return equations(call.page.lines, call.page.sections, rows, call.kit.settings.keep_letters)
