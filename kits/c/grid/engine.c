/* Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`. */
#include "engine.h"

#include <string.h>

void engine_start(Engine *game) {
    memset(game->board, '.', sizeof game->board);
    /* TODO: set up a new game. */
}

bool engine_play(Engine *game, int player, Move move) {
    /* TODO */
    return true;
}

void engine_legal_moves(const Engine *game, void (*found)(Move move)) {
    /* TODO */
}
