import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`. */
public class Engine {
    public static final int ROWS = 3;
    public static final int COLUMNS = 3;

    /** board[row][column], from the top left. MARK_WORDS */
    private char[][] board = new char[ROWS][COLUMNS];
    /** "FIRST_SIDE" or "SECOND_SIDE", or null once the game is over. */
    private String turn;
    /** Null during play, then a side or "draw". */
    private String winner;

    public Engine() {
        for (char[] row : board) Arrays.fill(row, '.');
        // TODO: set up a new game.
    }

    /**
     * Makes a move. Returns false, and changes nothing, if it is not allowed.
     * MOVE_WORDS
     */
    public boolean play(String player, int move) { // NUMBERED
    // NAMED: public boolean play(String player, String move) {
        // TODO
        return true;
    }

    public List<Integer> legalMoves() { // NUMBERED
    // NAMED: public List<String> legalMoves() {
        // TODO
        return new ArrayList<>();
    }
}
