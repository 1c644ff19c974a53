package de.tuberlin.sese.swtpp.gameserver.model.cannon;

import de.tuberlin.sese.swtpp.gameserver.model.Game;
import de.tuberlin.sese.swtpp.gameserver.model.Player;

/** Your Cannon engine. Fill in each TODO, and check it with `gamespec run`. */
public class CannonGame extends Game {
    // TODO: store the board in a form that suits you, and begin at the start position.
    private String board = "/////////";

    /** White is the first player. */
    public boolean isWhiteNext() {
        return nextPlayer == players.get(0);
    }

    @Override
    public void setBoard(String fen) {
        board = fen;
    }

    @Override
    public String getBoard() {
        return board;
    }

    /** A move looks like "a1-a4". Pass the turn with setNextPlayer, and end the game with finish. */
    @Override
    public boolean tryMove(String move, Player player) {
        // TODO
        return true;
    }
}
