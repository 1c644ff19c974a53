# What every command does in this folder, and how a class is graded.
game: GAME_NAME
reference: test build/reference -nt reference.c || (mkdir -p build && cc -o build/reference reference.c) && build/reference
specs: [specs]
scoring: cause
