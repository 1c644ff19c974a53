#include "gamespec_kit.hpp"
#include "mancala.hpp"

int main() {
    gamespec::Mancala<Mancala, Side> kit("s1 s2 s3 s4 s5 s6 n1 n2 n3 n4 n5 n6 / S N", "1-6 7-12", Side::One, Side::Two, Side::Both);
    kit.start = [](int seeds, Side first) { return Mancala(seeds, first); };
    kit.set = [](auto board, Side turn) { Mancala game(0, turn); gamespec::scatter(board, game.houses, game.stores); return game; };
    kit.play = [](Mancala& game, Side, int house) { return game.play(house) != Result::Rejected; };
    kit.board = [](Mancala& game) { return gamespec::gather(game.houses, game.stores); };
    kit.turn = &Mancala::active;
    kit.winner = &Mancala::winner;
    kit.moves = &Mancala::options;
    return kit.serve();
}
