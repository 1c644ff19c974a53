package de.tuberlin.sese.swtpp.gameserver.model.cannon;

import de.tuberlin.sese.swtpp.gameserver.model.Game;
import de.tuberlin.sese.swtpp.gameserver.model.Player;

/** A sample solution: whose turn it is, and when the game ends. */
public class CannonGame extends Game {
    private static final String START =
        "/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/";

    private Board board = new Board(START);

    public boolean isWhiteNext() {
        return nextPlayer == players.get(0);
    }

    @Override
    public void setBoard(String fen) {
        board = new Board(fen);
    }

    @Override
    public String getBoard() {
        return board.toString();
    }

    @Override
    public boolean tryMove(String move, Player player) {
        if (finished || player != nextPlayer || !move.matches("[a-j][0-9]-[a-j][0-9]")) return false;
        Army army = new Army(board, isWhiteNext());
        if (!army.moves().contains(move)) return false;

        char taken = army.play(move);
        setNextPlayer(players.get(isWhiteNext() ? 1 : 0));
        if (Character.isUpperCase(taken) || new Army(board, isWhiteNext()).moves().isEmpty()) {
            finish(player);
        }
        return true;
    }
}
