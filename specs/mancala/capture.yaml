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

  # A capture in every pit, from every pit.

  - name: 13 seeds from pit 1 capture in pit 1
    tags: [lap]
    only: {capture: [needs-opposite, always]}
    given:
      south: [13, 1, 1, 0, 0, 0]
      north: [0, 2, 0, 0, 0, 10]
      south_store: 1
      north_store: 20
      turn: south
    when: 1
    then:
      south: [0, 2, 2, 1, 1, 1]
      north: [1, 3, 1, 1, 1, 0]
      south_store: 14
      north_store: 20

  - name: 4 seeds from pit 1 capture in pit 5
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [4, 4, 5, 4, 0, 0]
      north: [4, 15, 4, 1, 3, 2]
      south_store: 0
      north_store: 2
      turn: south
    when: 1
    then:
      south: [0, 5, 6, 5, 0, 0]
      north: [4, 0, 4, 1, 3, 2]
      south_store: 16
      north_store: 2

  - name: 12 seeds from pit 2 capture in pit 1
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 12, 1, 1, 2, 2]
      north: [2, 0, 1, 9, 1, 1]
      south_store: 16
      north_store: 0
      turn: south
    when: 2
    then:
      south: [0, 0, 2, 2, 3, 3]
      north: [3, 1, 2, 10, 2, 0]
      south_store: 20
      north_store: 0

  - name: 13 seeds from pit 2 capture in pit 2
    tags: [lap]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 13, 2, 0, 1, 0]
      north: [16, 0, 0, 2, 12, 1]
      south_store: 0
      north_store: 1
      turn: south
    when: 2
    then:
      south: [1, 0, 3, 1, 2, 1]
      north: [17, 1, 1, 3, 0, 2]
      south_store: 15
      north_store: 1

  - name: 2 seeds from pit 2 capture in pit 4
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [1, 2, 2, 0, 3, 13]
      north: [2, 2, 12, 1, 1, 1]
      south_store: 2
      north_store: 6
      turn: south
    when: 2
    then:
      south: [1, 0, 3, 0, 3, 13]
      north: [2, 2, 0, 1, 1, 1]
      south_store: 15
      north_store: 6

  - name: 4 seeds from pit 2 capture in pit 6
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [1, 4, 1, 2, 0, 0]
      north: [14, 1, 1, 2, 1, 2]
      south_store: 2
      north_store: 17
      turn: south
    when: 2
    then:
      south: [1, 0, 2, 3, 1, 0]
      north: [0, 1, 1, 2, 1, 2]
      south_store: 17
      north_store: 17

  - name: 11 seeds from pit 3 capture in pit 1
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 16, 11, 1, 5, 2]
      north: [2, 5, 0, 0, 4, 0]
      south_store: 0
      north_store: 2
      turn: south
    when: 3
    then:
      south: [0, 16, 0, 2, 6, 3]
      north: [3, 6, 1, 1, 5, 0]
      south_store: 3
      north_store: 2

  - name: 12 seeds from pit 3 capture in pit 2
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [5, 0, 12, 4, 4, 0]
      north: [0, 2, 0, 1, 1, 5]
      south_store: 13
      north_store: 1
      turn: south
    when: 3
    then:
      south: [6, 0, 0, 5, 5, 1]
      north: [1, 3, 1, 2, 0, 6]
      south_store: 17
      north_store: 1

  - name: 2 seeds from pit 3 capture in pit 5
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 0, 2, 0, 0, 1]
      north: [0, 1, 2, 0, 2, 0]
      south_store: 20
      north_store: 20
      turn: south
    when: 3
    then:
      south: [0, 0, 0, 1, 0, 1]
      north: [0, 0, 2, 0, 2, 0]
      south_store: 22
      north_store: 20

  - name: 3 seeds from pit 3 capture in pit 6
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [3, 3, 3, 1, 2, 0]
      north: [1, 3, 3, 2, 1, 3]
      south_store: 0
      north_store: 23
      turn: south
    when: 3
    then:
      south: [3, 3, 0, 2, 3, 0]
      north: [0, 3, 3, 2, 1, 3]
      south_store: 2
      north_store: 23

  - name: 10 seeds from pit 4 capture in pit 1
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 0, 0, 10, 4, 5]
      north: [3, 2, 0, 6, 0, 6]
      south_store: 11
      north_store: 1
      turn: south
    when: 4
    then:
      south: [0, 0, 0, 0, 5, 6]
      north: [4, 3, 1, 7, 1, 0]
      south_store: 20
      north_store: 1

  - name: 11 seeds from pit 4 capture in pit 2
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 0, 0, 11, 0, 1]
      north: [1, 2, 12, 0, 9, 0]
      south_store: 1
      north_store: 9
      turn: south
    when: 4
    then:
      south: [3, 0, 0, 0, 1, 2]
      north: [2, 3, 13, 1, 0, 1]
      south_store: 13
      north_store: 9

  - name: 12 seeds from pit 4 capture in pit 3
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 5, 0, 12, 8, 4]
      north: [4, 4, 3, 1, 0, 2]
      south_store: 5
      north_store: 0
      turn: south
    when: 4
    then:
      south: [1, 6, 0, 0, 9, 5]
      north: [5, 5, 4, 0, 1, 3]
      south_store: 9
      north_store: 0

  - name: 13 seeds from pit 4 capture in pit 4
    tags: [lap]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 2, 1, 13, 3, 3]
      north: [1, 3, 1, 5, 9, 5]
      south_store: 0
      north_store: 0
      turn: south
    when: 4
    then:
      south: [3, 3, 2, 0, 4, 4]
      north: [2, 4, 0, 6, 10, 6]
      south_store: 4
      north_store: 0

  - name: one seed from pit 4 captures in pit 5
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [5, 0, 5, 1, 0, 0]
      north: [1, 2, 4, 5, 1, 10]
      south_store: 11
      north_store: 3
      turn: south
    when: 4
    then:
      south: [5, 0, 5, 0, 0, 0]
      north: [1, 0, 4, 5, 1, 10]
      south_store: 14
      north_store: 3

  - name: 2 seeds from pit 4 capture in pit 6
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [3, 3, 0, 2, 1, 0]
      north: [9, 2, 1, 0, 14, 2]
      south_store: 10
      north_store: 1
      turn: south
    when: 4
    then:
      south: [3, 3, 0, 0, 2, 0]
      north: [0, 2, 1, 0, 14, 2]
      south_store: 20
      north_store: 1

  - name: 9 seeds from pit 5 capture in pit 1
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 3, 2, 0, 9, 2]
      north: [2, 10, 2, 1, 1, 7]
      south_store: 8
      north_store: 1
      turn: south
    when: 5
    then:
      south: [0, 3, 2, 0, 0, 3]
      north: [3, 11, 3, 2, 2, 0]
      south_store: 18
      north_store: 1

  - name: 10 seeds from pit 5 capture in pit 2
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 0, 0, 1, 10, 4]
      north: [0, 2, 1, 1, 15, 0]
      south_store: 2
      north_store: 12
      turn: south
    when: 5
    then:
      south: [1, 0, 0, 1, 0, 5]
      north: [1, 3, 2, 2, 0, 1]
      south_store: 20
      north_store: 12

  - name: 12 seeds from pit 5 capture in pit 4
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [4, 4, 3, 0, 12, 1]
      north: [2, 2, 0, 5, 4, 0]
      south_store: 10
      north_store: 1
      turn: south
    when: 5
    then:
      south: [5, 5, 4, 0, 0, 2]
      north: [3, 3, 0, 6, 5, 1]
      south_store: 13
      north_store: 1

  - name: 13 seeds from pit 5 capture in pit 5
    tags: [lap]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 0, 0, 3, 13, 0]
      north: [6, 0, 1, 0, 0, 6]
      south_store: 15
      north_store: 2
      turn: south
    when: 5
    then:
      south: [3, 1, 1, 4, 0, 1]
      north: [7, 0, 2, 1, 1, 7]
      south_store: 18
      north_store: 2

  - name: one seed from pit 5 captures in pit 6
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [2, 0, 0, 11, 1, 0]
      north: [2, 4, 2, 0, 2, 0]
      south_store: 8
      north_store: 16
      turn: south
    when: 5
    then:
      south: [2, 0, 0, 11, 0, 0]
      north: [0, 4, 2, 0, 2, 0]
      south_store: 11
      north_store: 16

  - name: 10 seeds from pit 6 capture in pit 3
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [1, 5, 0, 0, 0, 10]
      north: [3, 1, 2, 15, 4, 0]
      south_store: 3
      north_store: 4
      turn: south
    when: 6
    then:
      south: [2, 6, 0, 0, 0, 0]
      north: [4, 2, 3, 0, 5, 1]
      south_store: 21
      north_store: 4

  - name: 11 seeds from pit 6 capture in pit 4
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 0, 0, 0, 6, 11]
      north: [5, 6, 2, 0, 1, 3]
      south_store: 14
      north_store: 0
      turn: south
    when: 6
    then:
      south: [1, 1, 1, 0, 6, 0]
      north: [6, 7, 0, 1, 2, 4]
      south_store: 19
      north_store: 0

  - name: 12 seeds from pit 6 capture in pit 5
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 0, 3, 3, 0, 12]
      north: [0, 1, 1, 3, 0, 7]
      south_store: 17
      north_store: 1
      turn: south
    when: 6
    then:
      south: [1, 1, 4, 4, 0, 0]
      north: [1, 0, 2, 4, 1, 8]
      south_store: 21
      north_store: 1

  # Near misses, in every pit.

  - name: nothing is captured in pit 3 when it faces an empty pit
    tags: [edge]
    only: {capture: [needs-opposite, none]}
    given:
      south: [2, 1, 0, 2, 10, 0]
      north: [3, 2, 2, 0, 3, 2]
      south_store: 20
      north_store: 1
      turn: south
    when: 1
    then:
      south: [0, 2, 1, 2, 10, 0]
      north: [3, 2, 2, 0, 3, 2]
      south_store: 20
      north_store: 1

  - name: nothing is captured in pit 5 when it faces an empty pit
    tags: [edge]
    only: {capture: [needs-opposite, none]}
    given:
      south: [16, 3, 3, 1, 0, 0]
      north: [2, 0, 2, 3, 0, 1]
      south_store: 17
      north_store: 0
      turn: south
    when: 4
    then:
      south: [16, 3, 3, 0, 1, 0]
      north: [2, 0, 2, 3, 0, 1]
      south_store: 17
      north_store: 0

  - name: nothing is captured in pit 6 when it faces an empty pit
    tags: [edge]
    only: {capture: [needs-opposite, none]}
    given:
      south: [3, 3, 3, 0, 11, 0]
      north: [0, 1, 2, 2, 0, 0]
      south_store: 22
      north_store: 1
      turn: south
    when: 3
    then:
      south: [3, 3, 0, 1, 12, 1]
      north: [0, 1, 2, 2, 0, 0]
      south_store: 22
      north_store: 1

  - name: nothing is captured in pit 1 when it already had a seed
    tags: [edge]
    given:
      south: [1, 0, 11, 0, 4, 0]
      north: [0, 4, 0, 5, 1, 2]
      south_store: 20
      north_store: 0
      turn: south
    when: 3
    then:
      south: [2, 0, 0, 1, 5, 1]
      north: [1, 5, 1, 6, 2, 3]
      south_store: 21
      north_store: 0

  - name: nothing is captured in pit 2 when it already had a seed
    tags: [edge]
    given:
      south: [1, 1, 14, 0, 2, 3]
      north: [1, 1, 1, 1, 2, 3]
      south_store: 18
      north_store: 0
      turn: south
    when: 1
    then:
      south: [0, 2, 14, 0, 2, 3]
      north: [1, 1, 1, 1, 2, 3]
      south_store: 18
      north_store: 0

  - name: nothing is captured in pit 4 when it already had a seed
    tags: [edge]
    given:
      south: [0, 2, 1, 1, 0, 0]
      north: [0, 0, 2, 0, 0, 1]
      south_store: 18
      north_store: 23
      turn: south
    when: 2
    then:
      south: [0, 0, 2, 2, 0, 0]
      north: [0, 0, 2, 0, 0, 1]
      south_store: 18
      north_store: 23

  - name: nothing is captured in pit 5 when it already had a seed
    tags: [edge]
    given:
      south: [1, 0, 2, 1, 1, 1]
      north: [0, 12, 1, 1, 1, 2]
      south_store: 2
      north_store: 23
      turn: south
    when: 3
    then:
      south: [1, 0, 0, 2, 2, 1]
      north: [0, 12, 1, 1, 1, 2]
      south_store: 2
      north_store: 23

  - name: nothing is captured in pit 6 when it already had a seed
    tags: [edge]
    given:
      south: [3, 3, 3, 2, 0, 1]
      north: [1, 2, 1, 13, 3, 3]
      south_store: 12
      north_store: 1
      turn: south
    when: 4
    then:
      south: [3, 3, 3, 0, 1, 2]
      north: [1, 2, 1, 13, 3, 3]
      south_store: 12
      north_store: 1

  - name: nothing is captured in the opponent's empty pit 3
    tags: [edge]
    given:
      south: [1, 8, 1, 2, 2, 2]
      north: [1, 2, 0, 1, 2, 0]
      south_store: 18
      north_store: 8
      turn: south
    when: 2
    then:
      south: [1, 0, 2, 3, 3, 3]
      north: [2, 3, 1, 1, 2, 0]
      south_store: 19
      north_store: 8

  - name: nothing is captured in the opponent's empty pit 4
    tags: [edge]
    given:
      south: [0, 2, 1, 2, 6, 16]
      north: [2, 0, 1, 0, 1, 2]
      south_store: 1
      north_store: 14
      turn: south
    when: 5
    then:
      south: [0, 2, 1, 2, 0, 17]
      north: [3, 1, 2, 1, 1, 2]
      south_store: 2
      north_store: 14

  - name: nothing is captured in the opponent's empty pit 5
    tags: [edge]
    given:
      south: [0, 2, 9, 1, 0, 1]
      north: [1, 1, 2, 2, 0, 1]
      south_store: 19
      north_store: 9
      turn: south
    when: 3
    then:
      south: [0, 2, 0, 2, 1, 2]
      north: [2, 2, 3, 3, 1, 1]
      south_store: 20
      north_store: 9

  - name: nothing is captured in the opponent's empty pit 6
    tags: [edge]
    given:
      south: [5, 0, 0, 6, 8, 3]
      north: [0, 0, 4, 0, 2, 0]
      south_store: 10
      north_store: 10
      turn: south
    when: 5
    then:
      south: [5, 0, 0, 6, 0, 4]
      north: [1, 1, 5, 1, 3, 1]
      south_store: 11
      north_store: 10

  - name: nothing is captured in the opponent's pit 1 when it had one seed
    tags: [edge]
    given:
      south: [7, 0, 0, 0, 0, 2]
      north: [1, 2, 1, 1, 1, 2]
      south_store: 22
      north_store: 9
      turn: south
    when: 1
    then:
      south: [0, 1, 1, 1, 1, 3]
      north: [2, 2, 1, 1, 1, 2]
      south_store: 23
      north_store: 9

  - name: nothing is captured in the opponent's pit 3 when it had one seed
    tags: [edge]
    given:
      south: [9, 8, 1, 1, 0, 1]
      north: [1, 1, 1, 1, 2, 1]
      south_store: 21
      north_store: 0
      turn: south
    when: 1
    then:
      south: [0, 9, 2, 2, 1, 2]
      north: [2, 2, 2, 1, 2, 1]
      south_store: 22
      north_store: 0

  - name: nothing is captured in the opponent's pit 4 when it had one seed
    tags: [edge]
    given:
      south: [10, 2, 3, 0, 2, 1]
      north: [2, 1, 2, 1, 3, 2]
      south_store: 2
      north_store: 17
      turn: south
    when: 1
    then:
      south: [0, 3, 4, 1, 3, 2]
      north: [3, 2, 3, 2, 3, 2]
      south_store: 3
      north_store: 17

  - name: nothing is captured in the opponent's pit 5 when it had one seed
    tags: [edge]
    given:
      south: [1, 2, 2, 1, 7, 2]
      north: [1, 1, 2, 1, 1, 2]
      south_store: 12
      north_store: 13
      turn: south
    when: 5
    then:
      south: [1, 2, 2, 1, 0, 3]
      north: [2, 2, 3, 2, 2, 2]
      south_store: 13
      north_store: 13

  - name: nothing is captured in the opponent's pit 6 when it had one seed
    tags: [edge]
    given:
      south: [1, 0, 1, 9, 2, 1]
      north: [0, 0, 11, 3, 3, 1]
      south_store: 8
      north_store: 8
      turn: south
    when: 4
    then:
      south: [1, 0, 1, 0, 3, 2]
      north: [1, 1, 12, 4, 4, 2]
      south_store: 9
      north_store: 8

  - name: a capture is answered by a capture
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [1, 0, 3, 2, 0, 2]
      north: [3, 4, 1, 0, 5, 2]
      south_store: 9
      north_store: 16
      turn: south
    when:
      - 1
      - 3
    then:
      south: [0, 0, 0, 2, 0, 2]
      north: [3, 4, 0, 0, 0, 2]
      south_store: 15
      north_store: 20

  # The other values of the option, in every pit.

  - name: with capture=always, a last seed in pit 3 is banked alone
    tags: [edge]
    only: {capture: [always]}
    given:
      south: [2, 1, 0, 2, 10, 0]
      north: [3, 2, 2, 0, 3, 2]
      south_store: 20
      north_store: 1
      turn: south
    when: 1
    then:
      south: [0, 2, 0, 2, 10, 0]
      north: [3, 2, 2, 0, 3, 2]
      south_store: 21
      north_store: 1

  - name: with capture=always, a last seed in pit 4 is banked alone
    tags: [edge]
    only: {capture: [always]}
    given:
      south: [4, 2, 0, 0, 4, 2]
      north: [3, 0, 0, 4, 2, 15]
      south_store: 12
      north_store: 0
      turn: south
    when: 2
    then:
      south: [4, 0, 1, 0, 4, 2]
      north: [3, 0, 0, 4, 2, 15]
      south_store: 13
      north_store: 0

  - name: with capture=always, a last seed in pit 5 is banked alone
    tags: [edge]
    only: {capture: [always]}
    given:
      south: [16, 3, 3, 1, 0, 0]
      north: [2, 0, 2, 3, 0, 1]
      south_store: 17
      north_store: 0
      turn: south
    when: 4
    then:
      south: [16, 3, 3, 0, 0, 0]
      north: [2, 0, 2, 3, 0, 1]
      south_store: 18
      north_store: 0

  - name: with capture=always, a last seed in pit 6 is banked alone
    tags: [edge]
    only: {capture: [always]}
    given:
      south: [3, 3, 3, 0, 11, 0]
      north: [0, 1, 2, 2, 0, 0]
      south_store: 22
      north_store: 1
      turn: south
    when: 3
    then:
      south: [3, 3, 0, 1, 12, 0]
      north: [0, 1, 2, 2, 0, 0]
      south_store: 23
      north_store: 1

  - name: with capture=none, 13 seeds from pit 1 take nothing in pit 1
    tags: [lap]
    only: {capture: [none]}
    given:
      south: [13, 1, 1, 0, 0, 0]
      north: [0, 2, 0, 0, 0, 10]
      south_store: 1
      north_store: 20
      turn: south
    when: 1
    then:
      south: [1, 2, 2, 1, 1, 1]
      north: [1, 3, 1, 1, 1, 11]
      south_store: 2
      north_store: 20

  - name: with capture=none, one seed from pit 1 takes nothing in pit 2
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [1, 0, 9, 2, 2, 0]
      north: [1, 1, 3, 0, 15, 3]
      south_store: 2
      north_store: 9
      turn: south
    when: 1
    then:
      south: [0, 1, 9, 2, 2, 0]
      north: [1, 1, 3, 0, 15, 3]
      south_store: 2
      north_store: 9

  - name: with capture=none, 3 seeds from pit 1 take nothing in pit 4
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [3, 0, 2, 0, 0, 1]
      north: [2, 1, 15, 2, 2, 2]
      south_store: 0
      north_store: 18
      turn: south
    when: 1
    then:
      south: [0, 1, 3, 1, 0, 1]
      north: [2, 1, 15, 2, 2, 2]
      south_store: 0
      north_store: 18

  - name: with capture=none, 5 seeds from pit 1 take nothing in pit 6
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [5, 5, 4, 0, 0, 0]
      north: [14, 4, 0, 3, 11, 0]
      south_store: 2
      north_store: 0
      turn: south
    when: 1
    then:
      south: [0, 6, 5, 1, 1, 1]
      north: [14, 4, 0, 3, 11, 0]
      south_store: 2
      north_store: 0

  - name: with capture=none, 12 seeds from pit 2 take nothing in pit 1
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [0, 12, 1, 1, 2, 2]
      north: [2, 0, 1, 9, 1, 1]
      south_store: 16
      north_store: 0
      turn: south
    when: 2
    then:
      south: [1, 0, 2, 2, 3, 3]
      north: [3, 1, 2, 10, 2, 2]
      south_store: 17
      north_store: 0

  - name: with capture=none, 13 seeds from pit 2 take nothing in pit 2
    tags: [lap]
    only: {capture: [none]}
    given:
      south: [0, 13, 2, 0, 1, 0]
      north: [16, 0, 0, 2, 12, 1]
      south_store: 0
      north_store: 1
      turn: south
    when: 2
    then:
      south: [1, 1, 3, 1, 2, 1]
      north: [17, 1, 1, 3, 13, 2]
      south_store: 1
      north_store: 1

  - name: with capture=none, one seed from pit 2 takes nothing in pit 3
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [4, 1, 0, 5, 1, 5]
      north: [2, 1, 0, 2, 2, 4]
      south_store: 2
      north_store: 19
      turn: south
    when: 2
    then:
      south: [4, 0, 1, 5, 1, 5]
      north: [2, 1, 0, 2, 2, 4]
      south_store: 2
      north_store: 19

  - name: with capture=none, 13 seeds from pit 3 take nothing in pit 3
    tags: [lap]
    only: {capture: [none]}
    given:
      south: [2, 0, 13, 2, 3, 5]
      north: [2, 0, 13, 1, 5, 2]
      south_store: 0
      north_store: 0
      turn: south
    when: 3
    then:
      south: [3, 1, 1, 3, 4, 6]
      north: [3, 1, 14, 2, 6, 3]
      south_store: 1
      north_store: 0

  - name: with capture=none, one seed from pit 3 takes nothing in pit 4
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [0, 5, 1, 0, 1, 5]
      north: [6, 4, 1, 0, 1, 10]
      south_store: 7
      north_store: 7
      turn: south
    when: 3
    then:
      south: [0, 5, 0, 1, 1, 5]
      north: [6, 4, 1, 0, 1, 10]
      south_store: 7
      north_store: 7

  - name: with capture=none, 10 seeds from pit 4 take nothing in pit 1
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [0, 0, 0, 10, 4, 5]
      north: [3, 2, 0, 6, 0, 6]
      south_store: 11
      north_store: 1
      turn: south
    when: 4
    then:
      south: [1, 0, 0, 0, 5, 6]
      north: [4, 3, 1, 7, 1, 7]
      south_store: 12
      north_store: 1

  - name: with capture=none, 12 seeds from pit 4 take nothing in pit 3
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [0, 5, 0, 12, 8, 4]
      north: [4, 4, 3, 1, 0, 2]
      south_store: 5
      north_store: 0
      turn: south
    when: 4
    then:
      south: [1, 6, 1, 0, 9, 5]
      north: [5, 5, 4, 2, 1, 3]
      south_store: 6
      north_store: 0

  - name: with capture=none, 13 seeds from pit 4 take nothing in pit 4
    tags: [lap]
    only: {capture: [none]}
    given:
      south: [2, 2, 1, 13, 3, 3]
      north: [1, 3, 1, 5, 9, 5]
      south_store: 0
      north_store: 0
      turn: south
    when: 4
    then:
      south: [3, 3, 2, 1, 4, 4]
      north: [2, 4, 2, 6, 10, 6]
      south_store: 1
      north_store: 0

  - name: with capture=none, one seed from pit 4 takes nothing in pit 5
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [5, 0, 5, 1, 0, 0]
      north: [1, 2, 4, 5, 1, 10]
      south_store: 11
      north_store: 3
      turn: south
    when: 4
    then:
      south: [5, 0, 5, 0, 1, 0]
      north: [1, 2, 4, 5, 1, 10]
      south_store: 11
      north_store: 3

  - name: with capture=none, 9 seeds from pit 5 take nothing in pit 1
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [0, 3, 2, 0, 9, 2]
      north: [2, 10, 2, 1, 1, 7]
      south_store: 8
      north_store: 1
      turn: south
    when: 5
    then:
      south: [1, 3, 2, 0, 0, 3]
      north: [3, 11, 3, 2, 2, 8]
      south_store: 9
      north_store: 1

  - name: with capture=none, 11 seeds from pit 5 take nothing in pit 3
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [0, 0, 0, 0, 11, 2]
      north: [1, 1, 1, 10, 2, 1]
      south_store: 3
      north_store: 16
      turn: south
    when: 5
    then:
      south: [1, 1, 1, 0, 0, 3]
      north: [2, 2, 2, 11, 3, 2]
      south_store: 4
      north_store: 16

  - name: with capture=none, 12 seeds from pit 5 take nothing in pit 4
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [4, 4, 3, 0, 12, 1]
      north: [2, 2, 0, 5, 4, 0]
      south_store: 10
      north_store: 1
      turn: south
    when: 5
    then:
      south: [5, 5, 4, 1, 0, 2]
      north: [3, 3, 1, 6, 5, 1]
      south_store: 11
      north_store: 1

  - name: with capture=none, 13 seeds from pit 5 take nothing in pit 5
    tags: [lap]
    only: {capture: [none]}
    given:
      south: [2, 0, 0, 3, 13, 0]
      north: [6, 0, 1, 0, 0, 6]
      south_store: 15
      north_store: 2
      turn: south
    when: 5
    then:
      south: [3, 1, 1, 4, 1, 1]
      north: [7, 1, 2, 1, 1, 7]
      south_store: 16
      north_store: 2

  - name: with capture=none, one seed from pit 5 takes nothing in pit 6
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [2, 0, 0, 11, 1, 0]
      north: [2, 4, 2, 0, 2, 0]
      south_store: 8
      north_store: 16
      turn: south
    when: 5
    then:
      south: [2, 0, 0, 11, 0, 1]
      north: [2, 4, 2, 0, 2, 0]
      south_store: 8
      north_store: 16

  - name: with capture=none, 8 seeds from pit 6 take nothing in pit 1
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [0, 5, 5, 3, 1, 8]
      north: [5, 0, 1, 15, 0, 0]
      south_store: 3
      north_store: 2
      turn: south
    when: 6
    then:
      south: [1, 5, 5, 3, 1, 0]
      north: [6, 1, 2, 16, 1, 1]
      south_store: 4
      north_store: 2

  - name: with capture=none, 9 seeds from pit 6 take nothing in pit 2
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [3, 0, 2, 2, 0, 9]
      north: [5, 1, 1, 5, 1, 1]
      south_store: 18
      north_store: 0
      turn: south
    when: 6
    then:
      south: [4, 1, 2, 2, 0, 0]
      north: [6, 2, 2, 6, 2, 2]
      south_store: 19
      north_store: 0

  - name: with capture=none, 10 seeds from pit 6 take nothing in pit 3
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [1, 5, 0, 0, 0, 10]
      north: [3, 1, 2, 15, 4, 0]
      south_store: 3
      north_store: 4
      turn: south
    when: 6
    then:
      south: [2, 6, 1, 0, 0, 0]
      north: [4, 2, 3, 16, 5, 1]
      south_store: 4
      north_store: 4

  - name: with capture=none, 11 seeds from pit 6 take nothing in pit 4
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [0, 0, 0, 0, 6, 11]
      north: [5, 6, 2, 0, 1, 3]
      south_store: 14
      north_store: 0
      turn: south
    when: 6
    then:
      south: [1, 1, 1, 1, 6, 0]
      north: [6, 7, 3, 1, 2, 4]
      south_store: 15
      north_store: 0

  - name: with capture=none, 12 seeds from pit 6 take nothing in pit 5
    tags: [edge]
    only: {capture: [none]}
    given:
      south: [0, 0, 3, 3, 0, 12]
      north: [0, 1, 1, 3, 0, 7]
      south_store: 17
      north_store: 1
      turn: south
    when: 6
    then:
      south: [1, 1, 4, 4, 1, 0]
      north: [1, 2, 2, 4, 1, 8]
      south_store: 18
      north_store: 1

  - name: with capture=none, 13 seeds from pit 6 take nothing in pit 6
    tags: [lap]
    only: {capture: [none]}
    given:
      south: [0, 4, 4, 0, 0, 13]
      north: [1, 5, 0, 1, 0, 1]
      south_store: 18
      north_store: 1
      turn: south
    when: 6
    then:
      south: [1, 5, 5, 1, 1, 1]
      north: [2, 6, 1, 2, 1, 2]
      south_store: 19
      north_store: 1
