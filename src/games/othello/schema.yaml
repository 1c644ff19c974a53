sides: [black, white]
layout:
  grid:
    columns: [a, b, c, d, e, f, g, h]
    rows: [1, 2, 3, 4, 5, 6, 7, 8]
    moves: square
    pieces:
      - {mark: B, side: black, name: disc}
      - {mark: W, side: white, name: disc}
tour:
  games: 12
  openings: # to a side's last disc, a pass of each side, a draw, and an end with a square empty
    - [d3, c3, b3, d2, e1, d6, d7, e3, f4]
    - [f5, f6, d3, g5, h5, h4, f7, h6, e7, g7, h7, d8, c5, c6, e3, f8, b7, h8, c3, h3]
    - [f5, f6, d3, g5, h5, h4, g7, h6]
    - [e6, d6, c6, d7, c5, b4, b5, b6, b7, f5, a6, f3, a4, a5, b3, c7, g2, e3, c4, c3, d8, e7, e8, g3, g5, b2, g4, c8, b1, f8, b8,
       h3, d2, a8, d3, c1, e2, f1, a7, g6, f7, d1, e1, a1, h5, f6, g1, f2, g8, a3, a2, h6, h7, g7, f4, h4, h8, c2, h2, h1]
    - [f5, f4, c3, e6, d3, g4, g5, h6, e7, c4, b3, b2, h4, c5, a1, a2, g6, b1, c1, g3, f6, f3, a3, g7, b6, c6, b4, e3, b5, e8, h7,
       d2, f7, h8, d1, a4, d7, h5, h3, c2, d6, a7, g8, f8, a6, f2, g1, h2, a8, d8, c8, e1, a5, e2, g2, b8, f1, c7, b7]

rules:
  - name: start
    sentence: White starts on d4 and e5, and black on e4 and d5. Black moves first.
  - name: flip
    sentence: The mover's disc goes on the chosen square. In all eight directions, it turns each unbroken line of the other side's discs that ends at another disc of the mover's.
  - name: pass
    settles: turn
    sentence: A side without a legal move is passed over, so the other side moves again.
  - name: end-turn
    settles: turn
    sentence: After a move, the turn passes to the other side if that side has a legal move.
  - name: invalid-move
    sentence: A taken square, a square that turns no disc, anything but a square from a1 to h8, and a move out of turn or after the end are refused, and nothing changes.
    otherwise:
      - {when: waives-bad-moves, sentence: "The side to move chooses an empty square on which its disc turns at least one. Any other empty square is refused."}
    also:
      - {when: waives-bad-moves and not waives-taken-cell, sentence: "A taken square is refused, and nothing changes."}
      - {when: waives-bad-moves and not waives-bad-cell, sentence: "Anything but a square from a1 to h8 is refused, and nothing changes."}
      - {when: waives-bad-moves and not waives-out-of-turn, sentence: A move out of turn is refused.}
      - {when: waives-bad-moves and not waives-after-end, sentence: A move after the end is refused.}
  - name: end-game
    settles: winner
    sentence: The game ends when neither side can move, whether or not the board is full. The side with more discs wins, and equal numbers are a draw.

