"""Loads a project's Python code, calls what gamespec asks for, and lists the values it reaches."""

from __future__ import annotations

import dis
import enum
import functools
import importlib.machinery
import importlib.util
import inspect
import io
import itertools
import json
import operator
import os
import sys
import traceback
from collections import Counter, deque
from collections.abc import Iterator, Mapping
from contextlib import redirect_stdout, suppress
from pathlib import Path
from typing import Any

from gamespec_windows import NoKeyboard, Window

# Below each result.
MOST_VALUES = 800
MOST_ITEMS = 100
MOST_TEXT = 2000
# An object is listed again under a second path, such as that of the player to move.
MOST_PATHS = 3

NOBODY = ("EMPTY", "NONE", "BLANK", "FREE")

PROJECT = os.getcwd() + os.sep
results: dict[str, Any] = {}
modules: dict[str, Any] = {}
identities: dict[object, tuple[int, Any]] = {}


class Keyboard(io.StringIO):
    def readline(self, size: int = -1) -> str:  # type: ignore[override]
        raise NoKeyboard("it reads the keyboard")


class Output(io.StringIO):
    def write(self, text: str) -> int:
        return super().write(text) if self.tell() < MOST_TEXT else len(text)

    def reconfigure(self, **_: object) -> None:
        """Projects with emoji for discs ask for UTF-8."""


def is_ours(thing: Any) -> bool:
    module = thing if inspect.ismodule(thing) else sys.modules.get(getattr(thing, "__module__", ""))
    file = str(getattr(module, "__file__", ""))
    return file.startswith(PROJECT) and not file.startswith(f"{PROJECT}.gamespec")


@functools.lru_cache(None)
def is_a_package(folder: str) -> bool:
    """With no __init__.py, an import tells."""
    sign = f"from {os.path.basename(folder)}.".encode()
    sources = (it.read_bytes() for it in Path(folder).parent.rglob("*.py") if it.is_file())
    return Path(folder, "__init__.py").exists() or any(sign in it for it in sources)


def load(name: str) -> Any:
    """The module in the file `name`.py, with whatever it defines before it stops."""
    folder, dotted = os.path.split(PROJECT + name)
    # A module would hide a package of its name that has no __init__.py.
    files = os.listdir(folder)
    if "__init__.py" in files or f"{os.path.basename(folder)}.py" not in files:
        sys.path.append(folder)
    while len(folder) >= len(PROJECT) and is_a_package(folder):
        folder, package = os.path.split(folder)
        dotted = f"{package}.{dotted}"
    sys.path.insert(0, folder)
    if dotted in sys.modules and is_ours(sys.modules[dotted]):
        return sys.modules[dotted]
    spec = importlib.util.spec_from_file_location(dotted, f"{PROJECT}{name}.py")
    assert spec
    assert spec.loader
    module = sys.modules[dotted] = importlib.util.module_from_spec(spec)
    with redirect_stdout(Output()), suppress(NoKeyboard, SystemExit):
        try:
            spec.loader.exec_module(module)
        except Exception as error:
            # There is no screen for tkinter.
            if type(error).__name__ != "TclError":
                raise
    return module


