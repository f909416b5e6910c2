"""Reading and writing users' files, with errors that name the file and the cause."""

import os
import stat
from pathlib import Path
from typing import NamedTuple

from etui.errors import EtuiError

MEGABYTE = 1 << 20


class Text(NamedTuple):
    """A file's text, and how to write it back as it was."""

    text: str
    encoding: str = "utf_8"
    has_bom: bool = False

    def encode(self, text: str) -> bytes:
        try:
            return (("\ufeff" if self.has_bom else "") + text).encode(self.encoding)
        except UnicodeEncodeError as error:
            character = error.object[error.start]
            raise EtuiError(f'the file\'s encoding cannot hold "{character}": save it as UTF-8') from None

    def encoding_note(self, name: object) -> list[str]:
        # Every other legacy encoding looks like this one too, so the guess is worth a word.
        guessed = self.encoding == "cp1252"
        return [f"{name}: read as Windows-1252; if letters look wrong, save it as UTF-8"] if guessed else []


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise EtuiError(f"{path}: cannot be read: {error.strerror}") from None
    if len(data) > limit:
        raise EtuiError(f"{path}: is larger than the limit of {limit // MEGABYTE} MB")
    return data


def decode(data: bytes, name: object) -> Text:
    import charset_normalizer  # Slow to import, and the bundled list does not need it.

    best = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.0
    ).best()
    if best is None or "\0" in str(best):
        raise EtuiError(f"{name}: is not a text file (UTF-8, UTF-16 or Windows-1252)")
    # Python's UTF-16 codec writes its own mark.
    return Text(str(best), best.encoding, has_bom=best.bom and best.encoding == "utf_8")


def write_atomically(path: Path, data: bytes, *, durable: bool = True) -> None:
    """Readers see the old file or the new one, never a part. A link stays a link, and modes are kept."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        try:
            with draft.open("xb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            if target.exists():
                draft.chmod(stat.S_IMODE(target.stat().st_mode))
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise EtuiError(f"{path}: cannot be written: {error.strerror}") from None


def stamp_of(path: Path) -> tuple[int, ...] | None:
    """Changes when the file does."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino
