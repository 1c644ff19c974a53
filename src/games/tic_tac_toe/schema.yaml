sides: [x, o]
layout:
  grid:
    columns: 3
    rows: 3
    moves: cell
    pieces:
      - {mark: X, side: x, name: mark}
      - {mark: O, side: o, name: mark}
tour: {games: 30}

rules:
  - name: start
    sentence: The board of three rows and three columns starts empty, and x moves first.
  - name: place
    sentence: The mover's mark goes into the chosen cell, counted from 1 to 9, row by row from the top left.
  - name: end-turn
    settles: turn
    sentence: After each mark, the turn passes to the other side.
  - name: invalid-move
    sentence: A taken cell, a cell outside 1 to 9, and a move out of turn or after the end are refused, and nothing changes.
  - name: end-game
    settles: winner
    sentence: Three marks of one side in a row, column or diagonal win. A full board without them is a draw.

situations:
  - {rule: start, name: a new game, when: starts}
  - {rule: end-turn, name: the turn passes, when: turn-passes}
  - {rule: end-game, name: the game goes on, when: not drawn, idle: true}
  - {rule: end-game, name: the game goes on with one cell left, when: not drawn and empty-cells = 1, idle: true}
  - {rule: place, name: a mark is placed, when: own-piece}
  - rule: end-game
    name: three in {}
    when: wins
    each:
      line:
        - [top-row, the top row]
        - [middle-row, the middle row]
        - [bottom-row, the bottom row]
        - [left-column, the left column]
        - [middle-column, the middle column]
        - [right-column, the right column]
        - [falling, the diagonal from the top left]
        - [rising, the diagonal from the top right]
  - {rule: end-game, name: a draw, when: drawn}
  - {rule: end-game, name: the last mark wins, when: wins and empty-cells = 0}
  - {rule: invalid-move, name: a cell that the opponent has taken, when: not is-empty and not holds-own}
  - {rule: invalid-move, name: a cell that the mover has taken, when: not is-empty and holds-own}
  - {rule: invalid-move, name: a cell outside 1 to 9, when: not cell-exists or malformed}
  - {rule: invalid-move, name: a move out of turn, when: not own-turn}
  - {rule: invalid-move, name: a move after the end, when: not in-play}
  - {rule: invalid-move, name: the legal moves are listed, when: lists and not over}
  - {rule: end-game, name: moves are listed after the end, when: lists and over}

