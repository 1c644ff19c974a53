public class Adapter {
    public static void main(String[] args) {
        new Gamespec.Mancala<Mancala, Integer>(Gamespec.STORES_6_13, "1-6", 1, 2)
            .start(Mancala::new)
            .set((board, turn) -> Gamespec.put(new Mancala(0, turn), "board", board))
            .play(Mancala::makeMove)
            .board(game -> game.board)
            .turn(game -> game.turn)
            .winner(Mancala::getWinner, 0)
            .serve();
    }
}
