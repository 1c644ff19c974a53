# The expected values here are worked out from the rules, not recorded from the reference.
game: oware
rule: sow
both_seats: true
scenarios:
  - name: the twelfth seed passes over the emptied pit
    given: {south: [12, 1, 1, 1, 1, 1], north: [4, 4, 4, 4, 4, 4], south_store: 3, north_store: 4, turn: south}
    when: 1
    then: {south: [0, 3, 2, 2, 2, 2], north: [5, 5, 5, 5, 5, 5], south_store: 3}
---
game: oware
rule: invalid-move
both_seats: true
scenarios:
  - name: an emptied pit cannot be played again
    given: {south: [4, 4, 4, 4, 4, 4], north: [4, 4, 4, 4, 4, 4], south_store: 0, north_store: 0, turn: south}
    when: [1, 1, {move: 1, legal: false}]
    then: {turn: south, moves: [2, 3, 4, 5, 6]}
---
game: oware
rule: capture
both_seats: true
scenarios:
  - name: a pit of four breaks the run
    given: {south: [4, 4, 4, 4, 4, 4], north: [1, 3, 2, 1, 4, 4], south_store: 4, north_store: 5, turn: south}
    when: 6
    then: {north: [2, 4, 0, 0, 4, 4], south_store: 9}

  - name: the run stops at the mover's own row
    given: {south: [4, 4, 4, 4, 3, 1], north: [2, 1, 4, 4, 4, 4], south_store: 4, north_store: 5, turn: south}
    when: 5
    then: {south: [4, 4, 4, 4, 0, 2], north: [0, 0, 4, 4, 4, 4], south_store: 9}

  - name: a move that would take every enemy seed is only sown
    given: {south: [3, 0, 0, 0, 0, 2], north: [1, 2, 0, 0, 0, 0], south_store: 20, north_store: 20, turn: south}
    when: 6
    then: {north: [2, 3, 0, 0, 0, 0], south_store: 20}
---
game: oware
rule: feed
both_seats: true
scenarios:
  - name: one seed is food enough, and one short of it is not
    given: {south: [5, 0, 0, 3, 0, 0], north: [0, 0, 0, 0, 0, 0], south_store: 20, north_store: 20, turn: south}
    when: [{move: 1, legal: false}, 4]
    then: {south: [5, 0, 0, 0, 1, 1], north: [1, 0, 0, 0, 0, 0]}
---
game: oware
rule: end-game
both_seats: true
scenarios:
  - name: the 25th seed wins with seeds still on the board
    given: {south: [2, 0, 0, 0, 0, 1], north: [1, 0, 0, 3, 0, 0], south_store: 23, north_store: 18, turn: south}
    when: [6, {move: 4, by: north, legal: false}]
    then: {south_store: 25, north: [0, 0, 0, 3, 0, 0], turn: null, winner: south}

  - name: a side that cannot feed takes its own seeds, and 24 each is a draw
    given: {south: [0, 0, 0, 0, 0, 1], north: [0, 2, 0, 0, 0, 0], south_store: 24, north_store: 21, turn: south}
    when: 6
    then: {north: [0, 0, 0, 0, 0, 0], north_store: 24, turn: null, winner: draw}
