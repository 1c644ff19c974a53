"""Loads a project in C or C++, calls what gamespec asks for, and lists the values it reaches.

All of the project is the module `program`, and `program.Board.new` makes a `Board`.
"""

from __future__ import annotations

import json
import os
import pickle
import sys
from collections import Counter, deque
from collections.abc import Iterator
from typing import IO, Any

requests, replies = os.dup(0), os.fdopen(os.dup(1), "w")
# The project's globals are made as it is loaded, and may print or read.
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
os.dup2(2, 1)

from calls import RaisedError, copies, invoke, printed  # noqa: E402
from library import SYMBOLS  # noqa: E402
from memory import BASE, Place, encode, guard, is_alike, row_of  # noqa: E402
from symbols import Function, Program, Type  # noqa: E402

# Below each result.
MOST_VALUES = 800
# An object is listed again under a second path, such as that of the player to move.
MOST_PATHS = 3
NOBODY = ("EMPTY", "NONE", "BLANK", "FREE", "NULL", "OPEN")

program: Program = pickle.loads(SYMBOLS.read_bytes())
MODULE = Place(
    Type("record", fields=program.variables, methods=[(0, it) for it in program.functions]), BASE
)
CLASSES = {it.name: it for it in program.types if it.kind == "record"}
results: dict[str, Any] = {"program": MODULE}
identities: dict[object, int] = {}


def value_of(thing: Any) -> Any:
    return thing.value() if isinstance(thing, Place) else thing


