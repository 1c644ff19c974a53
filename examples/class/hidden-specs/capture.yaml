game: mancala
rule: capture
both_seats: true
scenarios:
  - name: a capture from the third pit takes seven
    given: {south: [2, 3, 0, 1, 5, 0], north: [3, 1, 2, 7, 0, 4], south_store: 9, north_store: 11, turn: south}
    when: 1
    then: {south: [0, 4, 0, 1, 5, 0], north: [3, 1, 2, 0, 0, 4], south_store: 17, turn: north}

  - name: a seed that faces an empty pit stays in the sixth
    given: {south: [2, 3, 0, 2, 5, 0], north: [0, 1, 2, 7, 3, 4], south_store: 8, north_store: 11, turn: south}
    when: 4
    then: {south: [2, 3, 0, 0, 6, 1], south_store: 8, turn: north}
