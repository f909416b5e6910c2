"""`etui lsp`"""

from argparse import SUPPRESS, ArgumentParser, Namespace

from etui.cli.options import add_list_options, list_flags


def add_arguments(parser: ArgumentParser) -> None:
    add_list_options(parser, json=False)
    # Some clients add this flag unasked.
    parser.add_argument("--stdio", action="store_true", help=SUPPRESS)


def run(arguments: Namespace) -> int:
    from etui.lsp.main import serve  # pygls takes most of a second to import.

    return serve(list_flags(arguments))
