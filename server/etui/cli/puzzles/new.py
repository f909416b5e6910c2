"""`etui new`"""

from argparse import ArgumentParser, Namespace

from etui.cli.options import add_list_options, dictionary_for, settings_for
from etui.cli.output import tell
from etui.fill.engine.rules import Rules
from etui.fill.layout.blocks import block_pattern
from etui.puzzle.edits.template import empty_puzzle, new_puzzle, read_size


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("size", metavar="SIZE", help="15, or 15x16 for 15 columns and 16 rows")
    parser.add_argument("--blocks", action="store_true", help="with a pattern of blocks")
    parser.add_argument(
        "--theme", nargs="+", default=[], metavar="WORD", help="entries to build the pattern round"
    )
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="another seed gives another pattern")
    add_list_options(parser, json=False)


def run(arguments: Namespace) -> int:
    size = read_size(arguments.size)
    if not (arguments.blocks or arguments.theme):
        print(empty_puzzle(*size), end="")
        return 0
    settings = settings_for(arguments)
    dictionary = dictionary_for(settings)
    rules = Rules(
        settings.grid_score, settings.fill_shared_run, tuple(map(dictionary.key_of, arguments.theme))
    )
    pattern = block_pattern(*size, dictionary, rules, arguments.seed)
    print(new_puzzle(pattern.grid, rules.theme), end="")
    if not pattern.fills:
        tell(
            "etui: a short search found no fill for this pattern; try another --seed, or a lower --min-score"
        )
    return 0
