# What `gamespec run` does in this folder.
game: GAME_NAME
engine:
  build: mkdir -p build && ghc -v0 -isrc -outputdir build -o build/bot Adapter.hs
  run: build/bot
specs: [built-in, gamespec-bot.yaml]
waive: [start, move]  # a bot lists and chooses moves, but makes none
