/* Connects the engine to gamespec. After a change here, run `gamespec doctor`. */
#include "gamespec_kit.h"
#include "engine.h"
#undef main /* the build line renames any main() of the engine's own */

static void start(void *game, int seeds, int first) { engine_start(game, seeds, first); }
static bool play(void *game, int player, int pit) { return engine_play(game, player, pit); }
static void board(void *game, int board[14]) { memcpy(board, ((Engine *)game)->board, sizeof(int[14])); }
static int turn(void *game) { return ((Engine *)game)->turn; }
static int winner(void *game) { return engine_winner(game); }
static int moves(void *game, int pits[14]) { return engine_legal_moves(game, pits); }

static void set(void *game, const int board[14], int turn) {
    engine_start(game, 0, turn);
    memcpy(((Engine *)game)->board, board, sizeof(int[14]));
}

int main(void) {
    /* Leave out set, turn, winner or moves if the engine has no such thing. */
    return gs_serve_mancala((gs_mancala){
        .layout = GS_STORES_6_13, /* the order of the board's cells; the kit lists other layouts */
        .pits = "1-6",            /* what the engine calls pits 1 to 6; also "0-5", "6-1", "0-5 7-12"... */
        .south = SOUTH, .north = NORTH, .draw = DRAW, .size = sizeof(Engine),
        .start = start, .set = set, .play = play, .board = board, .turn = turn, .winner = winner, .moves = moves});
}
