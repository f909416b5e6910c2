from .programs import eventually


def test_reading_a_definition_and_reusing_an_earlier_clue(vscode):
    (vscode.folder / "last year.puzzle").write_text("## Clues\nA1. Place for a prix fixe ~ BISTRO\n")
    path = vscode.open("## Grid\nBISTRO\n\n## Clues\nA1.  ~ BIS$0TRO\n")
    assert "a small informal restaurant" in vscode.hover()
    vscode.press("Escape", "Home", *["ArrowRight"] * 4, "Control+Space")
    vscode.accept("Place for a prix fixe")
    vscode.press("Home", *["ArrowRight"] * 5)
    vscode.hover(containing="You used this clue before, in last year.puzzle")
    vscode.save()
    eventually(path.read_text, lambda text: "A1. Place for a prix fixe ~ BISTRO" in text)


def test_from_a_theme_search_to_the_notes_and_to_a_grid(vscode):
    def search():
        vscode.run("Etui: Find Theme Entries…")
        vscode.pick("Add letters")
        vscode.page.locator(".quick-input-title", has_text="The letters to add").wait_for()
        vscode.type("r\n")
        vscode.page.locator(".quick-input-title", has_text="tick those").wait_for()

    vscode.open("## Notes\n")
    search()
    vscode.pick("bed and breakfast → BRED AND BREAKFAST")
    vscode.page.get_by_role("button", name="OK", exact=True).click()
    eventually(vscode.text, lambda text: "16 letters:\n- bed and breakfast → BRED" in text)
    search()
    vscode.press("Enter")
    vscode.page.locator(".quick-input-title", has_text="which set").wait_for()
    vscode.press("Enter")
    vscode.answer("The size", "15")
    vscode.page.locator(".quick-input-message", has_text="Theme entries").wait_for()
    assert vscode.page.locator(".quick-input-box input").input_value().count(",") == 3
