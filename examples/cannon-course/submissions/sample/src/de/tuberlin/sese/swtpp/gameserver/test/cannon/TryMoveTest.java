package de.tuberlin.sese.swtpp.gameserver.test.cannon;

import static org.junit.Assert.assertEquals;

import de.tuberlin.sese.swtpp.gameserver.model.Player;
import de.tuberlin.sese.swtpp.gameserver.model.User;
import de.tuberlin.sese.swtpp.gameserver.model.cannon.CannonGame;
import org.junit.Before;
import org.junit.Test;

public class TryMoveTest {
    private static final User WHITE = new User("White", "white");
    private static final User BLACK = new User("Black", "black");

    private final CannonGame game = new CannonGame();
    private final Player white = new Player(WHITE, game);
    private final Player black = new Player(BLACK, game);

    @Before
    public void seatPlayers() {
        game.addPlayer(white);
        game.addPlayer(black);
    }

    private void startGame(String fen, boolean whiteNext) {
        game.setBoard(fen);
        game.setNextPlayer(whiteNext ? white : black);
    }

    private void assertMove(String move, boolean byWhite, boolean accepted) {
        assertEquals(move + " is accepted", accepted, game.tryMove(move, byWhite ? white : black));
    }

    private void assertGameState(String fen, boolean whiteNext, boolean finished, boolean whiteWon) {
        assertEquals(fen, game.getBoard().replace("e", ""));
        assertEquals("the game is over", finished, game.isFinished());
        if (finished) {
            assertEquals("white has won", whiteWon, white.isWinner());
            assertEquals("black has won", !whiteWon, black.isWinner());
        } else {
            assertEquals("white is next", whiteNext, game.isWhiteNext());
        }
    }

    @Test
    public void citiesArePlacedFirst() {
        startGame("2w7//9w/////b9//", true);
        assertMove("j7-j6", true, false);
        assertMove("a9-a9", true, false);
        assertMove("c9-c9", true, false);
        assertMove("f9-f9", true, true);
        assertMove("e0-e0", false, true);
        assertGameState("2w2W4//9w/////b9//4B5", true, false, false);
    }

    @Test
    public void badMovesAreRefused() {
        startGame("5W4//9w//4w5///b9//4B5", true);
        assertMove("e5e4", true, false);
        assertMove("a2-a3", false, false);
        assertMove("e5-d3", true, false);
        assertGameState("5W4//9w//4w5///b9//4B5", true, false, false);
    }

    @Test
    public void soldiersStepAndCapture() {
        startGame("5W4//9w//2b1wb4/1w8//b9//4B5", true);
        assertMove("e5-f5", true, true);
        assertMove("a2-a3", false, true);
        assertMove("b4-a3", true, true);
        assertGameState("5W4//9w//2b2w4//w9///4B5", false, false, false);
    }

    @Test
    public void aThreatenedSoldierRetreats() {
        startGame("5W4//6w2w/3w6/4w5/4b5//b9//4B5", true);
        assertMove("e5-c7", true, false);
        assertMove("e5-g7", true, false);
        assertMove("e5-e7", true, true);
        assertGameState("5W4//4w1w2w/3w6//4b5//b9//4B5", false, false, false);
    }

    @Test
    public void aCannonSlides() {
        startGame("5W4/4w5/4w4w/4w5/4w5///b9//4B5", true);
        assertMove("e8-e5", true, false);
        assertMove("e7-e4", true, true);
        assertGameState("5W4/4w5/9w/4w5/4w5/4w5//b9//4B5", false, false, false);
    }

    @Test
    public void aCannonShoots() {
        startGame("5W4//4w4w/4w5/4w5//4b5/b3b5//4B5", true);
        assertMove("e7-e2", true, true);
        assertMove("a2-a3", false, true);
        assertMove("e7-e3", true, true);
        assertGameState("5W4//4w4w/4w5/4w5//b9///4B5", false, false, false);
    }

    @Test
    public void takingTheCityEndsTheGame() {
        startGame("5W4//9w/////b9/4w5/4B5", true);
        assertMove("e1-e0", true, true);
        assertMove("a2-a3", false, false);
        assertGameState("5W4//9w/////b9//4w5", false, true, true);
    }

    @Test
    public void aSideWithoutAMoveLoses() {
        startGame("5W4////4w5/4b5//b9//4B5", false);
        assertMove("e4-e5", false, true);
        assertGameState("5W4////4b5///b9//4B5", true, true, false);
    }
}
