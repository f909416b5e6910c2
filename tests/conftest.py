import os
import subprocess
import sys

import pytest

from .list_server import serving_lists


@pytest.fixture(scope="session", autouse=True)
def away_from_the_users_own_list_and_cache(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_DATA_HOME", str(home / "data"))
        patch.setenv("XDG_CACHE_HOME", str(home / "cache"))
        patch.setenv("no_proxy", "127.0.0.1")
        yield


@pytest.fixture
def etui(tmp_path):
    """Runs the real command line in tmp_path."""

    def run(*arguments, **environment):
        command = [sys.executable, "-P", "-m", "etui", *map(str, arguments)]
        result = subprocess.run(
            command, cwd=tmp_path, env=os.environ | environment, capture_output=True, encoding="utf-8"
        )
        assert "Traceback" not in result.stderr, result.stderr
        return result

    return run


@pytest.fixture
def list_server():
    with serving_lists() as address:
        yield address
