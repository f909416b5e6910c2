"""`etui lists`"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from etui.base.budget import Budget
from etui.cli.options import add_list_options, settings_for
from etui.cli.output import print_json_array, print_lines, status_line, tell
from etui.config.list_setting import add_to_settings_file
from etui.words.index.entry import CLEAN_SCORE
from etui.words.lists.download import COLLABORATIVE_LIST, download_list
from etui.words.lists.loading import Layer, load_list


def add_arguments(parser: ArgumentParser) -> None:
    change = parser.add_mutually_exclusive_group()
    change.add_argument("--add", type=Path, metavar="FILE", help="put this list on top, in etui.toml")
    change.add_argument(
        "--download",
        nargs="?",
        const=COLLABORATIVE_LIST,
        metavar="ADDRESS",
        help="fetch a list and put it on top (default: the Collaborative Word List, MIT licence)",
    )
    add_list_options(parser)


def run(arguments: Namespace) -> int:
    settings, path = settings_for(arguments), arguments.add
    if arguments.download:
        with status_line() as show:
            path = download_list(arguments.download, lambda size: show(f"downloading: {size}"), Budget())
    if path:
        for note in load_list(str(path.absolute()), settings.keep_letters).notes:
            tell(f"etui: {note}")
        tell(f"{path} is listed in {add_to_settings_file(path, Path())}")
        settings = settings_for(arguments)
    rows = list(map(_counts, settings.layers()))
    if arguments.json:
        print_json_array(rows)
    else:
        print_lines("{list}: {entries:,} in all, {clean:,} clean".format_map(row) for row in rows)
    return 0


def _counts(layer: Layer) -> dict[str, object]:
    dictionary = load_list(*layer).dictionary
    clean = sum(shelf.scoring(CLEAN_SCORE).bit_count() for shelf in dictionary.shelves.values())
    return {"list": layer.source, "entries": len(dictionary), "clean": clean}
