"""`etui wordplay`"""

import time
from argparse import ArgumentParser, Namespace

from etui.base.budget import Budget
from etui.cli.options import add_list_options, dictionary_for, positive, settings_for
from etui.cli.output import finish_search, print_groups
from etui.words.ideas.wordplay import wordplay, wordplay_groups


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", nargs="+", metavar="WORD")
    parser.add_argument(
        "--limit", type=positive, default=15, metavar="N", help="of each device (default: 15)"
    )
    parser.add_argument("--rare", action="store_true", help="also with words that few solvers know")
    add_list_options(parser)


def run(arguments: Namespace) -> int:
    settings = settings_for(arguments)
    dictionary, started = dictionary_for(settings), time.perf_counter()
    found = wordplay(
        dictionary,
        " ".join(arguments.word),
        settings.search_score,
        arguments.limit,
        Budget(),
        rare=arguments.rare,
    )
    groups = wordplay_groups(dictionary, found)
    print_groups(groups, json=arguments.json)
    return finish_search(sum(map(len, found.values())), "idea", started)
