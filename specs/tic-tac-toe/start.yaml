# A new game: nine empty cells, with x to move.
game: tic-tac-toe
rule: start
scenarios:
  - name: the board starts empty
    tags: [basic, from-start]
    given: start
    then:
      board:
        - "..."
        - "..."
        - "..."

  - name: x moves first
    tags: [basic, from-start]
    given: start
    then: {turn: x}

  - name: a new game has no winner
    tags: [basic, from-start]
    given: start
    then: {winner: null}

  - name: all nine cells are open at the start
    tags: [basic, from-start]
    given: start
    then: {moves: [1, 2, 3, 4, 5, 6, 7, 8, 9]}
