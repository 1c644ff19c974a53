game: connect-four
rule: drop
scenarios:
  - name: the board starts empty, and red moves first
    given: start
    then:
      board: [......., ......., ......., ......., ......., .......]
      turn: red
      winner: null
      moves: [1, 2, 3, 4, 5, 6, 7]

  - name: a disc falls to the bottom, and the turn passes
    given: start
    when: 4
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "......."
        - "...R..."
      turn: yellow

  - name: a disc lands on those before it
    given: start
    when: [7, 7, 1, 7]
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......Y"
        - "......Y"
        - "R.....R"
      turn: red

  - name: a full column is no longer offered
    given: start
    when: [2, 2, 2, 2, 2, 2]
    then: {moves: [1, 3, 4, 5, 6, 7]}
