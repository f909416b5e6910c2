"""`etui match`"""

import time
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable

from etui.cli.options import add_search_options, dictionary_for, settings_for
from etui.cli.output import entry_json, finish_search, print_json_array, print_lines
from etui.words.english.spelling import spelling_of
from etui.words.index.entry import Entry
from etui.words.search.match import likeliest_matches, match
from etui.words.search.pattern import read_pattern


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "pattern",
        nargs="?",
        default="",
        metavar="PATTERN",
        help="letters with . or ? any letter, * any run, @ a vowel, # a consonant, [abc], [^abc], /letters",
    )
    parser.add_argument("--means", metavar="WORD", help="only words related in meaning, as with PATTERN~WORD")
    order = parser.add_mutually_exclusive_group()
    order.add_argument("--by-score", action="store_true", help="best first, not in dictionary order")
    order.add_argument("--likeliest", action="store_true", help="familiar words first, as in the editor")
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    settings = settings_for(arguments)
    pattern = read_pattern(
        arguments.pattern + (f"~{arguments.means}" if arguments.means else ""), settings.keep_letters
    )
    dictionary = dictionary_for(settings, respell=arguments.respell)
    started = time.perf_counter()
    found = match(dictionary, pattern, min_score=settings.search_score)
    entries: Iterable[Entry] = found.best(len(found)) if arguments.by_score else found
    if arguments.likeliest:
        entries, _ = likeliest_matches(dictionary, pattern, len(found), min_score=settings.search_score)
    if arguments.respell:
        entries = (entry._replace(display=spelling_of(dictionary, entry)) for entry in entries)
    if arguments.json:
        print_json_array(map(entry_json, entries))
    else:
        print_lines(entry.spelling for entry in entries)
    return finish_search(len(found), "word", started)
