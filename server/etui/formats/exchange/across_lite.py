"""Across Lite's `.puz`, through puzpy."""

import re
import struct
from collections.abc import Sequence

import puz
from ftfy import fix_encoding

from etui.base.errors import EtuiError
from etui.formats.crossword import (
    OWN_MARK,
    Clue,
    Crossword,
    Warn,
    check_size,
    open_cell,
    warn_of_answers,
    warn_of_extras,
    without_pointers,
)
from etui.grid.cells import BLOCK, Look, Shape
from etui.grid.grid import Grid
from etui.grid.slots import Slot
from etui.puzzle.syntax.clue_markup import Face, Run, in_small_forms
from etui.puzzle.syntax.clues import read_labels
from etui.words.index.letters import fold

_FIELDS = ("Title", "Author", "Copyright", "Notes")
_NO_LETTER = "-"
_MOST_REBUSES = 99
# Before version 2 some solvers read Windows-1252 and others Latin-1. They agree on these.
_SAFE_BEFORE_2 = re.compile(r"[\x01-\x7f\xa0-\xff]*")
_LONGEST_CLUE = 505
_TYPABLE = re.compile("[A-Z0-9@#$%&+?]{1,8}")
_VERSION_AT = 22
"""Bytes from the start of the file's mark."""
_WITH = re.compile(r"With ((?:\d+-(?:Across|Down)(?:, )?)+): ")


def read(data: bytes, warn: Warn) -> Crossword:
    file = _load(data)
    check_size(file.width, file.height)
    hidden = file.solution_state != puz.SolutionState.Unlocked
    if hidden:
        why = "locked" if file.is_solution_locked() else "not in the file"
        warn(f"its answers are {why}, so the grid is empty")
    if file.puzzletype == puz.PuzzleType.Diagramless:
        warn("it is a diagramless puzzle, and becomes an ordinary one")

    def text_of(raw: str) -> str:
        # Before version 2 the bytes may be Windows-1252 or UTF-8, whatever the file says.
        text = raw if file.encoding == puz.ENCODING_UTF8 else fix_encoding(raw)
        return re.sub(r"\r\n?", "\n", text).strip()

    circled, revealed = (
        set(file.markup().get_markup_squares(mark)) if file.has_markup() else set()
        for mark in (puz.GridMarkup.Circled, puz.GridMarkup.Revealed)
    )
    # In other programs' files, a revealed cell is one that a solver gave up on.
    is_ours, cells = OWN_MARK in data, []
    given = revealed if is_ours else set()
    for at, letter in enumerate(file.solution):
        value = "" if hidden or letter == _NO_LETTER else letter
        value = "" if hidden else file.rebus().get_rebus_solution(at) or value
        cell = (
            open_cell(text_of(value), warn, Look(circled=at in circled), is_ours=is_ours)
            if not puz.is_blacksquare(letter)
            else BLOCK
        )
        cells.append(cell._replace(is_given=at in given and bool(cell.letters)))
    grid = Grid(tuple(tuple(cells[at : at + file.width]) for at in range(0, len(cells), file.width)))
    if len(file.clues) != len(grid.slots):
        raise EtuiError(
            f"has {len(file.clues)} clues for {len(grid.slots)} slots, so they cannot be matched up"
        )
    if any(letter.isalnum() and at not in given for at, letter in enumerate(file.fill)):
        warn("the letters that a solver has entered are left out")
    texts = dict(zip(_in_file_order(grid), map(text_of, file.clues), strict=True))
    values = map(text_of, (file.title, file.author, file.copyright, file.notes))
    fields = {key: value for key, value in zip(_FIELDS, values, strict=True) if value}
    return Crossword(grid, fields, without_pointers([_clue(slot, texts, grid) for slot in grid.slots]))


