"""Meanings, for hovers and for a completion's details."""

from urllib.parse import quote

from lsprotocol import types as lsp

from etui.lsp.markup import Markup
from etui.lsp.server import EtuiServer
from etui.words.dictionary import Dictionary
from etui.words.meanings import senses_of

_SENSES = 3
_SYNONYMS = 5
_LOOK_UPS = {
    "Wiktionary": "https://en.wiktionary.org/wiki/Special:Search?search=",
    "Wikipedia": "https://en.wikipedia.org/wiki/Special:Search?search=",
    "OneLook": "https://www.onelook.com/?w=",
}


def paragraphs(dictionary: Dictionary, word: str, markup: Markup) -> list[str]:
    entry, senses = dictionary.look_up(word), senses_of(dictionary, word)
    lines = [
        f"{markup.bold(sense.headword)} {markup.text(f'({sense.part_of_speech}) {sense.definition}')}"
        + (f" · {markup.listing(sense.synonyms[:_SYNONYMS])}" if sense.synonyms else "")
        for sense in senses[:_SENSES]
    ]
    sought = quote(entry.spelling if entry else word, safe="", errors="replace")
    links = " · ".join(markup.link(name, address + sought) for name, address in _LOOK_UPS.items())
    return [*(lines or ["No definition."]), links if markup.markdown else ""]


async def resolve(server: EtuiServer, item: lsp.CompletionItem) -> lsp.CompletionItem:
    """A word's item carries its document's address."""
    if isinstance(item.data, str):
        markup = server.markup("text_document.completion.completion_item.documentation_format")
        item.documentation = markup.content(
            paragraphs((await server.kit(item.data)).dictionary, item.label, markup)
        )
    return item
