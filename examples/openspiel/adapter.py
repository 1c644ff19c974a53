"""Connects OpenSpiel's Mancala, which cannot be set to a position or a seed count."""

from typing import Any

import gamespec_kit as kit
import pyspiel

MANCALA = pyspiel.load_game("mancala")


class Game:
    """OpenSpiel's player 0 always starts, so it takes the seat of whoever goes first."""

    def __init__(self, options: dict[str, Any]) -> None:
        if options["seeds"] != 4:
            raise kit.Unsupported("seeds")
        self.sides = ["south", "north"] if options["first"] == "south" else ["north", "south"]
        self.spiel = MANCALA.new_initial_state()

    def play(self, by: str, pit: int) -> bool:
        # Player 0's pits are the actions 1 to 6, and player 1's are 8 to 13.
        action = pit + 7 * self.sides.index(by)
        if not 1 <= pit <= 6 or action not in self.spiel.legal_actions():
            return False
        self.spiel.apply_action(action)
        return True

    def moves(self) -> list[int]:
        return [action % 7 for action in self.spiel.legal_actions()]

    def state(self) -> dict[str, Any]:
        cells = [int(cell) for cell in self.spiel.observation_tensor(0)[:14]]
        rows, stores = [cells[1:7], cells[8:14]], [cells[7], cells[0]]
        state: dict[str, Any] = {"turn": None, "winner": None}
        if self.spiel.is_terminal():
            # OpenSpiel counts the last seeds for their owner without moving them.
            stores = [store + sum(row) for store, row in zip(stores, rows, strict=True)]
            rows = [[0] * 6] * 2
            score = self.spiel.returns()[0]
            state["winner"] = "draw" if score == 0 else self.sides[score < 0]
        else:
            state["turn"] = self.sides[self.spiel.current_player()]
        for side, row, store in zip(self.sides, rows, stores, strict=True):
            state[side], state[f"{side}_store"] = row, store
        return state


kit.serve(start=Game, play=Game.play, state=Game.state, moves=Game.moves)
