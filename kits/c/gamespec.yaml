# What `gamespec run` does in this folder.
game: GAME_NAME
engine:
  # Files that include a test library, or are named as tests and have a main(), are left out.
  build: mkdir -p build && cc -gdwarf-4 -Wall -Dmain=engine_main -o build/engine $(grep -LE 'include *.(gtest|gmock|catch|doctest|unity|CUnit|cmocka|criterion)[2./_]' *.c | grep -vxF "$(grep -ls 'main *(' *[Tt]est*.c)" | tr ' ' '?') -lm
  run: build/engine
