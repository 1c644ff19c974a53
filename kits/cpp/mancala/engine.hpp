// Your Mancala engine. Fill in each TODO, and check it with `gamespec run`.
#pragma once

#include <array>
#include <vector>

enum { NOBODY = -1, SOUTH, NORTH, DRAW };

struct Engine {
    // In sowing order: south's pits 0-5 and store 6, then north's pits 7-12 and store 13.
    std::array<int, 14> board{};
    int turn;

    Engine(int seeds, int first) : turn(first) {
        // TODO: put `seeds` seeds in every pit.
    }

    // Sows the player's pit, from 1 to 6. Returns false if that is not allowed.
    bool play(int player, int pit) {
        // TODO
        return true;
    }

    // The pits, from 1 to 6, that the player to move may sow.
    std::vector<int> legal_moves() const {
        // TODO
        return {};
    }

    // SOUTH, NORTH or DRAW, or NOBODY while the game goes on.
    int winner() const {
        // TODO
        return NOBODY;
    }
};
