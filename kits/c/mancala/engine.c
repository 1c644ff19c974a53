/* Your Mancala engine. Fill in each TODO, and check it with `gamespec run`. */
#include "engine.h"

void engine_start(Engine *game, int seeds, int first) {
    game->turn = first;
    /* TODO: put `seeds` seeds in every pit. */
}

bool engine_play(Engine *game, int player, int pit) {
    /* TODO */
    return true;
}

int engine_legal_moves(const Engine *game, int pits[]) {
    /* TODO */
    return 0;
}

int engine_winner(const Engine *game) {
    /* TODO */
    return NOBODY;
}
