import de.tuberlin.sese.swtpp.gameserver.model.Player;
import de.tuberlin.sese.swtpp.gameserver.model.User;
import de.tuberlin.sese.swtpp.gameserver.model.cannon.CannonGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/**
 * Connects an unchanged CannonGame to gamespec.
 *
 * <p>A getter may change a game, and so hide a bug or cause one. So a game that has been read is
 * not played on: each move is made in a new one, after the moves that led there.
 */
public final class Adapter {
    // Making a User is slow, so all games share these.
    private static final User WHITE = new User("White", "white");
    private static final User BLACK = new User("Black", "black");
    /** A longer game goes on as it is, or the time for a move would grow without limit. */
    private static final int MOST_REPLAYED = 20;

    private final List<Consumer<CannonGame>> history = new ArrayList<>();
    private CannonGame game;
    private Player white;
    private Player black;

    public static void main(String[] args) {
        new Gamespec.Game<Adapter>()
            .start(options -> new Adapter().replay())
            .set(state -> new Adapter().set(state))
            .play((table, side, move) -> table.play(side, String.valueOf(move)))
            .state(Adapter::state)
            .serve();
    }

    private Adapter replay() {
        game = new CannonGame();
        white = new Player(WHITE, game);
        black = new Player(BLACK, game);
        game.addPlayer(white);
        game.addPlayer(black);
        for (Consumer<CannonGame> step : history) step.accept(game);
        return this;
    }

    private Player player(Object side) {
        return "white".equals(side) ? white : black;
    }

    private Adapter set(Map<String, Object> state) {
        if (state.get("winner") != null) throw new Gamespec.Unsupported("setting a finished game");
        history.add(fresh -> {
            fresh.setBoard((String) state.get("board"));
            fresh.setNextPlayer(player(state.get("turn")));
        });
        return replay();
    }

    private boolean play(String side, String move) {
        if (history.size() <= MOST_REPLAYED) replay();
        history.add(fresh -> fresh.tryMove(move, player(side)));
        return game.tryMove(move, player(side));
    }

    private Map<String, Object> state() {
        // CannonGame passes the turn after the winning move too, where gamespec has none.
        String turn = game.isFinished() ? null : game.isWhiteNext() ? "white" : "black";
        String winner = winner();
        // The student's own getter comes last: tryMove must end the game, not getBoard.
        return Gamespec.map("board", game.getBoard(), "turn", turn, "winner", winner);
    }

    private String winner() {
        if (white.isWinner() != black.isWinner()) return white.isWinner() ? "white" : "black";
        return game.isFinished() ? "draw" : null;
    }
}
