sides: [x, o]
layout:
  grid:
    columns: 3
    rows: 3
    moves: cell
    pieces:
      - {mark: X, side: x, name: mark}
      - {mark: O, side: o, name: mark}
tour:
  games: 40
  openings: [ # to each row and column, with each of the other two empty
    [1, 4, 2, 5, 3], [2, 7, 3, 8, 1], [6, 1, 4, 2, 5], [4, 7, 5, 8, 6],
    [8, 1, 9, 2, 7], [9, 4, 7, 5, 8], [1, 2, 4, 5, 7], [4, 3, 7, 6, 1],
    [8, 1, 2, 4, 5], [2, 3, 5, 6, 8], [6, 1, 9, 4, 3], [9, 2, 3, 5, 6]]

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
    otherwise:
      - {when: waives-bad-moves, sentence: "The side to move chooses an empty cell."}
    also:
      - {when: waives-bad-moves and not waives-taken-cell, sentence: "A taken cell is refused, and nothing changes."}
      - {when: waives-bad-moves and not waives-bad-cell, sentence: "A cell outside 1 to 9 is refused, and nothing changes."}
      - {when: waives-bad-moves and not waives-out-of-turn, sentence: A move out of turn is refused.}
      - {when: waives-bad-moves and not waives-after-end, sentence: A move after the end is refused.}
  - name: end-game
    settles: winner
    sentence: Three marks of one side in a row, column or diagonal win. A full board without them is a draw.

situations:
  - {rule: start, name: a new game, when: starts}
  - {rule: end-turn, name: the turn passes, when: turn-passes}
  - {rule: end-game, name: the game goes on, when: not drawn, idle: true}
  - {rule: end-game, name: the game goes on with one cell left, when: not drawn and open = 1, idle: true}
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
  - {rule: end-game, name: the last mark wins, when: wins and open = 0}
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
  - id: rows-are-one-list
    rule: place
    overrides: [one-mark = false if rows-alike]
    symptom: In a new game, a mark fills its whole column.
    hint: Are the rows of your new board one list, several times over? Make a list for each.
  - id: other-mark
    rule: place
    overrides: [own-piece = false, line-of-piece = false]
    symptom: You put down the opponent's mark, and then look for a line of the mover's.
    hint: Which mark goes with which side?
  - id: plays-for-opponent
    rule: place
    overrides: [own-piece = false, mover-wins = false]
    symptom: You put down the opponent's mark, which can then win for the opponent.
    hint: Which mark goes with which side?
  - id: own-marks-erased
    rule: place
    overrides: [own-marks-stay = false]
    symptom: You take the mover's earlier marks off the board when you put a new one down.
    hint: Do you add the cell to those of the mover, or replace them with it?
  - id: first-mark-lost
    rule: place
    overrides: [marked-cell += -1, counts-round = false, &lost-mark-counts drawn = true if open = 1 and not counts-round]
    symptom: You mark the cell before the chosen one, and lose a mark in cell 1.
    hint: Do you count the cells from 0 in one place, and from 1 in another?
  - id: last-mark-lost
    rule: place
    overrides: [marked-cell += 1, counts-round = false, *lost-mark-counts]
    symptom: You mark the cell after the chosen one, and lose a mark in cell 9.
    hint: Do you count the cells from 0 in one place, and from 1 in another?
  - id: taken-cell-overwritten
    rule: invalid-move
    overrides: [is-empty = true]
    symptom: You accept a mark in a cell that is taken.
    hint: Check the cell before you change anything, and signal the refusal.
  - id: taken-cell-wastes-turn
    rule: invalid-move
    overrides: [is-empty = true, piece-is-put = false if holds != nothing]
    symptom: You accept a move into a taken cell, which changes nothing but passes the turn.
    hint: When the cell is taken, signal the refusal and stop there.
  - id: refusal-costs-turn
    rule: invalid-move
    overrides: [tries-again = false if not is-empty]
    symptom: You pass the turn when you refuse a taken cell.
    hint: Change the turn only once the move has been made.
  - id: bad-cell-wastes-turn
    rule: invalid-move
    overrides: [refuses = false if not cell-exists, tries-again = false if not cell-exists]
    symptom: You accept a move into a cell outside 1 to 9, which changes nothing but passes the turn.
    hint: When no cell has that number, signal the refusal and stop there.
  - id: high-cell-counts
    rule: invalid-move
    overrides: [cell-exists = true if cell > 9, counts-round = false, *lost-mark-counts]
    symptom: You accept a cell above 9, and count its mark towards a full board.
    hint: Check the upper end of the range too.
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
  - id: empty-line-hides-win
    rule: end-game
    overrides: [line-wins = false if after-empty-line]
    symptom: You miss three in a line when a line that you look at before it is empty.
    hint: Three empty cells are equal too. Does your search stop there?
  - id: empty-line-wins
    rule: end-game
    overrides: [line-wins = true if line-is-empty]
    symptom: You give the win for three empty cells in a line.
    hint: Three empty cells are equal too. Check that they hold a mark.
  - id: early-draw
    rule: end-game
    overrides: [drawn = true if open = 1]
    symptom: You call a draw while one cell is still empty.
    hint: A game can have nine moves. Check where your count of them starts.

