"""Connects war.py to gamespec."""

from collections import deque
from typing import Any

import gamespec_kit as kit
from war import Game, RuleError


def start(options: dict[str, Any]) -> Game:
    try:
        game = Game(options["players"])
    except RuleError as why:
        raise kit.Refused(str(why)) from why
    game.deal(options.get("deck"))
    return game


def position(state: dict[str, Any]) -> Game:
    game = Game([given["name"] for given in state["players"]])
    for seat, given in enumerate(state["players"]):
        game.players[seat].pile = deque(given["pile"])
        game.players[seat].fighting = bool(state["table"]) and given["role"] == "player"
    game.players[0].stake = list(state["table"])  # who laid which no longer matters
    return game


def report(game: Game) -> dict[str, Any]:
    players = [
        {"name": one.name, "pile": list(one.pile), "count": len(one.pile), "role": game.role(one)}
        for one in game.players
    ]
    return {"players": players, "table": game.table(), "winner": game.winner()}


kit.serve(
    start=start,
    set=position,
    play=kit.refused_if_raises(RuleError, lambda game, _by, _move: game.showdown()),
    state=report,
    moves=lambda game: [] if game.winner() else ["play"],
)
