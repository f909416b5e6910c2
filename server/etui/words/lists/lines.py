"""One line of a word list, in the forms that programs and people write."""

import csv
import io
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from etui.base.errors import EtuiError
from etui.words.index.entry import CLEAN_SCORE, MAX_LENGTH, MAX_SCORE
from etui.words.index.letters import fold

MAX_LINE = 2000
QXW_NOTE = "signed scores: read on Qxw's scale from -10 to 10, so that 0 is 50 here"

_QXW_REACH = 10
_SIGNED_SCORE = re.compile(r"[-+](?<=[ \t;,|:][-+])[\d.]+[ \t]*$", re.MULTILINE)
_NUMBER = re.compile(r"[-+]?(?:\d{1,9}(?:[.,]\d*)?|\.\d+)(?:[eE][-+]?\d\d?)?", re.ASCII)
_SCORE_FIRST = re.compile(r'"?(100|\d\d?(?:\.\d+)?)"?([;\t,]) *("?[^\W\d][^;\t]*)')
_SPACED_SCORE = re.compile(rf"(.*?\S) +({_NUMBER.pattern})", re.ASCII)
_TRAILING_COMMENT = re.compile(r"\s#(?:\s|$)")
_SCORED_BY = {
    separator: re.compile(rf'[{separator}] *"?{_NUMBER.pattern}"? *(?:[{separator}]|$)', re.ASCII)
    for separator in ";\t,|:"
}
_SCORED_BY[" "] = re.compile(rf" {_NUMBER.pattern}$", re.ASCII)


class Line(NamedTuple):
    key: str
    display: str
    score: float | None
    """As written, so perhaps out of range."""


def is_blank(line: str) -> bool:
    """Comments and a spreadsheet's empty rows too."""
    return not line.strip(' \t;,"\xa0\x0c\x1a\ufeff') or line.lstrip(' \t"\ufeff').startswith(("#", "//"))


def main_separator(lines: Iterable[str]) -> str | None:
    """What stands before the score on most of `lines`, or None for a list of bare words."""
    votes: Counter[str | None] = Counter()
    for line in lines:
        if not is_blank(line):
            line = _in_usual_form(line[:MAX_LINE])
            votes[next((mark for mark, scored in _SCORED_BY.items() if scored.search(line)), None)] += 1
    bare = votes.pop(None, 0)
    if not votes:
        return None
    separator, count = votes.most_common(1)[0]
    # A few lines that end in a number are phrases such as "Apollo 13".
    return separator if count > bare or (count == bare and separator != " ") else None


def read_line(line: str, separator: str | None, keep_letters: str) -> Line:
    if len(line) > MAX_LINE:
        raise EtuiError(f"is longer than {MAX_LINE:,} characters")
    line = _in_usual_form(line)
    text, score, *_ = [*_cells(line, separator), "", ""]
    if score and not _NUMBER.fullmatch(score):
        raise EtuiError("has no number for a score")
    key = fold(text, keep_letters)
    if not key:
        raise EtuiError("has no letters")
    if "\ufffd" in text or "\x1b" in text:
        raise EtuiError("has a character that was damaged when the file was saved")
    if len(key) > MAX_LENGTH:
        raise EtuiError(f"has more than {MAX_LENGTH} letters")
    # Lists in capitals say nothing by it.
    display = " ".join((text.lower() if text.isupper() else text).split())
    if not display.isascii():
        display = "".join(filter(str.isprintable, unicodedata.normalize("NFC", display)))
    return Line(key, "" if display == key else display, float(score.replace(",", ".")) if score else None)


def whole_score(score: float) -> int:
    """The nearest score that there is. Only 0 or less means never."""
    return min(max(int(score + 0.5), 1), MAX_SCORE) if score > 0 else 0


def has_qxw_scores(text: str, separator: str | None) -> bool:
    """Whether some scores have a sign, and all lie on Qxw's scale."""
    if not (("+" in text or "-" in text) and _SIGNED_SCORE.search(text)):
        return False
    for line in io.StringIO(text):
        with suppress(EtuiError):
            if not is_blank(line) and abs(read_line(line, separator or " ", "").score or 0) > _QXW_REACH:
                return False
    return True


def from_qxw_scale(score: float) -> float:
    return CLEAN_SCORE + score * (CLEAN_SCORE - 1) / _QXW_REACH


def ends_in_a_number(line: str) -> bool:
    return bool(_SCORED_BY[" "].search(line.rstrip()))


def _in_usual_form(line: str) -> str:
    """Without its comment, and with the word before the score."""
    line = (_TRAILING_COMMENT.split(line, 1)[0] if "#" in line else line).strip()
    swapped = _SCORE_FIRST.fullmatch(line)
    if swapped and not _SCORED_BY[swapped[2]].search(line):
        return swapped[3] + swapped[2] + swapped[1]
    return line


def _cells(line: str, separator: str | None) -> list[str]:
    if separator and separator != " " and _SCORED_BY[separator].search(line):
        mark = separator
    elif ";" in line or "\t" in line:
        mark = ";" if ";" in line else "\t"
    elif separator == " " and (spaced := _SPACED_SCORE.fullmatch(line)):
        return [spaced[1].strip('"'), spaced[2]]
    elif "," in line and (separator == "," or _SCORED_BY[","].search(line)):
        mark = ","
    else:
        return [line.strip('",')]
    if line.startswith('"') or f'{mark}"' in line:
        cells = next(csv.reader([line], delimiter=mark, skipinitialspace=True))
    else:
        cells = line.split(mark)
        if mark == "," and (scored := _SCORED_BY[","].search(line)):
            # Unquoted commas before the score belong to the phrase.
            cells = [line[: scored.start()], *line[scored.start() + 1 :].split(",")]
    cells = [cell.strip() for cell in cells]
    # Tabs may be repeated to line the scores up, and a sheet may start with an empty column.
    while cells and not cells[0]:
        del cells[0]
    return list(filter(None, cells)) if mark == "\t" else cells
