"""`etui subwords`"""

import sys
import time
from argparse import ArgumentParser, Namespace

from etui.cli.options import add_search_options, dictionary_for, settings_for
from etui.cli.output import as_json, finish_search, print_lines, tell
from etui.words.search.rack import read_rack
from etui.words.search.subwords import EXTRA_KINDS, Group, groups_of, kinds_including, subwords


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("letters", metavar="LETTERS", help="the rack; ? is a blank")
    parser.add_argument("--min-length", type=int, metavar="N", help="the shortest word (default: 3)")
    parser.add_argument("--require", action="append", metavar="LETTER", help="only words that hold LETTER")
    parser.add_argument("--reuse", action="store_true", help="let a letter be used any number of times")
    parser.add_argument("--also", action="append", choices=EXTRA_KINDS, help="list these as well as words")
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument("--familiar", action="store_true", help="only the words that nearly everyone knows")
    amount.add_argument(
        "--all", action="store_true", help="on a terminal too, every word in dictionary order"
    )
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    flags = {"subwords.minLength": arguments.min_length, "subwords.include": arguments.also}
    settings = settings_for(arguments, flags=flags)
    rack = read_rack(arguments.letters, settings.keep_letters)
    dictionary = dictionary_for(settings, respell=arguments.respell)
    started = time.perf_counter()
    found = subwords(
        dictionary,
        rack,
        min_length=settings.subwords_min_length,
        min_score=settings.search_score,
        kinds=kinds_including(settings.subwords_include),
        require="".join(arguments.require or []),
        reuse=arguments.reuse,
    )
    found = found.by_familiarity()[0] if arguments.familiar else found
    if sys.stdout.isatty() and not (arguments.all or arguments.familiar or arguments.json):
        shown = groups_of(found)
        print_lines(map(_line, shown))
        if any(group.left_out for group in shown):
            tell("etui: --all lists every one")
        return finish_search(len(found), "word", started)
    groups = {length: [entry.spelling for entry in group] for length, group in found.by_length().items()}
    if arguments.json:
        print(as_json(groups))
    else:
        print_lines(f"{length}: {', '.join(words)}" for length, words in groups.items())
    return finish_search(len(found), "word", started)


def _line(group: Group) -> str:
    familiar, rarer = (", ".join(entry.spelling for entry in part) for part in (group.familiar, group.rarer))
    words = " · ".join(filter(None, [familiar, rarer and f"rarer: {rarer}"]))
    return f"{group.length}: {words}" + (f", and {group.left_out:,} more" if group.left_out else "")
