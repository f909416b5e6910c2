"""Files that number their cells in a way of their own: the clues' references are rewritten to ours."""

import re
from collections.abc import Mapping

from etui.formats.crossword import Clue, Crossword, Warn
from etui.grid.cells import Square
from etui.puzzle.syntax.clue_markup import Run, plain
from etui.puzzle.syntax.references import ENUMERATION

_NUMBER = re.compile(r"(?<![\w$£€#'’])(?<!\d[.,:])\d{1,4}(?=(?i:ac|dn|a|d)?\b)(?![%'’]|[.,:]\d{3}|[.:]\d)")
_MOST_NAMED = 8


def renumbered(crossword: Crossword, shown: Mapping[Square, str], warn: Warn) -> Crossword:
    """`shown` is the file's number in each cell that has one. A bare number may be no reference, so the old
    wording goes into the notes.
    """
    ours = {square: str(number) for square, number in crossword.grid.numbers.items()}
    if not shown or shown == ours:
        return crossword
    new_numbers = {old: ours[square] for square, old in shown.items() if square in ours}

    def rewritten(clue: Clue) -> Clue:
        runs = []
        for text, faces in clue.runs:
            end = found.start() if (found := ENUMERATION.search(text)) else len(text)
            runs.append(
                Run(_NUMBER.sub(lambda old: new_numbers.get(old[0], old[0]), text[:end]) + text[end:], faces)
            )
        return clue._replace(runs=runs)

    clues = [rewritten(clue) if clue.labels else clue for clue in crossword.clues]
    changed = [old for old, new in zip(crossword.clues, clues, strict=True) if list(old.runs) != new.runs]
    names = [str(clue.labels[0]) for clue in changed]
    listed = ", ".join(names[:_MOST_NAMED] + ["…"] * bool(names[_MOST_NAMED:]))
    warn("its own numbering became the usual one" + f", also in the text of {listed}" * bool(names))
    notes = [
        f"Before renumbering, {name} read: {' '.join(plain(old.runs).split())}"
        for name, old in zip(names, changed, strict=True)
    ]
    return crossword._replace(clues=clues, private_notes="\n".join(notes))
