"""The anagram workbench, on lines such as `astronomer = moon`: hints, completions and repairs."""

from collections.abc import Iterator

from etui.base.budget import Budget
from etui.base.errors import EtuiError
from etui.ide.results import Action, Completion, EditAction, Hint
from etui.ide.selection import Selection
from etui.ide.words.anagrams import QUICK_STEPS, query_for
from etui.ide.words.patterns import MOST_COMPLETIONS, word_completion, words_fitting
from etui.puzzle.notes.anagram_lines import AnagramLine, anagram_lines, read_anagram_line, slip_in
from etui.puzzle.notes.tokens import Token, word_at
from etui.puzzle.notes.typed_patterns import pattern_at
from etui.puzzle.syntax.sections import Section
from etui.puzzle.syntax.text import Edit, Point, Span
from etui.words.index.letters import in_case_of
from etui.words.search.anagrams.workbench import Outlook, next_words, repairs
from etui.words.search.match import match
from etui.words.search.pattern import read_pattern

_REPAIRS = 5
_REMARKS = {
    Outlook.FINISHES: "finishes it",
    Outlook.ONE_MORE: "one word to go",
    Outlook.CAN_FINISH: "can be finished",
    Outlook.UNKNOWN: "",
    Outlook.DEAD_END: "no finish found",
}


def letters_left(at: Selection) -> Iterator[Hint]:
    for anagram in _selected(at):
        if not anagram.surplus:
            letters = anagram.missing.upper() if anagram.left.isupper() else anagram.missing
            # At the line's end, so that it never stands between the last word and the cursor.
            row = anagram.right_span.end.line
            yield Hint(
                Point(row, len(at.document.lines[row])), f"{len(letters)} left: {letters}" if letters else "✓"
            )


def workbench_completions(at: Selection) -> list[Completion]:
    lines, point, keep_letters = at.document.lines, at.cursor, at.settings.keep_letters
    line = lines[point.line]
    if at.section is not Section.NOTES or line.count("=", 0, point.column) != 1:
        return []
    pattern = pattern_at(lines, point, is_cursor=True)
    token = pattern or word_at(lines, point) or Token("", Span(point, point))
    # The word being typed has not been placed yet.
    without_token = line[: token.span.start.column] + line[token.span.end.column :]
    anagram = read_anagram_line(without_token, point.line, keep_letters)
    if (
        anagram is None
        or anagram.surplus
        or not anagram.missing
        or "(" in line[line.index("=") : point.column]
    ):
        return []
    try:
        shape = read_pattern(token.text if pattern else f"{token.text}*", keep_letters)
    except EtuiError:
        return []
    query = query_for(at, anagram.left)._replace(letters=anagram.missing)
    found = next_words(query, match(at.dictionary, shape), MOST_COMPLETIONS, Budget(QUICK_STEPS))
    remarks = {entry: _REMARKS[outlook] for entry, outlook in found}
    if pattern and not anagram.right:
        # Nothing says yet that an anagram is meant: `revealer = bi..r.`
        remarks |= {one: remarks.get(one, "") for one in words_fitting(at, pattern, MOST_COMPLETIONS)[0]}
    # One capital starts a word; it says less than the rest of the line does.
    case_of = token.text if pattern or len(token.text) > 1 else anagram.right or anagram.left
    case_of = case_of if token.text or case_of.isupper() else ""
    return [word_completion(at, token, one, case_of, remark) for one, remark in remarks.items()][
        :MOST_COMPLETIONS
    ]


def anagram_repairs(at: Selection) -> list[Action]:
    anagram = next(_selected(at), None) if at.span.start.line == at.span.end.line else None
    problem = anagram and slip_in(anagram)
    if not anagram or not problem or problem.code in at.settings.checks_off:
        return []
    mended = repairs(query_for(at, anagram.left), anagram.right.split(), _REPAIRS, Budget(2 * QUICK_STEPS))
    texts = (in_case_of(anagram.right, " ".join(words)) for words in mended)
    return [EditAction(f"Change to “{text}”", [Edit(anagram.right_span, text)], problem) for text in texts]


def _selected(at: Selection) -> Iterator[AnagramLine]:
    rows = range(at.span.start.line, at.span.end.line + 1)
    return anagram_lines(at.document.lines, at.document.sections, rows, at.settings.keep_letters)
