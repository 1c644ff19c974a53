"""Connects the engine to gamespec. After a change here, run `gamespec doctor`."""

from typing import Any

import gamespec_kit as kit

engine = kit.load("engine")  # engine.py


def start(options: dict[str, Any]) -> Any:
    game = engine.Engine()
    if not game.start(options):
        raise kit.Refused
    return game


def position(state: dict[str, Any]) -> Any:
    game = engine.Engine()
    game.position = state
    return game


# Leave out set or moves if the engine has no such thing.
kit.serve(
    start=start,
    set=position,
    play=lambda game, player, move: game.play(player, move),  # False refuses; see kit.refused_...
    state=lambda game: game.position,
    moves=lambda game: game.legal_moves(),
)
