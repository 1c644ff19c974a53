game: mancala
rule: capture
description: Every key of the format.
tags: [stored]
only: {capture: [needs-opposite, always]}
both_seats: true
scenarios:
  - name: a position
    description: One move.
    tags: [basic]
    only: {illegal: refuse}
    given: {south: [1, 0, 4, 4, 4, 4], north: [4, 4, 4, 4, 5, 4], south_store: 3, north_store: 3, turn: south}
    when: 1
    then: {south_store: 9, turn: north, winner: null, moves: [6, 4, 3, 2, 1], choice: legal}
  - name: steps
    both_seats: false
    given: {start: {seeds: 3, first: north}}
    when:
      - {move: 4, then: {turn: north}}
      - {move: 1, by: south, legal: false}
      - 5
    then: {north_store: 2}
  - name: A snapshot, with a refusal
    given: start
    when: [3, {move: 3, legal: false}]
---
game: mancala
rule: end-game
scenarios:
  - name: the last seed
    only: {end: board-empty}
    given: {south: [0, 0, 0, 0, 0, 1], north: [0, 0, 0, 0, 0, 0], south_store: 23, north_store: 24, turn: south}
    when: 6
