/* Connects the engine to gamespec. After a change here, run `gamespec doctor`. */
#include "gamespec_kit.h"
#include "engine.h"
#undef main /* the build line renames any main() of the engine's own */

static const char *const NAMES[] = {[FIRST] = "FIRST_SIDE", [SECOND] = "SECOND_SIDE", [DRAW] = "draw"};

static const char *name_of(int side) { return side >= NOBODY && side <= DRAW ? NAMES[side] : "a number that is no side"; }

static int side_of(gs_json name) {
    for (int side = FIRST; side <= DRAW; side++)
        if (gs_is(name, NAMES[side])) return side;
    return NOBODY;
}

static bool on_start(void *game, gs_json options) {
    engine_start(game);
    return true;
}

static void on_set(void *game, gs_json state) {
    Engine *engine = game;
    char text[COLUMNS + 1];
    engine_start(engine);
    for (int row = 0; row < ROWS; row++)
        memcpy(engine->board[row], gs_text(gs_item(gs_field(state, "board"), row), text, sizeof text), COLUMNS);
    engine->turn = side_of(gs_field(state, "turn"));
    engine->winner = side_of(gs_field(state, "winner"));
}

static void on_state(void *game) {
    const Engine *engine = game;
    char text[COLUMNS + 1] = "";
    gs_open("board", '[');
    for (int row = 0; row < ROWS; row++) gs_put_text(NULL, memcpy(text, engine->board[row], COLUMNS));
    gs_close(']');
    gs_put_text("turn", name_of(engine->turn));
    gs_put_text("winner", name_of(engine->winner));
}

/* A move of another type never reaches the engine. */
static bool on_play(void *game, gs_json by, gs_json move) {
    return move + strspn(move, "-0123456789") == gs_skip_value(move) && engine_play(game, side_of(by), gs_int(move)); // NUMBERED
    // NAMED: char text[64];
    // NAMED: return *move == '"' && engine_play(game, side_of(by), gs_text(move, text, sizeof text));
}

static void put_move(Move move) { gs_put_int(NULL, move); } // NUMBERED
// NAMED: static void put_move(Move move) { gs_put_text(NULL, move); }

static void on_moves(void *game) { engine_legal_moves(game, put_move); }

int main(void) {
    /* Leave out set or moves if the engine has no such thing. */
    return gs_serve((gs_game){
        .size = sizeof(Engine), .start = on_start, .set = on_set, .play = on_play, .state = on_state, .moves = on_moves});
}
