"""A compiled project's types, functions and globals, from what it tells a debugger (DWARF)."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

ENTRY = re.compile(r" <(\d+)><(\w+)>: Abbrev Number: \d+ \(DW_TAG_(\w+)")
ATTRIBUTE = re.compile(
    r" +<\w+> +DW_AT_(\w+) *: (?:\(\w+\) )?(?:\((?:offset|indirect).*?\): )?(.*)"
)
ALIASES = ("typedef", "const_type", "volatile_type", "restrict_type")
POINTERS = ("pointer_type", "reference_type", "rvalue_reference_type")
RECORDS = ("structure_type", "class_type")
WORD = 8


@dataclass(eq=False)
class Type:
    kind: str
    """int, char, boolean, enum, String, pointer, array, vector, optional, record or other."""
    name: str = ""
    size: int = 0
    item: Type | None = None
    fields: dict[str, tuple[int, Type]] = field(default_factory=dict)
    base: Type | None = None
    """The class that it begins with."""
    labels: dict[str, int] = field(default_factory=dict)
    constructors: list[Function] = field(default_factory=list)
    methods: list[tuple[int, Function]] = field(default_factory=list)
    """Each with the offset of the class that has it."""
    is_trivial: bool = True
    """Otherwise it is passed and returned by its address."""
    is_a_reference: bool = False
    is_expiring: bool = False
    """Of a reference whose object may be emptied."""

    @property
    def is_text(self) -> bool:
        return self.kind == "String" or (self.leads_to("char") and not self.is_a_reference)

    def leads_to(self, kind: str) -> bool:
        return self.kind == "pointer" and self.item is not None and self.item.kind == kind


@dataclass(eq=False)
class Function:
    name: str
    address: int
    parameters: list[tuple[str, Type]]
    result: Type
    is_public: bool
    has_this: bool

    @property
    def kinds(self) -> list[Type]:
        return [kind for _, kind in self.parameters]


@dataclass
class Program:
    functions: list[Function]
    variables: dict[str, tuple[int, Type]]
    types: list[Type]
    """Its own classes and enumerations."""


@dataclass(eq=False)
class Entry:
    tag: str
    parent: Entry | None
    has: dict[str, str] = field(default_factory=dict)
    children: list[Entry] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.has.get("name", "")

    @property
    def full_name(self) -> str:
        is_inner = self.parent and self.parent.parent
        return f"{self.parent.full_name}::{self.name}" if self.parent and is_inner else self.name

    @property
    def is_ours(self) -> bool:
        is_reserved = self.name.startswith("_")
        return not is_reserved and not self.full_name.startswith(
            ("std::", "_", "operator", "gamespec")
        )

    def number(self, name: str, default: int = 0) -> int:
        found = re.match(r"-?(0x\w+|\d+)", self.has.get(name, ""))
        return int(found[0], 0) if found else default

    def each(self, *tags: str) -> list[Entry]:
        return [it for it in self.children if it.tag in tags]


class Reader:
    def __init__(self, lines: Iterable[str]) -> None:
        """`lines` are what `readelf --debug-dump=info` prints."""
        self.entries: dict[str, Entry] = {}
        path: list[Entry] = []
        for line in lines:
            if found := ATTRIBUTE.match(line):
                path[-1].has[found[1]] = found[2].strip()
            elif found := ENTRY.match(line):
                del path[int(found[1]) :]
                entry = self.entries[f"<0x{found[2]}>"] = Entry(
                    found[3], path[-1] if path else None
                )
                for parent in path[-1:]:
                    parent.children.append(entry)
                path.append(entry)
        # Each file describes a class again, or only names it.
        records = (it for it in self.entries.values() if it.tag in RECORDS and it.name)
        self.records = {it.full_name: it for it in records if "byte_size" in it.has}
        self.bodies: dict[str, list[Entry]] = {}
        for entry in self.entries.values():
            if entry.tag == "subprogram" and entry.number("low_pc"):
                owner = self.declared(entry).parent
                is_method = owner and owner.tag in RECORDS
                key = owner.full_name if owner and is_method else ""
                self.bodies.setdefault(key, []).append(entry)
        self.types: dict[Entry, Type] = {}

    def origins(self, entry: Entry) -> Iterator[Entry]:
        yield entry
        if origin := entry.has.get("abstract_origin") or entry.has.get("specification"):
            yield from self.origins(self.entries[origin])

    def declared(self, entry: Entry) -> Entry:
        return list(self.origins(entry))[-1]

    def program(self) -> Program:
        free = [it for it in self.bodies.get("", []) if self.declared(it).is_ours]
        variables = {}
        for entry in self.entries.values():
            address = re.search(r"DW_OP_addr: (\w+)", entry.has.get("location", ""))
            own = self.declared(entry)
            if address and own.name and own.is_ours and not self.is_constant(entry):
                variables[own.name] = (int(address[1], 16), self.type_of(entry))
        functions = self.functions(free)
        for name in self.bodies.keys() & self.records.keys():
            if self.records[name].is_ours:
                self.type(self.records[name])
        own_types = [it for it in self.types.values() if it.kind in ("record", "enum") and it.name]
        return Program(functions, variables, sorted(own_types, key=lambda it: it.name))

    def target(self, entry: Entry) -> Entry | None:
        ids = (it.has["type"] for it in self.origins(entry) if "type" in it.has)
        return self.entries.get(next(ids, "").split(",")[0])

    def is_constant(self, entry: Entry) -> bool:
        target = self.target(entry)
        if not target or target.tag not in (*ALIASES, "array_type"):
            return False
        return target.tag == "const_type" or self.is_constant(target)

    def type_of(self, entry: Entry) -> Type:
        target = self.target(entry)
        return self.type(target) if target else Type("other")

    def functions(self, bodies: list[Entry]) -> list[Function]:
        found = {}
        for body in bodies:
            own, given = self.declared(body), body.each("formal_parameter")
            has_this = any("artificial" in self.declared(it).has for it in given[:1])
            parameters = [(self.declared(it).name, self.type_of(it)) for it in given[has_this:]]
            # 1 is public.
            in_a_class = own.parent is not None and own.parent.tag == "class_type"
            is_public = own.number("accessibility", 3 if in_a_class else 1) == 1
            address, result = body.number("low_pc"), self.type_of(body)
            found[address] = Function(own.name, address, parameters, result, is_public, has_this)
        return list(found.values())

    def type(self, entry: Entry) -> Type:
        if entry.tag in RECORDS:
            entry = self.records.get(entry.full_name, entry)
        if entry in self.types:
            return self.types[entry]
        if entry.tag in ALIASES:
            meant = self.type_of(entry)
            # In C, a structure often has no name but this.
            if meant.kind in ("record", "enum") and entry.is_ours:
                meant.name = meant.name or entry.name
            return meant
        it = self.types[entry] = Type("other", size=entry.number("byte_size"))
        if entry.tag == "base_type" and not re.search("float|double", entry.name):
            plain = {"char": "char", "bool": "boolean", "_Bool": "boolean"}
            it.kind = plain.get(entry.name, "int")
        elif entry.tag == "enumeration_type":
            it.kind, it.name = "enum", entry.name * entry.is_ours
            it.labels = {label.name: label.number("const_value") for label in entry.children}
        elif entry.tag in POINTERS:
            it.kind, it.is_a_reference = "pointer", entry.tag != "pointer_type"
            it.item, it.is_expiring = self.type_of(entry), entry.tag.startswith("rvalue")
        elif entry.tag == "array_type":
            item = self.type_of(entry)
            for side in reversed(entry.children):
                size = item.size * (side.number("upper_bound", -1) + 1)
                item = Type("array", size=size, item=item, is_trivial=item.is_trivial)
            self.types[entry] = item
        elif entry.tag in RECORDS:
            self.fill(it, entry)
        return self.types[entry]

    def fill(self, it: Type, entry: Entry) -> None:
        name = entry.name.split("<")[0]
        items = entry.each("template_type_param")
        if entry.is_ours or name in ("pair", "array"):
            it.kind, it.name = "record", name * entry.is_ours
            self.fill_record(it, entry)
        elif name == "basic_string":
            it.kind, it.size, it.is_trivial = "String", 4 * WORD, False
        elif name in ("unique_ptr", "shared_ptr") and items:
            it.kind, it.item, it.is_trivial = "pointer", self.type_of(items[0]), False
        elif name == "vector" and items and not entry.name.startswith("vector<bool"):
            it.kind, it.item, it.is_trivial = "vector", self.type_of(items[0]), False
        elif name == "optional" and items:
            it.kind, it.item = "optional", self.type_of(items[0])
            it.is_trivial = it.item.is_trivial
        elif 0 < it.size <= 2 * WORD:
            # It is never read, but may be returned in registers.
            self.fill_record(it, entry)
        else:
            it.is_trivial = False
        if it.kind in ("record", "vector"):
            bodies = self.bodies.get(entry.full_name, []) if entry.name else []
            own = [body for body in bodies if self.declared(body).name == name]
            it.constructors = self.functions(own)
            methods = self.functions([body for body in bodies if body not in own and entry.is_ours])
            it.methods[:0] = [(0, own) for own in methods if re.fullmatch(r"\w+", own.name)]

    def fill_record(self, it: Type, entry: Entry) -> None:
        for part in entry.each("inheritance", "member"):
            if "data_member_location" not in part.has:
                continue
            offset, own = part.number("data_member_location"), self.type_of(part)
            it.is_trivial &= own.is_trivial and "artificial" not in part.has
            if part.tag == "inheritance":
                it.base = own if offset == 0 else it.base
                it.fields.update({key: (offset + at, of) for key, (at, of) in own.fields.items()})
                it.methods += [(offset + at, method) for at, method in own.methods]
            elif part.name == "_M_elems":
                it.kind, it.item = own.kind, own.item
            elif "artificial" not in part.has:
                it.fields[part.name] = (offset, own)
        for method in entry.each("subprogram"):
            given = [self.type_of(own) for own in method.each("formal_parameter")[1:]]
            copies = method.name == entry.name and [own.item for own in given] == [it]
            is_written = not method.has.keys() & {"defaulted", "artificial"}
            it.is_trivial &= not (is_written and (copies or method.name.startswith("~")))
