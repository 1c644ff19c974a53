public class Engine {
    int[] board = {4, 4, 4, 4, 4, 4, 0, 4, 4, 4, 4, 4, 4, 0};
    int turn;

    public Engine(int seeds, int first) {
        turn = first;
    }

    public boolean play(int player, int pit) {
        return player == turn;
    }

    public int getWinner() {
        return -1;
    }
}