def children(thing: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(thing, Place):
        yield from thing.children()
    elif isinstance(thing, list):
        yield from ((str(at), it) for at, it in enumerate(thing))


def find(path: str) -> Any:
    first, *rest = path.split(".")
    thing = results[first]
    for name in rest:
        thing = dict(children(value_of(thing)))[name]
    return thing


def look(root: str) -> list[tuple[str, Any]]:
    leaves: list[tuple[str, Any]] = []
    queue, paths = deque([(root, results[root])]), Counter[int]()
    while queue and len(leaves) < MOST_VALUES:
        path, held = queue.popleft()
        thing = value_of(held)
        if not isinstance(thing, (Place, list)):
            leaves.append((path, thing))
            continue
        is_object = isinstance(thing, Place) and not thing.type.item
        if not is_object:
            leaves.append((f"{path}.length", len(thing)))
        number = identities.setdefault(thing if is_object else path, len(identities))
        leaves.append((path, f"@{number}"))
        paths[number] += 1
        if paths[number] <= MOST_PATHS:
            queue.extend((f"{path}.{name}", item) for name, item in children(thing))
    return leaves


def type_name(kind: Type) -> str:
    is_a_table = kind.item and kind.item.item and not kind.is_a_reference
    if is_a_table:
        return "array"
    if kind.item and (kind.leads_to("record") or kind.is_a_reference):
        return type_name(kind.item)
    return kind.name or kind.kind


def describe(path: str, function: Function) -> dict[str, Any]:
    return {
        "path": path,
        "is_public": function.is_public,
        "is_class": path.endswith(".new"),
        "parameters": [(name, type_name(kind)) for name, kind in function.parameters],
    }


def constructors(kind: Type) -> list[Function]:
    """A structure without one is made of zeros, by a function at no address."""
    own = [it for it in kind.constructors if not copies(it, kind)]
    return own or [Function("", 0, [], Type("other"), is_public=True, has_this=True)]


def members(path: str) -> dict[str, Any]:
    owner = (
        None if path.removeprefix("program.") in CLASSES and "." in path else value_of(find(path))
    )
    methods = owner.type.methods if isinstance(owner, Place) else []
    callables = [describe(f"{path}.{it.name}", it) for _, it in methods]
    for name, kind in CLASSES.items() if path == "program" else ():
        callables += [describe(f"program.{name}.new", it) for it in constructors(kind)]
        shared = [it for _, it in kind.methods if not it.has_this]
        callables += [describe(f"program.{name}.{it.name}", it) for it in shared]
    # Each file describes an enumeration again.
    enums = sorted(map(sides, dict.fromkeys(tuple(it.labels) for it in program.types)), key=len)
    return {"callables": callables, "enums": [it[:2] for it in enums if it[1:]]}


def sides(labels: tuple[str, ...]) -> list[str]:
    """Of three, the first is nobody's in any language."""
    named = [label for label in labels if not any(word in label.upper() for word in NOBODY)]
    return named[1:] if len(named) == len(labels) == 3 else named


def argument(value: Any, kind: Type) -> Any:
    if not isinstance(value, str) or not value.startswith("$"):
        return value
    found = find(value[1:])
    if value == "$game" and isinstance(found, list):
        # A board of our own takes its form from the first function that is given it.
        own = kind.item if kind.is_a_reference and kind.item else kind
        own = row_of(own.item, len(found)) if own.kind == "pointer" and own.item else own
        found = results["game"] = Place.new(own, encode(own, found))
    return found


def overloads(path: str) -> list[tuple[int, Function]]:
    """Each with its `this`."""
    owner, _, name = path.rpartition(".")
    if kind := CLASSES.get(owner.removeprefix("program.")) if "." in owner else None:
        this = Place.new(kind)
        if name == "new":
            return [(this.address, it) for it in constructors(kind)]
    else:
        this = value_of(find(owner))
    return [(this.address + at, it) for at, it in this.type.methods if it.name == name]


def evaluate(path: str, given: list[Any]) -> Any:
    if path == "gamespec.grid":
        return [[given[2]] * given[1] for _ in range(given[0])]
    if path == "gamespec.list":
        return [argument(it, Type("other")) for it in given]
    if path == "gamespec.assign":
        return find(given[0]).store(argument(given[1], Type("other")))
    if path in results:
        return results[path]
    mismatch = TypeError(f"{path} takes no {len(given)} arguments")
    for this, function in overloads(path):
        if len(function.parameters) != len(given):
            continue
        try:
            values = list(map(argument, given, function.kinds))
            result = invoke(function, this, values) if function.address else None
        except TypeError as error:
            mismatch = error
        else:
            return Place(CLASSES[path.split(".")[1]], this) if path.endswith(".new") else result
    raise mismatch


def call(path: str, given: list[Any], name: str) -> dict[str, Any]:
    raised, is_deliberate = None, False
    printed.clear()
    results.pop(name, None)
    try:
        results[name] = evaluate(path, given)
        result, game = value_of(results[name]), value_of(results.get("game"))
        is_an_object = isinstance(result, Place) and isinstance(game, Place)
        if name == "result" and is_an_object and is_alike(game.type, result.type):
            results["game"] = result
    except RaisedError as error:
        raised, is_deliberate = str(error), error.is_deliberate
    except (TypeError, KeyError, AttributeError) as error:
        raised = f"{path} cannot be called so ({error})"
    return {"printed": "".join(printed), "raised": raised, "is_deliberate": is_deliberate}


def serve(lines: IO[str]) -> bool:
    """Until a new game is asked for, if one is."""
    for line in lines:
        request = json.loads(line)
        value: Any = None
        if request["op"] == "call":
            value = call(request["call"][0], request["call"][1:], request["name"])
        elif request["op"] == "members":
            value = members(request["path"])
        elif request["op"] == "look":
            value = [leaf for root in list(results)[1:] for leaf in look(root)]
        print(json.dumps({"id": request["id"], "value": value}), file=replies, flush=True)
        if request["op"] == "reset":
            return True
    return False


def main() -> None:
    guard.gamespec_prepare()
    # Each game has a process of its own, so that none inherits globals or spoilt memory.
    status = 0
    while status == 0:
        if os.fork() == 0:
            os._exit(0 if serve(os.fdopen(requests)) else 1)
        _, status = os.wait()
    if os.WIFSIGNALED(status):
        print("it has written to memory that is not its own", file=sys.stderr, flush=True)
    os._exit(1)


main()
