# What `gamespec run` does in this folder.
game: GAME_NAME
engine:
  build: cargo build --quiet --bin adapter --target-dir target
  run: target/debug/adapter
