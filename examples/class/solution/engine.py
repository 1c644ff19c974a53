"""The instructor's solution. The board has south's pits and store, then north's."""

SOUTH, NORTH, DRAW = 0, 1, 2


class Engine:
    def __init__(self, seeds: int, first: int) -> None:
        self.board = ([seeds] * 6 + [0]) * 2
        self.turn = first

    def row(self, player: int) -> list[int]:
        return self.board[7 * player : 7 * player + 6]

    def play(self, player: int, pit: int) -> bool:
        if player != self.turn or pit not in self.legal_moves():
            return False
        board, first, store = self.board, 7 * player, 7 * player + 6
        at = first + pit - 1
        seeds, board[at] = board[at], 0
        while seeds:
            at = (at + 1) % 14
            if at != (store + 7) % 14:
                board[at] += 1
                seeds -= 1
        if first <= at < store and board[at] == 1 and board[12 - at]:
            board[store] += 1 + board[12 - at]
            board[at] = board[12 - at] = 0
        if at != store:
            self.turn = 1 - player
        if self.is_over():
            self.board = [0] * 6 + [sum(board[:7])] + [0] * 6 + [sum(board[7:])]
        return True

    def is_over(self) -> bool:
        return not any(self.row(SOUTH)) or not any(self.row(NORTH))

    def legal_moves(self) -> list[int]:
        return [pit for pit, seeds in enumerate(self.row(self.turn), 1) if seeds]

    def winner(self) -> int | None:
        if not self.is_over():
            return None
        south, north = self.board[6], self.board[13]
        return DRAW if south == north else SOUTH if south > north else NORTH
