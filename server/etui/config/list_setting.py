"""Putting one more word list on top of those in use."""

from collections.abc import Sequence
from pathlib import Path

import tomlkit

from etui.base.errors import EtuiError
from etui.base.files import MEGABYTE, Text, decode, read_bytes, real_path, write_atomically
from etui.config.settings import FILE_NAME, read_settings, settings_file
from etui.words.index.bundled import BUNDLED


def _as_written(path: Path, folder: Path) -> str:
    """Relative to `folder` or the home folder if it can be, so that it works on other machines."""
    path, folder = path.absolute(), folder.absolute()
    if path.is_relative_to(folder):
        relative = path.relative_to(folder).as_posix()
        return f"./{relative}" if relative == BUNDLED or relative.startswith("~") else relative
    return f"~/{path.relative_to(Path.home()).as_posix()}" if path.is_relative_to(Path.home()) else str(path)


def is_among(path: Path, sources: Sequence[str]) -> bool:
    return any(source != BUNDLED and real_path(Path(source)) == real_path(path) for source in sources)


def add_to_settings_file(path: Path, folder: Path) -> Path:
    """Changes only `wordLists`, in the `etui.toml` that counts for `folder` or a new one. Returns which."""
    existing = settings_file(folder)
    settings, problems = read_settings(existing)
    if problems:
        raise EtuiError(f"{problems[0]}; mend that first")
    file = existing or folder / FILE_NAME
    if is_among(path, settings.word_lists):
        return file
    text = decode(read_bytes(file, MEGABYTE), file) if existing else Text("")
    document = tomlkit.parse(text.text)
    lists = document.get("wordLists")
    if not lists or isinstance(lists, str):
        document["wordLists"] = [lists or BUNDLED]
    document["wordLists"].append(_as_written(path, file.parent))
    write_atomically(file, text.encode(tomlkit.dumps(document)))
    return file
