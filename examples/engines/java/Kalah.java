import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Kalah on a private array: 0 to 5 and store 6 are BOTTOM's, 7 to 12 and store 13 are TOP's.
 * The caller asks isLegal before each move, and calls sweep once the game is over.
 */
public class Kalah {
    public enum Player { BOTTOM, TOP, NOBODY }

    private int[] pits = new int[14];
    private Player current;

    public Kalah(int seeds, Player first) {
        Arrays.fill(pits, seeds);
        pits[6] = pits[13] = 0;
        current = first;
    }

    public boolean isLegal(int pit) {
        return isOwn(pit) && pits[pit] > 0;
    }

    public void move(int pit) {
        int hand = pits[pit];
        pits[pit] = 0;
        while (hand > 0) {
            pit = (pit + 1) % 14;
            if (pit != (store() + 7) % 14) {
                pits[pit]++;
                hand--;
            }
        }
        if (isOwn(pit) && pits[pit] == 1 && pits[12 - pit] > 0) {
            pits[store()] += pits[12 - pit] + 1;
            pits[pit] = pits[12 - pit] = 0;
        }
        if (pit != store()) {
            current = current == Player.BOTTOM ? Player.TOP : Player.BOTTOM;
        }
    }

    public boolean isOver() {
        return Arrays.stream(pits, 0, 6).sum() == 0 || Arrays.stream(pits, 7, 13).sum() == 0;
    }

    public void sweep() {
        for (int pit = 0; pit < 6; pit++) {
            pits[6] += pits[pit];
            pits[13] += pits[pit + 7];
            pits[pit] = pits[pit + 7] = 0;
        }
    }

    public List<Integer> legalMoves() {
        List<Integer> moves = new ArrayList<>();
        for (int pit = 0; pit < 14; pit++) {
            if (isLegal(pit)) {
                moves.add(pit);
            }
        }
        return moves;
    }

    public Player getCurrent() {
        return current;
    }

    public Player getLeader() {
        if (pits[6] == pits[13]) {
            return Player.NOBODY;
        }
        return pits[6] > pits[13] ? Player.BOTTOM : Player.TOP;
    }

    private int store() {
        return current == Player.BOTTOM ? 6 : 13;
    }

    private boolean isOwn(int pit) {
        return pit >= store() - 6 && pit < store();
    }
}
