// Your Mancala engine. Fill in each TODO, and check it with `gamespec run`.
#pragma once

#include <array>
#include <vector>

enum { NOBODY = -1, SOUTH, NORTH, DRAW };
constexpr int PITS = 6;  // on each side

struct Engine {
    // In sowing order: south's pits, its store at index PITS, north's pits, and its store last.
    std::array<int, 2 * PITS + 2> board{};
    int turn;

    Engine(int seeds, int first) : turn(first) {
        // TODO: put `seeds` seeds in every pit.
    }

    // Sows the player's pit, from 1 to PITS. Returns false if that is not allowed.
    bool play(int player, int pit) {
        // TODO
        return true;
    }

    // The pits, from 1 to PITS, that the player to move may sow.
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
