import gamespec_kit as kit
from kalah import IllegalMove, Kalah


def position(board: list[int], turn: str) -> Kalah:
    game = Kalah(first=turn)
    for index, pit in enumerate(game.ring):
        pit.seeds = board[index]
    return game


kit.serve_mancala(kit.STORES_6_13, "1-6", players=("A", "B"), draw="tie", start=Kalah, set=position,
                  play=kit.refused_if_raises(IllegalMove, Kalah.move), moves=Kalah.legal_moves,
                  board=lambda game: [pit.seeds for pit in game.ring],
                  turn=lambda game: game.current, winner=Kalah.winner)  # fmt: skip
