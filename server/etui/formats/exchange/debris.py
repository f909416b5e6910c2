"""Changes to all of a crossword's text: mending what the web leaves in it, and making it plain."""

from collections.abc import Callable, Mapping
from functools import partial

from ftfy import TextFixerConfig, fix_text
from ftfy.fixes import uncurl_quotes

from etui.formats.crossword import Crossword

# Only damage: quotes, ligatures and widths are the writer's own.
_REPAIRS = TextFixerConfig(
    unescape_html=False,
    fix_latin_ligatures=False,
    fix_character_width=False,
    uncurl_quotes=False,
    fix_line_breaks=False,
    remove_control_chars=False,
    normalization=None,
    explain=False,
)
_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("\u2010\u2011\u2012\u2013\u2212", "-")
    | dict.fromkeys("\u2014\u2015", "--")
    | dict.fromkeys("\u2002\u2003\u2009\u200a\u202f", " ")
    | {"\u2026": "...", "\u2032": "'", "\u2033": '"', "\u2022": "\xb7", "\u200b": "", "\u2122": "(TM)"}
)


def mended(crossword: Crossword, *, has_entities: bool) -> Crossword:
    """`has_entities` is for formats of plain text, into which converters copy HTML as it stands."""
    repairs = _REPAIRS._replace(unescape_html=has_entities)

    return _with_text(crossword, partial(fix_text, config=repairs))


def made_plain(crossword: Crossword) -> Crossword:
    """With straight quotes, hyphens for dashes, and dots for an ellipsis."""
    return _with_text(crossword, lambda text: uncurl_quotes(text).translate(_PLAIN_MARKS))


def _with_text(crossword: Crossword, change: Callable[[str], str]) -> Crossword:
    def in_fields(fields: Mapping[str, str]) -> dict[str, str]:
        return {key: change(value) for key, value in fields.items()}

    clues = [
        clue._replace(
            runs=[run._replace(text=change(run.text)) for run in clue.runs], fields=in_fields(clue.fields)
        )
        for clue in crossword.clues
    ]
    return crossword._replace(fields=in_fields(crossword.fields), clues=clues)
