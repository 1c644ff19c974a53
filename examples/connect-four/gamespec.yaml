# An assignment for a game that gamespec does not know. See docs/own-game.md.
game: connect-four
title: Connect Four
reference: python3 -B adapter.py # in this folder, so it loads the instructor's connect_four.py
engine:
  run: python3 -B adapter.py # in a copy of each submission, so it loads the student's
overlay: [adapter.py, gamespec_kit.py]
specs: [specs]
points: {drop: 25, invalid-move: 25, end-game: 40}
explore: {points: 10, requests: 1500}
