game: mancala
engine:
  run: node adapter.cjs
waive: [turn, moves] # the page around this engine keeps the turn
