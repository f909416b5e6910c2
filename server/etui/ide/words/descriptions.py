"""A word's subwords and meanings: in short for a hover, and its subwords in full on a page."""

from urllib.parse import quote

from etui.base.wording import counted
from etui.ide.markup import Markup
from etui.ide.results import Command, Page, details
from etui.ide.selection import Selection
from etui.puzzle.notes.tokens import Token
from etui.words.english.meanings import senses_of
from etui.words.index.dictionary import Dictionary
from etui.words.index.found import Found
from etui.words.search.rack import MAX_RACK, read_rack
from etui.words.search.subwords import Group, groups_of, kinds_including, subwords

_SENSES = 3
_SYNONYMS = 5
_LOOK_UPS = {
    "Wiktionary": "https://en.wiktionary.org/wiki/Special:Search?search=",
    "Wikipedia": "https://en.wikipedia.org/wiki/Special:Search?search=",
    "OneLook": "https://www.onelook.com/?w=",
}


def describe_word(at: Selection, token: Token, markup: Markup) -> list[str]:
    if len(at.dictionary.key_of(token.text)) < at.settings.subwords_min_length:
        return meanings_of(at.dictionary, token.text, markup) if senses_of(at.dictionary, token.text) else []
    return [
        *subwords_in_short(at, token.text, markup),
        markup.rule,
        *meanings_of(at.dictionary, token.text, markup),
    ]


def subwords_in_short(at: Selection, word: str, markup: Markup) -> list[str]:
    found = _subwords(at, word)
    groups = groups_of(found)
    is_cut = any(group.left_out for group in groups)
    link = markup.command("List all", Command.SHOW_SUBWORDS, word=word) if is_cut else ""
    return [
        details(markup.bold(word), counted(len(found), "subword"), link),
        *(_line(one, markup) for one in groups),
    ]


def meanings_of(dictionary: Dictionary, word: str, markup: Markup) -> list[str]:
    entry, senses = dictionary.look_up(word), senses_of(dictionary, word)
    lines = [
        f"{markup.bold(sense.headword)} {markup.text(f'({sense.part_of_speech}) {sense.definition}')}"
        + (f" · {markup.listing(sense.synonyms[:_SYNONYMS])}" if sense.synonyms else "")
        for sense in senses[:_SENSES]
    ]
    sought = quote(entry.spelling if entry else word, safe="", errors="replace")
    links = " · ".join(markup.link(name, address + sought) for name, address in _LOOK_UPS.items())
    return [*(lines or ["No definition."]), links if markup.markdown else ""]


def is_cut_short(at: Selection, token: Token) -> bool:
    """Whether this is a word whose hover does not show every subword."""
    is_a_rack = token.text.isalpha() and len(token.text) <= MAX_RACK
    return is_a_rack and any(group.left_out for group in groups_of(_subwords(at, token.text)))


def subwords_page(at: Selection, word: str) -> Page:
    found, title, markup = _subwords(at, word), f"Subwords of {' '.join(word.split())[:80]}", Markup()
    lines = (_line(group, markup) for group in groups_of(found, whole=True))
    return Page(title, markup.joined([f"# {markup.text(title)}", counted(len(found), "word"), *lines]) + "\n")


def _subwords(at: Selection, word: str) -> Found:
    settings = at.settings
    return subwords(
        at.dictionary,
        read_rack(word, settings.keep_letters),
        min_length=settings.subwords_min_length,
        min_score=settings.search_score,
        kinds=kinds_including(settings.subwords_include),
    )


def _line(group: Group, markup: Markup) -> str:
    familiar, rarer = (
        markup.listing(entry.spelling for entry in part) for part in (group.familiar, group.rarer)
    )
    words = details(familiar, rarer and markup.faint(f"rarer: {rarer}")) + (", …" if group.left_out else "")
    return f"{markup.bold(counted(group.length, 'letter'))} ({group.total:,}): {words}"
