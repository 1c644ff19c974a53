"""Connects the engine to gamespec. After a change here, run `gamespec doctor`."""

from typing import Any

import gamespec_kit as kit

engine = kit.load("engine")  # engine.py


def position(board: list[int], turn: int) -> Any:
    game = engine.Engine(0, turn)
    game.board = kit.like(game.board, board)
    return game


# Leave out set, turn, winner or moves if the engine has no such thing.
kit.serve_mancala(
    kit.STORES_6_13,  # the order of the board's cells; the kit lists other layouts
    "1-6",  # what the engine calls its pits, first to last; six could be "0-5" or "0-5 7-12"
    players=(0, 1),  # what it calls south and north
    draw=2,
    start=lambda seeds, first: engine.Engine(seeds, first),
    set=position,
    play=lambda game, player, pit: game.play(player, pit),  # False refuses; see kit.refused_...
    board=lambda game: game.board,
    turn=lambda game: game.turn,
    winner=lambda game: game.winner(),
    moves=lambda game: game.legal_moves(),
)
