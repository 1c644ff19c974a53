"""Connects a Python engine to gamespec. Import it before the engine.

`serve` speaks the protocol for any game; `serve_mancala` adds board layouts and pit
numbering. Neither knows a rule: what the engine does not track is not reported.
"""

from __future__ import annotations

import json
import os
import sys
from operator import itemgetter

TYPE_CHECKING = False  # importing `typing` would slow every start of the engine
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypeVar

    Game = TypeVar("Game")
    Json = dict[str, Any]
    Play = Callable[[Game, Any, Any], object]

# The protocol gets the real streams. The engine reads nothing and prints to the log.
_requests = os.fdopen(os.dup(0), "rb")
_replies = os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
sys.stdout = sys.stderr

# Requests. A class's runs are shorter, and leave no core free to wait on.
_LONG_RUN = 2000


class Refused(Exception):
    """Raise this to report that the engine refused a move or a start."""


class Unsupported(Exception):
    """Raise this with the name of a start option that the engine lacks."""


def load(name: str) -> Any:
    """Import a module, even one that ends by reading the keyboard or by exiting."""
    from importlib.machinery import PathFinder

    spec = PathFinder.find_spec(name)
    if spec is None or spec.loader is None:
        sys.exit(f"the adapter loads {name}.py, but there is no such file")
    module = sys.modules[name] = type(sys)(name)
    module.__file__ = spec.origin
    try:
        spec.loader.exec_module(module)
    except (EOFError, SystemExit) as error:
        print(f"{name}.py stopped while loading: {_describe(error)}")
    return module


def refused_unless(is_valid: Play[Game], play: Play[Game]) -> Play[Game]:
    """For an engine with a validator, to be asked before each move."""

    def checked(game: Game, player: Any, move: Any) -> bool:
        if not is_valid(game, player, move):
            return False
        play(game, player, move)
        return True

    return checked


def refused_if_returns(signal: object, play: Play[Game]) -> Play[Game]:
    """For an engine that refuses by returning a value, such as None or "invalid"."""

    def checked(game: Game, player: Any, move: Any) -> bool:
        result = play(game, player, move)
        return type(result) is not type(signal) or result != signal  # False is not 0

    return checked


def refused_if_raises(signal: type[Exception], play: Play[Game]) -> Play[Game]:
    """For an engine that refuses with one kind of exception. Any other is a crash."""

    def checked(game: Game, player: Any, move: Any) -> bool:
        try:
            play(game, player, move)
        except signal as error:
            raise Refused(str(error)) from error
        return True

    return checked


def serve(
    *,
    state: Callable[[Game], Json],
    start: Callable[[Json], Game] | None = None,
    set: Callable[[Json], Game] | None = None,
    play: Play[Game] | None = None,
    moves: Callable[[Game], Iterable[Any]] | None = None,
    choose: Callable[[Game], Any] | None = None,
) -> None:
    """Answer requests until the run ends.

    `start` and `set` return a new game. `play` refuses by returning False.
    """
    ops = {"start": start, "set": set, "move": play, "moves": moves, "choose": choose}
    game: Any = None

    def answer(request: Json) -> Json:
        nonlocal game
        op = request["op"]
        if op == "hello":
            return {"protocol": 1, "ops": [name for name in ops if ops[name]]}
        if op == "start" and start:
            game = start(request["options"])
            return {"state": state(game)}
        if op == "set" and set:
            game = set(request["state"])
            return {"state": state(game)}
        if op == "move" and play:
            try:
                legal = play(game, request.get("by"), request["move"]) is not False
            except Refused as why:
                return {"legal": False, "message": str(why), "state": state(game)}
            return {"legal": legal, "state": state(game)}
        if op == "moves" and moves:
            return {"moves": list(moves(game))}
        if op == "choose" and choose:
            return {"move": choose(game)}
        raise Unsupported(op)

    decode = json.JSONDecoder().raw_decode
    encode = json.JSONEncoder(default=_plain, check_circular=False).encode
    for answered, line in enumerate(_requests):
        request, _ = decode(line.lstrip().decode())
        reply = {"id": request["id"]}
        try:
            text = encode({**reply, **answer(request)})
        except Refused as why:
            text = encode({**reply, "legal": False, "message": str(why)})
        except Unsupported as what:
            text = encode({**reply, "unsupported": str(what)})
        except (Exception, SystemExit) as error:
            text = encode({**reply, "error": _describe(error)})
        sys.stderr.flush()
        _replies.write(text.encode() + b"\n")
        _replies.flush()
        if answered > _LONG_RUN:
            _await_request()
    os._exit(0)  # without waiting for threads that the engine left running


def _await_request() -> None:
    """Stay awake a moment: the next request comes before the system could wake us."""
    from select import select

    if sys.platform != "win32":
        for _ in range(20):
            if select([_requests], [], [], 0)[0]:
                break
            os.sched_yield()


def _plain(value: Any) -> Any:
    """NumPy numbers and arrays as JSON takes them."""
    if hasattr(value, "tolist"):
        return value.tolist()
    raise TypeError(f"the adapter reported {value!r}: use numbers, text, lists or None")


