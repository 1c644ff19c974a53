# Starting a game. Each side has six pits, numbered 1 to 6 towards its own store, so south's
# pit 1 faces north's pit 6. Every scenario in this folder also runs with the sides swapped.
game: mancala
rule: start
both_seats: true
scenarios:
  - name: a game starts with four seeds in every pit and empty stores
    tags: [basic, from-start]
    given: start
    then:
      south: [4, 4, 4, 4, 4, 4]
      north: [4, 4, 4, 4, 4, 4]
      south_store: 0
      north_store: 0

  - name: the side chosen to go first is to move
    tags: [basic, from-start]
    given: start
    then: {turn: south}

  - name: a new game has no winner
    tags: [basic, from-start]
    given: start
    then: {winner: null}

  - name: every pit can be played at the start
    tags: [basic, from-start]
    given: start
    then: {moves: [1, 2, 3, 4, 5, 6]}

  - name: a short game starts with three seeds in every pit
    tags: [basic, from-start]
    given: {start: {seeds: 3}}
    then:
      south: [3, 3, 3, 3, 3, 3]
      north: [3, 3, 3, 3, 3, 3]
      south_store: 0
      north_store: 0

  - name: a game can start with one seed in every pit
    tags: [edge, from-start]
    given: {start: {seeds: 1}}
    then:
      south: [1, 1, 1, 1, 1, 1]
      north: [1, 1, 1, 1, 1, 1]
      south_store: 0
      north_store: 0

  - name: a game can start with six seeds in every pit
    tags: [edge, from-start]
    given: {start: {seeds: 6}}
    then:
      south: [6, 6, 6, 6, 6, 6]
      north: [6, 6, 6, 6, 6, 6]
      south_store: 0
      north_store: 0

  - name: a game can start with two seeds in every pit
    tags: [edge, from-start]
    given: {start: {seeds: 2}}
    then:
      south: [2, 2, 2, 2, 2, 2]
      north: [2, 2, 2, 2, 2, 2]
      south_store: 0
      north_store: 0

  - name: a game can start with five seeds in every pit
    tags: [edge, from-start]
    given: {start: {seeds: 5}}
    then:
      south: [5, 5, 5, 5, 5, 5]
      north: [5, 5, 5, 5, 5, 5]
      south_store: 0
      north_store: 0

  - name: the side chosen to go first is to move in a short game too
    tags: [edge, from-start]
    given: {start: {seeds: 3}}
    then: {turn: south, winner: null}
