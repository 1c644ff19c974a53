"""Connects the engine to gamespec. After a change here, run `gamespec doctor`."""

from typing import Any

import gamespec_kit as kit

engine = kit.load("engine")  # engine.py

Move = int  # NUMBERED
# NAMED: Move = str


def position(state: dict[str, Any]) -> Any:
    game = engine.Engine()
    game.board = [list(row) for row in state["board"]]
    game.turn, game.winner = state["turn"], state["winner"]
    return game


def state(game: Any) -> dict[str, Any]:
    return {"board": ["".join(row) for row in game.board], "turn": game.turn, "winner": game.winner}


# Leave out set or moves if the engine has no such thing.
kit.serve(
    start=lambda options: engine.Engine(),
    set=position,
    # False refuses; see kit.refused_... A move of another type never reaches the engine.
    play=lambda game, player, move: type(move) is Move and game.play(player, move),
    state=state,
    moves=lambda game: game.legal_moves(),
)