def children(thing: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(thing, Mapping):
        yield from ((str(getattr(key, "name", key)), item) for key, item in thing.items())
    elif isinstance(thing, (list, tuple, deque, range)) and not hasattr(thing, "_fields"):
        yield from ((str(at), item) for at, item in enumerate(thing))
    elif getattr(thing, "ndim", 0) > 1:
        yield from children(list(thing))
    elif hasattr(thing, "tolist") or isinstance(thing, (set, frozenset)):
        yield from children(thing.tolist() if hasattr(thing, "tolist") else sorted(thing, key=str))
    if is_ours(thing):
        kinds = (
            []
            if inspect.ismodule(thing)
            else [kind for kind in type(thing).__mro__ if is_ours(kind)]
        )
        names = [name for holder in [thing, *kinds] for name in getattr(holder, "__dict__", ())]
        for name in dict.fromkeys(names):
            with suppress(Exception):
                item = getattr(thing, name)
                if not name.endswith("__") and not callable(item) and not inspect.ismodule(item):
                    yield name, item


def grid(rows: int, columns: int, empty: Any) -> list[list[Any]]:
    return [[empty] * columns for _ in range(rows)]


def assign(path: str, value: Any) -> None:
    owner, name = path.rsplit(".", 1)
    if name.isdigit():
        find(owner)[int(name)] = value
    else:
        setattr(find(owner), name, value)


def find(path: str) -> Any:
    first, *rest = path.split(".")
    if first == "gamespec":
        return {"grid": grid, "assign": assign, "list": lambda *items: list(items)}[rest[0]]
    if first in results:
        try:
            return follow(results[first], rest)
        except KeyError:
            # What the result `game` lacks may be in game.py.
            if not os.path.exists(f"{PROJECT}{first}.py"):
                raise
    if first not in modules:
        modules[first] = load(first)
    return follow(modules[first], rest)


def follow(thing: Any, names: list[str]) -> Any:
    for name in names:
        thing = getattr(thing, name) if hasattr(thing, name) else dict(children(thing))[name]
    return thing


def plain(thing: Any) -> Any:
    """`thing` as a number, text or the like. Anything else is `...`."""
    if isinstance(thing, enum.Enum):
        return thing.name
    if thing is None or isinstance(thing, (bool, str)):
        return thing[:MOST_TEXT] if isinstance(thing, str) else thing
    if isinstance(thing, float):
        return int(thing) if thing.is_integer() else str(thing)
    if getattr(thing, "ndim", None) == 0:
        return plain(thing.item())
    with suppress(Exception):
        return operator.index(thing)
    return ...


def look(root: str) -> list[tuple[str, Any]]:
    leaves: list[tuple[str, Any]] = []
    queue, paths = deque([(root, results[root])]), Counter[int]()
    while queue and len(leaves) < MOST_VALUES:
        path, thing = queue.popleft()
        if (value := plain(thing)) is not ...:
            leaves.append((path, value))
            continue
        if hasattr(thing, "__len__") and not isinstance(thing, Mapping) and not is_ours(thing):
            leaves.append((f"{path}.length", len(thing)))
        # The row of an array is a new object at each look.
        is_row = hasattr(thing, "ndim") and path != root
        number, _ = identities.setdefault(path if is_row else id(thing), (len(identities), thing))
        leaves.append((path, f"@{number}"))
        paths[number] += 1
        if paths[number] <= MOST_PATHS or isinstance(thing, tuple):
            items = itertools.islice(children(thing), MOST_ITEMS)
            queue.extend((f"{path}.{name}", item) for name, item in items)
    return leaves


def members(path: str) -> dict[str, Any]:
    callables, enums = [], []
    try:
        owner = find(path)
    except Exception as error:
        return {"callables": [], "enums": [], "error": f"{type(error).__name__}: {error}"}
    if is_ours(owner):
        for name in dir(owner):
            with suppress(Exception):
                member = getattr(owner, name)
                if name.endswith("__") or not callable(member) or not is_ours(member):
                    continue
                if isinstance(member, enum.EnumMeta):
                    first, second, *_ = (
                        it for it in member.__members__ if it.upper() not in NOBODY
                    )
                    enums.append([f"${path}.{name}.{side}" for side in (first, second)])
                    continue
                callables.append(describe(f"{path}.{name}", member))
                if inspect.isclass(member):
                    shared = (staticmethod, classmethod)
                    makers = [key for key, it in vars(member).items() if isinstance(it, shared)]
                    callables += [
                        describe(f"{path}.{name}.{key}", getattr(member, key)) for key in makers
                    ]
    return {"callables": callables, "enums": enums}


def describe(path: str, function: Any) -> dict[str, Any]:
    given = inspect.signature(function).parameters.values()
    needed = [it for it in given if it.default is it.empty and it.kind <= it.POSITIONAL_OR_KEYWORD]
    file = str(getattr(sys.modules.get(function.__module__), "__file__", ""))
    return {
        "path": path,
        "origin": f"{file[len(PROJECT) : -len('.py')]}.{function.__qualname__}",
        "is_public": "._" not in path,
        "is_class": inspect.isclass(function),
        "parameters": [(it.name, "") for it in needed],
    }


def argument(value: Any) -> Any:
    if not isinstance(value, str) or not value.startswith("$"):
        is_pair = isinstance(value, list) and all(isinstance(it, int) for it in value)
        return tuple(value) if is_pair else value
    if value.endswith("()"):
        return lambda *told: results.update({value[1:]: told})
    return find(value[1:])


def is_a_game(thing: Any) -> bool:
    game = results["game"]
    return type(thing) is type(game) and dict(children(thing)).keys() == dict(children(game)).keys()


def was_raised_on_purpose(error: BaseException) -> bool:
    last = error.__traceback__
    assert last
    while last.tb_next:
        last = last.tb_next
    code = last.tb_frame.f_code
    is_own = code.co_filename.startswith(PROJECT) and code.co_filename != __file__
    return is_own and dis.opname[code.co_code[last.tb_lasti]] == "RAISE_VARARGS"


def invoke(callee: Any, arguments: list[Any]) -> Any:
    """A constructor that goes on to play at the keyboard has made its game by then."""
    try:
        return callee(*arguments)
    except NoKeyboard as stop:
        frames = (frame for frame, _ in traceback.walk_tb(stop.__traceback__))
        made = [it.f_locals["self"] for it in frames if type(it.f_locals.get("self")) is callee]
        if not made:
            raise
        return made[0]


def call(path: str, arguments: list[Any], name: str) -> dict[str, Any]:
    output, raised, is_deliberate = Output(), None, False
    results.pop(name, None)
    try:
        with redirect_stdout(output):
            callee = find(path)
            result = results[name] = (
                invoke(callee, list(map(argument, arguments))) if callable(callee) else callee
            )
        if name == "result":
            parts = [result, *(part for _, part in children(result))]
            results["game"] = next(filter(is_a_game, parts), results["game"])
    except BaseException as error:
        is_deliberate = was_raised_on_purpose(error)
        own = [
            step for step in traceback.extract_tb(error.__traceback__) if step.filename != __file__
        ]
        places = [
            f"  at {os.path.relpath(it.filename)}:{it.lineno}: {it.line}" for it in own[:-6:-1]
        ]
        raised = "\n".join(
            [f"{type(error).__name__}: {error}"[:MOST_TEXT], *([] if is_deliberate else places)]
        )
    return {
        "printed": output.getvalue()[:MOST_TEXT],
        "raised": raised,
        "is_deliberate": is_deliberate,
    }


def reset() -> None:
    for name in [name for name, module in sys.modules.items() if is_ours(module)]:
        del sys.modules[name]
    sys.path[:] = dict.fromkeys([PROJECT, *sys.path])
    for kept in (results, modules, identities):
        kept.clear()


def main() -> None:
    requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdin = Keyboard()
    window: Any = Window()
    # Even if they are installed, these would wait for a player.
    sys.modules.update(dict.fromkeys(["pygame", "curses"], window))
    # The project is loaded afresh for each game, but need not be compiled again.
    loader: Any = importlib.machinery.SourceFileLoader
    loader.get_code = functools.lru_cache(None)(loader.get_code)
    for line in requests:
        request = json.loads(line)
        value: Any = None
        if request["op"] == "call":
            value = call(request["call"][0], request["call"][1:], request["name"])
        elif request["op"] == "members":
            value = members(request["path"])
        elif request["op"] == "look":
            value = [leaf for root in list(results) for leaf in look(root)]
        else:
            reset()
        print(json.dumps({"id": request["id"], "value": value}), file=replies, flush=True)


main()
