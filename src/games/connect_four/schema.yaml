sides: [red, yellow]
layout:
  grid:
    columns: [1, 2, 3, 4, 5, 6, 7]
    rows: [6, 5, 4, 3, 2, 1]
    moves: column
    pieces:
      - {mark: R, side: red, name: disc}
      - {mark: Y, side: yellow, name: disc}
tour:
  games: 46
  openings: # to lines at every edge, a draw, a win by the last disc, five in a line, and an early full column
    - [1, 2, 2, 3, 7, 3, 5, 2, 7, 6, 6, 3, 4, 6, 2, 1, 1, 1, 2, 5, 6, 1, 4, 4, 2, 6, 3, 6, 1, 7, 7, 4, 5, 3, 3, 7, 4, 7, 4]
    - [5, 3, 2, 1, 2, 1, 2, 5, 4, 1, 5, 2, 4, 5, 7, 7, 7, 6, 2, 4, 5, 3, 7, 2, 1, 1, 1, 4, 3, 5, 4, 4, 3, 7, 6, 7, 6, 6, 6, 6]
    - [6, 3, 2, 2, 1, 2, 4, 6, 1, 3, 7, 6, 4, 1, 4, 2, 1, 5, 2, 5, 1, 2, 7, 6, 1, 3, 5, 7, 5, 7, 6, 5, 5, 7, 6, 7]
    - [1, 4, 4, 2, 1, 5, 6, 1, 2, 1, 1, 1, 3, 3, 2, 3, 2, 6, 6, 5, 5, 6, 6, 3, 4, 6, 7, 2, 7, 2, 4, 7, 7, 4, 3, 7, 5, 3, 7]
    - [6, 2, 4, 5, 1, 4, 3, 4, 3, 6, 6, 4, 6, 7, 4, 3, 5, 3, 6, 7, 7, 1, 2, 6, 5, 2, 4, 7, 5, 3, 2, 7, 7, 2, 1, 1, 1, 1]
    - [2, 5, 7, 7, 7, 1, 3, 1, 4, 7, 4, 4, 6, 4, 7, 2, 1, 4, 1, 5, 4, 6, 1, 7, 6, 3, 3, 6, 2, 3, 3, 1, 3, 6, 5, 6, 5, 5, 5, 2, 2, 2]
    - [5, 5, 7, 3, 5, 3, 7, 5, 6, 3, 5, 7, 2, 6, 2, 1, 6, 4, 7, 2, 1, 1, 6, 6, 4, 6, 3, 2, 5, 3, 4, 7, 3, 4, 4, 7, 4, 2, 1, 1, 1, 2]
    - [5, 2, 3, 2, 6, 2, 5, 4, 1, 5, 7, 6, 6, 1, 2, 6, 6, 7, 3, 1, 6, 3, 7, 7, 5, 4, 7, 2, 3, 3, 7, 5, 4]
    - [2, 5, 7, 7, 7, 1, 3, 1, 4, 7, 4, 4, 6, 4, 7, 2, 1, 4, 1, 5, 4, 6, 1, 7, 6, 3, 3, 6, 2, 3, 3, 1, 3, 6, 5, 5]
    - [3, 3, 3, 3, 3, 3, 5, 5]
    - [1, 3, 1, 5, 1, 7, 1]
    - [1, 7, 3, 6, 4, 4, 2]
    - [4, 4, 5, 2, 7, 3, 6]
    - [4, 3, 4, 1, 4, 4, 2, 2, 3, 3]
    - [3, 5, 7, 7, 6, 5, 7, 4, 6, 7, 5, 6]
    - [5, 4, 4, 7, 6, 4, 7, 6, 5, 4, 3, 5]

rules:
  - name: start
    sentence: The board of seven columns and six rows starts empty, and red moves first.
  - name: drop
    sentence: The mover's disc falls to the lowest empty cell of the chosen column.
  - name: end-turn
    settles: turn
    sentence: After each disc, the turn passes to the other side.
  - name: invalid-move
    sentence: A full column, a column outside 1 to 7, and a move out of turn or after the end are refused, and nothing changes.
    otherwise:
      - {when: waives-bad-moves, sentence: "The side to move chooses a column that has room."}
    also:
      - {when: waives-bad-moves and not waives-taken-cell, sentence: "A full column is refused, and nothing changes."}
      - {when: waives-bad-moves and not waives-bad-cell, sentence: "A column outside 1 to 7 is refused, and nothing changes."}
      - {when: waives-bad-moves and not waives-out-of-turn, sentence: A move out of turn is refused.}
      - {when: waives-bad-moves and not waives-after-end, sentence: A move after the end is refused.}
  - name: end-game
    settles: winner
    sentence: Four or more discs of one side in a row, column or diagonal win. A full board without them is a draw.

