"""Connects OpenSpiel's tic-tac-toe, Connect Four or Othello, which cannot be set to a position.

gamespec run --game othello --waive set --engine 'python3 grids.py othello'
"""

import re
import sys
from typing import Any

import gamespec_kit as kit
import pyspiel

SQUARES = [file + row for row in "12345678" for file in "abcdefgh"]
# The sides, their marks, and the moves in the order of OpenSpiel's actions.
GAMES: dict[str, tuple[list[str], str, list[Any]]] = {
    "tic-tac-toe": (["x", "o"], "XO", list(range(1, 10))),
    "connect-four": (["red", "yellow"], "RY", list(range(1, 8))),
    "othello": (["black", "white"], "BW", SQUARES),
}
SIDES, MARKS, MOVES = GAMES[sys.argv[1]]
PASS = len(SQUARES)
GAME = pyspiel.load_game(sys.argv[1].replace("-", "_"))


def moves(spiel: Any) -> list[Any]:
    return [MOVES[action] for action in spiel.legal_actions()]


def play(spiel: Any, by: str, move: Any) -> bool:
    if move not in moves(spiel) or by != SIDES[spiel.current_player()]:
        return False
    spiel.apply_action(MOVES.index(move))
    if spiel.legal_actions() == [PASS]:
        spiel.apply_action(PASS)
    return True


def state(spiel: Any) -> dict[str, Any]:
    rows = re.findall(r"^[-.xo]+$", re.sub(r"[ \d]", "", str(spiel)), re.MULTILINE)
    board = [row.translate(str.maketrans("xo-", MARKS + ".")) for row in rows]
    if not spiel.is_terminal():
        return {"board": board, "turn": SIDES[spiel.current_player()], "winner": None}
    score = spiel.returns()[0]
    return {"board": board, "turn": None, "winner": SIDES[score < 0] if score else "draw"}


kit.serve(start=lambda options: GAME.new_initial_state(), play=play, state=state, moves=moves)
