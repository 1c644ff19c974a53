package de.tuberlin.sese.swtpp.gameserver.model;

import java.util.ArrayList;
import java.util.List;

/** The players of a game, whose turn it is, and whether it is over. */
public abstract class Game {
    protected final List<Player> players = new ArrayList<>();
    protected Player nextPlayer;
    protected boolean finished;

    /** The first player to be added moves first. */
    public boolean addPlayer(Player player) {
        if (players.isEmpty()) nextPlayer = player;
        return players.add(player);
    }

    public void setNextPlayer(Player player) { nextPlayer = player; }

    public boolean isFinished() { return finished; }

    protected void finish(Player winner) {
        finished = true;
        winner.setWinner();
    }

    public abstract void setBoard(String fen);

    public abstract String getBoard();

    /** Makes the move and returns true, or changes nothing and returns false. */
    public abstract boolean tryMove(String move, Player player);
}
