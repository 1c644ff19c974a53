// Connects a C++17 engine to gamespec. Include it first in the adapter.
//
// gamespec::Game speaks the protocol for any game; gamespec::Mancala adds board layouts and
// pit numbering. Neither knows a rule: what the engine does not track is not reported.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <functional>
#include <iostream>
#include <memory>
#include <sstream>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>
#ifdef __GLIBC__
#include <execinfo.h>
extern "C" char __executable_start;
#endif

namespace gamespec {

// Throw this to report that the engine refused a move or a start.
struct Refused { std::string why; };

// Throw this with the name of a start option that the engine lacks.
struct Unsupported { std::string option; };

// A JSON value: null, a boolean, an integer, a string, a list or an object.
class Json {
public:
    Json(std::nullptr_t = nullptr) {}
    Json(bool value) : word(value ? "true" : "false") {}
    Json(int value) : word(std::to_string(value)) {}
    Json(const char* value) : Json(std::string(value)) {}
    Json(std::string value) : kind('"'), word(std::move(value)) {}
    template <class T> Json(const std::vector<T>& values) : kind('['), children(values.begin(), values.end()) {}

    static Json object(std::initializer_list<std::pair<const char*, Json>> fields = {}) {
        Json json;
        json.kind = '{';
        for (const auto& [key, value] : fields) json.put(key, value);
        return json;
    }

    // Reads well-formed JSON, as gamespec writes it.
    static Json parse(const char* text) { return read(text); }

    bool is_null() const { return kind == ' ' && word == "null"; }
    // A huge number is capped, so that it cannot wrap round into a valid move.
    int number() const { return static_cast<int>(std::clamp(std::atof(word.c_str()), -1e6, 1e6)); }
    std::string text() const { return kind == '"' ? word : ""; }
    const std::vector<Json>& items() const { return children; }

    // A field of an object, or null if it is absent.
    Json operator[](const std::string& key) const {
        for (size_t i = 0; i + 1 < children.size(); i += 2)
            if (children[i].word == key) return children[i + 1];
        return nullptr;
    }

    void put(const std::string& key, const Json& value) {
        for (size_t i = 0; i + 1 < children.size(); i += 2)
            if (children[i].word == key) return void(children[i + 1] = value);
        children.insert(children.end(), {Json(key), value});
    }

    std::string dump() const {
        if (kind == ' ') return word;
        std::string out(1, kind);
        for (unsigned char c : text()) {
            char code[8];
            std::snprintf(code, sizeof code, c < ' ' || c == '"' || c == '\\' ? "\\u%04x" : "%c", c);
            out += code;
        }
        for (size_t i = 0; i < children.size(); i++) out += (i == 0 ? "" : kind == '{' && i % 2 ? ":" : ",") + children[i].dump();
        return out + (kind == '[' ? ']' : kind == '{' ? '}' : '"');
    }

private:
    char kind = ' ';  // the opening character, or a space for a bare word
    std::string word = "null";
    std::vector<Json> children;  // an object's keys and values take turns

    static char next(const char*& at) { return *(at += std::strspn(at, ",: \t\r\n")); }

