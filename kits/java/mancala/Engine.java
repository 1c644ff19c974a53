import java.util.ArrayList;
import java.util.List;

/** Your Mancala engine. Fill in each TODO, and check it with `gamespec run`. */
public class Engine {
    public static final int SOUTH = 0;
    public static final int NORTH = 1;
    public static final int DRAW = 2;
    public static final int NOBODY = -1;

    /** In sowing order: south's pits 0-5 and store 6, then north's pits 7-12 and store 13. */
    private int[] board = new int[14];
    private int turn;

    public Engine(int seeds, int first) {
        turn = first;
        // TODO: put `seeds` seeds in every pit.
    }

    /** Sows the player's pit, from 1 to 6. Returns false if that is not allowed. */
    public boolean play(int player, int pit) {
        // TODO
        return true;
    }

    /** The pits, from 1 to 6, that the player to move may sow. */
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
