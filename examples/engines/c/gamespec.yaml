game: mancala
rules: forfeit
engine:
  build: mkdir -p build && cc -std=c99 -gdwarf-4 -I../../../kits/c -o build/engine *.c
  run: build/engine
