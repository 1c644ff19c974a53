# What `gamespec run` does in this folder.
game: GAME_NAME
engine:
  build: mkdir -p build && ghc -v0 -isrc -outputdir build -o build/engine Adapter.hs
  run: build/engine
