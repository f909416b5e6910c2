import json
import os
import shutil
import subprocess
from pathlib import Path
from random import Random

import ipuz
import puz
import pytest
import xdformat

from etui.formats.convert import from_puzzle_text, import_file, render
from etui.formats.crossword import Clue, Crossword
from etui.formats.printing.page_setup import PageSetup
from etui.grid.cells import BLOCK, VOID, Cell, Look, bar_beside
from etui.grid.grid import Grid
from etui.puzzle.syntax.clue_markup import Face, Run, joined, plain, read_markup, write_markup

from ..puzzle.texts import formatted, puzzle_text

ROOT = Path(__file__).parents[2]
AWKWARD = [
    "Wait—it’s mine",
    "<b>",
    "&amp;",
    "&",
    "~",
    "{/x/}",
    "\\",
    "{",
    "café",
    "🧵",
    "Ж",
    "a:b",
    "(3,4)",
    "#",
    "x",
]
RICH = (
    puzzle_text(
        "cA★ O#O WOE",
        "A1,D2. Wait—it’s {/mine/} (6,6) ~ CASTAR STAROE",
        "A3. <b> & \\~ \\\\ ~ WOE",
        "D1. Moo ~ COW",
        "Unused. SECRET clue ~ OLD",
        metadata="Title: T & <i>\nNotes: Hi\nEditor: Ed\nTheme: SECRET\n"
        "EMAIL: SECRET\nAddress: SECRET\nRebus: ★=STAR\nSpecial: shaded",
    )
    + "\n## Notes\nSECRET\n"
)


def export(crossword, path):
    warnings = []
    path.write_bytes(render(crossword, path, PageSetup(), warnings.append))
    return warnings


def random_crossword(random, suffix):
    rich, richest = suffix != ".puz", suffix in (".ipuz", ".xd")
    kinds = [
        BLOCK,
        Cell(),
        *([VOID] * rich),
        *(Cell(letters) for letters in ["a", "b", "ñ", "ж", "7", "star"]),
    ]
    kinds += [Cell(letters) for letters in ["&", "★", "0", "#", "/", "a&e"]]
    kinds += [Cell("b", down="t"), Cell("in", down="out" * (suffix != ".jpz")), Cell("a", is_given=True)]
    kinds += [Cell("o", others=("a",)), Cell("or", others=("a", "or"), is_given=True)] * richest
    looks = [
        Look(circled=True),
        *[Look(shaded=True), Look(True, True, "#ffcc00")] * richest,
        *[Look(colour="#123456")] * rich,
    ]
    kinds += [Cell(letters, look=random.choice(looks)) for letters in ("a", "moon", "")]
    width, height = random.randint(2, 6), random.randint(2, 6)
    grid = Grid(tuple(tuple(random.choices(kinds, k=width)) for _ in range(height)))
    if rich:
        grid = grid.with_bars(
            bar_beside(square, random.choice(["left", "top"]))
            for square in random.sample(list(grid.cells), random.choice([0, 3]))
        )

    def text():
        return " ".join(random.choices(AWKWARD, k=random.randint(1, 4)))

    def runs():
        faces = frozenset(random.sample(list(Face), random.choice([0, 1, 2]) * rich))
        return joined([Run(text() + random.choice([" ", "\nand "])), Run("this", faces), Run(f" {text()}")])

    labels = [slot.label for slot in grid.slots]
    random.shuffle(labels)
    clues = [Clue(tuple(labels[:3]), runs())] * bool(labels) + [
        Clue((label,), runs()) for label in labels[3:]
    ]
    return Crossword(grid, {key: text() for key in ("Title", "Author", "Copyright", "Notes")}, clues)


@pytest.mark.parametrize("seed", range(40))
@pytest.mark.parametrize("suffix", [".puz", ".ipuz", ".jpz", ".xd"])
def test_there_and_back_gives_the_same_puzzle(tmp_path, suffix, seed):
    original, notebook, other = (
        random_crossword(Random(seed), suffix),
        tmp_path / "a.puzzle",
        tmp_path / f"a{suffix}",
    )
    assert export(original, notebook) == []
    text = notebook.read_text("utf-8")
    read = from_puzzle_text(text, pytest.fail)
    assert (read.grid, read.fields, sorted(read.clues)) == (
        original.grid,
        original.fields,
        sorted(original.clues),
    )
    export(read, other)
    export(import_file(other, lambda _: None), notebook)
    assert notebook.read_text("utf-8") == text


@pytest.mark.parametrize("seed", range(100))
def test_any_plain_text_survives_the_markup(seed):
    text = "".join(Random(seed).choices("{}/*_^-\\~ A.", k=12)).strip()
    assert plain(read_markup(write_markup([Run(text)]))) == text


@pytest.mark.parametrize("suffix", [".puz", ".ipuz", ".jpz", ".xd", ".svg", ".html"])
def test_private_things_stay_private(tmp_path, suffix):
    warnings = []
    export(from_puzzle_text(RICH, warnings.append), path := tmp_path / f"a{suffix}")
    assert b"SECRET" not in path.read_bytes()
    assert warnings == ["the clue on line 20 has no slot of its own, and is left out"]


def test_puz_names_its_losses_and_takes_the_oldest_version_that_will_do(tmp_path):
    path = tmp_path / "a.puz"
    warnings = " ".join(export(from_puzzle_text(RICH, lambda _: None), path))
    assert all(loss in warnings for loss in ["Editor", "shaded", "markup", "linked", "version 2"])
    file = puz.read(path)
    assert file.version == b"2.0"
    assert file.clues == ["With 2-Down: Wait—it’s mine (6,6)", "Moo", "See 1-Across", "<b> & ~ \\"]
    assert (file.rebus().get_rebus_solution(2), file.markup().get_markup_squares()) == ("STAR", [0])
    export(from_puzzle_text(RICH.replace("—it’s", " café"), lambda _: None), path)
    assert puz.read(path).version == b"1.3"


