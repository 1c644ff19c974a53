/**
 * Mancala without captures, as a first-year student might hand it in.
 * It has four mistakes on purpose, each marked MISTAKE.
 */
public class Mancala {
    public static final int STORE_1 = 6;
    public static final int STORE_2 = 13;

    public int[] board = new int[14];
    public int turn;

    public Mancala(int stones, int firstPlayer) {
        for (int i = 0; i < 14; i++) {
            if (i != STORE_1 && i != STORE_2) {
                board[i] = stones;
            }
        }
        turn = firstPlayer;
    }

    /** Player 1 or 2 picks up the stones of pit 1 to 6. Returns false if that is not allowed. */
    public boolean makeMove(int player, int pit) {
        // MISTAKE: nothing checks that it is this player's turn.
        if (pit < 1 || pit > 6 || isGameOver()) {
            System.out.println("Invalid move!");
            return false;
        }
        int index = pit - 1;
        if (player == 2) {
            index = index + 7;
        }
        int stones = board[index];
        if (stones == 0) {
            System.out.println("That pit is empty!");
            return false;
        }
        board[index] = 0;

        // MISTAKE: this wraps too early, so sowing from player 2's pit 5 misses pit 6.
        if (index == 11) {
            index = 12;
        }
        while (stones > 0) {
            index = (index + 1) % 14;
            // MISTAKE: the other player's store is not skipped.
            board[index]++;
            stones--;
        }

        if ((player == 1 && index == STORE_1) || (player == 2 && index == STORE_2)) {
            System.out.println("Go again!");
            turn = player;
        } else {
            turn = 3 - player;
        }
        return true;
    }

    public boolean isGameOver() {
        // MISTAKE: one empty side is enough, so this should be ||.
        return isSideEmpty(0) && isSideEmpty(7);
    }

    private boolean isSideEmpty(int firstPit) {
        for (int i = firstPit; i < firstPit + 6; i++) {
            if (board[i] > 0) {
                return false;
            }
        }
        return true;
    }

    /** Returns 1 or 2, 0 for a tie, or -1 if the game is not over. */
    public int getWinner() {
        if (!isGameOver()) {
            return -1;
        } else if (board[STORE_1] > board[STORE_2]) {
            return 1;
        } else if (board[STORE_2] > board[STORE_1]) {
            return 2;
        }
        return 0;
    }
}
