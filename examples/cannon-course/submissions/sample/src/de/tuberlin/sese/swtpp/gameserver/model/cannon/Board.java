package de.tuberlin.sese.swtpp.gameserver.model.cannon;

import java.util.ArrayList;
import java.util.List;

/** The points, each named as in a move: "a0" to "j9". */
final class Board {
    static final char EMPTY = '.';
    static final char OUTSIDE = '#';

    private final StringBuilder[] ranks = new StringBuilder[10];

    Board(String fen) {
        String[] rows = fen.split("/", -1);
        for (int rank = 0; rank < 10; rank++) {
            ranks[rank] = new StringBuilder("..........");
            int file = 0;
            for (char symbol : rows[9 - rank].toCharArray()) {
                if (Character.isDigit(symbol)) file += symbol - '0';
                else ranks[rank].setCharAt(file++, symbol);
            }
        }
    }

    static String shift(String point, int files, int ranks) {
        return "" + (char) (point.charAt(0) + files) + (char) (point.charAt(1) + ranks);
    }

    char get(String point) {
        int file = point.charAt(0) - 'a';
        int rank = point.charAt(1) - '0';
        return Math.min(file, rank) < 0 || Math.max(file, rank) > 9 ? OUTSIDE : ranks[rank].charAt(file);
    }

    void put(String point, char piece) {
        ranks[point.charAt(1) - '0'].setCharAt(point.charAt(0) - 'a', piece);
    }

    List<String> find(char piece) {
        List<String> points = new ArrayList<>();
        for (int i = 0; i < 100; i++) {
            String point = shift("a0", i % 10, i / 10);
            if (get(point) == piece) points.add(point);
        }
        return points;
    }

    @Override
    public String toString() {
        List<String> rows = new ArrayList<>();
        for (StringBuilder rank : ranks) {
            String row = rank.toString().replace("..........", "");
            for (int run = 9; run > 0; run--) row = row.replace(".........".substring(0, run), "" + run);
            rows.add(0, row);
        }
        return String.join("/", rows);
    }
}
