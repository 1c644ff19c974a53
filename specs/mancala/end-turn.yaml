# Passing the turn. When the last seed lands in a pit, on either side, it is the opponent's turn.
# A capture gives no extra turn.
game: mancala
rule: end-turn
both_seats: true
scenarios:
  - name: the turn passes when the last seed lands in a pit
    tags: [basic, from-start]
    given: start
    when: 1
    then: {turn: north}

  - name: the turn passes when the last seed stops one short of the store
    tags: [basic, from-start]
    given: start
    when: 2
    then: {turn: north}

  - name: the turn passes when the store gets a seed that is not the last
    tags: [basic, from-start]
    given: start
    when: 4
    then: {turn: north}

  - name: the sides take turns
    tags: [basic, from-start]
    given: start
    when:
      - {move: 5, then: {turn: north}}
      - {move: 1, then: {turn: south}}
      - {move: 2, then: {turn: north}}
      - 2
    then: {turn: south}

  - name: the turn passes when the last seed lands in the opponent's pit 6
    tags: [edge]
    given:
      south: [2, 3, 1, 4, 2, 7]
      north: [3, 1, 2, 4, 2, 3]
      south_store: 7
      north_store: 7
      turn: south
    when: 6
    then: {turn: north}

  - name: the turn passes when the last seed skips the opponent's store
    description: >
      This seed would have landed in a store, had that store not been skipped.
    tags: [edge]
    given:
      south: [2, 3, 1, 4, 2, 8]
      north: [3, 1, 2, 4, 2, 3]
      south_store: 6
      north_store: 7
      turn: south
    when: 6
    then: {turn: north}

  - name: the turn passes after a capture
    tags: [basic]
    given:
      south: [1, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 5, 4]
      south_store: 3
      north_store: 3
      turn: south
    when: 1
    then: {turn: north}

  - name: the turn passes after a capture in a real game
    tags: [edge, from-start]
    given: start
    when: [6, 3, 1]
    then: {turn: north}

  - name: the turn passes when the last seed faces an empty pit
    tags: [edge]
    given:
      south: [1, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 0, 4]
      south_store: 5
      north_store: 6
      turn: south
    when: 1
    then: {turn: north}

  - name: the turn passes after a lap that ends just before the store
    tags: [lap]
    given:
      south: [1, 2, 1, 2, 14, 1]
      north: [2, 1, 3, 1, 1, 2]
      south_store: 8
      north_store: 9
      turn: south
    when: 5
    then: {turn: north}

  - name: the turn passes after a lap that ends just past the store
    tags: [lap]
    given:
      south: [1, 2, 1, 2, 1, 15]
      north: [2, 1, 3, 1, 1, 2]
      south_store: 8
      north_store: 8
      turn: south
    when: 6
    then: {turn: north}

  # Last seeds in every pit of both rows: full, empty, or capturing.

  - name: the turn passes after last seeds in pit 3 (a capture), the opponent's 3 and pit 4
    tags: [edge]
    given:
      south: [0, 0, 13, 0, 3, 0]
      north: [0, 3, 0, 0, 4, 4]
      south_store: 16
      north_store: 5
      turn: south
    when:
      - {move: 3, then: {turn: north}}
      - {move: 5, then: {turn: south}}
      - 2
    then: {turn: north}

  - name: the turn passes after last seeds in pit 4 (a capture), the opponent's 5 and the opponent's 4
    tags: [edge]
    given:
      south: [3, 0, 6, 0, 0, 4]
      north: [1, 5, 14, 0, 5, 6]
      south_store: 3
      north_store: 1
      turn: south
    when:
      - {move: 1, then: {turn: north}}
      - {move: 6, then: {turn: south}}
      - 3
    then: {turn: north}

  - name: the turn passes after last seeds in pit 1 (a capture), pit 6 and pit 3
    tags: [edge]
    given:
      south: [0, 1, 11, 0, 4, 4]
      north: [0, 0, 1, 1, 3, 1]
      south_store: 0
      north_store: 22
      turn: south
    when:
      - {move: 3, then: {turn: north}}
      - {move: 4, then: {turn: south}}
      - 2
    then: {turn: north}

  - name: the turn passes after last seeds in the opponent's 6, the opponent's 1 and the opponent's 2
    tags: [edge]
    given:
      south: [0, 5, 10, 0, 3, 4]
      north: [1, 5, 0, 0, 0, 0]
      south_store: 19
      north_store: 1
      turn: south
    when:
      - {move: 3, then: {turn: north}}
      - {move: 2, then: {turn: south}}
      - 5
    then: {turn: north}

  - name: the turn passes after last seeds in pit 3, pit 5 and pit 4
    tags: [edge]
    given:
      south: [3, 1, 3, 0, 0, 0]
      north: [0, 0, 2, 0, 0, 2]
      south_store: 19
      north_store: 18
      turn: south
    when:
      - {move: 2, then: {turn: north}}
      - {move: 3, then: {turn: south}}
      - 1
    then: {turn: north}

  - name: the turn passes after last seeds in pit 6, the opponent's 3 and pit 5 (a capture)
    tags: [edge]
    given:
      south: [3, 1, 6, 2, 1, 2]
      north: [9, 0, 5, 0, 1, 4]
      south_store: 1
      north_store: 13
      turn: south
    when:
      - {move: 5, then: {turn: north}}
      - {move: 1, then: {turn: south}}
      - 1
    then: {turn: north}

  - name: the turn passes after a last seed in pit 2
    tags: [edge]
    given:
      south: [2, 1, 12, 0, 0, 2]
      north: [2, 0, 2, 2, 0, 2]
      south_store: 0
      north_store: 23
      turn: south
    when: 3
    then: {turn: north}

  - name: with capture=none, the turn passes after a last seed in the opponent's empty pit 3
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [2, 3, 1, 4, 2, 4]
      north: [3, 1, 0, 4, 2, 3]
      south_store: 10
      north_store: 9
      turn: south
    when: 6
    then: {turn: north}

  - name: the turn passes after a capture that passes half of the seeds
    tags: [edge]
    given:
      south: [1, 0, 2, 1, 0, 3]
      north: [2, 1, 0, 3, 4, 1]
      south_store: 22
      north_store: 8
      turn: south
    when: 1
    then: {turn: north}
