"""Holds the rule options to engines that share no code with gamespec.

    python3 benches/options.py GAMESPEC [--combinations 50] [--no-neighbours] [RULES...]

Under each rule set, its engine must pass, fail under each neighbouring value, and be recovered by
`assignment --from`. Without RULES: each value alone, and seeded combinations.
"""

import argparse
import json
import random
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

FIXTURES = Path(__file__).resolve().parent.parent / "tests/fixtures"
FEWEST_OF_A_RULE = 5
# The default comes first.
OPTIONS = {
    "mancala": {
        "capture": ["needs-opposite", "always", "none", "opposite-only"],
        "end": ["row-empty", "mover-stuck", "board-empty"],
        "sweep": ["to-owner", "none", "counted", "to-emptier"],
        "illegal": ["refuse", "forfeit"],
        "extra-turn": ["store", "none"],
        "lap": ["fills-origin", "skips-origin"],
        "relay": ["none", "any", "own"],
        "pits": ["6", "3", "4", "5", "7", "8", "9", "10", "11", "12"],
    },
    "war": {
        "seats": ["2-4", "2"],
        "down": ["1", "0", "2", "3", "rank"],
        "move": ["showdown", "round"],
        "deal": ["one-by-one", "blocks"],
    },
}

Rules = dict[str, str]


def spelt(rules: Rules) -> str:
    return ",".join(f"{option}={value}" for option, value in rules.items())


def read(game: str, text: str) -> Rules:
    stated = dict(part.split("=") for part in text.split(",") if "=" in part)
    return {option: values[0] for option, values in OPTIONS[game].items()} | stated


def in_effect(rules: Rules) -> Rules:
    """Nothing is left to sweep from an empty board."""
    return rules | {"sweep": "to-owner"} if rules.get("end") == "board-empty" else rules


def neighbours(game: str, rules: Rules) -> Iterator[Rules]:
    for option, values in OPTIONS[game].items():
        for value in values:
            other = rules | {option: value}
            is_far = option == "pits" and abs(int(value) - int(rules[option])) > 1
            # An engine for two to four is a right engine for two.
            asks_less = option == "seats" and value == "2"
            if in_effect(other) != in_effect(rules) and not is_far and not asks_less:
                yield other


def faults(binary: str, game: str, rules: Rules, with_neighbours: bool) -> Iterator[str]:
    with tempfile.TemporaryDirectory() as folder:

        def gamespec(*arguments: str) -> "subprocess.CompletedProcess[str]":
            command = [binary, *arguments]
            return subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)

        solution, engine = Path(folder, "solution"), f"python3 engine.py {spelt(rules)}"
        solution.mkdir()
        shutil.copy(FIXTURES / f"{game}_options.py", solution / "engine.py")
        (solution / "gamespec.yaml").write_text(f"game: {game}\nengine:\n  run: {engine}\n")
        run = ["run", "--game", game, "--engine", engine.replace("engine.py", "solution/engine.py")]

        ran = gamespec(*run, "--rules", spelt(rules), "--format", "json")
        scenarios = json.loads(ran.stdout)["scenarios"]
        yield from (f"fails {one['name']}" for one in scenarios if one["status"] != "passed")
        counts = Counter(one["rule"] for one in scenarios)
        yield from (f"{rule} has {n}" for rule, n in counts.items() if n < FEWEST_OF_A_RULE)
        for other in neighbours(game, rules) if with_neighbours else []:
            # On another board every `set` crashes, and each crash costs a restart.
            few = ["--rule", "start"] * (other.get("pits") != rules.get("pits"))
            if gamespec(*run, *few, "--rules", spelt(other)).returncode != 1:
                yield f"does not fail under {spelt(other)}"

        wrote = gamespec("assignment", "a.yaml", "--from", "solution")
        if wrote.returncode != 0:
            yield f"--from says: {wrote.stdout[:600]}{wrote.stderr}"
            return
        keys = dict(re.findall(r"(?m)^(\w+): (.*)", Path(folder, "a.yaml").read_text()))
        if read(game, keys["rules"]) != in_effect(rules) or "waive" in keys:
            yield f"--from wrote {keys}"
        if gamespec("grade", "a.yaml", "solution", "--dry-run").returncode != 0:
            yield "no full marks under its own assignment"


def rule_sets(combinations: int) -> Iterator[tuple[str, Rules]]:
    chance = random.Random(15)
    for game, options in OPTIONS.items():
        alone = [f"{option}={value}" for option, values in options.items() for value in values[1:]]
        yield from ((game, read(game, text)) for text in ["", *alone])
        for _ in range(combinations if game == "mancala" else combinations // 4):
            yield game, {option: chance.choice(values) for option, values in options.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description="Hold the rule options to independent engines.")
    parser.add_argument("binary", type=Path)
    parser.add_argument("rules", nargs="*", help="GAME:OPTION=VALUE,...")
    parser.add_argument("--combinations", type=int, default=50)
    parser.add_argument("--no-neighbours", action="store_true")
    args = parser.parse_intermixed_args()
    chosen = [(game, read(game, text)) for game, text in (it.split(":") for it in args.rules)]
    chosen = chosen or list(rule_sets(args.combinations))
    wrong = 0
    for game, rules in chosen:
        found = list(faults(str(args.binary.resolve()), game, rules, not args.no_neighbours))
        wrong += bool(found)
        print(game, spelt(rules), *(found[:5] or ["ok"]), sep="\n  " if found else " ", flush=True)
    print(f"{len(chosen) - wrong} of {len(chosen)} rule sets hold")
    sys.exit(1 if wrong else 0)


if __name__ == "__main__":
    main()
