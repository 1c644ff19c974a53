// Connects the engine to gamespec. After a change here, run `gamespec doctor`.
#include "gamespec_kit.hpp"
#include "engine.hpp"
#undef main  // the build line renames any main() of the engine's own

int main() {
    // The order of the board's cells (the kit lists other layouts); what the engine calls
    // its pits, first to last (six could be "0-5", "6-1", "0-5 7-12"...);
    // and what it calls south, north and a draw.
    // Leave out set, turn, winner or moves if the engine has no such thing.
    gamespec::Mancala<Engine> kit(gamespec::STORES_6_13, "1-6", SOUTH, NORTH, DRAW);
    kit.start = [](int seeds, int first) { return Engine(seeds, first); };
    kit.set = [](const gamespec::Board& board, int turn) {
        Engine game(0, turn);
        gamespec::scatter(board, game.board);
        return game;
    };
    kit.play = [](Engine& game, int player, int pit) { return game.play(player, pit); };  // false refuses
    kit.board = [](Engine& game) { return gamespec::gather(game.board); };
    kit.turn = [](Engine& game) { return game.turn; };
    kit.winner = [](Engine& game) { return game.winner(); };
    kit.moves = [](Engine& game) { return gamespec::gather(game.legal_moves()); };
    return kit.serve();
}
