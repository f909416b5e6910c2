import puz

from .programs import ROOT

MINI = (ROOT / "examples/mini.puzzle").read_text("utf-8")


def test_exporting_from_the_editor_title_and_importing_from_the_explorer(vscode):
    source = vscode.open(MINI, name="nine.puzzle")
    vscode.page.locator('.editor-actions [aria-label*="Export Puzzle"]').click()
    vscode.pick("Across Lite (.puz)")
    vscode.notification(containing="Wrote nine.puz")
    assert puz.read(source.with_suffix(".puz")).title == "Nine Lives"

    vscode.run("Etui: Export Puzzle…")
    vscode.pick("PDF: solver's sheet")
    vscode.notification(containing="Wrote nine.pdf")
    assert source.with_suffix(".pdf").read_bytes().startswith(b"%PDF")

    source.with_suffix(".puz").rename(source.with_name("back.puz"))
    vscode.page.locator(".explorer-folders-view").get_by_text("back.puz", exact=True).click(button="right")
    item = vscode.page.get_by_role("menuitem", name="Import Puzzle…")
    # A menu ignores the release of the button that opened it.
    item.hover()
    item.click(delay=200)
    vscode.page.wait_for_selector('.tab.active[data-resource-name="back.puzzle"]')
    assert source.with_name("back.puzzle").read_text("utf-8") == MINI