situations:
  - {rule: start, name: a new game, when: starts}
  - {rule: end-turn, name: the turn passes, when: turn-passes}
  - {rule: end-game, name: the game goes on, when: not drawn, idle: true}
  - {rule: end-game, name: three in a line do not win, when: longest = 3 and not drawn, idle: true}
  - {rule: drop, name: a disc falls to the bottom, when: row = 1}
  - {rule: drop, name: a disc lands on another, when: row > 1}
  - {rule: drop, name: a disc fills its column, when: row = 6}
  - rule: end-game
    name: four in {}
    when: wins
    each:
      line: [[row, a row], [column, a column], [rising, a rising diagonal], [falling, a falling diagonal]]
  - {rule: end-game, name: a line is completed in its middle, when: wins and fills-gap}
  - {rule: end-game, name: more than four in a line, when: length > 4}
  - {rule: end-game, name: a draw, when: drawn}
  - {rule: end-game, name: the last disc wins, when: wins and full}
  - {rule: invalid-move, name: a full column, when: not has-room}
  - {rule: invalid-move, name: a column outside 1 to 7, when: not column-exists or malformed}
  - {rule: invalid-move, name: a move out of turn, when: not own-turn}
  - {rule: invalid-move, name: a move after the end, when: not in-play}
  - {rule: invalid-move, name: the legal moves are listed, when: lists and not over}
  - {rule: end-game, name: moves are listed after the end, when: lists and over}

