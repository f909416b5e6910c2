"""The rules of docs/architecture.md on who imports whom."""

import ast
from pathlib import Path

import pytest

PACKAGE = Path(__file__).parents[1] / "server/etui"
# A part may import itself, and the parts on the lines above its own.
LAYERS = [
    {"errors", "wording", "__version__"},
    {"files"},
    {"words"},
    {"puzzle", "api"},
    {"fill", "formats"},
    {"settings", "__init__"},
    {"list_setting"},
    {"lsp"},
    {"cli"},
    {"__main__"},
]
ONLY_IN = {"pygls": "lsp", "lsprotocol": "lsp", "puz": "formats", "fpdf": "formats", "argparse": "cli"}


def imports_of(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, "imports are absolute"
            yield from ([*node.module.split("."), alias.name] for alias in node.names)


@pytest.mark.parametrize("part", sorted({path.stem for path in PACKAGE.iterdir()} - {"__pycache__", "py"}))
def test_imports_point_one_way_and_only_the_command_line_prints(part):
    layer = next(at for at, parts in enumerate(LAYERS) if part in parts)
    allowed = {part}.union(*LAYERS[:layer])
    for path in [*PACKAGE.glob(f"{part}.py"), *PACKAGE.glob(f"{part}/**/*.py")]:
        tree = ast.parse(path.read_text("utf-8"))
        for top, *inner in imports_of(tree):
            assert ONLY_IN.get(top, part) == part, f"{path} imports {top}"
            assert top != "etui" or inner[0] in allowed, f"{path} imports etui.{inner[0]}"
        assert part == "cli" or "print" not in {
            node.id for node in ast.walk(tree) if isinstance(node, ast.Name)
        }
