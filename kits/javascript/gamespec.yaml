# What `gamespec run` does in this folder.
game: GAME_NAME
engine:
  run: node adapter.cjs