slips:
  place:
    cell += 1: play the cell after the chosen one
    cell += -1: play the cell before the chosen one
    from-the-left = false: count each row's cells from the right
    column-is-shifted = true: take the column from the cell's number without first subtracting 1
    marks-that-cell = false: check the chosen cell, and then swap its row and column as you mark it
    marked-cell += 1: check the chosen cell, and then mark the one after it
    marked-cell += -1: check the chosen cell, and then mark the one before it
    piece-is-put = false: do not put the mark down
    own-piece = false: put down the opponent's mark
  invalid-move:
    cell = 1: play cell 1
    cell = 9: play cell 9
    cell += -9: count on from cell 1 after cell 9
    cell-exists = false: refuse a legal move
    is-empty = false: take an empty cell for a taken one
    is-empty = true: accept a mark in a taken cell
    checked-cell += 1: check the cell after the chosen one to see whether it is taken
    checked-cell += -1: check the cell before the chosen one to see whether it is taken
    covers-old-mark = false: count the new mark for the mover, but show the old one
  end-game:
    line-wins = false: miss three in a line
    line-wins = true: give the win without three in a line
    false-line-wins = true: give the win for three marks that are not in a line
    matches = true: count a cell that is not the mover's towards a line
    line-cell = 1: look at cell 1
    line-cell = 2: look at cell 2
    line-cell = 3: look at cell 3
    line-cell = 4: look at cell 4
    line-cell = 5: look at cell 5
    line-cell = 6: look at cell 6
    line-cell = 7: look at cell 7
    line-cell = 8: look at cell 8
    line-cell = 9: look at cell 9
    winner = x: give the win to x
    winner = o: give the win to o

inner: [column-is-shifted, marks-that-cell, checked-cell, line-cell]

circumstances:
  not cell-exists: the cell is outside 1 to 9
  not is-empty: the cell is taken
  holds: the cell holds {}
  holds-own: the cell holds the mover's own mark
  cell: the cell is {}
  row: the cell is in row {}
  column: the cell is in column {}
  open: the move leaves {} cells empty
  first-open: the first empty cell is {}
  last-open: the last empty cell is {}
  full-rows: the board has {} full rows
  kind: the line is a {}
  line = top-row: the line is the top row
  line = middle-row: the line is the middle row
  line = bottom-row: the line is the bottom row
  line = left-column: the line is the left column
  line = middle-column: the line is the middle column
  line = right-column: the line is the right column
  line = falling: the line is the diagonal from the top left
  line = rising: the line is the diagonal from the top right
  step: their cell numbers are {} apart
  first-cell: the first of them is in cell {}
  line-cell: in place of cell {}
  place: it is number {} of the line's three
  cell-is-marked: it holds the other mark
  own-marks: the mover has {} marks in the line
  line-is-empty: the line's three cells are empty
  line-is-full: the line's three cells are taken
