#ifndef ENGINE_H
#define ENGINE_H

#include <stdbool.h>

enum { NOBODY = -1, SOUTH, NORTH, DRAW };

typedef struct {
    /* In sowing order: south's pits 0-5 and store 6, then north's pits 7-12 and store 13. */
    int board[14];
    int turn;
} Engine;

void engine_start(Engine *game, int seeds, int first);

/* Sows the player's pit, from 1 to 6. Returns false if that is not allowed. */
bool engine_play(Engine *game, int player, int pit);

/* Writes the pits, from 1 to 6, that the player to move may sow. Returns how many there are. */
int engine_legal_moves(const Engine *game, int pits[]);

/* SOUTH, NORTH or DRAW, or NOBODY while the game goes on. */
int engine_winner(const Engine *game);

#endif
