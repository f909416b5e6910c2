from lsprotocol import types as lsp

from ..puzzle.texts import puzzle_text

WORDS = ["cat", "cow", "toe", "woe", "cab;90", "act"]


CLUED = puzzle_text("CAT O#O WOE", "A1. Pet ~ CAT", "A3. Not 2-Down ~ WOE", "", "D1. *Moo* (3) ~ COW")


async def test_diagnostics_follow_the_text_and_carry_fixes(editor):
    page = await editor.open(puzzle_text("$0#... .... .... ...."))
    assert [found.code for found in await page.diagnostics() if found.severity < 4] == ["asymmetry"]
    await page.act("Add its partner at row 4, column 4")
    assert {found.severity for found in await page.diagnostics()} == {lsp.DiagnosticSeverity.Hint}
    assert await page.act("Toggle block") == puzzle_text(".... .... .... ....")


async def test_formatting_and_its_action_agree_and_a_ragged_grid_is_left(editor):
    updated = await (await editor.open(CLUED.replace("CAT\n", "$0CAT\n"))).act("Update the clue lines")
    assert updated == CLUED + "D2.  ~ TOE\n" == await (await editor.open(CLUED)).format()
    ragged = CLUED.replace("O#O", "O#")
    assert await (await editor.open(ragged)).format() == ragged
    await editor.was_told("not renumbered")


async def test_an_answers_anagram_goes_into_its_clue(editor):
    page = await editor.open(puzzle_text("DORMITORY", "A1. Awfully (9) ~ DORMI$0TORY"))
    assert "A1. Awfully dirty room (9) ~ DORMITORY" in await page.act("Add “dirty room” to the clue")


async def test_getting_around(editor):
    async def definitions(text):
        page = await editor.open(text)
        params = lsp.DefinitionParams(page.id, page.position(page.cursor))
        return [
            page.text_in(place.range) for place in await editor.client.text_document_definition_async(params)
        ]

    assert await definitions(CLUED.replace("CAT\n", "$0CAT\n", 1)) == ["Pet", "*Moo* (3)"]
    assert await definitions(CLUED.replace("Not", "N$0ot")) == ["WOE"]
    assert await definitions(CLUED.replace("2-Down", "2-D$0own")) == ["T"]
    page, client = await editor.open(CLUED.replace("Moo", "M$0oo")), editor.client
    lit = await client.text_document_document_highlight_async(
        lsp.DocumentHighlightParams(page.id, page.position(page.cursor))
    )
    assert [page.text_in(part.range) for part in lit] == ["C", "O", "W", "D1"]
    symbols = await client.text_document_document_symbol_async(lsp.DocumentSymbolParams(page.id))
    assert [symbol.name for symbol in [*symbols, symbols[1].children[0]]] == ["Grid", "Clues", "1-Across CAT"]
    folds = await client.text_document_folding_range_async(lsp.FoldingRangeParams(page.id))
    assert [(fold.start_line, fold.end_line) for fold in folds] == [(0, 3), (5, 9), (6, 7)]
    assert await page.hints() == ["(3)", "(3)"]


async def test_the_lens_counts_words_blocks_and_score(editor):
    editor.use_words(*WORDS)
    page = await editor.open(CLUED)
    lenses = await editor.client.text_document_code_lens_async(lsp.CodeLensParams(page.id))
    assert lenses[0].command.title == "4 words · 1 block · mean score 50.0"
