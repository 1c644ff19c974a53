# A soldier goes one point forward or diagonally forward, to an empty point. Forward is towards rank
# 0 for white and towards rank 9 for black. Left and right are the mover's, who faces forward.
#
#       a b c d e f g h i j
#   9 | . . . . . W . . . . |
#   8 | . . . . . . . . . . |
#   7 | . . . . . . . . . w |
#   6 | . . . . . . . . . . |
#   5 | . . . . w . . . . . |
#   4 | . . . . . . . . . . |
#   3 | . . . . . . . . . . |
#   2 | b . . . . . . . . . |
#   1 | . . . . . . . . . . |
#   0 | . . . . B . . . . . |
#
# The soldier on e5 may step to d4, e4 or f4.
game: cannon
rule: step
both_seats: true
scenarios:
  - name: a soldier steps forward
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when: e5-e4
    then:
      board: 5W4//9w///4w5//b9//4B5
      turn: black

  - name: a soldier steps forward and to the left
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when: e5-f4
    then:
      board: 5W4//9w///5w4//b9//4B5
      turn: black

  - name: a soldier steps forward and to the right
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when: e5-d4
    then:
      board: 5W4//9w///3w6//b9//4B5
      turn: black

  - name: the sides take turns to step
    given: start
    when: [f9-f9, e0-e0, b6-b5, g3-g4]
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/3w1w1w1w/1w8/6b3/b1b1b3b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: white

  - name: both sides step diagonally from the start
    given: start
    when: [f9-f9, e0-e0, d6-c5, g3-h4, f6-g5, c3-b4]
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/1w5w1w/2w3w3/1b5b2/b3b3b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: white

  - name: a soldier steps along the edge
    given:  # white a6 j7, city f9; black a2, city e0
      board: 5W4//9w/w9////b9//4B5
      turn: white
    when: a6-a5
    then:
      board: 5W4//9w//w9///b9//4B5
      turn: black

  - name: a soldier steps onto the far rank and stays a soldier
    given:  # white h1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/7w2/4B5
      turn: white
    when: h1-h0
    then:
      board: 5W4//9w/////b9//4B2w2
      turn: black

  - name: a soldier may step into a far corner
    given:  # white i1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/8w1/4B5
      turn: white
    when: i1-j0
    then:
      board: 5W4//9w/////b9//4B4w
      turn: black

  - name: a soldier steps diagonally between two others
    given:  # white e4 e5 f5 j7, city f9; black a2, city e0
      board: 5W4//9w//4ww4/4w5//b9//4B5
      turn: white
    when: e5-f4
    then:
      board: 5W4//9w//5w4/4ww4//b9//4B5
      turn: black

  - name: a soldier does not step sideways
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: e5-d5, legal: false}
      - {move: e5-f5, legal: false}
    then: {turn: white}

  - name: a soldier does not step back
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: e5-e6, legal: false}
      - {move: e5-d6, legal: false}
      - {move: e5-f6, legal: false}
    then: {turn: white}

  - name: a soldier does not step two points
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: e5-e3, legal: false}
      - {move: e5-c3, legal: false}
      - {move: e5-g3, legal: false}
    then: {turn: white}

  - name: a soldier does not step onto another of its side
    given:  # white d4 e4 e5 f4 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5/3www4//b9//4B5
      turn: white
    when:
      - {move: e5-e4, legal: false}
      - {move: e5-d4, legal: false}
      - {move: e5-f4, legal: false}
    then: {turn: white}

  - name: the rear of a starting column cannot step into it
    given: start
    when:
      - f9-f9
      - e0-e0
      - {move: b8-b7, legal: false}
    then: {turn: white}

  - name: the board does not wrap round at its edges
    given:  # white a5 j5 j7, city f9; black a2, city e0
      board: 5W4//9w//w8w///b9//4B5
      turn: white
    when:
      - {move: a5-j4, legal: false}
      - {move: a5-j3, legal: false}
      - {move: a5-j5, legal: false}
      - {move: j5-a4, legal: false}
      - {move: j5-a5, legal: false}
    then: {turn: white}

  # Lists of legal moves. They are left out for an engine that waives `moves`.

  - name: a lone soldier has three steps
    given:  # white e5, city f9; black a2, city e0
      board: 5W4////4w5///b9//4B5
      turn: white
    then:
      moves: [e5-d4, e5-e4, e5-f4]

  - name: a soldier on either edge has two steps
    given:  # white a6 j5, city f9; black a2, city e0
      board: 5W4///w9/9w///b9//4B5
      turn: white
    then:
      moves: [a6-a5, a6-b5, j5-i4, j5-j4]

  - name: a step onto an own soldier is not listed
    given:  # white e4 e5, city f9; black a2, city e0
      board: 5W4////4w5/4w5//b9//4B5
      turn: white
    then:
      moves: [e4-d3, e4-e3, e4-f3, e5-d4, e5-f4]

  - name: a soldier on the far rank has no step
    given:  # white c7 h0, city f9; black a2, city e0
      board: 5W4//2w7/////b9//4B2w2
      turn: white
    then:
      moves: [c7-b6, c7-c6, c7-d6]
