# A soldier next to an enemy soldier, in any of the eight directions, may go two points straight or
# diagonally back, if both are empty. With `retreat=near-piece` the enemy city counts too.
#
#       a b c d e f g h i j
#   9 | . . . . . W . . . . |
#   8 | . . . . . . . . . . |
#   7 | . . . . . . . . . w |
#   6 | . . . . . . . . . . |
#   5 | . . . . w . . . . . |
#   4 | . . . . b . . . . . |
#   3 | . . . . . . . . . . |
#   2 | b . . . . . . . . . |
#   1 | . . . . . . . . . . |
#   0 | . . . . B . . . . . |
#
# The soldier on e5 may retreat to c7, e7 or g7.
game: cannon
rule: retreat
both_seats: true
scenarios:
  - name: a threatened soldier retreats straight back
    given:  # white e5 j7, city f9; black a2 e4, city e0
      board: 5W4//9w//4w5/4b5//b9//4B5
      turn: white
    when: e5-e7
    then:
      board: 5W4//4w4w///4b5//b9//4B5
      turn: black

  - name: a threatened soldier retreats back and to the left
    given:  # white e5 j7, city f9; black a2 e4, city e0
      board: 5W4//9w//4w5/4b5//b9//4B5
      turn: white
    when: e5-g7
    then:
      board: 5W4//6w2w///4b5//b9//4B5
      turn: black

  - name: a threatened soldier retreats back and to the right
    given:  # white e5 j7, city f9; black a2 e4, city e0
      board: 5W4//9w//4w5/4b5//b9//4B5
      turn: white
    when: e5-c7
    then:
      board: 5W4//2w6w///4b5//b9//4B5
      turn: black

  - name: an enemy ahead and to the left allows a retreat
    given:  # white e5 j7, city f9; black a2 f4, city e0
      board: 5W4//9w//4w5/5b4//b9//4B5
      turn: white
    when: e5-e7
    then:
      board: 5W4//4w4w///5b4//b9//4B5
      turn: black

  - name: an enemy ahead and to the right allows a retreat
    given:  # white e5 j7, city f9; black a2 d4, city e0
      board: 5W4//9w//4w5/3b6//b9//4B5
      turn: white
    when: e5-e7
    then:
      board: 5W4//4w4w///3b6//b9//4B5
      turn: black

  - name: an enemy to the left allows a retreat
    given:  # white e5 j7, city f9; black a2 f5, city e0
      board: 5W4//9w//4wb4///b9//4B5
      turn: white
    when: e5-e7
    then:
      board: 5W4//4w4w//5b4///b9//4B5
      turn: black

  - name: an enemy to the right allows a retreat
    given:  # white e5 j7, city f9; black a2 d5, city e0
      board: 5W4//9w//3bw5///b9//4B5
      turn: white
    when: e5-e7
    then:
      board: 5W4//4w4w//3b6///b9//4B5
      turn: black

  - name: an enemy behind allows a retreat
    given:  # white e5 j7, city f9; black a2 e6, city e0
      board: 5W4//9w/4b5/4w5///b9//4B5
      turn: white
    when: e5-g7
    then:
      board: 5W4//6w2w/4b5////b9//4B5
      turn: black

  - name: an enemy behind and to the left allows a retreat
    given:  # white e5 j7, city f9; black a2 f6, city e0
      board: 5W4//9w/5b4/4w5///b9//4B5
      turn: white
    when: e5-e7
    then:
      board: 5W4//4w4w/5b4////b9//4B5
      turn: black

  - name: an enemy behind and to the right allows a retreat
    given:  # white e5 j7, city f9; black a2 d6, city e0
      board: 5W4//9w/3b6/4w5///b9//4B5
      turn: white
    when: e5-e7
    then:
      board: 5W4//4w4w/3b6////b9//4B5
      turn: black

  - name: white retreats when the armies meet
    given: start
    when: [f9-f9, e0-e0, d6-c5, c3-c4, c5-c7]
    then:
      board: 5W4/1w1w1w1w1w/1www1w1w1w/1w3w1w1w//2b7/b3b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: black

  - name: black retreats when the armies meet
    given: start
    when: [f9-f9, e0-e0, d6-d5, c3-d4, j6-j5, d4-d2]
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/1w3w1w2/3w5w//b3b1b1b1/b1bbb1b1b1/b1b1b1b1b1/4B5
      turn: white

  - name: a retreat may end on the home rank
    given:  # white c7 j7, city f9; black a2 c6, city e0
      board: 5W4//2w6w/2b7////b9//4B5
      turn: white
    when: c7-a9
    then:
      board: w4W4//9w/2b7////b9//4B5
      turn: black

  - name: a retreat may end next to another enemy
    given:  # white e5 j7, city f9; black a2 e4 e8, city e0
      board: 5W4/4b5/9w//4w5/4b5//b9//4B5
      turn: white
    when: e5-e7
    then:
      board: 5W4/4b5/4w4w///4b5//b9//4B5
      turn: black

  - name: a soldier with no enemy next to it may not retreat
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: e5-e7, legal: false}
      - {move: e5-c7, legal: false}
      - {move: e5-g7, legal: false}
    then: {turn: white}

  - name: an enemy two points away allows no retreat
    given:  # white e5 j7, city f9; black a2 c5 e3, city e0
      board: 5W4//9w//2b1w5//4b5/b9//4B5
      turn: white
    when: {move: e5-e7, legal: false}
    then: {turn: white}

  - name: an own soldier allows no retreat
    given:  # white e4 e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5/4w5//b9//4B5
      turn: white
    when: {move: e5-e7, legal: false}
    then: {turn: white}

  - name: an enemy on the opposite edge allows no retreat
    given:  # white j4 j7, city f9; black a3 a4 a5, city e0
      board: 5W4//9w//b9/b8w/b9///4B5
      turn: white
    when: {move: j4-j6, legal: false}
    then: {turn: white}

  - name: a retreat is never a single point
    given:  # white e5 j7, city f9; black a2 e4, city e0
      board: 5W4//9w//4w5/4b5//b9//4B5
      turn: white
    when:
      - {move: e5-e6, legal: false}
      - {move: e5-d6, legal: false}
      - {move: e5-f6, legal: false}
    then: {turn: white}

  - name: a retreat is never three points
    given:  # white e5 j7, city f9; black a2 e4, city e0
      board: 5W4//9w//4w5/4b5//b9//4B5
      turn: white
    when:
      - {move: e5-e8, legal: false}
      - {move: e5-b8, legal: false}
      - {move: e5-h8, legal: false}
    then: {turn: white}

  - name: a retreat never goes sideways or forward
    given:  # white e5 j7, city f9; black a2 d6, city e0
      board: 5W4//9w/3b6/4w5///b9//4B5
      turn: white
    when:
      - {move: e5-c5, legal: false}
      - {move: e5-g5, legal: false}
      - {move: e5-e3, legal: false}
      - {move: e5-c3, legal: false}
      - {move: e5-g3, legal: false}
    then: {turn: white}

  - name: a retreat never bends
    given:  # white e5 j7, city f9; black a2 e4, city e0
      board: 5W4//9w//4w5/4b5//b9//4B5
      turn: white
    when:
      - {move: e5-d7, legal: false}
      - {move: e5-f7, legal: false}
      - {move: e5-c6, legal: false}
      - {move: e5-g6, legal: false}
    then: {turn: white}

  - name: a retreat may not pass over an own soldier
    given:  # white d6 e5 e6 f6 j7, city f9; black a2 e4, city e0
      board: 5W4//9w/3www4/4w5/4b5//b9//4B5
      turn: white
    when:
      - {move: e5-e7, legal: false}
      - {move: e5-c7, legal: false}
      - {move: e5-g7, legal: false}
    then: {turn: white}

  - name: a retreat may not pass over an enemy soldier
    given:  # white e5 j7, city f9; black a2 d6 e6 f6, city e0
      board: 5W4//9w/3bbb4/4w5///b9//4B5
      turn: white
    when:
      - {move: e5-e7, legal: false}
      - {move: e5-c7, legal: false}
      - {move: e5-g7, legal: false}
    then: {turn: white}

  - name: a retreat may not end on an own piece
    given:  # white d9 f7 j7, city f9; black a2 f6, city e0
      board: 3w1W4//5w3w/5b4////b9//4B5
      turn: white
    when:
      - {move: f7-f9, legal: false}
      - {move: f7-d9, legal: false}
    then: {turn: white}

  - name: a retreat never captures
    given:  # white e5 j7, city f9; black a2 c7 e4 e7 g7, city e0
      board: 5W4//2b1b1b2w//4w5/4b5//b9//4B5
      turn: white
    when:
      - {move: e5-e7, legal: false}
      - {move: e5-c7, legal: false}
      - {move: e5-g7, legal: false}
    then: {turn: white}

  - name: the enemy city allows no retreat
    only: {retreat: near-soldier}
    given:  # white e1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/4w5/4B5
      turn: white
    when: {move: e1-e3, legal: false}
    then: {turn: white}

  - name: the enemy city allows a retreat
    only: {retreat: near-piece}
    given:  # white e1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/4w5/4B5
      turn: white
    when: e1-e3
    then:
      board: 5W4//9w////4w5/b9//4B5
      turn: black

  # Lists of legal moves. They are left out for an engine that waives `moves`.

  - name: an enemy behind leaves two retreats
    given:  # white e5, city f9; black a2 e6, city e0
      board: 5W4///4b5/4w5///b9//4B5
      turn: white
    then:
      moves: [e5-g7, e5-c7, e5-d4, e5-e4, e5-f4]

  - name: an enemy behind and to the left leaves two retreats
    given:  # white e5, city f9; black a2 f6, city e0
      board: 5W4///5b4/4w5///b9//4B5
      turn: white
    then:
      moves: [e5-e7, e5-c7, e5-d4, e5-e4, e5-f4]

  - name: an enemy behind and to the right leaves two retreats
    given:  # white e5, city f9; black a2 d6, city e0
      board: 5W4///3b6/4w5///b9//4B5
      turn: white
    then:
      moves: [e5-e7, e5-g7, e5-d4, e5-e4, e5-f4]

  - name: a retreat onto a piece is not listed
    given:  # white c7 e5, city f9; black a2 e7 f6, city e0
      board: 5W4//2w1b5/5b4/4w5///b9//4B5
      turn: white
    then:
      moves: [c7-b6, c7-c6, c7-d6, e5-d4, e5-e4, e5-f4]

  - name: a retreat beyond the edge is not listed
    given:  # white a5 c8, city f9; black a2 b6 c9, city e0
      board: 2b2W4/2w7//1b8/w9///b9//4B5
      turn: white
    then:
      moves: [a5-a7, a5-a4, a5-b4, c8-b7, c8-c7, c8-d7]

  - name: no retreat is listed beside the enemy city
    only: {retreat: near-soldier}
    given:  # white e1, city f9; black a2, city e0
      board: 5W4///////b9/4w5/4B5
      turn: white
    then:
      moves: [e1-e0, e1-d0, e1-f0]

  - name: three retreats are listed beside the enemy city
    only: {retreat: near-piece}
    given:  # white e1, city f9; black a2, city e0
      board: 5W4///////b9/4w5/4B5
      turn: white
    then:
      moves: [e1-e0, e1-c3, e1-e3, e1-g3, e1-d0, e1-f0]
