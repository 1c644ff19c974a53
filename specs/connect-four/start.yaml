# Starting a game. The board has seven columns, numbered 1 to 7 from the left, and six rows. It is
# written top row first: `R` is a red disc, `Y` a yellow one and `.` an empty cell. Names count rows
# from the bottom. Every position in this folder can arise in a real game.
game: connect-four
rule: start
scenarios:
  - name: a game starts with six empty rows of seven cells
    tags: [basic, from-start]
    given: start
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "......."
        - "......."

  - name: red moves first
    tags: [basic, from-start]
    given: start
    then: {turn: red}

  - name: a new game has no winner
    tags: [basic, from-start]
    given: start
    then: {winner: null}

  - name: every column can be played at the start
    tags: [basic, from-start]
    given: start
    then: {moves: [1, 2, 3, 4, 5, 6, 7]}
