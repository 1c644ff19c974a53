# A whole assignment for a game that gamespec does not know. See docs/own-game.md.
game: oware
reference: python3 -B reference.py
overlay: [gamespec_kit.py] # grading leaves out the submissions' links to it
specs: [specs]
scoring: cause
