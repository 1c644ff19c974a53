# A whole assignment for a game that gamespec does not know. See docs/own-game.md.
game: oware
reference: python3 -B reference.py
overlay: [adapter.py, gamespec_kit.py] # the students hand in engine.py alone
specs: [specs]
scoring: cause
