"""Build the VS Code extension, with the server, its libraries and the word list inside it."""

import argparse
import compileall
import json
import py_compile
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

EXTENSION = Path(__file__).resolve().parent
ROOT = EXTENSION.parent
SOURCES = [
    "package.json",
    "README.md",
    "language-configuration.json",
    "snippets.json",
    "images",
    "syntaxes",
    "walkthrough",
]
# Only wheels that run on every supported Python, and on every platform.
OLDEST_PYTHON = ["--only-binary=:all:", "--python-version=3.11"]
PURE_PYTHON = ["--platform=any", "--implementation=py", "--abi=none"]
# fpdf2 asks for Pillow, which is compiled, but needs it only for pictures.
LEFT_OUT = {"etui", "pillow"}
# Large, and only for PDF, where a slower first start does not show.
NOT_COMPILED = re.compile("fontTools|fpdf")


def run(program: str, *args: str | Path, cwd: Path = EXTENSION) -> None:
    # `which` finds the .cmd launchers that Node.js programs have on Windows.
    found = shutil.which(program) or sys.exit(f"Cannot build the extension: {program} is not on PATH.")
    if subprocess.run([found, *args], cwd=cwd).returncode:
        sys.exit(f"Cannot build the extension: {Path(program).name} failed, as shown above.")


def install_node_packages() -> None:
    installed = EXTENSION / "node_modules" / ".package-lock.json"
    if (
        not installed.exists()
        or installed.stat().st_mtime < (EXTENSION / "package-lock.json").stat().st_mtime
    ):
        run("npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error")


def bundle_client(dist: Path, report: Path) -> None:
    run("npm", "run", "--silent", "bundle", "--", f"--outdir={dist}", f"--metafile={report}")
    run("npm", "run", "--silent", "bundle-view", "--", f"--outdir={dist / 'view'}")
    bundled_files = json.loads(report.read_text(encoding="utf-8"))["inputs"]
    folders = {folder for name in bundled_files for folder in Path(name).parents}
    for folder in (folder for folder in folders if "node_modules" in folder.parts):
        for licence in (EXTENSION / folder).glob("[Ll][Ii][Cc][Ee][Nn][CcSs][Ee]*"):
            target = dist / "licenses" / folder.name
            target.mkdir(parents=True, exist_ok=True)
            shutil.copy(licence, target)


def libraries(pip_options: list[str]) -> list[str]:
    """Everything that etui depends on, pinned as pip resolves it for the oldest Python."""
    with tempfile.TemporaryDirectory() as scratch:
        report = Path(scratch, "report.json")
        plan = [
            *OLDEST_PYTHON,
            f"--target={scratch}",
            "--dry-run",
            "--ignore-installed",
            f"--report={report}",
        ]
        run(sys.executable, "-m", "pip", "install", *pip_options, *plan, ROOT)
        packages = [entry["metadata"] for entry in json.loads(report.read_text(encoding="utf-8"))["install"]]
    return [f"{one['name']}=={one['version']}" for one in packages if one["name"].lower() not in LEFT_OUT]


def bundle_server(target: Path) -> None:
    """Install etui and all it depends on. Each wheel brings its licence in its .dist-info folder."""
    quietly = ["--quiet", "--disable-pip-version-check", "--no-warn-conflicts"]
    options = [*quietly, *OLDEST_PYTHON, *PURE_PYTHON, "--no-compile", f"--target={target}"]
    run(sys.executable, "-m", "pip", "install", *options, "--no-deps", ROOT, *libraries(quietly))
    # Launchers and the record of where etui came from hold paths of the building machine.
    shutil.rmtree(target / "bin")
    shutil.rmtree(target / "share", ignore_errors=True)
    for record in target.glob("*.dist-info/direct_url.json"):
        record.unlink()
    # Bytecode spares this version of Python a slow first start; others write their own.
    # Unpacking changes file times, so it is matched to its source by hash.
    by_hash = py_compile.PycInvalidationMode.CHECKED_HASH
    compileall.compile_dir(target, quiet=1, stripdir=str(target), invalidation_mode=by_hash, rx=NOT_COMPILED)


def build(vsix: Path) -> None:
    install_node_packages()
    # Staged outside the checkout, so that builds neither meet each other nor pick up stale files.
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch, "extension")
        stage.mkdir()
        for source in [ROOT / "LICENSE", *(EXTENSION / name for name in SOURCES)]:
            if source.is_dir():
                shutil.copytree(source, stage / source.name)
            else:
                shutil.copy(source, stage)
        bundle_client(stage / "dist", Path(scratch, "bundled.json"))
        bundle_server(stage / "dist" / "python")
        vsix.parent.mkdir(parents=True, exist_ok=True)
        vsce = EXTENSION / "node_modules" / "@vscode" / "vsce" / "vsce"
        options = ["--no-dependencies", "--allow-missing-repository", f"--out={vsix}"]
        run("node", vsce, "package", *options, cwd=stage)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "vsix", nargs="?", type=Path, default=ROOT / "dist" / "etui.vsix", help="where to write"
    )
    build(parser.parse_args().vsix.resolve())
