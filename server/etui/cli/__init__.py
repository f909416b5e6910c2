"""The command line. Each command is a module with `add_arguments` and `run`, imported only when used."""

import argparse
import errno
import gc
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from etui import __version__
from etui.base.errors import EtuiError
from etui.base.files import cause_of

_ABOUT_WORDS = {
    "match": "list the words that fit a pattern such as bi..r.",
    "subwords": "list the words that some letters make, by length",
    "anagram": "list the anagrams of a word or phrase",
    "lists": "show the word lists in use, add one, or download one",
    "define": "print a word's meanings and synonyms",
    "wordplay": "list the ways to build an answer in a cryptic clue",
    "theme": "search for theme entries",
}
_ABOUT_PUZZLES = {
    "clues": "list the clues that your puzzles have given an answer",
    "check": "report what is wrong with puzzles",
    "stats": "count a puzzle's words, blocks, lengths and scores",
    "new": "print an empty puzzle",
    "fill": "fill a puzzle's grid",
    "format": "bring the clue lines into step with the grid",
    "convert": "import or export a puzzle; the extensions choose the formats",
}
COMMANDS = {**_ABOUT_WORDS, **_ABOUT_PUZZLES, "lsp": "run the language server on standard input and output"}
_OBJECTS_PER_COLLECTION = 50_000
_WRONG_CALL = 2
_INTERRUPTED = 130
_STANDARD_OUTPUT = 1


def main(argv: Sequence[str] | None = None) -> int:
    argv = sys.argv[1:] if argv is None else argv
    # Searches make many small tuples and no cycles, so frequent collections only take time.
    gc.set_threshold(_OBJECTS_PER_COLLECTION)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        arguments = _parser(argv).parse_args(argv)
        status: int = arguments.run(arguments)
        if not sys.stdout.closed:
            sys.stdout.flush()
    except EtuiError as error:
        print(f"etui: {error}", file=sys.stderr)
        return _WRONG_CALL
    except OSError as error:
        # Python flushes once more on the way out, and would complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), _STANDARD_OUTPUT)
        if _is_a_closed_pipe(error):
            return 0
        is_homeless = error.errno == errno.ENOENT and not error.filename
        print(
            f"etui: {'the working folder no longer exists' if is_homeless else cause_of(error)}",
            file=sys.stderr,
        )
        return _WRONG_CALL
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _is_a_closed_pipe(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="etui", description="Tools for writing crosswords and word puzzles."
    )
    parser.add_argument("--version", action="version", version=f"etui {__version__}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if name in argv[:1]:
            folder = "words." if name in _ABOUT_WORDS else "puzzles." if name in _ABOUT_PUZZLES else ""
            module = import_module(f"etui.cli.{folder}{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    return parser
