# What `gamespec run` does in this folder.
game: GAME_NAME
engine:
  build: mkdir -p build && cc -gdwarf-4 -Wall -Dmain=engine_main -o build/engine *.c -lm
  run: build/engine
