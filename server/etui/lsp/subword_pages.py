"""A word's subwords: in short for a hover, and in full on a page."""

from etui.lsp.commands import Call
from etui.lsp.dialogs import show_page
from etui.lsp.markup import Markup
from etui.puzzle.tokens import Token
from etui.wording import counted
from etui.words.found import Found
from etui.words.rack import read_rack
from etui.words.subwords import kinds_including, subwords

COMMAND = "etui.showSubwords"

_ALL_SHOWN_UP_TO = 120
_BEST_OF_A_GROUP = 10


def summary(call: Call, token: Token, markup: Markup) -> list[str]:
    key = call.kit.dictionary.key_of(token.text)
    if len(key) < call.kit.settings.subwords_min_length:
        return []
    found = _subwords(call, token)
    total = len(found)
    title = f"{markup.bold(token.text)} · {counted(total, 'subword')}"
    if total <= _ALL_SHOWN_UP_TO:
        return [title, *_whole_groups(found, markup)]
    link = markup.command("List all", COMMAND, call.argument(token.span, word=token.text))
    paragraphs = [f"{title} · {link}" if link else title]
    for length, group in found.by_length().items():
        shown = set(group.likeliest(_BEST_OF_A_GROUP))
        if length == len(key):
            shown.update(entry for entry in group if entry.key == key)
        words = markup.listing(entry.spelling for entry in sorted(shown))
        paragraphs.append(
            _group(length, len(group), words + (", …" if len(shown) < len(group) else ""), markup)
        )
    return paragraphs


def is_cut_short(call: Call, token: Token) -> bool:
    """Whether this is a word whose hover does not show every subword."""
    return token.text.isalpha() and len(_subwords(call, token)) > _ALL_SHOWN_UP_TO


async def show_all(call: Call) -> None:
    word, markup = call.options.get("word"), Markup()
    token = Token(str(word), call.span) if word else call.phrase()
    found, title = _subwords(call, token), f"Subwords of {' '.join(token.text.split())[:80]}"
    paragraphs = [f"# {markup.text(title)}", counted(len(found), "word"), *_whole_groups(found, markup)]
    await show_page(call.server, title, "\n\n".join(paragraphs) + "\n")


def _subwords(call: Call, token: Token) -> Found:
    settings, dictionary, _ = call.kit
    return subwords(
        dictionary,
        read_rack(token.text, settings.keep_letters),
        min_length=settings.subwords_min_length,
        min_score=settings.search_score,
        kinds=kinds_including(settings.subwords_include),
    )


def _whole_groups(found: Found, markup: Markup) -> list[str]:
    return [
        _group(length, len(group), markup.listing(entry.spelling for entry in group), markup)
        for length, group in found.by_length().items()
    ]


def _group(length: int, count: int, words: str, markup: Markup) -> str:
    return f"{markup.bold(counted(length, 'letter'))} ({count:,}): {words}"
