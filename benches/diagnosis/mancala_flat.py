"""Classroom Mancala on a list of 14, with one code path for both players."""

from typing import Any

SIDES = ("south", "north")


class Game:
    """South has pits 0 to 5 and store 6; north has pits 7 to 12 and store 13."""

    def __init__(self, seeds: int = 4, first: str = "south") -> None:
        self.board = [seeds] * 6 + [0] + [seeds] * 6 + [0]
        self.player = SIDES.index(first)
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.board = [*state["south"], state["south_store"], *state["north"], state["north_store"]]
        self.player = SIDES.index(state["turn"] or "south")
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        return {
            "south": self.board[:6],
            "south_store": self.board[6],
            "north": self.board[7:13],
            "north_store": self.board[13],
            "turn": None if self.winner else SIDES[self.player],
            "winner": self.winner,
        }

    def moves(self) -> list[int]:
        if self.winner:
            return []
        return [pit for pit in range(1, 7) if self.board[7 * self.player + pit - 1]]

    def move(self, by: str, pit: object) -> str | None:
        """Plays the move, or returns why it is refused."""
        if self.winner:
            return "the game is over"
        if by != SIDES[self.player]:
            return "not your turn"
        if type(pit) is not int or pit < 1 or pit > 6:
            return "no such pit"
        first = 7 * self.player
        store = first + 6
        other_store = (store + 7) % 14
        origin = first + pit - 1
        seeds = self.board[origin]
        if seeds == 0:
            return "that pit is empty"

        self.board[origin] = 0
        index = origin
        hand = seeds
        while hand > 0:
            index = (index + 1) % 14
            if index == other_store:
                continue
            self.board[index] += 1
            hand -= 1

        if first <= index < store and self.board[index] == 1:
            opposite = 12 - index
            if self.board[opposite] > 0:
                self.board[store] += self.board[opposite] + 1
                self.board[opposite] = 0
                self.board[index] = 0

        if index != store:
            self.player = 1 - self.player
        self.check_end()
        return None

    def check_end(self) -> None:
        south_left = sum(self.board[0:6])
        north_left = sum(self.board[7:13])
        if south_left > 0 and north_left > 0:
            return
        self.board[6] += south_left
        self.board[13] += north_left
        for i in range(6):
            self.board[i] = 0
            self.board[i + 7] = 0
        if self.board[6] > self.board[13]:
            self.winner = "south"
        elif self.board[13] > self.board[6]:
            self.winner = "north"
        else:
            self.winner = "draw"
