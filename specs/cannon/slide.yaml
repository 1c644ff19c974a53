# Three own soldiers side by side on a rank, file or diagonal are a cannon. Either end can be its
# rear. The rear soldier may go to the empty point just past the front.
#
#       a b c d e f g h i j
#   9 | . . . . . W . . . . |
#   8 | . . . . . . . . . . |
#   7 | . . . . w . . . . w |
#   6 | . . . . w . . . . . |
#   5 | . . . . w . . . . . |
#   4 | . . . . . . . . . . |
#   3 | . . . . . . . . . . |
#   2 | b . . . . . . . . . |
#   1 | . . . . . . . . . . |
#   0 | . . . . B . . . . . |
#
# This cannon slides forward with e7-e4, and back with e5-e8.
game: cannon
rule: slide
both_seats: true
scenarios:
  - name: a cannon slides forward
    given:  # white e5 e6 e7 j7, city f9; black a2, city e0
      board: 5W4//4w4w/4w5/4w5///b9//4B5
      turn: white
    when: e7-e4
    then:
      board: 5W4//9w/4w5/4w5/4w5//b9//4B5
      turn: black

  - name: a cannon slides forward and to the left
    given:  # white c7 d6 e5 j7, city f9; black a2, city e0
      board: 5W4//2w6w/3w6/4w5///b9//4B5
      turn: white
    when: c7-f4
    then:
      board: 5W4//9w/3w6/4w5/5w4//b9//4B5
      turn: black

  - name: a cannon slides forward and to the right
    given:  # white e5 f6 g7 j7, city f9; black a2, city e0
      board: 5W4//6w2w/5w4/4w5///b9//4B5
      turn: white
    when: g7-d4
    then:
      board: 5W4//9w/5w4/4w5/3w6//b9//4B5
      turn: black

  - name: a cannon slides to the left
    given:  # white c5 d5 e5 j7, city f9; black a2, city e0
      board: 5W4//9w//2www5///b9//4B5
      turn: white
    when: c5-f5
    then:
      board: 5W4//9w//3www4///b9//4B5
      turn: black

  - name: a cannon slides to the right
    given:  # white e5 f5 g5 j7, city f9; black a2, city e0
      board: 5W4//9w//4www3///b9//4B5
      turn: white
    when: g5-d5
    then:
      board: 5W4//9w//3www4///b9//4B5
      turn: black

  - name: a cannon slides back
    given:  # white e3 e4 e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5/4w5/4w5/b9//4B5
      turn: white
    when: e3-e6
    then:
      board: 5W4//9w/4w5/4w5/4w5//b9//4B5
      turn: black

  - name: a cannon slides back and to the left
    given:  # white c3 d4 e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5/3w6/2w7/b9//4B5
      turn: white
    when: c3-f6
    then:
      board: 5W4//9w/5w4/4w5/3w6//b9//4B5
      turn: black

  - name: a cannon slides back and to the right
    given:  # white e5 f4 g3 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5/5w4/6w3/b9//4B5
      turn: white
    when: g3-d6
    then:
      board: 5W4//9w/3w6/4w5/5w4//b9//4B5
      turn: black

  - name: the starting columns are cannons that slide forward
    given: start
    when: [f9-f9, e0-e0, b8-b5, i1-i4]
    then:
      board: 5W4/3w1w1w1w/1w1w1w1w1w/1w1w1w1w1w/1w8/8b1/b1b1b1b1b1/b1b1b1b1b1/b1b1b1b3/4B5
      turn: white

  - name: the starting columns are cannons that slide back
    given: start
    when: [f9-f9, e0-e0, b6-b9, i3-i0]
    then:
      board: 1w3W4/1w1w1w1w1w/1w1w1w1w1w/3w1w1w1w///b1b1b1b3/b1b1b1b1b1/b1b1b1b1b1/4B3b1
      turn: white

  - name: a cannon slides along the edge into a corner
    given:  # white a6 a7 a8 j7, city f9; black a2, city e0
      board: 5W4/w9/w8w/w9////b9//4B5
      turn: white
    when: a6-a9
    then:
      board: w4W4/w9/w8w/////b9//4B5
      turn: black

  - name: three of four soldiers in a line are a cannon
    given:  # white e5 e6 e7 e8 j7, city f9; black a2, city e0
      board: 5W4/4w5/4w4w/4w5/4w5///b9//4B5
      turn: white
    when: e7-e4
    then:
      board: 5W4/4w5/9w/4w5/4w5/4w5//b9//4B5
      turn: black

  - name: a cannon slides although an enemy is next to it
    given:  # white e5 e6 e7 j7, city f9; black a2 d6 f7, city e0
      board: 5W4//4wb3w/3bw5/4w5///b9//4B5
      turn: white
    when: e7-e4
    then:
      board: 5W4//5b3w/3bw5/4w5/4w5//b9//4B5
      turn: black

  - name: a slide may not end on an own soldier
    given:  # white e5 e6 e7 e8 j7, city f9; black a2, city e0
      board: 5W4/4w5/4w4w/4w5/4w5///b9//4B5
      turn: white
    when: {move: e8-e5, legal: false}
    then: {turn: white}

  - name: a slide may not end on the own city
    given:  # white f6 f7 f8 j7, city f9; black a2, city e0
      board: 5W4/5w4/5w3w/5w4////b9//4B5
      turn: white
    when: {move: f6-f9, legal: false}
    then: {turn: white}

  - name: a slide never captures
    given:  # white e5 e6 e7 j7, city f9; black a2 e4, city e0
      board: 5W4//4w4w/4w5/4w5/4b5//b9//4B5
      turn: white
    when: {move: e7-e4, legal: false}
    then: {turn: white}

  - name: a slide goes no further than just past the front
    given:  # white e5 e6 e7 j7, city f9; black a2, city e0
      board: 5W4//4w4w/4w5/4w5///b9//4B5
      turn: white
    when: {move: e7-e3, legal: false}
    then: {turn: white}

  - name: a line of four does not slide as one
    given:  # white e5 e6 e7 e8 j7, city f9; black a2, city e0
      board: 5W4/4w5/4w4w/4w5/4w5///b9//4B5
      turn: white
    when: {move: e8-e4, legal: false}
    then: {turn: white}

  - name: only a soldier at the end slides
    given:  # white e5 e6 e7 j7, city f9; black a2, city e0
      board: 5W4//4w4w/4w5/4w5///b9//4B5
      turn: white
    when:
      - {move: e6-e4, legal: false}
      - {move: e6-e3, legal: false}
    then: {turn: white}

  - name: a cannon slides only along its own line
    given:  # white e5 e6 e7 j7, city f9; black a2, city e0
      board: 5W4//4w4w/4w5/4w5///b9//4B5
      turn: white
    when:
      - {move: e7-h4, legal: false}
      - {move: e7-b7, legal: false}
    then: {turn: white}

  - name: two soldiers are no cannon
    given:  # white e6 e7 j7, city f9; black a2, city e0
      board: 5W4//4w4w/4w5////b9//4B5
      turn: white
    when:
      - {move: e7-e5, legal: false}
      - {move: e7-e4, legal: false}
    then: {turn: white}

  - name: soldiers with a gap between them are no cannon
    given:  # white e5 e7 j7, city f9; black a2, city e0
      board: 5W4//4w4w//4w5///b9//4B5
      turn: white
    when: {move: e7-e4, legal: false}
    then: {turn: white}

  - name: an enemy soldier is no part of a cannon
    given:  # white c5 c7 g6 g7 j7, city f9; black a2 c6 g5, city e0
      board: 5W4//2w3w2w/2b3w3/2w3b3///b9//4B5
      turn: white
    when:
      - {move: c7-c4, legal: false}
      - {move: g7-g4, legal: false}
    then: {turn: white}

  - name: the city is not the middle of a cannon
    given:  # white e9 g9 j7, city f9; black a2, city e0
      board: 4wWw3//9w/////b9//4B5
      turn: white
    when:
      - {move: e9-h9, legal: false}
      - {move: g9-d9, legal: false}
    then: {turn: white}

  - name: the city is not the front of a cannon
    given:  # white d9 e9 j7, city f9; black a2, city e0
      board: 3wwW4//9w/////b9//4B5
      turn: white
    when: {move: d9-g9, legal: false}
    then: {turn: white}

  - name: the city is not the rear of a cannon
    given:  # white f7 f8 j7, city f9; black a2, city e0
      board: 5W4/5w4/5w3w/////b9//4B5
      turn: white
    when: {move: f9-f6, legal: false}
    then: {turn: white}

  - name: a line with the city in it cannot shoot either
    given:  # white d9 e9 j7, city f9; black a2 h9, city e0
      board: 3wwW1b2//9w/////b9//4B5
      turn: white
    when: {move: d9-h9, legal: false}
    then: {turn: white}

  # Lists of legal moves. They are left out for an engine that waives `moves`.

  - name: a cannon on a file has a slide each way
    given:  # white e4 e5 e6, city f9; black a2, city e0
      board: 5W4///4w5/4w5/4w5//b9//4B5
      turn: white
    then:
      moves: [e4-e7, e6-e3, e4-d3, e4-e3, e4-f3, e5-d4, e5-f4, e6-d5, e6-f5]

  - name: a cannon on a rank has a slide each way
    given:  # white d5 e5 f5, city f9; black a2, city e0
      board: 5W4////3www4///b9//4B5
      turn: white
    then:
      moves: [d5-g5, f5-c5, d5-c4, d5-d4, d5-e4, e5-d4, e5-e4, e5-f4, f5-e4, f5-f4, f5-g4]

  - name: a cannon on a rising diagonal has a slide each way
    given:  # white d4 e5 f6, city f9; black a2, city e0
      board: 5W4///5w4/4w5/3w6//b9//4B5
      turn: white
    then:
      moves: [d4-g7, f6-c3, d4-c3, d4-d3, d4-e3, e5-e4, e5-f4, f6-f5, f6-g5]

  - name: a cannon on a falling diagonal has a slide each way
    given:  # white d6 e5 f4, city f9; black a2, city e0
      board: 5W4///3w6/4w5/5w4//b9//4B5
      turn: white
    then:
      moves: [d6-g3, f4-c7, d6-c5, d6-d5, e5-d4, e5-e4, f4-e3, f4-f3, f4-g3]

  - name: a slide beyond the edge is not listed
    given:  # white a5 b5 c5 h7 h8 h9, city f9; black a2, city e0
      board: 5W1w2/7w2/7w2//www7///b9//4B5
      turn: white
    then:
      moves: [a5-d5, h9-h6, a5-a4, a5-b4, b5-a4, b5-b4, b5-c4, c5-b4, c5-c4, c5-d4, h7-g6, h7-h6,
              h7-i6, h8-g7, h8-i7, h9-g8, h9-i8]

  - name: a line of four has one slide each way
    given:  # white c5 d5 e5 f5, city f9; black a2, city e0
      board: 5W4////2wwww4///b9//4B5
      turn: white
    then:
      moves: [d5-g5, e5-b5, c5-b4, c5-c4, c5-d4, d5-c4, d5-d4, d5-e4, e5-d4, e5-e4, e5-f4, f5-e4,
              f5-f4, f5-g4]

  - name: no slide is listed for a line with the city in it
    given:  # white e9 g9, city f9; black a2, city e0
      board: 4wWw3///////b9//4B5
      turn: white
    then:
      moves: [e9-d8, e9-e8, e9-f8, g9-f8, g9-g8, g9-h8]
