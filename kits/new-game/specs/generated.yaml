# Written by gamespec. Remove this line to keep the file from being replaced.
game: GAME_NAME
rule: start
scenarios:
  - name: a new game
    given: start
    then: {stones: 10, turn: one, winner: null}
---
game: GAME_NAME
rule: take
both_seats: true
scenarios:
  - name: stones are taken
    given: {stones: 7, turn: one}
    when: 3
    then: {stones: 4}
---
game: GAME_NAME
rule: end-turn
scenarios:
  - name: the turn passes
    given: start
    when: [{move: 1, then: {turn: two}}, 2]
    then: {turn: one}
---
game: GAME_NAME
rule: invalid-move
scenarios:
  - name: more stones than are left
    given: {stones: 2, turn: two}
    when: {move: 3, legal: false}
    then: {stones: 2}
---
game: GAME_NAME
rule: end-game
scenarios:
  - name: the last stone is taken
    given: start
    when: [3, 3, 3, 1]
    then: {turn: null, winner: two}