faults:
  - id: o-begins
    rule: start
    overrides: [x-begins = false]
    symptom: You let o move first.
    hint: Check whose turn it is in a new game.
  - id: row-and-column-swapped
    rule: place
    overrides: [row-by-row = false]
    symptom: You swap row and column, so the mark for cell 2 lands in cell 4.
    hint: Which of the quotient and the remainder is the row, and which index comes first?
  - id: rows-from-the-bottom
    rule: place
    overrides: [from-the-top = false]
    symptom: You count the cells from the bottom row, as on a number pad.
    hint: Cells 1 to 3 are the top row, which is the first row of the board.
  - id: turn-stays
    rule: end-turn
    overrides: [turn-passes = false]
    symptom: You do not pass the turn after a move.
    hint: When a mark is placed and the game goes on, who is next?
  - id: taken-cell-overwritten
    rule: invalid-move
    overrides: [is-empty = true]
    symptom: You accept a mark in a cell that is taken.
    hint: Check the cell before you change anything, and signal the refusal.
  - id: refusal-costs-turn
    rule: invalid-move
    overrides: [tries-again = false if not is-empty]
    symptom: You pass the turn when you refuse a taken cell.
    hint: Change the turn only once the move has been made.
  - id: cell-zero-wraps
    rule: invalid-move
    overrides: [cell = 9 if cell = 0]
    symptom: You play cell 0 as if it were cell 9.
    hint: "Check the lower end of the range too: in some languages, index -1 is the last item."
  - id: negative-cell-wraps
    rule: invalid-move
    overrides: [cell += 9 if cell <= 0 and cell >= -8]
    symptom: You play cell 0 and negative cells, counting back from cell 9.
    hint: "Check the lower end of the range too: in some languages, a negative index counts from the end."
  - id: out-of-turn
    rule: invalid-move
    overrides: [own-turn = true]
    symptom: You let a side move when it is not its turn.
    hint: Compare the side that asks to move with the side whose turn it is.
  - id: play-after-end
    rule: invalid-move
    overrides: [in-play = true, result-stays = true]
    symptom: You accept a move after the game is over.
    hint: Before you look at a move, check whether the game is still on.
  - id: lists-after-end
    rule: end-game
    overrides: [has-moves = true]
    symptom: You still list the empty cells as legal moves when the game is over.
    hint: A finished game has no legal moves.
  - id: no-row-win
    rule: end-game
    overrides: [line-wins = false if kind = row]
    symptom: You miss three in a row.
    hint: There are eight lines. Which do you look at?
  - id: no-column-win
    rule: end-game
    overrides: [line-wins = false if kind = column]
    symptom: You miss three in a column.
    hint: There are eight lines. Which do you look at?
  - id: no-diagonal-win
    rule: end-game
    overrides: [line-wins = false if kind = diagonal]
    symptom: You miss three on a diagonal.
    hint: There are eight lines. Which do you look at?
  - id: no-rising-win
    rule: end-game
    overrides: [line-wins = false if line = rising]
    symptom: You miss three on the diagonal from the top right, cells 3, 5 and 7.
    hint: There are two diagonals. Check the three cells of each.
  - id: no-draw
    rule: end-game
    overrides: [drawn = false]
    symptom: You play on when the board is full.
    hint: A game can end without a line. After each move, is there room for another?
  - id: early-draw
    rule: end-game
    overrides: [drawn = true if empty-cells = 1]
    symptom: You call a draw while one cell is still empty.
    hint: A game can have nine moves. Check where your count of them starts.
  - id: draw-beats-win
    rule: end-game
    overrides: [wins = false if empty-cells = 0]
    symptom: You call it a draw when the last mark completes a line.
    hint: Which do you test first, a full board or a line?
  - id: loser-wins
    rule: end-game
    overrides: [winner = opponent if not tied]
    symptom: You give the win to the side that did not make the line.
    hint: Do you pass the turn before you name the winner?

slips:
  place:
    cell += 1: play the cell after the chosen one
    cell += -1: play the cell before the chosen one
    own-piece = false: put down the opponent's mark
  end-turn:
    turn-passes = false: do not pass the turn
  invalid-move:
    in-play = true: accept a move after the end
    own-turn = true: accept a move out of turn
    cell-exists = false: refuse a legal move
    is-empty = true: accept a mark in a taken cell
    tries-again = false: pass the turn when you refuse a move
    listed = true: list a taken cell as a legal move
    listed = false: leave a legal move out of the list
  end-game:
    line-wins = true: give the win without three in a line
    line-wins = false: miss three in a line
    drawn = true: call a draw too early
    drawn = false: play on when the board is full
    winner = x: give the win to x
    winner = o: give the win to o
    winner = draw: call a won game a draw
    winner = mover: give the win to the side that moved last
    last-turn = opponent: pass the turn although the game is over
    last-turn = mover: leave the turn with the mover although the game is over

circumstances:
  not in-play: the game is over
  not own-turn: it is the other side's turn
  not cell-exists: the cell is outside 1 to 9
  not is-empty: the cell is taken
  holds-own: the cell holds the mover's own mark
  cell: the cell is {}
  empty-cells: the move leaves {} cells empty
  kind: the line is a {}
  line = top-row: the line is the top row
  line = middle-row: the line is the middle row
  line = bottom-row: the line is the bottom row
  line = left-column: the line is the left column
  line = middle-column: the line is the middle column
  line = right-column: the line is the right column
  line = falling: the line is the diagonal from the top left
  line = rising: the line is the diagonal from the top right
  own-marks: the mover has {} marks in the line
  line-is-full: the line's three cells are taken
  tied: the game is a draw
