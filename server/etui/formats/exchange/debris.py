"""Mending what the web and old encodings leave in other programs' text: `CafÃ©`, `&amp;`."""

from collections.abc import Mapping

from ftfy import TextFixerConfig, fix_text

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


def mended(crossword: Crossword, *, has_entities: bool) -> Crossword:
    """`has_entities` is for formats of plain text, into which converters copy HTML as it stands."""
    repairs = _REPAIRS._replace(unescape_html=has_entities)

    def in_fields(fields: Mapping[str, str]) -> dict[str, str]:
        return {key: fix_text(value, repairs) for key, value in fields.items()}

    clues = [
        clue._replace(
            runs=[run._replace(text=fix_text(run.text, repairs)) for run in clue.runs],
            fields=in_fields(clue.fields),
        )
        for clue in crossword.clues
    ]
    return crossword._replace(fields=in_fields(crossword.fields), clues=clues)
