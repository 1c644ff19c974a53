"""Classroom Mancala on two rows and two stores, written out once for each player."""

from typing import Any


class Game:
    """Each row is in its owner's sowing order."""

    def __init__(self, seeds: int = 4, first: str = "south") -> None:
        self.south = [seeds] * 6
        self.north = [seeds] * 6
        self.south_store = 0
        self.north_store = 0
        self.turn = first
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.south = list(state["south"])
        self.north = list(state["north"])
        self.south_store = state["south_store"]
        self.north_store = state["north_store"]
        self.turn = state["turn"]
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        return {
            "south": list(self.south),
            "south_store": self.south_store,
            "north": list(self.north),
            "north_store": self.north_store,
            "turn": None if self.winner else self.turn,
            "winner": self.winner,
        }

    def moves(self) -> list[int]:
        if self.winner:
            return []
        row = self.south if self.turn == "south" else self.north
        return [i + 1 for i in range(6) if row[i] > 0]

    def move(self, by: str, pit: object) -> str | None:
        """Plays the move, or returns why it is refused."""
        if self.winner:
            return "the game is over"
        if type(pit) is not int or pit not in range(1, 7):
            return "no such pit"
        if by == "south":
            if self.turn != "south":
                return "it is north's turn"
            if self.south[pit - 1] == 0:
                return "that pit is empty"
            self.play_south(pit)
        else:
            if self.turn != "north":
                return "it is south's turn"
            if self.north[pit - 1] == 0:
                return "that pit is empty"
            self.play_north(pit)
        self.check_end()
        return None

    def play_south(self, pit: int) -> None:
        seeds = self.south[pit - 1]
        self.south[pit - 1] = 0
        start = pit
        while seeds > 0:
            for i in range(start, 6):
                self.south[i] += 1
                seeds -= 1
                if seeds == 0:
                    self.capture_for_south(i)
                    self.turn = "north"
                    return
            self.south_store += 1
            seeds -= 1
            if seeds == 0:
                return  # South moves again.
            for j in range(min(seeds, 6)):
                self.north[j] += 1
                seeds -= 1
            start = 0
        self.turn = "north"

    def play_north(self, pit: int) -> None:
        seeds = self.north[pit - 1]
        self.north[pit - 1] = 0
        start = pit
        while seeds > 0:
            for i in range(start, 6):
                self.north[i] += 1
                seeds -= 1
                if seeds == 0:
                    self.capture_for_north(i)
                    self.turn = "south"
                    return
            self.north_store += 1
            seeds -= 1
            if seeds == 0:
                return  # North moves again.
            for j in range(min(seeds, 6)):
                self.south[j] += 1
                seeds -= 1
            start = 0
        self.turn = "south"

    def capture_for_south(self, i: int) -> None:
        if self.south[i] == 1 and self.north[5 - i] > 0:
            self.south_store += self.north[5 - i] + 1
            self.north[5 - i] = 0
            self.south[i] = 0

    def capture_for_north(self, i: int) -> None:
        if self.north[i] == 1 and self.south[5 - i] > 0:
            self.north_store += self.south[5 - i] + 1
            self.south[5 - i] = 0
            self.north[i] = 0

    def check_end(self) -> None:
        if sum(self.south) == 0:
            self.north_store += sum(self.north)
            self.north = [0] * 6
            self.pick_winner()
        elif sum(self.north) == 0:
            self.south_store += sum(self.south)
            self.south = [0] * 6
            self.pick_winner()

    def pick_winner(self) -> None:
        if self.south_store > self.north_store:
            self.winner = "south"
        elif self.north_store > self.south_store:
            self.winner = "north"
        else:
            self.winner = "draw"
