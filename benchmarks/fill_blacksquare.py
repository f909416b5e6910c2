"""`fill_blacksquare.py LIST ROW...` prints the rows as blacksquare fills them, or exits 4."""

import sys

from blacksquare import Crossword, WordList  # type: ignore[import-not-found, import-untyped, unused-ignore]

if __name__ == "__main__":
    words, *rows = sys.argv[1:]
    cells = [list(row.replace(".", " ")) for row in rows]
    crossword = Crossword(grid=cells, symmetry=None, word_list=WordList(words))
    filled = crossword.fill(timeout=None, show_progress=False)
    if filled is None:
        sys.exit(4)
    for number, row in enumerate(rows):
        print("".join("#" if cell == "#" else filled[number, column].str for column, cell in enumerate(row)))
