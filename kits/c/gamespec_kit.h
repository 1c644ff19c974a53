/* Connects a C engine to gamespec. Include it first, in the adapter only.
 *
 * gs_serve speaks the protocol for any game; gs_serve_mancala adds board layouts and pit
 * numbering. Neither knows a rule: what the engine does not track is not reported. */
#ifndef GAMESPEC_KIT_H
#define GAMESPEC_KIT_H

#ifndef _DEFAULT_SOURCE
#define _DEFAULT_SOURCE /* for POSIX calls under -std=c99 */
#endif
#include <signal.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Reading JSON. A value is a pointer to its first character, or NULL if it is absent. */
typedef const char *gs_json;

static inline gs_json gs_skip_gap(gs_json at) { return at + strspn(at, ",: \t\r\n"); }

static inline gs_json gs_skip_value(gs_json at) {
    if (*at == '"') {
        for (at++; *at != '"'; at++) at += *at == '\\';
        return at + 1;
    }
    if (*at != '[' && *at != '{') return at + strcspn(at, ",]} \r\n");
    for (at = gs_skip_gap(at + 1); *at != ']' && *at != '}';) at = gs_skip_gap(gs_skip_value(at));
    return at + 1;
}

/* An item of a list, counted from 0. */
static inline gs_json gs_item(gs_json list, int index) {
    if (!list || (*list != '[' && *list != '{')) return NULL;
    for (gs_json at = gs_skip_gap(list + 1); *at != ']' && *at != '}'; at = gs_skip_gap(gs_skip_value(at)))
        if (index-- == 0) return at;
    return NULL;
}

static inline bool gs_is(gs_json value, const char *text) {
    size_t length = strlen(text);
    return value && *value == '"' && strncmp(value + 1, text, length) == 0 && value[length + 1] == '"';
}

static inline gs_json gs_field(gs_json object, const char *key) {
    for (int index = 0; gs_item(object, index); index += 2)
        if (gs_is(gs_item(object, index), key)) return gs_item(object, index + 1);
    return NULL;
}

/* A number. A huge one is capped, so that it cannot wrap round into a valid move. */
static inline int gs_int(gs_json value) {
    long number = value ? strtol(value, NULL, 10) : 0;
    return number > 1000000 ? 1000000 : number < -1000000 ? -1000000 : (int)number;
}

/* Copies a string into `out` and returns `out`. Anything else gives "". */
static inline char *gs_text(gs_json value, char *out, size_t size) {
    size_t length = 0;
    for (gs_json at = value && *value == '"' ? value + 1 : "\""; *at != '"' && length + 1 < size; at++) {
        unsigned code = (unsigned char)*at;
        if (code == '\\' && *++at == 'u') at += 4 * sscanf(at + 1, "%4x", &code); /* only control characters come so */
        else if (code == '\\') code = (unsigned char)strchr("\"\"\\\\//b\bf\fn\nr\rt\t", *at)[1];
        out[length++] = (char)code;
    }
    out[length] = '\0';
    return out;
}

/* Writing JSON. Give a key inside an object, and NULL inside a list. */
static char gs_reply[1 << 16];
static size_t gs_reply_length;
static const char *gs_lacking;
static char gs_misfit[128]; /* why the request does not fit the adapter, or "" */

static inline void gs_fail(const char *format, const char *detail) {
    fprintf(stderr, format, detail);
    exit(2);
}

static inline void gs_append(const char *format, ...) {
    va_list values;
    va_start(values, format);
    gs_reply_length += (size_t)vsnprintf(gs_reply + gs_reply_length, sizeof gs_reply - gs_reply_length, format, values);
    va_end(values);
    if (gs_reply_length >= sizeof gs_reply) gs_fail("the adapter's reply is too long: %.200s...\n", gs_reply);
}

static inline void gs_key(const char *key) {
    if (!strchr("[{", gs_reply[gs_reply_length - 1])) gs_append(",");
    if (key) gs_append("\"%s\":", key);
}

static inline void gs_put_int(const char *key, int number) { gs_key(key); gs_append("%d", number); }
static inline void gs_put_json(const char *key, gs_json value) { gs_key(key); gs_append("%.*s", (int)(gs_skip_value(value) - value), value); }
static inline void gs_open(const char *key, char bracket) { gs_key(key); gs_append("%c", bracket); }
static inline void gs_close(char bracket) { gs_append("%c", bracket); }