faults:
  - id: yellow-begins
    rule: start
    overrides: [red-begins = false]
    symptom: You let yellow move first.
    hint: Check whose turn it is in a new game.
  - id: disc-replaces-bottom
    rule: drop
    overrides: [row = 1]
    symptom: You put every disc in the bottom row, even where one lies already.
    hint: Look up the column for the first cell that is empty.
  - id: disc-stays-on-top
    rule: drop
    overrides: [row = 6]
    symptom: You leave every disc in the top row, where it should fall.
    hint: The board's first row is the top. From which end do you look for an empty cell?
  - id: discs-stack-downwards
    rule: drop
    overrides: [from-the-bottom = false, has-room = true if lowest-empty-row < 7]
    symptom: You put each disc in the highest empty cell of its column, where it belongs in the lowest.
    hint: The board's first row is the top. From which end do you look for an empty cell?
  - id: disc-falls-one-row
    rule: drop
    overrides: [is-free = false if cell-row < 5]
    symptom: You let a disc fall by one row at most.
    hint: Does your search for the lowest empty cell repeat, or take a single step?
  - id: disc-falls-through-yellow
    rule: drop
    overrides: [falls = true, is-free = true if holds = yellow]
    symptom: You let a disc fall through yellow discs, and take the place of one.
    hint: &any-disc A disc of either colour stops a falling one. What do you compare the cell below with?
  - id: disc-falls-through-red
    rule: drop
    overrides: [falls = true, is-free = true if holds = red]
    symptom: You let a disc fall through red discs, and take the place of one.
    hint: *any-disc
  - id: disc-falls-through-opponent
    rule: drop
    overrides: [falls = true, is-free = true if not holds-own]
    symptom: You let a disc fall through the opponent's discs, and take the place of one.
    hint: *any-disc
  - id: yellow-looks-empty
    rule: drop
    overrides: [is-free = true if holds = yellow, top-tells-room = false]
    symptom: You take a cell with a yellow disc for an empty one, even in a full column.
    hint: &empty-test Test whether the cell is empty, and not whether it lacks one colour.
  - id: red-looks-empty
    rule: drop
    overrides: [is-free = true if holds = red, top-tells-room = false]
    symptom: You take a cell with a red disc for an empty one, even in a full column.
    hint: *empty-test
  - id: opponent-looks-empty
    rule: drop
    overrides: [is-free = true if not holds-own, top-tells-room = false]
    symptom: You take a cell with the opponent's disc for an empty one, even in a full column.
    hint: *empty-test
  - id: disc-fills-column
    rule: drop
    overrides: [one-disc = false]
    symptom: You fill every empty cell of the column with the one disc.
    hint: Does your loop stop once the disc is in its cell?
  - id: rows-are-one-list
    rule: drop
    overrides: [one-disc = false if rows-alike]
    symptom: In a new game, a disc fills its whole column.
    hint: Are the rows of your new board one list, several times over? Make a list for each.
  - id: columns-are-one-list
    rule: drop
    overrides: [one-column = false if columns-alike]
    symptom: In a new game, a disc appears in every column.
    hint: Are the columns of your new board one list, several times over? Make a list for each.
  - id: disc-goes-under
    rule: drop
    overrides: [lands-on-top = false]
    symptom: You put the new disc at the bottom of its column, and push the others up.
    hint: Which end of your list is the bottom of the column, and at which do you add the disc?
  - id: plays-for-opponent
    rule: drop
    overrides: [own-piece = false, mover-wins = false]
    symptom: You put down the opponent's disc, which can then win for the opponent.
    hint: Which colour goes with which side?
  - id: other-colour
    rule: drop
    overrides: [own-piece = false, line-of-piece = false]
    symptom: You put down the opponent's disc, and then look for a line of the mover's.
    hint: Which colour goes with which side?
  - id: bottom-row-unused
    rule: drop
    overrides: [is-free = false if cell-row = 1]
    symptom: You let a disc stop one row above the bottom.
    hint: Check where your search for an empty cell begins or ends.
  - id: top-row-unused
    rule: invalid-move
    overrides: [has-room = false if lowest-empty-row = 6]
    symptom: You take a column of five discs to be full.
    hint: A column holds six. Check where your search for an empty cell stops.
  - id: full-column-accepted
    rule: invalid-move
    overrides: [has-room = true]
    symptom: You accept a disc in a full column, in place of its top disc.
    hint: Check the column before you change anything, and signal the refusal.
  - id: full-column-wastes-turn
    rule: invalid-move
    overrides: [has-room = true, piece-is-put = false if lowest-empty-row = 7]
    symptom: You accept a move into a full column, which adds no disc but passes the turn.
    hint: When you find no empty cell, signal the refusal and stop there.
  - id: seventh-disc
    rule: invalid-move
    overrides: [has-room = true, row = 7 if lowest-empty-row = 7]
    symptom: You accept a seventh disc in a column, which is not shown but can win.
    hint: "A column of six is full: check `>` against `>=`."
  - id: full-column-loses-bottom
    rule: invalid-move
    overrides: [has-room = true, row = 1 if lowest-empty-row = 7]
    symptom: You accept a disc in a full column, in place of its bottom disc.
    hint: What does your search for an empty cell give when there is none, and who checks that?
  - id: bad-column-wastes-turn
    rule: invalid-move
    overrides: [refuses = false if not column-exists, tries-again = false if not column-exists]
    symptom: You accept a move into a column outside 1 to 7, which changes nothing but passes the turn.
    hint: When no column has that number, signal the refusal and stop there.
  - id: negative-column-wraps
    rule: invalid-move
    overrides: [column += 7 if column <= 0 and column >= -6]
    symptom: You play column 0 and negative columns, counting back from column 7.
    hint: "Check the lower end of the range too: in some languages, a negative index counts from the end."
  - id: column-zero-wraps
    rule: invalid-move
    overrides: [column = 7 if column = 0]
    symptom: You play column 0 as if it were column 7.
    hint: "Check the lower end of the range too: in some languages, index -1 is the last item."
  - id: column-zero-half-wraps
    rule: invalid-move
    overrides: [column = 7 if column = 0, line-column = 0 if off-the-board]
    symptom: You put a disc for column 0 into column 7, and look for its line left of column 1.
    hint: "Check the lower end of the range too: in some languages, index -1 is the last item."
  - id: three-win
    rule: end-game
    overrides: [line-wins = true if length = 3]
    symptom: You give the win for three in a line.
    hint: Is the new disc counted twice, once for each way that you look?
  - id: any-three-win
    rule: end-game
    overrides: [line-wins = true if longest-along = 3]
    symptom: You give the win for three in a line, anywhere on the board.
    hint: How many cells do you compare, and does your count start at 0 or at 1?
  - id: five-do-not-win
    rule: end-game
    overrides: [line-wins = false if length > 4]
    symptom: You miss the win when a line has more than four discs.
    hint: "A disc can join two short lines: check `==` against `>=`."
  - id: gap-win-missed
    rule: end-game
    overrides: [line-wins = false if fills-gap]
    symptom: You miss the win when the last disc lands in the middle of its line.
    hint: Count from the new disc both ways, and add the two counts.
  - id: halves-not-added
    rule: end-game
    overrides: [line-wins = false if longer-half < 3]
    symptom: You see a win only when the new disc has three of its own on one side of it.
    hint: Count from the new disc both ways, and add the two counts.
  - id: gaps-counted-over
    rule: end-game
    overrides: [line-wins = true if nearby > 3]
    symptom: You count the mover's discs along a line even across gaps and the other colour.
    hint: Stop counting at the first cell that is not the mover's.
  - id: gaps-skipped
    rule: end-game
    overrides: [line-wins = true if unblocked > 3]
    symptom: You go on counting a line past empty cells, and stop only at the other colour.
    hint: &gap An empty cell ends a line too.
  - id: near-gaps-skipped
    rule: end-game
    overrides: [line-wins = true if unblocked-nearby > 3]
    symptom: You count the discs near the new one as a line, though empty cells lie between them.
    hint: *gap
  - id: no-row-win
    rule: end-game
    overrides: [line-wins = false if line = row]
    symptom: You miss four side by side in a row.
    hint: A line can run in four directions. Which do you look along?
  - id: no-column-win
    rule: end-game
    overrides: [line-wins = false if line = column]
    symptom: You miss four on top of one another.
    hint: A line can run in four directions. Which do you look along?
  - id: no-diagonal-win
    rule: end-game
    overrides: [line-wins = false if line = rising or line = falling]
    symptom: You miss four on a diagonal.
    hint: A line can run in four directions. Which do you look along?
  - id: no-rising-win
    rule: end-game
    overrides: [line-wins = false if line = rising]
    symptom: You miss four on a diagonal that rises to the right.
    hint: There are two kinds of diagonal. Check the step in rows and in columns for each.
  - id: no-falling-win
    rule: end-game
    overrides: [line-wins = false if line = falling]
    symptom: You miss four on a diagonal that falls to the right.
    hint: There are two kinds of diagonal. Check the step in rows and in columns for each.

