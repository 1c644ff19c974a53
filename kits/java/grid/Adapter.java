import java.util.Arrays;
import java.util.List;

/** Connects the engine to gamespec. After a change here, run `gamespec doctor`. */
public class Adapter {
    public static void main(String[] args) {
        // Leave out set or moves if the engine has no such thing. Get and put reach private fields.
        new Gamespec.Game<Engine>()
            .start(options -> new Engine())
            .set(state -> {
                char[][] board = ((List<?>) state.get("board")).stream().map(row -> row.toString().toCharArray()).toArray(char[][]::new);
                return Gamespec.put(new Engine(), "board", board, "turn", state.get("turn"), "winner", state.get("winner"));
            })
            // False refuses; see Gamespec.refused... A move of another type never reaches the engine.
            .play((game, player, move) -> move instanceof Integer && game.play(player, (Integer) move)) // NUMBERED
            // NAMED: .play((game, player, move) -> move instanceof String && game.play(player, (String) move))
            .state(game -> {
                char[][] board = Gamespec.get(game, "board");
                Object rows = Arrays.stream(board).map(String::new).toArray();
                return Gamespec.map("board", rows, "turn", Gamespec.get(game, "turn"), "winner", Gamespec.get(game, "winner"));
            })
            .moves(game -> game.legalMoves())
            .serve();
    }
}