situations:
  - {rule: start, name: a new game, when: starts}
  - {rule: end-turn, name: the turn passes, when: turn-passes}
  - {rule: end-game, name: the game goes on, when: not ends, idle: true}
  - {rule: flip, name: "a line is turned {}", when: piece-is-put, each: {turned-towards: [[up-left, up and to the left], [up, upwards], [up-right, up and to the right], [left, to the left], [right, to the right], [down-left, down and to the left], [down, downwards], [down-right, down and to the right]]}}
  - {rule: flip, name: a line of several discs is turned, when: longest > 1}
  - {rule: flip, name: a line of six discs is turned, when: longest = 6}
  - {rule: flip, name: several lines are turned, when: lines > 1}
  - {rule: end-turn, name: the turn passes from a side that has no move left, when: turn-passes and not mover-can-move}
  - {rule: pass, name: a side is passed over, when: passed-over}
  - {rule: end-game, name: the board is full, when: ends and empty-squares = 0}
  - {rule: end-game, name: neither side can move although squares are empty, when: ends and empty-squares > 0}
  - {rule: end-game, name: a side loses its last disc, when: wiped-out}
  - {rule: end-game, name: the side that moved last loses, when: not mover-leads and not tied}
  - {rule: end-game, name: a draw, when: tied}
  - {rule: invalid-move, name: a square that turns nothing, when: not closes-a-line}
  - {rule: invalid-move, name: a taken square, when: not is-empty}
  - {rule: invalid-move, name: a move that is no square, when: not square-exists or malformed}
  - {rule: invalid-move, name: a move out of turn, when: not own-turn}
  - {rule: invalid-move, name: a move after the end, when: not in-play}
  - {rule: invalid-move, name: the legal moves are listed, when: lists and not over}
  - {rule: end-game, name: moves are listed after the end, when: lists and over}

