"""`load_once.py dict|etui FILE` loads a list, and prints the processor time, peak memory and entries."""

import re
import sys
import time
from collections.abc import Sized
from pathlib import Path

import etui


def into_dict(path: Path) -> Sized:
    scores = {}
    with path.open(encoding="utf-8") as lines:
        for line in lines:
            word, score = line.split(";")
            scores[word] = int(score)
    return scores


def peak_bytes() -> int:
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0]) * 1024


if __name__ == "__main__":
    load = into_dict if sys.argv[1] == "dict" else etui.load
    before, started = peak_bytes(), time.process_time()
    loaded = load(Path(sys.argv[2]))
    print(time.process_time() - started, peak_bytes() - before, len(loaded))
