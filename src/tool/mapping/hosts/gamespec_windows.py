"""Stands in for libraries that only draw or play sound, and so can hold no rule.

A `sitecustomize` loads it for a console too.
"""

from __future__ import annotations

import sys
from importlib.machinery import ModuleSpec
from typing import Any

WINDOWS = ("PyQt5", "PyQt6", "PySide2", "PySide6", "customtkinter", "kivy", "pygame", "pyglet")
LIBRARIES = (
    *WINDOWS,
    "PIL",
    "matplotlib",
    "playsound",
    "pyfiglet",
    "seaborn",
    "streamlit",
    "winsound",
)


class NoKeyboard(BaseException):
    """No `except Exception` around a prompt catches this."""


class Window:
    """Any part of such a library, up to the loop that waits for the player."""

    __path__ = __all__ = ()
    __spec__ = None

    def __getattr__(self, name: str) -> Window:
        if name in ("event", "tick", "wrapper", "getch", "getkey"):
            raise NoKeyboard("it waits for its window")
        if name.endswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: object, **__: object) -> Window:
        return self

    # A layout is worked out from the sizes of other parts.
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __call__
    __floordiv__ = __truediv__ = __call__

    def __str__(self) -> str:
        return ""

    def __mro_entries__(self, _: object) -> tuple[()]:
        return ()


class Importer:
    """Is asked last, for what is not installed."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        library = name.split(".")[0]
        is_missing = library == name or isinstance(sys.modules.get(library), Window)
        loader: Any = self
        return ModuleSpec(name, loader) if is_missing and library in LIBRARIES else None

    def create_module(self, _: object) -> Window:
        return Window()

    def exec_module(self, _: object) -> None:
        """It has no code to run."""


sys.meta_path.append(Importer())
