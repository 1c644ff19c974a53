# Sowing. The mover lifts all the seeds of one of their pits and drops one in each following
# place, counter-clockwise: their own pits, their own store, then the opponent's pits 1 to 6.
# The opponent's store is skipped, so a lap has 13 places.
game: mancala
rule: sow
both_seats: true
scenarios:
  - name: the seeds go one by one into the following pits
    tags: [basic, from-start]
    given: start
    when: 1
    then:
      south: [0, 5, 5, 5, 5, 4]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 0
      north_store: 0

  - name: sowing pit 2 reaches the end of the row
    tags: [basic, from-start]
    given: start
    when: 2
    then:
      south: [4, 0, 5, 5, 5, 5]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 0
      north_store: 0

  - name: the mover's own store gets a seed
    tags: [basic, from-start]
    given: start
    when: 3
    then:
      south: [4, 4, 0, 5, 5, 5]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 1
      north_store: 0

  - name: sowing pit 4 goes on into the opponent's row
    tags: [basic, from-start]
    given: start
    when: 4
    then:
      south: [4, 4, 4, 0, 5, 5]
      north: [5, 4, 4, 4, 4, 4]
      south_store: 1
      north_store: 0

  - name: sowing pit 5 starts in pit 6
    tags: [basic, from-start]
    given: start
    when: 5
    then:
      south: [4, 4, 4, 4, 0, 5]
      north: [5, 5, 4, 4, 4, 4]
      south_store: 1
      north_store: 0

  - name: sowing pit 6 starts in the store
    tags: [basic, from-start]
    given: start
    when: 6
    then:
      south: [4, 4, 4, 4, 4, 0]
      north: [5, 5, 5, 4, 4, 4]
      south_store: 1
      north_store: 0

  - name: each side sows towards its own store
    tags: [basic, from-start]
    given: start
    when:
      - {move: 4, then: {south: [4, 4, 4, 0, 5, 5], north: [5, 4, 4, 4, 4, 4]}}
      - 5
    then:
      south: [5, 5, 4, 0, 5, 5]
      north: [5, 4, 4, 4, 0, 5]
      south_store: 1
      north_store: 1

  - name: a short game is sown the same way
    tags: [edge, from-start]
    given: {start: {seeds: 3}}
    when: 5
    then:
      south: [3, 3, 3, 3, 0, 4]
      north: [4, 3, 3, 3, 3, 3]
      south_store: 1
      north_store: 0

  - name: a single seed moves one pit on
    tags: [edge]
    given:
      south: [3, 1, 2, 4, 3, 2]
      north: [4, 2, 3, 1, 4, 2]
      south_store: 8
      north_store: 9
      turn: south
    when: 2
    then:
      south: [3, 0, 3, 4, 3, 2]
      north: [4, 2, 3, 1, 4, 2]
      south_store: 8
      north_store: 9

  - name: a single seed from pit 5 lands in pit 6
    tags: [edge]
    given:
      south: [3, 4, 2, 3, 1, 2]
      north: [4, 2, 3, 1, 4, 2]
      south_store: 8
      north_store: 9
      turn: south
    when: 5
    then:
      south: [3, 4, 2, 3, 0, 3]
      north: [4, 2, 3, 1, 4, 2]
      south_store: 8
      north_store: 9

  - name: empty pits get a seed like any other
    tags: [edge]
    given:
      south: [2, 7, 0, 0, 2, 1]
      north: [0, 3, 2, 1, 4, 2]
      south_store: 12
      north_store: 12
      turn: south
    when: 2
    then:
      south: [2, 0, 1, 1, 3, 2]
      north: [1, 4, 2, 1, 4, 2]
      south_store: 13
      north_store: 12

  - name: sowing can end in the opponent's pit 6
    tags: [edge]
    given:
      south: [2, 3, 1, 4, 2, 7]
      north: [3, 1, 2, 4, 2, 3]
      south_store: 7
      north_store: 7
      turn: south
    when: 6
    then:
      south: [2, 3, 1, 4, 2, 0]
      north: [4, 2, 3, 5, 3, 4]
      south_store: 8
      north_store: 7

  - name: the opponent's store is skipped
    description: >
      Seven seeds reach the opponent's pit 6, and the eighth goes on to the mover's pit 1.
    tags: [basic]
    given:
      south: [2, 3, 1, 4, 2, 8]
      north: [3, 1, 2, 4, 2, 3]
      south_store: 6
      north_store: 7
      turn: south
    when: 6
    then:
      south: [3, 3, 1, 4, 2, 0]
      north: [4, 2, 3, 5, 3, 4]
      south_store: 7
      north_store: 7

  - name: the opponent's store is skipped in a real game
    tags: [edge, from-start]
    given: start
    when: [2, 4, 4, 1, 5, 4, 6, 6]
    then:
      south: [6, 1, 6, 1, 1, 1]
      north: [3, 8, 7, 1, 8, 0]
      south_store: 3
      north_store: 2

  - name: a long sowing from pit 3 comes back to the mover's row
    tags: [edge]
    given:
      south: [2, 1, 12, 3, 2, 1]
      north: [3, 1, 2, 2, 1, 3]
      south_store: 7
      north_store: 8
      turn: south
    when: 3
    then:
      south: [3, 2, 0, 4, 3, 2]
      north: [4, 2, 3, 3, 2, 4]
      south_store: 8
      north_store: 8

  - name: a long sowing from pit 4 comes back to the mover's row
    tags: [edge]
    given:
      south: [2, 1, 3, 11, 2, 1]
      north: [3, 1, 2, 2, 1, 3]
      south_store: 8
      north_store: 8
      turn: south
    when: 4
    then:
      south: [3, 2, 3, 0, 3, 2]
      north: [4, 2, 3, 3, 2, 4]
      south_store: 9
      north_store: 8

  - name: a long sowing from pit 5 comes back to the mover's row
    tags: [edge]
    given:
      south: [2, 1, 3, 2, 10, 1]
      north: [3, 1, 2, 2, 1, 3]
      south_store: 8
      north_store: 9
      turn: south
    when: 5
    then:
      south: [3, 2, 3, 2, 0, 2]
      north: [4, 2, 3, 3, 2, 4]
      south_store: 9
      north_store: 9

  - name: twelve seeds from pit 1 end in the opponent's pit 6
    tags: [edge]
    given:
      south: [12, 1, 2, 1, 2, 1]
      north: [3, 1, 2, 2, 1, 3]
      south_store: 8
      north_store: 9
      turn: south
    when: 1
    then:
      south: [0, 2, 3, 2, 3, 2]
      north: [4, 2, 3, 3, 2, 4]
      south_store: 9
      north_store: 9

  - name: a lap of 13 seeds leaves the opponent's store alone
    tags: [lap]
    given:
      south: [1, 13, 2, 1, 2, 1]
      north: [3, 1, 2, 2, 1, 3]
      south_store: 8
      north_store: 8
      turn: south
    when: 2
    then: {north_store: 8}

  - name: a lap of 14 seeds drops one in the pit it came from
    tags: [lap]
    given:
      south: [14, 1, 2, 1, 2, 1]
      north: [3, 1, 2, 2, 1, 3]
      south_store: 7
      north_store: 8
      turn: south
    when: 1
    then:
      south: [1, 3, 3, 2, 3, 2]
      north: [4, 2, 3, 3, 2, 4]
      south_store: 8
      north_store: 8

  - name: a lap from pit 5 passes pit 6 twice
    tags: [lap]
    given:
      south: [1, 2, 1, 2, 14, 1]
      north: [2, 1, 3, 1, 1, 2]
      south_store: 8
      north_store: 9
      turn: south
    when: 5
    then:
      south: [2, 3, 2, 3, 1, 3]
      north: [3, 2, 4, 2, 2, 3]
      south_store: 9
      north_store: 9

  - name: a lap from pit 6 passes the own store twice
    tags: [lap]
    given:
      south: [1, 2, 1, 2, 1, 16]
      north: [2, 1, 3, 1, 1, 2]
      south_store: 7
      north_store: 8
      turn: south
    when: 6
    then:
      south: [2, 3, 2, 3, 2, 1]
      north: [4, 3, 4, 2, 2, 3]
      south_store: 9
      north_store: 8

  - name: a lap is sown in a real game
    tags: [lap, from-start]
    given: start
    when: [6, 1, 1, 6, 1, 3, 1, 4, 1, 5, 1, 6, 2]
    then:
      south: [2, 1, 10, 8, 7, 1]
      north: [1, 7, 1, 1, 1, 1]
      south_store: 2
      north_store: 5

  - name: the opponent's store is skipped on the second lap too
    tags: [lap]
    given:
      south: [1, 2, 1, 1, 1, 22]
      north: [1, 1, 1, 2, 1, 1]
      south_store: 6
      north_store: 7
      turn: south
    when: 6
    then:
      south: [3, 4, 2, 2, 2, 1]
      north: [3, 3, 3, 4, 3, 3]
      south_store: 8
      north_store: 7

  - name: 26 seeds put two in every place but the skipped store
    tags: [lap]
    given:
      south: [1, 1, 26, 1, 2, 1]
      north: [1, 1, 2, 1, 1, 1]
      south_store: 4
      north_store: 5
      turn: south
    when: 3
    then:
      south: [3, 3, 2, 3, 4, 3]
      north: [3, 3, 4, 3, 3, 3]
      south_store: 6
      north_store: 5

  - name: 27 seeds go one place past two whole laps
    tags: [lap]
    given:
      south: [1, 27, 1, 1, 2, 1]
      north: [1, 1, 2, 1, 1, 1]
      south_store: 4
      north_store: 4
      turn: south
    when: 2
    then:
      south: [3, 2, 4, 3, 4, 3]
      north: [3, 3, 4, 3, 3, 3]
      south_store: 6
      north_store: 4

  - name: 40 seeds make three laps
    tags: [lap]
    given:
      south: [0, 0, 0, 40, 1, 0]
      north: [0, 1, 0, 0, 1, 0]
      south_store: 2
      north_store: 3
      turn: south
    when: 4
    then:
      south: [3, 3, 3, 3, 5, 3]
      north: [3, 4, 3, 3, 4, 3]
      south_store: 5
      north_store: 3
