STORES = [6, 13]
PITS = [range(0, 6), range(7, 13)]


class Engine:
    def __init__(self, seeds: int, first: int) -> None:
        self.board = [0 if cell in STORES else seeds for cell in range(14)]
        self.turn = first

    def play(self, player: int, pit: int) -> bool:
        if self.turn != player:
            return False
        if pit not in self.legal_moves():
            return False
        cell = PITS[player][pit - 1]
        hand = self.board[cell]
        self.board[cell] = 0
        for _ in range(hand):
            cell = (cell + 1) % 14
            if cell == STORES[1 - player]:
                cell = (cell + 1) % 14
            self.board[cell] += 1
        if cell in PITS[player] and self.board[cell] == 1:
            self.bank(player, [cell, 12 - cell])
        if cell != STORES[player]:
            self.turn = 1 - player
        if self.finished():
            self.bank(0, list(PITS[0]))
            self.bank(1, list(PITS[1]))
        return True

    def bank(self, player: int, cells: list[int]) -> None:
        for cell in cells:
            self.board[STORES[player]] += self.board[cell]
            self.board[cell] = 0

    def finished(self) -> bool:
        return any(sum(self.board[cell] for cell in row) == 0 for row in PITS)

    def legal_moves(self) -> list[int]:
        return [cell % 7 + 1 for cell in PITS[self.turn] if self.board[cell] > 0]

    def winner(self) -> int | None:
        if not self.finished():
            return None
        if self.board[6] == self.board[13]:
            return 2
        return 0 if self.board[6] > self.board[13] else 1
