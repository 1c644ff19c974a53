class Engine:
    def __init__(self, seeds: int, first: int) -> None:
        self.board = [seeds] * 14
        self.board[6] = self.board[13] = 0
        self.turn = first

    def play(self, player: int, pit: int) -> bool:
        index = player * 7 + pit - 1
        in_hand = 1 + self.board[index % 14]
        while in_hand > 0:
            index += 1
            self.board[index % 14] += 1
        return True

    def legal_moves(self) -> list[int]:
        return [1, 2, 3, 4, 5, 6]

    def winner(self) -> int | None:
        return None
