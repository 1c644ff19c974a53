# A soldier takes an adjacent enemy piece forward, diagonally forward or sideways, and stands in its
# place. Taking the city is in end-game.yaml.
#
#       a b c d e f g h i j
#   9 | . . . . . W . . . . |
#   8 | . . . . . . . . . . |
#   7 | . . . . . . . . . w |
#   6 | . . . b b b . . . . |
#   5 | . . . b w b . . . . |
#   4 | . . . b b b . . . . |
#   3 | . . . . . . . . . . |
#   2 | b . . . . . . . . . |
#   1 | . . . . . . . . . . |
#   0 | . . . . B . . . . . |
#
# The soldier on e5 may take any of its neighbours but the three on rank 6.
game: cannon
rule: capture
both_seats: true
scenarios:
  - name: a soldier captures forward
    given:  # white e5 j7, city f9; black a2 e4, city e0
      board: 5W4//9w//4w5/4b5//b9//4B5
      turn: white
    when: e5-e4
    then:
      board: 5W4//9w///4w5//b9//4B5
      turn: black

  - name: a soldier captures forward and to the left
    given:  # white e5 j7, city f9; black a2 f4, city e0
      board: 5W4//9w//4w5/5b4//b9//4B5
      turn: white
    when: e5-f4
    then:
      board: 5W4//9w///5w4//b9//4B5
      turn: black

  - name: a soldier captures forward and to the right
    given:  # white e5 j7, city f9; black a2 d4, city e0
      board: 5W4//9w//4w5/3b6//b9//4B5
      turn: white
    when: e5-d4
    then:
      board: 5W4//9w///3w6//b9//4B5
      turn: black

  - name: a soldier captures to the left
    given:  # white e5 j7, city f9; black a2 f5, city e0
      board: 5W4//9w//4wb4///b9//4B5
      turn: white
    when: e5-f5
    then:
      board: 5W4//9w//5w4///b9//4B5
      turn: black

  - name: a soldier captures to the right
    given:  # white e5 j7, city f9; black a2 d5, city e0
      board: 5W4//9w//3bw5///b9//4B5
      turn: white
    when: e5-d5
    then:
      board: 5W4//9w//3w6///b9//4B5
      turn: black

  - name: white captures when the armies meet
    given: start
    when: [f9-f9, e0-e0, b6-b5, c3-c4, b5-c4]
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/3w1w1w1w//2w7/b3b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: black

  - name: black captures sideways when the armies meet
    given: start
    when: [f9-f9, e0-e0, b6-b5, c3-c4, b5-b4, c4-b4]
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/3w1w1w1w//1b8/b3b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: white

  - name: white captures sideways when the armies meet
    given: start
    when: [f9-f9, e0-e0, b6-b5, c3-c4, j6-j5, c4-c5, b5-c5]
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/3w1w1w2/2w6w//b3b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: black

  - name: a capture takes one piece only
    given:  # white e5 j7, city f9; black a2 d4 d5 e4 f4 f5, city e0
      board: 5W4//9w//3bwb4/3bbb4//b9//4B5
      turn: white
    when: e5-e4
    then:
      board: 5W4//9w//3b1b4/3bwb4//b9//4B5
      turn: black

  - name: a soldier on the far rank still captures sideways
    given:  # white h0 j7, city f9; black a2 i0, city e0
      board: 5W4//9w/////b9//4B2wb1
      turn: white
    when: h0-i0
    then:
      board: 5W4//9w/////b9//4B3w1
      turn: black

  - name: nobody is forced to capture
    given:  # white e5 j7, city f9; black a2 e4, city e0
      board: 5W4//9w//4w5/4b5//b9//4B5
      turn: white
    when: j7-j6
    then:
      board: 5W4///9w/4w5/4b5//b9//4B5
      turn: black

  - name: a soldier does not capture backward
    given:  # white e5 j7, city f9; black a2 d6 e6 f6, city e0
      board: 5W4//9w/3bbb4/4w5///b9//4B5
      turn: white
    when:
      - {move: e5-e6, legal: false}
      - {move: e5-d6, legal: false}
      - {move: e5-f6, legal: false}
    then: {turn: white}

  - name: a soldier does not capture its own side
    given:  # white d5 e5 f5 j7, city f9; black a2, city e0
      board: 5W4//9w//3www4///b9//4B5
      turn: white
    when:
      - {move: e5-d5, legal: false}
      - {move: e5-f5, legal: false}
    then: {turn: white}

  - name: a soldier does not capture its own city
    given:  # white e9 j7, city f9; black a2, city e0
      board: 4wW4//9w/////b9//4B5
      turn: white
    when: {move: e9-f9, legal: false}
    then: {turn: white}

  - name: a soldier does not capture from two points away
    given:  # white e5 j7, city f9; black a2 c5 e3 g3, city e0
      board: 5W4//9w//2b1w5//4b1b3/b9//4B5
      turn: white
    when:
      - {move: e5-e3, legal: false}
      - {move: e5-c5, legal: false}
      - {move: e5-g3, legal: false}
    then: {turn: white}

  - name: a capture does not reach round the edge
    given:  # white j5 j7, city f9; black a2 a4 a5 a6, city e0
      board: 5W4//9w/b9/b8w/b9//b9//4B5
      turn: white
    when:
      - {move: j5-a5, legal: false}
      - {move: j5-a4, legal: false}
      - {move: j5-a6, legal: false}
    then: {turn: white}

  # Lists of legal moves. They are left out for an engine that waives `moves`.

  - name: a surrounded soldier has five captures
    given:  # white c8, city f9; black a2 b7 b8 b9 c7 c9 d7 d8 d9, city e0
      board: 1bbb1W4/1bwb6/1bbb6/////b9//4B5
      turn: white
    then:
      moves: [c8-b7, c8-c7, c8-d7, c8-b8, c8-d8]

  - name: a capture is listed beside the steps
    given:  # white c8, city f9; black a2 c7, city e0
      board: 5W4/2w7/2b7/////b9//4B5
      turn: white
    then:
      moves: [c8-c7, c8-b7, c8-d7]
