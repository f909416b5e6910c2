import json
import multiprocessing
import signal
import subprocess
import sys

import pytest

from etui.base.budget import Budget
from etui.fill.engine.job import Job
from etui.fill.engine.rules import Rules
from etui.fill.runners import every_fill as module
from etui.fill.runners.every_fill import Progress, every_fill
from etui.fill.runners.filler import Filler
from etui.puzzle.syntax.parse import parse

from ..puzzle.texts import puzzle_text
from ..words.small_lists import listing
from .brute_force import fills, random_case

WORDS = [a + b + c for a in "xyz" for b in "xyz" for c in "xyz"][:22]
SQUARE = parse(puzzle_text("... ... ...")).grid


def by_brute_force(grid, words):
    slots = [slot for slot in grid.slots if not grid.entry(slot)]
    return sorted(tuple(map(filled.entry, slots)) for filled in fills(grid, words))


def listed(filler, grid, progress=None):
    batches = every_fill(filler, Job(grid, Rules()), progress or Progress(), Budget(), listing=True)
    return (fill for batch in batches for fill in batch)


@pytest.fixture(scope="module")
def squares():
    return by_brute_force(SQUARE, WORDS)


@pytest.fixture(autouse=True)
def short_tasks(monkeypatch):
    monkeypatch.setattr(module, "_STEPS_PER_TASK", 2000)


@pytest.mark.parametrize("seed", range(100))
def test_every_fill_comes_once_however_the_work_is_cut(seed, monkeypatch):
    monkeypatch.setattr(module, "_STEPS_PER_TASK", seed * 3)
    monkeypatch.setattr(module, "_MOST_TASKS", 1 + seed % 7)
    grid, words, dictionary = random_case(seed)
    with Filler(dictionary, 1, may_work_here=True) as filler:
        assert sorted(listed(filler, grid)) == by_brute_force(grid, words)


def test_a_stop_and_a_lost_worker_change_neither_the_fills_nor_their_order(squares):
    with Filler(listing(*WORDS), 1, may_work_here=True) as filler:
        straight = list(listed(filler, SQUARE))
    assert sorted(straight) == squares
    with Filler(listing(*WORDS), 2) as filler:
        progress, found = Progress(), []
        for batch in every_fill(filler, Job(SQUARE, Rules()), progress, Budget(), listing=True):
            found += batch
            if len(found) > 100:
                break
        for fill in listed(filler, SQUARE, Progress.from_json(progress.as_json())):
            found.append(fill)
            if len(found) == len(straight) // 2:
                multiprocessing.active_children()[0].kill()
    assert found == straight


def test_a_real_cluster_agrees_with_brute_force_though_a_worker_dies(squares, etui, tmp_path):
    distributed = pytest.importorskip("distributed")
    options = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "local_directory": str(tmp_path)}
    with distributed.LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        found = []
        with Filler(listing(*WORDS), cluster=cluster.scheduler_address) as filler:
            for fill in listed(filler, SQUARE):
                found.append(fill)
                if len(found) == len(squares) // 3:
                    pid = cluster.workers[0].pid
                    next(one for one in multiprocessing.active_children() if one.pid == pid).kill()
        assert sorted(found) == squares
        (tmp_path / "words").write_text("\n".join(WORDS))
        (tmp_path / "a.puzzle").write_text(puzzle_text("... ... ..."))
        command = (
            "fill",
            "a.puzzle",
            "--words",
            "words",
            "--all",
            "--count",
            "--cluster",
            cluster.scheduler_address,
        )
        assert etui(*command).stdout == f"{len(squares)}\n"


def test_the_command_lists_counts_and_keeps_to_a_region(etui, tmp_path):
    (tmp_path / "words").write_text("cat\ncow\ndog")
    (tmp_path / "a.puzzle").write_text(puzzle_text("C..#..."))

    def every(*flags):
        return etui("fill", "a.puzzle", "--words", "words", "--all", *flags)

    assert sorted(every().stdout.splitlines()) == ["CAT COW", "CAT DOG", "COW CAT", "COW DOG"]
    assert every("--count").stdout == "4\n"
    assert json.loads(every("--json", "--region", "A1").stdout) == [{"A1": "cat"}, {"A1": "cow"}]
    assert every("--region", "r1c5:r1c7").stdout.split() == ["CAT", "COW", "DOG"]
    assert every("--min-score", 60).returncode == 1
    assert 'has no "A9"' in every("--region", "A9").stderr


@pytest.mark.skipif(sys.platform == "win32", reason="sends a signal")
def test_after_ctrl_c_the_same_command_goes_on(etui, tmp_path):
    (tmp_path / "a.puzzle").write_text(puzzle_text("CARE .... .... ...."))
    command = [sys.executable, "-P", "-m", "etui", "fill", "a.puzzle", "--all"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as run:
        first = run.stdout.readline()
        run.send_signal(signal.SIGINT)
        first += run.stdout.read()
    assert run.returncode == 130
    rest = etui(*command[4:])
    assert f"Going on after {len(first.splitlines()):,} fills" in rest.stderr
    assert first + rest.stdout == etui(*command[4:]).stdout
