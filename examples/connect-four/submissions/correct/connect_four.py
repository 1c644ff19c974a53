"""A sample submission that is right. It keeps each column as a stack."""

from __future__ import annotations


class Game:
    def __init__(self, rows: list[str], turn: str | None, winner: str | None) -> None:
        self.stacks = ["".join(row[x] for row in rows[::-1]).strip(".") for x in range(7)]
        self.turn = turn
        self.winner = winner

    def rows(self) -> list[str]:
        padded = [stack.ljust(6, ".") for stack in self.stacks]
        return ["".join(stack[y] for stack in padded) for y in reversed(range(6))]

    def open_columns(self) -> list[int]:
        if self.winner:
            return []
        return [number for number, stack in enumerate(self.stacks, 1) if len(stack) < 6]

    def drop(self, player: str, column: int) -> bool:
        if column not in self.open_columns() or player != self.turn:
            return False
        disc = player[0].upper()
        self.stacks[column - 1] += disc
        # In one string with a gap after each row, every line is a slice with some stride.
        flat = " ".join(self.rows())
        lines = [flat[start::stride] for stride in (1, 7, 8, 9) for start in range(stride)]
        if any(disc * 4 in line for line in lines):
            self.winner = player
        elif "." not in flat:
            self.winner = "draw"
        self.turn = None if self.winner else {"red": "yellow", "yellow": "red"}[player]
        return True
