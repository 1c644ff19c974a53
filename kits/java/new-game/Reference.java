// The rules of GAME_NAME. TODO: replace the sample with your own game.
//
// Each decision passes through the trace, which is how gamespec tells what a move is about, and how
// it makes these rules go wrong in the way that a student's do. Go on with what a decision returns.
public class Reference {
    private int stones = 10;
    private String turn = "one";
    private String winner;

    private boolean play(String by, Object move) {
        String other = by.equals("one") ? "two" : "one";
        int count = move instanceof Integer ? (Integer) move : 0;
        Gamespec.Trace.require("in-play", turn != null, "the game is over");
        Gamespec.Trace.require("own-turn", !other.equals(turn), "it is the other side's turn");
        Gamespec.Trace.fact("asked", count);
        Gamespec.Trace.require("in-range", count >= 1 && count <= 3, "take one, two or three");
        Gamespec.Trace.require("enough", count <= stones, "there are not so many");

        stones -= Gamespec.Trace.number("taken", count);
        Gamespec.Trace.tell(by + " takes " + count + ".");
        Gamespec.Trace.fact("left", stones);
        if (Gamespec.Trace.decide("wins", stones == 0)) {
            turn = null;
            winner = by;
        } else if (Gamespec.Trace.decide("turn-passes", true)) {
            turn = other;
        }
        return true;
    }

    public static void main(String[] args) {
        new Gamespec.Game<Reference>()
            .schema("schema.yaml")
            .start(options -> new Reference())
            .set(state -> Gamespec.put(new Reference(), "stones", state.get("stones"), "turn", state.get("turn"), "winner", state.get("winner")))
            .state(game -> Gamespec.map("stones", game.stones, "turn", game.turn, "winner", game.winner))
            .play(Reference::play)
            .moves(game -> java.util.stream.IntStream.rangeClosed(1, Math.min(3, game.stones)).toArray())
            .serve();
    }
}
