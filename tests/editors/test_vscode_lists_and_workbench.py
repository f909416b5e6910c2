from .programs import eventually


def test_rescoring_a_word_changes_the_order_of_completions(vscode):
    vscode.open()
    vscode.type("bi..r.")
    assert vscode.suggestions(containing="bicarb")[0] != "bicarb"
    vscode.accept("bicarb")
    [rescore] = [title for title in vscode.quick_fixes() if title.startswith("Rescore")]
    vscode.apply(rescore)
    vscode.page.locator(".quick-input-box input:visible").fill("99")
    vscode.press("Enter")
    vscode.notification(containing="scores 99")
    vscode.type("\nbi..r.")
    eventually(vscode.suggestions, lambda words: words[0] == "bicarb")


def test_finishing_an_anagram_from_the_hint(vscode):
    vscode.open()
    vscode.type("astronomer = moon ", 40)
    eventually(vscode.text, lambda text: "6 left: aerrst" in text)
    assert sorted(vscode.suggestions(containing="arrest")[0]) == sorted("aerrst")
    vscode.type("st", 40)
    vscode.accept("starer")
    eventually(vscode.text, lambda text: text.split() == ["astronomer", "=", "moon", "starer", "✓"])


def test_getting_a_word_list(vscode, list_server):
    vscode.open()
    try:
        for name, outcome in (("cut", "nothing was changed"), ("big", "Added big.dict (2 entries)")):
            vscode.run("Etui: Get a Word List…")
            vscode.pick("Download from an address…")
            vscode.answer("The list's address", f"{list_server}/{name}.dict")
            vscode.notification(containing=outcome)
        vscode.type("bi..r.")
        eventually(vscode.suggestions, lambda words: {"bizzrq", "binary"} <= set(words))
    finally:
        (vscode.folder / "etui.toml").unlink(missing_ok=True)
