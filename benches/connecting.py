"""Measures `engine: auto` on a mixed class, against only building and starting it. Linux only.

    cargo build --release && python3 benches/connecting.py

The class is the thirty projects of the tests. Both jobs use every core.
"""

import argparse
import csv
import os
import re
import shutil
import subprocess
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from grading import measure

ROOT = Path(__file__).resolve().parent.parent
PROJECTS = ROOT / "tests/fixtures/unlike"


def shell_lines(binary: Path, project: Path) -> list[str]:
    """Those that build and start the project, as `connect` finds them."""
    subprocess.run([binary, "connect", project], check=True, capture_output=True)
    # This puts the hosts in place.
    subprocess.run([binary, "run", "--rule", "start"], cwd=project, capture_output=True)
    settings = (project / "gamespec.yaml").read_text()
    return re.findall(r'^  (?:build|run): "?(.*?)"?$', settings, re.MULTILINE)


def build_and_start(project: Path, lines: list[str]) -> None:
    """Its input is at its end, and its output is cut short, since some programs then loop."""
    script = " && ".join(lines) + " 2>&1 </dev/null | head -c 10000"
    subprocess.run(script, shell=True, cwd=project, check=True, capture_output=True)


def grade(binary: Path, submissions: Path, scoring: str) -> tuple[float, float]:
    assignment, out = submissions.with_name("a.yaml"), submissions.with_name(scoring)
    assignment.write_text(f"game: mancala\nengine: auto\nscoring: {scoring}\n")
    figures = measure([binary, "grade", assignment, submissions, "--out", out])
    with PROJECTS.with_suffix(".csv").open() as truth, (out / "grades.csv").open() as grades:
        is_right = {row["project"]: not row["rule"] for row in csv.DictReader(truth)}
        for row in csv.DictReader(grades):
            assert (float(row["score"]) == 100) == is_right[row["submission"]], row
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--binary", type=Path, default=ROOT / "target/release/gamespec")
    parser.add_argument("--only", default="*", help="a pattern for the projects' names")
    options = parser.parse_args()
    binary = options.binary.resolve()
    with tempfile.TemporaryDirectory() as name, ThreadPoolExecutor(os.cpu_count()) as pool:
        submissions, bare = Path(name) / "class", Path(name) / "bare"
        for project in PROJECTS.glob(options.only):
            shutil.copytree(project, submissions / project.name)
        projects = sorted(shutil.copytree(submissions, bare).iterdir())
        lines = list(pool.map(lambda project: shell_lines(binary, project), projects))
        began = time.perf_counter()
        list(pool.map(build_and_start, projects, lines))
        floor = time.perf_counter() - began
        print(f"Only building and starting {len(projects)} projects: {floor:.1f} s")
        for scoring in ["share", "cause"]:
            seconds, mib = grade(binary, submissions, scoring)
            ratio = seconds / floor
            print(f"Grading by {scoring}: {seconds:.1f} s, {ratio:.1f} times that, {mib:.0f} MiB")


if __name__ == "__main__":
    main()
