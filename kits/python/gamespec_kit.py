"""Connects a Python engine to gamespec. Import it before the engine.

`serve` speaks the protocol for any game; `serve_mancala` adds board layouts and pit
numbering. Neither knows a rule: what the engine does not track is not reported.
"""

from __future__ import annotations

import io
import json
import os
import sys
from operator import itemgetter

TYPE_CHECKING = False  # importing `typing` would slow every start of the engine
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from types import ModuleType
    from typing import Any, NoReturn, TypeVar

    Game = TypeVar("Game")
    Json = dict[str, Any]
    Play = Callable[[Game, Any, Any], object]

# The protocol gets the real streams. The engine reads nothing and prints to the log.
_requests = os.fdopen(os.dup(0), "rb")
_replies = os.fdopen(os.dup(1), "wb")
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)
sys.stdout = sys.stderr

# Reads of the keyboard, after which a file that is loading is taken to ask for ever.
_MOST_READS = 4


class Refused(Exception):
    """Raise this to report that the engine refused a move or a start."""


class Unsupported(Exception):
    """Raise this with the name of a start option that the engine lacks."""


class _Trace:
    """What a reference says about a move while it makes it."""

    MOST_EVENTS = 2000  # an overridden decision may make a loop endless
    events: list[Json] | None = None

    def begin(self, overrides: list[Any] | None) -> None:
        self.events = None if overrides is None else []
        self.forced = {(place, name): value for place, name, value in overrides or ()}

    def fact(self, name: str, value: bool | int | str | None) -> None:
        """Note a flag, a whole number or a word. None takes it back."""
        self._add("fact", name, value)

    def decide(self, name: str, verdict: object) -> bool:
        """Return `verdict`, unless a fault overrides it."""
        return bool(self._add("decide", name, bool(verdict)))

    def number(self, name: str, number: int) -> int:
        """Return `number`, unless a fault overrides it."""
        return int(self._add("decide", name, number))

    def word(self, name: str, word: str) -> str:
        """Return `word`, unless a fault overrides it."""
        return str(self._add("decide", name, word))

    def require(self, name: str, verdict: object, reason: str) -> None:
        """A decision that refuses the move when it is false."""
        if not self.decide(name, verdict):
            raise Refused(reason)

    def tell(self, caption: str) -> None:
        """A sentence about the move, for the page."""
        self._add("tell", caption, None)

    def _add(self, kind: str, name: str, value: Any) -> Any:
        if self.events is None:
            return value
        place = len(self.events)
        if place >= self.MOST_EVENTS:
            raise RuntimeError(f"the trace has over {self.MOST_EVENTS} events")
        self.events.append({kind: (name, value)})
        return self.forced.get((place, name), value)


trace = _Trace()
# The rule options of the run, such as {"capture": "always"}.
rules: dict[str, str] = {}


class _Keyboard(io.TextIOWrapper):
    """Standard input, which is at its end, while the engine loads."""

    reads = 0

    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        return self.read(size)

    def read(self, size: int | None = -1) -> str:
        self.reads += 1
        if self.reads > _MOST_READS:
            _start_over()
        return ""


# For each module that is being loaded, the top-level statements that it has yet to run.
_unfinished: dict[str, list[Any] | None] = {}


def _listen() -> _Keyboard:
    sys.stdin = keyboard = _Keyboard(open(os.devnull, "rb"))  # noqa: SIM115
    return keyboard


_listen()


def _start_over() -> NoReturn:
    """Run the adapter again from here, where its imports find what was defined so far.

    No exception can end a loop with a bare `except`, so this never returns to it.
    """
    import runpy

    print("the engine keeps asking for input while it loads, and is left waiting")
    _listen()
    try:
        runpy.run_path(sys.argv[0], run_name="__main__")
    except BaseException as error:
        print(_describe(error))
    sys.stderr.flush()
    os._exit(1)


