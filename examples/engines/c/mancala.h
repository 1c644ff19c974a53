/* Mancala in two rows. board[player][0] is the store, and bins 6 to 1 lead to it. */
#ifndef MANCALA_H
#define MANCALA_H

#include <stdbool.h>

enum { PLAYING = -1, TIE = 2 };

typedef struct {
    int board[2][7];
    int player;
} Game;

void new_game(Game *game, int beads, int first);
/* Returns false for a bad move. An empty or missing bin also forfeits the game. */
bool take_turn(Game *game, int player, int bin);
/* Writes the bins that may be played, and returns how many there are. */
int open_bins(const Game *game, int bins[]);
/* 0, 1, TIE or PLAYING. */
int result(const Game *game);

#endif
