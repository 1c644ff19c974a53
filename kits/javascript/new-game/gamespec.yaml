# What every command does in this folder, and how a class is graded.
game: GAME_NAME
reference: node reference.cjs
specs: [specs]
scoring: cause
