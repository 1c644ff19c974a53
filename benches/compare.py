"""Times gamespec beside the tools that a user would pick instead: `python3 benches/compare.py`.

Needs cargo, GNU time, pytest and PyYAML. Name some of the parts to run only those.
GAMESPEC names a program to time in place of a release build.
"""

import json
import os
import random
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from statistics import median

ROOT = Path(__file__).resolve().parent.parent
GAMESPEC = os.environ.get("GAMESPEC", str(ROOT / "target/release/gamespec"))
PEERS = str(ROOT / "benches/rust/Cargo.toml")
PYTHON_ENGINE = ROOT / "examples/engines/python"
ENVIRONMENT = {**os.environ, "PYTHONPATH": f"{ROOT / 'kits/python'}:{PYTHON_ENGINE}"}
ENGINE = ["--engine", f"{sys.executable} {PYTHON_ENGINE / 'adapter.py'}"]
BARE_ENGINE = f"{sys.executable} {ROOT / 'tests/fixtures/uncatalogued.py'}"

# Fourteen holes with the stores at 6 and 13, and the player to move.
Position = tuple[list[int], int]
Move = tuple[Position, int, Position]
Ratio = Callable[[float], str]


@dataclass
class Figure:
    seconds: float
    mebibytes: float


@dataclass
class Job:
    label: str
    command: list[str]
    # What its output holds when it has done all of the work.
    says: str


def play(position: Position, pit: int) -> Position:
    holes, player = list(position[0]), position[1]
    at, store = 7 * player + pit - 1, 7 * player + 6
    hand, holes[at] = holes[at], 0
    for _ in range(hand):
        at = (at + (2 if (at + 1) % 14 == 19 - store else 1)) % 14
        holes[at] += 1
    if at != store and at // 7 == player and holes[at] == 1 and holes[12 - at]:
        holes[store] += 1 + holes[12 - at]
        holes[at] = holes[12 - at] = 0
    return holes, player if at == store else 1 - player


def moves() -> Iterator[Move]:
    """The moves of seeded random games, but for each game's last."""
    choose = random.Random(1).choice
    while True:
        before: Position = (([4] * 6 + [0]) * 2, 0)
        while True:
            pit = choose([pit for pit in range(1, 7) if before[0][7 * before[1] + pit - 1]])
            after = play(before, pit)
            if not any(after[0][:6]) or not any(after[0][7:13]):
                break
            yield before, pit, after
            before = after


def yaml_state(position: Position, extra_seeds: int = 0) -> str:
    holes, player = position
    fields = {
        "south": holes[:6],
        "north": holes[7:13],
        "south_store": holes[6] + extra_seeds,
        "north_store": holes[13],
        "turn": ["south", "north"][player],
    }
    return "".join(f"      {name}: {value}\n" for name, value in fields.items())


