"""What docs/architecture.md says of the code."""

import ast
import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "server/etui"
SOURCES = sorted(PACKAGE.rglob("*.py"))
# A part may import itself, and the parts on the lines above its own.
LAYERS = [
    {"base", "__version__"},
    {"words", "grid"},
    {"puzzle", "api"},
    {"fill", "formats"},
    {"config", "__init__"},
    {"ide"},
    {"lsp"},
    {"cli"},
    {"__main__"},
]
WORDS_LAYERS = [{"index"}, {"english"}, {"search", "lists"}, {"ideas"}]
ONLY_IN = {
    "pygls": "lsp",
    "lsprotocol": "lsp",
    "asyncio": "lsp",
    "puz": "formats",
    "fpdf": "formats",
    "argparse": "cli",
}
MOST_FILES = 12


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


def below(part, layers):
    return {part}.union(*layers[: next(at for at, parts in enumerate(layers) if part in parts)])


@pytest.mark.parametrize("path", SOURCES, ids=lambda path: path.relative_to(PACKAGE).as_posix())
def test_imports_point_down_and_only_the_command_line_prints(path):
    part, *rest = path.relative_to(PACKAGE).with_suffix("").parts
    tree = ast.parse(path.read_text("utf-8"))
    for top, *inner in imports_of(tree):
        assert ONLY_IN.get(top, part) == part, f"imports {top}"
        assert top != "etui" or inner[0] in below(part, LAYERS), f"imports etui.{inner[0]}"
        if top == "etui" and part == inner[0] == "words" and rest[1:]:
            assert inner[1] in below(rest[0], WORDS_LAYERS), f"imports etui.words.{inner[1]}"
        # The command line starts the server, and has no other use for the editor's parts.
        assert part != "cli" or inner[:1] not in (["ide"], ["lsp"]) or rest == ["lsp"]
    assert part == "cli" or "print" not in {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}


def test_no_folder_is_a_heap():
    folders = {path.parent for path in SOURCES}
    assert [one for one in folders if len([*one.glob("[!_]*.py")]) > MOST_FILES] == []


def test_long_work_is_given_its_budget_and_pygls_keeps_its_secrets():
    server = "".join(path.read_text("utf-8") for path in PACKAGE.glob("lsp/**/*.py"))
    assert not re.search(r"\.search\(\s*lambda _|\(_: Budget\)|_request_futures", server)


def test_the_manual_names_only_files_that_exist():
    named = re.findall(r"`((?:\w+/)+\w+\.py)`", (ROOT / "docs/architecture.md").read_text("utf-8"))
    assert (
        named
        and [name for name in named if not (PACKAGE / name).exists() and not (ROOT / name).exists()] == []
    )
