"""The little HTML that ipuz and jpz allow in their text."""

import re
from collections.abc import Iterable
from html import escape
from html.parser import HTMLParser

from etui.formats.crossword import Warn
from etui.puzzle.syntax.clue_markup import Face, Run, joined

_TAGS = {
    Face.ITALIC: "i",
    Face.BOLD: "b",
    Face.UNDERLINED: "u",
    Face.STRUCK: "s",
    Face.RAISED: "sup",
    Face.LOWERED: "sub",
}
_FACES = {tag: face for face, tag in _TAGS.items()} | {
    "em": Face.ITALIC,
    "strong": Face.BOLD,
    "strike": Face.STRUCK,
    "del": Face.STRUCK,
}
_WITHOUT_MEANING = {"span", "p", "div"}
_NOT_CARRIED = {"img", "a", "font", "small", "big", "code", "tt", "script", "style"}


def to_html(runs: Iterable[Run]) -> str:
    pieces = []
    for text, faces in runs:
        text = escape(text, quote=False).replace("\n", "<br>")
        for face in sorted(faces):
            text = f"<{_TAGS[face]}>{text}</{_TAGS[face]}>"
        pieces.append(text)
    return "".join(pieces)


def from_html(html: str, warn: Warn) -> list[Run]:
    """Many files leave `<` and `&` bare, so whatever is not a known tag or a whole entity is text."""
    known = "|".join([*_FACES, *_WITHOUT_MEANING, *_NOT_CARRIED, "br"])
    html = re.sub(rf"<(?!/?(?:{known})(?:\s[^<>]*)?/?>)", "&lt;", html, flags=re.IGNORECASE)
    reader = _Reader(warn)
    reader.feed(re.sub(r"&(?!#?\w+;)", "&amp;", html.strip()))
    reader.close()
    return joined(reader.runs)


class _Reader(HTMLParser):
    def __init__(self, warn: Warn) -> None:
        super().__init__()
        self._warn = warn
        self._faces = frozenset[Face]()
        self.runs: list[Run] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in _FACES:
            self._faces |= {_FACES[tag]}
        elif tag == "br" or (tag == "p" and self.runs):
            self.runs.append(Run("\n", self._faces))
        elif tag in _NOT_CARRIED:
            self._warn(f"<{tag}> markup is left out; its text stays")

    def handle_endtag(self, tag: str) -> None:
        self._faces -= {_FACES.get(tag)}

    def handle_data(self, data: str) -> None:
        self.runs.append(Run(re.sub(r"\s*[\r\n]\s*", " ", data), self._faces))
