import puz
from playwright.sync_api import expect

from ..puzzle.texts import puzzle_text
from .programs import ROOT

MINI = (ROOT / "examples/mini.puzzle").read_text("utf-8")


def test_exporting_from_the_editor_title_and_importing_from_the_explorer(vscode):
    source = vscode.open(MINI, name="nine.puzzle")
    vscode.page.locator('.editor-actions [aria-label*="Export Puzzle"]').click()
    vscode.pick("Across Lite (.puz)")
    assert vscode.save_as(source.with_suffix(".puz")) == "nine.puz"
    vscode.notification(containing="Wrote nine.puz")
    assert puz.read(source.with_suffix(".puz")).title == "Nine Lives"

    source.with_suffix(".puz").rename(source.with_name("back.puz"))
    vscode.page.locator(".explorer-folders-view").get_by_text("back.puz", exact=True).click(button="right")
    item = vscode.page.get_by_role("menuitem", name="Import Puzzle…")
    # A menu ignores the release of the button that opened it.
    item.hover()
    item.click(delay=200)
    vscode.page.wait_for_selector('.tab.active[data-resource-name="back.puzzle"]')
    assert source.with_name("back.puzzle").read_text("utf-8") == MINI


def test_a_click_shows_a_puz_whose_copy_is_exported_under_another_name(vscode, etui, tmp_path):
    etui("convert", ROOT / "examples/mini.puzzle", vscode.folder / "borrowed.puz")
    vscode.page.locator(".explorer-folders-view").get_by_text("borrowed.puz", exact=True).click()
    expect(vscode.grid().locator("#current")).to_contain_text("Mousers")
    vscode.grid().get_by_role("button", name="Edit a copy").click()
    vscode.page.wait_for_selector('.monaco-editor.focused[data-uri$="borrowed.puzzle"]')
    vscode.run("Etui: Export Puzzle…")
    vscode.pick("Across Lite (.puz)")
    assert vscode.save_as(vscode.folder / "mine.puz") == "borrowed-2.puz"
    vscode.notification(containing="Wrote mine.puz")


def test_errors_missing_clues_and_losses_are_listed_first(vscode):
    path = vscode.open(puzzle_text("CAT O#O WOE", "A1. {/Pet/} ~ DOG", "A3. Grief"))
    assert vscode.export("Across Lite (.puz)", path.with_suffix(".puz"), doubted=True).split("\n") == [
        "• Error: The grid has CAT at 1-Across, not DOG",
        "• No clue yet for 1-Down",
        "• No clue yet for 2-Down",
        "• In .puz, clues lose their markup (italics and so on)",
    ]
