/* Stands in for the Windows header, where there is none. A key is the first letter of a line. */
#pragma once
#include <stdio.h>

static inline int getch(void) {
    int key = getchar();
    for (int next = key; next != '\n' && next != EOF;) next = getchar();
    return key == '\n' ? '\r' : key;
}

static inline void clrscr(void) {}

#define _getch getch
#define getche getch
#define _getche getch
