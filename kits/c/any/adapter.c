/* Connects the engine to gamespec. After a change here, run `gamespec doctor`. */
#include "gamespec_kit.h"
#include "engine.h"
#undef main /* the build line renames any main() of the engine's own */

static bool on_start(void *game, gs_json options) { return engine_start(game, options); }

/* Each field travels as JSON text. To give it a type of its own, read it with gs_int, gs_text
 * or gs_item here, and write it with gs_put_int, gs_put_text or gs_open in on_state. */
static void keep(char out[FIELD_SIZE], gs_json value) {
    snprintf(out, FIELD_SIZE, "%.*s", (int)(gs_skip_value(value) - value), value);
}

static void on_set(void *game, gs_json state) {
    keep(((Engine *)game)->FIELD_NAME, gs_field(state, "FIELD_NAME"));
}

static void on_state(void *game) {
    gs_put_json("FIELD_NAME", ((Engine *)game)->FIELD_NAME);
}

static bool on_play(void *game, gs_json by, gs_json move) {
    char player[64], text[FIELD_SIZE];
    if (*move == '"') gs_text(move, text, sizeof text);
    else keep(text, move); /* a number goes as its digits */
    return engine_play(game, gs_text(by, player, sizeof player), text);
}

static void put_move(const char *move) {
    if (*move >= '0' && *move <= '9') gs_put_json(NULL, move);
    else gs_put_text(NULL, move);
}

static void on_moves(void *game) { engine_legal_moves(game, put_move); }

int main(void) {
    /* Leave out set or moves if the engine has no such thing. */
    return gs_serve((gs_game){
        .size = sizeof(Engine), .start = on_start, .set = on_set, .play = on_play, .state = on_state, .moves = on_moves});
}
