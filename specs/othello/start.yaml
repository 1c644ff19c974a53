# A new game: four discs in the centre, with black to move.
game: othello
rule: start
scenarios:
  - name: white starts on d4 and e5, and black on e4 and d5
    tags: [basic, from-start]
    given: start
    then:
      board:
        - "........"
        - "........"
        - "........"
        - "...WB..."
        - "...BW..."
        - "........"
        - "........"
        - "........"

  - name: black moves first
    tags: [basic, from-start]
    given: start
    then: {turn: black}

  - name: a new game has no winner
    tags: [basic, from-start]
    given: start
    then: {winner: null}
