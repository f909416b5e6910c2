"""Every setting, typed and checked in one place, for the editor and the command line alike."""

from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from etui.base.errors import EtuiError
from etui.base.files import MEGABYTE, decode, read_bytes
from etui.fill.engine.rules import Rules
from etui.formats.printing.page_setup import PAPERS, Layout, PageSetup
from etui.puzzle.syntax.parse import Puzzle
from etui.puzzle.syntax.problems import Code, Standards
from etui.words.index.bundled import BUNDLED
from etui.words.index.entry import CLEAN_SCORE, MAX_LENGTH, MAX_SCORE
from etui.words.index.letters import kept_letters
from etui.words.lists.loading import Layer, layers_for
from etui.words.search.subwords import EXTRA_KINDS, MIN_LENGTH

FILE_NAME = "etui.toml"


class Settings(NamedTuple):
    """A field is its setting's name in snake case: `anagram.maxWords` is `anagram_max_words`."""

    word_lists: tuple[str, ...] = (BUNDLED,)
    personal_list: str = ""
    keep_letters: str = ""
    min_score: int | None = None
    anagram_max_words: int = 0
    subwords_min_length: int = MIN_LENGTH
    subwords_include: tuple[str, ...] = ()
    checks_off: tuple[str, ...] = ()
    checks_max_words: int = 0
    checks_max_blocks: int = 0
    fill_shared_run: int = 6
    fill_timeout: float = 30
    fill_effort: int = 8
    fill_workers: int = 0
    pdf_paper: str = PAPERS[0]
    pdf_font: str = ""

    @property
    def search_score(self) -> int:
        """The lowest score that the three searches show."""
        return self.min_score or 1

    @property
    def grid_score(self) -> int:
        """The lowest score that fill, grid suggestions and checks accept."""
        return CLEAN_SCORE if self.min_score is None else max(self.min_score, 1)

    @property
    def standards(self) -> Standards:
        return Standards(self.grid_score, self.checks_max_words, self.checks_max_blocks, self.checks_off)

    def rules(self, puzzle: Puzzle) -> Rules:
        return Rules.of(puzzle, self.grid_score, self.fill_shared_run)

    def layers(self, *, respell: bool = False) -> list[Layer]:
        return layers_for(self.word_lists, self.keep_letters, self.personal_path, respell=respell)

    def page_setup(self, layout: Layout) -> PageSetup:
        return PageSetup(layout, self.pdf_paper, Path(self.pdf_font) if self.pdf_font else None)

    @property
    def personal_path(self) -> Path:
        if self.personal_list:
            return Path(self.personal_list)
        from platformdirs import user_data_path

        return user_data_path("etui", appauthor=False) / "personal.dict"


Reader = Callable[[object, Path], object]
"""Checks a value and returns its field's. Relative paths start from the folder."""


def _whole_number(lowest: int, highest: int | None = None, hint: str = "") -> Reader:
    def read(value: object, _: Path) -> int:
        if type(value) is not int or value < lowest or (highest is not None and value > highest):
            allowed = f"of {lowest} or more" if highest is None else f"from {lowest} to {highest}"
            raise EtuiError(f"must be a whole number {allowed}{hint}, not {value!r}")
        return value

    return read


def _seconds(value: object, _: Path) -> float:
    if isinstance(value, bool) or not isinstance(value, int | float) or not value > 0:
        raise EtuiError(f"must be a number of seconds above 0, not {value!r}")
    return value


def _text(value: object) -> str:
    if not isinstance(value, str) or "\0" in value:
        raise EtuiError(f"must be text, not {value!r}")
    return value


def _texts(value: object) -> tuple[str, ...]:
    return tuple(map(_text, value)) if isinstance(value, list | tuple) else (_text(value),)


def _choices(value: object, choices: Collection[str]) -> tuple[str, ...]:
    for choice in _texts(value):
        if choice not in choices:
            raise EtuiError(f'cannot hold "{choice}": choose from {", ".join(choices)}')
    return _texts(value)


