from .programs import ROOT, eventually

THEMED = (ROOT / "benchmarks/grids/themed-3.puzzle").read_text("utf-8")


def test_filling_a_themed_grid_from_the_lens_and_undoing_it_in_one_step(vscode):
    vscode.open(THEMED)
    vscode.page.locator(".codelens-decoration a", has_text="Fill the grid").click()
    assert "WINTERSOLSTICE" in eventually(vscode.text, lambda text: "." not in text)
    vscode.notification(containing="mean score")
    vscode.press("Control+Z")
    vscode.expect_text(THEMED)


def test_cancelling_a_hopeless_fill(vscode):
    hopeless = "## Grid\n" + "........\n" * 8
    vscode.open(hopeless)
    vscode.run("Etui: Fill the Grid")
    progress = vscode.page.locator('[id="status.progress"]', has_text="Filling")
    progress.wait_for()
    vscode.page.locator(".codelens-decoration a", has_text="Stop filling").click()
    progress.wait_for(state="hidden")
    vscode.run("Etui: Show Output")
    vscode.page.locator(".output-view .view-lines").get_by_text("The fill was stopped").wait_for()
    vscode.run("View: Toggle Panel Visibility")
    vscode.expect_text(hopeless)


def test_picking_a_proven_word_while_more_come_in(vscode):
    vscode.open("## Grid\nB$0..\n.#.\n...\n")
    vscode.quick_fixes()
    vscode.apply("Words that fill 1-Across…")
    vscode.page.locator(".quick-input-widget .monaco-list-row", has_text="BUT ·").click()
    vscode.expect_text("## Grid\nBUT\n.#.\n...\n")
