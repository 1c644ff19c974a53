game: mancala
rule: capture
only: {capture: [needs-opposite, always]}
both_seats: true
scenarios:
  - name: the last seed in an own empty pit takes the pit opposite
    given:
      south: [1, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 5, 4]
      south_store: 3
      north_store: 3
      turn: south
    when: 1
    then:
      south_store: 9
