"""Completions and hovers for a pattern such as `bi..r.`, which keep out of the way of prose."""

from etui.base.errors import EtuiError
from etui.base.wording import counted
from etui.ide.markup import Markup
from etui.ide.results import Completion, details, notice
from etui.ide.selection import Selection
from etui.puzzle.cursor import prose_lines
from etui.puzzle.notes.tokens import Token
from etui.puzzle.notes.typed_patterns import Certainty, certainty, in_place_of, last_part, pattern_at
from etui.puzzle.syntax.sections import Section
from etui.words.english.spelling import spelling_of
from etui.words.index.entry import CLEAN_SCORE, Entry
from etui.words.index.letters import in_case_of, written
from etui.words.search.match import likeliest_matches
from etui.words.search.pattern import read_pattern

MOST_COMPLETIONS = 100
_MOST_IN_A_HOVER = 20


def pattern_completions(at: Selection, *, asked: bool) -> list[Completion]:
    token = typed_pattern(at, is_cursor=True)
    sure = token and (Certainty.SURE if asked else certainty_of(at, token))
    if token is None or sure is Certainty.ON_REQUEST:
        return []
    try:
        entries, _ = words_fitting(at, token, MOST_COMPLETIONS)
        if not entries and sure is Certainty.SURE and (part := last_part(token)):
            token, (entries, _) = part, words_fitting(at, part, MOST_COMPLETIONS)
    except EtuiError as error:
        return notice(token, str(error)) if sure is Certainty.SURE else []
    if sure is Certainty.IF_IT_FITS and not _is_convincing(entries):
        return []
    return [word_completion(at, token, entry, token.text) for entry in entries] or notice(
        token, "no word fits"
    )


def describe_pattern(at: Selection, token: Token, markup: Markup) -> list[str]:
    sure = certainty_of(at, token)
    if sure is Certainty.ON_REQUEST:
        return []
    entries, count = words_fitting(at, token, _MOST_IN_A_HOVER)
    if sure is Certainty.IF_IT_FITS and not _is_convincing(entries):
        return []
    if not entries:
        return [f"{markup.bold(token.text)} · no word fits"]
    best = markup.listing(spelling_of(at.dictionary, entry) for entry in entries)
    return [f"{markup.bold(token.text)} · {words_fit(count)}", best + (", …" if count > len(entries) else "")]


def words_fit(count: int) -> str:
    return f"{counted(count, 'word')} {'fits' if count == 1 else 'fit'}"


def word_completion(at: Selection, token: Token, entry: Entry, case_of: str, remark: str = "") -> Completion:
    word, spelling = written(entry.key), spelling_of(at.dictionary, entry)
    # A name keeps its capital.
    word = spelling if spelling.lower() == word else word
    display = "" if spelling in (word, entry.key) else spelling
    word = (
        in_place_of(case_of, word, at.settings.keep_letters)
        if case_of == token.text
        else in_case_of(case_of, word)
    )
    return Completion(word, token, word, details(display, remark, str(entry.score)), is_word=True)


def typed_pattern(at: Selection, *, is_cursor: bool = False) -> Token | None:
    lines = prose_lines(at.puzzle, at.cursor) if at.section is Section.CLUES else at.document.lines
    return pattern_at(lines, at.cursor, is_cursor=is_cursor)


def certainty_of(at: Selection, token: Token) -> Certainty:
    return certainty(at.document.lines, token) if at.section is Section.NOTES else Certainty.ON_REQUEST


def words_fitting(at: Selection, token: Token, count: int) -> tuple[list[Entry], int]:
    pattern = read_pattern(token.text, at.settings.keep_letters)
    return likeliest_matches(at.dictionary, pattern, count, min_score=at.settings.search_score)


def _is_convincing(entries: list[Entry]) -> bool:
    """Almost any text fits something obscure."""
    return any(entry.score >= CLEAN_SCORE or not entry.familiarity for entry in entries)
