# Moves that are not allowed: an empty pit, a pit outside 1 to 6, a move out of turn, and a
# move after the end. The engine must say that it refuses, and change nothing. `legal: false`
# checks both. A crash is not a refusal.
#
# With illegal=forfeit, the mover's bad pit is refused and also loses the game: every seed goes
# to the opponent's store.
game: mancala
rule: invalid-move
both_seats: true
scenarios:
  - name: an empty pit is refused
    tags: [basic]
    only: {illegal: [refuse]}
    given:
      south: [4, 4, 0, 5, 5, 5]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 1
      north_store: 0
      turn: south
    when: {move: 3, legal: false}
    then:
      south: [4, 4, 0, 5, 5, 5]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 1
      north_store: 0
      turn: south

  - name: a pit emptied earlier in the game is refused
    tags: [basic, from-start]
    only: {illegal: [refuse]}
    given: start
    when:
      - 1
      - 1
      - {move: 1, legal: false}
    then: {turn: south}

  - name: an empty pit 1 is refused
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [0, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 10
      north_store: 11
      turn: south
    when: {move: 1, legal: false}
    then: {turn: south}

  - name: an empty pit 2 is refused
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [3, 0, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 10
      north_store: 10
      turn: south
    when: {move: 2, legal: false}
    then: {turn: south}

  - name: an empty pit 4 is refused
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [3, 2, 4, 0, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 10
      turn: south
    when: {move: 4, legal: false}
    then: {turn: south}

  - name: an empty pit 5 is refused
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [3, 2, 4, 1, 0, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 10
      north_store: 11
      turn: south
    when: {move: 5, legal: false}
    then: {turn: south}

  - name: an empty pit 6 is refused
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [3, 2, 4, 1, 3, 0]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 10
      north_store: 10
      turn: south
    when: {move: 6, legal: false}
    then: {turn: south}

  - name: pit 0 is refused
    tags: [basic, from-start]
    only: {illegal: [refuse]}
    given: start
    when: {move: 0, legal: false}
    then: {turn: south}

  - name: pit 7 is refused
    tags: [basic, from-start]
    only: {illegal: [refuse]}
    given: start
    when: {move: 7, legal: false}
    then: {turn: south}

  - name: a negative pit is refused
    tags: [edge, from-start]
    only: {illegal: [refuse]}
    given: start
    when: {move: -1, legal: false}
    then: {turn: south}

  - name: pit 8 is refused, and is not one of the opponent's
    tags: [edge, from-start]
    only: {illegal: [refuse]}
    given: start
    when: {move: 8, legal: false}
    then: {turn: south}

  - name: a pit far past the end of the board is refused
    tags: [edge, from-start]
    only: {illegal: [refuse]}
    given: start
    when: {move: 15, legal: false}
    then: {turn: south}

  - name: the store cannot be played, even with seeds in it
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when: {move: 7, legal: false}
    then: {turn: south}

  - name: after a refusal the same side makes its move
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [3, 0, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 10
      north_store: 10
      turn: south
    when:
      - {move: 2, legal: false}
      - 1
    then: {south: [0, 1, 5, 2, 3, 2]}

  - name: the second player cannot move first
    tags: [basic, from-start]
    given: start
    when: {move: 1, by: north, legal: false}
    then: {turn: south}

  - name: a move out of turn is refused in the middle of a game
    tags: [edge]
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when: {move: 2, by: north, legal: false}
    then: {turn: south}

  - name: empty pits are not among the legal moves
    tags: [basic]
    given:
      south: [3, 0, 4, 1, 0, 2]
      north: [0, 2, 3, 2, 1, 3]
      south_store: 13
      north_store: 14
      turn: south
    then: {moves: [1, 3, 4, 6]}

  - name: the legal moves are those of the side to move
    tags: [edge, from-start]
    given: start
    when: [2, 1, 1]
    then: {moves: [2, 3, 4, 5, 6]}

  - name: a move after the end is refused
    tags: [edge]
    only: {end: [row-empty]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [3, 2, 0, 0, 1, 3]
      south_store: 18
      north_store: 19
      turn: south
    when:
      - 6
      - {move: 3, by: north, legal: false}
    then: {south_store: 19}

  - name: seeds left over after the end cannot be played
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [3, 2, 0, 0, 1, 3]
      south_store: 18
      north_store: 19
      turn: south
    when:
      - 6
      - {move: 2, by: north, legal: false}
    then: {south_store: 19}

  - name: with illegal=forfeit, an empty pit loses every seed and the game
    tags: [basic]
    only: {illegal: [forfeit]}
    given:
      south: [4, 4, 0, 5, 5, 5]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 1
      north_store: 0
      turn: south
    when: {move: 3, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, a pit emptied earlier in the game loses it
    tags: [edge, from-start]
    only: {illegal: [forfeit]}
    given: start
    when:
      - 1
      - 1
      - {move: 1, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, pit 0 loses the game
    tags: [edge, from-start]
    only: {illegal: [forfeit]}
    given: start
    when: {move: 0, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, pit 7 loses the game
    tags: [edge, from-start]
    only: {illegal: [forfeit]}
    given: start
    when: {move: 7, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, even a full store is lost
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [1, 0, 2, 0, 0, 1]
      north: [0, 2, 1, 0, 0, 1]
      south_store: 36
      north_store: 4
      turn: south
    when: {move: 2, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, a move after a forfeit is only refused
    tags: [edge, from-start]
    only: {illegal: [forfeit]}
    given: start
    when:
      - {move: 7, legal: false}
      - {move: 1, by: north, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, an empty pit out of turn is only refused
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 0, 3, 2, 1, 3]
      south_store: 10
      north_store: 10
      turn: south
    when: {move: 2, by: north, legal: false}
    then: {turn: south}

  # Every pit, and the numbers that an index could mistake for one.

  - name: pits 9 to 14 are refused, and are not the opponent's
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when:
      - {move: 9, legal: false}
      - {move: 10, legal: false}
      - {move: 11, legal: false}
      - {move: 12, legal: false}
      - {move: 13, legal: false}
      - {move: 14, legal: false}
    then: {turn: south}

  - name: pit 0 and negative pits are refused when both stores hold seeds
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when:
      - {move: 0, legal: false}
      - {move: -1, legal: false}
      - {move: -2, legal: false}
      - {move: -3, legal: false}
      - {move: -6, legal: false}
    then: {turn: south}

  - name: no pit can be played out of turn
    tags: [edge]
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when:
      - {move: 3, by: north, legal: false}
      - {move: 4, by: north, legal: false}
      - {move: 5, by: north, legal: false}
      - {move: 6, by: north, legal: false}
    then: {turn: south}

  - name: an empty pit is refused when the opponent's pits are empty too
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [0, 0, 0, 5, 0, 0]
      north: [0, 0, 0, 0, 2, 0]
      south_store: 20
      north_store: 21
      turn: south
    when:
      - {move: 1, legal: false}
      - {move: 6, legal: false}
    then: {turn: south}

  - name: the side that ended the game cannot move again
    tags: [edge]
    only: {end: [row-empty]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [3, 2, 0, 0, 1, 3]
      south_store: 18
      north_store: 19
      turn: south
    when:
      - 6
      - {move: 6, by: south, legal: false}
    then: {south_store: 19}

  - name: pits with one seed are legal moves
    tags: [edge]
    given:
      south: [1, 1, 1, 1, 1, 1]
      north: [0, 0, 3, 0, 0, 0]
      south_store: 2
      north_store: 37
      turn: south
    then: {moves: [1, 2, 3, 4, 5, 6]}

  - name: only the mover's own pits 2 and 5 hold seeds to play
    tags: [edge]
    given:
      south: [0, 13, 0, 0, 14, 0]
      north: [1, 0, 2, 1, 0, 1]
      south_store: 16
      north_store: 0
      turn: south
    then: {moves: [2, 5]}

  - name: pits with a lap of seeds are legal moves
    tags: [edge]
    given:
      south: [13, 0, 0, 12, 0, 15]
      north: [0, 1, 0, 0, 2, 0]
      south_store: 5
      north_store: 0
      turn: south
    then: {moves: [1, 4, 6]}

  - name: no pit that is left over after the end can be played
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [3, 2, 1, 2, 1, 3]
      south_store: 18
      north_store: 16
      turn: south
    when:
      - 6
      - {move: 1, by: north, legal: false}
      - {move: 3, by: north, legal: false}
      - {move: 4, by: north, legal: false}
      - {move: 5, by: north, legal: false}
      - {move: 6, by: north, legal: false}
    then: {south_store: 19}

  - name: with illegal=forfeit, an empty pit 4 loses the game
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 0, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 10
      north_store: 9
      turn: south
    when: {move: 4, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, an empty pit 5 loses the game
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 1, 0, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 12
      north_store: 9
      turn: south
    when: {move: 5, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, an empty pit 6 loses the game
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 1, 3, 0]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 11
      north_store: 9
      turn: south
    when: {move: 6, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, pit -1 loses the game
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when: {move: -1, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, pit 8 loses the game
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when: {move: 8, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, pit 9 loses the game
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when: {move: 9, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, pit 13 loses the game
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when: {move: 13, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, pit 0 loses the game when the stores hold seeds
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when: {move: 0, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: with illegal=forfeit, playing the store loses the game
    tags: [edge]
    only: {illegal: [forfeit]}
    given:
      south: [3, 2, 4, 1, 3, 2]
      north: [4, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 9
      turn: south
    when: {move: 7, legal: false}
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 0
      north_store: 48
      turn: null
      winner: north

  - name: a move after a draw is refused
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 1, 0, 0, 0, 2]
      south_store: 23
      north_store: 18
      turn: south
    when:
      - 6
      - {move: 1, by: north, legal: false}
    then: {south_store: 24}

  # Both rows have the same empty pit here, so whose turn it is makes no difference.

  - name: a pit emptied by a last seed in the store is refused
    tags: [edge]
    only: {illegal: [refuse]}
    given:
      south: [3, 2, 4, 3, 1, 2]
      north: [4, 2, 3, 0, 1, 3]
      south_store: 9
      north_store: 11
      turn: south
    when: [4, {move: 4, legal: false}]
    then: {south_store: 10}

  - name: the legal moves are right after a last seed in the store
    tags: [edge]
    given:
      south: [6, 2, 4, 3, 1, 2]
      north: [0, 2, 3, 2, 1, 3]
      south_store: 9
      north_store: 10
      turn: south
    when: 1
    then: {moves: [2, 3, 4, 5, 6]}
