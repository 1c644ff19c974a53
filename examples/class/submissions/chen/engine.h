#include <stdbool.h>

enum { NOBODY = -1, SOUTH, NORTH, DRAW };

typedef struct {
    int board[14];
    int turn;
} Engine;
