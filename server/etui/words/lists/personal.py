"""Changing one score in the writer's own list, and nothing else in the file."""

import re
from pathlib import Path

from filelock import FileLock, Timeout

from etui.base.errors import EtuiError
from etui.base.files import decode, read_bytes, real_path, write_atomically
from etui.words.index.entry import MAX_SCORE
from etui.words.lists.lines import is_blank, main_separator, read_line
from etui.words.lists.loading import MAX_LIST_BYTES

_LOCK_SECONDS = 10
_ATTEMPTS = 5
_LINE_BREAK = re.compile(r"(\r\n|\r|\n)")
_NUMBER_AFTER = r'({mark}[ \t]*"?)[-+]?[0-9.{comma}]+(?="?[ \t]*(?:$|[;,\t|:#]))'


def set_score(path: Path, word: str, score: int, keep_letters: str = "") -> None:
    if not 0 <= score <= MAX_SCORE:
        raise EtuiError(f"a score runs from 0 to {MAX_SCORE}, not {score}")
    # What the reader would take for a separator, a quote or a comment cannot be part of an entry.
    spelling = " ".join(re.sub(r'[;"#/]', " ", word).split())
    line = f"{spelling.upper() if spelling.islower() else spelling};{score}"
    try:
        key = read_line(line, ";", keep_letters).key
    except EtuiError as error:
        raise EtuiError(f'"{word[:60]}" {error}') from None
    target = real_path(path)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(target.with_name(f".{target.name}.lock"), timeout=_LOCK_SECONDS):
            for _ in range(_ATTEMPTS):
                before = _contents(target)
                file = decode(before, path)
                after = file.encode(_with_score(file.text, key, line, score, keep_letters))
                # The lock holds off other etui processes, but not a text editor.
                if _contents(target) == before:
                    return write_atomically(target, after)
    except Timeout:
        pass
    except OSError as error:
        raise EtuiError(f"{path}: cannot be written: {error.strerror}") from None
    raise EtuiError(f"{path}: another program keeps it busy; try again")


def _contents(path: Path) -> bytes:
    return read_bytes(path, MAX_LIST_BYTES) if path.exists() else b""


def _with_score(text: str, key: str, new_line: str, score: int, keep_letters: str) -> str:
    pieces = _LINE_BREAK.split(text)
    separator, listed = main_separator(pieces[:2000:2]), False
    for at in range(0, len(pieces), 2):
        line = pieces[at]
        try:
            entry = None if is_blank(line) else read_line(line, separator, keep_letters)
        except EtuiError:
            continue
        if entry and entry.key == key:
            pieces[at] = _rescored(line, entry.score is not None, separator, score)
            # A line too odd to mend stays as it is, and a new one at the end overrules it.
            listed = read_line(pieces[at], separator, keep_letters) == entry._replace(score=score)
    if listed:
        return "".join(pieces)
    line_end = pieces[1] if len(pieces) > 1 else "\n"
    return text + (line_end if pieces[-1] else "") + new_line + line_end


def _rescored(line: str, has_score: bool, separator: str | None, score: int) -> str:
    if not has_score:
        return re.sub(r"^(\s*[^;\t#]*?) *(?:;|(?=\s+#|\s*$))", rf"\g<1>;{score}", line, count=1)
    mark = f"[;\t{separator or ','}]" if ";" not in line else ";"
    # After a semicolon or a tab, a comma is a decimal one.
    number = _NUMBER_AFTER.format(mark=mark, comma="" if "," in mark else ",")
    return re.sub(number, rf"\g<1>{score}", line, count=1)
