"""One HTML file in which to solve a puzzle. It loads nothing, and all its text reaches the screen as text."""

import json
from base64 import b64encode
from hashlib import sha256
from html import escape
from itertools import cycle
from pathlib import Path

from etui.formats.crossword import Clue, Crossword, Warn, warn_of_extras
from etui.formats.drawn_cell import drawn_cell
from etui.puzzle.syntax.clue_markup import plain
from etui.puzzle.syntax.references import labels_in

_SHOWN_FIELDS = ("Title", "Author", "Editor", "Date", "Copyright", "Notes", "Intro", "Explanation")


def write(crossword: Crossword, warn: Warn) -> bytes:
    grid = crossword.grid
    warn_of_extras(crossword, _SHOWN_FIELDS, "the page", warn, explains=True)
    if not all(map(grid.entry, grid.slots)):
        warn("the grid has empty cells, which the page cannot check")
    # Progress is kept under this name, so it outlasts a change to the clues.
    answers = [[cell.answer or cell.shape.value for cell in row] for row in grid.rows]
    name = sha256(ascii((crossword.fields.get("Title"), answers)).encode())
    puzzle = {
        "fields": {key: value for key, value in crossword.fields.items() if key in _SHOWN_FIELDS},
        "width": grid.width,
        "cells": [drawn_cell(grid, square) for square in grid.cells],
        "slots": [_slot(crossword, clue) for clue in crossword.clue_by_slot().values()],
    }
    # Enough that no answer is seen by accident, and no more: the page must be able to read it.
    veiled = bytes(one ^ mask for one, mask in zip(json.dumps(puzzle).encode(), cycle(name.digest())))
    script, style = (Path(__file__).with_name(f"page.{kind}").read_text("utf-8") for kind in ("js", "css"))
    return f"""<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, interactive-widget=resizes-content">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{escape(crossword.fields.get("Title", "Crossword"))}</title>
<style>{style}</style>
</head>
<body>
<noscript>This crossword needs JavaScript. Save the file, and open it in a browser.</noscript>
<script data-name="{name.hexdigest()}" data-puzzle="{b64encode(veiled).decode()}">{script}</script>
</body>
</html>
""".encode(errors="replace")


def _slot(crossword: Crossword, clue: Clue) -> dict[str, object]:
    """`play/puzzle.ts` has its type."""
    grid, own = crossword.grid, clue.labels[0]
    whole = next((one.labels for one in crossword.clues if one.labels[1:] and own in one.labels), (own,))
    return {
        "label": str(own),
        "name": own.name,
        "cells": [row * grid.width + column for row, column in grid.by_label[own].squares],
        "runs": [[text, "".join(sorted(faces))] for text, faces in clue.runs],
        "solvedRuns": [[text, "".join(sorted(faces))] for text, faces in clue.runs_when_solved],
        "explanation": clue.explanation,
        "parts": list(map(str, whole)),
        "mentions": list(map(str, labels_in(plain(clue.runs)))),
    }
