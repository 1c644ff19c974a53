/* Stands in for the Windows header, where there is none: pauses, sounds and colours do nothing. */
#pragma once
#include <stdlib.h>
#include <string.h>

typedef void *HANDLE;
typedef unsigned short WORD;
typedef unsigned long DWORD;

enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

#define GetStdHandle(which) ((HANDLE)0)
#define Beep(pitch, time) ((void)0)
#define Sleep(time) ((void)0)
#define SetConsoleCP(page) ((void)0)
#define SetConsoleOutputCP(page) ((void)0)
#define SetConsoleTextAttribute(console, colours) ((void)0)
#define SetConsoleTitle(title) ((void)0)
