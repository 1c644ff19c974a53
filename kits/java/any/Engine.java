import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`. */
public class Engine {
    private static final String PLACEHOLDER = "POSITION_JSON";

    /** The fields of a position: FIELD_LIST. */
    private Map<String, Object> position = Gamespec.parse(PLACEHOLDER);

    /** Sets up a new game. Returns false if the options are not allowed. */
    public boolean start(Map<String, Object> options) {
        // TODO
        return true;
    }

    /** Makes a move. Returns false if it is not allowed. */
    public boolean play(String player, Object move) {
        // TODO
        return true;
    }

    public List<Object> legalMoves() {
        // TODO
        return new ArrayList<>();
    }
}
