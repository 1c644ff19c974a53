#include "engine.h"

static bool is_over(const Engine *game) {
    int south = 0, north = 0;
    for (int i = 0; i < 6; i++) {
        south += game->board[i];
        north += game->board[7 + i];
    }
    return south == 0 || north == 0;
}

void engine_start(Engine *game, int seeds, int first) {
    for (int i = 0; i < 14; i++) game->board[i] = i % 7 == 6 ? 0 : seeds;
    game->turn = first;
}

bool engine_play(Engine *game, int player, int pit) {
    int *board = game->board, store = 7 * player + 6;
    if (is_over(game) || player != game->turn || pit < 1 || pit > 6) return false;
    int i = 7 * player + pit - 1, hand = board[i];
    if (hand == 0) return false;
    board[i] = 0;
    while (hand-- > 0) {
        i = (i + 1) % 14;
        board[i]++;
    }
    if (i != store && i / 7 == player && board[i] == 1 && board[12 - i] > 0) {
        board[store] += board[i] + board[12 - i];
        board[i] = board[12 - i] = 0;
    }
    game->turn = 1 - player;
    if (is_over(game)) {
        for (i = 0; i < 14; i++) {
            if (i % 7 == 6) continue;
            board[i < 7 ? 6 : 13] += board[i];
            board[i] = 0;
        }
    }
    return true;
}

int engine_legal_moves(const Engine *game, int pits[]) {
    int count = 0;
    for (int pit = 1; pit <= 6; pit++) {
        if (game->board[7 * game->turn + pit - 1] > 0) pits[count++] = pit;
    }
    return count;
}

int engine_winner(const Engine *game) {
    if (!is_over(game)) return NOBODY;
    if (game->board[6] == game->board[13]) return DRAW;
    return game->board[6] > game->board[13] ? SOUTH : NORTH;
}
