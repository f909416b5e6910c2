"""At a cell of the grid: words for its slots, on request only, and its hover."""

from itertools import zip_longest

from etui.base.errors import EtuiError
from etui.fill.suggestions import Candidate
from etui.grid.cells import Square
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.ide.markup import Markup
from etui.ide.results import Completion, Hover, details, notice
from etui.ide.selection import Selection
from etui.ide.words.descriptions import meanings_of, subwords_in_short
from etui.ide.words.patterns import words_fit
from etui.puzzle.cursor import open_square_at, square_at
from etui.puzzle.edits.cells import write_letters
from etui.puzzle.notes.tokens import Token
from etui.puzzle.syntax.text import Edit, Span, apply_edits

_PER_SLOT = 40
_STEPS_PER_SLOT = 20_000
"""About 10 ms of trying words in the grid."""
_LONGEST_CLUE = 300


def slot_completions(at: Selection) -> list[Completion]:
    grid, square = at.puzzle.grid, open_square_at(at.puzzle, at.cursor)
    slots = [slot for slot in grid.slots_at(square) if grid.entry(slot) is None] if grid and square else []
    if not slots:
        return []
    # Across and down words replace the same stretch of the row, or the editor would sort them apart.
    line = at.document.lines[at.cursor.line]
    row = Token(line, Span.on(at.cursor.line, 0, len(line)))
    try:
        candidates = at.suggestions().candidates
        lists = [
            [_completion(at, row, slot, one) for one in candidates(slot, _PER_SLOT, _STEPS_PER_SLOT)]
            for slot in slots
        ]
    except EtuiError as error:
        return notice(row, str(error))
    # By turns, so that the best of both slots are in sight.
    found = [one for turn in zip_longest(*lists) for one in turn if one]
    return found or notice(row, f"no word for {' or '.join(slot.name for slot in slots)} leaves a fill")


def cell_hover(at: Selection, markup: Markup) -> Hover | None:
    text, square = at.puzzle.grid_text, square_at(at.puzzle, at.cursor)
    if text is None or square is None or not text.grid.slots_at(square) or at.puzzle.grid_problems:
        return None
    try:
        paragraphs = _describe(at, text.grid, square, markup)
    except EtuiError as error:
        paragraphs = [markup.text(str(error))]
    return Hover(text.span_of(square), markup.joined(paragraphs))


def _completion(at: Selection, row: Token, slot: Slot, candidate: Candidate) -> Completion:
    here, edits = row.span.start.line, write_letters(at.puzzle, candidate.letters, at.dictionary)
    in_row = [
        Edit(Span.on(0, start.column, end.column), text) for (start, end), text in edits if start.line == here
    ]
    entry = at.dictionary.look_up(candidate.key)
    return Completion(
        candidate.key.upper(),
        row,
        apply_edits(row.text, in_row),
        details(slot.name, entry.display if entry else "", str(candidate.score)),
        is_word=True,
        other_edits=[edit for edit in edits if edit.span.start.line != here],
    )


def _describe(at: Selection, grid: Grid, square: Square, markup: Markup) -> list[str]:
    paragraphs = []
    for slot in grid.slots_at(square):
        clue, pattern = at.puzzle.clue_of.get(slot.label), grid.pattern(slot).upper()
        paragraphs += [
            f"{markup.bold(slot.name)} {markup.text(pattern)} · {_status(at, grid, slot)}",
            markup.text(clue.text[:_LONGEST_CLUE]) if clue else "",
        ]
    if not grid[square].letters:
        letters = at.suggestions().letters_at(square).upper()
        paragraphs.append(
            f"This cell can take: {' '.join(letters)}" if letters else "No letter fits this cell."
        )
    for entry in filter(None, map(grid.entry, grid.slots_at(square))):
        paragraphs += [
            markup.rule,
            *subwords_in_short(at, entry.upper(), markup),
            *meanings_of(at.dictionary, entry, markup),
        ]
    return paragraphs


def _status(at: Selection, grid: Grid, slot: Slot) -> str:
    if key := grid.entry(slot):
        entry = at.dictionary.look_up(key)
        return f"scores {entry.score}" if entry else "not in the list"
    fitting, possible = at.suggestions().fitting(slot), at.suggestions().possible(slot)
    return words_fit(fitting) + ("" if possible == fitting else f", {possible:,} with the crossings")