def _describe(error: BaseException) -> str:
    """The exception, then the engine's own lines that led to it, innermost first."""
    import traceback

    library = (__file__, os.path.dirname(os.__file__), "<")
    frames = traceback.extract_tb(error.__traceback__)
    places = [
        f"  at {os.path.relpath(frame.filename)}:{frame.lineno}: {frame.line}"
        for frame in reversed(frames)
        if not frame.filename.startswith(library)
    ]
    return "\n".join([f"{type(error).__name__}: {error}", *places[:5]])


# Mancala. A layout names the engine's cells in order: s1 to s6 are south's pits in
# sowing order and S its store, likewise for north. A slash starts another list.
STORES_6_13 = "s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6 N"
STORES_0_7 = "N s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6"
STORES_6_13_DOWNWARDS = "s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1 S"
STORES_0_7_DOWNWARDS = "S s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1"
ROWS_STORE_FIRST = "S s6 s5 s4 s3 s2 s1 / N n6 n5 n4 n3 n2 n1"
_SIDES = ("south", "north")


def serve_mancala(
    layout: str,
    pits: str,
    *,
    players: tuple[Any, Any] = (0, 1),
    draw: object = "draw",
    start: Callable[[int, Any], Game],
    set: Callable[[Any, Any], Game] | None = None,
    play: Play[Game],
    board: Callable[[Game], Iterable[Any]],
    turn: Callable[[Game], object] | None = None,
    winner: Callable[[Game], object] | None = None,
    moves: Callable[[Game], Iterable[int]] | None = None,
    choose: Callable[[Game], int] | None = None,
) -> None:
    """Serve a Mancala engine in its own terms.

    `pits` is what the engine calls pits 1 to 6: "1-6", "0-5" or "6-1" for both sides,
    or south's and then north's, as in "0-5 7-12". `players` are its south and north.
    A `winner` that is neither a player nor `draw` means that the game goes on.
    """
    rows = [row.split() for row in layout.split("/")]
    names = [name for row in rows for name in row]
    if sorted(names) != sorted(STORES_6_13.split()):
        sys.exit(f'the layout "{layout}" must name each of {STORES_6_13} once')
    numbers = _pit_numbers(pits)
    to_engine = [[STORES_6_13.split().index(name) for name in row] for row in rows]
    from_engine = itemgetter(*map(names.index, STORES_6_13.split()))
    player = {"south": players[0], "north": players[1], None: players[0]}

    def side_of(value: object) -> str | None:
        return _SIDES[players.index(value)] if value in players else None

    def write(state: Json) -> Any:
        seeds = [*state["south"], state["south_store"], *state["north"], state["north_store"]]
        lists = [[seeds[index] for index in row] for row in to_engine]
        return lists if len(lists) > 1 else lists[0]

    def read(game: Game) -> Json:
        state: Json = {}
        if winner:  # first, because some engines sweep the board when asked
            result = winner(game)
            state["winner"] = side_of(result) or ("draw" if result == draw else None)
        if turn:
            state["turn"] = None if state.get("winner") else side_of(turn(game))
        cells = list(board(game))
        if len(rows) > 1:
            cells = [cell for row in cells for cell in row]
        if len(cells) != len(names):
            raise ValueError(f"the board has {len(cells)} cells, not 14: {cells}")
        seeds = from_engine(cells)
        state["south"], state["south_store"] = seeds[:6], seeds[6]
        state["north"], state["north_store"] = seeds[7:13], seeds[13]
        return state

    def engine_pit(side: str, pit: int) -> int:
        own = numbers[side]
        number = own.start + (pit - 1) * own.step
        # A pit that does not exist must not turn into one of the other side's.
        while not 1 <= pit <= 6 and any(number in row for row in numbers.values()):
            number += own.step if pit > 6 else -own.step
        return number

    def our_pit(game: Game, number: int) -> int:
        if not turn and numbers["south"] != numbers["north"]:
            raise Unsupported("turn")
        own = numbers[(side_of(turn(game)) if turn else None) or "south"]
        return (number - own.start) * own.step + 1

    serve(
        start=lambda options: start(options["seeds"], player[options["first"]]),
        set=(lambda state: set(write(state), player[state["turn"]])) if set else None,
        play=lambda game, by, pit: play(game, player[by], engine_pit(by, pit)),
        state=read,
        moves=(lambda game: [our_pit(game, n) for n in moves(game)]) if moves else None,
        choose=(lambda game: our_pit(game, choose(game))) if choose else None,
    )


def _pit_numbers(pits: str) -> dict[str, range]:
    rows = []
    for row in pits.split():
        first, _, last = row.partition("-")
        if first.isdigit() and last.isdigit() and abs(int(last) - int(first)) == 5:
            step = 1 if int(last) > int(first) else -1
            rows.append(range(int(first), int(last) + step, step))
    if len(rows) not in (1, 2) or len(rows) != len(pits.split()):
        sys.exit(f'the pit numbers "{pits}" must look like "1-6" or "0-5 7-12"')
    return {"south": rows[0], "north": rows[-1]}
