"""Tic-tac-toe with a set of cell numbers for each player and a count of the moves made."""

from typing import Any

MARKS = {"x": "X", "o": "O"}


def has_three(cells: set[int]) -> bool:
    for left in (1, 4, 7):
        if left in cells and left + 1 in cells and left + 2 in cells:
            return True
    for top in range(1, 4):
        if top in cells and top + 3 in cells and top + 6 in cells:
            return True
    if 1 in cells and 5 in cells and 9 in cells:
        return True
    return 3 in cells and 5 in cells and 7 in cells


class Game:
    def __init__(self) -> None:
        self.taken: dict[str, set[int]] = {"x": set(), "o": set()}
        self.player = "x"
        self.moves_made = 0
        self.game_over = False
        self.winner: str | None = None

    def load(self, state: dict[str, Any]) -> None:
        self.taken = {"x": set(), "o": set()}
        for number, mark in enumerate("".join(state["board"]), start=1):
            if mark != ".":
                self.taken[mark.lower()].add(number)
        self.moves_made = len(self.taken["x"]) + len(self.taken["o"])
        self.player = state["turn"] or "x"
        self.game_over = state["turn"] is None
        self.winner = state["winner"]

    def state(self) -> dict[str, Any]:
        board = []
        for row in range(3):
            text = ""
            for col in range(3):
                text += self.mark_at(row * 3 + col + 1)
            board.append(text)
        turn = None if self.game_over else self.player
        return {"board": board, "turn": turn, "winner": self.winner}

    def mark_at(self, cell: int) -> str:
        for side in MARKS:
            if cell in self.taken[side]:
                return MARKS[side]
        return "."

    def is_taken(self, cell: int) -> bool:
        return cell in self.taken["x"] or cell in self.taken["o"]

    def moves(self) -> list[int]:
        if self.game_over:
            return []
        return [cell for cell in range(1, 10) if not self.is_taken(cell)]

    def move(self, by: str, move: Any) -> str | None:
        if self.game_over:
            return "The game has finished."
        if by != self.player:
            return "Wait for your turn."
        if type(move) is not int:
            return "Please give a whole number."
        if move < 1 or move > 9:
            return "Pick a cell from 1 to 9."
        if self.is_taken(move):
            return "That cell is taken."

        self.taken[by].add(move)
        self.moves_made += 1
        self.check_end()
        self.switch_player()
        return None

    def check_end(self) -> None:
        if has_three(self.taken[self.player]):
            self.finish(self.player)
        elif self.moves_made == 9:
            self.finish("draw")

    def finish(self, result: str) -> None:
        self.winner = result
        self.game_over = True

    def switch_player(self) -> None:
        if self.player == "x":
            self.player = "o"
        else:
            self.player = "x"
