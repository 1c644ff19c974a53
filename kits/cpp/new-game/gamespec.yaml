# What every command does in this folder, and how a class is graded.
game: GAME_NAME
reference: test build/reference -nt reference.cpp || (mkdir -p build && c++ -std=c++17 -o build/reference reference.cpp) && build/reference
specs: [specs]
scoring: cause
