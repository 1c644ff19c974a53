# The end of the game. It comes when neither side can move, whether or not the board is full. The
# side with more discs wins, and equal numbers are a draw. Then it is nobody's turn.
game: othello
rule: end-game
both_seats: true
scenarios:
  - name: black wins the shortest game by turning white's last disc
    tags: [basic, from-start]
    given: start
    when: [d3, c3, b3, d2, e1, d6, d7, e3, f4]
    then: {winner: black, turn: null}

  - name: there are no legal moves after the end
    tags: [basic, from-start]
    given: start
    when: [d3, c3, b3, d2, e1, d6, d7, e3, f4]
    then: {moves: []}

  - name: a game goes on while both sides can move
    tags: [basic, from-start]
    given: start
    when: [d3, c3]
    then: {winner: null}

  - name: black wins a game that fills the board
    tags: [basic, from-start]
    given: start
    when: [d3, c5, d6, c7, d7, c3, b7, e3, d2, c2, b4, b8, e7, b3, f2, e1, c1, c6, c4, e6, f6, g3,
           a3, b6, f3, f7, c8, a2, a8, g2, b5, f5, a4, a6, a5, b2, g4, e8, f4, d1, h2, h3, g1, b1,
           g7, h8, a7, g5, a1, f8, g8, d8, e2, g6, h4, f1, h1, h5, h6, h7]
    then: {winner: black, turn: null}

  - name: white wins a game that fills the board
    tags: [basic, from-start]
    given: start
    when: [c4, c3, e6, f4, g3, c6, c5, d6, e3, f3, d7, g4, h4, f6, e2, e8, b7, b5, e7, e1, d2, b3,
           f2, h2, b6, a8, b2, a6, g2, a1, a7, g1, f8, d8, a5, b4, d3, a4, c2, h3, c7, c8, a3, h1,
           b8, g5, b1, g8, f5, h5, g6, f1, h6, h7, g7, d1, a2, c1, h8, f7]
    then: {winner: white, turn: null}

  - name: a game that ends with 32 discs each is a draw
    tags: [basic, from-start]
    given: start
    when: [e6, d6, c6, d7, c5, b4, b5, b6, b7, f5, a6, f3, a4, a5, b3, c7, g2, e3, c4, c3, d8, e7,
           e8, g3, g5, b2, g4, c8, b1, f8, b8, h3, d2, a8, d3, c1, e2, f1, a7, g6, f7, d1, e1, a1,
           h5, f6, g1, f2, g8, a3, a2, h6, h7, g7, f4, h4, h8, c2, h2, h1]
    then: {winner: draw, turn: null}

  - name: the side that fills the board wins by two discs
    tags: [edge]
    given:
      board:
        - "BW.BWWWW"
        - "WWWBBWWB"
        - "WWBBBBWB"
        - "WBBBWBWB"
        - "WBBWWBWB"
        - "WBBWWWBB"
        - "WBWWWWBB"
        - "WWWWBBBB"
      turn: black
    when: c1
    then: {winner: black, turn: null}

  - name: the side that fills the board loses by two discs
    tags: [edge]
    given:
      board:
        - "BWWWWWWW"
        - "BWWWBBBB"
        - "BWBBWWBW"
        - "WWBWWWBW"
        - "BWWWBBWW"
        - "BWWWWWWW"
        - "WWWWBBWW"
        - ".BBBBBBW"
      turn: black
    when: a8
    then: {winner: white, turn: null}

  - name: the last disc draws level
    tags: [edge]
    given:
      board:
        - "BBBBBBW."
        - "WBBBBBWW"
        - "WWBBWWWW"
        - "WBWBBWBW"
        - "WWBWWWBW"
        - "WWBWWWWW"
        - "WWWWBBWW"
        - "BBBBBBWW"
      turn: black
    when: h1
    then: {winner: draw, turn: null}

  - name: the discs are counted after the last move has turned its lines
    tags: [edge]
    given:
      board:
        - "BWWWWWWW"
        - "BWWBBWWW"
        - "WWWBBBBW"
        - "WBWBWBBB"
        - "WBWBWWBB"
        - "WWBWWBBB"
        - "WWWBWBBB"
        - ".WBBBBWB"
      turn: black
    when: a8
    then: {winner: black, turn: null}

  - name: a side that loses its last disc has lost
    tags: [edge]
    given:
      board:
        - "........"
        - ".B......"
        - "..BB...."
        - "...BBB.."
        - "...BW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: f5
    then: {winner: black, turn: null}

  - name: the game ends early although both sides have discs
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - ".WBBB..."
        - ".BBBB..."
        - ".B.BB..."
        - "....B..."
        - ".....B.."
        - "......W."
      turn: black
    when: a2
    then: {winner: black, turn: null}

  - name: the mover loses when neither side can use the last square
    tags: [edge]
    given:
      board:
        - ".WWWWWWW"
        - "BBWWWWWB"
        - "BWBWWWWW"
        - "BWWBWBBW"
        - "BWBBBWW."
        - "BBWWWBWW"
        - "BWWWWWBW"
        - "BWBWWBWB"
      turn: black
    when: h5
    then: {winner: white, turn: null}

  - name: one disc more wins
    tags: [edge]
    given:
      board:
        - ".WWWWWWW"
        - "BBWWBWWB"
        - "BWBWWBBW"
        - "BBWBWWBB"
        - "BBWWBW.W"
        - "BWWBWBBW"
        - "BBBWBWBW"
        - "BWWWBBBB"
      turn: black
    when: g5
    then: {winner: black, turn: null}

  - name: equal numbers are a draw although squares are empty
    tags: [edge]
    given:
      board:
        - ".WWWWWWW"
        - "BBBWWWWW"
        - "BWBWBWWW"
        - "BWWBWWBW"
        - "BBWWBWBW"
        - "BWBBWBWW"
        - "BW.BWBBW"
        - "BBBBBBB."
      turn: black
    when: c7
    then: {winner: draw, turn: null}

  - name: a side wins with fewer than 33 discs
    tags: [edge]
    given:
      board:
        - ".BBBBBBB"
        - "WBBWBWWB"
        - "WWBBBWWB"
        - "WWWBBBWB"
        - "WBBWBWBB"
        - "WW.BWBWB"
        - "WBWWWWBB"
        - "WWWWWWW."
      turn: black
    when: c6
    then: {winner: black, turn: null}

  - name: the game goes on when only the mover can move
    tags: [edge]
    given:
      board:
        - "........"
        - ".W......"
        - "..W....."
        - "WWWWWWW."
        - "B..WW..."
        - "....W..."
        - "........"
        - "........"
      turn: black
    when: a3
    then: {winner: null}

  - name: the game goes on when only the other side can move
    tags: [edge]
    given:
      board:
        - "........"
        - ".B......"
        - "W.B....."
        - "WWBBBBB."
        - "W.WBB..."
        - "....B..."
        - "........"
        - "........"
      turn: black
    when: c6
    then: {winner: null}

  - name: the game goes on with one square left
    tags: [edge]
    given:
      board:
        - "BWWWWWBB"
        - "BBBBWWBB"
        - "BBWBBWBB"
        - "BBBWBBWB"
        - "BBBWWWWW"
        - "BBWWBWW."
        - "BBBWWWW."
        - "BBBWWWBW"
      turn: black
    when: h6
    then: {winner: null}

  - name: the game goes on when a side has more than half of the board
    tags: [edge]
    given:
      board:
        - "W.BBB..W"
        - ".W.BWBWB"
        - "..BBBWBB"
        - ".B.BBBBB"
        - "..BBBBBB"
        - "...BBBBB"
        - ".....BB."
        - ".....B.."
      turn: black
    when: f1
    then: {winner: null}
