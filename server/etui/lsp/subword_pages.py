"""A word's subwords: in short for a hover, and in full on a page."""

from etui.lsp.commands import Call
from etui.lsp.dialogs import show_page
from etui.lsp.markup import Markup
from etui.puzzle.tokens import Token
from etui.wording import counted
from etui.words.found import Found
from etui.words.rack import read_rack
from etui.words.subwords import Group, groups_of, kinds_including, subwords

COMMAND = "etui.showSubwords"


def summary(call: Call, token: Token, markup: Markup) -> list[str]:
    if len(call.kit.dictionary.key_of(token.text)) < call.kit.settings.subwords_min_length:
        return []
    found = _subwords(call, token)
    groups, title = groups_of(found), f"{markup.bold(token.text)} · {counted(len(found), 'subword')}"
    link = markup.command("List all", COMMAND, call.argument(token.span, word=token.text))
    is_cut = any(group.left_out for group in groups)
    return [f"{title} · {link}" if link and is_cut else title, *(_line(group, markup) for group in groups)]


def is_cut_short(call: Call, token: Token) -> bool:
    """Whether this is a word whose hover does not show every subword."""
    return token.text.isalpha() and any(group.left_out for group in groups_of(_subwords(call, token)))


async def show_all(call: Call) -> None:
    word, markup = call.options.get("word"), Markup()
    token = Token(str(word), call.span) if word else call.phrase()
    found, title = _subwords(call, token), f"Subwords of {' '.join(token.text.split())[:80]}"
    lines = (_line(group, markup) for group in groups_of(found, whole=True))
    paragraphs = [f"# {markup.text(title)}", counted(len(found), "word"), *lines]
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


def _line(group: Group, markup: Markup) -> str:
    familiar, rarer = (
        markup.listing(entry.spelling for entry in part) for part in (group.familiar, group.rarer)
    )
    words = " · ".join(filter(None, [familiar, rarer and markup.faint(f"rarer: {rarer}")]))
    more = ", …" if group.left_out else ""
    return f"{markup.bold(counted(group.length, 'letter'))} ({group.total:,}): {words}{more}"
