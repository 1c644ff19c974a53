#ifndef ENGINE_H
#define ENGINE_H

#include <stdbool.h>

enum { ROWS = 3, COLUMNS = 3 };

/* FIRST is FIRST_SIDE, and SECOND is SECOND_SIDE. */
enum { NOBODY, FIRST, SECOND, DRAW };

/* MOVE_WORDS */
typedef int Move; // NUMBERED
// NAMED: typedef const char *Move;

typedef struct {
    char board[ROWS][COLUMNS]; /* from the top left. MARK_WORDS */
    int turn;                  /* FIRST or SECOND, or NOBODY once the game is over */
    int winner;                /* NOBODY during play, then FIRST, SECOND or DRAW */
} Engine;

void engine_start(Engine *game);

/* Makes a move. Returns false, and changes nothing, if it is not allowed. */
bool engine_play(Engine *game, int player, Move move);

/* Calls `found` with each legal move. */
void engine_legal_moves(const Engine *game, void (*found)(Move move));

#endif
