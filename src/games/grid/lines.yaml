faults:
  - id: play-after-end
    rule: invalid-move
    overrides: [in-play = true, result-stays = false]
    symptom: You accept a move after the game is over.
    hint: &still-on Before you look at a move, check whether the game is still on.
  - id: play-after-end-keeps-result
    rule: invalid-move
    overrides: [in-play = true]
    symptom: You accept a move on the board of a game that is over.
    hint: *still-on
  - id: play-after-end-keeps-winner
    rule: invalid-move
    overrides: [in-play = true, result-stays = false, winner-stays = true]
    symptom: You accept a move after a side has won, and pass the turn.
    hint: *still-on
  - id: play-after-end-in-turn
    rule: invalid-move
    overrides: [in-play = true, own-piece = false if asker-has-won, wins = false if over]
    symptom: You accept a move after a side has won, and play it for the other side.
    hint: *still-on
  - id: play-after-end-for-winner
    rule: invalid-move
    overrides: [in-play = true, own-piece = false if over and not asker-has-won, wins = false if over]
    symptom: You accept a move after a side has won, and play it for that side.
    hint: *still-on
  - id: loser-plays-on
    rule: invalid-move
    overrides: [in-play = true if not asker-has-won]
    symptom: You accept a move by the loser after the game is over.
    hint: *still-on
  - id: winner-plays-on
    rule: invalid-move
    overrides: [in-play = true if asker-has-won]
    symptom: You accept a move by the winner after the game is over.
    hint: *still-on
  - id: lists-after-end
    rule: end-game
    overrides: [has-moves = true]
    symptom: You still list legal moves when the game is over.
    hint: A finished game has none.
  - id: no-win
    rule: end-game
    overrides: [wins = false]
    symptom: You never notice a line that wins.
    hint: After each move, look for a line of the side that has just moved.
  - id: no-draw
    rule: end-game
    overrides: [drawn = false]
    symptom: You play on when the board is full.
    hint: A game can end without a line. After each move, is there room for another?
  - id: full-board-wins
    rule: end-game
    overrides: [winner = mover if tied]
    symptom: You give the win to the side that fills the board, though it has no line.
    hint: A game can end in two ways. Do you tell them apart when you name the result?
  - id: draw-beats-win
    rule: end-game
    overrides: [wins = false if full]
    symptom: You call it a draw when the move that fills the board completes a line.
    hint: Which do you test first, a full board or a line?
  - id: win-seen-late
    rule: end-game
    overrides: [wins = false, own-lines-only = false]
    symptom: You look for a line of the side that is next, so you notice a win a move too late.
    hint: Do you pass the turn before you look for a line?

slips:
  invalid-move:
    in-play = true: accept a move after the end
    listed = true: list a move that is not legal
    listed = false: leave a legal move out of the list
    listed-as += -1: list the legal moves counting from 0
    listed-as += 1: list each legal move as one too high
  end-game:
    has-moves = true: list legal moves although the game is over
    own-lines-only = false: also look for lines of the side that did not move
    tells-sides-apart = false: give the mover the win for a line of either side
    drawn = true: call a draw too early
    drawn = false: play on when the board is full

circumstances:
  full: the board is full
  wins: the move wins
