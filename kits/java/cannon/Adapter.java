import de.tuberlin.sese.swtpp.gameserver.model.Player;
import de.tuberlin.sese.swtpp.gameserver.model.User;
import de.tuberlin.sese.swtpp.gameserver.model.cannon.CannonGame;
import java.util.Map;

/** Connects an unchanged CannonGame to gamespec. */
public final class Adapter {
    // Making a User is slow, so all games share these.
    private static final User WHITE = new User("White", "white");
    private static final User BLACK = new User("Black", "black");

    private final CannonGame game = new CannonGame();
    private final Player white = new Player(WHITE, game);
    private final Player black = new Player(BLACK, game);

    private Adapter() {
        game.addPlayer(white);
        game.addPlayer(black);
    }

    public static void main(String[] args) {
        new Gamespec.Game<Adapter>()
            .start(options -> new Adapter())
            .set(state -> new Adapter().set(state))
            .play((table, side, move) -> table.game.tryMove(String.valueOf(move), table.player(side)))
            .state(Adapter::state)
            .serve();
    }

    private Player player(Object side) {
        return "white".equals(side) ? white : black;
    }

    private Adapter set(Map<String, Object> state) {
        if (state.get("winner") != null) throw new Gamespec.Unsupported("setting a finished game");
        game.setBoard((String) state.get("board"));
        game.setNextPlayer(player(state.get("turn")));
        return this;
    }

    private Map<String, Object> state() {
        // CannonGame passes the turn after the winning move too, where gamespec has none.
        String turn = game.isFinished() ? null : game.isWhiteNext() ? "white" : "black";
        return Gamespec.map("board", game.getBoard(), "turn", turn, "winner", winner());
    }

    private String winner() {
        if (white.isWinner() != black.isWinner()) return white.isWinner() ? "white" : "black";
        return game.isFinished() ? "draw" : null;
    }
}