def test_a_plain_puz_stays_version_1_3_and_what_solvers_choke_on_is_named(etui, tmp_path):
    (tmp_path / "a.puzzle").write_text(
        puzzle_text("CA★", f"A1. “It’s”—well… {'x ' * 260}", metadata="Readings: ★=*"), "utf-8"
    )
    said = etui("convert", "a.puzzle", "a.puz", "--plain").stderr
    assert "505" in said and "nobody can type *" in said and "version 2" not in said
    file = puz.read(tmp_path / "a.puz")
    assert file.version == b"1.3" and file.clues[0].startswith('"It\'s"--well... x')


def read_with_puzpy(path):
    numbering = puz.read(path).clue_numbering()
    return {
        f"{way}{clue.number}": (clue.text, clue.solution)
        for way, clues in (("A", numbering.across), ("D", numbering.down))
        for clue in clues
    }


def read_with_ipuz(path):
    file, found = ipuz.read(path.read_text("utf-8")), {}
    starts = {cell: (r, c) for r, row in enumerate(file["puzzle"]) for c, cell in enumerate(row)}
    for way, clues in file["clues"].items():
        for clue in clues:
            number, text = clue if isinstance(clue, list) else (clue["number"], clue["clue"])
            text += f" ({clue['enumeration']})" if "enumeration" in clue and isinstance(clue, dict) else ""
            r, c = starts[number]
            line = file["solution"][r][c:] if way == "Across" else [row[c] for row in file["solution"][r:]]
            found[f"{way[0]}{number}"] = text, "".join(line).split("#")[0]
    return found


def read_with_xdformat(path):
    file = xdformat.xdfile(path.read_text("utf-8"), str(path))
    answers = {f"{way}{number}": answer for way, number, answer in file.iteranswers()}
    return {f"{way}{number}": (text, answers[f"{way}{number}"]) for (way, number), text, _ in file.clues}


def xd_as_json(path, text="text"):
    folder = ROOT / "vscode-extension"
    if not os.environ.get("CI") and not (
        shutil.which("node") and (folder / "node_modules/xd-crossword-tools").exists()
    ):
        pytest.skip("needs Node.js, and the extension's packages")
    script = "xd = require('xd-crossword-tools'); text = fs.readFileSync(0, 'utf8');"
    script += f"console.log(JSON.stringify(xd.xdToJSON({text})))"
    file = json.loads(subprocess.check_output(["node", "-e", script], input=path.read_bytes(), cwd=folder))
    assert file["report"]["errors"] == []
    return file


def read_jpz_with_xd_crossword_tools(path):
    return read_with_xd_crossword_tools(path, "xd.jpzToXD(text)")


def read_with_xd_crossword_tools(path, text="text"):
    file = xd_as_json(path, text)
    return {
        f"{way[0].upper()}{clue['number']}": (clue["body"], "".join(tile["letter"] for tile in clue["tiles"]))
        for way, clues in file["clues"].items()
        for clue in clues
    }


@pytest.mark.parametrize("name", ["mini", "daily", "cryptic"])
@pytest.mark.parametrize(
    ("suffix", "read"),
    [
        (".puz", read_with_puzpy),
        (".ipuz", read_with_ipuz),
        (".jpz", read_jpz_with_xd_crossword_tools),
        (".xd", read_with_xdformat),
        (".xd", read_with_xd_crossword_tools),
    ],
)
def test_other_readers_agree_on_every_clue_and_answer(tmp_path, name, suffix, read):
    text = (ROOT / f"examples/{name}.puzzle").read_text("utf-8").replace("{/", "").replace("/}", "")
    crossword = from_puzzle_text(text, pytest.fail)
    export(crossword, path := tmp_path / f"a{suffix}")
    assert read(path) == {
        str(clue.labels[0]): (plain(clue.runs), crossword.letters_of(clue.labels)) for clue in crossword.clues
    }


def test_the_validators_accept_a_puzzle_with_everything(tmp_path):
    for suffix in (".ipuz", ".xd"):
        export(from_puzzle_text(RICH, lambda _: None), tmp_path / f"a{suffix}")
    file = ipuz.read((tmp_path / "a.ipuz").read_text("utf-8"))
    assert (file["title"], file["clues"]["Across"][1]) == ("T &amp; &lt;i&gt;", [3, "&lt;b&gt; &amp; ~ \\"])
    assert read_with_xdformat(tmp_path / "a.xd")["D2"] == ("See 1-Across", "STAROE")


def test_xd_crossword_tools_reads_our_bars_and_colours(tmp_path):
    text = (
        puzzle_text("COWS AREA BEDT")
        + "## Design\n<style>L { bar-left: true } Y { background: #fc0 }</style>\n...L\n.Y..\n...L"
    )
    clued = formatted(text).replace(".  ~", ". Clue ~")
    export(from_puzzle_text(clued, pytest.fail), path := tmp_path / "a.xd")
    answers = {label: answer for label, (_, answer) in read_with_xd_crossword_tools(path).items()}
    assert answers == {
        "A1": "COW",
        "A5": "AREA",
        "A6": "BED",
        "D1": "CAB",
        "D2": "ORE",
        "D3": "WED",
        "D4": "SAT",
    }
    design = xd_as_json(path)["design"]
    assert design["styles"][design["positions"][1][1]] == {
        "background-light": "#ffcc00",
        "background-dark": "#806600",
    }
