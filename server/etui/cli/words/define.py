"""`etui define`"""

from argparse import ArgumentParser, Namespace

from etui.cli.options import add_list_options, dictionary_for, settings_for
from etui.cli.output import print_json_array, print_lines, tell
from etui.words.english.meanings import Sense, senses_of


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("word", nargs="+", metavar="WORD")
    add_list_options(parser)


def run(arguments: Namespace) -> int:
    word = " ".join(arguments.word)
    senses = senses_of(dictionary_for(settings_for(arguments)), word)
    if arguments.json:
        print_json_array(sense._asdict() for sense in senses)
    else:
        print_lines(map(_line, senses))
    if not senses:
        tell(f'no definition of "{word}"')
    return 0 if senses else 1


def _line(sense: Sense) -> str:
    synonyms = f" [{', '.join(sense.synonyms)}]" if sense.synonyms else ""
    return f"{sense.headword} ({sense.part_of_speech}): {sense.definition}{synonyms}"
