#ifndef ENGINE_H
#define ENGINE_H

#include <stdbool.h>

enum { FIELD_SIZE = 4096 };

/* A position. Each field is JSON text until you give it a type of its own, here and in adapter.c. */
typedef struct {
    char FIELD_NAME[FIELD_SIZE];
} Engine;

/* Sets up a new game from a JSON object. Returns false if the options are not allowed. */
bool engine_start(Engine *game, const char *options);

/* Makes a move. Returns false if it is not allowed. */
bool engine_play(Engine *game, const char *player, const char *move);

/* Calls `found` with each legal move. */
void engine_legal_moves(const Engine *game, void (*found)(const char *move));

#endif