faults:
  - id: white-begins
    rule: start
    overrides: [black-begins = false]
    symptom: You let white move first.
    hint: Check whose turn it is in a new game.
  - id: centre-swapped
    rule: start
    overrides: [usual-colour = false]
    symptom: You start with black on d4 and e5, where white belongs.
    hint: Row 1 is the top row. Check the colour of each of the four discs.
  - id: no-diagonals
    rule: flip
    overrides: [closes = false if diagonal]
    symptom: You never close or turn a diagonal line.
    hint: A line can run in eight directions. Which do you look along?
  - id: one-line-only
    rule: flip
    overrides: [disc-turns = false if not first-line]
    symptom: You turn only one line when a disc closes several.
    hint: Does your loop over the directions stop at the first that works?
  - id: nearest-disc-only
    rule: flip
    overrides: [disc-turns = false if distance > 1]
    symptom: You turn only the nearest disc of each line.
    hint: Turn every disc up to the one that closes the line.
  - id: farthest-disc-stays
    rule: flip
    overrides: [disc-turns = false if farthest]
    symptom: You leave the last disc of each line unturned.
    hint: Check where the loop that turns the discs stops.
  - id: edge-closes-line
    rule: flip
    overrides: [closes = true if ends-at = edge]
    symptom: You turn a line that runs into the edge, with no disc of the mover's to close it.
    hint: When your walk along a line stops, check why it stopped.
  - id: gap-closes-line
    rule: flip
    overrides: [closes = true if ends-at = gap]
    symptom: You turn a line that ends at an empty square.
    hint: Only a disc of the mover's closes a line.
  - id: jumps-gaps
    rule: flip
    overrides: [gap-stops = false]
    symptom: You follow a line across empty squares.
    hint: An empty square ends the walk along a line, and nothing turns there.
  - id: fills-gaps
    rule: flip
    overrides: [gap-stops = false, gap-is-filled = true]
    symptom: You take empty squares in a line for the other side's discs, and fill them.
    hint: A square that is not the mover's may be empty too.
  - id: turns-past-own-disc
    rule: flip
    overrides: [own-disc-stops = false]
    symptom: You follow a line past the mover's disc that closes it, and turn discs beyond it.
    hint: Stop at the first disc of the mover's.
  - id: negative-index-wraps
    rule: flip
    overrides: [edge-stops = false if edge = top or edge = left]
    symptom: You follow a line over the top or left edge, and on from the opposite edge.
    hint: "Check the lower bounds too: in some languages, index -1 is the last item."
  - id: rows-run-together
    rule: flip
    overrides: [rows-are-apart = false]
    symptom: You follow a line over the left or right edge, and on into the neighbouring row.
    hint: In a flat list, the square after h1 is a2. Check the file after each step.
  - id: opponent-never-moves
    rule: end-turn
    overrides: [can-move = false if not is-mover]
    symptom: You keep the turn with one side, and end the game when that side has no move.
    hint: Do you pass the turn before you ask whether the next side can move?
  - id: no-pass
    rule: pass
    overrides: [passed-over = false]
    symptom: You give the turn to a side that has no legal move.
    hint: Before you pass the turn, check that the other side can move.
  - id: never-looks-for-moves
    rule: pass
    overrides: [can-move = true if empty-squares > 0]
    symptom: You never check whether a side can move, so nobody is passed over and only a full board ends the game.
    hint: After each move, look for a legal move of the other side, and then for one of the mover's.
  - id: never-passes-or-ends
    rule: pass
    overrides: [can-move = true]
    symptom: You never notice that a side cannot move, so nobody is passed over and the game never ends.
    hint: After each move, look for a legal move of the other side, and then for one of the mover's.
  - id: idle-move-accepted
    rule: invalid-move
    overrides: [closes-a-line = true]
    symptom: You accept a disc that turns nothing.
    hint: A move must close at least one line. Check that before you put the disc down.
  - id: own-neighbour-suffices
    rule: invalid-move
    overrides: [closes = true if length = 0]
    symptom: You allow a disc next to one of the mover's own, with nothing between them to turn.
    hint: A closed line has at least one disc of the other side's.
  - id: taken-square-accepted
    rule: invalid-move
    overrides: [is-empty = true]
    symptom: You accept a disc on a square that is taken.
    hint: Check that the square is empty before you look for lines.
  - id: row-zero-wraps
    rule: invalid-move
    overrides: [row = 8 if row = 0]
    symptom: You play row 0 as if it were row 8.
    hint: "Check the lower end of the range too: in some languages, index -1 is the last item."
  - id: row-zero-half-wraps
    rule: invalid-move
    overrides: [square-exists = true if row = 0 and not too-high]
    symptom: You accept a square in row 0 if a line from there would be closed, and put its disc in row 8.
    hint: "Check the lower end of the range too: in some languages, index -1 is the last item."
  - id: file-runs-on
    rule: invalid-move
    overrides: [row += 1 if file = 9, file = 1 if file = 9]
    symptom: You play a square just right of the board as the first square of the next row.
    hint: Check the file and the row each by itself, before you turn them into one index.
  - id: listed-for-each-line
    rule: invalid-move
    overrides: [listed-once = false]
    symptom: You list a move once for each line that it closes.
    hint: Stop looking along the directions once one of them allows the move.
  - id: ends-when-one-is-stuck
    rule: pass
    overrides: [ends = true if not opponent-can-move]
    symptom: You end the game as soon as one side has no move.
    hint: That side is passed over. The game ends only when neither can move.
  - id: ends-when-either-is-stuck
    rule: pass
    overrides: [ends = true if not opponent-can-move or not mover-can-move]
    symptom: You end the game as soon as either side has no move, even the one that has just moved.
    hint: "The game goes on while one of the two can move: check `and` against `or`."
  - id: ends-only-when-full
    rule: end-game
    overrides: [ends = false if empty-squares > 0]
    symptom: You play on when neither side can move, unless the board is full.
    hint: A game can end with empty squares. After each move, can either side move?
  - id: last-row-uncounted
    rule: end-game
    overrides: [disc-counts = false if disc-row = 8]
    symptom: You leave row 8 out of the final count.
    hint: Check where your loop over the rows stops.
  - id: fewer-discs-win
    rule: end-game
    overrides: [more-discs-win = false]
    symptom: You give the win to the side with fewer discs.
    hint: Check which way round you compare the two counts.
  - id: black-wins-ties
    rule: end-game
    overrides: [winner = black if tied]
    symptom: You give black the win when both sides have as many discs.
    hint: &three-results There are three results. Which of them does your last `else` take?
  - id: white-wins-ties
    rule: end-game
    overrides: [winner = white if tied]
    symptom: You give white the win when both sides have as many discs.
    hint: *three-results
  - id: last-mover-wins
    rule: end-game
    overrides: [winner = mover]
    symptom: You give the win to the side that moved last, whatever the count.
    hint: Count the discs of each colour.

