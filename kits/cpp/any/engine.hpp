// Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`.
#pragma once

#include "gamespec_kit.hpp"

struct Engine {
    static constexpr auto PLACEHOLDER = "POSITION_JSON";

    // The fields of a position: FIELD_LIST.
    gamespec::Json position = gamespec::Json::parse(PLACEHOLDER);

    // Sets up a new game. Returns false if the options are not allowed.
    bool start(const gamespec::Json& options) {
        // TODO
        return true;
    }

    // Makes a move. Returns false if it is not allowed.
    bool play(const std::string& player, const gamespec::Json& move) {
        // TODO
        return true;
    }

    std::vector<gamespec::Json> legal_moves() const {
        // TODO
        return {};
    }
};