slips:
  drop:
    column += 1: play the column after the chosen one
    column += -1: play the column before the chosen one
    from-the-left = false: count the columns from the right
    is-free = false: pass over an empty cell when you look for the lowest
    is-free = true: take a cell with a disc in it for an empty one
    row += 1: put the disc a row too high
    row += -1: put the disc a row too low
    piece-is-put = false: put no disc on the board
    own-piece = false: drop a disc of the other colour
  invalid-move:
    column = 1: play column 1
    column = 7: play column 7
    column += -7: count on from column 1 after column 7
    has-room = false: refuse a legal move
    has-room = true: accept a disc in a full column
    checked-column += 1: check the column after the chosen one to see whether it is full
    checked-column += -1: check the column before the chosen one to see whether it is full
  end-game:
    line-wins = true: give the win for a line of fewer than four
    line-wins = false: miss a line of four
    four-counts = false: miss four in a line
    four-counts = true: give the win for three of four cells in a line
    line-row += 1: count a line from the cell above the new disc
    line-row += -1: count a line from the cell below the new disc
    counts-outwards = true: count a line from the lowest cell that was empty
    disc-is-seen = false: leave a disc out when you count a line
    disc-column += 1: look a column too far right for a disc of a line
    disc-column += -1: look a column too far left for a disc of a line
    disc-row += 1: look a row too high for a disc of a line
    disc-row += -1: look a row too low for a disc of a line
    sides-stop = false: follow a line over one side of the board and on from the other
    top-stops = false: follow a line over the top of the board and on from the bottom
    rows-are-apart = false: follow a line over the side of the board and on into the next row
    left-stops = false: count on from column 7 when you have passed column 1
    turns-across = false: go right, and not left, when you count back along a line
    turns-up = false: keep the same step in rows when you count back along a line
    winner = red: give the win to red
    winner = yellow: give the win to yellow

inner: [checked-column, line-row, counts-outwards, disc-is-seen, disc-column, disc-row, turns-across, turns-up, left-stops]

circumstances:
  not column-exists: the column is outside 1 to 7
  off-the-board: the chosen column is outside 1 to 7
  not has-room: the column is full
  column: the column is {}
  lowest-empty-row = 7: the column is full
  lowest-empty-row: the lowest empty cell is in row {}
  cell-row: that cell is in row {}
  holds: that disc is {}
  holds-own: that disc is the mover's
  open: the move leaves {} columns open
  first-open: the first open column is {}
  last-open: the last open column is {}
  empty-cells: the move leaves {} cells empty
  full-rows: the board has {} full rows
  line = row: the line runs across
  line = column: the line is upright
  line = rising: the line is a diagonal that rises to the right
  line = falling: the line is a diagonal that falls to the right
  span: the diagonal has {} cells from edge to edge
  length: the line's discs number {}
  ahead: the new disc has {} discs of its own to the right or above
  behind: the new disc has {} discs of its own to the left or below
  fills-gap: the disc lands in the middle of the line
  first-column: the four begin in column {}
  last-column: the four end in column {}
  lowest-row: the lowest of the four is in row {}
  highest-row: the highest of the four is in row {}
  most-along: the mover has {} discs along one line, side by side or not
  longest-along: the longest such line on the board has {} discs
  place: that disc is number {} of the four, from the left or from below
  disc-column: that disc is in column {}
  disc-row: that disc is in row {}
  new-disc: the new disc is number {} of the four, from the left or from below
  has-new-disc: the new disc is one of the four
  odd-cell: number {} of the four, from the left or from below, is the odd one
  odd-cell-is-empty: the odd cell is empty