def write(crossword: Crossword, warn: Warn) -> bytes:
    grid, clues = crossword.grid, crossword.clue_by_slot()
    if grid.bars:
        raise EtuiError("a .puz file has no bars, so its entries would run together: export .ipuz or .jpz")
    _warn_of_losses(crossword, warn)
    texts = [_text(clues[slot]) for slot in _in_file_order(grid)] + [
        crossword.fields.get(key, "") for key in _FIELDS
    ]
    cells = list(grid.cells.values())
    rebuses = {
        at: answer
        for at, cell in enumerate(cells)
        if ((answer := cell._replace(others=()).answer) and answer != _solution_letter(cell.letters))
        or answer == _NO_LETTER
    }
    if any(one in answer for answer in rebuses.values() for one in ":;"):
        raise EtuiError('a cell of a .puz file cannot hold ":" or ";"')
    if len(set(rebuses.values())) > _MOST_REBUSES:
        raise EtuiError(f"a .puz file holds at most {_MOST_REBUSES} kinds of rebus")
    if "\0" in "".join(texts):
        warn(".puz cannot hold NUL characters, so they are left out")
    texts = [text.replace("\0", "") for text in texts]
    file = puz.Puzzle("1.3" if _SAFE_BEFORE_2.fullmatch("".join([*texts, *rebuses.values()])) else "2.0")
    if file.encoding == puz.ENCODING_UTF8:
        unsafe = " ".join(dict.fromkeys(_SAFE_BEFORE_2.sub("", "".join([*texts, *rebuses.values()]))))
        warn(f"these need .puz version 2, which some solvers garble or cannot open: {unsafe[:60]}")
    if any(len(text) > _LONGEST_CLUE for text in texts[: -len(_FIELDS)]):
        warn(f"Across Lite crashes on a clue of more than {_LONGEST_CLUE} characters")
    if odd := [
        cell.answer
        for cell in cells
        if cell.letters and not _TYPABLE.fullmatch(cell._replace(others=()).answer)
    ]:
        warn(f"Across Lite takes up to 8 of A-Z, 0-9 and @#$%&+? in a cell, so nobody can type {odd[0][:20]}")
    file.width, file.height, file.unk2 = grid.width, grid.height, OWN_MARK
    file.clues = texts[: -len(_FIELDS)]
    file.title, file.author, file.copyright, file.notes = texts[-len(_FIELDS) :]
    file.solution = "".join(
        _solution_letter(cell.letters) if cell.is_open else puz.BLACKSQUARE for cell in cells
    )
    file.fill = "".join(
        puz.BLANKSQUARE if cell.is_open and not cell.is_given else letter
        for cell, letter in zip(cells, file.solution, strict=True)
    )
    for at, letters in rebuses.items():
        file.rebus().add_rebus_squares(at, letters)
    if circled := [
        at for at, cell in enumerate(cells) if cell.look.circled or cell.look.shaded or cell.look.colour
    ]:
        file.markup().set_markup_squares(circled, puz.GridMarkup.Circled)
    if given := [at for at, cell in enumerate(cells) if cell.is_given]:
        file.markup().set_markup_squares(given, puz.GridMarkup.Revealed)
    return bytes(file.tobytes())


def _load(data: bytes) -> puz.Puzzle:
    if puz.ACROSSDOWN not in data:
        raise EtuiError("is not an Across Lite file")
    version_at = data.index(puz.ACROSSDOWN) + _VERSION_AT
    # Web converters leave the checksums and the version as zeros.
    has_checksums = any(data[version_at - 10 : version_at])
    if not re.match(rb"\d\.\d", data[version_at:]):
        data = data[:version_at] + b"1.3\0" + data[version_at + 4 :]
    file = puz.Puzzle()
    try:
        try:
            file.load(data)
        except puz.PuzzleFormatError as error:
            if has_checksums or "checksum" not in error.message:
                raise
        for at in range(len(file.solution)):
            file.rebus().get_rebus_solution(at)
    except (puz.PuzzleFormatError, ValueError, LookupError, struct.error) as error:
        raise EtuiError(f"is damaged or cut short ({getattr(error, 'message', error)})") from None
    if len(file.solution) != file.width * file.height:
        raise EtuiError("is damaged: its grid does not have a character for each cell")
    return file


def _in_file_order(grid: Grid) -> Sequence[Slot]:
    return sorted(grid.slots, key=lambda slot: slot.label.number)


def _solution_letter(letters: str) -> str:
    first = (fold(letters) or letters)[:1].upper() or _NO_LETTER
    return first if first.isascii() and not puz.is_blacksquare(first) else "X"


def _text(clue: Clue) -> str:
    others = ", ".join(label.name for label in clue.labels[1:])
    return (f"With {others}: " if others else "") + "".join(
        f"^{text}" if Face.RAISED in faces else f"_{text}" if Face.LOWERED in faces else text
        for text, faces in in_small_forms(clue.runs)
    )


def _clue(slot: Slot, texts: dict[Slot, str], grid: Grid) -> Clue:
    """Undoes `_text`, where the other slots point back."""
    text = texts[slot]
    if linked := _WITH.match(text + " "):
        others = [grid.by_label.get(label) for label in read_labels(linked[1])]
        if others and all(other and texts[other].startswith("See") for other in others):
            return Clue((slot.label, *read_labels(linked[1])), [Run(text[linked.end() :])])
    return Clue((slot.label,), [Run(text)])


def _warn_of_losses(crossword: Crossword, warn: Warn) -> None:
    cells = crossword.grid.cells.values()
    warn_of_extras(crossword, _FIELDS, ".puz", warn)
    warn_of_answers(crossword, ".puz", warn)
    losses = {
        "voids become blocks": any(cell.shape is Shape.VOID for cell in cells),
        "shaded and coloured cells become circled ones": any(
            cell.look.shaded or cell.look.colour for cell in cells
        ),
        "given letters become revealed ones": any(cell.is_given for cell in cells),
        'a cell that reads two ways becomes a rebus such as "B/T"': any(cell.down for cell in cells),
        "only the first solution is kept": crossword.grid.has_other_solutions,
        f'empty cells get "{_NO_LETTER}" for an answer': any(
            cell.is_open and not cell.letters for cell in cells
        ),
        "clues lose their markup (italics and so on)": any(
            run.faces for clue in crossword.clues for run in in_small_forms(clue.runs)
        ),
        'linked answers become "With ..." and "See ..." clues': any(
            clue.labels[1:] for clue in crossword.clues
        ),
    }
    for loss, happens in losses.items():
        if happens:
            warn(f"in .puz, {loss}")
