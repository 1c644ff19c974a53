#include "gamespec_kit.h"
#include "mancala.h"

static void start(void *game, int seeds, int first) { new_game(game, seeds, first); }
static void set(void *game, const int board[14], int turn) { new_game(game, 0, turn); memcpy(((Game *)game)->board, board, sizeof(int[14])); }
static bool play(void *game, int player, int bin) { return take_turn(game, player, bin); }
static void board(void *game, int board[14]) { memcpy(board, ((Game *)game)->board, sizeof(int[14])); }
static int turn(void *game) { return ((Game *)game)->player; }
static int winner(void *game) { return result(game); }
static int moves(void *game, int bins[14]) { return open_bins(game, bins); }

int main(void) {
    return gs_serve_mancala((gs_mancala){GS_ROWS_STORE_FIRST, "6-1", .south = 0, .north = 1, .draw = TIE, .size = sizeof(Game),
        .start = start, .set = set, .play = play, .board = board, .turn = turn, .winner = winner, .moves = moves});
}
