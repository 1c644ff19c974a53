"""Times gamespec beside the tools that a user would pick instead: `python3 benches/compare.py`.

Needs cargo, GNU time, pytest and PyYAML. Name some of the parts to run only those.
"""

import json
import os
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
GAMESPEC = str(ROOT / "target/release/gamespec")
PYTHON_ENGINE = ROOT / "examples/engines/python"
ENVIRONMENT = {**os.environ, "PYTHONPATH": f"{ROOT / 'kits/python'}:{PYTHON_ENGINE}"}
ENGINE = ["--engine", f"{sys.executable} {PYTHON_ENGINE / 'adapter.py'}"]
BARE_ENGINE = f"{sys.executable} {ROOT / 'tests/fixtures/uncatalogued.py'}"
RUNS = 5

# Fourteen holes with the stores at 6 and 13, and the player to move.
Position = tuple[list[int], int]
Move = tuple[Position, int, Position]


@dataclass
class Figure:
    seconds: float
    mebibytes: float

    def __str__(self) -> str:
        return f"{self.seconds:7.3f} s {self.mebibytes:6.1f} MiB"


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


def measure(command: list[str], folder: Path, says: str, runs: int = RUNS) -> Figure:
    """The median time and peak memory of a whole process, whose output must hold `says`."""
    seconds, peaks = [], []
    for _ in range(runs):
        timed = ["time", "--quiet", "--format=%M", f"--output={folder / 'peak'}", *command]
        with (folder / "output").open("w") as output:
            began = time.perf_counter()
            subprocess.run(timed, cwd=folder, env=ENVIRONMENT, stdout=output, stderr=output)
            seconds.append(time.perf_counter() - began)
        peaks.append(int((folder / "peak").read_text()) / 1024)
        if says not in (printed := (folder / "output").read_text()):
            sys.exit(f"{command} did not print {says!r}:\n{printed[-2000:]}")
    return Figure(statistics.median(seconds), statistics.median(peaks))


def cargo_test(tool: str, *flags: str) -> list[str]:
    manifest = ["--manifest-path", str(ROOT / "benches/rust/Cargo.toml")]
    return ["cargo", "test", *manifest, "--features", tool, "--test", tool, "--no-run", *flags]


def built_test(tool: str) -> str:
    flags = ["--release", "--message-format=json", "--target-dir", str(ROOT / "target/peers")]
    lines = subprocess.check_output(cargo_test(tool, *flags), text=True).splitlines()
    return str(next(filter(None, (json.loads(line).get("executable") for line in lines))))


def show(label: str, figure: Figure, peer: Figure | None = None) -> Figure:
    ratio = f"  {peer.seconds / figure.seconds:5.1f} times as fast" if peer else ""
    print(f"  {label:42}{figure}{ratio}", flush=True)
    return figure


def rust(folder: Path) -> None:
    """10,000 scenarios on a Rust engine in process"""
    cucumber, harness = built_test("cucumber"), built_test("gamespec")
    write_features(folder / "features", 10_000)
    peer = show("cucumber-rs", measure([cucumber], folder, "10000 scenarios (10000 passed)"))
    show("gamespec run", measure([GAMESPEC, "run", "specs"], folder, "10000 of 10000"), peer)
    show("gamespec in cargo test", measure([harness], folder, "10000 passed"), peer)


def python(folder: Path) -> None:
    """10,000 scenarios on a Python engine"""
    shutil.copy(ROOT / "benches/pytest/test_scenarios.py", folder)
    pytest = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    peer = show("pytest", measure(pytest, folder, "10000 passed", runs=3))
    for label, engine in [
        ("the same engine, through the kit", ENGINE),
        ("a list-based engine, without the kit", ["--engine", f"{BARE_ENGINE} none"]),
    ]:
        show(label, measure([GAMESPEC, "run", "specs", *engine], folder, "10000 of 10000"), peer)


def scale(folder: Path) -> None:
    """100,000 scenarios, against 10,000"""
    small = show("10,000", measure([GAMESPEC, "run", "specs"], folder, "10000 of 10000"))
    cases = [
        ("100,000", write_specs(folder / "many", 100_000), "100000 of"),
        ("100,000 that all fail", write_specs(folder / "bad", 100_000, failing=True), "\n0 of"),
        ("100,000 in one file", write_specs(folder / "one", 100_000, 100_000), "100000 of"),
    ]
    for label, specs, says in cases:
        figure = measure([GAMESPEC, "run", specs.name], folder, says)
        print(f"  {label:42}{figure}  {figure.seconds / small.seconds:5.1f} times the time")


def embedded(folder: Path) -> None:
    """The embedded Mancala suite, diagnosis and search"""
    show("in process", measure([GAMESPEC, "run"], folder, " passed"))
    show("through a Python engine", measure([GAMESPEC, "run", *ENGINE], folder, " passed"))
    faults = "--fault skips-own-store --fault empty-capture@north --fault no-sweep"
    for label, engine, says in [
        ("our engine as a program, no diagnosis", f"{GAMESPEC} engine mancala", " passed"),
        (
            "the same with three faults, diagnosed",
            f"{GAMESPEC} engine mancala {faults}",
            "explains",
        ),
        ("a Python engine, no diagnosis", f"{BARE_ENGINE} none", " passed"),
        (
            "the same with an unknown mistake",
            f"{BARE_ENGINE} skips-empty-opponent-pits",
            "No known",
        ),
    ]:
        show(label, measure([GAMESPEC, "run", "--engine", engine], folder, says))
    explore = [GAMESPEC, "explore", "--engine", f"{BARE_ENGINE} captures-with-two-seeds"]
    show("explore on a faulty Python engine", measure(explore, folder, "Found"))


def build(folder: Path) -> None:
    """A cold `cargo test`, with the sources already downloaded"""

    def cold(tool: str) -> Figure:
        command = cargo_test(tool, "--target-dir", str(folder / tool))
        return measure(command, folder, "Executable", runs=1)

    manifest = ROOT / "benches/rust/Cargo.toml"
    subprocess.run(["cargo", "fetch", "--quiet", "--manifest-path", manifest], check=True)
    peer = show("with cucumber-rs", cold("cucumber"))
    show("with gamespec", cold("gamespec"), peer)


def main() -> None:
    parts = {part.__name__: part for part in (rust, python, scale, embedded, build)}
    if unknown := set(sys.argv[1:]) - set(parts):
        sys.exit(f"unknown part {', '.join(unknown)}: the parts are {', '.join(parts)}")
    subprocess.run(["cargo", "build", "--release", "--quiet"], cwd=ROOT, check=True)
    with tempfile.TemporaryDirectory() as scratch:
        write_specs(Path(scratch) / "specs", 10_000)
        for name in sys.argv[1:] or parts:
            print(parts[name].__doc__, flush=True)
            parts[name](Path(scratch))


if __name__ == "__main__":
    main()
