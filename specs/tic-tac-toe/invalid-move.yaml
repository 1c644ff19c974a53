# Moves that are not allowed: a taken cell, anything but a cell from 1 to 9, a move out of turn, and
# a move after the end. The engine must say that it refuses, and change nothing. `legal: false`
# checks both. A crash is not a refusal.
game: tic-tac-toe
rule: invalid-move
scenarios:
  - name: cell 0 is refused
    tags: [basic, from-start]
    given: start
    when: {move: 0, legal: false}
    then: {turn: x}

  - name: cell 10 is refused
    tags: [basic, from-start]
    given: start
    when: {move: 10, legal: false}
    then: {turn: x}

  - name: a negative cell is refused
    tags: [edge, from-start]
    given: start
    when: {move: -1, legal: false}
    then: {turn: x}

  - name: a cell far past the board is refused
    tags: [edge, from-start]
    given: start
    when: {move: 14, legal: false}
    then: {turn: x}

  - name: a word is refused as a cell
    tags: [edge, malformed, from-start]
    given: start
    when: {move: "centre", legal: false}
    then: {turn: x}

  - name: o is refused a word too
    tags: [edge, malformed, from-start]
    given: start
    when: [5, {move: "two", legal: false}]
    then: {turn: o}

  - name: a fraction is refused as a cell
    tags: [edge, malformed, from-start]
    given: start
    when: {move: 2.5, legal: false}
    then: {turn: x}

  - name: o is refused cells 0 and 10 too
    tags: [edge, from-start]
    given: start
    when: [5, {move: 0, legal: false}, {move: 10, legal: false}]
    then: {turn: o}

  - name: o is refused the cell that x has just taken
    tags: [basic, from-start]
    given: start
    when: [5, {move: 5, legal: false}]
    then: {turn: o}

  - name: x is refused the cell that o has just taken
    tags: [basic, from-start]
    given: start
    when: [5, 1, {move: 1, legal: false}]
    then: {turn: x}

  - name: x is refused its own cell
    tags: [basic, from-start]
    given: start
    when: [5, 1, {move: 5, legal: false}]
    then: {turn: x}

  - name: o is refused its own cell
    tags: [basic, from-start]
    given: start
    when: [5, 1, 9, {move: 1, legal: false}]
    then: {turn: o}

  - name: a side that was refused may try again
    tags: [basic, from-start]
    given: start
    when: [5, {move: 5, legal: false}, 1]
    then:
      board:
        - "O.."
        - ".X."
        - "..."

  - name: refused moves do not count towards a full board
    tags: [edge, from-start]
    given: start
    when:
      - 5
      - {move: 5, legal: false}
      - 1
      - {move: 1, legal: false}
      - {move: 0, legal: false}
      - 2
      - {move: 2, legal: false}
      - 8
      - {move: 10, legal: false}
      - 4
      - 6
      - 3
      - 7
    then: {winner: null}

  - name: o may not move first
    tags: [basic, from-start]
    given: start
    when: {move: 5, by: o, legal: false}
    then: {turn: x}

  - name: x may not move twice in a row
    tags: [basic, from-start]
    given: start
    when: [5, {move: 1, by: x, legal: false}]
    then: {turn: o}

  - name: o may not move twice in a row
    tags: [edge, from-start]
    given: start
    when: [5, 1, {move: 9, by: o, legal: false}]
    then: {turn: x}

  - name: neither side may move after x has won
    tags: [basic, from-start]
    given: start
    when: [1, 4, 2, 5, 3, {move: 9, by: o, legal: false}, {move: 9, by: x, legal: false}]
    then: {winner: x}

  - name: neither side may move after o has won
    tags: [edge, from-start]
    given: start
    when: [1, 4, 2, 5, 9, 6, {move: 3, by: x, legal: false}, {move: 7, by: o, legal: false}]
    then: {winner: o}

  - name: nobody may move after a draw
    tags: [edge, from-start]
    given: start
    when: [5, 1, 2, 8, 4, 6, 3, 7, 9, {move: 5, by: o, legal: false}]
    then: {winner: draw}

  - name: a taken cell is not among the legal moves
    tags: [basic, from-start]
    given: start
    when: [5, 1]
    then: {moves: [2, 3, 4, 6, 7, 8, 9]}

  - name: every taken cell is refused
    tags: [edge]
    given:
      board:
        - "OXX"
        - "XXO"
        - "OO."
      turn: x
    when:
      - {move: 1, legal: false}
      - {move: 2, legal: false}
      - {move: 3, legal: false}
      - {move: 4, legal: false}
      - {move: 5, legal: false}
      - {move: 6, legal: false}
      - {move: 7, legal: false}
      - {move: 8, legal: false}
    then: {turn: x}

  - name: the last empty cell is the only legal move
    tags: [edge]
    given:
      board:
        - "OXX"
        - "XXO"
        - "OO."
      turn: x
    then: {moves: [9]}

  - name: cell 9 is refused when it is taken
    tags: [edge]
    given:
      board:
        - "..O"
        - "..."
        - "X.X"
      turn: o
    when: {move: 9, legal: false}
    then: {turn: o}

  - name: o may choose among the empty cells
    tags: [edge]
    given:
      board:
        - "..O"
        - "..."
        - "X.X"
      turn: o
    then: {moves: [1, 2, 4, 5, 6, 8]}

  - name: x may not move again after winning
    tags: [edge, from-start]
    given: start
    when: [1, 4, 2, 5, 3, {move: 9, by: x, legal: false}]
    then: {winner: x}

  - name: o may not move again after winning
    tags: [edge, from-start]
    given: start
    when: [1, 4, 2, 5, 9, 6, {move: 7, by: o, legal: false}]
    then: {winner: o}
