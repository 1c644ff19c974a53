# What gamespec knows of GAME_NAME. For now that is a sample: the sides take turns to take one to three
# of ten stones, and whoever takes the last one wins.
sides: [one, two] # the first to move first
fields: # of a state, besides `turn` and `winner`
  - {name: stones, shape: {count: {least: 0, most: 10}}}
# A `layout` has boards drawn. Use one of these in place of `fields`, or beside them:
# layout: {rows: {pits: 6, seeds: 48}}
# layout:
#   grid:
#     columns: [a, b, c]
#     rows: [3, 2, 1]
#     moves: square # or cell, column, from-to
#     pieces: [{mark: B, side: one, name: stone}, {mark: W, side: two, name: stone}]

# Grades are counted by these.
rules:
  - {name: start, sentence: "The game starts with ten stones, and one moves first."}
  - {name: take, sentence: "The mover takes one, two or three stones."}
  - {name: end-turn, settles: turn, sentence: "Then the turn passes."}
  - {name: invalid-move, sentence: "Any other move, and one out of turn or after the end, is refused and changes nothing."}
  - {name: end-game, settles: winner, sentence: "Whoever takes the last stone wins."}

# Conditions on the facts and decisions of the reference's trace, the plainest first.
situations:
  - {rule: start, name: a new game, when: starts}
  - {rule: end-turn, name: the turn passes, when: turn-passes}
  - {rule: end-game, name: stones are left, when: not wins}
  - {rule: take, name: stones are taken, when: taken > 0}
  - {rule: end-game, name: the last stone is taken, when: wins}
  - {rule: invalid-move, name: a number outside 1 to 3, when: not in-range}
  - {rule: invalid-move, name: more stones than are left, when: not enough}
  - {rule: invalid-move, name: a move out of turn, when: not own-turn}
  - {rule: invalid-move, name: a move after the end, when: not in-play}
  - {rule: invalid-move, name: the legal moves are listed, when: lists}
# Moves that are never legal, for the suite and the search to try.
odd_moves: [0, 4, -1]

# Mistakes that you expect, in your own words.
faults:
  - id: takes-too-many
    rule: invalid-move
    overrides: [enough = true]
    symptom: You take more stones than are left.
    hint: Compare the move with the stones before you change anything.

# Any other mistake is worded as "You SLIP if CIRCUMSTANCE."
slips:
  take:
    taken += 1: take a stone too many
    taken += -1: take a stone too few
  end-turn:
    turn-passes = false: do not pass the turn
  invalid-move:
    in-range = true: accept a number outside 1 to 3
    in-range = false: refuse a legal move
    own-turn = true: accept a move out of turn
  end-game:
    wins = false: play on after the last stone
    wins = true: end the game too early
circumstances:
  asked: the move is {}
  left: the move leaves {} stones
