# What every command does in this folder, and how a class is graded.
game: GAME_NAME
reference: cargo run --quiet --target-dir target
specs: [specs]
scoring: cause
