#ifndef ENGINE_H
#define ENGINE_H

#include <stdbool.h>

enum { NOBODY = -1, SOUTH, NORTH, DRAW };
enum { PITS = 6 }; /* on each side */

typedef struct {
    /* In sowing order: south's pits, its store at index PITS, north's pits, and its store last. */
    int board[2 * PITS + 2];
    int turn;
} Engine;

void engine_start(Engine *game, int seeds, int first);

/* Sows the player's pit, from 1 to PITS. Returns false if that is not allowed. */
bool engine_play(Engine *game, int player, int pit);

/* Writes the pits, from 1 to PITS, that the player to move may sow. Returns how many there are. */
int engine_legal_moves(const Engine *game, int pits[]);

/* SOUTH, NORTH or DRAW, or NOBODY while the game goes on. */
int engine_winner(const Engine *game);

#endif
