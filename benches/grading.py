"""Measures `gamespec grade` against merely starting each Python engine once. Linux only.

    cargo build --release && python3 benches/grading.py

Half of the class is correct and half has a bug, so reports and diagnosis are part of the time.
"""

import argparse
import csv
import json
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
KIT = [ROOT / "kits/python/gamespec_kit.py", ROOT / "kits/python/mancala/adapter.py"]
CORRECT = ROOT / "examples/class/solution/engine.py"
BUGGY = ROOT / "examples/class/submissions/bruno/homework3/engine.py"
HELLO = {"id": 1, "op": "hello", "protocol": 1, "game": "mancala", "rules": "classroom"}
ROUNDS = 5


def write_class(folder: Path, size: int) -> Path:
    for number in range(size):
        submission = folder / f"student{number:04}"
        submission.mkdir(parents=True)
        for file in [*KIT, BUGGY if number % 2 else CORRECT]:
            shutil.copy(file, submission)
    return folder


def start_each(submissions: Path) -> float:
    """Seconds to start every engine, greet it and let it exit, one after another."""
    hello = json.dumps({**HELLO, "options": {}}).encode() + b"\n"
    began = time.perf_counter()
    for folder in sorted(submissions.iterdir()):
        command = [sys.executable, "adapter.py"]
        ran = subprocess.run(command, cwd=folder, input=hello, capture_output=True, check=True)
        assert b'"ops"' in ran.stdout, ran
    return time.perf_counter() - began


def measure(command: Sequence[object]) -> tuple[float, float]:
    """Seconds, and the peak MiB of the grader's own process."""
    began, peak = time.perf_counter(), 0
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL) as grader:
        while grader.poll() is None:
            status = Path(f"/proc/{grader.pid}/status").read_text()
            peak = max([peak, *map(int, re.findall(r"VmHWM:\s+(\d+)", status))])
            time.sleep(0.02)
    seconds = time.perf_counter() - began
    assert grader.returncode == 0
    return seconds, peak / 1024


def grade(binary: Path, scratch: Path, size: int, scoring: str = "share") -> tuple[float, float]:
    submissions = write_class(scratch / "class", size)
    assignment, out = scratch / "assignment.yaml", scratch / "out"
    recipe = {"run": f"{sys.executable} adapter.py"}
    # An older build does not know the key.
    keys = {"game": "mancala", "engine": recipe} | (
        {} if scoring == "share" else {"scoring": scoring}
    )
    assignment.write_text(json.dumps(keys))
    command = [binary, "grade", assignment, submissions, "--out", out]
    figures = measure(command)
    with (out / "grades.csv").open() as table:
        scores = [float(row["score"]) for row in csv.DictReader(table)]
    assert len(scores) == size and set(scores[::2]) == {100}
    assert all(85 < score < 100 for score in scores[1::2])
    return figures


def override(binary: Path, scratch: Path) -> float:
    """Seconds to apply a changed override to the class that `grade` left in `scratch`."""
    assignment, out = scratch / "assignment.yaml", scratch / "out"
    assignment.write_text(json.dumps(json.loads(assignment.read_text()) | {"overrides": "o.csv"}))
    seconds = []
    for score in range(ROUNDS):
        (scratch / "o.csv").write_text(f"submission,score\nstudent0001,{score}\n")
        seconds.append(measure([binary, "grade", assignment, scratch / "class", "--out", out])[0])
        assert f"student0001,graded,{score}," in (out / "grades.csv").read_text()
    return statistics.median(seconds)


def compare(binary: Path, peer: Path, size: int) -> None:
    """The two builds take turns, since the machine's speed drifts."""
    ratios = []
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as name:
            theirs, _ = grade(peer, Path(name) / "theirs", size)
            ours, _ = grade(binary, Path(name) / "ours", size)
        print(f"{size} submissions: {ours:.1f} s, against {theirs:.1f} s", flush=True)
        ratios.append(ours / theirs)
    print(f"  median ratio {statistics.median(ratios):.2f}")


def by_cause(binary: Path, size: int) -> None:
    for _ in range(ROUNDS):
        with tempfile.TemporaryDirectory() as name:
            share, its_memory = grade(binary, Path(name) / "share", size)
            cause, memory = grade(binary, Path(name) / "cause", size, "cause")
        print(f"{size} by cause: {cause:.1f} s and {memory:.0f} MiB", end="; ")
        print(f"by share: {share:.1f} s and {its_memory:.0f} MiB; {cause / share:.2f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/gamespec")
    parser.add_argument("--small", type=int, default=300)
    parser.add_argument("--large", type=int, default=1000)
    parser.add_argument("--peer", type=Path, help="only compare with this other build")
    parser.add_argument("--cause", action="store_true", help="only compare the two scorings")
    options = parser.parse_args()
    small, large = options.small, options.large
    print(f"{len(os.sched_getaffinity(0))} cores, load {os.getloadavg()[0]:.1f}")
    if options.cause:
        by_cause(options.binary, small)
        return
    if options.peer:
        compare(options.binary, options.peer, small)
        return
    with tempfile.TemporaryDirectory() as name:
        scratch = Path(name)
        starting = start_each(write_class(scratch / "started", small))
        grading, _ = grade(options.binary, scratch / "small", small)
        print(f"{small} submissions: graded in {grading:.1f} s, started in {starting:.1f} s")
        print(f"  ratio {grading / starting:.2f} (target: at most 1.5)", flush=True)
        longer, memory = grade(options.binary, scratch / "large", large)
        print(f"{large} submissions: graded in {longer:.1f} s")
        print(f"  time for each, against {small}: {longer / large / (grading / small):.2f}")
        print(f"  peak memory {memory:.0f} MiB (target: under 200)")
        applying = override(options.binary, scratch / "large")
        print(f"  a changed override: {applying:.2f} s")
        print(f"  against grading: {applying / longer:.3f} (target: under 0.05)")


if __name__ == "__main__":
    main()
