game: mancala
engine:
  build: mkdir -p build && c++ -std=c++17 -gdwarf-4 -I../../../kits/cpp -o build/engine *.cpp
  run: build/engine
