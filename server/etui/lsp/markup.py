"""Text for hovers and pages. Whatever came from a user passes through here, and so stays text."""

import json
import re
from collections.abc import Iterable
from typing import NamedTuple
from urllib.parse import quote

from lsprotocol import types as lsp

# Dots, colons and at-signs too, which would make a bare address into a link.
_SPECIAL = re.compile(r"[!#$&()*+\-./:<=>@\[\\\]^_`{|}~]")


class Markup(NamedTuple):
    markdown: bool = True
    command_links: bool = False

    @property
    def rule(self) -> str:
        return "---" if self.markdown else ""

    def text(self, text: str) -> str:
        line = " ".join(text.split())
        return _SPECIAL.sub(r"\\\g<0>", line) if self.markdown else line

    def bold(self, text: str) -> str:
        return f"**{self.text(text)}**" if self.markdown else self.text(text)

    def faint(self, marked_up: str) -> str:
        return f"*{marked_up}*" if self.markdown else marked_up

    def listing(self, words: Iterable[str]) -> str:
        return self.text(", ".join(words))

    def link(self, label: str, address: str) -> str:
        return f"[{self.text(label)}]({address})"

    def command(self, label: str, command: str, argument: object) -> str:
        """A link that runs a command; empty where the editor has no such links."""
        if not (self.markdown and self.command_links):
            return ""
        return self.link(label, f"command:{command}?{quote(quote(json.dumps([argument]), safe=''))}")

    def content(self, paragraphs: Iterable[str]) -> lsp.MarkupContent:
        if self.markdown:
            return lsp.MarkupContent(lsp.MarkupKind.Markdown, "\n\n".join(filter(None, paragraphs)))
        return lsp.MarkupContent(lsp.MarkupKind.PlainText, "\n".join(filter(None, paragraphs)))


def inert(message: str) -> str:
    """For notifications, where VS Code makes `[text](command:...)` a link and knows no escapes."""
    return message.replace("](", "] (")
