import java.util.ArrayList;
import java.util.List;

/** Your Mancala engine. Fill in each TODO, and check it with `gamespec run`. */
public class Engine {
    public static final int SOUTH = 0;
    public static final int NORTH = 1;
    public static final int DRAW = 2;
    public static final int NOBODY = -1;
    public static final int PITS = 6; // on each side

    /** In sowing order: south's pits, its store at index PITS, north's pits, and its store last. */
    private int[] board = new int[2 * PITS + 2];
    private int turn;

    public Engine(int seeds, int first) {
        turn = first;
        // TODO: put `seeds` seeds in every pit.
    }

    /** Sows the player's pit, from 1 to PITS. Returns false if that is not allowed. */
    public boolean play(int player, int pit) {
        // TODO
        return true;
    }

    /** The pits, from 1 to PITS, that the player to move may sow. */
    public List<Integer> legalMoves() {
        // TODO
        return new ArrayList<>();
    }

    /** SOUTH, NORTH or DRAW, or NOBODY while the game goes on. */
    public int winner() {
        // TODO
        return NOBODY;
    }
}
