game: mancala
rule: end-game
both_seats: true
scenarios:
  - name: the sweep turns a lead of six into a loss
    given: {south: [0, 0, 0, 0, 0, 2], north: [1, 0, 5, 0, 2, 0], south_store: 22, north_store: 16, turn: south}
    when: 6
    then: {south_store: 23, north_store: 25, winner: north}
