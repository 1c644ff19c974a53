/** Connects the engine to gamespec. After a change here, run `gamespec doctor`. */
public class Adapter {
    public static void main(String[] args) {
        // Leave out set or moves if the engine has no such thing.
        new Gamespec.Game<Engine>()
            .start(options -> {
                Engine game = new Engine();
                if (!game.start(options)) throw new Gamespec.Refused("");
                return game;
            })
            .set(state -> Gamespec.put(new Engine(), "position", state)) // get and put reach private fields
            .play((game, player, move) -> game.play(player, move)) // false refuses; see Gamespec.refused...
            .state(game -> Gamespec.get(game, "position")) // with the fields FIELD_LIST
            .moves(game -> game.legalMoves())
            .serve();
    }
}