/* Writes a string, or null for NULL. */
static inline void gs_put_text(const char *key, const char *text) {
    gs_key(key);
    if (!text) { gs_append("null"); return; }
    gs_append("\"");
    for (; *text; text++) gs_append((unsigned char)*text < ' ' || *text == '"' || *text == '\\' ? "\\u%04x" : "%c", *text);
    gs_append("\"");
}

/* Call this with the name of a start option that the engine lacks, and return. */
static inline void gs_unsupported(const char *option) { gs_lacking = option; }

/* What a reference says about a move while it makes it. Go on with what a decision returns. */
enum { GS_MOST_EVENTS = 1000 }; /* an overridden decision may make a loop endless */
static struct { const char *kind, *name; int value; bool is_flag; } gs_events[GS_MOST_EVENTS];
static int gs_event_count;
static gs_json gs_overrides;
static char gs_hello[1 << 12];

static inline int gs_event(const char *kind, const char *name, int value, bool is_flag) {
    if (!gs_overrides) return value;
    if (gs_event_count == GS_MOST_EVENTS) gs_fail("the trace has too many events, at `%s`\n", name);
    int here = gs_event_count++;
    gs_events[here].kind = kind, gs_events[here].name = name, gs_events[here].value = value, gs_events[here].is_flag = is_flag;
    for (int index = 0; gs_item(gs_overrides, index); index++) {
        gs_json one = gs_item(gs_overrides, index);
        if (gs_int(gs_item(one, 0)) == here && gs_is(gs_item(one, 1), name)) return is_flag ? *gs_item(one, 2) == 't' : gs_int(gs_item(one, 2));
    }
    return value;
}

static inline void gs_fact(const char *name, int number) { gs_event("fact", name, number, false); }
static inline void gs_flag(const char *name, bool flag) { gs_event("fact", name, flag, true); }
static inline bool gs_decide(const char *name, bool verdict) { return gs_event("decide", name, verdict, true); }
static inline int gs_number(const char *name, int number) { return gs_event("decide", name, number, false); }
/* Whether the rule option `name` has this value. */
static inline bool gs_follows(const char *name, const char *value) { return gs_is(gs_field(gs_field(gs_hello, "options"), name), value); }

static inline void gs_put_trace(void) {
    gs_open("trace", '[');
    for (int i = 0; i < gs_event_count; i++) {
        gs_open(NULL, '{');
        gs_open(gs_events[i].kind, '[');
        gs_put_text(NULL, gs_events[i].name);
        if (gs_events[i].is_flag) gs_append(",%s]}", gs_events[i].value ? "true" : "false");
        else gs_append(",%d]}", gs_events[i].value);
    }
    gs_close(']');
}

static inline void gs_put_file(const char *key, const char *path) {
    static char text[sizeof gs_reply];
    FILE *file = fopen(path, "rb");
    if (!file) gs_fail("cannot read %s\n", path);
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    fclose(file);
    gs_put_text(key, text);
}

#ifdef __GLIBC__
#include <execinfo.h>
extern char __executable_start;

/* Logs the engine's own lines that led to a signal, then dies of it. Needs -gdwarf-4 and addr2line. */
static void gs_log_crash(int signal_number) {
    void *frames[12];
    char command[512];
    int count = backtrace(frames, 12), length = sprintf(command, "echo >&2; addr2line -s -e /proc/%d/exe", (int)getpid());
    size_t base = (size_t)&__executable_start > 0x400000 ? (size_t)&__executable_start : 0;
    /* Frame 2 is the faulting instruction; the later ones point just after a call. */
    for (int i = 2; i < count; i++) length += sprintf(command + length, " %zx", (size_t)frames[i] - base - (i > 2));
    strcat(command, " 2>/dev/null | sed -n '/^gamespec_kit/d; s/^\\([^?]*:[0-9][0-9]*\\).*/  at \\1/p' >&2");
    if (system(command) != 0) fputs("(no line numbers)\n", stderr);
    raise(signal_number);
}

