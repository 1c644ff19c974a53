// The rules of GAME_NAME. TODO: replace the sample with your own game.
//
// Each decision passes through the trace, which is how gamespec tells what a move is about, and how
// it makes these rules go wrong in the way that a student's do. Go on with what a decision returns.
#include "gamespec_kit.h"

typedef struct {
    int stones;
    const char *turn, *winner; // one of SIDES, or NULL
} Position;

static const char *const SIDES[] = {"one", "two"};

static const char *side_of(gs_json name) { return gs_is(name, SIDES[0]) ? SIDES[0] : gs_is(name, SIDES[1]) ? SIDES[1] : NULL; }

static bool start(void *game, gs_json options) {
    *(Position *)game = (Position){10, SIDES[0], NULL};
    return true;
}

static bool play(void *position, gs_json by, gs_json move) {
    Position *game = position;
    const char *mover = side_of(by), *other = SIDES[mover == SIDES[0]];
    int count = gs_int(move);
    if (!gs_decide("in-play", game->turn != NULL) || !gs_decide("own-turn", game->turn != other)) return false;
    gs_fact("asked", count);
    if (!gs_decide("in-range", count >= 1 && count <= 3) || !gs_decide("enough", count <= game->stones)) return false;

    game->stones -= gs_number("taken", count);
    gs_fact("left", game->stones);
    if (gs_decide("wins", game->stones == 0)) *game = (Position){game->stones, NULL, mover};
    else if (gs_decide("turn-passes", true)) game->turn = other;
    return true;
}

static void moves(void *game) {
    for (int count = 1; count <= 3 && count <= ((Position *)game)->stones; count++) gs_put_int(NULL, count);
}

static void set(void *game, gs_json state) {
    *(Position *)game = (Position){gs_int(gs_field(state, "stones")), side_of(gs_field(state, "turn")), side_of(gs_field(state, "winner"))};
}

static void state(void *position) {
    const Position *game = position;
    gs_put_int("stones", game->stones);
    gs_put_text("turn", game->turn);
    gs_put_text("winner", game->winner);
}

int main(void) {
    return gs_serve((gs_game){
        .schema = "schema.yaml", .size = sizeof(Position), .start = start, .set = set, .play = play, .state = state, .moves = moves});
}
