// The rules of GAME_NAME. TODO: replace the sample with your own game.
//
// Each decision passes through the trace, which is how gamespec tells what a move is about, and how
// it makes these rules go wrong in the way that a student's do. Go on with what a decision returns.
#include "gamespec_kit.hpp"

using gamespec::Json;
namespace trace = gamespec::trace;

struct Position {
    int stones = 10;
    Json turn = "one", winner;
};

static bool play(Position& game, const std::string& by, const Json& move) {
    const std::string other = by == "one" ? "two" : "one";
    const int count = move.number();
    trace::require("in-play", !game.turn.is_null(), "the game is over");
    trace::require("own-turn", game.turn.text() != other, "it is the other side's turn");
    trace::fact("asked", count);
    trace::require("in-range", count >= 1 && count <= 3, "take one, two or three");
    trace::require("enough", count <= game.stones, "there are not so many");

    game.stones -= trace::number("taken", count);
    trace::tell(by + " takes " + std::to_string(count) + ".");
    trace::fact("left", game.stones);
    if (trace::decide("wins", game.stones == 0)) game = {game.stones, nullptr, by};
    else if (trace::decide("turn-passes", true)) game.turn = other;
    return true;
}

int main() {
    gamespec::Game<Position> kit;
    kit.schema = "schema.yaml";
    kit.start = [](const Json&) { return Position(); };
    kit.set = [](const Json& state) { return Position{state["stones"].number(), state["turn"], state["winner"]}; };
    kit.state = [](Position& game) { return Json::object({{"stones", game.stones}, {"turn", game.turn}, {"winner", game.winner}}); };
    kit.play = play;
    kit.moves = [](Position& game) {
        std::vector<int> counts;
        for (int count = 1; count <= 3 && count <= game.stones; count++) counts.push_back(count);
        return Json(counts);
    };
    return kit.serve();
}
