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

  # From every pit into every place. Sowings that end in the mover's row are also in capture.yaml.

  - name: 6 seeds from pit 1 end in the store, which held one seed
    tags: [edge]
    given:
      south: [6, 3, 5, 0, 0, 5]
      north: [3, 0, 2, 0, 0, 4]
      south_store: 1
      north_store: 19
      turn: south
    when: 1
    then:
      south: [0, 4, 6, 1, 1, 6]
      north: [3, 0, 2, 0, 0, 4]
      south_store: 2
      north_store: 19

  - name: 8 seeds from pit 1 end in the opponent's pit 2
    tags: [edge]
    given:
      south: [8, 4, 0, 1, 0, 2]
      north: [15, 5, 1, 0, 0, 0]
      south_store: 0
      north_store: 12
      turn: south
    when: 1
    then:
      south: [0, 5, 1, 2, 1, 3]
      north: [16, 6, 1, 0, 0, 0]
      south_store: 1
      north_store: 12

  - name: 11 seeds from pit 1 end in the opponent's pit 5
    tags: [edge]
    given:
      south: [11, 0, 0, 0, 11, 0]
      north: [0, 0, 3, 1, 6, 0]
      south_store: 16
      north_store: 0
      turn: south
    when: 1
    then:
      south: [0, 1, 1, 1, 12, 1]
      north: [1, 1, 4, 2, 7, 0]
      south_store: 17
      north_store: 0

  - name: 5 seeds from pit 2 end in the store, which held 2 seeds
    tags: [edge]
    given:
      south: [6, 5, 5, 3, 5, 5]
      north: [4, 0, 4, 6, 1, 2]
      south_store: 2
      north_store: 0
      turn: south
    when: 2
    then:
      south: [6, 0, 6, 4, 6, 6]
      north: [4, 0, 4, 6, 1, 2]
      south_store: 3
      north_store: 0

  - name: 6 seeds from pit 2 end in the opponent's pit 1
    tags: [edge]
    given:
      south: [1, 6, 5, 0, 1, 0]
      north: [12, 2, 0, 0, 0, 16]
      south_store: 5
      north_store: 0
      turn: south
    when: 2
    then:
      south: [1, 0, 6, 1, 2, 1]
      north: [13, 2, 0, 0, 0, 16]
      south_store: 6
      north_store: 0

  - name: 9 seeds from pit 2 end in the opponent's pit 4
    tags: [edge]
    given:
      south: [0, 9, 1, 0, 1, 3]
      north: [1, 4, 0, 11, 3, 1]
      south_store: 1
      north_store: 13
      turn: south
    when: 2
    then:
      south: [0, 0, 2, 1, 2, 4]
      north: [2, 5, 1, 12, 3, 1]
      south_store: 2
      north_store: 13

  - name: 10 seeds from pit 2 end in the opponent's pit 5
    tags: [edge]
    given:
      south: [2, 10, 2, 2, 2, 1]
      north: [2, 2, 2, 2, 13, 1]
      south_store: 1
      north_store: 6
      turn: south
    when: 2
    then:
      south: [2, 0, 3, 3, 3, 2]
      north: [3, 3, 3, 3, 14, 1]
      south_store: 2
      north_store: 6

  - name: 11 seeds from pit 2 end in the opponent's pit 6
    tags: [edge]
    given:
      south: [4, 11, 0, 0, 0, 5]
      north: [3, 1, 0, 1, 0, 14]
      south_store: 6
      north_store: 3
      turn: south
    when: 2
    then:
      south: [4, 0, 1, 1, 1, 6]
      north: [4, 2, 1, 2, 1, 15]
      south_store: 7
      north_store: 3

  - name: 5 seeds from pit 3 end in the opponent's pit 1
    tags: [edge]
    given:
      south: [0, 1, 5, 1, 3, 1]
      north: [6, 3, 0, 0, 3, 15]
      south_store: 2
      north_store: 8
      turn: south
    when: 3
    then:
      south: [0, 1, 0, 2, 4, 2]
      north: [7, 3, 0, 0, 3, 15]
      south_store: 3
      north_store: 8

  - name: 6 seeds from pit 3 end in the opponent's pit 2
    tags: [edge]
    given:
      south: [15, 4, 6, 0, 0, 0]
      north: [2, 10, 0, 0, 0, 0]
      south_store: 1
      north_store: 10
      turn: south
    when: 3
    then:
      south: [15, 4, 0, 1, 1, 1]
      north: [3, 11, 0, 0, 0, 0]
      south_store: 2
      north_store: 10

  - name: 7 seeds from pit 3 end in the opponent's pit 3
    tags: [edge]
    given:
      south: [2, 0, 7, 2, 3, 1]
      north: [1, 1, 11, 2, 1, 2]
      south_store: 3
      north_store: 12
      turn: south
    when: 3
    then:
      south: [2, 0, 0, 3, 4, 2]
      north: [2, 2, 12, 2, 1, 2]
      south_store: 4
      north_store: 12

  - name: 8 seeds from pit 3 end in the opponent's pit 4
    tags: [edge]
    given:
      south: [2, 1, 8, 1, 1, 3]
      north: [9, 1, 3, 8, 0, 2]
      south_store: 9
      north_store: 0
      turn: south
    when: 3
    then:
      south: [2, 1, 0, 2, 2, 4]
      north: [10, 2, 4, 9, 0, 2]
      south_store: 10
      north_store: 0

  - name: 10 seeds from pit 3 end in the opponent's pit 6
    tags: [edge]
    given:
      south: [0, 0, 10, 3, 0, 4]
      north: [0, 6, 0, 6, 3, 9]
      south_store: 3
      north_store: 4
      turn: south
    when: 3
    then:
      south: [0, 0, 0, 4, 1, 5]
      north: [1, 7, 1, 7, 4, 10]
      south_store: 4
      north_store: 4

  - name: 3 seeds from pit 4 end in the store, which held none
    tags: [edge]
    given:
      south: [5, 4, 4, 3, 2, 5]
      north: [2, 5, 3, 3, 1, 0]
      south_store: 0
      north_store: 11
      turn: south
    when: 4
    then:
      south: [5, 4, 4, 0, 3, 6]
      north: [2, 5, 3, 3, 1, 0]
      south_store: 1
      north_store: 11

  - name: 5 seeds from pit 4 end in the opponent's pit 2
    tags: [edge]
    given:
      south: [0, 0, 0, 5, 16, 0]
      north: [2, 4, 0, 1, 1, 0]
      south_store: 15
      north_store: 4
      turn: south
    when: 4
    then:
      south: [0, 0, 0, 0, 17, 1]
      north: [3, 5, 0, 1, 1, 0]
      south_store: 16
      north_store: 4

  - name: 6 seeds from pit 4 end in the opponent's pit 3
    tags: [edge]
    given:
      south: [3, 0, 1, 6, 1, 1]
      north: [1, 5, 7, 1, 8, 0]
      south_store: 7
      north_store: 7
      turn: south
    when: 4
    then:
      south: [3, 0, 1, 0, 2, 2]
      north: [2, 6, 8, 1, 8, 0]
      south_store: 8
      north_store: 7

  - name: 7 seeds from pit 4 end in the opponent's pit 4
    tags: [edge]
    given:
      south: [0, 0, 0, 7, 4, 0]
      north: [3, 3, 4, 4, 2, 2]
      south_store: 9
      north_store: 10
      turn: south
    when: 4
    then:
      south: [0, 0, 0, 0, 5, 1]
      north: [4, 4, 5, 5, 2, 2]
      south_store: 10
      north_store: 10

  - name: 8 seeds from pit 4 end in the opponent's pit 5
    tags: [edge]
    given:
      south: [1, 1, 2, 8, 3, 3]
      north: [3, 3, 3, 2, 16, 2]
      south_store: 0
      north_store: 1
      turn: south
    when: 4
    then:
      south: [1, 1, 2, 0, 4, 4]
      north: [4, 4, 4, 3, 17, 2]
      south_store: 1
      north_store: 1

  - name: 2 seeds from pit 5 end in the store, which held 13 seeds
    tags: [edge]
    given:
      south: [0, 3, 10, 0, 2, 2]
      north: [0, 2, 0, 0, 3, 0]
      south_store: 13
      north_store: 13
      turn: south
    when: 5
    then:
      south: [0, 3, 10, 0, 0, 3]
      north: [0, 2, 0, 0, 3, 0]
      south_store: 14
      north_store: 13

  - name: 5 seeds from pit 5 end in the opponent's pit 3
    tags: [edge]
    given:
      south: [1, 1, 0, 0, 5, 1]
      north: [1, 3, 11, 1, 2, 1]
      south_store: 16
      north_store: 5
      turn: south
    when: 5
    then:
      south: [1, 1, 0, 0, 0, 2]
      north: [2, 4, 12, 1, 2, 1]
      south_store: 17
      north_store: 5

  - name: one seed from pit 6 ends in the store, which held one seed
    tags: [edge]
    given:
      south: [3, 5, 6, 0, 1, 1]
      north: [4, 1, 5, 1, 4, 4]
      south_store: 1
      north_store: 12
      turn: south
    when: 6
    then:
      south: [3, 5, 6, 0, 1, 0]
      north: [4, 1, 5, 1, 4, 4]
      south_store: 2
      north_store: 12

  - name: 2 seeds from pit 6 end in the opponent's pit 1
    tags: [edge]
    given:
      south: [6, 0, 5, 0, 3, 2]
      north: [4, 0, 0, 3, 2, 3]
      south_store: 2
      north_store: 18
      turn: south
    when: 6
    then:
      south: [6, 0, 5, 0, 3, 0]
      north: [5, 0, 0, 3, 2, 3]
      south_store: 3
      north_store: 18

  - name: 5 seeds from pit 6 end in the opponent's pit 4
    tags: [edge]
    given:
      south: [1, 2, 2, 1, 2, 5]
      north: [1, 1, 1, 6, 1, 2]
      south_store: 1
      north_store: 22
      turn: south
    when: 6
    then:
      south: [1, 2, 2, 1, 2, 0]
      north: [2, 2, 2, 7, 1, 2]
      south_store: 2
      north_store: 22

  - name: 6 seeds from pit 6 end in the opponent's pit 5
    tags: [edge]
    given:
      south: [0, 4, 2, 2, 1, 6]
      north: [5, 3, 0, 5, 9, 0]
      south_store: 11
      north_store: 0
      turn: south
    when: 6
    then:
      south: [0, 4, 2, 2, 1, 0]
      north: [6, 4, 1, 6, 10, 0]
      south_store: 12
      north_store: 0

  - name: 12 seeds from pit 6 end in pit 5
    tags: [edge]
    given:
      south: [2, 2, 0, 2, 8, 12]
      north: [1, 0, 0, 0, 0, 1]
      south_store: 20
      north_store: 0
      turn: south
    when: 6
    then:
      south: [3, 3, 1, 3, 9, 0]
      north: [2, 1, 1, 1, 1, 2]
      south_store: 21
      north_store: 0

  # Laps from every pit.

  - name: 14 seeds from pit 3 end in pit 4
    tags: [lap]
    given:
      south: [0, 0, 14, 7, 2, 3]
      north: [3, 0, 0, 1, 1, 0]
      south_store: 14
      north_store: 3
      turn: south
    when: 3
    then:
      south: [1, 1, 1, 9, 3, 4]
      north: [4, 1, 1, 2, 2, 1]
      south_store: 15
      north_store: 3

  - name: 14 seeds from pit 6 end in the store, which held one seed
    tags: [lap]
    given:
      south: [2, 1, 1, 1, 2, 14]
      north: [8, 2, 1, 2, 1, 1]
      south_store: 1
      north_store: 11
      turn: south
    when: 6
    then:
      south: [3, 2, 2, 2, 3, 1]
      north: [9, 3, 2, 3, 2, 2]
      south_store: 3
      north_store: 11

  - name: 19 seeds from pit 1 end in the store, which held none
    tags: [lap]
    given:
      south: [19, 4, 0, 0, 6, 0]
      north: [1, 5, 6, 2, 5, 0]
      south_store: 0
      north_store: 0
      turn: south
    when: 1
    then:
      south: [1, 6, 2, 2, 8, 2]
      north: [2, 6, 7, 3, 6, 1]
      south_store: 2
      north_store: 0

  - name: 17 seeds from pit 3 end in the store, which held 3 seeds
    tags: [lap]
    given:
      south: [3, 2, 17, 4, 4, 1]
      north: [5, 1, 2, 4, 0, 2]
      south_store: 3
      north_store: 0
      turn: south
    when: 3
    then:
      south: [4, 3, 1, 6, 6, 3]
      north: [6, 2, 3, 5, 1, 3]
      south_store: 5
      north_store: 0

  - name: 15 seeds from pit 2 end in pit 4
    tags: [lap]
    given:
      south: [0, 15, 2, 2, 8, 2]
      north: [0, 2, 3, 0, 2, 1]
      south_store: 0
      north_store: 11
      turn: south
    when: 2
    then:
      south: [1, 1, 4, 4, 9, 3]
      north: [1, 3, 4, 1, 3, 2]
      south_store: 1
      north_store: 11

  - name: 18 seeds from pit 4 end in the opponent's pit 2
    tags: [lap]
    given:
      south: [1, 2, 1, 18, 2, 1]
      north: [1, 2, 2, 2, 2, 2]
      south_store: 0
      north_store: 12
      turn: south
    when: 4
    then:
      south: [2, 3, 2, 1, 4, 3]
      north: [3, 4, 3, 3, 3, 3]
      south_store: 2
      north_store: 12

  - name: 20 seeds from pit 5 end in the opponent's pit 5
    tags: [lap]
    given:
      south: [2, 2, 2, 2, 20, 2]
      north: [1, 1, 2, 2, 2, 2]
      south_store: 2
      north_store: 6
      turn: south
    when: 5
    then:
      south: [3, 3, 3, 3, 1, 4]
      north: [3, 3, 4, 4, 4, 3]
      south_store: 4
      north_store: 6

  - name: 21 seeds from pit 3 end in the opponent's pit 4
    tags: [lap]
    given:
      south: [1, 1, 21, 1, 2, 1]
      north: [1, 8, 1, 2, 2, 1]
      south_store: 5
      north_store: 1
      turn: south
    when: 3
    then:
      south: [2, 2, 1, 3, 4, 3]
      north: [3, 10, 3, 4, 3, 2]
      south_store: 7
      north_store: 1

  - name: 23 seeds from pit 2 end in the opponent's pit 5
    tags: [lap]
    given:
      south: [0, 23, 2, 0, 1, 3]
      north: [0, 3, 0, 0, 6, 0]
      south_store: 0
      north_store: 10
      turn: south
    when: 2
    then:
      south: [1, 1, 4, 2, 3, 5]
      north: [2, 5, 2, 2, 8, 1]
      south_store: 2
      north_store: 10

  - name: 24 seeds from pit 1 end in the opponent's pit 5
    tags: [lap]
    given:
      south: [24, 1, 0, 1, 0, 1]
      north: [0, 1, 0, 1, 2, 0]
      south_store: 16
      north_store: 1
      turn: south
    when: 1
    then:
      south: [1, 3, 2, 3, 2, 3]
      north: [2, 3, 2, 3, 4, 1]
      south_store: 18
      north_store: 1

  - name: 25 seeds from pit 4 end in pit 3
    tags: [lap]
    given:
      south: [3, 0, 10, 25, 0, 1]
      north: [0, 0, 0, 2, 0, 0]
      south_store: 1
      north_store: 6
      turn: south
    when: 4
    then:
      south: [5, 2, 12, 1, 2, 3]
      north: [2, 2, 2, 4, 2, 2]
      south_store: 3
      north_store: 6

  - name: 28 seeds from pit 5 end in the store, which held 8 seeds
    tags: [lap]
    given:
      south: [0, 3, 0, 2, 28, 3]
      north: [1, 0, 0, 0, 0, 2]
      south_store: 8
      north_store: 1
      turn: south
    when: 5
    then:
      south: [2, 5, 2, 4, 2, 6]
      north: [3, 2, 2, 2, 2, 4]
      south_store: 11
      north_store: 1

  - name: 2 seeds from pit 5 end in the store, which held 3 seeds
    tags: [edge]
    given:
      south: [4, 5, 3, 6, 2, 4]
      north: [3, 2, 5, 1, 4, 2]
      south_store: 3
      north_store: 4
      turn: south
    when: 5
    then:
      south: [4, 5, 3, 6, 0, 5]
      north: [3, 2, 5, 1, 4, 2]
      south_store: 4
      north_store: 4

  - name: the opponent's store is skipped when it holds more than half
    tags: [edge]
    given:
      south: [2, 1, 0, 2, 1, 8]
      north: [1, 1, 0, 2, 1, 0]
      south_store: 3
      north_store: 26
      turn: south
    when: 6
    then:
      south: [3, 1, 0, 2, 1, 0]
      north: [2, 2, 1, 3, 2, 1]
      south_store: 4
      north_store: 26
