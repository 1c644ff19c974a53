from typing import NamedTuple


class State(NamedTuple):
    board: tuple[int, ...] = (4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0)
    turn: str = "south"


FIRST_PIT = {"south": 0, "north": 7}


def legal_moves(state: State) -> list[int]:
    first = FIRST_PIT[state.turn]
    return [pit for pit in range(first, first + 6) if state.board[pit] > 0]


def get_winner(state: State) -> str | None:
    if state.board[6] + state.board[13] < 48:
        return None
    return "south" if state.board[6] > state.board[13] else "north"


def apply_move(state: State, pit: int) -> State | None:
    if pit not in legal_moves(state):
        return None
    board, first = list(state.board), FIRST_PIT[state.turn]
    places = [at % 14 for at in range(pit + 1, pit + 60) if at % 14 != 13 - first]
    seeds, board[pit] = board[pit], 0
    for last in places[:seeds]:
        board[last] += 1
    if first <= last < first + 6 and board[last] == 1 and board[12 - last] > 0:
        board[first + 6] += board[last] + board[12 - last]
        board[last] = board[12 - last] = 0
    if sum(board[:6]) == 0 or sum(board[7:13]) == 0:
        board = [0] * 6 + [sum(board[:7])] + [0] * 6 + [sum(board[7:])]
    other = "north" if state.turn == "south" else "south"
    return State(tuple(board), state.turn if last == first + 6 else other)
