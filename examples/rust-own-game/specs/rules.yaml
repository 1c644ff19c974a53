game: tic-tac-toe
rule: mark
scenarios:
  - name: the sides take turns
    given: {start: {first: o}}
    when: [5, 1]
    then: {board: x...o...., turn: o, moves: [2, 3, 4, 6, 7, 8, 9]}

  - name: a square is taken only once
    given: start
    when: [5, {move: 5, legal: false}]
    then: {turn: o}
---
game: tic-tac-toe
rule: end-game
scenarios:
  - name: three on a diagonal win
    given: {board: oox.x...., turn: x}
    when: 7
    then: {winner: x, turn: null, moves: []}

  - name: a full board without a line is a draw
    given: {board: xoxxooox., turn: x}
    when: 9
    then: {winner: draw, turn: null}
