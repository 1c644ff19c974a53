"""Serves an engine of this folder over the JSON-lines protocol, right or with bugs.

    python3 serve.py ENGINE [BUG ...]

BUG names an entry of bugs.toml or held_out.toml. Needs Python 3.11.
"""

import argparse
import json
import linecache
import sys
import traceback
from pathlib import Path
from typing import Any

import tomllib

HERE = Path(__file__).resolve().parent
ENGINES = {
    "mancala_flat": "mancala",
    "mancala_rows": "mancala",
    "mancala_pits": "mancala",
    "cannon": "cannon",
    "tictactoe_flat": "tic-tac-toe",
    "tictactoe_rows": "tic-tac-toe",
    "tictactoe_board": "tic-tac-toe",
    "tictactoe_sets": "tic-tac-toe",
    "connectfour_dict": "connect-four",
    "connectfour_rows": "connect-four",
    "connectfour_stacks": "connect-four",
    "connectfour_heights": "connect-four",
    "connectfour_scans": "connect-four",
    "othello_rows": "othello",
    "othello_flat": "othello",
    "tictactoe_blind": "tic-tac-toe",
    "connectfour_blind": "connect-four",
    "othello_blind": "othello",
}
CATALOGUES = ("bugs.toml", "held_out.toml")


def find_edits(engine: str, name: str) -> list[list[str]]:
    for catalogue in CATALOGUES:
        for bug in tomllib.loads((HERE / catalogue).read_text(encoding="utf-8"))["bug"]:
            if (bug["engine"], bug["name"]) == (engine, name):
                return list(bug["edits"])
    sys.exit(f"{engine} has no bug named {name}")


def build(engine: str, edits: list[list[str]]) -> Any:
    """Returns the engine's `Game` class, compiled from its source after the edits."""
    path = HERE / f"{engine}.py"
    source = path.read_text(encoding="utf-8")
    for old, new in edits:
        if source.count(old) != 1:
            sys.exit(f"{path.name} has {source.count(old)} matches, not one, for {old!r}")
        source = source.replace(old, new)
    # An entry without a modification time is never refreshed from the file.
    linecache.cache[str(path)] = (len(source), None, source.splitlines(keepends=True), str(path))
    namespace: dict[str, Any] = {"__name__": engine}
    exec(compile(source, str(path), "exec"), namespace)
    return namespace["Game"]


class Server:
    """Translates requests into calls. It holds no rule logic."""

    def __init__(self, game_class: Any) -> None:
        self.game_class = game_class
        self.game = game_class()

    def safely(self, request: dict[str, Any]) -> dict[str, Any]:
        try:
            return self.answer(request)
        except Exception:
            return {"error": traceback.format_exc()}

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        match request["op"]:
            case "hello":
                return {"protocol": 1, "ops": ["start", "set", "move", "moves"]}
            case "start":
                self.game = self.game_class(**request.get("options", {}))
                return {"state": self.game.state()}
            case "set":
                self.game = self.game_class()
                self.game.load(request["state"])
                return {"state": self.game.state()}
            case "move":
                refusal = self.game.move(request["by"], request["move"])
                if refusal is None:
                    return {"legal": True, "state": self.game.state()}
                return {"legal": False, "message": refusal, "state": self.game.state()}
            case "moves":
                return {"moves": self.game.moves()}
            case other:
                return {"unsupported": other}


def main() -> None:
    parser = argparse.ArgumentParser(description="Serve an engine, right or with bugs.")
    parser.add_argument("engine", choices=ENGINES)
    parser.add_argument("bugs", nargs="*", help=f"names from {' or '.join(CATALOGUES)}")
    args = parser.parse_args()
    edits = [edit for bug in args.bugs for edit in find_edits(args.engine, bug)]
    server = Server(build(args.engine, edits))
    for line in sys.stdin:
        request = json.loads(line)
        print(json.dumps({"id": request["id"], **server.safely(request)}), flush=True)


if __name__ == "__main__":
    main()
