# With the point just past its front empty, a cannon removes an enemy piece two points past its front
# (a short shot) or three (a long shot), and stays where it is. The move goes from the rear soldier
# to the target. Shooting the city is in end-game.yaml.
#
#       a b c d e f g h i j
#   9 | . . . . . W . . . . |
#   8 | . . . . . . . . . . |
#   7 | . . . . w . . . . w |
#   6 | . . . . w . . . . . |
#   5 | . . . . w . . . . . |
#   4 | . . . . . . . . . . |
#   3 | . . . . b . . . . . |
#   2 | b . . . b . . . . . |
#   1 | . . . . . . . . . . |
#   0 | . . . . B . . . . . |
#
# This cannon shoots e3 with e7-e3, and e2 with e7-e2. With `long-shot=needs-clear`, e3 shields e2.
game: cannon
rule: shot
both_seats: true
scenarios:
  - name: a short shot goes forward
    given:  # white e5 e6 e7 j7, city f9; black a2 e3, city e0
      board: 5W4//4w4w/4w5/4w5//4b5/b9//4B5
      turn: white
    when: e7-e3
    then:
      board: 5W4//4w4w/4w5/4w5///b9//4B5
      turn: black

  - name: a short shot goes forward and to the left
    given:  # white c7 d6 e5 j7, city f9; black a2 g3, city e0
      board: 5W4//2w6w/3w6/4w5//6b3/b9//4B5
      turn: white
    when: c7-g3
    then:
      board: 5W4//2w6w/3w6/4w5///b9//4B5
      turn: black

  - name: a short shot goes forward and to the right
    given:  # white e5 f6 g7 j7, city f9; black a2 c3, city e0
      board: 5W4//6w2w/5w4/4w5//2b7/b9//4B5
      turn: white
    when: g7-c3
    then:
      board: 5W4//6w2w/5w4/4w5///b9//4B5
      turn: black

  - name: a short shot goes to the left
    given:  # white c5 d5 e5 j7, city f9; black a2 g5, city e0
      board: 5W4//9w//2www1b3///b9//4B5
      turn: white
    when: c5-g5
    then:
      board: 5W4//9w//2www5///b9//4B5
      turn: black

  - name: a short shot goes to the right
    given:  # white e5 f5 g5 j7, city f9; black a2 c5, city e0
      board: 5W4//9w//2b1www3///b9//4B5
      turn: white
    when: g5-c5
    then:
      board: 5W4//9w//4www3///b9//4B5
      turn: black

  - name: a short shot goes back
    given:  # white e3 e4 e5 j7, city f9; black a2 e7, city e0
      board: 5W4//4b4w//4w5/4w5/4w5/b9//4B5
      turn: white
    when: e3-e7
    then:
      board: 5W4//9w//4w5/4w5/4w5/b9//4B5
      turn: black

  - name: a short shot goes back and to the left
    given:  # white c3 d4 e5 j7, city f9; black a2 g7, city e0
      board: 5W4//6b2w//4w5/3w6/2w7/b9//4B5
      turn: white
    when: c3-g7
    then:
      board: 5W4//9w//4w5/3w6/2w7/b9//4B5
      turn: black

  - name: a short shot goes back and to the right
    given:  # white e5 f4 g3 j7, city f9; black a2 c7, city e0
      board: 5W4//2b6w//4w5/5w4/6w3/b9//4B5
      turn: white
    when: g3-c7
    then:
      board: 5W4//9w//4w5/5w4/6w3/b9//4B5
      turn: black

  - name: a long shot goes forward
    given:  # white e5 e6 e7 j7, city f9; black a2 e2, city e0
      board: 5W4//4w4w/4w5/4w5///b3b5//4B5
      turn: white
    when: e7-e2
    then:
      board: 5W4//4w4w/4w5/4w5///b9//4B5
      turn: black

  - name: a long shot goes forward and to the left
    given:  # white c7 d6 e5 j7, city f9; black a2 h2, city e0
      board: 5W4//2w6w/3w6/4w5///b6b2//4B5
      turn: white
    when: c7-h2
    then:
      board: 5W4//2w6w/3w6/4w5///b9//4B5
      turn: black

  - name: a long shot goes forward and to the right
    given:  # white e5 f6 g7 j7, city f9; black a2 b2, city e0
      board: 5W4//6w2w/5w4/4w5///bb8//4B5
      turn: white
    when: g7-b2
    then:
      board: 5W4//6w2w/5w4/4w5///b9//4B5
      turn: black

  - name: a long shot goes to the left
    given:  # white c5 d5 e5 j7, city f9; black a2 h5, city e0
      board: 5W4//9w//2www2b2///b9//4B5
      turn: white
    when: c5-h5
    then:
      board: 5W4//9w//2www5///b9//4B5
      turn: black

  - name: a long shot goes to the right
    given:  # white e5 f5 g5 j7, city f9; black a2 b5, city e0
      board: 5W4//9w//1b2www3///b9//4B5
      turn: white
    when: g5-b5
    then:
      board: 5W4//9w//4www3///b9//4B5
      turn: black

  - name: a long shot goes back
    given:  # white e3 e4 e5 j7, city f9; black a2 e8, city e0
      board: 5W4/4b5/9w//4w5/4w5/4w5/b9//4B5
      turn: white
    when: e3-e8
    then:
      board: 5W4//9w//4w5/4w5/4w5/b9//4B5
      turn: black

  - name: a long shot goes back and to the left
    given:  # white c3 d4 e5 j7, city f9; black a2 h8, city e0
      board: 5W4/7b2/9w//4w5/3w6/2w7/b9//4B5
      turn: white
    when: c3-h8
    then:
      board: 5W4//9w//4w5/3w6/2w7/b9//4B5
      turn: black

  - name: a long shot goes back and to the right
    given:  # white e5 f4 g3 j7, city f9; black a2 b8, city e0
      board: 5W4/1b8/9w//4w5/5w4/6w3/b9//4B5
      turn: white
    when: g3-b8
    then:
      board: 5W4//9w//4w5/5w4/6w3/b9//4B5
      turn: black

  - name: a white starting column shoots a soldier that comes near
    given: start
    when: [f9-f9, e0-e0, j6-j5, c3-b4, b8-b4]
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w2/9w//b3b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: black

  - name: a black starting column shoots a soldier that comes near
    given: start
    when: [f9-f9, e0-e0, b6-a5, a1-a5]
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/3w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: white

  - name: a shot reaches a corner
    given:  # white e4 f5 g6 j7, city f9; black a2 j9, city e0
      board: 5W3b//9w/6w3/5w4/4w5//b9//4B5
      turn: white
    when: e4-j9
    then:
      board: 5W4//9w/6w3/5w4/4w5//b9//4B5
      turn: black

  - name: a short shot spares the soldier behind its target
    given:  # white e5 e6 e7 j7, city f9; black a2 e2 e3, city e0
      board: 5W4//4w4w/4w5/4w5//4b5/b3b5//4B5
      turn: white
    when: e7-e3
    then:
      board: 5W4//4w4w/4w5/4w5///b3b5//4B5
      turn: black

  - name: a cannon shoots although an enemy is next to it
    given:  # white e5 e6 e7 j7, city f9; black a2 d6 e3 f7, city e0
      board: 5W4//4wb3w/3bw5/4w5//4b5/b9//4B5
      turn: white
    when: e7-e3
    then:
      board: 5W4//4wb3w/3bw5/4w5///b9//4B5
      turn: black

  - name: a long shot passes over an enemy soldier
    only: {long-shot: over-pieces}
    given:  # white e5 e6 e7 j7, city f9; black a2 e2 e3, city e0
      board: 5W4//4w4w/4w5/4w5//4b5/b3b5//4B5
      turn: white
    when: e7-e2
    then:
      board: 5W4//4w4w/4w5/4w5//4b5/b9//4B5
      turn: black

  - name: a long shot passes over an own soldier
    only: {long-shot: over-pieces}
    given:  # white e3 e5 e6 e7 j7, city f9; black a2 e2, city e0
      board: 5W4//4w4w/4w5/4w5//4w5/b3b5//4B5
      turn: white
    when: e7-e2
    then:
      board: 5W4//4w4w/4w5/4w5//4w5/b9//4B5
      turn: black

  - name: an enemy soldier stops a long shot
    only: {long-shot: needs-clear}
    given:  # white e5 e6 e7 j7, city f9; black a2 e2 e3, city e0
      board: 5W4//4w4w/4w5/4w5//4b5/b3b5//4B5
      turn: white
    when: {move: e7-e2, legal: false}
    then: {turn: white}

  - name: an own soldier stops a long shot
    only: {long-shot: needs-clear}
    given:  # white e3 e5 e6 e7 j7, city f9; black a2 e2, city e0
      board: 5W4//4w4w/4w5/4w5//4w5/b3b5//4B5
      turn: white
    when: {move: e7-e2, legal: false}
    then: {turn: white}

  - name: an enemy just past the front blocks the short shot
    given:  # white e5 e6 e7 j7, city f9; black a2 e3 e4, city e0
      board: 5W4//4w4w/4w5/4w5/4b5/4b5/b9//4B5
      turn: white
    when: {move: e7-e3, legal: false}
    then: {turn: white}

  - name: an enemy just past the front blocks the long shot
    given:  # white e5 e6 e7 j7, city f9; black a2 e2 e4, city e0
      board: 5W4//4w4w/4w5/4w5/4b5//b3b5//4B5
      turn: white
    when: {move: e7-e2, legal: false}
    then: {turn: white}

  - name: an own soldier just past the front blocks the shot
    given:  # white e4 e5 e6 e7 j7, city f9; black a2 e2, city e0
      board: 5W4//4w4w/4w5/4w5/4w5//b3b5//4B5
      turn: white
    when: {move: e7-e2, legal: false}
    then: {turn: white}

  - name: the own city just past the front blocks the shot
    given:  # white c9 d9 e9 j7, city f9; black a2 g9, city e0
      board: 2wwwWb3//9w/////b9//4B5
      turn: white
    when: {move: c9-g9, legal: false}
    then: {turn: white}

  - name: a shot needs a target
    given:  # white e5 e6 e7 j7, city f9; black a2, city e0
      board: 5W4//4w4w/4w5/4w5///b9//4B5
      turn: white
    when:
      - {move: e7-e3, legal: false}
      - {move: e7-e2, legal: false}
    then: {turn: white}

  - name: a starting column has nothing to shoot at
    given: start
    when:
      - f9-f9
      - e0-e0
      - {move: b8-b4, legal: false}
      - {move: b8-b3, legal: false}
    then: {turn: white}

  - name: a cannon does not shoot its own soldiers
    given:  # white c3 c5 c6 c7 g2 g5 g6 g7 j7, city f9; black a2, city e0
      board: 5W4//2w3w2w/2w3w3/2w3w3//2w7/b5w3//4B5
      turn: white
    when:
      - {move: c7-c3, legal: false}
      - {move: g7-g2, legal: false}
    then: {turn: white}

  - name: a cannon does not shoot its own city
    given:  # white f5 f6 f7 j7, city f9; black a2, city e0
      board: 5W4//5w3w/5w4/5w4///b9//4B5
      turn: white
    when: {move: f5-f9, legal: false}
    then: {turn: white}

  - name: four points past the front is out of range
    given:  # white e5 e6 e7 j7, city f9; black a2 e1, city e0
      board: 5W4//4w4w/4w5/4w5///b9/4b5/4B5
      turn: white
    when: {move: e7-e1, legal: false}
    then: {turn: white}

  - name: a shot starts at the rear soldier
    given:  # white e5 e6 e7 j7, city f9; black a2 e2 e3, city e0
      board: 5W4//4w4w/4w5/4w5//4b5/b3b5//4B5
      turn: white
    when:
      - {move: e6-e3, legal: false}
      - {move: e6-e2, legal: false}
      - {move: e5-e3, legal: false}
      - {move: e5-e2, legal: false}
    then: {turn: white}

  - name: a cannon shoots only along its own line
    given:  # white e5 e6 e7 j7, city f9; black a2 f3 i3, city e0
      board: 5W4//4w4w/4w5/4w5//5b2b1/b9//4B5
      turn: white
    when:
      - {move: e7-i3, legal: false}
      - {move: e7-f3, legal: false}
    then: {turn: white}

  - name: two soldiers cannot shoot
    given:  # white e6 e7 j7, city f9; black a2 e3, city e0
      board: 5W4//4w4w/4w5///4b5/b9//4B5
      turn: white
    when: {move: e7-e3, legal: false}
    then: {turn: white}

  # Lists of legal moves. They are left out for an engine that waives `moves`.

  - name: a cannon on a file has a short shot each way
    given:  # white e4 e5 e6, city f9; black a2 e2 e8, city e0
      board: 5W4/4b5//4w5/4w5/4w5//b3b5//4B5
      turn: white
    then:
      moves: [e4-e8, e6-e2, e4-e7, e6-e3, e4-d3, e4-e3, e4-f3, e5-d4, e5-f4, e6-d5, e6-f5]

  - name: a cannon on a rank has a short shot each way
    given:  # white d5 e5 f5, city f9; black a2 b5 h5, city e0
      board: 5W4////1b1www1b2///b9//4B5
      turn: white
    then:
      moves: [d5-h5, f5-b5, d5-g5, f5-c5, d5-c4, d5-d4, d5-e4, e5-d4, e5-e4, e5-f4, f5-e4, f5-f4,
              f5-g4]

  - name: a cannon on a rising diagonal has a short shot each way
    given:  # white d4 e5 f6, city f9; black a2 b2 h8, city e0
      board: 5W4/7b2//5w4/4w5/3w6//bb8//4B5
      turn: white
    then:
      moves: [d4-h8, f6-b2, d4-g7, f6-c3, d4-c3, d4-d3, d4-e3, e5-e4, e5-f4, f6-f5, f6-g5]

  - name: a cannon on a falling diagonal has a short shot each way
    given:  # white d6 e5 f4, city f9; black a2 b8 h2, city e0
      board: 5W4/1b8//3w6/4w5/5w4//b6b2//4B5
      turn: white
    then:
      moves: [d6-h2, f4-b8, d6-g3, f4-c7, d6-c5, d6-d5, e5-d4, e5-e4, f4-e3, f4-f3, f4-g3]

  - name: a cannon on a file has a long shot each way
    given:  # white e4 e5 e6, city f9; black a2 e1 e9, city e0
      board: 4bW4///4w5/4w5/4w5//b9/4b5/4B5
      turn: white
    then:
      moves: [e4-e9, e6-e1, e4-e7, e6-e3, e4-d3, e4-e3, e4-f3, e5-d4, e5-f4, e6-d5, e6-f5]

  - name: a cannon on a rank has a long shot each way
    given:  # white d5 e5 f5, city f9; black a2 a5 i5, city e0
      board: 5W4////b2www2b1///b9//4B5
      turn: white
    then:
      moves: [d5-i5, f5-a5, d5-g5, f5-c5, d5-c4, d5-d4, d5-e4, e5-d4, e5-e4, e5-f4, f5-e4, f5-f4,
              f5-g4]

  - name: a cannon on a rising diagonal has a long shot each way
    given:  # white d4 e5 f6, city f9; black a1 a2 i9, city e0
      board: 5W2b1///5w4/4w5/3w6//b9/b9/4B5
      turn: white
    then:
      moves: [d4-i9, f6-a1, d4-g7, f6-c3, d4-c3, d4-d3, d4-e3, e5-e4, e5-f4, f6-f5, f6-g5]

  - name: a cannon on a falling diagonal has a long shot each way
    given:  # white d6 e5 f4, city f9; black a2 a9 i1, city e0
      board: b4W4///3w6/4w5/5w4//b9/8b1/4B5
      turn: white
    then:
      moves: [d6-i1, f4-a9, d6-g3, f4-c7, d6-c5, d6-d5, e5-d4, e5-e4, f4-e3, f4-f3, f4-g3]

  - name: both shots are listed when there are two targets
    only: {long-shot: over-pieces}
    given:  # white e5 e6 e7, city f9; black a2 e2 e3, city e0
      board: 5W4//4w5/4w5/4w5//4b5/b3b5//4B5
      turn: white
    then:
      moves: [e7-e3, e7-e2, e7-e4, e5-e8, e5-d4, e5-e4, e5-f4, e6-d5, e6-f5, e7-d6, e7-f6]

  - name: only the short shot is listed when there are two targets
    only: {long-shot: needs-clear}
    given:  # white e5 e6 e7, city f9; black a2 e2 e3, city e0
      board: 5W4//4w5/4w5/4w5//4b5/b3b5//4B5
      turn: white
    then:
      moves: [e7-e3, e7-e4, e5-e8, e5-d4, e5-e4, e5-f4, e6-d5, e6-f5, e7-d6, e7-f6]

  - name: a blocked shot is not listed
    given:  # white e6 e7 e8 e9, city f9; black a2 e4, city e0
      board: 4wW4/4w5/4w5/4w5//4b5//b9//4B5
      turn: white
    then:
      moves: [e8-e4, e8-e5, e6-d5, e6-e5, e6-f5, e7-d6, e7-f6, e8-d7, e8-f7, e9-d8, e9-f8]

  - name: a shot at an own soldier is not listed
    given:  # white e3 e5 e6 e7, city f9; black a2, city e0
      board: 5W4//4w5/4w5/4w5//4w5/b9//4B5
      turn: white
    then:
      moves: [e7-e4, e5-e8, e3-d2, e3-e2, e3-f2, e5-d4, e5-e4, e5-f4, e6-d5, e6-f5, e7-d6, e7-f6]
