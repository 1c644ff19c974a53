# Moves that are not allowed: a taken square, one that turns nothing, anything but a square from a1
# to h8, a move out of turn, and a move after the end. The engine must say that it refuses, and
# change nothing. `legal: false` checks both. A crash is not a refusal.
game: othello
rule: invalid-move
both_seats: true
scenarios:
  - name: a square far from any disc is refused
    tags: [basic, from-start]
    given: start
    when: {move: a1, legal: false}
    then: {turn: black}

  - name: a square next to the other side that closes nothing is refused
    tags: [basic, from-start]
    given: start
    when: {move: c3, legal: false}
    then: {turn: black}

  - name: a square next to an own disc that closes nothing is refused
    tags: [basic, from-start]
    given: start
    when: {move: f3, legal: false}
    then: {turn: black}

  - name: a square with an own disc is refused
    tags: [basic, from-start]
    given: start
    when: {move: e4, legal: false}
    then: {turn: black}

  - name: a square with the other side's disc is refused
    tags: [basic, from-start]
    given: start
    when: {move: d4, legal: false}
    then: {turn: black}

  - name: file i is refused
    tags: [basic, from-start]
    given: start
    when: {move: i4, legal: false}
    then: {turn: black}

  - name: row 9 is refused
    tags: [basic, from-start]
    given: start
    when: {move: d9, legal: false}
    then: {turn: black}

  - name: row 0 is refused
    tags: [edge, from-start]
    given: start
    when: {move: d0, legal: false}
    then: {turn: black}

  - name: a square with more after it is refused
    tags: [edge, malformed, from-start]
    given: start
    when: {move: d33, legal: false}
    then: {turn: black}

  - name: a file without a row is refused
    tags: [edge, malformed, from-start]
    given: start
    when: {move: d, legal: false}
    then: {turn: black}

  - name: two letters are refused
    tags: [edge, malformed, from-start]
    given: start
    when: {move: dd, legal: false}
    then: {turn: black}

  - name: there is no move for passing
    tags: [edge, malformed, from-start]
    given: start
    when: {move: pass, legal: false}
    then: {turn: black}

  - name: empty text is refused
    tags: [edge, malformed, from-start]
    given: start
    when: {move: "", legal: false}
    then: {turn: black}

  - name: white is refused a square that turns nothing
    tags: [basic, from-start]
    given: start
    when: [d3, {move: c4, legal: false}]
    then: {turn: white}

  - name: a side that was refused may try again
    tags: [basic, from-start]
    given: start
    when: [{move: a1, legal: false}, d3]
    then:
      board:
        - "........"
        - "........"
        - "...B...."
        - "...BB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"

  - name: white may not move first
    tags: [basic, from-start]
    given: start
    when: {move: e3, by: white, legal: false}
    then: {turn: black}

  - name: white may not make black's move
    tags: [edge, from-start]
    given: start
    when: {move: d3, by: white, legal: false}
    then: {turn: black}

  - name: black may not move twice in a row
    tags: [basic, from-start]
    given: start
    when: [d3, {move: f5, by: black, legal: false}]
    then: {turn: white}

  - name: neither side may move after the end
    tags: [basic, from-start]
    given: start
    when:
      - d3
      - c3
      - b3
      - d2
      - e1
      - d6
      - d7
      - e3
      - f4
      - {move: c4, by: white, legal: false}
      - {move: c4, by: black, legal: false}
    then: {winner: black}

  - name: black has four moves at the start
    tags: [basic, from-start]
    given: start
    then: {moves: [d3, c4, f5, e6]}

  - name: white has three replies
    tags: [basic, from-start]
    given: start
    when: d3
    then: {moves: [c3, e3, c5]}

  - name: a square with the other side's disc is refused although it would close a line
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "..WWW..."
        - "...WW..."
        - "...BW..."
        - "........"
        - "........"
      turn: black
    when: {move: d4, legal: false}
    then: {turn: black}

  - name: a square with an own disc is refused although it would close a line
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "..W....."
        - "..BWB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: {move: c4, legal: false}
    then: {turn: black}

  - name: row 0 is refused although it would close a line
    tags: [edge]
    given:
      board:
        - "...W...."
        - "...W...."
        - "...B...."
        - "...BB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: {move: d0, legal: false}
    then: {turn: black}

  - name: a square whose line runs into the edge is refused
    tags: [edge]
    given:
      board:
        - "....W..."
        - "...W...."
        - ".WWB...."
        - "...BW..."
        - "...WB..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: {move: e2, legal: false}
    then: {turn: black}

  - name: a square whose line has a gap is refused
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "...B.W.."
        - "...BW..."
        - "..WWB..."
        - "....B..."
        - "........"
        - "........"
      turn: black
    when: {move: g3, legal: false}
    then: {turn: black}

  - name: row 0 does not stand for row 8
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...WB..."
        - "..BWB..."
        - "...W...."
        - "........"
      turn: black
    when: {move: c0, legal: false}
    then: {turn: black}

  - name: row 9 does not stand for row 1
    tags: [edge]
    given:
      board:
        - "........"
        - "...W...."
        - ".BBW...."
        - "...WB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: {move: d9, legal: false}
    then: {turn: black}

  - name: file i does not stand for file a of the next row
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "..W....."
        - ".WWWB..."
        - "...BB..."
        - "....B..."
        - "........"
        - "........"
      turn: black
    when: {move: i3, legal: false}
    then: {turn: black}

  - name: a side that was passed over may not make the other's move
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "..WWW..B"
        - "...WWWBW"
        - ".....W.."
        - "......W."
        - "........"
      turn: black
    when: [h6, {move: c5, by: white, legal: false}]
    then: {turn: black}

  - name: a move that closes several lines is listed once
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...WB..."
        - "...WB..."
        - "........"
        - "........"
      turn: black
    then: {moves: [c3, c4, c5, c6, c7]}

  - name: a taken square that would close a line is not listed
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "....W..."
        - "..BBW..."
        - "...BWB.."
        - ".....W.."
        - "........"
        - "........"
      turn: black
    then: {moves: [f2, d3, f3, f4, f7, g7]}

  - name: moves on all four edges are listed
    tags: [edge]
    given:
      board:
        - "........"
        - "....W..."
        - "..BBBB.."
        - "..WWW..."
        - ".WWWWW.."
        - ".....W.."
        - "......W."
        - "........"
      turn: black
    then: {moves: [d1, e1, f1, a6, b6, c6, d6, e6, g6, h8]}

  - name: moves in the corners a1 and h8 are listed
    tags: [edge]
    given:
      board:
        - "........"
        - ".W.B...."
        - ".WBB...."
        - ".WWWW..."
        - "...BW..."
        - "...BBW.."
        - "......W."
        - "........"
      turn: black
    then: {moves: [a1, a2, a3, e3, f3, f4, a5, b5, c5, f5, g6, h8]}

  - name: moves in the corners h1 and a8 are listed
    tags: [edge]
    given:
      board:
        - "........"
        - "......W."
        - ".W..BW.."
        - "WWWBB..."
        - "BWWWBB.."
        - "WBWBB..."
        - ".WBB...."
        - "........"
      turn: black
    then: {moves: [h1, a2, b2, a3, c3, g3, a7, a8, b8]}