def write_specs(folder: Path, total: int, per_file: int = 100, failing: bool = False) -> Path:
    folder.mkdir()
    numbered = enumerate(moves())
    for file in range(total // per_file):
        with (folder / f"{file:04}.yaml").open("w") as out:
            out.write("game: mancala\nrule: sow\nscenarios:\n")
            for number, (before, pit, after) in islice(numbered, per_file):
                out.write(f"  - name: move {number}\n    given:\n{yaml_state(before)}")
                out.write(f"    when: {pit}\n    then:\n{yaml_state(after, int(failing))}")
    return folder


def write_features(folder: Path, total: int) -> None:
    def words(position: Position) -> str:
        return f"{' '.join(map(str, position[0]))} with player {position[1]} to move"

    folder.mkdir()
    numbered = enumerate(moves())
    for file in range(total // 100):
        with (folder / f"{file:04}.feature").open("w") as out:
            out.write(f"Feature: moves {file}\n")
            for number, (before, pit, after) in islice(numbered, 100):
                out.write(f"  Scenario: move {number}\n    Given the holes {words(before)}\n")
                out.write(f"    When pit {pit} is played\n    Then the holes are {words(after)}\n")


def time_once(folder: Path, job: Job) -> Figure:
    timed = ["time", "--quiet", "--format=%M", f"--output={folder / 'peak'}", *job.command]
    with (folder / "output").open("w") as output:
        began = time.perf_counter()
        subprocess.run(timed, cwd=folder, env=ENVIRONMENT, stdout=output, stderr=output)
        seconds = time.perf_counter() - began
    if job.says not in (printed := (folder / "output").read_text()):
        sys.exit(f"{job.command} did not print {job.says!r}:\n{printed[-2000:]}")
    return Figure(seconds, int((folder / "peak").read_text()) / 1024)


def compare(folder: Path, jobs: list[Job], rounds: int, ratio: Ratio | None = None) -> None:
    """Prints each job's medians, and its `ratio` to the first job.

    The jobs take turns, so that a machine whose speed drifts favours none of them.
    """
    figures = [[time_once(folder, job) for job in jobs] for _ in range(rounds)]
    for at, job in enumerate(jobs):
        seconds = median(one[at].seconds for one in figures)
        mebibytes = median(one[at].mebibytes for one in figures)
        line = f"  {job.label:42}{seconds:7.3f} s {mebibytes:6.1f} MiB"
        if ratio and at > 0:
            line += ratio(median(one[at].seconds / one[0].seconds for one in figures))
        print(line, flush=True)


def as_fast(share_of_time: float) -> str:
    return f"  {1 / share_of_time:5.1f} times as fast"


def the_time(share_of_time: float) -> str:
    return f"  {share_of_time:5.1f} times the time"


def cargo_test(tool: str, test: str, *flags: str) -> list[str]:
    chosen = ["--manifest-path", PEERS, "--features", tool, "--test", test]
    return ["cargo", "test", *chosen, "--no-run", *flags]


def built_test(tool: str, test: str = "") -> str:
    flags = ["--release", "--message-format=json", "--target-dir", str(ROOT / "target/peers")]
    lines = subprocess.check_output(cargo_test(tool, test or tool, *flags), text=True).splitlines()
    return str(next(filter(None, (json.loads(line).get("executable") for line in lines))))


def run(label: str, says: str, *arguments: str) -> Job:
    return Job(label, [GAMESPEC, "run", *arguments], says)


def rust(folder: Path) -> None:
    """10,000 scenarios on a Rust engine in process"""
    write_features(folder / "features", 10_000)
    jobs = [
        Job("cucumber-rs", [built_test("cucumber")], "10000 scenarios (10000 passed)"),
        run("gamespec run", "10000 of 10000", "specs"),
        Job("cargo test, all in one test", [built_test("gamespec", "one_test")], " 1 passed"),
        Job("cargo test, a test for each", [built_test("gamespec")], "10000 passed"),
    ]
    compare(folder, jobs, 15, as_fast)


def python(folder: Path) -> None:
    """10,000 scenarios on a Python engine"""
    shutil.copy(ROOT / "benches/pytest/test_scenarios.py", folder)
    pytest = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    bare = ["--engine", f"{BARE_ENGINE} none"]
    jobs = [
        Job("pytest", pytest, "10000 passed"),
        run("the same engine, through the kit", "10000 of 10000", "specs", *ENGINE),
        run("a list-based engine, without the kit", "10000 of 10000", "specs", *bare),
    ]
    compare(folder, jobs, 9, as_fast)


def scale(folder: Path) -> None:
    """100,000 scenarios, against 10,000"""
    write_specs(folder / "many", 100_000)
    write_specs(folder / "bad", 100_000, failing=True)
    write_specs(folder / "one", 100_000, 100_000)
    jobs = [
        run("10,000", "10000 of 10000", "specs"),
        run("100,000", "100000 of", "many"),
        run("100,000 that all fail", "\n0 of", "bad"),
        run("100,000 in one file", "100000 of", "one"),
    ]
    compare(folder, jobs, 15, the_time)


def embedded(folder: Path) -> None:
    """The embedded Mancala suite, diagnosis and search"""
    ours = f"{GAMESPEC} engine mancala"
    faulty = f"{ours} --fault skips-own-store --fault empty-capture@north --fault no-sweep"
    unknown = f"{BARE_ENGINE} skips-empty-opponent-pits"
    explore = [GAMESPEC, "explore", "--engine", f"{BARE_ENGINE} captures-with-two-seeds"]
    jobs = [
        run("in process", " passed"),
        run("through a Python engine", " passed", *ENGINE),
        run("our engine as a program, no diagnosis", " passed", "--engine", ours),
        run("the same with three faults, diagnosed", "explains", "--engine", faulty),
        run("a Python engine, no diagnosis", " passed", "--engine", f"{BARE_ENGINE} none"),
        run("the same with a mistake that is inferred", "explains", "--engine", unknown),
        Job("explore on a faulty Python engine", explore, "Found"),
    ]
    compare(folder, jobs, 5)


def build(folder: Path) -> None:
    """A cold `cargo test`, with the sources already downloaded"""

    def cold(tool: str) -> Job:
        command = shlex.join(cargo_test(tool, tool, "--target-dir", "cold"))
        return Job(f"with {tool}", ["sh", "-c", f"rm -rf cold && {command}"], "Executable")

    subprocess.run(["cargo", "fetch", "--quiet", "--manifest-path", PEERS], check=True)
    compare(folder, [cold("cucumber"), cold("gamespec")], 3, as_fast)


def main() -> None:
    parts = {part.__name__: part for part in (rust, python, scale, embedded, build)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"unknown part {', '.join(unknown)}: the parts are {', '.join(parts)}")
    if "GAMESPEC" not in os.environ:
        subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        write_specs(Path(scratch) / "specs", 10_000)
        for name in sys.argv[1:] or parts:
            print(parts[name].__doc__, flush=True)
            parts[name](Path(scratch))


if __name__ == "__main__":
    main()
