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
