// Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`.
#pragma once

#include <string>
#include <vector>

constexpr int ROWS = 3;
constexpr int COLUMNS = 3;

// MOVE_WORDS
using Move = int;  // NUMBERED
// NAMED: using Move = std::string;

struct Engine {
    // board[row][column], from the top left. MARK_WORDS
    std::vector<std::string> board = std::vector<std::string>(ROWS, std::string(COLUMNS, '.'));
    std::string turn;    // "FIRST_SIDE" or "SECOND_SIDE", or empty once the game is over
    std::string winner;  // empty during play, then a side or "draw"

    Engine() {
        // TODO: set up a new game.
    }

    // Makes a move. Returns false, and changes nothing, if it is not allowed.
    bool play(const std::string& player, Move move) {
        // TODO
        return true;
    }

    std::vector<Move> legal_moves() const {
        // TODO
        return {};
    }
};
