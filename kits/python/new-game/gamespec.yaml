# What every command does in this folder, and how a class is graded.
game: GAME_NAME
reference: python3 reference.py
specs: [specs]
scoring: cause
