// Is linked with a project in C or C++, so that a call which crashes, throws, exits or waits for the
// keyboard only ends that call.
#include <cxxabi.h>
#include <ext/stdio_sync_filebuf.h>

#include <csetjmp>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <map>
#include <string>

namespace {

const size_t MOST_TEXT = 2000;

struct Stack {
    long words[512];
};
struct Answer {
    long words[2];
};
// On x86-64, any function without floating point can be called as this one.
using Function = Answer (*)(long, long, long, long, long, long, Stack);

sigjmp_buf caller;
std::string printed, raised;
bool is_deliberate;
char spare_stack[1 << 16];

// Where each array ends. The project's own globals may be made before ours.
std::map<char *, char *> &arrays() {
    static std::map<char *, char *> all;
    return all;
}

[[noreturn]] void stop(const std::string &why, bool on_purpose = false) {
    raised = why;
    is_deliberate = on_purpose;
    siglongjmp(caller, 1);
}

void crash(int signal) {
    stop(signal == SIGFPE ? "it divides by zero"
                          : "it uses memory that is not its own: look for an index out of range");
}

ssize_t read_keyboard(void *, char *, size_t) { stop("it reads the keyboard"); }

ssize_t print(void *, const char *text, size_t size) {
    if (printed.size() < MOST_TEXT) printed.append(text, size);
    return size;
}

std::string thrown() {
    try {
        throw;
    } catch (const std::exception &error) {
        return error.what();
    } catch (const std::string &text) {
        return text;
    } catch (const char *text) {
        return text;
    } catch (...) {
        return "it throws an exception";
    }
}

}  // namespace

extern "C" {

void *__libc_calloc(size_t, size_t);
void __libc_free(void *);
[[noreturn]] void __real___cxa_throw(void *, void *, void (*)(void *));

// Memory begins as zeros, so that every game is alike. A pointer does not tell how long its array is.
void *calloc(size_t count, size_t size) noexcept {
    char *start = static_cast<char *>(__libc_calloc(count, size));
    arrays()[start] = start + count * size;
    return start;
}
void *malloc(size_t size) noexcept { return calloc(1, size); }
void free(void *start) noexcept {
    arrays().erase(static_cast<char *>(start));
    __libc_free(start);
}

// The standard library throws past this one.
void __wrap___cxa_throw(void *error, void *type, void (*destroy)(void *)) {
    is_deliberate = true;
    __real___cxa_throw(error, type, destroy);
}
void __assert_fail(const char *test, const char *, unsigned, const char *) noexcept {
    stop(std::string("assert(") + test + ") fails", true);
}
void exit(int) noexcept { stop("it exits"); }
int system(const char *) { return 0; }

// In bytes, of the array that `place` is in.
long gamespec_room(char *place) {
    auto next = arrays().upper_bound(place);
    return next == arrays().begin() ? 0 : std::max(0L, std::prev(next)->second - place);
}

void gamespec_prepare() {
    stdin = fopencookie(nullptr, "r", {read_keyboard, nullptr, nullptr, nullptr});
    stdout = fopencookie(nullptr, "w", {nullptr, print, nullptr, nullptr});
    setvbuf(stdout, nullptr, _IONBF, 0);
    std::cin.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdin));
    std::cout.rdbuf(new __gnu_cxx::stdio_sync_filebuf<char>(stdout));
    std::cerr.rdbuf(std::cout.rdbuf());
    stack_t spare = {spare_stack, 0, sizeof spare_stack};
    sigaltstack(&spare, nullptr);
}

struct Outcome {
    Answer answer;
    const char *printed, *raised;
    long is_deliberate;
};

void gamespec_call(Function function, const long *it, const Stack *stack, Outcome *outcome) {
    struct sigaction guarded = {};
    guarded.sa_handler = crash;
    guarded.sa_flags = SA_ONSTACK | SA_RESETHAND;
    const int crashes[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT};
    for (int kind : crashes) sigaction(kind, &guarded, nullptr);
    printed = raised = "";
    is_deliberate = false;
    try {
        if (!sigsetjmp(caller, 1)) {
            outcome->answer = function(it[0], it[1], it[2], it[3], it[4], it[5], *stack);
        }
    } catch (...) {
        raised = thrown();
        if (raised.empty()) raised = "it throws an exception";
    }
    for (int kind : crashes) signal(kind, SIG_DFL);
    *outcome = {outcome->answer, printed.c_str(), raised.c_str(), is_deliberate};
}
}

void *operator new(size_t size) { return __libc_calloc(1, size); }
void *operator new[](size_t size) { return malloc(size); }
void operator delete(void *start) noexcept { __libc_free(start); }
void operator delete(void *start, size_t) noexcept { __libc_free(start); }
void operator delete[](void *start) noexcept { free(start); }
void operator delete[](void *start, size_t) noexcept { free(start); }
