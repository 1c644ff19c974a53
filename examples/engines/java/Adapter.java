public class Adapter {
    public static void main(String[] args) {
        new Gamespec.Mancala<Kalah, Kalah.Player>(Gamespec.STORES_6_13, "0-5 7-12", Kalah.Player.BOTTOM, Kalah.Player.TOP)
            .start(Kalah::new)
            .set((board, turn) -> Gamespec.put(new Kalah(0, turn), "pits", board))
            .play(Gamespec.refusedUnless((game, player, pit) -> game.isLegal(pit), (game, player, pit) -> {
                game.move(pit);
                if (game.isOver()) game.sweep(); // as the engine asks of its caller
            }))
            .board(game -> Gamespec.get(game, "pits")).turn(Kalah::getCurrent).moves(Kalah::legalMoves)
            .winner(game -> game.isOver() ? game.getLeader() : null, Kalah.Player.NOBODY)
            .serve();
    }
}
