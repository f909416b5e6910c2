"""Reading and writing users' files, with errors that name the file and the cause."""

import os
import stat
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from etui.base.errors import EtuiError

MEGABYTE = 1 << 20
_WINDOWS = "windows-1252"
_PAUSES = (0.01, 0.03, 0.1, 0.3, 1)


class Text(NamedTuple):
    """A file's text, and how to write it back as it was."""

    text: str
    encoding: str = "utf-8"
    has_bom: bool = False

    def encode(self, text: str) -> bytes:
        try:
            return (("\ufeff" if self.has_bom else "") + text).encode(self.encoding)
        except UnicodeEncodeError as error:
            character = error.object[error.start]
            raise EtuiError(f'the file\'s encoding cannot hold "{character}": save it as UTF-8') from None

    @property
    def doubts(self) -> list[str]:
        # Every other legacy encoding looks like this one too, so the guess is worth a word.
        return ["read as Windows-1252; if letters look wrong, save it as UTF-8"] * (self.encoding == _WINDOWS)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise EtuiError(f"{path}: cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise EtuiError(f"{path}: is larger than the limit of {limit // MEGABYTE} MB")
    return data


def decode(data: bytes, path: Path | None = None) -> Text:
    # Slow to import, and the bundled list does not need them.
    import logging

    from bs4 import UnicodeDammit

    logging.getLogger("bs4.dammit").disabled = True  # It would say the same, less clearly.
    read = UnicodeDammit(data, user_encodings=["utf-8", _WINDOWS])
    text = read.unicode_markup or ""
    if "\0" in text or (text and read.contains_replacement_characters):
        raise EtuiError((f"{path}: " if path else "") + "is not a text file (UTF-8, UTF-16 or Windows-1252)")
    return Text(text, read.original_encoding or "utf-8", bool(read.detector.sniffed_encoding))


def real_path(path: Path) -> Path:
    """With its links followed. `Path.resolve` raises what it likes on a loop of them."""
    return Path(os.path.realpath(path))


def cause_of(error: OSError) -> str:
    return f"{error.filename}: {error.strerror}" if error.filename else error.strerror or str(error)


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Readers see the old file or the new one, never a part. A link stays a link, and modes are kept."""
    target = real_path(path)
    draft = target.with_name(f".etui-{os.urandom(4).hex()}.tmp")
    try:
        mode = stat.S_IMODE(target.stat().st_mode) if os.path.lexists(target) else None
        # Replacing a file needs only the folder's permission.
        if mode is not None and not (mode & stat.S_IWUSR and os.access(target, os.W_OK)):
            raise EtuiError(f"{path}: is read-only, so it was not written")
        try:
            with draft.open("xb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            if mode is not None:
                draft.chmod(mode)
            _replace(target, draft)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise EtuiError(f"{path}: cannot be written: {error.strerror}") from None


def _replace(target: Path, draft: Path) -> None:
    """Windows refuses while any program has the file open, as a virus scanner does for a moment."""
    for pause in _PAUSES if os.name == "nt" else ():
        with suppress(PermissionError):
            draft.replace(target)
            return
        time.sleep(pause)
    draft.replace(target)


def stamp_of(path: Path) -> tuple[int, ...] | None:
    """Changes when the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
