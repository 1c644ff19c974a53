faults:
  - id: nobody-begins
    rule: start
    overrides: [somebody-begins = false]
    symptom: You give nobody the turn in a new game, as if it were over.
    hint: Check the first value of whatever tells you that the game is on.
  - id: begins-drawn
    rule: start
    overrides: [begins-drawn = true]
    symptom: You report a draw in a new game.
    hint: A game has no result until it is over. Check its first value.
  - id: turn-stays
    rule: end-turn
    overrides: [turn-passes = false]
    symptom: You do not pass the turn after a move.
    hint: When a move is made and the game goes on, who is next?
  - id: out-of-turn
    rule: invalid-move
    overrides: [own-turn = true]
    symptom: You let a side move when it is not its turn.
    hint: &compare Compare the side that asks to move with the side whose turn it is.
  - id: out-of-turn-keeps-turn
    rule: invalid-move
    overrides: [own-turn = true, turn-passes = false if not due]
    symptom: You let a side move when it is not its turn, and then give it the turn.
    hint: *compare
  - id: mover-ignored
    rule: invalid-move
    overrides: [own-turn = true, asker-moves = false]
    symptom: You take a move that comes out of turn, and play it for the side whose turn it is.
    hint: *compare
  - id: loser-wins
    rule: end-game
    overrides: [winner = opponent if not tied]
    symptom: You give the win to the side that did not make the last move.
    hint: Do you pass the turn before you name the winner?

slips:
  end-turn:
    turn-passes = false: do not pass the turn
  invalid-move:
    own-turn = true: accept a move out of turn
    tries-again = false: pass the turn when you refuse a move
    game-goes-on = false: end the game when you refuse a move
  end-game:
    winner = draw: call a won game a draw
    winner = nobody: end the game without a result
    winner = mover: give the win to the side that moved last
    winner = opponent: give the win to the side that did not move last
    last-turn = opponent: pass the turn although the game is over
    last-turn = mover: leave the turn with the mover although the game is over

circumstances:
  not in-play: the game is over
  not due: it is the other side's turn
  turn-passes: the turn passes
  tied: the game is a draw