static inline void gs_watch_for_crashes(void) {
    static char spare_stack[1 << 16]; /* endless recursion leaves none */
    stack_t stack = {.ss_sp = spare_stack, .ss_size = sizeof spare_stack};
    struct sigaction action = {.sa_handler = gs_log_crash, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    void *frame;
    backtrace(&frame, 1); /* its first call allocates, which a handler must not */
    sigaltstack(&stack, NULL);
    sigaction(SIGSEGV, &action, NULL);
    sigaction(SIGABRT, &action, NULL);
    sigaction(SIGFPE, &action, NULL);
}
#else
static inline void gs_watch_for_crashes(void) {}
#endif

/* An adapter for any game. `game` is `size` bytes, zeroed before each start and set.
 * `start` and `play` return false to refuse. Leave out what the engine lacks. */
typedef struct {
    size_t size;
    bool (*start)(void *game, gs_json options);
    void (*set)(void *game, gs_json state);
    bool (*play)(void *game, gs_json by, gs_json move);
    void (*state)(void *game);  /* writes each field with gs_put_... */
    void (*moves)(void *game);  /* writes each move, with NULL as the key */
    void (*choose)(void *game); /* writes one move, with "move" as the key */
    const char *schema;         /* for a reference: the file that describes its game */
} gs_game;

static inline void gs_answer(const gs_game *adapter, void *game, gs_json request) {
    static char name[32];
    gs_json op = gs_field(request, "op");
    if (gs_is(op, "start") || gs_is(op, "set")) memset(game, 0, adapter->size);
    if (gs_is(op, "hello")) {
        snprintf(gs_hello, sizeof gs_hello, "%.4000s", request);
        if (adapter->schema) gs_put_file("schema", adapter->schema);
        gs_put_int("protocol", 1);
        gs_open("ops", '[');
        if (adapter->start) gs_put_text(NULL, "start");
        if (adapter->set) gs_put_text(NULL, "set");
        if (adapter->play) gs_put_text(NULL, "move");
        if (adapter->moves) gs_put_text(NULL, "moves");
        if (adapter->choose) gs_put_text(NULL, "choose");
        gs_close(']');
        return;
    } else if (gs_is(op, "moves") && adapter->moves) {
        gs_open("moves", '[');
        adapter->moves(game);
        gs_close(']');
        return;
    } else if (gs_is(op, "choose") && adapter->choose) {
        adapter->choose(game);
        return;
    } else if (gs_is(op, "start") && adapter->start) {
        if (!adapter->start(game, gs_field(request, "options"))) { gs_append(",\"legal\":false"); return; }
    } else if (gs_is(op, "set") && adapter->set) {
        adapter->set(game, gs_field(request, "state"));
    } else if (gs_is(op, "move") && adapter->play) {
        gs_append(",\"legal\":%s", adapter->play(game, gs_field(request, "by"), gs_field(request, "move")) ? "true" : "false");
    } else {
        gs_unsupported(gs_text(op, name, sizeof name));
    }
    if (gs_lacking || *gs_misfit) return;
    gs_open("state", '{');
    adapter->state(game);
    gs_close('}');
}

/* Answers requests until the run ends. */
static inline int gs_serve(gs_game adapter) {
    static char request[1 << 16];
    void *game = calloc(1, adapter.size + 1);
    /* The protocol gets the real streams. The engine reads nothing and prints to the log. */
    FILE *requests = fdopen(dup(0), "r"), *replies = fdopen(dup(1), "w");
    if (!freopen("/dev/null", "r", stdin) && !freopen("NUL", "r", stdin)) close(0);
    dup2(2, 1);
    setvbuf(stdout, NULL, _IONBF, 0); /* so that the last print before a crash is not lost */
    gs_watch_for_crashes();
    while (fgets(request, sizeof request, requests)) {
        if (strlen(request) + 1 == sizeof request) gs_fail("the request is too long: %.200s...\n", request);
        gs_reply_length = 0;
        gs_lacking = NULL;
        *gs_misfit = '\0';
        gs_append("{");
        gs_put_json("id", gs_field(request, "id"));
        size_t after_id = gs_reply_length;
        gs_overrides = gs_field(request, "overrides");
        gs_event_count = 0;
        gs_answer(&adapter, game, request);
        if (gs_lacking || *gs_misfit) {
            gs_reply_length = after_id;
            gs_put_text(gs_lacking ? "unsupported" : "error", gs_lacking ? gs_lacking : gs_misfit);
        }
        if (gs_overrides) gs_put_trace();
        fprintf(replies, "%s}\n", gs_reply);
        fflush(replies);
    }
    free(game);
    return 0;
}

/* Mancala. A layout names the engine's cells in order: s1 to s6 are south's pits in sowing
 * order and S its store, likewise for north. Slashes only help the eye.
 * These are written for six pits, and stretch or shrink to fit the pit numbers. */
#define GS_STORES_6_13 "s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6 N"
#define GS_STORES_0_7 "N s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6"
#define GS_STORES_6_13_DOWNWARDS "s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1 S"
#define GS_STORES_0_7_DOWNWARDS "S s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1"
#define GS_ROWS_STORE_FIRST "S s6 s5 s4 s3 s2 s1 / N n6 n5 n4 n3 n2 n1"

/* An adapter for a Mancala engine, in the engine's own terms. Leave out what it lacks.
 * `pits` also says how many there are, from 3 to 12: "1-7" is seven a side. A `board` then has
 * gs_cells cells, and `moves` has room for as many. */
typedef struct {
    const char *layout;
    const char *pits;       /* what it calls its pits: "1-6", "0-5", "6-1", or by side, "0-5 7-12" */
    int south, north, draw; /* any other `winner` means that the game goes on */
    size_t size;
    void (*start)(void *game, int seeds, int first);
    void (*set)(void *game, const int board[], int turn);
    bool (*is_valid)(void *game, int player, int pit); /* a validator, asked before `play` */
    bool (*play)(void *game, int player, int pit);
    void (*board)(void *game, int board[]);
    int (*turn)(void *game);
    int (*winner)(void *game);
    int (*moves)(void *game, int pits[]); /* returns how many it wrote */
    int (*choose)(void *game);
} gs_mancala;

enum { GS_MOST_PITS = 12, GS_MOST_CELLS = 2 * GS_MOST_PITS + 2 };
static gs_mancala gs_engine;
static int gs_pits, gs_cells; /* on a side, and on the whole board with its stores */
static int gs_cell[2][GS_MOST_PITS + 1]; /* by side: where its pits and then its store are on the board */
static int gs_first[2], gs_step[2];
static const char *const gs_rows[2] = {"south", "north"}, *const gs_stores[2] = {"south_store", "north_store"};

static inline int gs_player(gs_json side) { return gs_is(side, "north") ? gs_engine.north : gs_engine.south; }
static inline const char *gs_side(int player) { return player == gs_engine.south ? "south" : player == gs_engine.north ? "north" : NULL; }
static inline int gs_pit_of(int seat, int number) { return (number - gs_first[seat]) * gs_step[seat] + 1; }
static inline bool gs_exists(int pit) { return pit >= 1 && pit <= gs_pits; }

static inline int gs_our_pit(void *game, int number) {
    if (!gs_engine.turn && gs_first[0] != gs_first[1]) gs_unsupported("turn");
    return gs_pit_of(gs_engine.turn && gs_engine.turn(game) == gs_engine.north, number);
}

static inline bool gs_mancala_start(void *game, gs_json options) {
    gs_engine.start(game, gs_int(gs_field(options, "seeds")), gs_player(gs_field(options, "first")));
    return true;
}

static inline void gs_mancala_set(void *game, gs_json state) {
    int board[GS_MOST_CELLS] = {0};
    for (int seat = 0; seat < 2; seat++) {
        gs_json row = gs_field(state, gs_rows[seat]);
        int length = 0;
        while (gs_item(row, length)) length++;
        if (length != gs_pits) {
            sprintf(gs_misfit, "the rules have %d pits a side, but the adapter's pit numbers have %d", length, gs_pits);
            return;
        }
        for (int pit = 0; pit < gs_pits; pit++) board[gs_cell[seat][pit]] = gs_int(gs_item(row, pit));
        board[gs_cell[seat][gs_pits]] = gs_int(gs_field(state, gs_stores[seat]));
    }
    gs_engine.set(game, board, gs_player(gs_field(state, "turn")));
}

static inline bool gs_mancala_play(void *game, gs_json by, gs_json move) {
    int seat = gs_is(by, "north"), pit = gs_int(move), number = gs_first[seat] + (pit - 1) * gs_step[seat];
    /* A pit that does not exist must not turn into one of the other side's. */
    while (!gs_exists(pit) && gs_exists(gs_pit_of(!seat, number))) number += pit > gs_pits ? gs_step[seat] : -gs_step[seat];
    if (gs_engine.is_valid && !gs_engine.is_valid(game, gs_player(by), number)) return false;
    return gs_engine.play(game, gs_player(by), number);
}

static inline void gs_mancala_state(void *game) {
    int board[GS_MOST_CELLS] = {0};
    const char *winner = NULL;
    if (gs_engine.winner) { /* first, because some engines sweep the board when asked */
        int result = gs_engine.winner(game);
        gs_put_text("winner", winner = result == gs_engine.draw ? "draw" : gs_side(result));
    }
    if (gs_engine.turn) gs_put_text("turn", winner ? NULL : gs_side(gs_engine.turn(game)));
    gs_engine.board(game, board);
    for (int seat = 0; seat < 2; seat++) {
        gs_open(gs_rows[seat], '[');
        for (int pit = 0; pit < gs_pits; pit++) gs_put_int(NULL, board[gs_cell[seat][pit]]);
        gs_close(']');
        gs_put_int(gs_stores[seat], board[gs_cell[seat][gs_pits]]);
    }
}

static inline void gs_mancala_moves(void *game) {
    int pits[GS_MOST_CELLS], count = gs_engine.moves(game, pits);
    for (int i = 0; i < count && i < gs_cells; i++) gs_put_int(NULL, gs_our_pit(game, pits[i]));
}

static inline void gs_mancala_choose(void *game) { gs_put_int("move", gs_our_pit(game, gs_engine.choose(game))); }

static inline void gs_read_pits(const char *pits) {
    int last[2] = {0}, ends = sscanf(pits, "%d-%d %d-%d", &gs_first[0], &last[0], &gs_first[1], &last[1]);
    if (ends == 2) gs_first[1] = gs_first[0], last[1] = last[0];
    gs_pits = abs(last[0] - gs_first[0]) + 1;
    for (int seat = 0; seat < 2; seat++) {
        if ((ends != 2 && ends != 4) || gs_pits < 3 || gs_pits > GS_MOST_PITS || abs(last[seat] - gs_first[seat]) + 1 != gs_pits)
            gs_fail("the pit numbers \"%s\" must look like \"1-6\" or \"0-5 7-12\"\n", pits);
        gs_step[seat] = last[seat] > gs_first[seat] ? 1 : -1;
    }
    gs_cells = 2 * gs_pits + 2;
}

/* Whether a run of six pits, up or down, starts here. */
static inline bool gs_is_run(const char *at) {
    const char *runs[4] = {"s1 s2 s3 s4 s5 s6", "n1 n2 n3 n4 n5 n6", "s6 s5 s4 s3 s2 s1", "n6 n5 n4 n3 n2 n1"};
    for (int i = 0; i < 4; i++)
        if (strncmp(at, runs[i], strlen(runs[i])) == 0) return true;
    return false;
}

static inline void gs_read_layout(const char *layout, const char *pits) {
    int cells = 0, seen = 0;
    gs_read_pits(pits);
    for (const char *at = layout; *(at += strspn(at, " /")); at += strcspn(at, " /")) {
        int seat = *at == 'n' || *at == 'N', place = *at == 'S' || *at == 'N' ? gs_pits + 1 : atoi(at + 1);
        int length = 1, step = place == 1 ? 1 : -1;
        if (gs_is_run(at) && !strchr(layout, '7')) { /* with a 7, it is spelled out for a longer row */
            length = gs_pits;
            place = step == 1 ? 1 : gs_pits;
            at += strlen("s1 s2 s3 s4 s5 ");
        }
        for (; length--; place += step, cells++) {
            if (!strchr("snSN", *at) || place < 1 || place > gs_pits + 1) continue;
            gs_cell[seat][place - 1] = cells;
            seen |= 1 << ((gs_pits + 1) * seat + place - 1);
        }
    }
    if (cells == gs_cells && seen == (1 << gs_cells) - 1) return;
    fprintf(stderr, "the layout \"%s\" must name each of", layout);
    for (int seat = 0; seat < 2; seat++) {
        for (int pit = 1; pit <= gs_pits; pit++) fprintf(stderr, " %c%d", "sn"[seat], pit);
        fprintf(stderr, " %c", "SN"[seat]);
    }
    gs_fail(" %s\n", "once");
}

/* Answers requests until the run ends. */
static inline int gs_serve_mancala(gs_mancala engine) {
    gs_engine = engine;
    gs_read_layout(engine.layout, engine.pits);
    if (engine.south == engine.north || (engine.winner && gs_side(engine.draw)))
        gs_fail("%s must be different numbers\n", engine.winner ? ".south, .north and .draw" : ".south and .north");
    return gs_serve((gs_game){
        .size = engine.size, .start = gs_mancala_start, .set = engine.set ? gs_mancala_set : NULL,
        .play = gs_mancala_play, .state = gs_mancala_state,
        .moves = engine.moves ? gs_mancala_moves : NULL, .choose = engine.choose ? gs_mancala_choose : NULL});
}

#endif
