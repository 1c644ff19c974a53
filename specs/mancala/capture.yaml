# Capturing. When the last seed lands in one of the mover's own pits that was empty, and the
# pit opposite has seeds, both pits go to the mover's store. Pit n faces the opponent's pit 7 - n.
#
# With capture=always the last seed is banked even when it faces an empty pit.
# With capture=none nothing is ever captured.
game: mancala
rule: capture
both_seats: true
scenarios:
  - name: the last seed in an own empty pit takes the pit opposite
    description: >
      The seed lands in pit 2, which faces the opponent's pit 5. One seed and five make six
      for the store.
    tags: [basic]
    only: {capture: [needs-opposite, always]}
    given:
      south: [1, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 5, 4]
      south_store: 3
      north_store: 3
      turn: south
    when: 1
    then:
      south: [0, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 0, 4]
      south_store: 9
      north_store: 3

  - name: a capture is made three moves into a game
    tags: [basic, from-start]
    only: {capture: [needs-opposite, always]}
    given: start
    when: [6, 3, 1]
    then:
      south: [0, 5, 5, 5, 5, 0]
      north: [0, 5, 0, 5, 5, 5]
      south_store: 7
      north_store: 1

  - name: a capture in pit 3 takes the opponent's pit 4
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 2, 0, 3, 2, 1]
      north: [2, 6, 3, 4, 5, 1]
      south_store: 8
      north_store: 9
      turn: south
    when: 1
    then:
      south: [0, 3, 0, 3, 2, 1]
      north: [2, 6, 3, 0, 5, 1]
      south_store: 13
      north_store: 9

  - name: a capture in pit 4 takes the opponent's pit 3
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 3, 1, 0, 2, 2]
      north: [2, 6, 3, 4, 5, 1]
      south_store: 8
      north_store: 9
      turn: south
    when: 3
    then:
      south: [2, 3, 0, 0, 2, 2]
      north: [2, 6, 0, 4, 5, 1]
      south_store: 12
      north_store: 9

  - name: a capture in pit 5 takes the opponent's pit 2
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 3, 2, 3, 0, 1]
      north: [2, 6, 3, 4, 5, 1]
      south_store: 8
      north_store: 8
      turn: south
    when: 2
    then:
      south: [2, 0, 3, 4, 0, 1]
      north: [2, 0, 3, 4, 5, 1]
      south_store: 15
      north_store: 8

  - name: a capture in pit 6 takes the opponent's pit 1
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [5, 1, 2, 3, 2, 0]
      north: [2, 6, 3, 4, 5, 1]
      south_store: 7
      north_store: 7
      turn: south
    when: 1
    then:
      south: [0, 2, 3, 4, 3, 0]
      north: [0, 6, 3, 4, 5, 1]
      south_store: 10
      north_store: 7

  - name: a capture in pit 1 takes the opponent's pit 6
    description: >
      Pit 1 can only be reached by going round the board.
    tags: [lap]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 2, 1, 3, 2, 8]
      north: [2, 1, 3, 1, 4, 5]
      south_store: 8
      north_store: 8
      turn: south
    when: 6
    then:
      south: [0, 2, 1, 3, 2, 0]
      north: [3, 2, 4, 2, 5, 0]
      south_store: 16
      north_store: 8

  - name: a capture is made after going round the board
    tags: [lap]
    only: {capture: [needs-opposite, always]}
    given:
      south: [1, 2, 0, 1, 11, 2]
      north: [2, 1, 3, 5, 1, 4]
      south_store: 7
      north_store: 8
      turn: south
    when: 5
    then:
      south: [2, 3, 0, 1, 0, 3]
      north: [3, 2, 4, 0, 2, 5]
      south_store: 15
      north_store: 8

  - name: a lap of 13 seeds captures in the pit it came from
    tags: [lap]
    only: {capture: [needs-opposite, always]}
    given:
      south: [1, 2, 13, 1, 2, 1]
      north: [2, 1, 3, 4, 1, 2]
      south_store: 7
      north_store: 8
      turn: south
    when: 3
    then:
      south: [2, 3, 0, 2, 3, 2]
      north: [3, 2, 4, 0, 2, 3]
      south_store: 14
      north_store: 8

  - name: a lap of 13 seeds from pit 6 captures there
    tags: [lap]
    only: {capture: [needs-opposite, always]}
    given:
      south: [1, 2, 1, 1, 2, 13]
      north: [4, 1, 3, 2, 1, 2]
      south_store: 7
      north_store: 8
      turn: south
    when: 6
    then:
      south: [2, 3, 2, 2, 3, 0]
      north: [0, 2, 4, 3, 2, 3]
      south_store: 14
      north_store: 8

  - name: the opposite pit is counted after sowing
    description: >
      The pit opposite is empty before the move, but gets a seed on the way round.
    tags: [lap]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 0, 1, 2, 1, 9]
      north: [2, 1, 3, 1, 0, 2]
      south_store: 12
      north_store: 12
      turn: south
    when: 6
    then:
      south: [3, 0, 1, 2, 1, 0]
      north: [3, 2, 4, 2, 0, 3]
      south_store: 15
      north_store: 12

  - name: a single seed opposite is captured
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 1, 0, 3, 2, 2]
      north: [3, 2, 4, 1, 3, 2]
      south_store: 11
      north_store: 12
      turn: south
    when: 2
    then:
      south: [2, 0, 0, 3, 2, 2]
      north: [3, 2, 4, 0, 3, 2]
      south_store: 13
      north_store: 12

  - name: a large pit is captured whole
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 1, 0, 3, 2, 2]
      north: [1, 2, 1, 17, 1, 2]
      south_store: 7
      north_store: 7
      turn: south
    when: 2
    then:
      south: [2, 0, 0, 3, 2, 2]
      north: [1, 2, 1, 0, 1, 2]
      south_store: 25
      north_store: 7

  - name: only the last pit captures, not the empty ones passed on the way
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [3, 0, 0, 0, 2, 1]
      north: [2, 3, 4, 5, 1, 2]
      south_store: 12
      north_store: 13
      turn: south
    when: 1
    then:
      south: [0, 1, 1, 0, 2, 1]
      north: [2, 3, 0, 5, 1, 2]
      south_store: 17
      north_store: 13

  - name: nothing is captured when the opposite pit is empty
    tags: [basic]
    only: {capture: [needs-opposite, none]}
    given:
      south: [1, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 0, 4]
      south_store: 5
      north_store: 6
      turn: south
    when: 1
    then:
      south: [0, 1, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 0, 4]
      south_store: 5
      north_store: 6

  - name: nothing is captured from an empty pit in a real game
    tags: [edge, from-start]
    only: {capture: [needs-opposite, none]}
    given: start
    when: [6, 1, 2]
    then:
      south: [4, 0, 5, 5, 5, 1]
      north: [0, 6, 6, 5, 5, 5]
      south_store: 1
      north_store: 0

  - name: an empty opposite pit is not made up for by its neighbour
    tags: [edge]
    only: {capture: [needs-opposite, none]}
    given:
      south: [2, 1, 1, 0, 3, 2]
      north: [0, 0, 0, 5, 0, 0]
      south_store: 17
      north_store: 17
      turn: south
    when: 3
    then:
      south: [2, 1, 0, 1, 3, 2]
      north: [0, 0, 0, 5, 0, 0]
      south_store: 17
      north_store: 17

  - name: nothing is captured in an empty pit of the opponent's
    tags: [basic]
    given:
      south: [2, 3, 4, 1, 5, 3]
      north: [3, 0, 2, 4, 1, 2]
      south_store: 9
      north_store: 9
      turn: south
    when: 6
    then:
      south: [2, 3, 4, 1, 5, 0]
      north: [4, 1, 2, 4, 1, 2]
      south_store: 10
      north_store: 9

  - name: nothing is captured on the opponent's side in a real game
    tags: [edge, from-start]
    given: start
    when: [1, 4]
    then:
      south: [1, 5, 5, 5, 5, 4]
      north: [4, 4, 4, 0, 5, 5]
      south_store: 0
      north_store: 1

  - name: nothing is captured in the opponent's empty pit 1
    tags: [edge]
    given:
      south: [2, 3, 4, 2, 3, 4]
      north: [0, 3, 2, 4, 1, 2]
      south_store: 9
      north_store: 9
      turn: south
    when: 5
    then:
      south: [2, 3, 4, 2, 0, 5]
      north: [1, 3, 2, 4, 1, 2]
      south_store: 10
      north_store: 9

  - name: nothing is captured when the last pit already had a seed
    tags: [edge]
    given:
      south: [2, 1, 1, 3, 2, 2]
      north: [3, 2, 4, 5, 3, 2]
      south_store: 9
      north_store: 9
      turn: south
    when: 2
    then:
      south: [2, 0, 2, 3, 2, 2]
      north: [3, 2, 4, 5, 3, 2]
      south_store: 9
      north_store: 9

  - name: two or three seeds in the opponent's pit are not captured
    tags: [edge]
    given:
      south: [2, 3, 4, 1, 5, 3]
      north: [2, 1, 2, 4, 1, 2]
      south_store: 9
      north_store: 9
      turn: south
    when: 6
    then:
      south: [2, 3, 4, 1, 5, 0]
      north: [3, 2, 2, 4, 1, 2]
      south_store: 10
      north_store: 9

  - name: a seed that is not the last captures nothing
    tags: [edge]
    given:
      south: [2, 3, 0, 1, 2, 2]
      north: [3, 2, 4, 5, 3, 2]
      south_store: 9
      north_store: 10
      turn: south
    when: 2
    then:
      south: [2, 0, 1, 2, 3, 2]
      north: [3, 2, 4, 5, 3, 2]
      south_store: 9
      north_store: 10

  - name: a pit that was empty before the move captures nothing once a lap has filled it
    tags: [lap]
    given:
      south: [14, 0, 2, 1, 2, 1]
      north: [2, 1, 3, 1, 4, 2]
      south_store: 7
      north_store: 8
      turn: south
    when: 1
    then:
      south: [1, 2, 3, 2, 3, 2]
      north: [3, 2, 4, 2, 5, 3]
      south_store: 8
      north_store: 8

  - name: with capture=always, a last seed facing an empty pit is banked alone
    tags: [basic]
    only: {capture: [always]}
    given:
      south: [1, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 0, 4]
      south_store: 5
      north_store: 6
      turn: south
    when: 1
    then:
      south: [0, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 0, 4]
      south_store: 6
      north_store: 6

  - name: with capture=always, a lone seed is banked in a real game
    tags: [edge, from-start]
    only: {capture: [always]}
    given: start
    when: [6, 1, 2]
    then:
      south: [4, 0, 5, 5, 5, 0]
      north: [0, 6, 6, 5, 5, 5]
      south_store: 2
      north_store: 0

  - name: with capture=none, the last seed and the pit opposite stay
    tags: [basic]
    only: {capture: [none]}
    given:
      south: [1, 0, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 5, 4]
      south_store: 3
      north_store: 3
      turn: south
    when: 1
    then:
      south: [0, 1, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 5, 4]
      south_store: 3
      north_store: 3

  - name: with capture=none, nothing is taken in a real game
    tags: [edge, from-start]
    only: {capture: [none]}
    given: start
    when: [6, 3, 1]
    then:
      south: [0, 5, 5, 5, 5, 1]
      north: [5, 5, 0, 5, 5, 5]
      south_store: 1
      north_store: 1

  - name: with capture=none, a lap of 13 seeds ends in the pit it came from
    tags: [lap]
    only: {capture: [none]}
    given:
      south: [1, 13, 2, 1, 2, 1]
      north: [3, 1, 2, 2, 1, 3]
      south_store: 8
      north_store: 8
      turn: south
    when: 2
    then:
      south: [2, 1, 3, 2, 3, 2]
      north: [4, 2, 3, 3, 2, 4]
      south_store: 9
      north_store: 8

  - name: with capture=none, nothing is taken after going round the board
    tags: [lap]
    only: {capture: [none]}
    given:
      south: [1, 2, 0, 1, 11, 2]
      north: [2, 1, 3, 5, 1, 4]
      south_store: 7
      north_store: 8
      turn: south
    when: 5
    then:
      south: [2, 3, 1, 1, 0, 3]
      north: [3, 2, 4, 6, 2, 5]
      south_store: 8
      north_store: 8
