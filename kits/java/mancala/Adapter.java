/** Connects the engine to gamespec. After a change here, run `gamespec doctor`. */
public class Adapter {
    public static void main(String[] args) {
        // The order of the board's cells (the kit lists other layouts); what the engine calls
        // its pits, first to last (six could be "0-5", "6-1", "0-5 7-12"...);
        // and what it calls south and north.
        // Leave out set, turn, winner or moves if the engine has no such thing.
        new Gamespec.Mancala<Engine, Integer>(Gamespec.STORES_6_13, "1-6", 0, 1)
            .start((seeds, first) -> new Engine(seeds, first))
            .set((board, turn) -> Gamespec.put(new Engine(0, turn), "board", board))
            .play((game, player, pit) -> game.play(player, pit)) // false refuses; see Gamespec.refused...
            .board(game -> Gamespec.get(game, "board")) // get and put reach private fields
            .turn(game -> Gamespec.get(game, "turn"))
            .winner(game -> game.winner(), 2) // 2 is a draw
            .moves(game -> game.legalMoves())
            .serve();
    }
}