slips:
  start:
    usual-colour = false: start with a disc of the wrong colour
    disc-is-laid = false: leave out a starting disc
    start-file += 1: put a starting disc a file too far right
    start-file += 2: put a starting disc two files too far right
    start-file += -1: put a starting disc a file too far left
    start-file += -2: put a starting disc two files too far left
    start-row += 1: put a starting disc a row too low
    start-row += 2: put a starting disc two rows too low
    start-row += -1: put a starting disc a row too high
    start-row += -2: put a starting disc two rows too high
  flip:
    file-first = false: swap file and row
    from-the-top = false: count the rows from the bottom
    file += 1: play a file to the right of the chosen one
    file += -1: play a file to the left of the chosen one
    row += 1: play a row below the chosen one
    row += -1: play a row above the chosen one
    closes-a-line = false: refuse a legal move
    closes = false: miss a closed line
    closes = true: take an open line for closed
    gap-stops = false: follow a line across an empty square
    own-disc-stops = false: follow a line past the mover's disc
    edge-stops = false: follow a line over the edge and on from the opposite edge
    rows-are-apart = false: follow a line over the side and on into the next row
    piece-is-put = false: do not put the new disc down
    own-piece = false: put down a disc of the other colour
    disc-turns = false: leave a disc of a closed line unturned
  pass:
    passed-over = false: give the turn to a side that has no legal move
    can-move = false: take a side that can move for one that cannot
    can-move = true: take a side that cannot move for one that can
  invalid-move:
    nothing-follows = true: read only two characters of a move, and so accept d33 as d3
    row = 8: play the move in row 8
    row = 1: play the move in row 1
    square-exists = false: refuse a legal move
    is-empty = true: accept a disc on a taken square
    closes-a-line = true: accept a disc that turns nothing
    skips-taken = false: count taken squares among a side's legal moves
    listed = true: count a square that turns nothing among a side's legal moves
    listed = false: overlook one of a side's legal moves
  end-game:
    ends = true: end the game while a side can still move
    ends = false: play on when neither side can move
    winner = black: give the win to black
    winner = white: give the win to white
    counted = with-empty: count the empty squares as discs
    counted = before-turning: count the discs before the last move has turned any
    disc-counts = false: leave a disc out of the final count
    counted += 1: count a disc too many
    counted += -1: count a disc too few

inner: [file-first, from-the-top, file]

circumstances:
  too-high: the square lies beyond file h or row 8
  played: the move is played
  not played: you look for a side's legal moves
  not square-exists: the square is off the board
  not is-empty: the square is taken
  holds: the square holds {}
  holds-own: the square holds the mover's own disc
  not closes-a-line: the move turns nothing
  file: the square's file, counted from a, is {}
  row: the square's row is {}
  lines: the move closes {} lines
  direction: the line runs {}
  diagonal: the line is diagonal
  length: the line has {} discs to turn
  ends-at = edge: the line runs into the edge
  ends-at = gap: the line ends at an empty square
  end-file: the file where the line ends, counted from a, is {}
  end-is-last: the line ends on the last square before the edge
  end-row: the row where the line ends is {}
  edge: the line leaves by the {} edge
  beyond-is-own: the mover has a disc at the opposite edge
  first-line: it is the first of the lines, taken from the top left
  last-line: it is the last of the lines, taken from the top left
  distance: the disc is number {} from the new one
  farthest: it is the last disc of its line
  empty-squares > 0: squares are left empty
  empty-squares < 2: at most one square is left empty
  ends: the move ends the game
  wiped-out: the other side has no disc left
  not mover-can-move: the mover has no further move
  not opponent-can-move: the other side has no move
  mover-leads: the side that moved last has more discs
  margin: the counts are {} apart
  disc-file: its file, counted from a, is {}
  disc-row: it is in row {}
  colour: you count for {}
  is-mover: that side has just moved
  options = 1: the side has exactly one move
