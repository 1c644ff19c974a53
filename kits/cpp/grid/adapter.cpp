// Connects the engine to gamespec. After a change here, run `gamespec doctor`.
#include "gamespec_kit.hpp"
#include "engine.hpp"
#undef main  // the build line renames any main() of the engine's own

using gamespec::Json;

static Json word(const std::string& text) { return text.empty() ? Json() : Json(text); }

int main() {
    // Leave out set or moves if the engine has no such thing.
    gamespec::Game<Engine> kit;
    kit.start = [](const Json&) { return Engine(); };
    kit.set = [](const Json& state) {
        Engine game;
        for (int row = 0; row < ROWS; row++) game.board[row] = state["board"].items()[row].text();
        game.turn = state["turn"].text();
        game.winner = state["winner"].text();
        return game;
    };
    kit.play = [](Engine& game, const std::string& player, const Json& given) {
        const Move move = given.number();  // NUMBERED
        // NAMED: const Move move = given.text();
        // A move of another type never reaches the engine.
        return Json(move).dump() == given.dump() && game.play(player, move);
    };
    kit.state = [](Engine& game) {
        return Json::object({{"board", game.board}, {"turn", word(game.turn)}, {"winner", word(game.winner)}});
    };
    kit.moves = [](Engine& game) { return Json(game.legal_moves()); };
    return kit.serve();
}
