# Written by gamespec. Remove this line to keep the file from being replaced.
game: oware
rule: start
scenarios:
  - name: "a new game, when a game is started"
    given: start
    then:
      south: [4, 4, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 0
      north_store: 0
      turn: south
      winner: null
---
game: oware
rule: sow
scenarios:
  - name: "seeds are sown, when north plays 5"
    given:
      south: [0, 2, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 1, 0]
      south_store: 24
      north_store: 21
      turn: north
    when: 5
    then:
      south: [0, 2, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 1]
      south_store: 24
      north_store: 21

  - name: "seeds are sown, when south plays 2"
    given: start
    when: 2
    then:
      south: [4, 0, 5, 5, 5, 5]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 0
      north_store: 0

  - name: "seeds are sown, when north plays 1 after 1 move"
    given: start
    when: [2, 1]
    then:
      south: [4, 0, 5, 5, 5, 5]
      north: [0, 5, 5, 5, 5, 4]
      south_store: 0
      north_store: 0

  - name: "a lap skips the emptied pit, when north plays 4"
    given:
      south: [0, 0, 0, 0, 0, 6]
      north: [3, 0, 6, 13, 1, 7]
      south_store: 0
      north_store: 12
      turn: north
    when: 4
    then:
      south: [1, 1, 1, 1, 1, 7]
      north: [4, 1, 7, 0, 3, 9]
      south_store: 0
      north_store: 12

  - name: "a lap skips the emptied pit, when north plays 3 after 13 moves"
    given: start
    when: [5, 2, 1, 5, 5, 1, 3, 6, 4, 2, 6, 5, 2, 3]
    then:
      south: [5, 1, 2, 3, 5, 2]
      north: [6, 3, 0, 12, 2, 4]
      south_store: 0
      north_store: 3

  - name: "a lap skips the emptied pit, when south plays 5 after 16 moves"
    given: start
    when: [2, 1, 3, 5, 6, 2, 1, 4, 2, 6, 4, 4, 6, 3, 3, 5, 5]
    then:
      south: [6, 5, 2, 4, 0, 4]
      north: [6, 5, 2, 2, 1, 4]
      south_store: 3
      north_store: 4
---
game: oware
rule: end-turn
scenarios:
  - name: "the turn passes, when north plays 5"
    given:
      south: [0, 2, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 1, 0]
      south_store: 24
      north_store: 21
      turn: north
    when: 5
    then:
      turn: south

  - name: "the turn passes, when south plays 1"
    given:
      south: [1, 0, 1, 0, 6, 0]
      north: [0, 1, 1, 1, 0, 1]
      south_store: 15
      north_store: 21
      turn: south
    when: 1
    then:
      turn: north

  - name: "the turn passes, when south plays 2"
    given: start
    when: 2
    then:
      turn: north

  - name: "the turn passes, when north plays 1 after 1 move"
    given: start
    when: [2, 1]
    then:
      turn: south

  - name: "the turn passes, when north plays 6"
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [1, 0, 1, 0, 0, 1]
      south_store: 22
      north_store: 21
      turn: north
    when: 6
    then:
      turn: south
---
game: oware
rule: invalid-move
scenarios:
  - name: "a bad pit, when north plays 6"
    given:
      south: [0, 2, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 1, 0]
      south_store: 24
      north_store: 21
      turn: north
    when: {move: 6, legal: false}
    then:
      south: [0, 2, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 1, 0]
      south_store: 24
      north_store: 21
      turn: north
      winner: null

  - name: "a bad pit, when south plays -1"
    given: start
    when: {move: -1, legal: false}
    then:
      south: [4, 4, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 0
      north_store: 0
      turn: south
      winner: null

  - name: "a bad pit, when north plays 7 after 1 move"
    given: start
    when:
      - 3
      - {move: 7, legal: false}
    then:
      south: [4, 4, 0, 5, 5, 5]
      north: [5, 4, 4, 4, 4, 4]
      south_store: 0
      north_store: 0
      turn: north
      winner: null

  - name: "a move at the wrong time, when south plays 5"
    given:
      south: [4, 10, 0, 2, 5, 1]
      north: [4, 2, 5, 4, 6, 1]
      south_store: 4
      north_store: 0
      turn: north
    when: {move: 5, by: south, legal: false}
    then:
      south: [4, 10, 0, 2, 5, 1]
      north: [4, 2, 5, 4, 6, 1]
      south_store: 4
      north_store: 0
      turn: north
      winner: null

  - name: "a move at the wrong time, when north plays 4"
    given:
      south: [0, 3, 0, 1, 2, 4]
      north: [0, 1, 8, 6, 3, 0]
      south_store: 7
      north_store: 13
      turn: south
    when: {move: 4, by: north, legal: false}
    then:
      south: [0, 3, 0, 1, 2, 4]
      north: [0, 1, 8, 6, 3, 0]
      south_store: 7
      north_store: 13
      turn: south
      winner: null

  - name: "a move at the wrong time, when north plays 2"
    given: start
    when: {move: 2, by: north, legal: false}
    then:
      south: [4, 4, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 0
      north_store: 0
      turn: south
      winner: null

  - name: "a move at the wrong time, when south plays 2 after 3 moves"
    given: start
    when:
      - 4
      - 5
      - 6
      - {move: 2, by: south, legal: false}
    then:
      south: [5, 5, 5, 0, 5, 0]
      north: [6, 6, 5, 5, 1, 5]
      south_store: 0
      north_store: 0
      turn: north
      winner: null

  - name: "the legal moves are listed, when the legal moves are asked for"
    given:
      south: [0, 2, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 1, 0]
      south_store: 24
      north_store: 21
      turn: north
    then:
      moves: [5]

  - name: "the legal moves are listed, when the legal moves are asked for (2)"
    given:
      south: [1, 0, 1, 0, 1, 1]
      north: [1, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 21
      turn: south
    then:
      moves: [1, 3, 5, 6]

  - name: "the legal moves are listed, when the legal moves are asked for after 1 move"
    given:
      south: [0, 0, 0, 1, 0, 3]
      north: [0, 0, 1, 0, 1, 0]
      south_store: 23
      north_store: 19
      turn: south
    when: 6
    then:
      moves: []

  - name: "the legal moves are listed, when the legal moves are asked for (3)"
    given: start
    then:
      moves: [1, 2, 3, 4, 5, 6]

  - name: "the legal moves are listed, when the legal moves are asked for after 1 move (2)"
    given: start
    when: 3
    then:
      moves: [1, 2, 3, 4, 5, 6]
---
game: oware
rule: capture
scenarios:
  - name: "2 or 3 in an own pit, when south plays 3"
    given:
      south: [1, 1, 1, 1, 0, 0]
      north: [0, 0, 1, 0, 0, 0]
      south_store: 22
      north_store: 21
      turn: south
    when: 3
    then:
      south: [1, 1, 0, 2, 0, 0]
      north: [0, 0, 1, 0, 0, 0]
      south_store: 22
      north_store: 21

  - name: "2 or 3 in an own pit, when north plays 2"
    given:
      south: [0, 0, 1, 0, 0, 0]
      north: [1, 1, 1, 0, 1, 0]
      south_store: 22
      north_store: 21
      turn: north
    when: 2
    then:
      south: [0, 0, 1, 0, 0, 0]
      north: [1, 0, 2, 0, 1, 0]
      south_store: 22
      north_store: 21

  - name: "2 or 3 in an own pit, when south plays 2 after 4 moves"
    given: start
    when: [2, 1, 3, 5, 2]
    then:
      south: [5, 0, 2, 7, 6, 6]
      north: [1, 6, 5, 5, 0, 5]
      south_store: 0
      north_store: 0

  - name: "2 or 3 in an own pit, when north plays 6 after 5 moves"
    given: start
    when: [3, 4, 2, 1, 6, 6]
    then:
      south: [7, 1, 2, 7, 7, 1]
      north: [2, 6, 6, 2, 7, 0]
      south_store: 0
      north_store: 0

  - name: "one pit is captured, when north plays 3"
    given:
      south: [0, 2, 0, 2, 1, 3]
      north: [5, 0, 7, 5, 2, 3]
      south_store: 7
      north_store: 11
      turn: north
    when: 3
    then:
      south: [1, 3, 1, 0, 1, 3]
      north: [5, 0, 0, 6, 3, 4]
      south_store: 7
      north_store: 14

  - name: "one pit is captured, when south plays 3"
    given:
      south: [1, 6, 6, 2, 1, 1]
      north: [5, 0, 1, 4, 6, 8]
      south_store: 4
      north_store: 3
      turn: south
    when: 3
    then:
      south: [1, 6, 0, 3, 2, 2]
      north: [6, 1, 0, 4, 6, 8]
      south_store: 6
      north_store: 3

  - name: "one pit is captured, when north plays 4 after 3 moves"
    given: start
    when: [3, 3, 2, 4]
    then:
      south: [6, 1, 0, 6, 6, 6]
      north: [5, 4, 0, 0, 6, 6]
      south_store: 0
      north_store: 2

  - name: "one pit is captured, when south plays 1 after 6 moves"
    given: start
    when: [2, 1, 3, 5, 6, 2, 1]
    then:
      south: [0, 1, 1, 8, 7, 1]
      north: [0, 0, 7, 7, 2, 7]
      south_store: 3
      north_store: 4

  - name: "a run is captured, when north plays 3"
    given:
      south: [1, 3, 0, 1, 2, 4]
      north: [0, 1, 8, 6, 3, 1]
      south_store: 7
      north_store: 11
      turn: north
    when: 3
    then:
      south: [2, 4, 1, 0, 0, 4]
      north: [0, 1, 0, 7, 4, 2]
      south_store: 7
      north_store: 16

  - name: "a run is captured, when north plays 2 after 5 moves"
    given: start
    when: [2, 1, 3, 5, 6, 2]
    then:
      south: [6, 0, 0, 7, 6, 0]
      north: [2, 0, 7, 7, 2, 7]
      south_store: 0
      north_store: 4

  - name: "a run is captured, when south plays 3 after 12 moves"
    given: start
    when: [2, 1, 3, 5, 6, 2, 1, 4, 2, 6, 4, 4, 3]
    then:
      south: [3, 2, 0, 1, 11, 4]
      north: [0, 0, 8, 0, 5, 1]
      south_store: 9
      north_store: 4

  - name: "a run ends with the enemy's row, when north plays 4"
    given:
      south: [2, 1, 2, 3, 0, 1]
      north: [0, 0, 2, 3, 0, 1]
      south_store: 13
      north_store: 20
      turn: north
    when: 4
    then:
      south: [0, 1, 2, 3, 0, 1]
      north: [0, 0, 2, 0, 1, 2]
      south_store: 13
      north_store: 23

  - name: "a run ends with the enemy's row, when south plays 5 after 8 moves"
    given: start
    when: [4, 3, 6, 5, 5, 1, 4, 6, 5]
    then:
      south: [8, 7, 6, 1, 0, 3]
      north: [0, 8, 3, 8, 2, 0]
      south_store: 2
      north_store: 0

  - name: "a run ends with the enemy's row, when north plays 4 after 19 moves"
    given: start
    when: [3, 3, 6, 5, 1, 1, 4, 2, 2, 1, 5, 3, 6, 6, 1, 5, 6, 1, 3, 4]
    then:
      south: [0, 0, 1, 4, 4, 1]
      north: [1, 8, 4, 0, 3, 3]
      south_store: 2
      north_store: 17

  - name: "a grand slam captures nothing, when north plays 6"
    given:
      south: [1, 0, 0, 0, 0, 0]
      north: [0, 0, 1, 0, 0, 1]
      south_store: 22
      north_store: 23
      turn: north
    when: 6
    then:
      south: [2, 0, 0, 0, 0, 0]
      north: [0, 0, 1, 0, 0, 0]
      south_store: 22
      north_store: 23

  - name: "a grand slam captures nothing, when south plays 6 after 44 moves"
    given: start
    when: [5, 2, 1, 5, 5, 1, 3, 6, 4, 2, 6, 5, 2, 3, 2, 2, 3, 3, 6, 5, 4, 6, 4, 1, 1, 4, 5, 1, 6, 5, 4, 6, 1, 2, 4, 4, 2, 3, 6, 5, 5, 2, 3, 6, 6]
    then:
      south: [1, 1, 1, 2, 1, 0]
      north: [2, 2, 0, 0, 0, 0]
      south_store: 19
      north_store: 19
---
game: oware
rule: feed
scenarios:
  - name: "a move feeds the opponent, when north plays 6"
    given:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 1, 2]
      south_store: 24
      north_store: 21
      turn: north
    when: 6
    then:
      south: [1, 1, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 1, 0]
      south_store: 24
      north_store: 21

  - name: "a move feeds the opponent, when south plays 6 after 66 moves"
    given: start
    when: [3, 3, 6, 5, 1, 1, 4, 2, 2, 1, 5, 3, 6, 6, 1, 5, 6, 1, 3, 4, 5, 6, 2, 5, 2, 6, 3, 1, 4, 2, 6, 3, 3, 2, 4, 1, 2, 5, 3, 6, 4, 2, 2, 3, 6, 2, 5, 4, 4, 2, 5, 6, 3, 5, 1, 6, 4, 3, 3, 6, 1, 4, 2, 5, 1, 6, 6]
    then:
      south: [1, 1, 1, 2, 4, 0]
      north: [1, 1, 1, 1, 0, 0]
      south_store: 11
      north_store: 24

  - name: "a move feeds the opponent, when north plays 4 after 69 moves"
    given: start
    when: [5, 3, 3, 5, 3, 2, 4, 2, 6, 1, 5, 2, 3, 6, 2, 1, 1, 3, 3, 6, 4, 1, 2, 4, 4, 3, 6, 1, 1, 5, 1, 2, 4, 4, 3, 5, 2, 3, 1, 4, 6, 3, 3, 1, 5, 4, 1, 1, 3, 5, 3, 2, 2, 5, 6, 4, 5, 2, 3, 1, 4, 3, 6, 5, 2, 6, 5, 3, 6, 4]
    then:
      south: [1, 1, 0, 0, 0, 0]
      north: [1, 0, 0, 0, 2, 1]
      south_store: 22
      north_store: 20

  - name: "a move that does not feed, when south plays 5"
    given:
      south: [1, 1, 1, 0, 1, 11]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 15
      north_store: 18
      turn: south
    when: {move: 5, legal: false}
    then:
      south: [1, 1, 1, 0, 1, 11]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 15
      north_store: 18
      turn: south
      winner: null

  - name: "a move that does not feed, when north plays 4"
    given:
      south: [0, 0, 0, 0, 0, 0]
      north: [1, 2, 0, 1, 2, 3]
      south_store: 20
      north_store: 19
      turn: north
    when: {move: 4, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [1, 2, 0, 1, 2, 3]
      south_store: 20
      north_store: 19
      turn: north
      winner: null

  - name: "only moves that feed are listed, when the legal moves are asked for"
    given:
      south: [0, 0, 0, 0, 0, 0]
      north: [1, 2, 0, 1, 2, 3]
      south_store: 20
      north_store: 19
      turn: north
    then:
      moves: [5, 6]
---
game: oware
rule: end-game
scenarios:
  - name: "24 seeds do not win, when north plays 2"
    given:
      south: [2, 3, 0, 1, 0, 1]
      north: [1, 1, 0, 0, 0, 0]
      south_store: 15
      north_store: 24
      turn: north
    when: 2
    then:
      south: [2, 3, 0, 1, 0, 1]
      north: [1, 0, 1, 0, 0, 0]
      south_store: 15
      north_store: 24
      turn: south
      winner: null

  - name: "24 seeds do not win, when south plays 1"
    given:
      south: [1, 0, 0, 0, 0, 0]
      north: [2, 1, 0, 1, 0, 0]
      south_store: 24
      north_store: 19
      turn: south
    when: 1
    then:
      south: [0, 1, 0, 0, 0, 0]
      north: [2, 1, 0, 1, 0, 0]
      south_store: 24
      north_store: 19
      turn: north
      winner: null

  - name: "24 seeds do not win, when south plays 4 after 52 moves"
    given: start
    when: [5, 2, 1, 5, 5, 1, 3, 6, 4, 2, 6, 5, 2, 3, 2, 2, 3, 3, 6, 5, 4, 6, 4, 1, 1, 4, 5, 1, 6, 5, 4, 6, 1, 2, 4, 4, 2, 3, 6, 5, 5, 2, 3, 6, 3, 1, 6, 1, 5, 2, 6, 3, 4]
    then:
      south: [1, 1, 0, 0, 1, 1]
      north: [0, 0, 0, 1, 0, 0]
      south_store: 24
      north_store: 19
      turn: north
      winner: null

  - name: "24 seeds do not win, when north plays 3 after 57 moves"
    given: start
    when: [3, 3, 6, 5, 1, 1, 4, 2, 2, 1, 5, 3, 6, 6, 1, 5, 6, 1, 3, 4, 5, 6, 2, 5, 2, 6, 3, 1, 4, 2, 6, 3, 3, 2, 4, 1, 2, 5, 3, 6, 4, 2, 2, 3, 6, 2, 5, 4, 4, 2, 5, 6, 3, 5, 1, 6, 4, 3]
    then:
      south: [0, 2, 1, 0, 3, 4]
      north: [0, 0, 0, 1, 1, 1]
      south_store: 11
      north_store: 24
      turn: south
      winner: null

  - name: "25 seeds win at once, when north plays 6"
    given:
      south: [1, 0, 0, 0, 1, 0]
      north: [0, 0, 0, 0, 0, 1]
      south_store: 22
      north_store: 23
      turn: north
    when: 6
    then:
      south: [0, 0, 0, 0, 1, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 25
      turn: null
      winner: north

  - name: "25 seeds win at once, when south plays 6"
    given:
      south: [0, 0, 0, 1, 0, 3]
      north: [0, 0, 1, 0, 1, 0]
      south_store: 23
      north_store: 19
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 1, 0, 0]
      north: [1, 1, 0, 0, 1, 0]
      south_store: 25
      north_store: 19
      turn: null
      winner: south

  - name: "25 seeds win at once, when north plays 6 after 33 moves"
    given: start
    when: [3, 1, 6, 4, 4, 1, 3, 5, 2, 4, 5, 3, 4, 5, 5, 1, 3, 2, 1, 1, 5, 1, 6, 2, 4, 3, 1, 5, 2, 4, 3, 5, 5, 6]
    then:
      south: [4, 0, 0, 0, 0, 3]
      north: [2, 2, 1, 1, 1, 0]
      south_store: 8
      north_store: 26
      turn: null
      winner: north

  - name: "25 seeds win at once, when south plays 6 after 68 moves"
    given: start
    when: [5, 2, 1, 5, 5, 1, 3, 6, 4, 2, 6, 5, 2, 3, 2, 2, 3, 3, 6, 5, 4, 6, 4, 1, 1, 4, 5, 1, 6, 5, 4, 6, 1, 2, 4, 4, 2, 3, 6, 5, 5, 2, 3, 6, 3, 1, 6, 1, 5, 2, 6, 3, 4, 4, 6, 1, 2, 5, 5, 6, 3, 2, 6, 3, 4, 4, 5, 5, 6]
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 1]
      south_store: 26
      north_store: 21
      turn: null
      winner: south

  - name: "no move is left, when north plays 6"
    given:
      south: [0, 0, 0, 2, 1, 0]
      north: [0, 0, 0, 0, 0, 1]
      south_store: 21
      north_store: 23
      turn: north
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 25
      north_store: 23
      turn: null
      winner: south

  - name: "no move is left, when south plays 6 after 78 moves"
    given: start
    when: [5, 3, 3, 5, 3, 2, 4, 2, 6, 1, 5, 2, 3, 6, 2, 1, 1, 3, 3, 6, 4, 1, 2, 4, 4, 3, 6, 1, 1, 5, 1, 2, 4, 4, 3, 5, 2, 3, 1, 4, 6, 3, 3, 1, 5, 4, 1, 1, 3, 5, 3, 2, 2, 5, 6, 4, 5, 2, 3, 1, 4, 3, 6, 5, 2, 6, 5, 3, 6, 4, 2, 6, 3, 5, 4, 6, 5, 1, 6]
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 26
      turn: null
      winner: north
