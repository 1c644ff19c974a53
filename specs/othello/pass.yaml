# Passing. A side that has no legal move is passed over, and the other side moves again. There is no
# move for passing: the engine sees to it.
game: othello
rule: pass
both_seats: true
scenarios:
  - name: black moves again when white has no move
    tags: [basic, from-start]
    given: start
    when: [f5, f6, d3, g5, h5, h4, f7, h6, e7, g7, h7, d8, c5, c6, e3, f8, b7, h8, c3, h3]
    then: {turn: black}

  - name: white moves again when black has no move
    tags: [basic, from-start]
    given: start
    when: [f5, f6, d3, g5, h5, h4, g7, h6]
    then: {turn: white}

  - name: a side that was passed over moves again when it can
    tags: [basic, from-start]
    given: start
    when: [f5, f6, d3, g5, h5, h4, f7, h6, e7, g7, h7, d8, c5, c6, e3, f8, b7, h8, c3, h3, b2]
    then: {turn: white}

  - name: a side is passed over early in a game
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "...W...."
        - "...WW..B"
        - "...WWWBW"
        - ".....W.."
        - "......W."
        - "........"
      turn: black
    when: h6
    then: {turn: black}

  - name: a side is passed over on a crowded board
    tags: [edge]
    given:
      board:
        - ".W.BBBBB"
        - ".W.BBBWB"
        - "WWWBBBWW"
        - "WWWBBBW."
        - "WBWBBW.."
        - "WWWWBW.."
        - ".BWBBB.."
        - "BBBBBBB."
      turn: black
    when: c2
    then: {turn: black}

  - name: a side is passed over with two squares left
    tags: [edge]
    given:
      board:
        - "BW.BBBBB"
        - "WWBBBBBB"
        - "WWBBWBBB"
        - "BWWBBWBB"
        - "BWWWWBWB"
        - "BWBWWWWB"
        - "BWWBW.WB"
        - "BBBBBBB."
      turn: black
    when: c1
    then: {turn: black}

  - name: a side is passed over with one square left
    tags: [edge]
    given:
      board:
        - "WWWWBBBB"
        - "WWBBBBBB"
        - "WWBWWBWW"
        - "WWBWBBWB"
        - "WWWBBWWB"
        - "WWWWWBWB"
        - "WWWWWWWB"
        - ".WWWW.WB"
      turn: black
    when: a8
    then: {turn: black}

  - name: a side is passed over although it has more discs
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "...W...."
        - "...WW..B"
        - "...WWWBW"
        - ".....W.."
        - ".....W.."
        - "........"
      turn: black
    when: h6
    then: {turn: black}

  - name: a side is passed over twice in a row
    tags: [edge]
    given:
      board:
        - ".WBBBBBB"
        - "BBWBBBBB"
        - "WBWWBBBB"
        - "WWWWWWBW"
        - "WWWWWWWW"
        - "WWWW.W.W"
        - "WWW.W..."
        - "WWW....."
      turn: black
    when: [{move: a1, then: {turn: black}}, h7]
    then: {turn: black}

  - name: after a pass the legal moves are the mover's
    tags: [edge]
    given:
      board:
        - "BBBBBBBB"
        - "BBWBBBBB"
        - "WBWWBBBB"
        - "WWWWWWBW"
        - "WWWWWWWW"
        - "WWWW.W.W"
        - "WWW.W..."
        - "WWW....."
      turn: black
    when: h7
    then: {moves: [e6, g6, d7, f7, g7, d8]}
