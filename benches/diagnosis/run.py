"""Diagnoses every faulty engine of a list, and checks each answer.

    python3 run.py GAMESPEC bugs.toml [--only TEXT] [--no-set]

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
    """Legal play, from the start and from made-up positions."""
    chance = random.Random(7)
    openings = [({"op": "start", "options": {}}, 120)] * GAMES
    if game == "mancala":
        openings += [({"op": "set", "state": mancala_position(chance)}, 1) for _ in range(POSITIONS)]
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


def can_be_told_apart(binary: str, game: str, bug: Json, faults: list[Json]) -> bool:
    right = serve.Server(serve.build(bug["engine"], []))
    faulty = serve.Server(serve.build(bug["engine"], bug["edits"]))
    served = Served(binary, game, faults)
    try:
        is_on_track = True
        for request in requests(game, right):
            is_on_track = is_on_track or request["op"] != "move"
            if is_on_track:
                reply = faulty.safely(request)
                if essence(reply) != essence(served.answer(request)):
                    return True
                is_on_track = reply.get("legal", True) and "error" not in reply
        return False
    finally:
        served.process.kill()


def verdict(binary: str, game: str, bug: Json, diagnosis: Json | None) -> str:
    if not diagnosis or not diagnosis["faults"]:
        return "unnamed"
    faults = diagnosis["faults"]
    if diagnosis["exact"] and can_be_told_apart(binary, game, bug, faults):
        return "false"
    if {fault["rule"] for fault in faults} != {bug["rule"]}:
        return "other rule"
    if bug.get("crashes") and any(fault["id"].startswith("crashes") for fault in faults):
        return "crash named"
    return "exact" if diagnosis["exact"] else "partial"


def main() -> None:
    parser = argparse.ArgumentParser(description="Diagnose every faulty engine of a list.")
    parser.add_argument("binary")
    parser.add_argument("list", choices=serve.CATALOGUES)
    parser.add_argument("--only", default="", help="bugs with this in their engine or name")
    parser.add_argument("--no-set", action="store_true", help="probe through games alone")
    args = parser.parse_args()
    verdicts: Counter[str] = Counter()
    for bug in tomllib.loads((HERE / args.list).read_text(encoding="utf-8"))["bug"]:
        if args.only not in f"{bug['engine']} {bug['name']}":
            continue
        game = bug["engine"].split("_")[0]
        engine = shlex.join([sys.executable, str(HERE / "serve.py"), bug["engine"], bug["name"]])
        command = [args.binary, "run", "--game", game, "--format", "json", "--engine", engine]
        began = time.perf_counter()
        run = subprocess.run(command + ["--waive=set"] * args.no_set, capture_output=True, check=False)
        seconds = time.perf_counter() - began
        diagnosis = json.loads(run.stdout)["diagnosis"]
        found = verdict(args.binary, game, bug, diagnosis)
        verdicts[found] += 1
        print(f"{found:11} {seconds:4.1f} s  {bug['name']} ({bug['rule']}): {bug['what']}")
        for fault in diagnosis["faults"] if diagnosis else []:
            print(f"{'':19}{fault['symptom']} [{fault['rule']}: {fault['id']}]", flush=True)
    print(", ".join(f"{times} {found}" for found, times in verdicts.most_common()))


if __name__ == "__main__":
    main()
