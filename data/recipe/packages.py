"""The pinned registry packages, downloaded once and unpacked into a cache. Nothing is installed."""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

REQUIREMENTS = Path(__file__).parent.parent / "requirements.txt"
# Half a gigabyte, so outside the checkout, where no package or copy of it picks it up.
CACHE = Path.home() / ".cache" / "etui-list-sources"
WORDNET = "wordnet-base=1:3.0-37"
DEBIAN = (
    "pocketsphinx-en-us=0.8+5prealpha+1-15",
    "scowl=2020.12.07-2",
    WORDNET,
)
NPM = ("cuss@2.2.0", "moby@1.1.2")
FONTS = "fonts-dejavu-extra=2.37-6"


def unpacked() -> Path:
    """The folder that holds `debian/`, `pypi/` and `npm/NAME/`."""
    return _cached(repr((DEBIAN, NPM, REQUIREMENTS.read_text("utf-8"))), _download)


def debian_package(pin: str) -> Path:
    """The root of one package's files, without the download of all the others."""
    return _cached(pin, lambda folder: _download_debian(folder, pin)) / "debian"


def _cached(pins: str, download: Callable[[Path], None]) -> Path:
    """The folder's name changes with the pins."""
    folder = CACHE / hashlib.sha256(pins.encode()).hexdigest()[:12]
    if not folder.exists():
        partial = folder.with_suffix(".partial")
        shutil.rmtree(partial, ignore_errors=True)
        partial.mkdir(parents=True)
        download(partial)
        partial.rename(folder)
    return folder


def _download_debian(folder: Path, *pins: str) -> None:
    subprocess.run(["apt-get", "download", *pins], cwd=folder, check=True)
    for archive in folder.glob("*.deb"):
        subprocess.run(["dpkg-deb", "--extract", archive, "debian"], cwd=folder, check=True)


def _download(folder: Path) -> None:
    def run(*command: str | Path) -> None:
        subprocess.run(command, cwd=folder, check=True)

    _download_debian(folder, *DEBIAN)
    run(sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--target=pypi", "-r", REQUIREMENTS)
    run("npm", "pack", "--loglevel=error", *NPM)
    for archive in folder.glob("*.tgz"):
        shutil.unpack_archive(archive, folder / "npm" / archive.name.rpartition("-")[0], filter="data")
