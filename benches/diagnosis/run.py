"""Diagnoses every faulty engine of a list, and checks each answer.

    python3 run.py bugs.toml [--binary GAMESPEC] [--only TEXT] [--no-set] [--beside]

An exact answer counts as false if the engine that `gamespec engine --fault` serves for it can be
told from the faulty one, in games and positions that the diagnosis has not seen.
"""

import argparse
import json
import random
import shlex
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import serve
import tomllib

HERE = Path(__file__).resolve().parent
GAMES = 60
POSITIONS = 1500
# For each grid game: its sides, the moves that are ever legal with some that never are, and how
# many more games, of at most how many moves, end in any such move by either side.
GRIDS: dict[str, tuple[list[str], list[Any], int, int]] = {
    "tic-tac-toe": (["x", "o"], list(range(-1, 12)), 1500, 11),
    "connect-four": (["red", "yellow"], list(range(-1, 10)), 600, 44),
    "othello": (["black", "white"], [f + r for f in "abcdefghi" for r in "0123456789"], 100, 66),
}

Json = dict[str, Any]


class Served:
    """The reference engine, with the faults of a diagnosis."""

    def __init__(self, binary: str, game: str, faults: list[Json]) -> None:
        ids = [fault["id"] + (f"@{fault['seat']}" if fault["seat"] else "") for fault in faults]
        command = [binary, "engine", game, *(f"--fault={one}" for one in ids)]
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
        )
        self.answer({"op": "hello", "protocol": 1, "game": game})

    def answer(self, request: Json) -> Json:
        assert self.process.stdin and self.process.stdout
        print(json.dumps({"id": 1, **request}), file=self.process.stdin, flush=True)
        reply: Json = json.loads(self.process.stdout.readline())
        return reply


def essence(reply: Json) -> tuple[Any, ...]:
    return reply.get("legal"), reply.get("state"), sorted(reply.get("moves", [])), "error" in reply


def mancala_position(chance: random.Random) -> Json:
    def row() -> list[int]:
        return [chance.choice([0, 0, 0, 1, 1, 2, 3, 5]) for _ in range(6)]

    while True:
        state: Json = {"south": row(), "north": row(), "winner": None}
        state["turn"] = chance.choice(["south", "north"])
        state[state["turn"]][chance.randrange(6)] += chance.choice([0, 0, 7, 11, 13])
        left = 48 - sum(state["south"] + state["north"])
        if left >= 0 and any(state["south"]) and any(state["north"]):
            south = chance.randint(0, left)
            return state | {"south_store": south, "north_store": left - south}


def requests(game: str, right: serve.Server) -> Iterator[Json]:
    """Legal play, from the start and from made-up positions. On a grid, any move comes last."""
    chance = random.Random(7)
    openings = [({"op": "start", "options": {}}, 120)] * GAMES
    if game == "mancala":
        openings += [
            ({"op": "set", "state": mancala_position(chance)}, 1) for _ in range(POSITIONS)
        ]
    sides, choices, games, longest = GRIDS.get(game, ([], [], 0, 0))
    openings += [(openings[0][0], chance.randrange(longest)) for _ in range(games)]
    for opening, length in openings:
        yield opening
        state = right.answer(opening)["state"]
        for _ in range(length):
            moves = right.answer({"op": "moves"})["moves"]
            if not moves:
                break
            move = {"op": "move", "by": state["turn"], "move": chance.choice(moves)}
            yield move
            state = right.answer(move)["state"]
        if sides:
            yield {"op": "moves"}
            yield {"op": "move", "by": chance.choice(sides), "move": chance.choice(choices)}


def can_be_told_apart(binary: str, game: str, bug: Json, faults: list[Json]) -> bool:
    right = serve.Server(serve.build(bug["engine"], []))
    faulty = serve.Server(serve.build(bug["engine"], bug["edits"]))
    served = Served(binary, game, faults)
    try:
        is_on_track = True
        for request in requests(game, right):
            is_on_track = is_on_track or request["op"] in ("start", "set")
            if is_on_track:
                reply = faulty.safely(request)
                if essence(reply) != essence(served.answer(request)):
                    return True
                is_on_track = reply.get("legal", True) and "error" not in reply
        return False
    finally:
        served.process.kill()


