"""Stands in for the packages colorama and termcolor, which the grading machine may lack."""

from __future__ import annotations

import sys
from types import SimpleNamespace
from typing import Any

NAMES = ("BLACK", "RED", "GREEN", "YELLOW", "BLUE", "MAGENTA", "CYAN", "WHITE")
RESET = "\033[0m"


def palette(first: int) -> SimpleNamespace:
    dark = {name: f"\033[{first + at}m" for at, name in enumerate(NAMES)}
    light = {f"LIGHT{name}_EX": f"\033[{first + 60 + at}m" for at, name in enumerate(NAMES)}
    return SimpleNamespace(RESET=f"\033[{first + 9}m", **dark, **light)


Fore, Back = palette(30), palette(40)
Style = SimpleNamespace(BRIGHT="\033[1m", DIM="\033[2m", NORMAL="\033[22m", RESET_ALL=RESET)


def init(autoreset: bool = False, *_: object, **__: object) -> None:
    if autoreset:
        stream: Any = sys.stdout
        write = stream.write
        stream.write = lambda text: write(text + RESET if "\033" in text else text)


def colored(text: object, color: str | None = None, *_: object, **__: object) -> str:
    return f"{getattr(Fore, str(color).upper().replace('LIGHT_', ''), '')}{text}{RESET}"


def cprint(
    text: object, color: str | None = None, *_: object, end: str = "\n", **__: object
) -> None:
    print(colored(text, color), end=end)


deinit = just_fix_windows_console = init
