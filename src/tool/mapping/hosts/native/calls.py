"""Calls a function in C or C++ as the compiler would on x86-64."""

from __future__ import annotations

import ctypes
from typing import Any

from memory import BASE, MOST_TEXT, Place, encode, guard, packed
from symbols import WORD, Function, Type

REGISTERS = 6
STACK = 512 * WORD


class Outcome(ctypes.Structure):
    _fields_ = (
        ("answer", ctypes.c_long * 2),
        ("printed", ctypes.c_char_p),
        ("raised", ctypes.c_char_p),
        ("is_deliberate", ctypes.c_long),
    )


class RaisedError(Exception):
    def __init__(self, message: str, is_deliberate: bool) -> None:
        super().__init__(message)
        self.is_deliberate = is_deliberate


printed: list[str] = []


def copies(constructor: Function, kind: Type) -> bool:
    return [it.item for it in constructor.kinds] == [kind]


def passed(kind: Type, value: Any) -> bytes:
    content = encode(kind, value)
    if kind.kind in ("int", "char", "enum"):
        return packed(int.from_bytes(content, "little", signed=True))
    if kind.is_trivial:
        return content + bytes(-len(content) % WORD)
    given = Place.new(kind, content)
    if kind.kind in ("record", "vector"):
        # It may change its copy, which must not share anything with the game.
        copiers = [
            it for it in kind.constructors if copies(it, kind) and not it.kinds[0].is_expiring
        ]
        if not copiers:
            raise TypeError(f"a {kind.name or kind.kind} cannot be copied")
        original, given = given, Place.new(kind)
        invoke(copiers[0], given.address, [original])
    return packed(given.address)


def invoke(function: Function, this: int, values: list[Any]) -> Place | None:
    """A `TypeError` comes before the call, if a parameter takes no such value."""
    result = Place.new(function.result)
    is_in_memory = not function.result.is_trivial or function.result.size > 2 * WORD
    registers = packed(*[result.address] * is_in_memory, *[this] * function.has_this)
    stack = b""
    for words in map(passed, function.kinds, values):
        if len(words) <= min(2 * WORD, REGISTERS * WORD - len(registers)):
            registers += words
        else:
            stack += words
    if len(stack) > STACK:
        raise TypeError(f"{function.name} takes too much")
    outcome = Outcome()
    guard.gamespec_call(
        ctypes.c_long(BASE + function.address),
        registers.ljust(REGISTERS * WORD, b"\0"),
        stack.ljust(STACK, b"\0"),
        ctypes.byref(outcome),
    )
    printed.append(outcome.printed[:MOST_TEXT].decode(errors="replace"))
    if outcome.raised:
        why = outcome.raised.decode(errors="replace")
        is_deliberate = bool(outcome.is_deliberate)
        raise RaisedError(why if is_deliberate else f"in {function.name}, {why}", is_deliberate)
    if not is_in_memory:
        ctypes.memmove(result.address, outcome.answer, function.result.size)
    return None if function.result.kind == "other" else result
