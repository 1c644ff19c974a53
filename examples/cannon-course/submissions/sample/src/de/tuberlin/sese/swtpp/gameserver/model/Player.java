package de.tuberlin.sese.swtpp.gameserver.model;

/** A user's seat in one game. */
public class Player {
    private final User user;
    private final Game game;
    private boolean winner;

    public Player(User user, Game game) {
        this.user = user;
        this.game = game;
    }

    public User getUser() { return user; }

    public Game getGame() { return game; }

    public boolean isWinner() { return winner; }

    public void setWinner() { winner = true; }
}