def _path(text: str, folder: Path) -> str:
    try:
        return str(folder / Path(text).expanduser())
    except RuntimeError:
        raise EtuiError(f'names a home folder that does not exist: "{text}"') from None


def _word_lists(value: object, folder: Path) -> tuple[str, ...]:
    return tuple(text if text == BUNDLED else _path(text, folder) for text in _texts(value)) or (BUNDLED,)


def _personal_list(value: object, folder: Path) -> str:
    # A settings file that came with someone else's puzzles must not aim our writes at just any file.
    if _text(value) and Path(_text(value)).suffix.lower() not in (".dict", ".txt"):
        raise EtuiError(f'must name a .dict or .txt file, not "{value}"')
    return _text(value) and _path(_text(value), folder)


READERS: dict[str, Reader] = {
    "wordLists": _word_lists,
    "personalList": _personal_list,
    "keepLetters": lambda value, _: kept_letters("".join(_texts(value))),
    "minScore": _whole_number(0, MAX_SCORE),
    "anagram.maxWords": _whole_number(0, hint=" (0 is no limit)"),
    "subwords.minLength": _whole_number(1, MAX_LENGTH),
    "subwords.include": lambda value, _: _choices(value, EXTRA_KINDS),
    "checks.off": lambda value, _: _choices(value, list(Code)),
    "checks.maxWords": _whole_number(0, hint=" (0 is no limit)"),
    "checks.maxBlocks": _whole_number(0, hint=" (0 is no limit)"),
    "fill.sharedRun": _whole_number(0, MAX_LENGTH, " (0 is no rule)"),
    "fill.timeout": _seconds,
    "fill.effort": _whole_number(0, 1000),
    "fill.workers": _whole_number(0, 64, " (0 is one per core)"),
    "pdf.paper": lambda value, _: _choices(_text(value).lower(), PAPERS)[0],
    "pdf.font": lambda value, folder: _text(value) and _path(_text(value), folder),
}
_EDITOR_ONLY = ("python", "trace.server")


def overridden(
    base: Settings, values: Mapping[str, object], folder: Path, origin: str
) -> tuple[Settings, list[str]]:
    """`base` with the good `values`, nested or dotted; and for each bad one a message after `origin`."""
    fields: dict[str, Any] = {}
    problems = []
    for name, value in flattened(values):
        if name in READERS:
            try:
                fields[field_of(name)] = READERS[name](value, folder)
            except EtuiError as error:
                problems.append(f"{origin}{name} {error}")
        elif name not in _EDITOR_ONLY:
            problems.append(f"{origin}{name} is not a setting; there are {', '.join(READERS)}")
    return base._replace(**fields), problems


def field_of(name: str) -> str:
    return "".join(f"_{letter.lower()}" if letter.isupper() else letter for letter in name.replace(".", "_"))


def settings_file(folder: Path) -> Path | None:
    """The nearest `etui.toml` in `folder` or above it."""
    folder = folder.absolute()
    return next(filter(Path.is_file, (place / FILE_NAME for place in (folder, *folder.parents))), None)


def read_settings(path: Path | None) -> tuple[Settings, list[str]]:
    if path is None:
        return Settings(), []
    import tomllib

    try:
        values = tomllib.loads(decode(read_bytes(path, MEGABYTE), path).text)
    except EtuiError as error:
        return Settings(), [str(error)]
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        return Settings(), [f"{path}: is not valid TOML: {error}"]
    return overridden(Settings(), values, path.parent, f"{path}: ")


def flattened(values: Mapping[str, object], prefix: str = "") -> Iterator[tuple[str, object]]:
    for name, value in values.items():
        if isinstance(value, Mapping):
            yield from flattened(value, f"{prefix}{name}.")
        elif value is not None:
            yield prefix + name, value
