/* Connects the engine to gamespec. After a change here, run `gamespec doctor`. */
#include "gamespec_kit.h"
#include "engine.h"
#undef main /* the build line renames any main() of the engine's own */

/* The kit works out gs_cells, the size of the board, from .pits below. */
static void on_start(void *game, int seeds, int first) { engine_start(game, seeds, first); }
static bool on_play(void *game, int player, int pit) { return engine_play(game, player, pit); }
static void on_board(void *game, int cells[]) { for (int i = 0; i < gs_cells; i++) cells[i] = ((Engine *)game)->board[i]; }
static int on_turn(void *game) { return ((Engine *)game)->turn; }
static int on_winner(void *game) { return engine_winner(game); }
static int on_moves(void *game, int pits[]) { return engine_legal_moves(game, pits); }

static void on_set(void *game, const int cells[], int turn) {
    engine_start(game, 0, turn);
    for (int i = 0; i < gs_cells; i++) ((Engine *)game)->board[i] = cells[i];
}

int main(void) {
    /* Leave out set, turn, winner or moves if the engine has no such thing. */
    return gs_serve_mancala((gs_mancala){
        .layout = GS_STORES_6_13, /* the order of the board's cells; the kit lists other layouts */
        .pits = "1-6",            /* what the engine calls its pits, first to last; six could be "0-5" or "0-5 7-12" */
        .south = SOUTH, .north = NORTH, .draw = DRAW, .size = sizeof(Engine),
        .start = on_start, .set = on_set, .play = on_play,
        .board = on_board, .turn = on_turn, .winner = on_winner, .moves = on_moves});
}
