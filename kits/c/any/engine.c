/* Your GAME_NAME engine. Fill in each TODO, and check it with `gamespec run`. */
#include "engine.h"

#include <string.h>

bool engine_start(Engine *game, const char *options) {
    /* TODO: replace these placeholders. */
    strcpy(game->FIELD_NAME, "FIELD_VALUE");
    return true;
}

bool engine_play(Engine *game, const char *player, const char *move) {
    /* TODO */
    return true;
}

void engine_legal_moves(const Engine *game, void (*found)(const char *move)) {
    /* TODO */
}
