# Moves that are not allowed: a full column, anything but a column from 1 to 7, a move out of turn,
# and a move after the end. The engine must say that it refuses, and change nothing. `legal: false`
# checks both. A crash is not a refusal.
game: connect-four
rule: invalid-move
scenarios:
  - name: column 0 is refused
    tags: [basic, from-start]
    given: start
    when: {move: 0, legal: false}
    then: {turn: red}

  - name: column 8 is refused
    tags: [basic, from-start]
    given: start
    when: {move: 8, legal: false}
    then: {turn: red}

  - name: a negative column is refused
    tags: [edge, from-start]
    given: start
    when: {move: -1, legal: false}
    then: {turn: red}

  - name: a word is refused as a column
    tags: [edge, malformed, from-start]
    given: start
    when: {move: "left", legal: false}
    then: {turn: red}

  - name: yellow is refused a word too
    tags: [edge, malformed, from-start]
    given: start
    when: [4, {move: "two", legal: false}]
    then: {turn: yellow}

  - name: a fraction is refused as a column
    tags: [edge, malformed, from-start]
    given: start
    when: {move: 2.5, legal: false}
    then: {turn: red}

  - name: yellow is refused columns 0 and 8 too
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "...Y..."
        - "..RR..."
      turn: yellow
    when: [{move: 0, legal: false}, {move: 8, legal: false}]
    then: {turn: yellow}

  - name: a column that was filled in play is refused
    tags: [basic, from-start]
    given: start
    when: [4, 4, 4, 4, 4, 4, {move: 4, legal: false}]
    then: {turn: red}

  - name: a full column 1 is refused
    tags: [edge]
    given:
      board:
        - "Y......"
        - "R......"
        - "Y......"
        - "R......"
        - "Y......"
        - "R......"
      turn: red
    when: {move: 1, legal: false}
    then: {turn: red}

  - name: a full column 2 is refused
    tags: [edge, from-start]
    given: start
    when: [2, 2, 2, 2, 2, 2, {move: 2, legal: false}]
    then: {turn: red}

  - name: a full column 3 is refused
    tags: [edge, from-start]
    given: start
    when: [3, 3, 3, 3, 3, 3, {move: 3, legal: false}]
    then: {turn: red}

  - name: a full column 4 is refused
    tags: [edge, from-start]
    given: start
    when: [4, 4, 4, 4, 4, 4, {move: 4, legal: false}]
    then: {turn: red}

  - name: a full column 5 is refused
    tags: [edge, from-start]
    given: start
    when: [5, 5, 5, 5, 5, 5, {move: 5, legal: false}]
    then: {turn: red}

  - name: a full column 6 is refused
    tags: [edge, from-start]
    given: start
    when: [6, 6, 6, 6, 6, 6, {move: 6, legal: false}]
    then: {turn: red}

  - name: a full column 7 is refused
    tags: [edge]
    given:
      board:
        - "......Y"
        - "......R"
        - "......Y"
        - "......R"
        - "......Y"
        - "..R...R"
      turn: yellow
    when: {move: 7, legal: false}
    then: {turn: yellow}

  - name: after a refusal the same side makes its move
    tags: [edge]
    given:
      board:
        - ".Y....."
        - ".R....."
        - ".Y....."
        - ".R....."
        - ".Y....."
        - ".R....."
      turn: red
    when: [{move: 2, legal: false}, 5]
    then:
      board:
        - ".Y....."
        - ".R....."
        - ".Y....."
        - ".R....."
        - ".Y....."
        - ".R..R.."

  - name: yellow cannot move first
    tags: [basic, from-start]
    given: start
    when: {move: 4, by: yellow, legal: false}
    then: {turn: red}

  - name: red cannot move twice in a row
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "...Y..."
        - "..RR..."
      turn: yellow
    when: {move: 5, by: red, legal: false}
    then: {turn: yellow}

  - name: yellow cannot move twice in a row
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "...Y..."
        - "..RRY.."
      turn: red
    when: {move: 2, by: yellow, legal: false}
    then: {turn: red}

  - name: nobody moves after red has won
    tags: [basic, from-start]
    given: start
    when:
      - 4
      - 5
      - 4
      - 5
      - 4
      - 5
      - 4
      - {move: 5, by: yellow, legal: false}
      - {move: 1, by: red, legal: false}
    then:
      board:
        - "......."
        - "......."
        - "...R..."
        - "...RY.."
        - "...RY.."
        - "...RY.."

  - name: nobody moves after yellow has won
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "..Y...."
        - "R.Y...R"
        - "R.Y...R"
      turn: yellow
    when: [3, {move: 2, by: red, legal: false}, {move: 2, by: yellow, legal: false}]
    then:
      board:
        - "......."
        - "......."
        - "..Y...."
        - "..Y...."
        - "R.Y...R"
        - "R.Y...R"

  # The list of legal moves.

  - name: a column that was filled in play is not among the legal moves
    tags: [basic, from-start]
    given: start
    when: [3, 3, 3, 3, 3, 3]
    then: {moves: [1, 2, 4, 5, 6, 7]}

  - name: full columns at the edges are not among the legal moves
    tags: [edge]
    given:
      board:
        - "Y.....Y"
        - "R.....R"
        - "Y.....Y"
        - "R.....R"
        - "Y.....Y"
        - "R..R..R"
      turn: yellow
    then: {moves: [2, 3, 4, 5, 6]}

  - name: a column with one empty cell is among the legal moves
    tags: [edge]
    given:
      board:
        - "......."
        - "....R.."
        - "....Y.."
        - "....R.."
        - "....Y.."
        - "....R.."
      turn: yellow
    then: {moves: [1, 2, 3, 4, 5, 6, 7]}

  - name: one legal move is left before the board is full
    tags: [edge]
    given:
      board:
        - "YRY.YRY"
        - "YYRRRYR"
        - "YYRYRRR"
        - "RRYYYRR"
        - "YYRRRYY"
        - "RRYYRYR"
      turn: yellow
    then: {moves: [4]}

  - name: red may not move again after winning
    tags: [edge, from-start]
    given: start
    when: [1, 2, 1, 2, 1, 2, 1, {move: 5, by: red, legal: false}]
    then: {winner: red}

  - name: yellow may not move again after winning
    tags: [edge, from-start]
    given: start
    when: [1, 2, 1, 2, 1, 2, 7, 2, {move: 5, by: yellow, legal: false}]
    then: {winner: yellow}
