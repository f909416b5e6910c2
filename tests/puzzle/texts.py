from etui.puzzle.edits.renumber import renumber
from etui.puzzle.syntax.parse import parse
from etui.puzzle.syntax.text import apply_edits


def puzzle_text(rows, *clues, metadata=""):
    """`rows` are parted by spaces."""
    parts = [*(["## Metadata", metadata, ""] if metadata else []), "## Grid", *rows.split()]
    return "\n".join([*parts, *(["", "## Clues", *clues] if clues else []), ""])


def formatted(text):
    return apply_edits(text, renumber(parse(text)).edits)


def with_grid(text, rows):
    lines, top = text.split("\n"), text.split("\n").index("## Grid") + 1
    lines[top : top + len(rows.split())] = rows.split()
    return "\n".join(lines)


def clue_lines(text):
    return text.partition("## Clues\n")[2].rstrip("\n").split("\n")
