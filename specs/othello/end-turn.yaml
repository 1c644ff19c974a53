# Taking turns. After a move it is the other side's turn, as long as that side has a legal move.
game: othello
rule: end-turn
both_seats: true
scenarios:
  - name: white moves after black
    tags: [basic, from-start]
    given: start
    when: d3
    then: {turn: white}

  - name: black moves after white
    tags: [basic, from-start]
    given: start
    when: [d3, c3]
    then: {turn: black}

  - name: the sides take turns while both can move
    tags: [basic, from-start]
    given: start
    when:
      - {move: d3, then: {turn: white}}
      - {move: c5, then: {turn: black}}
      - {move: d6, then: {turn: white}}
      - {move: c7, then: {turn: black}}
      - {move: d7, then: {turn: white}}
      - c3
    then: {turn: black}

  - name: the turn passes to a side with a single legal move
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "...W...."
        - "...WW..B"
        - "...WWWBB"
        - ".....W.B"
        - "......W."
        - "........"
      turn: black
    when: f8
    then: {turn: white}

  - name: the turn passes although the mover has no further move
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "...B...."
        - "...BB..W"
        - "...BBBWW"
        - ".....B.W"
        - "......W."
        - ".....W.."
      turn: black
    when: h8
    then: {turn: white}

  - name: the turn passes with one square left
    tags: [edge]
    given:
      board:
        - "BBBBBBBB"
        - "WWBBBBBB"
        - "WWBBWBBB"
        - "BWWBBWBB"
        - "BWWWWBWB"
        - "BWBWWWWB"
        - "BWWBW.WB"
        - "BBBBBBB."
      turn: black
    when: h8
    then: {turn: white}

  - name: the turn passes to a side that could not move before
    tags: [edge]
    given:
      board:
        - "........"
        - "........"
        - "...W...."
        - "...WW..B"
        - "...WWWBB"
        - ".....W.B"
        - ".....W.."
        - "........"
      turn: black
    when: e7
    then: {turn: white}

  - name: the turn passes after a corner is taken
    tags: [edge]
    given:
      board:
        - "........"
        - ".W......"
        - "..WW...."
        - "..BWW..."
        - "..BBB..."
        - "........"
        - "........"
        - "........"
      turn: black
    when: a1
    then: {turn: white}

  - name: the turn passes to a side whose only move is a1
    tags: [edge]
    given:
      board:
        - ".BW.B.B."
        - "BBBWWWWW"
        - "BBWBWWWW"
        - "BWBWBWWW"
        - "BBWBWWWW"
        - "BBBWBWBW"
        - "WWWBWBWW"
        - ".WWWWWWW"
      turn: black
    when: d1
    then: {turn: white}

  - name: the turn passes to a side whose only move is h8
    tags: [edge]
    given:
      board:
        - "BW.WWWW."
        - "BBWWWW.."
        - "BWBWWWW."
        - "BWWBWWWW"
        - "BWWWBWWW"
        - "BBWBBBWW"
        - "WWWWWWWB"
        - "WBBBB.B."
      turn: black
    when: f8
    then: {turn: white}
