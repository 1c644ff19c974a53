package de.tuberlin.sese.swtpp.gameserver.model.cannon;

import java.util.ArrayList;
import java.util.List;

/** One side's pieces, and the moves that they have. */
final class Army {
    private static final int[][] AROUND = {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}};

    private final Board board;
    private final char soldier;
    private final char enemy;
    private final int ahead;

    Army(Board board, boolean white) {
        this.board = board;
        soldier = white ? 'w' : 'b';
        enemy = white ? 'b' : 'w';
        ahead = white ? -1 : 1;
    }

    List<String> moves() {
        if (board.find(Character.toUpperCase(soldier)).isEmpty()) return placements();
        List<String> moves = new ArrayList<>();
        for (String from : board.find(soldier)) {
            for (int[] way : AROUND) {
                for (int distance : distances(line(from, way), way[1] * ahead, isThreatened(from))) {
                    moves.add(from + "-" + Board.shift(from, way[0] * distance, way[1] * distance));
                }
            }
        }
        return moves;
    }

    /** Makes one of the moves, and returns what stood on its second point. */
    char play(String move) {
        String from = move.substring(0, 2);
        String to = move.substring(3);
        char taken = board.get(to);
        int distance = Math.max(Math.abs(to.charAt(0) - from.charAt(0)), Math.abs(to.charAt(1) - from.charAt(1)));
        if (distance > 3) {
            board.put(to, Board.EMPTY);
        } else {
            board.put(from, Board.EMPTY);
            board.put(to, distance == 0 ? Character.toUpperCase(soldier) : soldier);
        }
        return taken;
    }

    private List<String> placements() {
        List<String> moves = new ArrayList<>();
        for (int file = 1; file < 9; file++) {
            String point = Board.shift(ahead > 0 ? "a0" : "a9", file, 0);
            if (board.get(point) == Board.EMPTY) moves.add(point + "-" + point);
        }
        return moves;
    }

    /** What stands on a soldier's point and on the five beyond it. */
    private char[] line(String from, int[] way) {
        char[] line = new char[6];
        for (int i = 0; i < 6; i++) line[i] = board.get(Board.shift(from, way[0] * i, way[1] * i));
        return line;
    }

    /** The lengths of the moves along a line. Progress is 1 forward, 0 sideways and -1 back. */
    private List<Integer> distances(char[] line, int progress, boolean threatened) {
        List<Integer> distances = new ArrayList<>();
        if (progress > 0 && line[1] == Board.EMPTY) distances.add(1);
        if (progress >= 0 && isEnemy(line[1])) distances.add(1);
        if (progress < 0 && threatened && line[1] == Board.EMPTY && line[2] == Board.EMPTY) distances.add(2);
        if (line[1] == soldier && line[2] == soldier && line[3] == Board.EMPTY) {
            distances.add(3);
            if (isEnemy(line[4])) distances.add(4);
            if (isEnemy(line[5])) distances.add(5);
        }
        return distances;
    }

    private boolean isThreatened(String point) {
        for (int[] way : AROUND) {
            if (board.get(Board.shift(point, way[0], way[1])) == enemy) return true;
        }
        return false;
    }

    private boolean isEnemy(char piece) {
        return Character.toLowerCase(piece) == enemy;
    }
}
