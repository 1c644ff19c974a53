# The end. As soon as a move leaves either row empty, each side's remaining seeds go to its own
# store. The fuller store wins, and equal stores draw.
#
# With sweep=none the remaining seeds stay where they are, and count for nobody.
# With end=mover-stuck the game ends only when the side to move has no seeds.
# With end=board-empty a side without seeds is passed over, until both rows are empty.
game: mancala
rule: end-game
both_seats: true
scenarios:
  - name: an empty row ends the game, and the other row is swept into its store
    tags: [basic]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [3, 2, 0, 0, 1, 3]
      south_store: 26
      north_store: 11
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 27
      north_store: 21
      turn: null
      winner: south

  - name: a whole game is played to its end
    description: >
      This game lasts 51 moves, with no capture and no extra turn.
    tags: [basic, from-start]
    both_seats: false
    only: {end: [row-empty], sweep: [to-owner]}
    given: start
    when: [2, 2, 1, 1, 2, 2, 3, 3, 1, 1, 3, 2, 2, 3, 3, 6, 6, 1, 1, 2, 5, 3, 3, 1, 2, 2, 3, 3, 4,
           1, 3, 2, 4, 5, 1, 3, 3, 5, 2, 1, 6, 3, 5, 2, 3, 3, 4, 1, 5, 3, 6]
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 8
      north_store: 40
      turn: null
      winner: north

  - name: a whole short game is played to its end
    description: >
      This game has 36 seeds, not 48.
    tags: [edge, from-start]
    only: {end: [row-empty], sweep: [to-owner]}
    given: {start: {seeds: 3}}
    when: [1, 3, 2, 2, 3, 1, 4, 1, 5, 1, 6]
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 4
      north_store: 32
      turn: null
      winner: north

  - name: the side that empties its row can lose
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 1, 0, 0, 0, 1]
      south_store: 14
      north_store: 28
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 15
      north_store: 33
      turn: null
      winner: north

  - name: the sweep decides the winner
    description: >
      The mover is ahead by 21 to 14 until the remaining seeds are counted.
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [4, 2, 1, 0, 3, 2]
      south_store: 20
      north_store: 14
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 21
      north_store: 27
      turn: null
      winner: north

  - name: every pit of the other row is swept
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 3]
      north: [1, 2, 3, 4, 5, 6]
      south_store: 5
      north_store: 19
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 6
      north_store: 42
      turn: null
      winner: north

  - name: one seed is enough to win
    tags: [edge]
    only: {sweep: [to-owner], end: [row-empty]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [1, 0, 0, 1, 0, 0]
      south_store: 24
      north_store: 20
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 25
      north_store: 23
      turn: null
      winner: south

  - name: equal stores after the sweep are a draw
    tags: [basic]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 1, 0, 0, 0, 2]
      south_store: 23
      north_store: 18
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 24
      turn: null
      winner: draw

  - name: equal stores before the sweep are not a draw
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 1, 0, 0, 0, 2]
      south_store: 20
      north_store: 21
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 21
      north_store: 27
      turn: null
      winner: north

  - name: a short game is won with fewer than 25 seeds
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 1, 0, 0, 0, 1]
      south_store: 19
      north_store: 11
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 20
      north_store: 16
      turn: null
      winner: south

  - name: a short game is drawn at 18 seeds each
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 1, 0, 0, 0, 1]
      south_store: 17
      north_store: 13
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 18
      north_store: 18
      turn: null
      winner: draw

  - name: a last seed in the store ends the game if it empties the row
    description: >
      There is no extra turn once the game is over.
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [2, 0, 3, 0, 1, 0]
      south_store: 25
      north_store: 16
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 26
      north_store: 22
      turn: null
      winner: south

  - name: a capture that empties the opponent's row ends the game
    description: >
      It is the mover's own seeds that remain, and they go to the mover's store.
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [1, 0, 2, 0, 0, 3]
      north: [0, 0, 0, 0, 4, 0]
      south_store: 17
      north_store: 21
      turn: south
    when: 1
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 27
      north_store: 21
      turn: null
      winner: south

  - name: a capture that empties the mover's row ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [0, 0, 0, 1, 0, 0]
      north: [2, 4, 0, 0, 1, 3]
      south_store: 15
      north_store: 22
      turn: south
    when: 4
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 20
      north_store: 28
      turn: null
      winner: north

  - name: a capture that empties both rows ends the game
    tags: [edge]
    only: {capture: [needs-opposite, always]}
    given:
      south: [0, 0, 0, 0, 1, 0]
      north: [3, 0, 0, 0, 0, 0]
      south_store: 20
      north_store: 24
      turn: south
    when: 5
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 24
      turn: null
      winner: draw

  - name: the game goes on while the mover has a seed in pit 1
    tags: [edge]
    given:
      south: [1, 0, 0, 0, 0, 2]
      north: [3, 2, 0, 0, 1, 3]
      south_store: 18
      north_store: 18
      turn: south
    when: 6
    then: {winner: null}

  - name: the game goes on while the mover has seeds in pit 6
    tags: [edge]
    given:
      south: [0, 0, 0, 0, 1, 1]
      north: [3, 2, 0, 0, 1, 3]
      south_store: 18
      north_store: 19
      turn: south
    when: 5
    then: {winner: null}

  - name: the game goes on while the opponent has a seed in pit 1
    tags: [edge]
    given:
      south: [1, 1, 0, 0, 0, 0]
      north: [1, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 23
      turn: south
    when: 1
    then: {winner: null}

  - name: the game goes on while the opponent has a seed in pit 6
    tags: [edge]
    given:
      south: [0, 0, 1, 1, 0, 0]
      north: [0, 0, 0, 0, 0, 1]
      south_store: 22
      north_store: 23
      turn: south
    when: 3
    then: {winner: null}

  - name: the game goes on when a store holds more than half of the seeds
    tags: [edge]
    given:
      south: [1, 2, 0, 1, 0, 2]
      north: [2, 1, 0, 0, 1, 1]
      south_store: 27
      north_store: 10
      turn: south
    when: 6
    then: {winner: null}

  - name: the game goes on one move before its end
    tags: [edge, from-start]
    given: start
    when: [5, 1, 2, 2, 1, 3, 1, 6, 2, 4, 1, 5, 2]
    then: {winner: null}

  - name: there are no legal moves once the game is over
    tags: [edge]
    only: {end: [row-empty]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [3, 2, 0, 0, 1, 3]
      south_store: 18
      north_store: 19
      turn: south
    when: 6
    then: {moves: []}

  - name: with sweep=none, the remaining seeds stay in their pits
    tags: [basic]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [3, 2, 0, 0, 1, 3]
      south_store: 26
      north_store: 11
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [4, 2, 0, 0, 1, 3]
      south_store: 27
      north_store: 11
      turn: null
      winner: south

  - name: with sweep=none, a whole game is played to its end
    tags: [edge, from-start]
    only: {end: [row-empty], sweep: [none]}
    given: start
    when: [5, 1, 2, 2, 1, 3, 1, 6, 2, 4, 1, 5, 2, 6]
    then:
      south: [2, 0, 12, 11, 6, 10]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 1
      north_store: 6
      turn: null
      winner: north

  - name: with sweep=none, the remaining seeds count for nobody
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [4, 2, 1, 0, 3, 2]
      south_store: 20
      north_store: 14
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [5, 2, 1, 0, 3, 2]
      south_store: 21
      north_store: 14
      turn: null
      winner: south

  - name: with sweep=none, the side that empties its row can lose
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 1, 0, 0, 0, 1]
      south_store: 14
      north_store: 28
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [3, 1, 0, 0, 0, 1]
      south_store: 15
      north_store: 28
      turn: null
      winner: north

  - name: with sweep=none, equal stores are a draw
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 1, 0, 0, 0, 2]
      south_store: 20
      north_store: 21
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [3, 1, 0, 0, 0, 2]
      south_store: 21
      north_store: 21
      turn: null
      winner: draw

  - name: with sweep=none, a last seed in the store can end the game
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [2, 0, 3, 0, 1, 0]
      south_store: 25
      north_store: 16
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [2, 0, 3, 0, 1, 0]
      south_store: 26
      north_store: 16
      turn: null
      winner: south

  - name: an empty row does not end the game while the other side can move
    tags: [basic]
    only: {end: [mover-stuck, board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [3, 2, 0, 0, 1, 3]
      south_store: 18
      north_store: 19
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [4, 2, 0, 0, 1, 3]
      south_store: 19
      north_store: 19
      turn: north
      winner: null

  - name: a real game goes on past its first empty row
    tags: [edge, from-start]
    only: {end: [mover-stuck, board-empty]}
    given: start
    when: [5, 1, 2, 2, 1, 3, 1, 6, 2, 4, 1, 5, 2, 6]
    then:
      south: [2, 0, 12, 11, 6, 10]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 1
      north_store: 6
      turn: south
      winner: null

  - name: a side that is given seeds plays on
    tags: [edge]
    only: {end: [mover-stuck, board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 2, 0, 0, 1, 8]
      south_store: 16
      north_store: 17
      turn: south
    when: [6, 6]
    then:
      south: [1, 1, 1, 1, 1, 1]
      north: [4, 2, 0, 0, 1, 0]
      south_store: 17
      north_store: 18
      turn: south
      winner: null

  - name: with end=mover-stuck, the game ends when the turn comes to a side without seeds
    tags: [edge]
    only: {sweep: [to-owner], end: [mover-stuck]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [1, 1, 1, 1, 0, 0]
      south_store: 25
      north_store: 17
      turn: south
    when: [6, 1]
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 26
      north_store: 22
      turn: null
      winner: south

  - name: with end=board-empty, a side without seeds is passed over
    tags: [basic]
    only: {end: [board-empty]}
    given:
      south: [1, 1, 2, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 22
      turn: south
    when: 1
    then:
      south: [0, 2, 2, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 22
      turn: south
      winner: null

  - name: with end=board-empty, an extra turn without seeds goes to the opponent
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [2, 0, 3, 0, 1, 0]
      south_store: 20
      north_store: 21
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [2, 0, 3, 0, 1, 0]
      south_store: 21
      north_store: 21
      turn: north
      winner: null

  - name: with end=board-empty, the last seed of all ends the game
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 26
      north_store: 21
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 27
      north_store: 21
      turn: null
      winner: south

  - name: with end=board-empty, the side that sows the last seed can lose
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 20
      north_store: 27
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 21
      north_store: 27
      turn: null
      winner: north

  - name: with end=board-empty, equal stores are a draw
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 24
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 24
      turn: null
      winner: draw

  # Every way to make the last move, with every result.

  - name: a last seed in the store can draw the game
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 1]
      south_store: 23
      north_store: 23
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 24
      turn: null
      winner: draw

  - name: a last seed in the store can lose the game by the least margin
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [1, 1, 1, 1, 1, 1]
      south_store: 22
      north_store: 19
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 25
      turn: null
      winner: north

  - name: a last seed in an empty store ends the game
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [2, 13, 0, 10, 2, 14]
      south_store: 0
      north_store: 6
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 1
      north_store: 47
      turn: null
      winner: north

  - name: a last move of 4 seeds ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 4]
      north: [0, 0, 0, 2, 0, 0]
      south_store: 40
      north_store: 2
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 41
      north_store: 7
      turn: null
      winner: south

  - name: a last move of 5 seeds loses by the least margin
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 5]
      north: [0, 0, 9, 1, 10, 0]
      south_store: 22
      north_store: 1
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 25
      turn: null
      winner: north

  - name: a last move of 6 seeds ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 6]
      north: [12, 0, 1, 0, 2, 0]
      south_store: 25
      north_store: 2
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 26
      north_store: 22
      turn: null
      winner: south

  - name: a last move of 7 seeds feeds every pit that is then swept
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 7]
      north: [0, 1, 0, 0, 0, 1]
      south_store: 9
      north_store: 30
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 10
      north_store: 38
      turn: null
      winner: north

  - name: a capture that empties the opponent's row from pit 3 ends the game
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [0, 1, 0, 0, 0, 1]
      north: [0, 0, 0, 1, 0, 0]
      south_store: 22
      north_store: 23
      turn: south
    when: 2
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 25
      north_store: 23
      turn: null
      winner: south

  - name: a capture that empties the opponent's row from pit 4 ends the game
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [2, 2, 3, 0, 1, 0]
      north: [0, 0, 2, 0, 0, 0]
      south_store: 14
      north_store: 24
      turn: south
    when: 2
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 24
      turn: null
      winner: draw

  - name: a capture that empties the opponent's row from pit 5 ends the game
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [1, 0, 1, 1, 0, 12]
      north: [0, 3, 0, 0, 0, 0]
      south_store: 5
      north_store: 25
      turn: south
    when: 4
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 25
      turn: null
      winner: north

  - name: a capture that empties the opponent's row from pit 6 ends the game
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [1, 3, 2, 4, 1, 0]
      north: [6, 0, 0, 0, 0, 0]
      south_store: 31
      north_store: 0
      turn: south
    when: 5
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 48
      north_store: 0
      turn: null
      winner: south

  - name: a capture that empties the mover's row in pit 1 ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [0, 0, 0, 0, 0, 8]
      north: [0, 2, 0, 1, 0, 2]
      south_store: 20
      north_store: 15
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 25
      north_store: 23
      turn: null
      winner: south

  - name: a capture that empties the mover's row in pit 2 ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [1, 0, 0, 0, 0, 0]
      north: [0, 0, 1, 0, 2, 0]
      south_store: 21
      north_store: 23
      turn: south
    when: 1
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 24
      turn: null
      winner: draw

  - name: a capture that empties the mover's row in pit 3 ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [0, 1, 0, 0, 0, 0]
      north: [0, 1, 0, 1, 0, 0]
      south_store: 28
      north_store: 17
      turn: south
    when: 2
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 30
      north_store: 18
      turn: null
      winner: south

  - name: a capture that empties the mover's row in pit 4 ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [0, 0, 1, 0, 0, 0]
      north: [0, 0, 3, 0, 2, 0]
      south_store: 19
      north_store: 23
      turn: south
    when: 3
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 25
      turn: null
      winner: north

  - name: a capture that empties the mover's row in pit 6 ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner], capture: [needs-opposite, always]}
    given:
      south: [0, 0, 0, 0, 1, 0]
      north: [2, 0, 0, 3, 0, 0]
      south_store: 19
      north_store: 23
      turn: south
    when: 5
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 26
      turn: null
      winner: north

  # A seed in any one pit keeps a row in play.

  - name: the game goes on while each side has one seed, in pit 2
    tags: [edge]
    given:
      south: [0, 1, 0, 0, 0, 1]
      north: [0, 1, 0, 0, 0, 0]
      south_store: 23
      north_store: 22
      turn: south
    when: 6
    then: {winner: null}

  - name: the game goes on while each side has one seed, in pit 3
    tags: [edge]
    given:
      south: [0, 0, 1, 0, 0, 1]
      north: [0, 0, 1, 0, 0, 0]
      south_store: 24
      north_store: 21
      turn: south
    when: 6
    then: {winner: null}

  - name: the game goes on while each side has one seed, in pit 4
    tags: [edge]
    given:
      south: [0, 0, 0, 1, 0, 1]
      north: [0, 0, 0, 1, 0, 0]
      south_store: 22
      north_store: 23
      turn: south
    when: 6
    then: {winner: null}

  - name: the game goes on while each side has one seed, in pit 5
    tags: [edge]
    given:
      south: [0, 0, 0, 0, 1, 1]
      north: [0, 0, 0, 0, 1, 0]
      south_store: 20
      north_store: 25
      turn: south
    when: 6
    then: {winner: null}

  - name: the game goes on while the mover's last seed is in pit 1, after an extra turn
    tags: [edge]
    given:
      south: [1, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 1]
      south_store: 10
      north_store: 35
      turn: south
    when: 6
    then: {winner: null}

  - name: the game goes on after a capture that leaves one seed in each row
    tags: [edge]
    given:
      south: [0, 1, 0, 0, 0, 1]
      north: [1, 0, 0, 2, 0, 0]
      south_store: 21
      north_store: 22
      turn: south
    when: 2
    then: {winner: null}

  - name: the game goes on after a sowing that comes back to an emptied row
    tags: [edge]
    given:
      south: [0, 0, 0, 0, 0, 9]
      north: [1, 0, 2, 0, 0, 1]
      south_store: 17
      north_store: 18
      turn: south
    when: 6
    then: {winner: null}

  # The other values of the options, in every pit.

  - name: with sweep=none, the mover wins by one seed
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [1, 2, 1, 3, 1, 2]
      south_store: 18
      north_store: 18
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [2, 2, 1, 3, 1, 2]
      south_store: 19
      north_store: 18
      turn: null
      winner: south

  - name: with sweep=none, the mover loses by one seed
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 3]
      north: [1, 2, 1, 3, 1, 1]
      south_store: 17
      north_store: 19
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [2, 3, 1, 3, 1, 1]
      south_store: 18
      north_store: 19
      turn: null
      winner: north

  - name: with sweep=none, a last move of 4 seeds ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 4]
      north: [1, 1, 1, 1, 1, 1]
      south_store: 17
      north_store: 21
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [2, 2, 2, 1, 1, 1]
      south_store: 18
      north_store: 21
      turn: null
      winner: north

  - name: with sweep=none, a last move of 5 seeds ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 5]
      north: [1, 1, 1, 1, 1, 1]
      south_store: 19
      north_store: 18
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [2, 2, 2, 2, 1, 1]
      south_store: 20
      north_store: 18
      turn: null
      winner: south

  - name: with sweep=none, a last move of 6 seeds ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 6]
      north: [1, 1, 1, 1, 1, 1]
      south_store: 21
      north_store: 15
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [2, 2, 2, 2, 2, 1]
      south_store: 22
      north_store: 15
      turn: null
      winner: south

  - name: with sweep=none, a last move of 7 seeds ends the game
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 7]
      north: [1, 1, 1, 1, 1, 1]
      south_store: 23
      north_store: 12
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [2, 2, 2, 2, 2, 2]
      south_store: 24
      north_store: 12
      turn: null
      winner: south

  - name: with sweep=none, a last seed in the store can draw the game
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 2, 0, 3, 0, 1]
      south_store: 20
      north_store: 21
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 2, 0, 3, 0, 1]
      south_store: 21
      north_store: 21
      turn: null
      winner: draw

  - name: a capture that empties the opponent's row from pit 2 leaves the rest, with sweep=none
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [none], capture: [needs-opposite, always]}
    given:
      south: [1, 0, 0, 3, 0, 0]
      north: [0, 0, 0, 0, 2, 0]
      south_store: 17
      north_store: 25
      turn: south
    when: 1
    then:
      south: [0, 0, 0, 3, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 20
      north_store: 25
      turn: null
      winner: north

  - name: a capture that empties the opponent's row from pit 4 leaves the rest, with sweep=none
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [none], capture: [needs-opposite, always]}
    given:
      south: [0, 0, 1, 0, 0, 3]
      north: [0, 0, 2, 0, 0, 0]
      south_store: 19
      north_store: 23
      turn: south
    when: 3
    then:
      south: [0, 0, 0, 0, 0, 3]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 23
      turn: null
      winner: north

  - name: a capture that empties the opponent's row from pit 6 leaves the rest, with sweep=none
    tags: [edge]
    only: {end: [row-empty, mover-stuck], sweep: [none], capture: [needs-opposite, always]}
    given:
      south: [0, 3, 0, 0, 1, 0]
      north: [2, 0, 0, 0, 0, 0]
      south_store: 21
      north_store: 21
      turn: south
    when: 5
    then:
      south: [0, 3, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 21
      turn: null
      winner: south

  - name: with end=board-empty, the mover wins by the least margin
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 23
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 25
      north_store: 23
      turn: null
      winner: south

  - name: with end=board-empty, the mover loses by the least margin
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 25
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 25
      turn: null
      winner: north

  - name: with end=board-empty, a last seed in the opponent's pit 1 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [1, 0, 0, 0, 0, 0]
      south_store: 21
      north_store: 25
      turn: south
    when: 6
    then: {turn: north, winner: null}

  - name: with end=board-empty, a last seed in the opponent's pit 2 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 1, 0, 0, 0, 0]
      south_store: 22
      north_store: 24
      turn: south
    when: 6
    then: {turn: north, winner: null}

  - name: with end=board-empty, a last seed in the opponent's pit 3 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 1, 0, 0, 0]
      south_store: 23
      north_store: 23
      turn: south
    when: 6
    then: {turn: north, winner: null}

  - name: with end=board-empty, a last seed in the opponent's pit 4 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 1, 0, 0]
      south_store: 24
      north_store: 22
      turn: south
    when: 6
    then: {turn: north, winner: null}

  - name: with end=board-empty, a last seed in the opponent's pit 5 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 1, 0]
      south_store: 25
      north_store: 21
      turn: south
    when: 6
    then: {turn: north, winner: null}

  - name: with end=board-empty, a last seed in the opponent's pit 6 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 1]
      south_store: 26
      north_store: 20
      turn: south
    when: 6
    then: {turn: north, winner: null}

  - name: with end=board-empty, the mover's last seed in pit 1 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [1, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 21
      north_store: 25
      turn: south
    when: 6
    then: {turn: south, winner: null}

  - name: with end=board-empty, the mover's last seed in pit 2 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 1, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 24
      turn: south
    when: 6
    then: {turn: south, winner: null}

  - name: with end=board-empty, the mover's last seed in pit 3 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 1, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 23
      turn: south
    when: 6
    then: {turn: south, winner: null}

  - name: with end=board-empty, the mover's last seed in pit 4 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 1, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 22
      turn: south
    when: 6
    then: {turn: south, winner: null}

  - name: with end=board-empty, the mover's last seed in pit 5 is still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 1, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 25
      north_store: 21
      turn: south
    when: 6
    then: {turn: south, winner: null}

  - name: a capture that empties both rows in pit 2 ends the game, with end=board-empty
    tags: [edge]
    only: {end: [board-empty], capture: [needs-opposite, always]}
    given:
      south: [1, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 2, 0]
      south_store: 19
      north_store: 26
      turn: south
    when: 1
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 22
      north_store: 26
      turn: null
      winner: north

  - name: a capture that empties both rows in pit 3 ends the game, with end=board-empty
    tags: [edge]
    only: {end: [board-empty], capture: [needs-opposite, always]}
    given:
      south: [0, 1, 0, 0, 0, 0]
      north: [0, 0, 0, 2, 0, 0]
      south_store: 20
      north_store: 25
      turn: south
    when: 2
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 25
      turn: null
      winner: north

  - name: a capture that empties both rows in pit 4 ends the game, with end=board-empty
    tags: [edge]
    only: {end: [board-empty], capture: [needs-opposite, always]}
    given:
      south: [0, 0, 1, 0, 0, 0]
      north: [0, 0, 2, 0, 0, 0]
      south_store: 21
      north_store: 24
      turn: south
    when: 3
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 24
      north_store: 24
      turn: null
      winner: draw

  - name: a capture that empties both rows in pit 5 ends the game, with end=board-empty
    tags: [edge]
    only: {end: [board-empty], capture: [needs-opposite, always]}
    given:
      south: [0, 0, 0, 1, 0, 0]
      north: [0, 2, 0, 0, 0, 0]
      south_store: 22
      north_store: 23
      turn: south
    when: 4
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 25
      north_store: 23
      turn: null
      winner: south

  - name: with end=mover-stuck, every pit of the other row is swept
    tags: [edge]
    only: {end: [mover-stuck], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [1, 2, 3, 4, 5, 6]
      south_store: 22
      north_store: 4
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 25
      turn: null
      winner: north

  - name: with end=board-empty, the mover's last seeds in pit 6 are still played
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 1, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 23
      north_store: 23
      turn: south
    when: 5
    then: {turn: south, winner: null}

  - name: with end=board-empty, there are no legal moves after the last seed
    tags: [edge]
    only: {end: [board-empty]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 0, 0, 0, 0, 0]
      south_store: 26
      north_store: 21
      turn: south
    when: 6
    then: {moves: []}

  - name: with sweep=none, a last seed in the store can lose the game
    tags: [edge]
    only: {end: [row-empty], sweep: [none]}
    given:
      south: [0, 0, 0, 0, 0, 1]
      north: [0, 2, 0, 3, 0, 1]
      south_store: 11
      north_store: 30
      turn: south
    when: 6
    then:
      south: [0, 0, 0, 0, 0, 0]
      north: [0, 2, 0, 3, 0, 1]
      south_store: 12
      north_store: 30
      turn: null
      winner: north

  - name: there are no legal moves after a draw
    tags: [edge]
    only: {end: [row-empty], sweep: [to-owner]}
    given:
      south: [0, 0, 0, 0, 0, 2]
      north: [2, 1, 0, 0, 0, 2]
      south_store: 23
      north_store: 18
      turn: south
    when: 6
    then: {moves: []}
