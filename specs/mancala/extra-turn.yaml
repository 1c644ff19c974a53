# The extra turn. When the last seed lands in the mover's own store, the same side moves again.
game: mancala
rule: extra-turn
both_seats: true
scenarios:
  - name: a last seed in the own store gives another turn
    tags: [basic, from-start]
    given: start
    when: 3
    then: {turn: south}

  - name: the second player earns an extra turn too
    tags: [basic, from-start]
    given: start
    when: [6, 2]
    then: {turn: north}

  - name: in a short game pit 4 gives the extra turn
    tags: [edge, from-start]
    given: {start: {seeds: 3}}
    when: 4
    then: {turn: south}

  - name: pit 1 gives an extra turn with 6 seeds
    tags: [edge]
    given:
      south: [6, 1, 2, 3, 1, 2]
      north: [3, 2, 4, 1, 3, 2]
      south_store: 9
      north_store: 9
      turn: south
    when: 1
    then: {turn: south}

  - name: pit 2 gives an extra turn with 5 seeds
    tags: [edge]
    given:
      south: [2, 5, 1, 3, 1, 2]
      north: [3, 2, 4, 1, 3, 2]
      south_store: 9
      north_store: 10
      turn: south
    when: 2
    then: {turn: south}

  - name: pit 4 gives an extra turn with 3 seeds
    tags: [edge]
    given:
      south: [2, 1, 4, 3, 1, 2]
      north: [3, 2, 4, 1, 3, 2]
      south_store: 10
      north_store: 10
      turn: south
    when: 4
    then: {turn: south}

  - name: pit 5 gives an extra turn with 2 seeds
    tags: [edge]
    given:
      south: [2, 1, 4, 3, 2, 1]
      north: [3, 2, 4, 1, 3, 2]
      south_store: 10
      north_store: 10
      turn: south
    when: 5
    then: {turn: south}

  - name: pit 6 gives an extra turn with 1 seed
    tags: [edge]
    given:
      south: [2, 1, 4, 3, 3, 1]
      north: [3, 2, 4, 1, 3, 2]
      south_store: 9
      north_store: 10
      turn: south
    when: 6
    then: {turn: south}

  - name: extra turns can follow one another
    tags: [edge]
    given:
      south: [2, 1, 4, 3, 2, 1]
      north: [3, 2, 4, 1, 3, 2]
      south_store: 10
      north_store: 10
      turn: south
    when:
      - {move: 6, then: {turn: south}}
      - {move: 5, then: {turn: south}}
      - {move: 6, then: {turn: south}}
      - {move: 4, then: {turn: south}}
      - 1
    then: {turn: north}

  - name: a last seed in an empty store gives an extra turn
    tags: [edge]
    given:
      south: [5, 4, 4, 4, 4, 1]
      north: [5, 4, 4, 4, 5, 4]
      south_store: 0
      north_store: 0
      turn: south
    when: 6
    then: {turn: south}

  - name: the store reached after a whole lap gives an extra turn
    tags: [lap]
    given:
      south: [1, 2, 1, 2, 1, 14]
      north: [2, 1, 3, 1, 1, 2]
      south_store: 8
      north_store: 9
      turn: south
    when: 6
    then: {turn: south}

  - name: a lap from pit 2 can end in the store
    tags: [lap]
    given:
      south: [1, 18, 1, 2, 1, 1]
      north: [2, 1, 3, 1, 1, 2]
      south_store: 7
      north_store: 7
      turn: south
    when: 2
    then: {turn: south}

  - name: the store reached after two laps gives an extra turn
    tags: [lap]
    given:
      south: [1, 1, 1, 29, 1, 1]
      north: [1, 1, 1, 1, 2, 1]
      south_store: 3
      north_store: 4
      turn: south
    when: 4
    then: {turn: south}

  # A lap from every pit.

  - name: a lap from pit 1 ends in the store
    tags: [lap]
    given:
      south: [19, 2, 1, 2, 0, 2]
      north: [0, 2, 2, 2, 1, 2]
      south_store: 1
      north_store: 12
      turn: south
    when: 1
    then: {turn: south}

  - name: a lap from pit 3 ends in the store
    tags: [lap]
    given:
      south: [0, 0, 17, 0, 0, 2]
      north: [0, 0, 5, 12, 0, 0]
      south_store: 0
      north_store: 12
      turn: south
    when: 3
    then: {turn: south}

  - name: a lap from pit 4 ends in the store
    tags: [lap]
    given:
      south: [5, 0, 0, 16, 0, 4]
      north: [0, 0, 0, 2, 1, 0]
      south_store: 9
      north_store: 11
      turn: south
    when: 4
    then: {turn: south}

  - name: a lap from pit 5 ends in the store
    tags: [lap]
    given:
      south: [0, 0, 3, 0, 15, 0]
      north: [13, 4, 3, 0, 0, 0]
      south_store: 2
      north_store: 8
      turn: south
    when: 5
    then: {turn: south}

  - name: a side far ahead still gets its extra turn
    tags: [edge]
    given:
      south: [0, 2, 0, 3, 0, 0]
      north: [0, 1, 2, 0, 0, 1]
      south_store: 24
      north_store: 15
      turn: south
    when: 4
    then: {turn: south}

  # The move after an extra turn.

  - name: an extra turn that empties the row leaves nobody to move
    tags: [edge]
    only: {end: [row-empty]}
    given:
      south: [0, 0, 0, 0, 2, 1]
      north: [2, 0, 3, 1, 0, 2]
      south_store: 20
      north_store: 17
      turn: south
    when: [5, 6]
    then: {turn: null}
