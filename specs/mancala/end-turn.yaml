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