def load(name: str) -> Any:
    """Import a module, even one that reads the keyboard or exits while it loads."""
    from importlib.machinery import PathFinder

    spec = PathFinder.find_spec(name)
    if spec is None or spec.loader is None:
        sys.exit(f"the adapter loads {name}.py, but there is no such file")
    if name not in _unfinished:
        module = sys.modules[name] = type(sys)(name)
        module.__file__ = spec.origin
        _unfinished[name], keyboard = None, _listen()
        try:
            spec.loader.exec_module(module)
            _unfinished[name] = []
        except (Exception, SystemExit) as error:
            if not keyboard.reads and not isinstance(error, (EOFError, SystemExit)):
                raise
            print(f"{name}.py stopped while loading: {_describe(error)}")
    if _unfinished[name] != []:
        _define_the_rest(sys.modules[name])
    return sys.modules[name]


def _define_the_rest(module: ModuleType) -> None:
    """Add the imports, constants, functions and classes that a stopped module never reached."""
    import ast
    from contextlib import suppress

    path, names = str(module.__file__), vars(module)
    statements = _unfinished[module.__name__]
    if statements is None:
        with open(path, "rb") as source:
            statements = _unfinished[module.__name__] = ast.parse(source.read()).body
    while statements:
        statement = statements.pop(0)
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)):
            is_wanted = statement.name not in names
        elif isinstance(statement, (ast.Assign, ast.AnnAssign)):
            used = [node for node in ast.walk(statement) if isinstance(node, ast.Name)]
            is_wanted = any(isinstance(n.ctx, ast.Store) and n.id not in names for n in used)
            # A line that calls the engine's own code may play a whole game.
            is_wanted &= not any(callable(names.get(node.id)) for node in used)
        else:
            is_wanted = isinstance(statement, (ast.Import, ast.ImportFrom))
        if is_wanted:
            with suppress(Exception, SystemExit):
                exec(compile(ast.Module([statement], []), path, "exec"), names)


def like(board: Any, cells: list[int]) -> Any:
    """`cells` as the engine keeps its board: in a NumPy array if `board` is one."""
    if not hasattr(board, "dtype"):
        return cells
    return sys.modules["numpy"].array(cells, board.dtype)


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
        result = _native(play(game, player, move))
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
    schema: str | None = None,
) -> None:
    """Answer requests until the run ends.

    `start` and `set` return a new game. `play` refuses by returning False, or 0 with the
    state unchanged. A reference names its game's `schema` file.
    """
    ops = {"start": start, "set": set, "move": play, "moves": moves, "choose": choose}
    game: Any = None
    shown = "{}"  # the latest reply with a state
    sys.stdin = sys.__stdin__

    def answer(request: Json) -> Json:
        nonlocal game
        op = request["op"]
        if op == "hello":
            rules.update(request.get("options", {}))
            greeting = {"protocol": 1, "ops": [name for name in ops if ops[name]]}
            if not schema:
                return greeting
            with open(os.path.join(sys.path[0], schema), encoding="utf-8-sig") as file:
                return {**greeting, "schema": file.read()}
        if op == "start" and start:
            game = start(request["options"])
            return {"state": state(game)}
        if op == "set" and set:
            game = set(request["state"])
            return {"state": state(game)}
        if op == "move" and play:
            try:
                result = _native(play(game, request.get("by"), request["move"]))
            except Refused as why:
                return {"legal": False, "message": str(why), "state": state(game)}
            after = state(game)
            # A 0 after a move that was made is a count or a player.
            is_zero = type(result) is int and result == 0
            is_refusal = is_zero and json.loads(encode(after)) == json.loads(shown).get("state")
            return {"legal": result is not False and not is_refusal, "state": after}
        if op == "moves" and moves:
            return {"moves": list(moves(game))}
        if op == "choose" and choose:
            return {"move": choose(game)}
        raise Unsupported(op)

    decode = json.JSONDecoder().raw_decode
    encode = json.JSONEncoder(default=_plain, check_circular=False).encode
    for line in _requests:
        request, _ = decode(line.lstrip().decode())
        trace.begin(request.get("overrides"))
        head = {"id": request["id"]}
        if trace.events is not None:
            head["trace"] = trace.events
        try:
            reply = {**head, **answer(request)}
            text = encode(reply)
            shown = text if "state" in reply else shown
        except Refused as why:
            text = encode({**head, "legal": False, "message": str(why)})
        except Unsupported as what:
            text = encode({**head, "unsupported": str(what)})
        except (Exception, SystemExit) as error:
            text = encode({**head, "error": _describe(error)})
        sys.stderr.flush()
        _replies.write(text.encode() + b"\n")
        _replies.flush()
    os._exit(0)  # without waiting for threads that the engine left running


