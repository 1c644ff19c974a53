# The end of the game. Three marks of one side in a row, a column or a diagonal win. A full board
# without such a line is a draw. Then it is nobody's turn.
game: tic-tac-toe
rule: end-game
scenarios:
  - name: x wins a game with three in a row
    tags: [basic, from-start]
    given: start
    when: [1, 4, 2, 5, 3]
    then: {winner: x, turn: null}

  - name: o wins a game with three in a column
    tags: [basic, from-start]
    given: start
    when: [1, 2, 4, 5, 9, 8]
    then: {winner: o, turn: null}

  - name: x wins a game with three on a diagonal
    tags: [basic, from-start]
    given: start
    when: [3, 1, 5, 2, 7]
    then: {winner: x, turn: null}

  - name: a game goes on while nobody has three in a line
    tags: [basic, from-start]
    given: start
    when: [1, 4, 2, 5]
    then: {winner: null}

  - name: a game that fills the board without a line is a draw
    tags: [basic, from-start]
    given: start
    when: [5, 1, 2, 8, 4, 6, 3, 7, 9]
    then: {winner: draw, turn: null}

  - name: there are no legal moves after x has won
    tags: [basic, from-start]
    given: start
    when: [1, 4, 2, 5, 3]
    then: {moves: []}

  - name: there are no legal moves after o has won
    tags: [basic, from-start]
    given: start
    when: [1, 2, 4, 5, 9, 8]
    then: {moves: []}

  # Every line, for both sides. Each of its cells completes it once.

  - name: x completes the top row in cell 1
    tags: [edge, variation]
    given:
      board:
        - ".XX"
        - "..."
        - "OO."
      turn: x
    when: 1
    then: {winner: x, turn: null}

  - name: o completes the top row in cell 2
    tags: [edge, variation]
    given:
      board:
        - "O.O"
        - "X.."
        - ".XX"
      turn: o
    when: 2
    then: {winner: o, turn: null}

  - name: x completes the top row in cell 3
    tags: [edge, variation]
    given:
      board:
        - "XX."
        - "O.."
        - "OXO"
      turn: x
    when: 3
    then: {winner: x, turn: null}

  - name: x completes the middle row in cell 4
    tags: [edge, variation]
    given:
      board:
        - "..."
        - ".XX"
        - "OO."
      turn: x
    when: 4
    then: {winner: x, turn: null}

  - name: o completes the middle row in cell 5
    tags: [edge, variation]
    given:
      board:
        - "X.X"
        - "O.O"
        - ".X."
      turn: o
    when: 5
    then: {winner: o, turn: null}

  - name: x completes the middle row in cell 6
    tags: [edge, variation]
    given:
      board:
        - ".XO"
        - "XX."
        - "OO."
      turn: x
    when: 6
    then: {winner: x, turn: null}

  - name: x completes the bottom row in cell 7
    tags: [edge, variation]
    given:
      board:
        - "..."
        - "OO."
        - ".XX"
      turn: x
    when: 7
    then: {winner: x, turn: null}

  - name: o completes the bottom row in cell 8
    tags: [edge, variation]
    given:
      board:
        - "X.X"
        - ".X."
        - "O.O"
      turn: o
    when: 8
    then: {winner: o, turn: null}

  - name: x completes the bottom row in cell 9
    tags: [edge, variation]
    given:
      board:
        - "OO."
        - "X.O"
        - "XX."
      turn: x
    when: 9
    then: {winner: x, turn: null}

  - name: x completes the left column in cell 1
    tags: [edge, variation]
    given:
      board:
        - "..O"
        - "X.."
        - "X.O"
      turn: x
    when: 1
    then: {winner: x, turn: null}

  - name: o completes the left column in cell 4
    tags: [edge, variation]
    given:
      board:
        - "OXX"
        - "..."
        - "OX."
      turn: o
    when: 4
    then: {winner: o, turn: null}

  - name: x completes the left column in cell 7
    tags: [edge, variation]
    given:
      board:
        - "XOO"
        - "XO."
        - "..X"
      turn: x
    when: 7
    then: {winner: x, turn: null}

  - name: x completes the middle column in cell 2
    tags: [edge, variation]
    given:
      board:
        - "..."
        - ".XO"
        - ".XO"
      turn: x
    when: 2
    then: {winner: x, turn: null}

  - name: o completes the middle column in cell 5
    tags: [edge, variation]
    given:
      board:
        - ".OX"
        - "X.."
        - "XO."
      turn: o
    when: 5
    then: {winner: o, turn: null}

  - name: x completes the middle column in cell 8
    tags: [edge, variation]
    given:
      board:
        - "XX."
        - "OXO"
        - "O.."
      turn: x
    when: 8
    then: {winner: x, turn: null}

  - name: x completes the right column in cell 3
    tags: [edge, variation]
    given:
      board:
        - ".O."
        - ".OX"
        - "..X"
      turn: x
    when: 3
    then: {winner: x, turn: null}

  - name: o completes the right column in cell 6
    tags: [edge, variation]
    given:
      board:
        - ".XO"
        - ".X."
        - "X.O"
      turn: o
    when: 6
    then: {winner: o, turn: null}

  - name: x completes the right column in cell 9
    tags: [edge, variation]
    given:
      board:
        - "XOX"
        - "O.X"
        - "O.."
      turn: x
    when: 9
    then: {winner: x, turn: null}

  - name: x completes the diagonal from the top left in cell 1
    tags: [edge, variation]
    given:
      board:
        - "..O"
        - "OX."
        - "..X"
      turn: x
    when: 1
    then: {winner: x, turn: null}

  - name: o completes the diagonal from the top left in cell 5
    tags: [edge, variation]
    given:
      board:
        - "O.X"
        - "..X"
        - "X.O"
      turn: o
    when: 5
    then: {winner: o, turn: null}

  - name: x completes the diagonal from the top left in cell 9
    tags: [edge, variation]
    given:
      board:
        - "XOO"
        - "XX."
        - "O.."
      turn: x
    when: 9
    then: {winner: x, turn: null}

  - name: x completes the diagonal from the top right in cell 3
    tags: [edge, variation]
    given:
      board:
        - "..."
        - "OXO"
        - "X.."
      turn: x
    when: 3
    then: {winner: x, turn: null}

  - name: o completes the diagonal from the top right in cell 5
    tags: [edge, variation]
    given:
      board:
        - ".XO"
        - "X.X"
        - "O.."
      turn: o
    when: 5
    then: {winner: o, turn: null}

  - name: x completes the diagonal from the top right in cell 7
    tags: [edge, variation]
    given:
      board:
        - "OXX"
        - "OX."
        - "..O"
      turn: x
    when: 7
    then: {winner: x, turn: null}

  - name: one mark completes two lines
    tags: [edge]
    given:
      board:
        - "XOO"
        - ".XX"
        - "XOO"
      turn: x
    when: 4
    then: {winner: x, turn: null}

  - name: the ninth mark wins with the bottom row
    tags: [edge]
    given:
      board:
        - "OXO"
        - "XOO"
        - "XX."
      turn: x
    when: 9
    then: {winner: x, turn: null}

  - name: the ninth mark wins with the diagonal from the top right
    tags: [edge]
    given:
      board:
        - "OX."
        - "XXO"
        - "XOO"
      turn: x
    when: 3
    then: {winner: x, turn: null}

  # Together, these positions have every three cells that are no line in one hand.

  - name: x has no line in cells 1, 2, 5 and 7
    tags: [edge]
    given:
      board:
        - "XX."
        - "..O"
        - "XOO"
      turn: x
    when: 5
    then: {winner: null}

  - name: x has no line in cells 1, 4, 6 and 8
    tags: [edge, variation]
    given:
      board:
        - "XOO"
        - "XOX"
        - "..."
      turn: x
    when: 8
    then: {winner: null}

  - name: x has no line in cells 3, 4, 6 and 7
    tags: [edge, variation]
    given:
      board:
        - "O.."
        - "XOX"
        - "XO."
      turn: x
    when: 3
    then: {winner: null}

  - name: x has no line in cells 1, 2, 4 and 9
    tags: [edge, variation]
    given:
      board:
        - "XX."
        - "X.O"
        - "OO."
      turn: x
    when: 9
    then: {winner: null}

  - name: x has no line in cells 1, 3, 7 and 9
    tags: [edge, variation]
    given:
      board:
        - "XOX"
        - ".OO"
        - "..X"
      turn: x
    when: 7
    then: {winner: null}

  - name: x has no line in cells 1, 3, 4 and 5
    tags: [edge, variation]
    given:
      board:
        - "XOX"
        - "X.."
        - "O.O"
      turn: x
    when: 5
    then: {winner: null}

  - name: x has no line in cells 2, 3, 4 and 8
    tags: [edge, variation]
    given:
      board:
        - "OXX"
        - "XO."
        - "O.."
      turn: x
    when: 8
    then: {winner: null}

  - name: x has no line in cells 5, 6, 7 and 8
    tags: [edge, variation]
    given:
      board:
        - ".O."
        - "O.X"
        - "XXO"
      turn: x
    when: 5
    then: {winner: null}

  - name: x has no line in cells 2, 6, 7 and 9
    tags: [edge, variation]
    given:
      board:
        - "OX."
        - "OOX"
        - "X.."
      turn: x
    when: 9
    then: {winner: null}

  - name: x has no line in cells 4, 5, 7 and 9
    tags: [edge, variation]
    given:
      board:
        - ".OO"
        - ".X."
        - "XOX"
      turn: x
    when: 4
    then: {winner: null}

  - name: x has no line in cells 3, 5, 8 and 9
    tags: [edge, variation]
    given:
      board:
        - "OO."
        - ".X."
        - "OXX"
      turn: x
    when: 3
    then: {winner: null}

  - name: x has no line in cells 2, 3, 5 and 6
    tags: [edge, variation]
    given:
      board:
        - "O.X"
        - "OXX"
        - "..O"
      turn: x
    when: 2
    then: {winner: null}

  - name: x has no line in cells 1, 6, 8 and 9
    tags: [edge, variation]
    given:
      board:
        - "XOO"
        - "O.."
        - ".XX"
      turn: x
    when: 6
    then: {winner: null}

  - name: x has no line in cells 1, 3, 7 and 8
    tags: [edge, variation]
    given:
      board:
        - "..X"
        - ".OO"
        - "XXO"
      turn: x
    when: 1
    then: {winner: null}

  - name: x has no line in cells 1, 2, 6 and 8
    tags: [edge, variation]
    given:
      board:
        - "X.O"
        - "O.X"
        - ".XO"
      turn: x
    when: 2
    then: {winner: null}

  - name: x has no line in cells 2, 4, 7 and 8
    tags: [edge, variation]
    given:
      board:
        - "OX."
        - "X.O"
        - ".XO"
      turn: x
    when: 7
    then: {winner: null}

  - name: x has no line in cells 1, 5, 6 and 8
    tags: [edge, variation]
    given:
      board:
        - "XOO"
        - "OXX"
        - "..."
      turn: x
    when: 8
    then: {winner: null}

  - name: x has no line in cells 2, 4, 5 and 9
    tags: [edge, variation]
    given:
      board:
        - ".XO"
        - "X.."
        - "OOX"
      turn: x
    when: 5
    then: {winner: null}

  - name: x has no line in cells 2, 3, 4 and 9
    tags: [edge, variation]
    given:
      board:
        - "..X"
        - "X.O"
        - "OOX"
      turn: x
    when: 2
    then: {winner: null}

  - name: x has no line in cells 1, 3, 6 and 7
    tags: [edge, variation]
    given:
      board:
        - "XOX"
        - "OO."
        - "X.."
      turn: x
    when: 6
    then: {winner: null}

  - name: x has no line in cells 2, 4, 6 and 9
    tags: [edge, variation]
    given:
      board:
        - "O.."
        - "XOX"
        - ".OX"
      turn: x
    when: 2
    then: {winner: null}

  - name: x has no line in cells 4, 5, 8 and 9
    tags: [edge, variation]
    given:
      board:
        - ".OO"
        - "X.."
        - "OXX"
      turn: x
    when: 5
    then: {winner: null}

  - name: x has no line in cells 2, 8 and 9
    tags: [edge, variation]
    given:
      board:
        - "OX."
        - "..O"
        - "..X"
      turn: x
    when: 8
    then: {winner: null}

  - name: x has no line in cells 5, 6 and 9
    tags: [edge, variation]
    given:
      board:
        - ".O."
        - ".XX"
        - "O.."
      turn: x
    when: 9
    then: {winner: null}

  - name: x has no line in cells 3, 6 and 8
    tags: [edge, variation]
    given:
      board:
        - "..X"
        - "..."
        - "OXO"
      turn: x
    when: 6
    then: {winner: null}

  - name: x has no line in cells 2, 3 and 7
    tags: [edge, variation]
    given:
      board:
        - "..X"
        - "O.O"
        - "X.."
      turn: x
    when: 2
    then: {winner: null}

  # Draws.

  - name: a game that nobody can win goes on until the board is full
    tags: [edge]
    given:
      board:
        - "X.O"
        - "OX."
        - "XXO"
      turn: o
    when: 2
    then: {winner: null, turn: x}

  - name: the ninth mark, in cell 1, makes a draw
    tags: [edge]
    given:
      board:
        - ".XO"
        - "OXX"
        - "XOO"
      turn: x
    when: 1
    then: {winner: draw, turn: null}

  - name: the ninth mark, in cell 6, makes a draw
    tags: [edge]
    given:
      board:
        - "XXO"
        - "OX."
        - "XOO"
      turn: x
    when: 6
    then: {winner: draw, turn: null}

  - name: the ninth mark, in cell 8, makes a draw
    tags: [edge]
    given:
      board:
        - "XOX"
        - "OOX"
        - "X.O"
      turn: x
    when: 8
    then: {winner: draw, turn: null}

  - name: a full row of mixed marks ends nothing
    tags: [edge]
    given:
      board:
        - ".XO"
        - "..."
        - "..."
      turn: x
    when: 1
    then: {winner: null}

  - name: the game goes on while cell 1 is empty
    tags: [edge]
    given:
      board:
        - ".OX"
        - "OXO"
        - ".XX"
      turn: o
    when: 7
    then: {winner: null}

  - name: the game goes on while cell 2 is empty
    tags: [edge]
    given:
      board:
        - "X.X"
        - "XOO"
        - ".OX"
      turn: o
    when: 7
    then: {winner: null}

  - name: the game goes on while cell 3 is empty
    tags: [edge]
    given:
      board:
        - "XO."
        - ".OX"
        - "XXO"
      turn: o
    when: 4
    then: {winner: null}

  - name: the game goes on while cell 4 is empty
    tags: [edge]
    given:
      board:
        - ".OX"
        - ".XX"
        - "OXO"
      turn: o
    when: 1
    then: {winner: null}

  - name: the game goes on while cell 5 is empty
    tags: [edge]
    given:
      board:
        - "XOO"
        - "X.O"
        - ".XX"
      turn: o
    when: 7
    then: {winner: null}

  - name: the game goes on while cell 6 is empty
    tags: [edge]
    given:
      board:
        - "OXO"
        - "XX."
        - "X.O"
      turn: o
    when: 8
    then: {winner: null}

  - name: the game goes on while cell 7 is empty
    tags: [edge]
    given:
      board:
        - "XOX"
        - ".OX"
        - ".XO"
      turn: o
    when: 4
    then: {winner: null}

  - name: the game goes on while cell 8 is empty
    tags: [edge]
    given:
      board:
        - "XOX"
        - "XOX"
        - "..O"
      turn: o
    when: 7
    then: {winner: null}

  - name: the game goes on while cell 9 is empty
    tags: [edge]
    given:
      board:
        - "XXO"
        - "OOX"
        - "X.."
      turn: o
    when: 8
    then: {winner: null}
