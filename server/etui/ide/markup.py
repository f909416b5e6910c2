"""Text for hovers and pages. Whatever came from a user passes through here, and so stays text."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from etui.ide.results import Page

# Dots, colons and at-signs too, which would make a bare address into a link.
_SPECIAL = re.compile(r"[!#$&()*+\-./:<=>@\[\\\]^_`{|}~]")


class Markup(NamedTuple):
    markdown: bool = True
    command_address: Callable[[str, Mapping[str, object]], str] | None = None
    """Where the editor has links that run a command."""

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

    def command(self, label: str, command: str, **options: object) -> str:
        return (
            self.link(label, self.command_address(command, options))
            if self.markdown and self.command_address
            else ""
        )

    def joined(self, paragraphs: Iterable[str]) -> str:
        return ("\n\n" if self.markdown else "\n").join(filter(None, paragraphs))


def page_of_lists(title: str, groups: Mapping[str, Sequence[str]]) -> Page:
    markup = Markup()
    parts = [
        f"## {markup.text(name)}\n\n" + "\n".join(f"- {markup.text(line)}" for line in lines)
        for name, lines in groups.items()
    ]
    return Page(title, markup.joined([f"# {markup.text(title)}", *(parts or ["Nothing was found."])]) + "\n")
