game: mancala
engine:
  build: mkdir -p build && c++ -std=c++17 -g -I../../../kits/cpp -o build/engine *.cpp
  run: build/engine
