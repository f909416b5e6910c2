"""Each documented way to install etui gives a command that works outside the checkout."""

import shutil
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parent.parent


def run(*command, cwd):
    return subprocess.check_output(command, cwd=cwd, encoding="utf-8")


@pytest.fixture(scope="module")
def clone(tmp_path_factory):
    """A repository of the checkout's files as they are now, committed or not."""
    clone = tmp_path_factory.mktemp("packaging") / "étui clone"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split(
        "\0"
    ):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    run("git", "init", "--quiet", cwd=clone)
    run("git", "add", ".", cwd=clone)
    settings = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgSign=false"]
    run("git", *settings, "commit", "--quiet", "--message=Snapshot", cwd=clone)
    return clone


def pip_install(requirement, folder):
    venv.create(folder / "venv")
    scripts = folder / "venv" / Path(sys.executable).parent.name
    python = shutil.which("python", path=scripts)
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-compile", requirement, cwd=folder)
    return scripts / "etui"


def assert_works(*etui, cwd):
    assert "bistro" in run(*etui, "match", "bi..r.", cwd=cwd).split()


def test_pip_installs_a_wheel_built_from_the_sdist(clone, tmp_path):
    run(sys.executable, "-m", "uv", "build", "--out-dir", tmp_path, cwd=clone)
    [wheel] = tmp_path.glob("*.whl")
    assert_works(pip_install(wheel, tmp_path), cwd=tmp_path)


def test_pip_installs_from_a_git_url(clone, tmp_path):
    assert_works(pip_install(f"git+{clone.as_uri()}", tmp_path), cwd=tmp_path)


def test_uvx_runs_from_a_clone(clone, tmp_path):
    assert_works(sys.executable, "-m", "uv", "tool", "run", "--from", clone, "etui", cwd=tmp_path)


def test_trying_a_fresh_clone_without_vs_code_prints_the_servers_answers(clone, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PYTHONIOENCODING", "utf-8")
    printed = run(sys.executable, clone / "examples/try.py", cwd=tmp_path)
    for expected in ["is not on PATH", "binary", "shoe", "Replace with “dirty room”"]:
        assert expected in printed
