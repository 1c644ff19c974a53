// Connects the engine to gamespec. After a change here, run `gamespec doctor`.
#include "gamespec_kit.hpp"
#include "engine.hpp"
#undef main  // the build line renames any main() of the engine's own

using gamespec::Json;

int main() {
    // Leave out set or moves if the engine has no such thing.
    gamespec::Game<Engine> kit;
    kit.start = [](const Json& options) {
        Engine game;
        if (!game.start(options)) throw gamespec::Refused{};
        return game;
    };
    kit.set = [](const Json& state) { return Engine{state}; };
    kit.play = [](Engine& game, const std::string& player, const Json& move) { return game.play(player, move); };
    kit.state = [](Engine& game) { return game.position; };  // with the fields FIELD_LIST
    kit.moves = [](Engine& game) { return Json(game.legal_moves()); };
    return kit.serve();
}