    static Json read(const char*& at) {
        Json json;
        if (!std::strchr("\"[{", next(at))) {
            json.word.assign(at, std::strcspn(at, ",]} \r\n"));
            at += json.word.size();
            return json;
        }
        json.kind = *at++;
        json.word.clear();
        while (json.kind != '"' && !std::strchr("]}", next(at))) json.children.push_back(read(at));
        for (; json.kind == '"' && *at != '"'; at++) {
            if (*at != '\\') json.word += *at;
            else if (*++at != 'u') json.word += std::strchr("\"\"\\\\//b\bf\fn\nr\rt\t", *at)[1];
            else json.word += static_cast<char>(std::stoi(std::string((at += 4) - 3, 4), nullptr, 16));  // a control character
        }
        at++;
        return json;
    }
};

namespace detail {

inline FILE *requests, *replies;

// A request that does not fit the adapter. No line of the engine's is to blame, so it is caught.
struct Misfit { std::string why; };

#ifdef __GLIBC__
// Logs the engine's own lines that led to a signal, then dies of it. Needs -gdwarf-4 and addr2line.
static void log_crash(int signal_number) {
    void* frames[20];
    char command[768];
    const size_t start = reinterpret_cast<size_t>(&__executable_start), base = start > 0x400000 ? start : 0;
    int length = std::sprintf(command, "echo >&2; addr2line -e /proc/%d/exe", static_cast<int>(getpid()));
    // Frame 2 is the faulting instruction; the later ones point just after a call.
    for (int i = 2, count = backtrace(frames, 20); i < count; i++)
        length += std::sprintf(command + length, " %zx", reinterpret_cast<size_t>(frames[i]) - base - (i > 2));
    std::strcat(command, " 2>/dev/null | sed -n '/gamespec_kit/d; /include.c++/d; s|^.*/\\([^?]*:[0-9][0-9]*\\).*|  at \\1|p' >&2");
    if (std::system(command) != 0) std::fputs("(no line numbers)\n", stderr);
    std::raise(signal_number);
}
#endif

// The protocol gets the real streams. The engine reads nothing and prints to the log.
// The priority puts this before the constructors of the engine's globals.
[[gnu::constructor(101)]] static void take_over_streams() {
    if (requests) return;  // another file that includes the kit came first
    requests = fdopen(dup(0), "r");
    replies = fdopen(dup(1), "w");
    if (!std::freopen("/dev/null", "r", stdin) && !std::freopen("NUL", "r", stdin)) close(0);
    dup2(2, 1);
    std::setvbuf(stdout, nullptr, _IONBF, 0);
#ifdef __GLIBC__
    static char spare_stack[1 << 16];  // endless recursion leaves none
    const stack_t stack{spare_stack, 0, sizeof spare_stack};
    struct sigaction action {};
    action.sa_handler = log_crash;
    action.sa_flags = SA_ONSTACK | SA_RESETHAND;
    sigaltstack(&stack, nullptr);
    for (int signal_number : {SIGSEGV, SIGABRT, SIGFPE}) sigaction(signal_number, &action, nullptr);
#endif
}

template <class T, class Visit> void each_cell(T& value, Visit visit) {
    if constexpr (std::is_arithmetic_v<T>) visit(value);
    else for (auto& item : value) each_cell(item, visit);
}

}  // namespace detail

// The rule options of the run, as an object of strings.
inline Json rules;

// What a reference says about a move while it makes it. Go on with what a decision returns.
namespace trace {

constexpr size_t MOST_EVENTS = 2000;  // an overridden decision may make a loop endless
inline std::vector<Json> events;
inline Json overrides;

inline Json add(const char* kind, const std::string& name, const Json& value) {
    if (overrides.is_null()) return value;
    if (events.size() >= MOST_EVENTS) throw detail::Misfit{"the trace has too many events"};
    events.push_back(Json::object({{kind, std::vector<Json>{name, value}}}));
    for (const Json& one : overrides.items())
        if (one.items()[0].number() + 1 == static_cast<int>(events.size()) && one.items()[1].text() == name) return one.items()[2];
    return value;
}

inline void fact(const char* name, const Json& value) { add("fact", name, value); }
inline bool decide(const char* name, bool verdict) { return add("decide", name, verdict).dump() == "true"; }
inline int number(const char* name, int value) { return add("decide", name, value).number(); }
inline std::string word(const char* name, const std::string& value) { return add("decide", name, value).text(); }
inline void require(const char* name, bool verdict, const char* reason) { if (!decide(name, verdict)) throw Refused{reason}; }
inline void tell(const std::string& caption) { add("tell", caption, nullptr); }

}  // namespace trace

// For an engine with a validator, to be asked before each move.
template <class Valid, class Play> auto refused_unless(Valid is_valid, Play play) {
    return [=](auto& game, auto player, auto move) {
        if (!std::invoke(is_valid, game, player, move)) return false;
        std::invoke(play, game, player, move);
        return true;
    };
}

// For an engine that refuses with one type of exception. Any other is a crash.
template <class Signal, class Play> auto refused_if_throws(Play play) {
    return [=](auto& game, auto player, auto move) {
        try {
            std::invoke(play, game, player, move);
            return true;
        } catch (const Signal& error) {
            if constexpr (std::is_base_of_v<std::exception, Signal>) throw Refused{error.what()};
            throw Refused{};
        }
    };
}

// An adapter for any game. `start` and `set` return a new game, and `play` returns false to
// refuse. Leave out what the engine lacks.
template <class G> struct Game {
    std::function<G(const Json& options)> start;
    std::function<G(const Json& state)> set;
    std::function<bool(G&, const std::string& by, const Json& move)> play;
    std::function<Json(G&)> state, moves, choose;
    std::string schema;  // for a reference: the file that describes its game

    // Answers requests until the run ends. The engine's exceptions are left uncaught on purpose:
    // the program then aborts with the stack intact, and the log gets the line that threw.
    int serve() {
        std::string line;
        for (int c; (c = std::fgetc(detail::requests)) != EOF;) {
            line += static_cast<char>(c);
            if (c != '\n') continue;
            const Json request = Json::parse(line.c_str());
            line.clear();
            trace::events.clear();
            trace::overrides = request["overrides"];
            Json reply;
            try {
                reply = answer(request["op"].text(), request);
            } catch (const Refused& refused) {
                reply = Json::object({{"legal", false}, {"message", refused.why}});
                if (request["op"].text() == "move") reply.put("state", state(*game));
            } catch (const Unsupported& lacking) {
                reply = Json::object({{"unsupported", lacking.option}});
            } catch (const detail::Misfit& misfit) {
                reply = Json::object({{"error", misfit.why}});
            }
            reply.put("id", request["id"]);
            if (!trace::overrides.is_null()) reply.put("trace", trace::events);
            std::cout.flush();
            std::fprintf(detail::replies, "%s\n", reply.dump().c_str());
            std::fflush(detail::replies);
        }
        std::_Exit(0);  // without waiting for threads that the engine left running
    }

private:
    std::unique_ptr<G> game;

    Json answer(const std::string& op, const Json& request) {
        if (op == "hello") {
            std::vector<std::string> ops;
            if (start) ops.push_back("start");
            if (set) ops.push_back("set");
            if (play) ops.push_back("move");
            if (moves) ops.push_back("moves");
            if (choose) ops.push_back("choose");
            rules = request["options"];
            if (schema.empty()) return Json::object({{"protocol", 1}, {"ops", ops}});
            std::ostringstream text;
            if (!(text << std::ifstream(schema).rdbuf())) throw detail::Misfit{"cannot read " + schema};
            return Json::object({{"protocol", 1}, {"ops", ops}, {"schema", text.str()}});
        }
        if (op == "moves" && moves) return Json::object({{"moves", moves(*game)}});
        if (op == "choose" && choose) return Json::object({{"move", choose(*game)}});
        Json reply = Json::object();
        if (op == "start" && start) game.reset(new G(start(request["options"])));
        else if (op == "set" && set) game.reset(new G(set(request["state"])));
        else if (op == "move" && play) reply.put("legal", play(*game, request["by"].text(), request["move"]));
        else throw Unsupported{op};
        reply.put("state", state(*game));
        return reply;
    }
};

// Mancala. A layout names the engine's cells in order: s1 to s6 are south's pits in sowing
// order and S its store, likewise for north. Slashes only help the eye.
// These are written for six pits, and stretch or shrink to fit the pit numbers.
constexpr auto STORES_6_13 = "s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6 N";
constexpr auto STORES_0_7 = "N s1 s2 s3 s4 s5 s6 S n1 n2 n3 n4 n5 n6";
constexpr auto STORES_6_13_DOWNWARDS = "s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1 S";
constexpr auto STORES_0_7_DOWNWARDS = "S s6 s5 s4 s3 s2 s1 N n6 n5 n4 n3 n2 n1";
constexpr auto ROWS_STORE_FIRST = "S s6 s5 s4 s3 s2 s1 / N n6 n5 n4 n3 n2 n1";

// The cells in the layout's order.
using Board = std::vector<int>;

// Gathers a board from numbers, arrays and containers, nested or not.
template <class... Parts> Board gather(const Parts&... parts) {
    Board board;
    (detail::each_cell(parts, [&](auto seeds) { board.push_back(static_cast<int>(seeds)); }), ...);
    return board;
}

// The opposite of `gather`.
template <class... Parts> void scatter(const Board& board, Parts&... parts) {
    size_t next = 0;
    (detail::each_cell(parts, [&](auto& seeds) { seeds = board.at(next++); }), ...);
}

// An adapter for a Mancala engine G in its own terms. Leave out what the engine lacks.
template <class G, class Player = int> struct Mancala {
    std::function<G(int seeds, Player first)> start;
    std::function<G(const Board&, Player turn)> set;
    std::function<bool(G&, Player, int pit)> play;
    std::function<Board(G&)> board;
    std::function<Player(G&)> turn, winner;
    std::function<std::vector<int>(G&)> moves;
    std::function<int(G&)> choose;

    // `pits` is what the engine calls its pits in sowing order: "1-6", "0-5" or "6-1" for both
    // sides, or south's and then north's, as in "0-5 7-12". It also says how many there are,
    // from 3 to 12: "1-7" is seven a side. A `winner` that is neither a player nor `draw` means
    // that the game goes on.
    Mancala(const std::string& layout, const std::string& pits, Player south, Player north, Player draw)
        : players{south, north}, drawn(draw) {
        int last[2] = {};
        const int ends = std::sscanf(pits.c_str(), "%d-%d %d-%d", &first[0], &last[0], &first[1], &last[1]);
        if (ends == 2) first[1] = first[0], last[1] = last[0];
        count = std::abs(last[0] - first[0]) + 1;
        for (int seat : {0, 1}) {
            if ((ends != 2 && ends != 4) || count < 3 || count > 12 || std::abs(last[seat] - first[seat]) + 1 != count)
                throw std::invalid_argument("the pit numbers \"" + pits + "\" must look like \"1-6\" or \"0-5 7-12\"");
            step[seat] = last[seat] > first[seat] ? 1 : -1;
        }
        const auto names = words(stretched(layout)), order = words(stretched(STORES_6_13));
        if (!std::is_permutation(names.begin(), names.end(), order.begin(), order.end()))
            throw std::invalid_argument("the layout \"" + layout + "\" must name each of " + stretched(STORES_6_13) + " once");
        for (int i = 0; i < 2 * count + 2; i++)
            cell[i / (count + 1)][i % (count + 1)] = std::find(names.begin(), names.end(), order[i]) - names.begin();
    }

    // Answers requests until the run ends.
    int serve() {
        Game<G> adapter;
        adapter.start = [&](const Json& options) { return start(options["seeds"].number(), players[options["first"].text() == "north"]); };
        if (set) adapter.set = [&](const Json& state) { return set(write(state), players[state["turn"].text() == "north"]); };
        adapter.play = [&](G& game, const std::string& by, const Json& pit) {
            return play(game, players[by == "north"], engine_pit(by == "north", pit.number()));
        };
        adapter.state = [&](G& game) { return read(game); };
        if (moves) adapter.moves = [&](G& game) {
            std::vector<int> pits = moves(game);
            for (int& pit : pits) pit = our_pit(game, pit);
            return Json(pits);
        };
        if (choose) adapter.choose = [&](G& game) { return Json(our_pit(game, choose(game))); };
        return adapter.serve();
    }

private:
    const std::string sides[2] = {"south", "north"};
    Player players[2], drawn;
    size_t cell[2][13];  // by side: where its pits and then its store are on the board
    int count, first[2] = {}, step[2];  // `count` is of pits a side

    // The layout with each run of six pits, up or down, as a run of `count`.
    std::string stretched(std::string layout) const {
        if (layout.find('7') != layout.npos) return layout;  // spelled out for a longer row
        for (char side : {'s', 'n'})
            for (bool up : {true, false})
                if (const size_t at = layout.find(run(side, 6, up)); at != layout.npos)
                    layout.replace(at, run(side, 6, up).size(), run(side, count, up));
        return layout;
    }

    static std::string run(char side, int length, bool up) {
        std::string text;
        for (int i = 0; i < length; i++) text += std::string{' ', side} + std::to_string(up ? i + 1 : length - i);
        return text.substr(1);
    }

    static std::vector<std::string> words(std::string text) {
        std::replace(text.begin(), text.end(), '/', ' ');
        std::istringstream stream(text);
        std::vector<std::string> all;
        for (std::string word; stream >> word;) all.push_back(word);
        return all;
    }

    Json side_of(const Player& player) const { return player == players[0] ? Json("south") : player == players[1] ? Json("north") : Json(); }
    int pit_of(int seat, int number) const { return (number - first[seat]) * step[seat] + 1; }
    bool exists(int pit) const { return pit >= 1 && pit <= count; }

    int engine_pit(int seat, int pit) const {
        int number = first[seat] + (pit - 1) * step[seat];
        // A pit that does not exist must not turn into one of the other side's.
        while (!exists(pit) && exists(pit_of(1 - seat, number))) number += pit > count ? step[seat] : -step[seat];
        return number;
    }

    int our_pit(G& game, int number) const {
        if (!turn && first[0] != first[1]) throw Unsupported{"turn"};
        return pit_of(turn && turn(game) == players[1], number);
    }

    Board write(const Json& state) const {
        Board cells(2 * count + 2);
        for (int seat : {0, 1}) {
            const Json row = state[sides[seat]];
            if (const int length = static_cast<int>(row.items().size()); length != count)
                throw detail::Misfit{"the rules have " + std::to_string(length) + " pits a side, but the adapter's pit numbers have " + std::to_string(count)};
            for (int pit = 0; pit < count; pit++) cells[cell[seat][pit]] = row.items().at(pit).number();
            cells[cell[seat][count]] = state[sides[seat] + "_store"].number();
        }
        return cells;
    }

    Json read(G& game) const {
        Json state = Json::object();
        if (winner) {  // first, because some engines sweep the board when asked
            const Player result = winner(game);
            state.put("winner", result == drawn ? Json("draw") : side_of(result));
        }
        if (turn) state.put("turn", state["winner"].is_null() ? side_of(turn(game)) : Json());
        const Board cells = board(game);
        if (const size_t size = 2 * count + 2; cells.size() != size)
            throw std::length_error("the board has " + std::to_string(cells.size()) + " cells, not " + std::to_string(size));
        for (int seat : {0, 1}) {
            std::vector<int> row;
            for (int pit = 0; pit < count; pit++) row.push_back(cells[cell[seat][pit]]);
            state.put(sides[seat], row);
            state.put(sides[seat] + "_store", cells[cell[seat][count]]);
        }
        return state;
    }
};

}  // namespace gamespec
