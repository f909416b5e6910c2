from etui.fill.engine.network import open_slots
from etui.puzzle.syntax.parse import parse
from etui.words.index.letters import fold

from .programs import eventually
from .vscode import SUGGESTIONS


def write_first_word(vscode, direction):
    before = vscode.text()
    vscode.press("Control+Space")
    vscode.suggestions()
    while direction not in vscode.page.locator(f"{SUGGESTIONS}.focused").inner_text():
        vscode.press("ArrowDown")
    vscode.press("Tab")
    return eventually(vscode.text, before.__ne__)


def go_to(vscode, line, column):
    vscode.press("Control+G")
    vscode.page.locator(".quick-input-box input").fill(f":{line + 1}:{column + 1}")
    vscode.press("Enter")


def test_a_mini_from_nothing_with_clues_that_follow_a_moved_block(vscode):
    vscode.configure({"editor.inlayHints.enabled": "off", "editor.fontSize": 11, "etui.minScore": 30})
    vscode.new_puzzle("5", "", "Empty grid")
    vscode.close_grid()
    eventually(vscode.text, lambda text: "....." in text)
    go_to(vscode, 5, 0)
    vscode.press("Control+Alt+.")
    empty = eventually(vscode.text, lambda text: "....#" in text)

    go_to(vscode, 5, 2)
    assert parse(write_first_word(vscode, "Down")).grid.rows[4][2].letters
    vscode.press("Control+Z")
    vscode.expect_text(empty)

    while slots := open_slots((puzzle := parse(vscode.text())).grid):
        slot = min(slots, key=lambda slot: puzzle.grid.pattern(slot).count("."))
        go_to(vscode, *puzzle.span_of(slot).start)
        write_first_word(vscode, slot.label.direction.name.title())

    vscode.run("Format Document")
    clues = parse(eventually(vscode.text, lambda text: "D1." in text)).clues
    for clue in clues:
        go_to(vscode, *clue.text_span.start)
        vscode.type(f"Not {clue.answer[::-1]}")

    go_to(vscode, 5, 0)
    vscode.press("Control+Alt+.")
    eventually(vscode.text, lambda text: "#\n\n" not in text)
    go_to(vscode, 5, 4)
    vscode.press("Control+Alt+.")
    eventually(vscode.text, lambda text: "\n#" in text.replace("\n##", ""))
    vscode.run("Format Document")
    after = parse(eventually(vscode.text, lambda text: "Unused." in text))
    written = [clue for clue in after.clues if clue.text]
    assert sorted(clue.answer for clue in written) == sorted(clue.answer for clue in clues)
    assert all(clue.text == f"Not {clue.answer[::-1]}" for clue in written)
    kept = [clue for clue in written if clue.labels]
    assert len(kept) == 6
    assert all(after.grid.entry(after.grid.by_label[clue.labels[0]]) == fold(clue.answer) for clue in kept)
    go_to(vscode, 5, 0)
    assert "1-Down" in vscode.hover(containing="1-Across")