def _native(value: Any) -> Any:
    """NumPy's numbers, booleans and arrays as Python's own."""
    return value.tolist() if hasattr(value, "tolist") else value


def _plain(value: Any) -> Any:
    """Other numbers and collections as JSON takes them."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__index__"):
        return int(value)
    if hasattr(value, "__len__") and not hasattr(value, "keys"):
        return list(value)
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
# These are written for six pits, and stretch or shrink to fit the pit numbers.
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

    `pits` is what the engine calls its pits in sowing order: "1-6", "0-5" or "6-1" for both
    sides, or south's and then north's, as in "0-5 7-12". It also says how many there are,
    from 3 to 12: "1-7" is seven a side. `players` are its south and north.
    A `winner` that is neither a player nor `draw` means that the game goes on.
    """
    numbers = _pit_numbers(pits)
    count = len(numbers["south"])
    order = _stretched(STORES_6_13, count).split()
    rows = [row.split() for row in _stretched(layout, count).split("/")]
    names = [name for row in rows for name in row]
    if sorted(names) != sorted(order):
        sys.exit(f'the layout "{layout}" must name each of {" ".join(order)} once')
    to_engine = [[order.index(name) for name in row] for row in rows]
    from_engine = itemgetter(*map(names.index, order))
    player = {"south": players[0], "north": players[1], None: players[0]}

    def side_of(value: object) -> str | None:
        return _SIDES[players.index(value)] if value in players else None

    def write(state: Json) -> Any:
        for side in _SIDES:
            if len(state[side]) != count:
                raise ValueError(
                    f"the rules have {len(state[side])} pits a side, "
                    f"but the adapter's pit numbers have {count}"
                )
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
            raise ValueError(f"the board has {len(cells)} cells, not {len(names)}: {cells}")
        seeds = from_engine(cells)
        state["south"], state["south_store"] = seeds[:count], seeds[count]
        state["north"], state["north_store"] = seeds[count + 1 : -1], seeds[-1]
        return state

    def engine_pit(side: str, pit: int) -> int:
        own = numbers[side]
        number = own.start + (pit - 1) * own.step
        # A pit that does not exist must not turn into one of the other side's.
        while not 1 <= pit <= count and any(number in row for row in numbers.values()):
            number += own.step if pit > count else -own.step
        return number

    def our_pit(game: Game, number: int) -> int:
        if not turn and numbers["south"] != numbers["north"]:
            raise Unsupported("turn")
        own = numbers[(side_of(turn(game)) if turn else None) or "south"]
        native: int = _native(number)  # an unsigned one cannot count downwards
        return (native - own.start) * own.step + 1

    serve(
        start=lambda options: start(options["seeds"], player[options["first"]]),
        set=(lambda state: set(write(state), player[state["turn"]])) if set else None,
        play=lambda game, by, pit: play(game, player[by], engine_pit(by, pit)),
        state=read,
        moves=(lambda game: [our_pit(game, n) for n in moves(game)]) if moves else None,
        choose=(lambda game: our_pit(game, choose(game))) if choose else None,
    )


def _stretched(layout: str, count: int) -> str:
    """The layout with each run of six pits, up or down, as a run of `count`."""
    if "7" in layout:  # spelled out for a longer row
        return layout
    for side in "sn":
        six, row = ([f"{side}{pit + 1}" for pit in range(size)] for size in (6, count))
        for step in (1, -1):
            layout = layout.replace(" ".join(six[::step]), " ".join(row[::step]))
    return layout


def _pit_numbers(pits: str) -> dict[str, range]:
    rows = []
    for row in pits.split():
        first, _, last = row.partition("-")
        if first.isdigit() and last.isdigit() and 3 <= abs(int(last) - int(first)) + 1 <= 12:
            step = 1 if int(last) > int(first) else -1
            rows.append(range(int(first), int(last) + step, step))
    if len(rows) not in (1, 2) or len(rows) != len(pits.split()) or len(rows[0]) != len(rows[-1]):
        sys.exit(f'the pit numbers "{pits}" must look like "1-6" or "0-5 7-12"')
    return {"south": rows[0], "north": rows[-1]}
