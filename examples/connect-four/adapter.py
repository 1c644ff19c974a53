"""Connects connect_four.py to gamespec: the one beside this file, or in the folder given."""

import sys

import gamespec_kit as kit

sys.path[:0] = sys.argv[1:]
Game = kit.load("connect_four").Game

kit.serve(
    start=lambda options: Game(["......."] * 6, "red", None),
    set=lambda state: Game(state["board"], state["turn"], state.get("winner")),
    play=lambda game, player, column: game.drop(player, column),
    state=lambda game: {"board": game.rows(), "turn": game.turn, "winner": game.winner},
    moves=lambda game: game.open_columns(),
)
