game: connect-four
rule: end-game
scenarios:
  - name: four in a row win
    given: start
    when: [1, 1, 2, 2, 4, 4, 3]
    then: {winner: red, turn: null}

  - name: four in a column win
    given: start
    when: [1, 7, 2, 7, 1, 7, 2, 7]
    then: {winner: yellow, turn: null}

  - name: four on a rising diagonal win
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "..RY..."
        - ".RYR..."
        - "RYYY..R"
      turn: red
    when: 4
    then: {winner: red, turn: null}

  - name: four on a falling diagonal win
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "...YR.."
        - "...RYR."
        - "R..YYYR"
      turn: red
    when: 4
    then: {winner: red, turn: null}

  - name: a full board without a line is a draw
    given:
      board:
        - ".YRYRYR"
        - "YRYRYRY"
        - "YRYRYRY"
        - "RYRYRYR"
        - "RYRYRYR"
        - "YRYRYRR"
      turn: yellow
    when: 1
    then: {winner: draw, turn: null}
