"""Reads and writes a C or C++ project's values, in the process that has loaded it."""

from __future__ import annotations

import ctypes
import functools
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from library import LIBRARY
from symbols import WORD, Type

MOST_TEXT = 2000
MOST_ITEMS = 100
NUMBERS = ("int", "char", "boolean", "enum")

system = ctypes.CDLL(None)
system.dlopen.restype = system.calloc.restype = ctypes.c_void_p
# Looking this up later would clear the error.
system.dlerror.restype = ctypes.c_char_p
# Functions of a missing library do no harm until they are called, but ctypes would demand them.
handle = system.dlopen(bytes(LIBRARY), os.RTLD_LAZY)
if not handle:
    raise SystemExit(system.dlerror().decode().split(": ", 1)[-1])
guard = ctypes.CDLL(str(LIBRARY), handle=handle)
BASE = ctypes.c_size_t.from_address(handle).value


@functools.lru_cache(None)
def own_memory() -> int:
    return os.open("/proc/self/mem", os.O_RDONLY)


def read(address: int, size: int) -> bytes:
    """Nothing where a pointer leads nowhere."""
    try:
        return os.pread(own_memory(), size, address)
    except (OSError, OverflowError):
        return b""


def number(address: int, size: int = WORD) -> int:
    return int.from_bytes(read(address, size), "little", signed=True)


def packed(*numbers: int, size: int = WORD) -> bytes:
    return b"".join((it % 256**size).to_bytes(size, "little") for it in numbers)


def row_of(item: Type, count: int) -> Type:
    return Type("array", size=item.size * count, item=item)


@dataclass(frozen=True)
class Place:
    type: Type
    address: int

    @staticmethod
    def new(kind: Type, content: bytes = b"") -> Place:
        # An index just out of range should do as little harm as it does on the stack.
        margin = 256
        address = system.calloc(1, max(kind.size, len(content)) + 2 * margin) + margin
        ctypes.memmove(address, content, len(content))
        return Place(kind, address)

    def value(self) -> Any:
        """A number, a text or the like, or else the `Place` of an object or a list."""
        kind, item = self.type.kind, self.type.item
        if kind in NUMBERS:
            held = number(self.address, self.type.size)
            if kind == "enum":
                return next((label for label, it in self.type.labels.items() if it == held), held)
            if kind == "char" and chr(held % 256).isprintable() and held > 0:
                return chr(held)
            return bool(held) if kind == "boolean" else held
        if kind == "optional" and item:
            return (
                Place(item, self.address).value() if number(self.address + item.size, 1) else None
            )
        if kind not in ("String", "pointer", "vector"):
            return self
        start, second = number(self.address), number(self.address + WORD)
        if not item:
            return read(start, min(max(second, 0), MOST_TEXT)).decode(errors="replace")
        if kind == "vector":
            return Place(row_of(item, max(second - start, 0) // max(item.size, 1)), start)
        if not read(start, 1):
            return None
        count = guard.gamespec_room(ctypes.c_long(start)) // max(item.size, 1)
        if count > 1 and not self.type.is_a_reference:
            return Place(row_of(item, count), start)
        if self.type.is_text:
            return read(start, MOST_TEXT).split(b"\0")[0].decode(errors="replace")
        return Place(item, start).value()

    def __len__(self) -> int:
        return self.type.size // max(self.type.item.size, 1) if self.type.item else 0

    def children(self) -> Iterator[tuple[str, Place]]:
        item = self.type.item
        for at in range(min(len(self), MOST_ITEMS)):
            assert item
            yield str(at), Place(item, self.address + at * item.size)
        for name, (offset, own) in self.type.fields.items():
            if own.kind != "other":
                yield name, Place(own, self.address + offset)

    def store(self, value: Any) -> None:
        content = encode(self.type, value)
        ctypes.memmove(self.address, content, len(content))


def encode(wanted: Type, value: Any) -> bytes:
    """A `TypeError` for a value that the compiler would not take for it either."""
    kind, item = wanted.kind, wanted.item
    if isinstance(value, Place):
        return encode_place(wanted, value)
    if kind in NUMBERS:
        if isinstance(value, str):
            is_a_letter = kind == "char" and len(value) == 1
            value = ord(value) if is_a_letter else wanted.labels.get(value)
        if isinstance(value, int) and isinstance(value, bool) == (kind == "boolean"):
            return packed(value, size=wanted.size)
    elif isinstance(value, str) and wanted.is_text:
        text = value.encode()
        return packed(on_the_heap(text + b"\0"), len(text), len(text), 0)[: wanted.size]
    elif isinstance(value, list) and kind == "record" and len(value) == len(wanted.fields):
        made = Place.new(wanted)
        for at, (_, part) in enumerate(made.children()):
            part.store(value[at])
        return read(made.address, wanted.size)
    elif isinstance(value, list) and item and not leads_to_one(wanted, value):
        content = b"".join(encode(item, it) for it in value)
        if kind != "array":
            start = on_the_heap(content)
            return packed(start, *[start + len(content)] * 2)[: wanted.size]
        if len(content) == wanted.size:
            return content
    elif kind == "pointer" and item:
        return packed(0 if value is None else Place.new(item, encode(item, value)).address)
    raise TypeError(f"{value!r} is no {wanted.name or kind}")


def leads_to_one(wanted: Type, value: list[Any]) -> bool:
    """A pointer to a structure takes a row and a column as its parts."""
    is_a_pair = all(isinstance(it, int) for it in value)
    return wanted.is_a_reference or (wanted.leads_to("record") and is_a_pair)


def on_the_heap(content: bytes) -> int:
    guard.calloc.restype = ctypes.c_void_p
    address: int = guard.calloc(1, len(content))
    ctypes.memmove(address, content, len(content))
    return address


def is_alike(wanted: Type | None, given: Type | None) -> bool:
    if not wanted or not given or wanted is given:
        return wanted is given
    # Each file of C has its own copy of a structure.
    if wanted.kind == "record":
        return wanted.name == given.name != "" or is_alike(wanted, given.base)
    same = (wanted.kind, wanted.name, wanted.size) == (given.kind, given.name, given.size)
    return same and is_alike(wanted.item, given.item)


def encode_place(wanted: Type, place: Place) -> bytes:
    if is_alike(wanted, place.type):
        return read(place.address, wanted.size)
    is_array = place.type.kind == "array" and is_alike(wanted.item, place.type.item)
    if wanted.kind == "pointer" and (is_array or is_alike(wanted.item, place.type)):
        return packed(place.address).ljust(wanted.size, b"\0")
    value = place.value()
    if value is place:
        raise TypeError(
            f"a {place.type.name or place.type.kind} is no {wanted.name or wanted.kind}"
        )
    return encode(wanted, value)
