# Placing a mark. It is that of the side that moves, and goes into the chosen cell: 1 to 9, row by
# row from the top left. No other cell changes.
game: tic-tac-toe
rule: place
scenarios:
  - name: cell 5 is the centre
    tags: [basic, from-start]
    given: start
    when: 5
    then:
      board:
        - "..."
        - ".X."
        - "..."

  - name: cell 2 is in the top row
    tags: [basic, from-start]
    given: start
    when: 2
    then:
      board:
        - ".X."
        - "..."
        - "..."

  - name: the second mark is an O
    tags: [basic, from-start]
    given: start
    when: [1, 9]
    then:
      board:
        - "X.."
        - "..."
        - "..O"

  - name: cells are numbered row by row from the top left
    tags: [basic, from-start]
    given: start
    when: [3, 4, 8, 7]
    then:
      board:
        - "..X"
        - "O.."
        - "OX."

  - name: earlier marks stay where they are
    tags: [basic, from-start]
    given: start
    when: [6, 2, 9, 3, 1, 5]
    then:
      board:
        - "XOO"
        - ".OX"
        - "..X"

  # Each side in every cell.

  - name: x marks cell 1
    tags: [edge, variation]
    given:
      board:
        - ".OX"
        - "..X"
        - "..O"
      turn: x
    when: 1
    then:
      board:
        - "XOX"
        - "..X"
        - "..O"

  - name: x marks cell 2
    tags: [edge, variation]
    given:
      board:
        - "X.."
        - "..O"
        - ".XO"
      turn: x
    when: 2
    then:
      board:
        - "XX."
        - "..O"
        - ".XO"

  - name: x marks cell 3
    tags: [edge, variation]
    given:
      board:
        - ".O."
        - "..."
        - "..X"
      turn: x
    when: 3
    then:
      board:
        - ".OX"
        - "..."
        - "..X"

  - name: x marks cell 4
    tags: [edge, variation]
    given:
      board:
        - "OO."
        - "..X"
        - "X.."
      turn: x
    when: 4
    then:
      board:
        - "OO."
        - "X.X"
        - "X.."

  - name: x marks cell 5
    tags: [edge, variation]
    given:
      board:
        - "..O"
        - "..."
        - "XXO"
      turn: x
    when: 5
    then:
      board:
        - "..O"
        - ".X."
        - "XXO"

  - name: x marks cell 6
    tags: [edge, variation]
    given:
      board:
        - "..."
        - "OX."
        - "..."
      turn: x
    when: 6
    then:
      board:
        - "..."
        - "OXX"
        - "..."

  - name: x marks cell 7
    tags: [edge, variation]
    given:
      board:
        - ".O."
        - "XOX"
        - "..."
      turn: x
    when: 7
    then:
      board:
        - ".O."
        - "XOX"
        - "X.."

  - name: x marks cell 8
    tags: [edge, variation]
    given:
      board:
        - "..O"
        - "O.X"
        - "X.."
      turn: x
    when: 8
    then:
      board:
        - "..O"
        - "O.X"
        - "XX."

  - name: x marks cell 9
    tags: [edge, variation]
    given:
      board:
        - ".O."
        - "X.."
        - "..."
      turn: x
    when: 9
    then:
      board:
        - ".O."
        - "X.."
        - "..X"

  - name: o marks cell 1
    tags: [edge, variation]
    given:
      board:
        - "..."
        - "..O"
        - "X.X"
      turn: o
    when: 1
    then:
      board:
        - "O.."
        - "..O"
        - "X.X"

  - name: o marks cell 2
    tags: [edge, variation]
    given:
      board:
        - "O.."
        - ".XX"
        - "OX."
      turn: o
    when: 2
    then:
      board:
        - "OO."
        - ".XX"
        - "OX."

  - name: o marks cell 3
    tags: [edge, variation]
    given:
      board:
        - ".X."
        - "..O"
        - "X.."
      turn: o
    when: 3
    then:
      board:
        - ".XO"
        - "..O"
        - "X.."

  - name: o marks cell 4
    tags: [edge, variation]
    given:
      board:
        - "..."
        - ".OX"
        - "X.."
      turn: o
    when: 4
    then:
      board:
        - "..."
        - "OOX"
        - "X.."

  - name: o marks cell 5
    tags: [edge, variation]
    given:
      board:
        - ".X."
        - "O.X"
        - "OX."
      turn: o
    when: 5
    then:
      board:
        - ".X."
        - "OOX"
        - "OX."

  - name: o marks cell 6
    tags: [edge, variation]
    given:
      board:
        - "XX."
        - ".O."
        - "..."
      turn: o
    when: 6
    then:
      board:
        - "XX."
        - ".OO"
        - "..."

  - name: o marks cell 7
    tags: [edge, variation]
    given:
      board:
        - "X.."
        - ".X."
        - "..O"
      turn: o
    when: 7
    then:
      board:
        - "X.."
        - ".X."
        - "O.O"

  - name: o marks cell 8
    tags: [edge, variation]
    given:
      board:
        - ".X."
        - "OXO"
        - "..X"
      turn: o
    when: 8
    then:
      board:
        - ".X."
        - "OXO"
        - ".OX"

  - name: o marks cell 9
    tags: [edge, variation]
    given:
      board:
        - ".O."
        - ".X."
        - ".X."
      turn: o
    when: 9
    then:
      board:
        - ".O."
        - ".X."
        - ".XO"

  - name: a winning mark is put on the board
    tags: [edge]
    given:
      board:
        - "O.."
        - "..X"
        - ".OX"
      turn: x
    when: 3
    then:
      board:
        - "O.X"
        - "..X"
        - ".OX"

  - name: the ninth mark is put on the board
    tags: [edge]
    given:
      board:
        - "XOX"
        - "OOX"
        - "X.O"
      turn: x
    when: 8
    then:
      board:
        - "XOX"
        - "OOX"
        - "XXO"
