/* Stands in for the Windows header, where there is none: pauses and sounds do nothing. */
#pragma once
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;
typedef struct {
    short X, Y;
} COORD;

enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

/* Discs may differ only in colour. A terminal has red and blue the other way round. */
static inline void gamespec_colour(int bits) {
    int code = 30 + (bits & 4) / 4 + (bits & 2) + (bits & 1) * 4;
    printf("\033[%dm", (bits & 15) == 7 ? 39 : code);
}

#define GetStdHandle(which) ((HANDLE)0)
#define Beep(pitch, time) ((void)0)
#define PlaySound(...) ((void)0)
#define Sleep(time) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleCursorPosition(console, place) printf("\033[H")
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleTextAttribute(console, colours) gamespec_colour(colours)
#define SetConsoleTitle(title) ((void)0)
