"""The flags that commands share, and the settings and dictionary that they lead to."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from etui.base.errors import EtuiError
from etui.cli.output import tell
from etui.config.settings import Settings, overridden, read_settings, settings_file
from etui.words.index.dictionary import Dictionary
from etui.words.lists.loading import load_layers


def add_list_options(parser: ArgumentParser, *, json: bool = True) -> None:
    parser.add_argument(
        "--words",
        action="append",
        metavar="FILE",
        help="a list in place of the bundled one, which is called 'default'; repeats, and later lists win",
    )
    parser.add_argument("--min-score", type=int, metavar="N", help="leave out entries that score below N")
    parser.add_argument("--keep-letters", metavar="LETTERS", help="accented letters to keep apart, such as ñ")
    if json:
        parser.add_argument("--json", action="store_true", help="print JSON")


def add_search_options(parser: ArgumentParser) -> None:
    add_list_options(parser)
    parser.add_argument(
        "--respell",
        action="store_true",
        help="give the entries of an unspaced list their spelling and familiarity, as the editor does",
    )


def named_files(names: list[Path]) -> list[Path]:
    """Windows' shells leave `*.puzzle` to the program."""
    import glob

    def matches(name: Path) -> list[str]:
        is_wild = bool({*"*?"} & {*str(name)}) and not os.path.lexists(name)
        return sorted(glob.glob(str(name).replace("[", "[[]"))) if is_wild else []  # noqa: PTH207

    return [Path(found) for name in names for found in matches(name) or [str(name)]]


def positive(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError("must be 1 or more")
    return int(text)


def list_flags(arguments: Namespace) -> dict[str, object]:
    return {
        "wordLists": getattr(arguments, "words", None),
        "minScore": getattr(arguments, "min_score", None),
        "keepLetters": getattr(arguments, "keep_letters", None),
    }


def settings_for(
    arguments: Namespace, folder: Path | None = None, flags: dict[str, object] | None = None
) -> Settings:
    """Flags beat the `etui.toml` nearest to `folder`. `flags` are the command's own, by setting name."""
    settings, problems = read_settings(settings_file(folder or Path()))
    settings, flag_problems = overridden(settings, list_flags(arguments) | (flags or {}), Path(), "")
    if problems or flag_problems:
        raise EtuiError("\n".join(problems + flag_problems))
    return settings


def dictionary_for(settings: Settings, *, respell: bool = False) -> Dictionary:
    dictionary, notes = load_layers(settings.layers(respell=respell))
    for note in notes:
        tell(f"etui: {note}")
    return dictionary
