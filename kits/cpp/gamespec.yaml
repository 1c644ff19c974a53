# What `gamespec run` does in this folder.
game: GAME_NAME
engine:
  build: mkdir -p build && c++ -std=c++17 -gdwarf-4 -Wall -Dmain=engine_main -o build/engine *.cpp
  run: build/engine
