#include "mancala.h"

#include <stdio.h>

static int beads_in_row(const Game *game, int player) {
    int beads = 0;
    for (int bin = 1; bin <= 6; bin++) beads += game->board[player][bin];
    return beads;
}

static int lift(Game *game, int player, int bin) {
    int beads = game->board[player][bin];
    game->board[player][bin] = 0;
    return beads;
}

static void forfeit(Game *game, int loser) {
    int beads = 0;
    for (int bin = 0; bin <= 6; bin++) beads += lift(game, 0, bin) + lift(game, 1, bin);
    game->board[!loser][0] = beads;
    printf("Player %d forfeits.\n", loser);
}

void new_game(Game *game, int beads, int first) {
    for (int bin = 0; bin <= 6; bin++) game->board[0][bin] = game->board[1][bin] = bin == 0 ? 0 : beads;
    game->player = first;
}

bool take_turn(Game *game, int player, int bin) {
    if (player != game->player || result(game) != PLAYING) return false;
    if (bin < 1 || bin > 6 || game->board[player][bin] == 0) {
        forfeit(game, player);
        return false;
    }
    int side = player;
    for (int beads = lift(game, player, bin); beads > 0; beads--) {
        bin--;
        if (bin < 0 || (bin == 0 && side != player)) {
            side = !side;
            bin = 6;
        }
        game->board[side][bin]++;
    }
    if (side == player && bin > 0 && game->board[player][bin] == 1)
        game->board[player][0] += lift(game, player, bin) + lift(game, !player, 7 - bin);
    if (bin > 0) game->player = !player;
    if (beads_in_row(game, game->player) == 0) game->player = !game->player;
    return true;
}

int open_bins(const Game *game, int bins[]) {
    int count = 0;
    for (int bin = 1; bin <= 6; bin++)
        if (game->board[game->player][bin] > 0) bins[count++] = bin;
    return count;
}

int result(const Game *game) {
    if (beads_in_row(game, 0) + beads_in_row(game, 1) > 0) return PLAYING;
    if (game->board[0][0] == game->board[1][0]) return TIE;
    return game->board[1][0] > game->board[0][0];
}