def verdict(binary: str, game: str, bug: Json, diagnosis: Json) -> str:
    if not diagnosis["faults"]:
        return "full marks" if "passed" in diagnosis else "unnamed"
    faults = diagnosis["faults"]
    if diagnosis["exact"] and can_be_told_apart(binary, game, bug, faults):
        return "false"
    if {fault["rule"] for fault in faults} != {bug["rule"]}:
        return "other rule"
    if bug.get("crashes") and any(fault["id"].startswith("crashes") for fault in faults):
        return "crash named"
    return "exact" if diagnosis["exact"] else "partial"


def diagnose(binary: str, bugs: list[Json], flags: list[str]) -> Json:
    """The report's diagnosis of an engine with all of these bugs."""
    names = [bug["name"] for bug in bugs]
    engine = shlex.join([sys.executable, str(HERE / "serve.py"), bugs[0]["engine"], *names])
    command = [binary, "run", "--game", game_of(bugs[0]), "--format", "json", "--engine", engine]
    run = subprocess.run(command + flags, capture_output=True, check=False)
    diagnosis: Json = json.loads(run.stdout)["diagnosis"] or {"faults": [], "passed": True}
    return diagnosis


def game_of(bug: Json) -> str:
    return serve.ENGINES[bug["engine"]]


def alone(binary: str, bugs: list[Json], flags: list[str]) -> Iterator[str]:
    for bug in bugs:
        began = time.perf_counter()
        diagnosis = diagnose(binary, [bug], flags)
        seconds = time.perf_counter() - began
        found = verdict(binary, game_of(bug), bug, diagnosis)
        print(f"{found:11} {seconds:4.1f} s  {bug['name']} ({bug['rule']}): {bug['what']}")
        for fault in diagnosis["faults"]:
            print(f"{'':19}{fault['symptom']} [{fault['rule']}: {fault['id']}]", flush=True)
        yield found


def can_join(one: Json, other: Json) -> bool:
    if one["engine"] != other["engine"] or one["rule"] == other["rule"]:
        return False
    try:
        serve.build(one["engine"], one["edits"] + other["edits"])
    except SystemExit:
        return False
    return True


def beside(binary: str, bugs: list[Json], flags: list[str]) -> Iterator[str]:
    """Puts a random catalogued bug beside each other one, and looks for its name."""
    chance, known, unknown = random.Random(7), [], []
    for bug in bugs:
        ids = [fault["id"] for fault in diagnose(binary, [bug], flags)["faults"]]
        if len(ids) == 1 and not {"=", "."} & set(ids[0]):
            known.append(bug | {"id": ids[0]})
        else:
            unknown.append(bug)
    for bug in unknown:
        if partners := [one for one in known if can_join(one, bug)]:
            partner = chance.choice(partners)
            ids = [fault["id"] for fault in diagnose(binary, [partner, bug], flags)["faults"]]
            found = "named" if partner["id"] in ids else "not named"
            print(f"{found:11} {partner['id']} beside {bug['name']}", flush=True)
            yield found


def main() -> None:
    parser = argparse.ArgumentParser(description="Diagnose every faulty engine of a list.")
    parser.add_argument("list", choices=serve.CATALOGUES)
    parser.add_argument("--binary", default=str(HERE.parents[1] / "target/release/gamespec"))
    parser.add_argument("--only", default="", help="bugs with this in their engine or name")
    parser.add_argument("--no-set", action="store_true", help="probe through games alone")
    parser.add_argument("--beside", action="store_true", help="two bugs in each engine")
    args = parser.parse_args()
    bugs = tomllib.loads((HERE / args.list).read_text(encoding="utf-8"))["bug"]
    bugs = [bug for bug in bugs if args.only in f"{bug['engine']} {bug['name']}"]
    trial = beside if args.beside else alone
    verdicts = Counter(trial(args.binary, bugs, ["--waive=set"] * args.no_set))
    print(", ".join(f"{times} {found}" for found, times in verdicts.most_common()))


if __name__ == "__main__":
    main()
