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
    given:  # white d6 j7, city f9; black a2 f4 g3 h2, city e0
      board: 5W4//9w/3w6//5b4/6b3/b6b2//4B5
      turn: black
    when: h2-d6
    then:
      board: 5W4//9w///5b4/6b3/b6b2//4B5
      turn: white

  - name: a short shot goes forward and to the right
    given:  # white h6 j7, city f9; black a2 d2 e3 f4, city e0
      board: 5W4//9w/7w2//5b4/4b5/b2b6//4B5
      turn: black
    when: d2-h6
    then:
      board: 5W4//9w///5b4/4b5/b2b6//4B5
      turn: white

  - name: a short shot goes to the left
    given:  # white d4 j7, city f9; black a2 f4 g4 h4, city e0
      board: 5W4//9w///3w1bbb2//b9//4B5
      turn: black
    when: h4-d4
    then:
      board: 5W4//9w///5bbb2//b9//4B5
      turn: white

  - name: a short shot goes to the right
    given:  # white h4 j7, city f9; black a2 d4 e4 f4, city e0
      board: 5W4//9w///3bbb1w2//b9//4B5
      turn: black
    when: d4-h4
    then:
      board: 5W4//9w///3bbb4//b9//4B5
      turn: white

  - name: a short shot goes back
    given:  # white e3 e4 e5 j7, city f9; black a2 e7, city e0
      board: 5W4//4b4w//4w5/4w5/4w5/b9//4B5
      turn: white
    when: e3-e7
    then:
      board: 5W4//9w//4w5/4w5/4w5/b9//4B5
      turn: black

  - name: a short shot goes back and to the left
    given:  # white d2 j7, city f9; black a2 f4 g5 h6, city e0
      board: 5W4//9w/7b2/6b3/5b4//b2w6//4B5
      turn: black
    when: h6-d2
    then:
      board: 5W4//9w/7b2/6b3/5b4//b9//4B5
      turn: white

  - name: a short shot goes back and to the right
    given:  # white h2 j7, city f9; black a2 d6 e5 f4, city e0
      board: 5W4//9w/3b6/4b5/5b4//b6w2//4B5
      turn: black
    when: d6-h2
    then:
      board: 5W4//9w/3b6/4b5/5b4//b9//4B5
      turn: white

  - name: a long shot goes forward
    given:  # white e5 e6 e7 j7, city f9; black a2 e2, city e0
      board: 5W4//4w4w/4w5/4w5///b3b5//4B5
      turn: white
    when: e7-e2
    then:
      board: 5W4//4w4w/4w5/4w5///b9//4B5
      turn: black

  - name: a long shot goes forward and to the left
    given:  # white c7 j7, city f9; black a2 f4 g3 h2, city e0
      board: 5W4//2w6w///5b4/6b3/b6b2//4B5
      turn: black
    when: h2-c7
    then:
      board: 5W4//9w///5b4/6b3/b6b2//4B5
      turn: white

  - name: a long shot goes forward and to the right
    given:  # white i7 j7, city f9; black a2 d2 e3 f4, city e0
      board: 5W4//8ww///5b4/4b5/b2b6//4B5
      turn: black
    when: d2-i7
    then:
      board: 5W4//9w///5b4/4b5/b2b6//4B5
      turn: white

  - name: a long shot goes to the left
    given:  # white c4 j7, city f9; black a2 f4 g4 h4, city e0
      board: 5W4//9w///2w2bbb2//b9//4B5
      turn: black
    when: h4-c4
    then:
      board: 5W4//9w///5bbb2//b9//4B5
      turn: white

  - name: a long shot goes to the right
    given:  # white i4 j7, city f9; black a2 d4 e4 f4, city e0
      board: 5W4//9w///3bbb2w1//b9//4B5
      turn: black
    when: d4-i4
    then:
      board: 5W4//9w///3bbb4//b9//4B5
      turn: white

  - name: a long shot goes back
    given:  # white e3 e4 e5 j7, city f9; black a2 e8, city e0
      board: 5W4/4b5/9w//4w5/4w5/4w5/b9//4B5
      turn: white
    when: e3-e8
    then:
      board: 5W4//9w//4w5/4w5/4w5/b9//4B5
      turn: black

  - name: a long shot goes back and to the left
    given:  # white c1 j7, city f9; black a2 f4 g5 h6, city e0
      board: 5W4//9w/7b2/6b3/5b4//b9/2w7/4B5
      turn: black
    when: h6-c1
    then:
      board: 5W4//9w/7b2/6b3/5b4//b9//4B5
      turn: white

  - name: a long shot goes back and to the right
    given:  # white i1 j7, city f9; black a2 d6 e5 f4, city e0
      board: 5W4//9w/3b6/4b5/5b4//b9/8w1/4B5
      turn: black
    when: d6-i1
    then:
      board: 5W4//9w/3b6/4b5/5b4//b9//4B5
      turn: white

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

  # Each direction on every file and rank. The sides take turns, and left is the mover's.

  - name: short shots go forward, from j4, c4, a9, b1, f7 and i3
    tags: [variation]
    given:  # white a7 a8 a9 b5 c8 f5 f6 f7 i7 j2 j3 j4, city e9;
            # black a5 b1 b2 b3 c4 c5 c6 f3 i3 i4 i5 j0, city g0
      board: w3W5/w1w7/w4w2w1/2b2w4/bwb2w2b1/2b5bw/1b3b2bw/1b7w/1b8/6B2b
      turn: white
    when:
      - move: j4-j0
        then: {board: w3W5/w1w7/w4w2w1/2b2w4/bwb2w2b1/2b5bw/1b3b2bw/1b7w/1b8/6B3}
      - move: c4-c8
        then: {board: w3W5/w9/w4w2w1/2b2w4/bwb2w2b1/2b5bw/1b3b2bw/1b7w/1b8/6B3}
      - move: a9-a5
        then: {board: w3W5/w9/w4w2w1/2b2w4/1wb2w2b1/2b5bw/1b3b2bw/1b7w/1b8/6B3}
      - move: b1-b5
        then: {board: w3W5/w9/w4w2w1/2b2w4/2b2w2b1/2b5bw/1b3b2bw/1b7w/1b8/6B3}
      - move: f7-f3
        then: {board: w3W5/w9/w4w2w1/2b2w4/2b2w2b1/2b5bw/1b6bw/1b7w/1b8/6B3}
      - i3-i7
    then:
      board: w3W5/w9/w4w4/2b2w4/2b2w2b1/2b5bw/1b6bw/1b7w/1b8/6B3
      turn: white

  - name: short shots go forward, from e9, h5, d5, j5, g7 and a0
    tags: [variation]
    given:  # white a4 d3 d4 d5 e7 e8 e9 g5 g6 g7 h9 j9, city c9;
            # black a0 a1 a2 d1 e5 g3 h5 h6 h7 j5 j6 j7, city f0
      board: 2W1w2w1w/4w5/4w1wb1b/6wb1b/3wb1wb1b/w2w6/3w2b3/b9/b2b6/b4B4
      turn: white
    when:
      - move: e9-e5
        then: {board: 2W1w2w1w/4w5/4w1wb1b/6wb1b/3w2wb1b/w2w6/3w2b3/b9/b2b6/b4B4}
      - move: h5-h9
        then: {board: 2W1w4w/4w5/4w1wb1b/6wb1b/3w2wb1b/w2w6/3w2b3/b9/b2b6/b4B4}
      - move: d5-d1
        then: {board: 2W1w4w/4w5/4w1wb1b/6wb1b/3w2wb1b/w2w6/3w2b3/b9/b9/b4B4}
      - move: j5-j9
        then: {board: 2W1w5/4w5/4w1wb1b/6wb1b/3w2wb1b/w2w6/3w2b3/b9/b9/b4B4}
      - move: g7-g3
        then: {board: 2W1w5/4w5/4w1wb1b/6wb1b/3w2wb1b/w2w6/3w6/b9/b9/b4B4}
      - a0-a4
    then:
      board: 2W1w5/4w5/4w1wb1b/6wb1b/3w2wb1b/3w6/3w6/b9/b9/b4B4
      turn: white

  - name: short shots go forward and to the left, from a9, h4, f4, g2, b6 and f1
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a9 b5 b6 b8 c5 c6 c7 d4 d8 f4 g3 h2, city g9;
            # black d3 e2 e4 e5 f1 f2 f3 f6 g2 g5 h4 j0, city c0
      board: w5W3/1w1w6/2w7/1ww2b4/1ww1b1b3/3wbw1b2/3b1bw3/4bbbw2/5b4/2B6b
      turn: white
    when:
      - move: a9-e5
        then: {board: w5W3/1w1w6/2w7/1ww2b4/1ww3b3/3wbw1b2/3b1bw3/4bbbw2/5b4/2B6b}
      - move: h4-d8
        then: {board: w5W3/1w8/2w7/1ww2b4/1ww3b3/3wbw1b2/3b1bw3/4bbbw2/5b4/2B6b}
      - move: f4-j0
        then: {board: w5W3/1w8/2w7/1ww2b4/1ww3b3/3wbw1b2/3b1bw3/4bbbw2/5b4/2B7}
      - move: g2-c6
        then: {board: w5W3/1w8/2w7/1w3b4/1ww3b3/3wbw1b2/3b1bw3/4bbbw2/5b4/2B7}
      - move: b6-f2
        then: {board: w5W3/1w8/2w7/1w3b4/1ww3b3/3wbw1b2/3b1bw3/4b1bw2/5b4/2B7}
      - f1-b5
    then:
      board: w5W3/1w8/2w7/1w3b4/2w3b3/3wbw1b2/3b1bw3/4b1bw2/5b4/2B7
      turn: white

  - name: short shots go forward and to the right, from e4, d2, j9, e1, h5 and b3
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white c2 d3 e4 f3 f7 g4 h5 h6 h7 i5 i8 j9, city f9;
            # black a0 b3 c4 d1 d2 d5 e1 e3 f2 f4 f5 g3, city i0
      board: 5W3w/8w1/5w1w2/7w2/3b1b1ww1/2b1wbw3/1b1wbwb3/2wb1b4/3bb5/b7B1
      turn: white
    when:
      - move: e4-a0
        then: {board: 5W3w/8w1/5w1w2/7w2/3b1b1ww1/2b1wbw3/1b1wbwb3/2wb1b4/3bb5/8B1}
      - move: d2-h6
        then: {board: 5W3w/8w1/5w1w2//3b1b1ww1/2b1wbw3/1b1wbwb3/2wb1b4/3bb5/8B1}
      - move: j9-f5
        then: {board: 5W3w/8w1/5w1w2//3b3ww1/2b1wbw3/1b1wbwb3/2wb1b4/3bb5/8B1}
      - move: e1-i5
        then: {board: 5W3w/8w1/5w1w2//3b3w2/2b1wbw3/1b1wbwb3/2wb1b4/3bb5/8B1}
      - move: h5-d1
        then: {board: 5W3w/8w1/5w1w2//3b3w2/2b1wbw3/1b1wbwb3/2wb1b4/4b5/8B1}
      - b3-f7
    then:
      board: 5W3w/8w1/7w2//3b3w2/2b1wbw3/1b1wbwb3/2wb1b4/4b5/8B1
      turn: white

  - name: short shots go to the left, from f9, h5, a0, g8, e3 and i4
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a0 b0 c0 c8 d5 e3 e4 f3 f9 g3 g9 h9, city c9;
            # black e0 e8 f5 f8 g4 g5 g8 h4 h5 i3 i4 j9, city g0
      board: 2W2www1b/2w1bbb3///3w1bbb2/4w1bbb1/4www1b1///www1b1B3
      turn: white
    when:
      - move: f9-j9
        then: {board: 2W2www2/2w1bbb3///3w1bbb2/4w1bbb1/4www1b1///www1b1B3}
      - move: h5-d5
        then: {board: 2W2www2/2w1bbb3///5bbb2/4w1bbb1/4www1b1///www1b1B3}
      - move: a0-e0
        then: {board: 2W2www2/2w1bbb3///5bbb2/4w1bbb1/4www1b1///www3B3}
      - move: g8-c8
        then: {board: 2W2www2/4bbb3///5bbb2/4w1bbb1/4www1b1///www3B3}
      - move: e3-i3
        then: {board: 2W2www2/4bbb3///5bbb2/4w1bbb1/4www3///www3B3}
      - i4-e4
    then:
      board: 2W2www2/4bbb3///5bbb2/6bbb1/4www3///www3B3
      turn: white

  - name: short shots go to the left, from d6, i1, b7, j0, b2 and e9
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a9 b2 b7 c2 c7 d2 d6 d7 e1 e6 f0 f6, city i9;
            # black c9 d9 e9 f2 f7 g1 h0 h1 h6 i0 i1 j0, city b0
      board: w1bbb3W1//1www1b4/3www1b2////1www1b4/4w1bbb1/1B3w1bbb
      turn: white
    when:
      - move: d6-h6
        then: {board: w1bbb3W1//1www1b4/3www4////1www1b4/4w1bbb1/1B3w1bbb}
      - move: i1-e1
        then: {board: w1bbb3W1//1www1b4/3www4////1www1b4/6bbb1/1B3w1bbb}
      - move: b7-f7
        then: {board: w1bbb3W1//1www6/3www4////1www1b4/6bbb1/1B3w1bbb}
      - move: j0-f0
        then: {board: w1bbb3W1//1www6/3www4////1www1b4/6bbb1/1B5bbb}
      - move: b2-f2
        then: {board: w1bbb3W1//1www6/3www4////1www6/6bbb1/1B5bbb}
      - e9-a9
    then:
      board: 2bbb3W1//1www6/3www4////1www6/6bbb1/1B5bbb
      turn: white

  - name: short shots go to the right, from j0, c4, e9, d6, f2 and b1
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white c9 d2 d9 e2 e9 f1 f2 g4 h0 h6 i0 j0, city g9;
            # black a9 b1 b2 c1 c4 d1 d4 d6 e4 e6 f0 f6, city d0
      board: b1www1W3///3bbb1w2//2bbb1w3//1b1www4/1bbb1w4/3B1b1www
      turn: white
    when:
      - move: j0-f0
        then: {board: b1www1W3///3bbb1w2//2bbb1w3//1b1www4/1bbb1w4/3B3www}
      - move: c4-g4
        then: {board: b1www1W3///3bbb1w2//2bbb5//1b1www4/1bbb1w4/3B3www}
      - move: e9-a9
        then: {board: 2www1W3///3bbb1w2//2bbb5//1b1www4/1bbb1w4/3B3www}
      - move: d6-h6
        then: {board: 2www1W3///3bbb4//2bbb5//1b1www4/1bbb1w4/3B3www}
      - move: f2-b2
        then: {board: 2www1W3///3bbb4//2bbb5//3www4/1bbb1w4/3B3www}
      - b1-f1
    then:
      board: 2www1W3///3bbb4//2bbb5//3www4/1bbb6/3B3www
      turn: white

  - name: short shots go to the right, from h1, e3, e7, f9, e4 and a0
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white c4 c7 d4 d7 e0 e4 e7 f1 g1 h1 i3 j9, city b9;
            # black a0 a4 a7 b0 c0 d1 e3 f3 f9 g3 g9 h9, city i0
      board: 1W3bbb1w//b1www5///b1www5/4bbb1w1//3b1www2/bbb1w3B1
      turn: white
    when:
      - move: h1-d1
        then: {board: 1W3bbb1w//b1www5///b1www5/4bbb1w1//5www2/bbb1w3B1}
      - move: e3-i3
        then: {board: 1W3bbb1w//b1www5///b1www5/4bbb3//5www2/bbb1w3B1}
      - move: e7-a7
        then: {board: 1W3bbb1w//2www5///b1www5/4bbb3//5www2/bbb1w3B1}
      - move: f9-j9
        then: {board: 1W3bbb2//2www5///b1www5/4bbb3//5www2/bbb1w3B1}
      - move: e4-a4
        then: {board: 1W3bbb2//2www5///2www5/4bbb3//5www2/bbb1w3B1}
      - a0-e0
    then:
      board: 1W3bbb2//2www5///2www5/4bbb3//5www2/bbb5B1
      turn: white

  - name: short shots go back, from j5, i6, a0, c7, f1 and g5
    tags: [variation]
    given:  # white a0 a1 a2 c3 f1 f2 f3 g1 i2 j5 j6 j7, city h9;
            # black a4 c5 c6 c7 f5 g3 g4 g5 i4 i5 i6 j9, city c0
      board: 7W1b//2b6w/2b5bw/2b2bb1bw/b5b1b1/2w2wb3/w4w2w1/w4ww3/w1B7
      turn: white
    when:
      - move: j5-j9
        then: {board: 7W2//2b6w/2b5bw/2b2bb1bw/b5b1b1/2w2wb3/w4w2w1/w4ww3/w1B7}
      - move: i6-i2
        then: {board: 7W2//2b6w/2b5bw/2b2bb1bw/b5b1b1/2w2wb3/w4w4/w4ww3/w1B7}
      - move: a0-a4
        then: {board: 7W2//2b6w/2b5bw/2b2bb1bw/6b1b1/2w2wb3/w4w4/w4ww3/w1B7}
      - move: c7-c3
        then: {board: 7W2//2b6w/2b5bw/2b2bb1bw/6b1b1/5wb3/w4w4/w4ww3/w1B7}
      - move: f1-f5
        then: {board: 7W2//2b6w/2b5bw/2b3b1bw/6b1b1/5wb3/w4w4/w4ww3/w1B7}
      - g5-g1
    then:
      board: 7W2//2b6w/2b5bw/2b3b1bw/6b1b1/5wb3/w4w4/w4w4/w1B7
      turn: white

  - name: short shots go back, from e3, j4, c2, d4, i1 and a9
    tags: [variation]
    given:  # white a5 c2 c3 c4 d0 e3 e4 e5 i1 i2 i3 j0, city c9;
            # black a7 a8 a9 c6 d2 d3 d4 e7 i5 j2 j3 j4, city b0
      board: b1W7/b9/b3b5/2b7/w3w3b1/2wbw4b/2wbw3wb/2wb4wb/8w1/1B1w5w
      turn: white
    when:
      - move: e3-e7
        then: {board: b1W7/b9/b9/2b7/w3w3b1/2wbw4b/2wbw3wb/2wb4wb/8w1/1B1w5w}
      - move: j4-j0
        then: {board: b1W7/b9/b9/2b7/w3w3b1/2wbw4b/2wbw3wb/2wb4wb/8w1/1B1w6}
      - move: c2-c6
        then: {board: b1W7/b9/b9//w3w3b1/2wbw4b/2wbw3wb/2wb4wb/8w1/1B1w6}
      - move: d4-d0
        then: {board: b1W7/b9/b9//w3w3b1/2wbw4b/2wbw3wb/2wb4wb/8w1/1B8}
      - move: i1-i5
        then: {board: b1W7/b9/b9//w3w5/2wbw4b/2wbw3wb/2wb4wb/8w1/1B8}
      - a9-a5
    then:
      board: b1W7/b9/b9//4w5/2wbw4b/2wbw3wb/2wb4wb/8w1/1B8
      turn: white

  - name: short shots go back and to the left, from f5, f8, a0, i6, c4 and g7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a0 b1 b4 c2 c3 c4 d5 e2 e6 f5 g6 h7, city c9;
            # black d6 e4 e5 e7 f6 f8 g4 g7 g8 h5 i6 j9, city e0
      board: 2W6b/5bb3/4b1bw2/3bwbw1b1/3wbw1b2/1ww1b1b3/2w7/2w1w5/1w8/w3B5
      turn: white
    when:
      - move: f5-j9
        then: {board: 2W7/5bb3/4b1bw2/3bwbw1b1/3wbw1b2/1ww1b1b3/2w7/2w1w5/1w8/w3B5}
      - move: f8-b4
        then: {board: 2W7/5bb3/4b1bw2/3bwbw1b1/3wbw1b2/2w1b1b3/2w7/2w1w5/1w8/w3B5}
      - move: a0-e4
        then: {board: 2W7/5bb3/4b1bw2/3bwbw1b1/3wbw1b2/2w3b3/2w7/2w1w5/1w8/w3B5}
      - move: i6-e2
        then: {board: 2W7/5bb3/4b1bw2/3bwbw1b1/3wbw1b2/2w3b3/2w7/2w7/1w8/w3B5}
      - move: c4-g8
        then: {board: 2W7/5b4/4b1bw2/3bwbw1b1/3wbw1b2/2w3b3/2w7/2w7/1w8/w3B5}
      - g7-c3
    then:
      board: 2W7/5b4/4b1bw2/3bwbw1b1/3wbw1b2/2w3b3//2w7/1w8/w3B5
      turn: white

  - name: short shots go back and to the right, from j0, d8, e5, c6, f2 and b5
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white c7 d4 d6 e3 e5 f1 f2 g2 h2 h4 i1 j0, city f9;
            # black a9 b5 b6 c4 c6 d3 d5 d8 e4 e7 f4 f6, city c0
      board: b4W4/3b6/2w1b5/1bbw1b4/1b1bw5/2bwbb1w2/3bw5/5www2/5w2w1/2B6w
      turn: white
    when:
      - move: j0-f4
        then: {board: b4W4/3b6/2w1b5/1bbw1b4/1b1bw5/2bwb2w2/3bw5/5www2/5w2w1/2B6w}
      - move: d8-h4
        then: {board: b4W4/3b6/2w1b5/1bbw1b4/1b1bw5/2bwb5/3bw5/5www2/5w2w1/2B6w}
      - move: e5-a9
        then: {board: 5W4/3b6/2w1b5/1bbw1b4/1b1bw5/2bwb5/3bw5/5www2/5w2w1/2B6w}
      - move: c6-g2
        then: {board: 5W4/3b6/2w1b5/1bbw1b4/1b1bw5/2bwb5/3bw5/5w1w2/5w2w1/2B6w}
      - move: f2-b6
        then: {board: 5W4/3b6/2w1b5/2bw1b4/1b1bw5/2bwb5/3bw5/5w1w2/5w2w1/2B6w}
      - b5-f1
    then:
      board: 5W4/3b6/2w1b5/2bw1b4/1b1bw5/2bwb5/3bw5/5w1w2/8w1/2B6w
      turn: white

  - name: long shots go forward, from a9, d1, j5, e2, c6 and i1
    tags: [variation]
    given:  # white a7 a8 a9 c4 c5 c6 d6 e7 i6 j3 j4 j5, city e9;
            # black a4 c1 d1 d2 d3 e2 e3 e4 i1 i2 i3 j0, city g0
      board: w3W5/w9/w3w5/2ww4w1/2w6w/b1w1b4w/3bb3bw/3bb3b1/2bb4b1/6B2b
      turn: white
    when:
      - move: a9-a4
        then: {board: w3W5/w9/w3w5/2ww4w1/2w6w/2w1b4w/3bb3bw/3bb3b1/2bb4b1/6B2b}
      - move: d1-d6
        then: {board: w3W5/w9/w3w5/2w5w1/2w6w/2w1b4w/3bb3bw/3bb3b1/2bb4b1/6B2b}
      - move: j5-j0
        then: {board: w3W5/w9/w3w5/2w5w1/2w6w/2w1b4w/3bb3bw/3bb3b1/2bb4b1/6B3}
      - move: e2-e7
        then: {board: w3W5/w9/w9/2w5w1/2w6w/2w1b4w/3bb3bw/3bb3b1/2bb4b1/6B3}
      - move: c6-c1
        then: {board: w3W5/w9/w9/2w5w1/2w6w/2w1b4w/3bb3bw/3bb3b1/3b4b1/6B3}
      - i1-i6
    then:
      board: w3W5/w9/w9/2w7/2w6w/2w1b4w/3bb3bw/3bb3b1/3b4b1/6B3
      turn: white

  - name: long shots go forward, from d8, c2, i8, a0, e9 and j4
    tags: [variation]
    given:  # white a5 c7 d6 d7 d8 e7 e8 e9 i6 i7 i8 j9, city b9;
            # black a0 a1 a2 c2 c3 c4 d3 e4 i3 j4 j5 j6, city d0
      board: 1W2w4w/3ww3w1/2www3w1/3w4wb/w8b/2b1b4b/2bb4b1/b1b7/b9/b2B6
      turn: white
    when:
      - move: d8-d3
        then: {board: 1W2w4w/3ww3w1/2www3w1/3w4wb/w8b/2b1b4b/2b5b1/b1b7/b9/b2B6}
      - move: c2-c7
        then: {board: 1W2w4w/3ww3w1/3ww3w1/3w4wb/w8b/2b1b4b/2b5b1/b1b7/b9/b2B6}
      - move: i8-i3
        then: {board: 1W2w4w/3ww3w1/3ww3w1/3w4wb/w8b/2b1b4b/2b7/b1b7/b9/b2B6}
      - move: a0-a5
        then: {board: 1W2w4w/3ww3w1/3ww3w1/3w4wb/9b/2b1b4b/2b7/b1b7/b9/b2B6}
      - move: e9-e4
        then: {board: 1W2w4w/3ww3w1/3ww3w1/3w4wb/9b/2b6b/2b7/b1b7/b9/b2B6}
      - j4-j9
    then:
      board: 1W2w5/3ww3w1/3ww3w1/3w4wb/9b/2b6b/2b7/b1b7/b9/b2B6
      turn: white

  - name: long shots go forward and to the left, from e5, h0, a8, i2, d9 and i3
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a8 b7 c5 c6 d7 d8 d9 e5 e8 f4 f7 g3, city h9;
            # black f2 f3 g1 g4 g5 h0 h3 h4 i2 i3 i4 j0, city e0
      board: 3w3W2/w2ww5/1w1w1w4/2w7/2w1w1b3/5wbbb1/5bwbb1/5b2b1/6b3/4B2b1b
      turn: white
    when:
      - move: e5-j0
        then: {board: 3w3W2/w2ww5/1w1w1w4/2w7/2w1w1b3/5wbbb1/5bwbb1/5b2b1/6b3/4B2b2}
      - move: h0-c5
        then: {board: 3w3W2/w2ww5/1w1w1w4/2w7/4w1b3/5wbbb1/5bwbb1/5b2b1/6b3/4B2b2}
      - move: a8-f3
        then: {board: 3w3W2/w2ww5/1w1w1w4/2w7/4w1b3/5wbbb1/6wbb1/5b2b1/6b3/4B2b2}
      - move: i2-d7
        then: {board: 3w3W2/w2ww5/1w3w4/2w7/4w1b3/5wbbb1/6wbb1/5b2b1/6b3/4B2b2}
      - move: d9-i4
        then: {board: 3w3W2/w2ww5/1w3w4/2w7/4w1b3/5wbb2/6wbb1/5b2b1/6b3/4B2b2}
      - i3-d8
    then:
      board: 3w3W2/w3w5/1w3w4/2w7/4w1b3/5wbb2/6wbb1/5b2b1/6b3/4B2b2
      turn: white

  - name: long shots go forward and to the right, from f5, b2, j8, c0, g9 and b3
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d3 e4 e7 f5 f8 g7 g8 g9 h5 h6 i7 j8, city d9;
            # black a0 b2 b3 b4 c0 c3 c4 d1 d4 d5 e2 e3, city g0
      board: 3W2w3/5ww2w/4w1w1w1/7w2/3b1w1w2/1bbbw5/1bbwb5/1b2b5/3b6/b1b3B3
      turn: white
    when:
      - move: f5-a0
        then: {board: 3W2w3/5ww2w/4w1w1w1/7w2/3b1w1w2/1bbbw5/1bbwb5/1b2b5/3b6/2b3B3}
      - move: b2-g7
        then: {board: 3W2w3/5ww2w/4w3w1/7w2/3b1w1w2/1bbbw5/1bbwb5/1b2b5/3b6/2b3B3}
      - move: j8-e3
        then: {board: 3W2w3/5ww2w/4w3w1/7w2/3b1w1w2/1bbbw5/1bbw6/1b2b5/3b6/2b3B3}
      - move: c0-h5
        then: {board: 3W2w3/5ww2w/4w3w1/7w2/3b1w4/1bbbw5/1bbw6/1b2b5/3b6/2b3B3}
      - move: g9-b4
        then: {board: 3W2w3/5ww2w/4w3w1/7w2/3b1w4/2bbw5/1bbw6/1b2b5/3b6/2b3B3}
      - b3-g8
    then:
      board: 3W2w3/5w3w/4w3w1/7w2/3b1w4/2bbw5/1bbw6/1b2b5/3b6/2b3B3
      turn: white

  - name: long shots go to the left, from e0, h5, a9, i3, d1 and j2
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a9 b9 c5 c9 d1 d3 e0 e1 e2 f0 f1 g0, city i9;
            # black f5 f9 g3 g5 h2 h3 h5 i1 i2 i3 j0 j2, city b0
      board: www2b2W1////2w2bbb2//3w2bbb1/4w2bbb/3www2b1/1B2www2b
      turn: white
    when:
      - move: e0-j0
        then: {board: www2b2W1////2w2bbb2//3w2bbb1/4w2bbb/3www2b1/1B2www3}
      - move: h5-c5
        then: {board: www2b2W1////5bbb2//3w2bbb1/4w2bbb/3www2b1/1B2www3}
      - move: a9-f9
        then: {board: www5W1////5bbb2//3w2bbb1/4w2bbb/3www2b1/1B2www3}
      - move: i3-d3
        then: {board: www5W1////5bbb2//6bbb1/4w2bbb/3www2b1/1B2www3}
      - move: d1-i1
        then: {board: www5W1////5bbb2//6bbb1/4w2bbb/3www4/1B2www3}
      - j2-e2
    then:
      board: www5W1////5bbb2//6bbb1/7bbb/3www4/1B2www3
      turn: white

  - name: long shots go to the left, from e9, g6, b5, g1, a0 and h7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a0 b0 b1 b5 b6 c0 c5 c7 d5 e9 f9 g9, city c9;
            # black e1 e6 f0 f1 f6 f7 g1 g5 g6 g7 h7 j9, city i0
      board: 2W1www2b//2w2bbb2/1w2bbb3/1www2b3////1w2bbb3/www2b2B1
      turn: white
    when:
      - move: e9-j9
        then: {board: 2W1www3//2w2bbb2/1w2bbb3/1www2b3////1w2bbb3/www2b2B1}
      - move: g6-b6
        then: {board: 2W1www3//2w2bbb2/4bbb3/1www2b3////1w2bbb3/www2b2B1}
      - move: b5-g5
        then: {board: 2W1www3//2w2bbb2/4bbb3/1www6////1w2bbb3/www2b2B1}
      - move: g1-b1
        then: {board: 2W1www3//2w2bbb2/4bbb3/1www6////4bbb3/www2b2B1}
      - move: a0-f0
        then: {board: 2W1www3//2w2bbb2/4bbb3/1www6////4bbb3/www5B1}
      - h7-c7
    then:
      board: 2W1www3//5bbb2/4bbb3/1www6////4bbb3/www5B1
      turn: white

  - name: long shots go to the right, from j9, c6, f0, d2, i8 and a5
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d0 e0 f0 f5 g8 h6 h8 h9 i2 i8 i9 j9, city b9;
            # black a0 a5 b5 c5 c6 d2 d6 d8 e2 e6 e9 f2, city h0
      board: 1W2b2www/3b2www1//2bbb2w2/bbb2w4///3bbb2w1//b2www1B2
      turn: white
    when:
      - move: j9-e9
        then: {board: 1W5www/3b2www1//2bbb2w2/bbb2w4///3bbb2w1//b2www1B2}
      - move: c6-h6
        then: {board: 1W5www/3b2www1//2bbb5/bbb2w4///3bbb2w1//b2www1B2}
      - move: f0-a0
        then: {board: 1W5www/3b2www1//2bbb5/bbb2w4///3bbb2w1//3www1B2}
      - move: d2-i2
        then: {board: 1W5www/3b2www1//2bbb5/bbb2w4///3bbb4//3www1B2}
      - move: i8-d8
        then: {board: 1W5www/6www1//2bbb5/bbb2w4///3bbb4//3www1B2}
      - a5-f5
    then:
      board: 1W5www/6www1//2bbb5/bbb7///3bbb4//3www1B2
      turn: white

  - name: long shots go to the right, from i6, c7, i5, a9, f1 and e0
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d1 e1 f1 f9 g5 g6 h5 h6 h7 i5 i6 j0, city i9;
            # black a1 a9 b9 c7 c9 d5 d6 d7 e0 e7 f0 g0, city c0
      board: bbb2w2W1//2bbb2w2/3b2www1/3b2www1////b2www4/2B1bbb2w
      turn: white
    when:
      - move: i6-d6
        then: {board: bbb2w2W1//2bbb2w2/6www1/3b2www1////b2www4/2B1bbb2w}
      - move: c7-h7
        then: {board: bbb2w2W1//2bbb5/6www1/3b2www1////b2www4/2B1bbb2w}
      - move: i5-d5
        then: {board: bbb2w2W1//2bbb5/6www1/6www1////b2www4/2B1bbb2w}
      - move: a9-f9
        then: {board: bbb5W1//2bbb5/6www1/6www1////b2www4/2B1bbb2w}
      - move: f1-a1
        then: {board: bbb5W1//2bbb5/6www1/6www1////3www4/2B1bbb2w}
      - e0-j0
    then:
      board: bbb5W1//2bbb5/6www1/6www1////3www4/2B1bbb3
      turn: white

  - name: long shots go back, from a0, b7, j4, g6, h1 and i7
    tags: [variation]
    given:  # white a0 a1 a2 b2 g1 h1 h2 h3 i2 j4 j5 j6, city e9;
            # black a5 b5 b6 b7 g4 g5 g6 h6 i5 i6 i7 j9, city c0
      board: 4W4b//1b6b1/1b4bbbw/bb4b1bw/6b2w/7w2/ww5ww1/w5ww2/w1B7
      turn: white
    when:
      - move: a0-a5
        then: {board: 4W4b//1b6b1/1b4bbbw/1b4b1bw/6b2w/7w2/ww5ww1/w5ww2/w1B7}
      - move: b7-b2
        then: {board: 4W4b//1b6b1/1b4bbbw/1b4b1bw/6b2w/7w2/w6ww1/w5ww2/w1B7}
      - move: j4-j9
        then: {board: 4W5//1b6b1/1b4bbbw/1b4b1bw/6b2w/7w2/w6ww1/w5ww2/w1B7}
      - move: g6-g1
        then: {board: 4W5//1b6b1/1b4bbbw/1b4b1bw/6b2w/7w2/w6ww1/w6w2/w1B7}
      - move: h1-h6
        then: {board: 4W5//1b6b1/1b4b1bw/1b4b1bw/6b2w/7w2/w6ww1/w6w2/w1B7}
      - i7-i2
    then:
      board: 4W5//1b6b1/1b4b1bw/1b4b1bw/6b2w/7w2/w6w2/w6w2/w1B7
      turn: white

  - name: long shots go back, from e0, a9, f3, d6, c0 and j5
    tags: [variation]
    given:  # white a4 c0 c1 c2 d1 e0 e1 e2 f3 f4 f5 j0, city d9;
            # black a7 a8 a9 c5 d4 d5 d6 e5 f8 j3 j4 j5, city g0
      board: b2W6/b4b4/b9/3b6/2bbbw3b/w2b1w3b/5w3b/2w1w5/2www5/2w1w1B2w
      turn: white
    when:
      - move: e0-e5
        then: {board: b2W6/b4b4/b9/3b6/2bb1w3b/w2b1w3b/5w3b/2w1w5/2www5/2w1w1B2w}
      - move: a9-a4
        then: {board: b2W6/b4b4/b9/3b6/2bb1w3b/3b1w3b/5w3b/2w1w5/2www5/2w1w1B2w}
      - move: f3-f8
        then: {board: b2W6/b9/b9/3b6/2bb1w3b/3b1w3b/5w3b/2w1w5/2www5/2w1w1B2w}
      - move: d6-d1
        then: {board: b2W6/b9/b9/3b6/2bb1w3b/3b1w3b/5w3b/2w1w5/2w1w5/2w1w1B2w}
      - move: c0-c5
        then: {board: b2W6/b9/b9/3b6/3b1w3b/3b1w3b/5w3b/2w1w5/2w1w5/2w1w1B2w}
      - j5-j0
    then:
      board: b2W6/b9/b9/3b6/3b1w3b/3b1w3b/5w3b/2w1w5/2w1w5/2w1w1B3
      turn: white

  - name: long shots go back and to the left, from e4, j7, b3, h8 and d0
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b3 c3 c4 d0 d5 e1 e2 e4 f2 f5 g6, city e9;
            # black f6 g7 g8 h5 h8 i5 i6 j7 j9, city i0
      board: 4W4b/6bb2/6b2b/5bw1b1/3w1w1bb1/2w1w5/1ww7/4ww4/4w5/3w4B1
      turn: white
    when:
      - move: e4-j9
        then: {board: 4W5/6bb2/6b2b/5bw1b1/3w1w1bb1/2w1w5/1ww7/4ww4/4w5/3w4B1}
      - move: j7-e2
        then: {board: 4W5/6bb2/6b2b/5bw1b1/3w1w1bb1/2w1w5/1ww7/5w4/4w5/3w4B1}
      - move: b3-g8
        then: {board: 4W5/7b2/6b2b/5bw1b1/3w1w1bb1/2w1w5/1ww7/5w4/4w5/3w4B1}
      - move: h8-c3
        then: {board: 4W5/7b2/6b2b/5bw1b1/3w1w1bb1/2w1w5/1w8/5w4/4w5/3w4B1}
      - d0-i5
    then:
      board: 4W5/7b2/6b2b/5bw1b1/3w1w1b2/2w1w5/1w8/5w4/4w5/3w4B1
      turn: black

  - name: long shots go back and to the right, from f4, b6, g2, c8, j4 and c9
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d6 e4 e5 f3 f4 g1 g2 h3 h4 h6 i5 j4, city h9;
            # black a9 b6 b7 c5 c8 c9 d4 d7 d8 e6 e7 e9, city e0
      board: b1b1b2W2/2bb6/1b1bb5/1b1wb2w2/2b1w3w1/3bww1w1w/5w1w2/6w3/6w3/4B5
      turn: white
    when:
      - move: f4-a9
        then: {board: 2b1b2W2/2bb6/1b1bb5/1b1wb2w2/2b1w3w1/3bww1w1w/5w1w2/6w3/6w3/4B5}
      - move: b6-g1
        then: {board: 2b1b2W2/2bb6/1b1bb5/1b1wb2w2/2b1w3w1/3bww1w1w/5w1w2/6w3//4B5}
      - move: g2-b7
        then: {board: 2b1b2W2/2bb6/3bb5/1b1wb2w2/2b1w3w1/3bww1w1w/5w1w2/6w3//4B5}
      - move: c8-h3
        then: {board: 2b1b2W2/2bb6/3bb5/1b1wb2w2/2b1w3w1/3bww1w1w/5w4/6w3//4B5}
      - move: j4-e9
        then: {board: 2b4W2/2bb6/3bb5/1b1wb2w2/2b1w3w1/3bww1w1w/5w4/6w3//4B5}
      - c9-h4
    then:
      board: 2b4W2/2bb6/3bb5/1b1wb2w2/2b1w3w1/3bww3w/5w4/6w3//4B5
      turn: white

  - name: long shots pass over an enemy, from h5, d8, a5 and g9
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white a5 b4 b9 c3 c9 d3 d4 h3 h4 h5, city i9;
            # black d6 d7 d8 e1 e9 f0 f9 g9 h0 h1, city c0
      board: 1ww1bbb1W1/3b6/3b6/3b6/w6w2/1w1w3w2/2ww3w2//4b2b2/2B2b1b2
      turn: white
    when:
      - move: h5-h0
        then: {board: 1ww1bbb1W1/3b6/3b6/3b6/w6w2/1w1w3w2/2ww3w2//4b2b2/2B2b4}
      - move: d8-d3
        then: {board: 1ww1bbb1W1/3b6/3b6/3b6/w6w2/1w1w3w2/2w4w2//4b2b2/2B2b4}
      - move: a5-f0
        then: {board: 1ww1bbb1W1/3b6/3b6/3b6/w6w2/1w1w3w2/2w4w2//4b2b2/2B7}
      - g9-b9
    then:
      board: 2w1bbb1W1/3b6/3b6/3b6/w6w2/1w1w3w2/2w4w2//4b2b2/2B7
      turn: white

  - name: long shots pass over an enemy, from f0, d1, e4 and c5
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white d0 e0 e4 f0 f5 g1 g6 h0 h5 i6, city g9;
            # black a0 b0 c5 d1 d4 e2 e3 f3 i8 j9, city i0
      board: 6W2b/8b1//6w1w1/2b2w1w2/3bw5/4bb4/4b5/3b2w3/bb1www1wB1
      turn: white
    when:
      - move: f0-a0
        then: {board: 6W2b/8b1//6w1w1/2b2w1w2/3bw5/4bb4/4b5/3b2w3/1b1www1wB1}
      - move: d1-i6
        then: {board: 6W2b/8b1//6w3/2b2w1w2/3bw5/4bb4/4b5/3b2w3/1b1www1wB1}
      - move: e4-j9
        then: {board: 6W3/8b1//6w3/2b2w1w2/3bw5/4bb4/4b5/3b2w3/1b1www1wB1}
      - c5-h0
    then:
      board: 6W3/8b1//6w3/2b2w1w2/3bw5/4bb4/4b5/3b2w3/1b1www2B1
      turn: white

  - name: an enemy stops a long shot, from a5, e0, h9 and j4
    tags: [variation]
    only: {long-shot: needs-clear}
    given:  # white a3 a4 a5 e0 e1 e2 f7 g8 h6 h9 i5 j4, city b9;
            # black a0 a1 c4 d5 e4 e5 e9 f8, city i0
      board: 1W2b2w2/5bw3/5w4/7w2/w2bb3w1/w1b1b4w/w9/4w5/b3w5/b3w3B1
      turn: white
    when:
      - {move: a5-a0, legal: false}
      - {move: e0-e5, legal: false}
      - {move: h9-c4, legal: false}
      - {move: j4-e9, legal: false}
    then: {turn: white}

  - name: an enemy stops a long shot, from a2, b8, c4 and i7
    tags: [variation]
    only: {long-shot: needs-clear}
    given:  # white a2 b2 b8 c2 c4 c7 d5 d6 e6 g7 h7 i7, city d9;
            # black d7 e2 e7 f2 f4 g3 g8 h9, city h0
      board: 3W3b2/1w4b3/2wbb1www1/3ww5/3w6/2w2b4/6b3/www1bb4//7B2
      turn: white
    when:
      - {move: a2-f2, legal: false}
      - {move: b8-g3, legal: false}
      - {move: c4-h9, legal: false}
      - {move: i7-d7, legal: false}
    then: {turn: white}

  - name: long shots pass over an own soldier, from j0, g9, f3 and i2
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white b3 b4 d2 d3 e3 f3 j0 j1 j2 j4, city c9;
            # black a3 c5 e2 e7 f8 g2 g9 h2 i2 j5, city c0
      board: 2W3b3/5b4/4b5//2b6b/1w7w/bw1www4/3wb1bbbw/9w/2B6w
      turn: white
    when:
      - move: j0-j5
        then: {board: 2W3b3/5b4/4b5//2b7/1w7w/bw1www4/3wb1bbbw/9w/2B6w}
      - move: g9-b4
        then: {board: 2W3b3/5b4/4b5//2b7/9w/bw1www4/3wb1bbbw/9w/2B6w}
      - move: f3-a3
        then: {board: 2W3b3/5b4/4b5//2b7/9w/1w1www4/3wb1bbbw/9w/2B6w}
      - i2-d2
    then:
      board: 2W3b3/5b4/4b5//2b7/9w/1w1www4/4b1bbbw/9w/2B6w
      turn: white

  - name: long shots pass over an own soldier, from h8, b3, i4 and h1
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white b8 c6 d4 e8 f6 g6 g7 h5 h8 i4, city f9;
            # black b3 b4 b5 b7 c3 d5 d9 f3 g2 h1, city d0
      board: 3b1W4/1w2w2w2/1b4w3/2w2ww3/1b1b3w2/1b1w4w1/1bb2b4/6b3/7b2/3B6
      turn: white
    when:
      - move: h8-c3
        then: {board: 3b1W4/1w2w2w2/1b4w3/2w2ww3/1b1b3w2/1b1w4w1/1b3b4/6b3/7b2/3B6}
      - move: b3-b8
        then: {board: 3b1W4/4w2w2/1b4w3/2w2ww3/1b1b3w2/1b1w4w1/1b3b4/6b3/7b2/3B6}
      - move: i4-d9
        then: {board: 5W4/4w2w2/1b4w3/2w2ww3/1b1b3w2/1b1w4w1/1b3b4/6b3/7b2/3B6}
      - h1-c6
    then:
      board: 5W4/4w2w2/1b4w3/5ww3/1b1b3w2/1b1w4w1/1b3b4/6b3/7b2/3B6
      turn: white

  - name: an own soldier stops a long shot, from c7, i3 and i6
    tags: [variation]
    only: {long-shot: needs-clear}
    given:  # white c3 c5 c6 c7 e6 e7 g5 g6 h4 h6 i3 i6, city g9; black c2 d6 d8, city g0
      board: 6W3/3b6/2w1w5/2wbw1www1/2w3w3/7w2/2w5w1/2b7//6B3
      turn: white
    when:
      - {move: c7-c2, legal: false}
      - {move: i3-d8, legal: false}
      - {move: i6-d6, legal: false}
    then: {turn: white}

  - name: an own soldier stops a long shot, from a2, e5 and g4
    tags: [variation]
    only: {long-shot: needs-clear}
    given:  # white a2 b2 c2 e2 e5 f4 g3 g4 g5 g6 g8 i1, city b9; black f2 g9 j0, city d0
      board: 1W4b3/6w3//6w3/4w1w3/5ww3/6w3/www1wb4/8w1/3B5b
      turn: white
    when:
      - {move: a2-f2, legal: false}
      - {move: e5-j0, legal: false}
      - {move: g4-g9, legal: false}
    then: {turn: white}

  - name: an own soldier stops a long shot, from e4 and h8
    tags: [variation]
    only: {long-shot: needs-clear}
    given:  # white d4 e4 f5 f6 g6 g7 h8 i8, city c9; black c3 j9, city c0
      board: 2W6b/7ww1/6w3/5ww3/5w4/3ww5/2b7///2B7
      turn: white
    when:
      - {move: e4-j9, legal: false}
      - {move: h8-c3, legal: false}
    then: {turn: white}

  - name: a long shot passes over the own city, from c9
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white c9 d9 e9, city g9; black a5 h9, city i0
      board: 2www1Wb2////b9/////8B1
      turn: white
    when: c9-h9
    then:
      board: 2www1W3////b9/////8B1
      turn: black

  - name: short shots spare the enemy behind the target, from j9, c9, j8 and a2
    tags: [variation]
    given:  # white c4 c5 e2 f2 h7 i8 j6 j7 j8 j9, city g9;
            # black a2 b2 c2 c7 c8 c9 e4 f5 j3 j4, city h0
      board: 2b3W2w/2b5ww/2b4w1w/9w/2w2b4/2w1b4b/9b/bbb1ww4//7B2
      turn: white
    when:
      - move: j9-f5
        then: {board: 2b3W2w/2b5ww/2b4w1w/9w/2w7/2w1b4b/9b/bbb1ww4//7B2}
      - move: c9-c5
        then: {board: 2b3W2w/2b5ww/2b4w1w/9w//2w1b4b/9b/bbb1ww4//7B2}
      - move: j8-j4
        then: {board: 2b3W2w/2b5ww/2b4w1w/9w//2w1b5/9b/bbb1ww4//7B2}
      - a2-e2
    then:
      board: 2b3W2w/2b5ww/2b4w1w/9w//2w1b5/9b/bbb2w4//7B2
      turn: white

  - name: short shots spare the enemy behind the target, from g0, h6, d7 and f9
    tags: [variation]
    given:  # white a9 b9 c1 d2 d7 e2 e6 f1 f5 g0, city i9;
            # black b5 c4 d9 e9 f4 f9 g5 h3 h6 i2, city i0
      board: ww1bbb2W1//3w6/4w2b2/1b3wb3/2b2b4/7b2/3ww3b1/2w2w4/6w1B1
      turn: white
    when:
      - move: g0-c4
        then: {board: ww1bbb2W1//3w6/4w2b2/1b3wb3/5b4/7b2/3ww3b1/2w2w4/6w1B1}
      - move: h6-d2
        then: {board: ww1bbb2W1//3w6/4w2b2/1b3wb3/5b4/7b2/4w3b1/2w2w4/6w1B1}
      - move: d7-h3
        then: {board: ww1bbb2W1//3w6/4w2b2/1b3wb3/5b4//4w3b1/2w2w4/6w1B1}
      - f9-b9
    then:
      board: w2bbb2W1//3w6/4w2b2/1b3wb3/5b4//4w3b1/2w2w4/6w1B1
      turn: white

  # Near misses, in each direction and all over the board.

  - name: no cannon shoots without its rear soldier, from a0, c1, e5, f7, h4, i9 and j2
    tags: [variation]
    given:  # white b1 c2 d1 d5 e1 e6 f4 f6 g3 g5 g9 h9 j3 j4, city b9;
            # black a2 b3 c9 d8 d9 e4 e9 f5 g1 h1 i1 j0 j6 j7, city b0
      board: 1Wbbb1ww2/3b6/9b/4ww3b/3w1bw3/4bw3w/1b4w2w/b1w7/1w1ww1bbb1/1B7b
      turn: white
    when:
      - {move: a0-e4, legal: false}
      - {move: a0-f5, legal: false}
      - {move: c1-g1, legal: false}
      - {move: c1-h1, legal: false}
      - {move: e5-i1, legal: false}
      - {move: e5-j0, legal: false}
      - {move: f7-b3, legal: false}
      - {move: f7-a2, legal: false}
      - {move: h4-d8, legal: false}
      - {move: h4-c9, legal: false}
      - {move: i9-e9, legal: false}
      - {move: i9-d9, legal: false}
      - {move: j2-j6, legal: false}
      - {move: j2-j7, legal: false}
    then: {turn: white}

  - name: no cannon shoots without its rear soldier, from b8, d3 and g6
    tags: [variation]
    given:  # white b6 b7 e3 e4 f3 f5, city f9; black b1 b3 b4 c2 h3 i3, city h0
      board: 5W4//1w8/1w8/5w4/1b2w5/1b2ww1bb1/2b7/1b8/7B2
      turn: white
    when:
      - {move: b8-b4, legal: false}
      - {move: b8-b3, legal: false}
      - {move: d3-h3, legal: false}
      - {move: d3-i3, legal: false}
      - {move: g6-c2, legal: false}
      - {move: g6-b1, legal: false}
    then: {turn: white}

  - name: no cannon shoots without its middle soldier, from a2, b5, d1, f4, h8, i9 and j7
    tags: [variation]
    given:  # white a2 a4 b5 d1 d3 d6 f3 f4 f6 g9 h8 i9 j5 j7, city c9;
            # black a6 a7 a9 b8 c3 d4 d9 e9 f1 g0 h5 i6 j2 j3, city i0
      board: b1Wbb1w1w1/1b5w2/b8w/b2w1w2b1/1w5b1w/w2b1w4/2bw1w3b/w8b/3w1b4/6b1B1
      turn: white
    when:
      - {move: a2-a6, legal: false}
      - {move: a2-a7, legal: false}
      - {move: b5-f1, legal: false}
      - {move: b5-g0, legal: false}
      - {move: d1-h5, legal: false}
      - {move: d1-i6, legal: false}
      - {move: f4-b8, legal: false}
      - {move: f4-a9, legal: false}
      - {move: h8-d4, legal: false}
      - {move: h8-c3, legal: false}
      - {move: i9-e9, legal: false}
      - {move: i9-d9, legal: false}
      - {move: j7-j3, legal: false}
      - {move: j7-j2, legal: false}
    then: {turn: white}

  - name: no cannon shoots without its middle soldier, from c0, e3 and g6
    tags: [variation]
    given:  # white c0 c5 e0 e3 g4 g6, city h9; black a7 g0 g1 g2 h0, city b0
      board: 7W2//b9/6w3/2w7/6w3/4w5/6b3/6b3/1Bw1w1bb2
      turn: white
    when:
      - {move: c0-g0, legal: false}
      - {move: c0-h0, legal: false}
      - {move: e3-a7, legal: false}
      - {move: g6-g2, legal: false}
      - {move: g6-g1, legal: false}
    then: {turn: white}

  - name: no cannon shoots without its front soldier, from a9, b0, c8, e4, f2, h5 and i7
    tags: [variation]
    given:  # white a9 b0 b1 b8 c8 d8 e3 e4 f2 f5 g4 h5 i6 i7, city f9;
            # black a7 b4 b5 b6 c0 d1 e5 f4 g8 h8 i2 i3 i8 j9, city g0
      board: w4W3b/1www2bbb1/b7w1/1b6w1/1b2bw1w2/1b2wbw3/4w3b1/5w2b1/1w1b6/1wb3B3
      turn: white
    when:
      - {move: a9-e5, legal: false}
      - {move: a9-f4, legal: false}
      - {move: b0-b4, legal: false}
      - {move: b0-b5, legal: false}
      - {move: c8-g8, legal: false}
      - {move: c8-h8, legal: false}
      - {move: e4-i8, legal: false}
      - {move: e4-j9, legal: false}
      - {move: f2-b6, legal: false}
      - {move: f2-a7, legal: false}
      - {move: h5-d1, legal: false}
      - {move: h5-c0, legal: false}
      - {move: i7-i3, legal: false}
      - {move: i7-i2, legal: false}
    then: {turn: white}

  - name: no cannon shoots without its front soldier, from d1, g6 and j3
    tags: [variation]
    given:  # white d1 e1 f5 g6 i3 j3, city e9; black b1 c2 e3 f3 h1 i1, city b0
      board: 4W5///6w3/5w4//4bb2ww/2b7/1b1ww2bb1/1B8
      turn: white
    when:
      - {move: d1-h1, legal: false}
      - {move: d1-i1, legal: false}
      - {move: g6-c2, legal: false}
      - {move: g6-b1, legal: false}
      - {move: j3-f3, legal: false}
      - {move: j3-e3, legal: false}
    then: {turn: white}

  - name: no cannon shoots with an enemy as its rear, from a6, d5, e0 and h9
    tags: [variation]
    given:  # white b6 c6 d3 d4 e1 e2 f9 g9, city i9;
            # black a6 c9 d0 d1 d5 d9 e0 e4 e5 e6 f6 h9, city i0
      board: 2bb1wwbW1///bww1bb4/3bb5/3wb5/3w6/4w5/3bw5/3bb3B1
      turn: white
    when:
      - {move: a6-e6, legal: false}
      - {move: a6-f6, legal: false}
      - {move: d5-d1, legal: false}
      - {move: d5-d0, legal: false}
      - {move: e0-e4, legal: false}
      - {move: e0-e5, legal: false}
      - {move: h9-d9, legal: false}
      - {move: h9-c9, legal: false}
    then: {turn: white}

  - name: no cannon shoots with an enemy as its rear, from b4, c8, h1 and i5
    tags: [variation]
    given:  # white c5 d6 d7 e6 f3 g2 g3 h4, city i9;
            # black b4 c6 c8 d0 d5 e1 f8 g4 g9 h1 h3 i5, city b0
      board: 6b1W1/2b2b4/3w6/2bww5/2wb4b1/1b4bw2/5wwb2/6w3/4b2b2/1B1b6
      turn: white
    when:
      - {move: b4-f8, legal: false}
      - {move: b4-g9, legal: false}
      - {move: c8-g4, legal: false}
      - {move: c8-h3, legal: false}
      - {move: h1-d5, legal: false}
      - {move: h1-c6, legal: false}
      - {move: i5-e1, legal: false}
      - {move: i5-d0, legal: false}
    then: {turn: white}

  - name: no cannon shoots with an enemy as its middle, from d3, d9, e1 and j8
    tags: [variation]
    given:  # white d3 d5 d9 e1 f9 g3 h6 j8, city b9;
            # black d4 d7 d8 e3 e9 f2 f4 h9 i5 i7 i9 j6, city i0
      board: 1W1wbw1bb1/3b5w/3b4b1/7w1b/3w4b1/3b1b4/3wb1w3/5b4/4w5/8B1
      turn: white
    when:
      - {move: d3-d7, legal: false}
      - {move: d3-d8, legal: false}
      - {move: d9-h9, legal: false}
      - {move: d9-i9, legal: false}
      - {move: e1-i5, legal: false}
      - {move: e1-j6, legal: false}
      - {move: j8-f4, legal: false}
      - {move: j8-e3, legal: false}
    then: {turn: white}

  - name: no cannon shoots with an enemy as its middle, from a5, a7, i4 and j9
    tags: [variation]
    given:  # white a3 a5 a7 c5 g6 h9 i4 j9, city b9;
            # black a0 a1 a4 b6 d9 e3 e8 e9 f2 f9 h5 i9, city h0
      board: 1W1bbb1wbw/4b5/w9/1b4w3/w1w4b2/b7w1/w3b5/5b4/b9/b6B2
      turn: white
    when:
      - {move: a5-a1, legal: false}
      - {move: a5-a0, legal: false}
      - {move: a7-e3, legal: false}
      - {move: a7-f2, legal: false}
      - {move: i4-e8, legal: false}
      - {move: i4-d9, legal: false}
      - {move: j9-f9, legal: false}
      - {move: j9-e9, legal: false}
    then: {turn: white}

  - name: no cannon shoots with an enemy as its front, from c1, f4, i2 and j9
    tags: [variation]
    given:  # white c1 d1 e4 f4 i2 i3 j8 j9, city g9;
            # black a4 b4 d4 e1 g1 h1 i4 i6 i7 j4 j5 j7, city i0
      board: 6W2w/9w/8bb/8b1/9b/bb1bww2bb/8w1/8w1/2wwb1bb2/8B1
      turn: white
    when:
      - {move: c1-g1, legal: false}
      - {move: c1-h1, legal: false}
      - {move: f4-b4, legal: false}
      - {move: f4-a4, legal: false}
      - {move: i2-i6, legal: false}
      - {move: i2-i7, legal: false}
      - {move: j9-j5, legal: false}
      - {move: j9-j4, legal: false}
    then: {turn: white}

  - name: no cannon shoots with an enemy as its front, from b0, b7, i9 and j3
    tags: [variation]
    given:  # white b0 b7 c1 c6 h8 i4 i9 j3, city b9;
            # black d2 d4 d5 e5 e8 f3 f4 f7 g2 g5 g7 h5, city g0
      board: 1W6w1/4b2w2/1w3bb3/2w7/3bb1bb2/3b1b2w1/5b3w/3b2b3/2w7/1w4B3
      turn: white
    when:
      - {move: b0-f4, legal: false}
      - {move: b0-g5, legal: false}
      - {move: b7-f3, legal: false}
      - {move: b7-g2, legal: false}
      - {move: i9-e5, legal: false}
      - {move: i9-d4, legal: false}
      - {move: j3-f7, legal: false}
      - {move: j3-e8, legal: false}
    then: {turn: white}

  - name: an own soldier past the front blocks both shots, from e7, h5 and j0
    tags: [variation]
    given:  # white e2 e7 f3 f6 g3 g4 g5 h2 h4 h5 i1 j0, city f9; black c0 d1 e5 f4 i3 j2, city g0
      board: 5W4//4w5/5w4/4b1ww2/5bww2/5ww1b1/4w2w1b/3b4w1/2b3B2w
      turn: white
    when:
      - {move: e7-i3, legal: false}
      - {move: e7-j2, legal: false}
      - {move: h5-d1, legal: false}
      - {move: h5-c0, legal: false}
      - {move: j0-f4, legal: false}
      - {move: j0-e5, legal: false}
    then: {turn: white}

  - name: an own soldier past the front blocks both shots, from c3, f9 and i2
    tags: [variation]
    given:  # white c3 c9 d4 d9 e5 e9 f6 f9 i2 i3 i4 i5, city h9; black a9 b9 g7 h8 i6 i7, city b0
      board: bbwwww1W2/7b2/6b1b1/5w2b1/4w3w1/3w4w1/2w5w1/8w1//1B8
      turn: white
    when:
      - {move: c3-g7, legal: false}
      - {move: c3-h8, legal: false}
      - {move: f9-b9, legal: false}
      - {move: f9-a9, legal: false}
      - {move: i2-i6, legal: false}
      - {move: i2-i7, legal: false}
    then: {turn: white}

  - name: an own soldier past the front blocks both shots, from a4, b8 and g6
    tags: [variation]
    given:  # white a4 b4 b8 c4 c8 d4 d8 e8 g3 g4 g5 g6, city i9; black e4 f4 f8 g1 g2 g8, city i0
      board: 8W1/1wwwwbb3//6w3/6w3/wwwwbbw3/6w3/6b3/6b3/8B1
      turn: white
    when:
      - {move: a4-e4, legal: false}
      - {move: a4-f4, legal: false}
      - {move: b8-f8, legal: false}
      - {move: b8-g8, legal: false}
      - {move: g6-g2, legal: false}
      - {move: g6-g1, legal: false}
    then: {turn: white}

  - name: an own soldier past the front blocks both shots, from d1 to h5 and i6
    tags: [variation]
    given:  # white d1 e2 f3 g4, city e9; black h5 i6, city h0
      board: 4W5///8b1/7b2/6w3/5w4/4w5/3w6/7B2
      turn: white
    when:
      - {move: d1-h5, legal: false}
      - {move: d1-i6, legal: false}
    then: {turn: white}

  - name: an enemy past the front blocks both shots, from c5, e4, h9 and j2
    tags: [variation]
    given:  # white c5 d4 e3 e4 f5 f7 g6 g8 h4 h9 i3 j2, city d9;
            # black c4 d5 e6 e7 f2 f6 g1 g5 h0 h7 i8 j9, city c0
      board: 3W3w1b/6w1b1/4bw1b2/4bbw3/2wb1wb3/2bww2w2/4w3w1/5b3w/6b3/2B4b2
      turn: white
    when:
      - {move: c5-g1, legal: false}
      - {move: c5-h0, legal: false}
      - {move: e4-i8, legal: false}
      - {move: e4-j9, legal: false}
      - {move: h9-d5, legal: false}
      - {move: h9-c4, legal: false}
      - {move: j2-f6, legal: false}
      - {move: j2-e7, legal: false}
    then: {turn: white}

  - name: an enemy past the front blocks both shots, from a7, b0, d1 and i3
    tags: [variation]
    given:  # white a5 a6 a7 b0 b1 b2 d1 e1 f1 g3 h3 i3, city c9;
            # black a2 a3 a4 b3 b4 b5 d3 e3 f3 g1 h1 i1, city i0
      board: 2W7//w9/w9/wb8/bb8/bb1bbbwww1/bw8/1w1wwwbbb1/1w6B1
      turn: white
    when:
      - {move: a7-a3, legal: false}
      - {move: a7-a2, legal: false}
      - {move: b0-b4, legal: false}
      - {move: b0-b5, legal: false}
      - {move: d1-h1, legal: false}
      - {move: d1-i1, legal: false}
      - {move: i3-e3, legal: false}
      - {move: i3-d3, legal: false}
    then: {turn: white}

  - name: an enemy past the front blocks both shots, from f8 and g6
    tags: [variation]
    given:  # white e6 f6 f8 g6 g8 h8, city d9; black b6 c6 d6 i8 j8, city i0
      board: 3W6/5wwwbb//1bbbwww3//////8B1
      turn: white
    when:
      - {move: f8-j8, legal: false}
      - {move: g6-c6, legal: false}
      - {move: g6-b6, legal: false}
    then: {turn: white}

  - name: no shot hits an empty point, from c4, e5, h7 and j2
    tags: [variation]
    given:  # white c4 d5 e5 e6 f4 f5 g3 g6 h4 h7 i3 j2, city e9; black a3, city g0
      board: 4W5//7w2/4w1w3/3www4/2w2w1w2/b5w1w1/9w//6B3
      turn: white
    when:
      - {move: c4-g8, legal: false}
      - {move: c4-h9, legal: false}
      - {move: e5-i1, legal: false}
      - {move: e5-j0, legal: false}
      - {move: h7-d3, legal: false}
      - {move: h7-c2, legal: false}
      - {move: j2-f6, legal: false}
      - {move: j2-e7, legal: false}
    then: {turn: white}

  - name: no shot hits an empty point, from a9, b0, d1 and g3
    tags: [variation]
    given:  # white a7 a8 a9 b0 b1 b2 d1 e1 e3 f1 f3 g3, city e9; black j4, city h0
      board: w3W5/w9/w9///9b/4www3/1w8/1w1www4/1w5B2
      turn: white
    when:
      - {move: a9-a5, legal: false}
      - {move: a9-a4, legal: false}
      - {move: b0-b4, legal: false}
      - {move: b0-b5, legal: false}
      - {move: d1-h1, legal: false}
      - {move: d1-i1, legal: false}
      - {move: g3-c3, legal: false}
      - {move: g3-b3, legal: false}
    then: {turn: white}

  - name: no shot hits an empty point, from f8 and i6
    tags: [variation]
    given:  # white f8 g6 g8 h6 h8 i6, city d9; black h2, city g0
      board: 3W6/5www2//6www1////7b2//6B3
      turn: white
    when:
      - {move: f8-j8, legal: false}
      - {move: i6-e6, legal: false}
      - {move: i6-d6, legal: false}
    then: {turn: white}

  - name: no shot hits an own soldier, from a9, f0 and j4
    tags: [variation]
    given:  # white a4 a5 a7 a8 a9 f0 g0 h0 j0 j4 j5 j6 j8 j9, city d9; black c2, city d0
      board: w2W5w/w8w/w9/9w/w8w/w8w//2b7//3B1www1w
      turn: white
    when:
      - {move: a9-a5, legal: false}
      - {move: a9-a4, legal: false}
      - {move: f0-j0, legal: false}
      - {move: j4-j8, legal: false}
      - {move: j4-j9, legal: false}
    then: {turn: white}

  - name: no shot hits an own soldier, from d3, f0 and h9
    tags: [variation]
    given:  # white c4 d3 d5 e4 f0 f5 f7 g1 g8 h2 h7 h9 i8 j4, city b9; black b6, city d0
      board: 1W5w2/6w1w1/5w1w2/1b8/3w1w4/2w1w4w/3w6/7w2/6w3/3B1w4
      turn: white
    when:
      - {move: d3-h7, legal: false}
      - {move: d3-i8, legal: false}
      - {move: f0-j4, legal: false}
      - {move: h9-d5, legal: false}
      - {move: h9-c4, legal: false}
    then: {turn: white}

  - name: no shot hits an own soldier, from a9, f5 and g4
    tags: [variation]
    given:  # white a9 b8 c0 c7 e2 e5 f3 f4 f5 f6 f7 f9 g4, city i9; black a3, city f0
      board: w4w2W1/1w8/2w2w4/5w4/4ww4/5ww3/b4w4/4w5//2w2B4
      turn: white
    when:
      - {move: a9-e5, legal: false}
      - {move: a9-f4, legal: false}
      - {move: f5-f9, legal: false}
      - {move: g4-c0, legal: false}
    then: {turn: white}

  - name: no shot hits an own soldier, from a9, e2 and h4
    tags: [variation]
    given:  # white a2 a9 b9 c2 c4 c9 d2 d4 e2 e9 f4 f9 g4 h4, city i9; black c7, city c0
      board: www1ww2W1//2b7///2ww1www2//w1www5//2B7
      turn: white
    when:
      - {move: a9-e9, legal: false}
      - {move: a9-f9, legal: false}
      - {move: e2-a2, legal: false}
      - {move: h4-d4, legal: false}
      - {move: h4-c4, legal: false}
    then: {turn: white}

  - name: no shot hits an own soldier, from d4, e0 and g4
    tags: [variation]
    given:  # white a4 c2 d1 d4 e0 e3 f2 g0 g2 g3 g4 h0, city b9; black i2, city b0
      board: 1W8/////w2w2w3/4w1w3/2w2ww1b1/3w6/1B2w1ww2
      turn: white
    when:
      - {move: d4-h0, legal: false}
      - {move: e0-a4, legal: false}
      - {move: g4-g0, legal: false}
    then: {turn: white}

  - name: no shot hits an own soldier, from j4 to f8 and e9
    tags: [variation]
    given:  # white e9 f8 h6 i5 j4, city c9; black d7, city d0
      board: 2W1w5/5w4/3b6/7w2/8w1/9w////3B6
      turn: white
    when:
      - {move: j4-f8, legal: false}
      - {move: j4-e9, legal: false}
    then: {turn: white}

  - name: no shot goes four points past the front, from a0, c6, j0 and j3
    tags: [variation]
    given:  # white a0 b0 c0 c6 d5 e4 h2 i1 j0 j3 j4 j5, city e9; black d6 g0 i0 j9, city h0
      board: 4W4b///2wb6/3w5w/4w4w/9w/7w2/8w1/www3bBbw
      turn: white
    when:
      - {move: a0-g0, legal: false}
      - {move: c6-i0, legal: false}
      - {move: j0-d6, legal: false}
      - {move: j3-j9, legal: false}
    then: {turn: white}

  - name: no shot goes four points past the front, from a0, g8, i9 and j8
    tags: [variation]
    given:  # white a0 b1 c2 e8 f8 g7 g8 h8 i9 j6 j7 j8, city c9; black a8 c3 g6 j2, city e0
      board: 2W5w1/b3wwww1w/6w2w/6b2w///2b7/2w6b/1w8/w3B5
      turn: white
    when:
      - {move: a0-g6, legal: false}
      - {move: g8-a8, legal: false}
      - {move: i9-c3, legal: false}
      - {move: j8-j2, legal: false}
    then: {turn: white}

  - name: no shot hits the own city, from e5 and i4
    tags: [variation]
    given:  # white e5 f6 g7 i4 i5 i6, city i9; black h2, city f0
      board: 8W1//6w3/5w2w1/4w3w1/8w1//7b2//5B4
      turn: white
    when:
      - {move: e5-i9, legal: false}
      - {move: i4-i9, legal: false}
    then: {turn: white}

  - name: the enemy city past the front blocks both shots, from a0 to e0 and f0
    tags: [variation]
    given:  # white a0 b0 c0 c2, city i9; black e0 f0, city d0
      board: 8W1///////2w7//wwwBbb4
      turn: white
    when:
      - {move: a0-e0, legal: false}
      - {move: a0-f0, legal: false}
    then: {turn: white}

  - name: a short shot does not wrap round an edge, from b4, e3, g2 and h6
    tags: [variation]
    given:  # white a5 b4 c1 d2 e3 g2 h2 h6 i2 i5 j4 j6, city d9; black a2 a9 b3 h8, city i0
      board: b2W6/7b2//7w1w/w7w1/1w7w/1b2w5/b2w2www1/2w7/8B1
      turn: white
    when:
      - {move: b4-h8, legal: false}
      - {move: e3-a9, legal: false}
      - {move: g2-a2, legal: false}
      - {move: h6-b3, legal: false}
    then: {turn: white}

  - name: a short shot does not wrap round an edge, from a0, d7, h1 and i0
    tags: [variation]
    given:  # white a0 a2 a8 a9 b5 c6 d7 h1 i0 i2 j1 j3, city f9; black a6 b4 c4 j4, city d0
      board: w4W4/w9/3w6/b1w7/1w8/1bb6b/9w/w7w1/7w1w/w2B4w1
      turn: white
    when:
      - {move: a0-a6, legal: false}
      - {move: d7-j4, legal: false}
      - {move: h1-b4, legal: false}
      - {move: i0-c4, legal: false}
    then: {turn: white}

  - name: a short shot does not wrap round an edge, from a2, c7, e7 and j7
    tags: [variation]
    given:  # white a2 a5 b6 c7 e7 e8 e9 h9 i1 i8 j1 j7, city c9; black e1 f1 g1 i3, city c0
      board: 2W1w2w2/4w3w1/2w1w4w/1w8/w9//8b1/w9/4bbb1ww/2B7
      turn: white
    when:
      - {move: a2-g1, legal: false}
      - {move: c7-i3, legal: false}
      - {move: e7-e1, legal: false}
      - {move: j7-f1, legal: false}
    then: {turn: white}

  - name: a short shot does not wrap round an edge, from a5, c6, f2 and h4
    tags: [variation]
    given:  # white a5 c6 d7 e8 f2 g1 h0 h4 i3 i5 j2 j5, city b9; black b0 g0 g5 j8, city d0
      board: 1W8/4w4b/3w6/2w7/w5b1ww/7w2/8w1/5w3w/6w3/1b1B2bw2
      turn: white
    when:
      - {move: a5-g5, legal: false}
      - {move: c6-g0, legal: false}
      - {move: f2-j8, legal: false}
      - {move: h4-b0, legal: false}
    then: {turn: white}

  - name: a long shot does not wrap round an edge, from c7, f5, h9 and j4
    tags: [variation]
    given:  # white a4 a7 b5 b7 c7 f5 g5 h0 h1 h5 h9 j4, city b9; black a6 e8 h4 h7, city b0
      board: 1W5w2/4b5/www4b2/b9/1w3www2/w6b1w///7w2/1B5w2
      turn: white
    when:
      - {move: c7-h7, legal: false}
      - {move: f5-a6, legal: false}
      - {move: h9-h4, legal: false}
      - {move: j4-e8, legal: false}
    then: {turn: white}

  - name: a long shot does not wrap round an edge, from d3, e2, h2 and j6
    tags: [variation]
    given:  # white a6 b3 b6 c2 c3 d2 d3 e2 h0 h1 h2 j6, city b9; black e6 h7 i4 j1, city f0
      board: 1W8//7b2/ww2b4w//8b1/1www6/2www2w2/7w1b/5B1w2
      turn: white
    when:
      - {move: d3-i4, legal: false}
      - {move: e2-j1, legal: false}
      - {move: h2-h7, legal: false}
      - {move: j6-e6, legal: false}
    then: {turn: white}

  - name: a long shot passes over the enemy city
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white a0 b0 c0 j7, city f9; black a2 f0, city e0
      board: 5W4//9w/////b9//www1Bb4
      turn: white
    when: a0-f0
    then:
      board: 5W4//9w/////b9//www1B5
      turn: black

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

  - name: short shots are listed, from c0, c7, h9 and j4
    tags: [variation]
    given:  # white c0 c7 d0 d6 e0 e5 f9 g9 h9 j2 j3 j4, city c9;
            # black a0 a9 d9 g0 g3 j0 j6 j9, city i0
      board: b1Wb1www1b//2w7/3w5b/4w5/9w/6b2w/9w//b1www1b1Bb
      turn: white
    then:
      moves: [c0-g0, c7-g3, e0-a0, e5-a9, f9-j9, h9-d9, j2-j6, j4-j0, c0-f0, c7-b6, c7-c6, c7-f4,
              d6-c5, d6-d5, e0-b0, e5-b8, e5-d4, e5-e4, e5-f4, f9-e8, f9-f8, f9-g8, f9-i9, g9-f8,
              g9-g8, g9-h8, h9-e9, h9-g8, h9-h8, h9-i8, j2-i1, j2-j1, j2-j5, j3-i2, j4-i3, j4-j1]

  - name: short shots are listed, from a7, c2, e8 and h2
    tags: [variation]
    given:  # white a5 a6 a7 c2 d3 e4 e8 f4 f8 g3 g8 h2, city i9;
            # black a0 a3 a9 c8 d6 g6 i8 j0, city g0
      board: b7W1/2b1www1b1/w9/w2b2b3/w9/4ww4/b2w2w3/2w4w2//b5B2b
      turn: white
    then:
      moves: [a5-a9, a7-a3, c2-g6, e4-a0, e8-i8, f4-j0, g8-c8, h2-d6, a5-a4, a5-a8, a5-b4, a6-b5,
              a7-a4, a7-b6, c2-b1, c2-c1, c2-d1, c2-f5, d3-d2, d3-e2, e4-b1, e4-e3, e4-f3, e8-d7,
              e8-e7, e8-f7, e8-h8, f4-e3, f4-f3, f4-i1, f8-e7, f8-f7, f8-g7, g3-f2, g3-g2, g8-d8,
              g8-f7, g8-g7, g8-h7, h2-e5, h2-g1, h2-h1, h2-i1]

  - name: short shots are listed, from b5, e5, h7 and j4
    tags: [variation]
    given:  # white b3 b4 b5 e5 f4 f5 g3 g6 h6 h7 i5 j4, city d9;
            # black b1 b7 c7 d3 f8 i1 j9, city d0
      board: 3W5b/5b4/1bb4w2/6ww2/1w2ww2w1/1w3w3w/1w1b2w3//1b6b1/3B6
      turn: white
    then:
      moves: [b3-b7, b5-b1, e5-i1, f5-j9, g3-c7, h7-d3, j4-f8, b3-a2, b3-b2, b3-b6, b3-c2, b4-a3,
              b4-c3, b5-a4, b5-b2, b5-c4, e5-d4, e5-e4, e5-h2, f4-e3, f4-f3, f5-e4, f5-g4, f5-i8,
              g3-d6, g3-f2, g3-g2, g3-h2, g6-g5, g6-h5, h6-g5, h6-h5, h7-e4, h7-i6, i5-h4, i5-i4,
              j4-g7, j4-i3, j4-j3]

  - name: short shots are listed, from f3 to b3
    tags: [variation]
    given:  # white d3 e3 f3, city d9; black b3 h3, city h0
      board: 3W6//////1b1www1b2///7B2
      turn: white
    then:
      moves: [d3-h3, f3-b3, d3-c2, d3-d2, d3-e2, d3-g3, e3-d2, e3-e2, e3-f2, f3-c3, f3-e2, f3-f2,
              f3-g2]

  - name: short shots are listed, from a0, d4, g6 and i4
    tags: [variation]
    given:  # white a0 b0 c0 d4 d5 d6 e4 f5 g6 i2 i3 i4, city b9;
            # black c2 d2 d8 e0 i0 i6 i8, city g0
      board: 1W8/3b4b1//3w2w1b1/3w1w4/3ww3w1/8w1/2bb4w1//www1b1B1b1
      turn: white
    then:
      moves: [a0-e0, d4-d8, d6-d2, e4-i8, g6-c2, i2-i6, i4-i0, a0-d0, d4-c3, d4-d3, d4-d7, d4-e3,
              d5-c4, d6-c5, d6-d3, d6-e5, e4-d3, e4-e3, e4-f3, e4-h7, f5-f4, f5-g4, g6-d3, g6-g5,
              g6-h5, i2-h1, i2-i1, i2-i5, i2-j1, i3-h2, i3-j2, i4-h3, i4-i1, i4-j3]

  - name: short shots are listed, from d6, f5, j0 and j9
    tags: [variation]
    given:  # white d3 d6 e4 e5 f4 f5 h9 i9 j0 j1 j2 j9, city d9; black b1 b8 f9 h2 h7 j4, city e0
      board: 3W1b1www/1b8/7b2/3w6/4ww4/4ww3b/3w6/7b1w/1b7w/4B4w
      turn: white
    then:
      moves: [d3-h7, d6-h2, f4-b8, f5-b1, j0-j4, j9-f9, d3-c2, d3-d2, d3-e2, d3-g6, d6-c5, d6-d5,
              d6-g3, e4-e3, e4-f3, e5-d4, f4-c7, f4-e3, f4-f3, f4-g3, f5-c2, f5-g4, h9-g8, h9-h8,
              h9-i8, i9-h8, i9-i8, i9-j8, j0-j3, j1-i0, j2-i1, j9-g9, j9-i8, j9-j8]

  - name: short shots are listed, from a9 to e5
    tags: [variation]
    given:  # white a9 b8 c7, city h9; black e5, city e0
      board: w6W2/1w8/2w7//4b5/////4B5
      turn: white
    then:
      moves: [a9-e5, a9-a8, a9-d6, b8-a7, b8-b7, c7-b6, c7-c6, c7-d6]

  - name: short shots are listed, from j9 to f5
    tags: [variation]
    given:  # white h7 i8 j9, city f9; black f5, city i0
      board: 5W3w/8w1/7w2//5b4/////8B1
      turn: white
    then:
      moves: [j9-f5, h7-g6, h7-h6, h7-i6, i8-i7, i8-j7, j9-g6, j9-j8]

  - name: short shots are listed, from a0, a9, g2 and h2
    tags: [variation]
    given:  # white a0 a7 a8 a9 b1 c2 g2 g3 g4 h2 h3 h4, city g9; black a5 e4 g0 g6 h0 h6, city e0
      board: w5W3/w9/w9/6bb2/b9/4b1ww2/6ww2/2w3ww2/1w8/w3B1bb2
      turn: white
    then:
      moves: [a0-e4, a9-a5, g2-g6, g4-g0, h2-h6, h4-h0, a0-d3, a7-a6, a7-b6, a8-b7, a9-a6, a9-b8,
              b1-b0, b1-c0, c2-c1, c2-d1, g2-f1, g2-g1, g2-g5, g2-h1, g3-f2, g4-f3, g4-g1, h2-g1,
              h2-h1, h2-h5, h2-i1, h3-i2, h4-h1, h4-i3]

  - name: short shots are listed, from b2, c8, i8 and j0
    tags: [variation]
    given:  # white b2 c2 c6 c7 c8 d2 g6 h2 h7 i1 i8 j0, city f9; black c4 e4 f2 f4, city b0
      board: 5W4/2w5w1/2w4w2/2w3w3//2b1bb4//1www1b1w2/8w1/1B7w
      turn: white
    then:
      moves: [b2-f2, c8-c4, i8-e4, j0-f4, b2-a1, b2-b1, b2-c1, b2-e2, c2-b1, c2-c1, c2-d1, c6-b5,
              c6-c5, c6-c9, c6-d5, c7-b6, c7-d6, c8-b7, c8-c5, c8-d7, d2-a2, d2-c1, d2-d1, d2-e1,
              g6-f5, g6-g5, g6-h5, g6-j9, h2-g1, h2-h1, h7-h6, h7-i6, i1-h0, i1-i0, i8-f5, i8-i7,
              i8-j7, j0-g3]

  - name: short shots are listed, from c4, c5, c7 and f1
    tags: [variation]
    given:  # white c4 c5 c7 d4 d5 d7 e4 e5 e7 f1 g1 h1, city g9;
            # black a4 a5 a7 d1 g4 g5 g7 j1, city b0
      board: 6W3//b1www1b3//b1www1b3/b1www1b3///3b1www1b/1B8
      turn: white
    then:
      moves: [c4-g4, c5-g5, c7-g7, e4-a4, e5-a5, e7-a7, f1-j1, h1-d1, c4-b3, c4-c3, c4-d3, c4-f4,
              c5-b4, c5-f5, c7-b6, c7-c6, c7-d6, c7-f7, d4-c3, d4-d3, d4-e3, d7-c6, d7-d6, d7-e6,
              e4-b4, e4-d3, e4-e3, e4-f3, e5-b5, e5-f4, e7-b7, e7-d6, e7-e6, e7-f6, f1-e0, f1-f0,
              f1-g0, f1-i1, g1-f0, g1-g0, g1-h0, h1-e1, h1-g0, h1-h0, h1-i0]

  - name: short shots are listed, from a0, c1, e4 and f4
    tags: [variation]
    given:  # white a0 a1 a2 c1 c2 c3 e2 e3 e4 f2 f3 f4, city b9; black a4 c5 e0 e6 f0 f6, city i0
      board: 1W8///4bb4/2b7/b3ww4/2w1ww4/w1w1ww4/w1w7/w3bb2B1
      turn: white
    then:
      moves: [a0-a4, c1-c5, e2-e6, e4-e0, f2-f6, f4-f0, a0-a3, a1-b0, a2-b1, c1-b0, c1-c0, c1-c4,
              c1-d0, c2-b1, c2-d1, c3-b2, c3-c0, c3-d2, e2-d1, e2-e1, e2-e5, e2-f1, e3-d2, e4-d3,
              e4-e1, f2-e1, f2-f1, f2-f5, f2-g1, f3-g2, f4-f1, f4-g3]

  - name: short shots are listed, from i1 to e5
    tags: [variation]
    given:  # white g3 h2 i1, city h9; black e5, city f0
      board: 7W2////4b5//6w3/7w2/8w1/5B4
      turn: white
    then:
      moves: [i1-e5, g3-f2, g3-g2, g3-j0, h2-g1, h2-h1, i1-f4, i1-h0, i1-i0, i1-j0]

  - name: short shots are listed, from e6 to i6
    tags: [variation]
    given:  # white e6 f6 g6, city f9; black c6 i6, city c0
      board: 5W4///2b1www1b1//////2B7
      turn: white
    then:
      moves: [e6-i6, g6-c6, e6-d5, e6-e5, e6-f5, e6-h6, f6-e5, f6-f5, f6-g5, g6-d6, g6-f5, g6-g5,
              g6-h5]

  - name: short shots are listed, from b8 to f4
    tags: [variation]
    given:  # white b8 c7 d6, city e9; black f4, city h0
      board: 4W5/1w8/2w7/3w6//5b4////7B2
      turn: white
    then:
      moves: [b8-f4, b8-a7, b8-b7, b8-e5, c7-b6, c7-c6, d6-a9, d6-c5, d6-d5, d6-e5]

  - name: short shots are listed, from b1 to f5
    tags: [variation]
    given:  # white b1 c2 d3, city e9; black f5, city f0
      board: 4W5////5b4//3w6/2w7/1w8/5B4
      turn: white
    then:
      moves: [b1-f5, b1-a0, b1-b0, b1-c0, b1-e4, c2-c1, c2-d1, d3-a0, d3-d2, d3-e2]

  - name: short shots are listed, from a4, h0, i2 and j5
    tags: [variation]
    given:  # white a2 a3 a4 f0 g0 g2 h0 h2 i2 j5 j6 j7, city f9; black a0 a6 d0 e2 j0 j9, city b0
      board: 5W3b//9w/b8w/9w/w9/w9/w3b1www1//bB1b1www1b
      turn: white
    then:
      moves: [a2-a6, a4-a0, f0-j0, h0-d0, i2-e2, j5-j9, a2-a1, a2-a5, a2-b1, a3-b2, a4-a1, a4-b3,
              f0-i0, g2-f1, g2-g1, g2-h1, g2-j2, h0-e0, h2-g1, h2-h1, h2-i1, i2-f2, i2-h1, i2-i1,
              i2-j1, j5-i4, j5-j4, j5-j8, j6-i5, j7-i6, j7-j4]

  - name: short shots are listed, from e9, j0 and j9
    tags: [variation]
    given:  # white c9 d9 e9 h0 i0 j0 j7 j8 j9, city h9; black a9 f0 g9 j5, city b0
      board: b1www1bW1w/9w/9w//9b/////1B3b1www
      turn: white
    then:
      moves: [c9-g9, e9-a9, j0-f0, j9-j5, c9-b8, c9-c8, c9-d8, c9-f9, d9-c8, d9-d8, d9-e8, e9-b9,
              e9-d8, e9-e8, e9-f8, j0-g0, j7-i6, j7-j6, j8-i7, j9-i8, j9-j6]

  - name: short shots are listed, from a9 to e9
    tags: [variation]
    given:  # white a9 b9 c9, city i9; black e9 j2, city f0
      board: www1b3W1///////9b//5B4
      turn: white
    then:
      moves: [a9-e9, a9-a8, a9-b8, a9-d9, b9-a8, b9-b8, b9-c8, c9-b8, c9-c8, c9-d8]

  - name: a short shot at the city is listed, from b4, f4, j0 and j4
    tags: [variation]
    given:  # white b4 c3 d2 f2 f3 f4 h0 h2 i0 i3 j0 j4, city h9; black h5, city f0
      board: 7W2////7b2/1w3w3w/2w2w2w1/3w1w1w2//5B1www
      turn: white
    then:
      moves: [b4-f0, f4-f0, j0-f0, j4-f0, b4-a3, b4-b3, b4-e1, c3-b2, c3-c2, d2-a5, d2-c1, d2-d1,
              d2-e1, f2-e1, f2-f1, f2-f5, f2-g1, f3-e2, f3-g2, f4-e3, f4-f1, f4-g3, h2-g1, h2-h1,
              h2-i1, i3-i2, i3-j2, j0-g0, j4-g1, j4-j3]

  - name: a short shot at the city is listed, from c0 to g0
    tags: [variation]
    given:  # white c0 d0 e0 i4, city f9; black g3, city g0
      board: 5W4/////8w1/6b3///2www1B3
      turn: white
    then:
      moves: [c0-g0, c0-f0, e0-b0, i4-h3, i4-i3, i4-j3]

  - name: long shots are listed, from e4 to j9
    tags: [variation]
    given:  # white e4 f5 g6, city f9; black b1 j9, city d0
      board: 5W3b///6w3/5w4/4w5///1b8/3B6
      turn: white
    then:
      moves: [e4-j9, g6-b1, e4-d3, e4-e3, e4-f3, e4-h7, f5-f4, f5-g4, g6-d3, g6-g5, g6-h5]

  - name: long shots are listed, from a6 to a1
    tags: [variation]
    given:  # white a4 a5 a6, city f9; black a1 a9, city f0
      board: b4W4///w9/w9/w9///b9/5B4
      turn: white
    then:
      moves: [a4-a9, a6-a1, a4-a3, a4-a7, a4-b3, a5-b4, a6-a3, a6-b5]

  - name: long shots are listed, from j5 to j0
    tags: [variation]
    given:  # white j3 j4 j5, city h9; black j0 j8, city e0
      board: 7W2/9b///9w/9w/9w///4B4b
      turn: white
    then:
      moves: [j3-j8, j5-j0, j3-i2, j3-j2, j3-j6, j4-i3, j5-i4, j5-j2]

  - name: long shots are listed, from f5 to a0
    tags: [variation]
    given:  # white d3 e4 f5, city f9; black a0 i8, city h0
      board: 5W4/8b1///5w4/4w5/3w6///b6B2
      turn: white
    then:
      moves: [d3-i8, f5-a0, d3-c2, d3-d2, d3-e2, d3-g6, e4-e3, e4-f3, f5-c2, f5-f4, f5-g4]

  - name: long shots are listed, from d6 to i1
    tags: [variation]
    given:  # white d6 e5 f4, city f9; black a9 i1, city d0
      board: b4W4///3w6/4w5/5w4///8b1/3B6
      turn: white
    then:
      moves: [d6-i1, f4-a9, d6-c5, d6-d5, d6-g3, e5-d4, e5-e4, f4-c7, f4-e3, f4-f3, f4-g3]

  - name: long shots are listed, from g3 to b8
    tags: [variation]
    given:  # white e5 f4 g3, city e9; black b8 j0, city b0
      board: 4W5/1b8///4w5/5w4/6w3///1B7b
      turn: white
    then:
      moves: [e5-j0, g3-b8, e5-d4, e5-e4, e5-h2, f4-e3, f4-f3, g3-d6, g3-f2, g3-g2, g3-h2]

  - name: long shots are listed, from g3 to b3
    tags: [variation]
    given:  # white e3 f3 g3, city f9; black b3 j3, city b0
      board: 5W4//////1b2www2b///1B8
      turn: white
    then:
      moves: [e3-j3, g3-b3, e3-d2, e3-e2, e3-f2, e3-h3, f3-e2, f3-f2, f3-g2, g3-d3, g3-f2, g3-g2,
              g3-h2]

  - name: long shots are listed, from f6 to a6
    tags: [variation]
    given:  # white d6 e6 f6, city g9; black a6 i6, city g0
      board: 6W3///b2www2b1//////6B3
      turn: white
    then:
      moves: [d6-i6, f6-a6, d6-c5, d6-d5, d6-e5, d6-g6, e6-d5, e6-e5, e6-f5, f6-c6, f6-e5, f6-f5,
              f6-g5]

  - name: long shots are listed, from a0, a9, h8 and j9
    tags: [variation]
    given:  # white a0 a9 b0 b8 c0 c7 f6 g7 h7 h8 i8 j9, city f9; black c3 e4 f0 f4, city h0
      board: w4W3w/1w5ww1/2w3ww2/5w4//4bb4/2b7///www2b1B2
      turn: white
    then:
      moves: [a0-f0, a9-f4, h8-c3, j9-e4, a0-d0, a9-a8, a9-d6, b8-a7, b8-b7, c7-b6, c7-c6, c7-d6,
              f6-e5, f6-f5, f6-g5, f6-i9, g7-g6, g7-h6, h7-g6, h7-h6, h7-i6, h8-e5, h8-i7, i8-i7,
              i8-j7, j9-g6, j9-j8]

  - name: long shots are listed, from a0, b7, j0 and j9
    tags: [variation]
    given:  # white a0 b1 b7 c2 c7 d7 h2 h9 i1 i9 j0 j9, city c9; black e5 e9 f5 g7, city g0
      board: 2W1b2www//1www2b3//4bb4///2w4w2/1w6w1/w5B2w
      turn: white
    then:
      moves: [a0-f5, b7-g7, j0-e5, j9-e9, a0-d3, b1-b0, b1-c0, b7-a6, b7-b6, b7-c6, b7-e7, c2-c1,
              c2-d1, c7-b6, c7-c6, c7-d6, d7-a7, d7-c6, d7-d6, d7-e6, h2-g1, h2-h1, h9-g8, h9-h8,
              h9-i8, i1-h0, i1-i0, i9-h8, i9-i8, i9-j8, j0-g3, j9-g9, j9-i8, j9-j8]

  - name: long shots are listed, from c6, e0, g3 and i8
    tags: [variation]
    given:  # white c4 c5 c6 e0 e1 e2 g3 g4 g5 i6 i7 i8, city e9; black c1 c9 e5 g0 g8 i3, city i0
      board: 2b1W5/6b1w1/8w1/2w5w1/2w1b1w3/2w3w3/6w1b1/4w5/2b1w5/4w1b1B1
      turn: white
    then:
      moves: [c4-c9, c6-c1, e0-e5, g3-g8, g5-g0, i8-i3, c4-b3, c4-c3, c4-c7, c4-d3, c5-b4, c5-d4,
              c6-b5, c6-c3, c6-d5, e0-e3, e1-d0, e1-f0, e2-d1, e2-f1, g3-f2, g3-g2, g3-g6, g3-h2,
              g4-f3, g4-h3, g5-f4, g5-g2, g5-h4, i6-h5, i6-i5, i6-i9, i6-j5, i7-h6, i7-j6, i8-h7,
              i8-i5, i8-j7]

  - name: long shots are listed, from e8, h1, h7 and i0
    tags: [variation]
    given:  # white e8 f3 f7 f8 g0 g2 g7 g8 h0 h1 h7 i0, city h9; black b8 c6 c7 d0 j8, city b0
      board: 7W2/1b2www2b/2b2www2/2b7///5w4/6w3/7w2/1B1b2www1
      turn: white
    then:
      moves: [e8-j8, g8-b8, h1-c6, h7-c7, i0-d0, e8-d7, e8-e7, e8-h8, f3-e2, f3-f2, f7-e6, f7-f6,
              f7-g6, f7-i7, f8-e7, g0-j0, g2-f1, g2-g1, g7-f6, g7-g6, g7-h6, g8-d8, h1-e4, h7-e7,
              h7-g6, h7-h6, h7-i6, i0-f0]

  - name: long shots are listed, from b3, d2, e9 and f1
    tags: [variation]
    given:  # white b3 b4 b5 d2 d3 d4 e9 f1 f2 f3 f9 g9, city c9; black b0 b8 d7 f6 j9, city h0
      board: 2W1www2b/1b8/3b6/5b4/1w8/1w1w6/1w1w1w4/3w1w4/5w4/1b5B2
      turn: white
    then:
      moves: [b3-b8, b5-b0, d2-d7, e9-j9, f1-f6, b3-a2, b3-b2, b3-b6, b3-c2, b4-a3, b4-c3, b5-a4,
              b5-b2, b5-c4, d2-c1, d2-d1, d2-d5, d2-e1, d3-c2, d3-e2, d4-c3, d4-d1, d4-e3, e9-d8,
              e9-e8, e9-f8, e9-h9, f1-e0, f1-f0, f1-f4, f1-g0, f2-e1, f2-g1, f3-e2, f3-f0, f3-g2,
              f9-e8, f9-f8, f9-g8, g9-d9, g9-f8, g9-g8, g9-h8]

  - name: long shots are listed, from c2, d1, d5 and g4
    tags: [variation]
    given:  # white c2 d1 d2 d5 e1 e2 e4 e5 f1 f4 f5 g4, city c9;
            # black a1 a5 b4 h2 i1 i5 j4, city i0
      board: 2W7////b2www2b1/1b2www2b//2www2b2/b2www2b1/8B1
      turn: white
    then:
      moves: [c2-h2, d1-i1, d5-i5, e4-j4, f1-a1, f5-a5, g4-b4, c2-b1, c2-c1, c2-f2, d1-c0, d1-d0,
              d1-e0, d1-g1, d2-c1, d5-c4, d5-d4, d5-g5, e1-d0, e1-e0, e1-f0, e2-b2, e4-d3, e4-e3,
              e4-f3, e4-h4, e5-d4, f1-c1, f1-e0, f1-f0, f1-g0, f4-e3, f4-f3, f4-g3, f5-c5, g4-d4,
              g4-f3, g4-g3, g4-h3]

  - name: long shots are listed, from a9, b7, c8 and i7
    tags: [variation]
    given:  # white a7 a8 a9 b7 c6 c8 d5 d7 e6 g5 h6 i7, city e9; black a4 d2 g2 h3, city h0
      board: w3W5/w1w7/ww1w4w1/2w1w2w2/3w2w3/b9/7b2/3b2b3//7B2
      turn: white
    then:
      moves: [a9-a4, b7-g2, c8-h3, i7-d2, a7-a6, a7-b6, a9-a6, a9-b8, b7-a6, b7-b6, b7-e4, c6-b5,
              c6-c5, c8-c7, c8-f5, d5-c4, d5-d4, d5-e4, d7-d6, e6-b9, e6-e5, e6-f5, g5-f4, g5-g4,
              g5-h4, g5-j8, h6-h5, h6-i5, i7-f4, i7-i6, i7-j6]

  - name: long shots are listed, from a3, b2, c1 and i2
    tags: [variation]
    given:  # white a3 a4 a5 b2 c1 c3 d2 d4 e3 g4 h3 i2, city h9; black a0 a8 d7 g7 h6, city e0
      board: 7W2/b9/3b2b3/7b2/w9/w2w2w3/w1w1w2w2/1w1w4w1/2w7/b3B5
      turn: white
    then:
      moves: [a3-a8, a5-a0, b2-g7, c1-h6, i2-d7, a3-a2, a3-a6, a3-d0, a4-b3, a5-a2, a5-b4, b2-a1,
              b2-b1, b2-e5, c1-b0, c1-c0, c1-d0, c1-f4, c3-c2, d2-d1, d2-e1, d4-a1, d4-d3, e3-b0,
              e3-e2, e3-f2, g4-f3, g4-g3, g4-j1, h3-g2, h3-h2, i2-f5, i2-h1, i2-i1, i2-j1]

  - name: long shots are listed, from d6, f7, h3 and i3
    tags: [variation]
    given:  # white d4 d5 d6 f5 f6 f7 h3 h4 h5 i3 i4 i5, city b9; black d1 f2 h0 h8 i8, city b0
      board: 1W8/7bb1/5w4/3w1w4/3w1w1ww1/3w3ww1/7ww1/5b4/3b6/1B5b2
      turn: white
    then:
      moves: [d6-d1, f7-f2, h3-h8, h5-h0, i3-i8, d4-c3, d4-d3, d4-d7, d4-e3, d5-c4, d5-e4, d6-c5,
              d6-d3, d6-e5, f5-e4, f5-f4, f5-f8, f5-g4, f6-e5, f6-g5, f7-e6, f7-f4, f7-g6, h3-g2,
              h3-h2, h3-h6, h3-i2, h4-g3, h5-g4, h5-h2, i3-h2, i3-i2, i3-i6, i3-j2, i4-j3, i5-i2,
              i5-j4]

  - name: long shots are listed, from a0, e3, h2 and j9
    tags: [variation]
    given:  # white a0 a1 a2 e3 e4 e5 f2 g2 h2 j7 j8 j9, city g9; black a5 c2 e0 e8 j4, city c0
      board: 6W2w/4b4w/9w//b3w5/4w4b/4w5/w1b2www2/w9/w1B1b5
      turn: white
    then:
      moves: [a0-a5, e3-e8, e5-e0, h2-c2, j9-j4, a0-a3, a1-b0, a2-b1, e3-d2, e3-e2, e3-e6, e4-d3,
              e4-f3, e5-d4, e5-e2, e5-f4, f2-e1, f2-f1, f2-g1, f2-i2, g2-f1, g2-g1, g2-h1, h2-e2,
              h2-g1, h2-h1, h2-i1, j7-i6, j7-j6, j8-i7, j9-i8, j9-j6]

  - name: long shots are listed, from a9, f0 and j4
    tags: [variation]
    given:  # white a9 b9 c9 d0 e0 f0 j4 j5 j6, city h9; black a0 f9 j1 j9, city h0
      board: www2b1W1b///9w/9w/9w///9b/b2www1B2
      turn: white
    then:
      moves: [a9-f9, d0-h0, f0-a0, j4-j9, j6-j1, a9-a8, a9-b8, a9-d9, b9-a8, b9-b8, b9-c8, c9-b8,
              c9-c8, c9-d8, d0-g0, f0-c0, j4-i3, j4-j3, j4-j7, j5-i4, j6-i5, j6-j3]

  - name: long shots are listed, from f9 and j0
    tags: [variation]
    given:  # white d9 e9 f9 h0 i0 j0, city i9; black a9 e0, city b0
      board: b2www2W1/////////1B2b2www
      turn: white
    then:
      moves: [f9-a9, j0-e0, d9-c8, d9-d8, d9-e8, d9-g9, e9-d8, e9-e8, e9-f8, f9-c9, f9-e8, f9-f8,
              f9-g8, j0-g0]

  - name: long shots are listed, from j0 to j5
    tags: [variation]
    given:  # white j0 j1 j2, city c9; black j5, city b0
      board: 2W7////9b///9w/9w/1B7w
      turn: white
    then:
      moves: [j0-j5, j0-j3, j1-i0, j2-i1]

  - name: long shots are listed, from e0 to j0
    tags: [variation]
    given:  # white d7 e0 f0 g0, city b9; black j0, city b0
      board: 1W8//3w6///////1B2www2b
      turn: white
    then:
      moves: [e0-j0, g0-b0, d7-c6, d7-d6, d7-e6, e0-h0, g0-d0]

  - name: a long shot at the city is listed, from c5, h0 and h5
    tags: [variation]
    given:  # white c3 c4 c5 f0 f3 g0 g4 h0 h5, city c9; black j7, city c0
      board: 2W7//9b//2w4w2/2w3w3/2w2w4///2B2www2
      turn: white
    then:
      moves: [c5-c0, f3-j7, h0-c0, h5-c0, c3-b2, c3-c2, c3-c6, c3-d2, c4-b3, c4-d3, c5-b4, c5-c2,
              c5-d4, f0-i0, f3-e2, f3-f2, f3-g2, f3-i6, g4-g3, g4-h3, h0-e0, h5-e2, h5-h4, h5-i4]

  - name: a long shot at the city is listed, from b0 and b5
    tags: [variation]
    given:  # white b0 b5 c0 c4 d0 d3, city d9; black h4, city g0
      board: 3W6////1w8/2w4b2/3w6///1www2B3
      turn: white
    then:
      moves: [b0-g0, b5-g0, b0-e0, b5-a4, b5-b4, b5-e2, c4-b3, c4-c3, d0-a0, d3-a6, d3-c2, d3-d2,
              d3-e2]

  - name: long shots over an enemy are listed, from a4, c0, i9 and j5
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white a4 b4 c0 c4 d1 e2 g9 h9 i9 j3 j4 j5, city b9;
            # black d9 e4 e9 f4 g4 h5 j0 j1, city h0
      board: 1W1bb1www1////7b1w/www1bbb2w/9w/4w5/3w5b/2w4B1b
      turn: white
    then:
      moves: [a4-e4, a4-f4, c0-g4, c0-h5, i9-d9, i9-e9, j5-j0, j5-j1, a4-a3, a4-b3, a4-d4, b4-a3,
              b4-b3, b4-c3, c0-f3, c4-b3, c4-c3, c4-d3, d1-d0, d1-e0, e2-e1, e2-f1, g9-f8, g9-g8,
              g9-h8, g9-j9, h9-g8, h9-h8, h9-i8, i9-f9, i9-h8, i9-i8, i9-j8, j3-i2, j3-j2, j3-j6,
              j4-i3, j5-i4, j5-j2]

  - name: long shots over an enemy are listed, from b1, e9, i1 and j9
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white b1 b2 b3 e9 f8 g3 g7 h2 h7 i1 i8 j9, city b9;
            # black b5 b6 d6 e4 e5 f5 i5 j4, city g0
      board: 1W2w4w/5w2w1/6ww2/1b1b6/1b2bb2b1/4b4b/1w4w3/1w5w2/1w6w1/6B3
      turn: white
    then:
      moves: [b1-b5, b1-b6, e9-i5, e9-j4, i1-d6, i1-e5, j9-e4, j9-f5, b1-a0, b1-b0, b1-b4, b1-c0,
              b2-a1, b2-c1, b3-a2, b3-b0, b3-c2, e9-d8, e9-e8, e9-h6, f8-e7, f8-f7, g3-f2, g3-g2,
              g3-j0, g7-f6, g7-g6, g7-h6, h2-g1, h2-h1, h7-g6, h7-h6, h7-i6, i1-f4, i1-h0, i1-i0,
              i1-j0, i8-i7, i8-j7, j9-g6, j9-j8]

  - name: no long shot over an enemy is listed, from a9, b6, e3 and h5
    tags: [variation]
    only: {long-shot: needs-clear}
    given:  # white a9 b4 b5 b6 b9 c9 e3 e4 e5 f3 g4 h5, city i9;
            # black b1 b2 c0 d1 e7 e8 e9 f9, city i0
      board: www1bb2W1/4b5/4b5/1w8/1w2w2w2/1w2w1w3/4ww4/1b8/1b1b6/2b5B1
      turn: white
    then:
      moves: [a9-e9, b6-b2, e3-e7, h5-d1, a9-a8, a9-b8, a9-d9, b4-a3, b4-b3, b4-b7, b4-c3, b5-a4,
              b5-c4, b6-a5, b6-b3, b6-c5, b9-a8, b9-b8, b9-c8, c9-b8, c9-c8, c9-d8, e3-d2, e3-e2,
              e3-e6, e3-f2, e4-d3, e5-d4, e5-e2, e5-f4, f3-e2, f3-f2, f3-g2, f3-i6, g4-g3, g4-h3,
              h5-e2, h5-h4, h5-i4]

  - name: no long shot over an enemy is listed, from e1, e8, g2 and g5
    tags: [variation]
    only: {long-shot: needs-clear}
    given:  # white e1 e4 e5 e8 f2 f3 f5 f7 g2 g3 g5 g6, city c9;
            # black b5 b7 c5 c6 i4 i5 j3 j6, city i0
      board: 2W7/4w5/1b3w4/2b3w2b/1bb1www1b1/4w3b1/5ww2b/5ww3/4w5/8B1
      turn: white
    then:
      moves: [e1-i5, e4-i0, e5-i5, e8-i4, g2-c6, g5-c5, e1-d0, e1-e0, e1-f0, e1-h4, e4-d3, e4-e3,
              e4-h1, e4-h7, e5-d4, e5-f4, e5-h5, e8-d7, e8-e7, e8-h5, f2-f1, f2-g1, f3-e2, f5-f4,
              f5-g4, f7-e6, f7-f6, g2-d5, g2-f1, g2-g1, g2-h1, g3-d0, g3-h2, g5-d5, g5-f4, g5-g4,
              g5-h4, g6-d3, g6-d9, g6-h5]

  - name: long shots over an own soldier are listed, from d4, f9 and i5
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white b5 d4 d7 e5 e8 f6 f9 h8 i1 i3 i4 i5, city c9; black a4 b7 g3 i0 i9, city c0
      board: 2W2w2b1/4w2w2/1b1w6/5w4/1w2w3w1/b2w4w1/6b1w1//8w1/2B5b1
      turn: white
    then:
      moves: [d4-i9, f9-a4, i5-i0, b5-a4, b5-b4, b5-c4, d4-c3, d4-d3, d4-e3, d4-g7, d7-c6, d7-d6,
              d7-e6, e5-e4, e5-f4, e8-e7, e8-f7, f6-c3, f6-f5, f6-g5, f9-c6, f9-f8, f9-g8, h8-g7,
              h8-h7, h8-i7, i1-h0, i1-i0, i1-j0, i3-h2, i3-i2, i3-i6, i3-j2, i4-h3, i4-j3, i5-h4,
              i5-i2, i5-j4]

  - name: long shots over an own soldier are listed, from b4, e8 and h4
    tags: [variation]
    only: {long-shot: over-pieces}
    given:  # white b4 b5 b6 b8 d8 e8 f6 f7 g5 g6 h4 i4, city g9; black b9 c9 i6 j3, city e0
      board: 1bb3W3/1w1ww5/5w4/1w3ww1b1/1w4w3/1w5ww1/9b///4B5
      turn: white
    then:
      moves: [b4-b9, e8-j3, h4-c9, b4-a3, b4-b3, b4-b7, b4-c3, b5-a4, b5-c4, b6-a5, b6-b3, b6-c5,
              b8-a7, b8-b7, b8-c7, d8-c7, d8-d7, d8-e7, e8-d7, e8-e7, e8-h5, f6-e5, f6-f5, f6-i3,
              f7-e6, g5-f4, g5-g4, g6-d9, g6-f5, g6-h5, h4-e7, h4-g3, h4-h3, h4-i3, i4-h3, i4-i3,
              i4-j3]

  - name: no long shot over an own soldier is listed, from a4, d4 and j8
    tags: [variation]
    only: {long-shot: needs-clear}
    given:  # white a4 a5 a6 a8 d4 e5 f6 h8 j4 j6 j7 j8, city f9; black a9 h6 i9 j3, city c0
      board: b4W2b1/w6w1w/9w/w4w1b1w/w3w5/w2w5w/9b///2B7
      turn: white
    then:
      moves: [a4-a3, a4-a7, a4-b3, a5-b4, a6-a3, a6-b5, a8-a7, a8-b7, d4-c3, d4-d3, d4-e3, d4-g7,
              e5-e4, e5-f4, f6-c3, f6-f5, f6-g5, h8-g7, h8-h7, h8-i7, j4-i3, j4-j3, j6-i5, j6-j5,
              j6-j9, j7-i6, j8-i7, j8-j5]

  - name: no long shot over an own soldier is listed, from e8, f4 and f5
    tags: [variation]
    only: {long-shot: needs-clear}
    given:  # white b1 b8 d3 d6 e4 e5 e8 f4 f5 f7 g6 i4, city h9; black a0 a9 b3 i6 j3, city d0
      board: b6W2/1w2w5/5w4/3w2w1b1/4ww4/4ww2w1/1b1w5b//1w8/b2B6
      turn: white
    then:
      moves: [b1-a0, b1-b0, b1-c0, b8-a7, b8-b7, b8-c7, d3-c2, d3-d2, d3-e2, d6-c5, d6-d5, d6-g3,
              e4-e3, e4-f3, e4-h7, e5-d4, e8-d7, e8-e7, e8-h5, f4-c7, f4-e3, f4-f3, f4-g3, f5-c2,
              f5-g4, f7-e6, f7-f6, g6-d9, g6-g5, g6-h5, i4-h3, i4-i3, i4-j3]

  - name: no shot is listed for a cannon without its rear soldier, from a0, b0, d7, f1, g7, g9 and j9
    tags: [variation]
    given:  # white a1 a2 c0 d0 d3 e2 e6 e7 f5 f8 g5 g6 h9 i9, city c9;
            # black a4 a5 a6 b4 b5 c5 e9 f0 f9 g0 g2 g3 h3 i2, city i0
      board: 2W1bb1ww1/5w4/4w5/b3w1w3/bbb2ww3/bb8/3w2bb2/w3w1b1b1/w9/2ww1bb1B1
      turn: white
    then:
      moves: [a1-a0, a1-b0, a2-b1, d3-c2, d3-d2, e2-d1, e2-e1, e2-f1, e6-d5, e6-e5, e7-d6, e7-f6,
              f5-e4, f5-f4, f5-g4, f8-f7, f8-g7, g5-f4, g5-g4, g5-h4, g6-h5, h9-g8, h9-h8, h9-i8,
              i9-h8, i9-i8, i9-j8]

  - name: no shot is listed for a cannon without its rear soldier, from e0 to i4
    tags: [variation]
    given:  # white f1 g2, city g9; black i4 j5, city h0
      board: 6W3////9b/8b1//6w3/5w4/7B2
      turn: white
    then:
      moves: [f1-e0, f1-f0, f1-g0, g2-g1, g2-h1]

  - name: no shot is listed for a cannon without its middle soldier, from i7 to e7
    tags: [variation]
    given:  # white g7 i7, city d9; black d7 e7, city i0
      board: 3W6//3bb1w1w1///////8B1
      turn: white
    then:
      moves: [g7-f6, g7-g6, g7-h6, i7-h6, i7-i6, i7-j6]

  - name: no shot is listed for a cannon without its middle soldier, from d7 to h3
    tags: [variation]
    given:  # white d7 f5, city e9; black h3 i2, city f0
      board: 4W5//3w6//5w4//7b2/8b1//5B4
      turn: white
    then:
      moves: [d7-c6, d7-d6, d7-e6, f5-e4, f5-f4, f5-g4]

  - name: no shot is listed for a cannon without its middle soldier, from a7, c4, d2, d4, f5 and i4
    tags: [variation]
    given:  # white a5 a7 c4 c6 d2 d3 d4 f2 f5 f6 g6 i4, city f9;
            # black a0 a2 a3 b1 c8 c9 d9 e8 h2 h8 i2 i9, city e0
      board: 2bb1W2b1/2b1b2b2/w9/2w2ww3/w4w4/2ww4w1/b2w6/b2w1w1bb1/1b8/b3B5
      turn: white
    then:
      moves: [a5-a4, a5-b4, a7-a6, a7-b6, c4-b3, c4-c3, c6-b5, c6-c5, c6-d5, d2-c1, d2-d1, d2-d5,
              d2-e1, d3-c2, d3-e2, d4-c3, d4-d1, d4-e3, f2-e1, f2-f1, f2-g1, f5-e4, f5-f4, f5-g4,
              f6-e5, f6-g5, g6-g5, g6-h5, i4-h3, i4-i3, i4-j3]

  - name: no shot is listed for a cannon without its front soldier, from j8 to f4
    tags: [variation]
    given:  # white i7 j8, city b9; black e3 f4, city d0
      board: 1W8/9w/8w1///5b4/4b5///3B6
      turn: white
    then:
      moves: [i7-h6, i7-i6, i7-j6, j8-j7]

  - name: no shot is listed for a cannon without its front soldier, from a2, a8, g4, h0, i2 and i9
    tags: [variation]
    given:  # white a2 a8 b3 b8 g1 g4 g5 h0 h2 i2 i8 i9, city d9;
            # black c5 d2 d4 e2 e6 e8 f7 f8 g8 g9 i4 i5, city c0
      board: 3W2b1w1/ww2bbb1w1/5b4/4b5/2b3w1b1/3b2w1b1/1w8/w2bb2ww1/6w3/2B4w2
      turn: white
    then:
      moves: [a2-a1, a2-b1, a8-a7, a8-b7, b3-b2, b3-c2, b8-a7, b8-b7, b8-c7, g1-f0, g1-g0, g4-f3,
              g4-g3, g4-h3, g5-f4, g5-h4, h2-h1, h2-i1, i2-h1, i2-i1, i2-j1, i8-h7, i8-i7, i8-j7,
              i9-h8, i9-j8]

  - name: no shot is listed for a cannon without its front soldier, from b8 to f4
    tags: [variation]
    given:  # white b8 c7, city d9; black f4 g3, city i0
      board: 3W6/1w8/2w7///5b4/6b3///8B1
      turn: white
    then:
      moves: [b8-a7, b8-b7, c7-b6, c7-c6, c7-d6]

  - name: no shot is listed for a cannon with an enemy as its middle, from a0, a8 and j9
    tags: [variation]
    given:  # white a0 a2 a8 c6 j7 j9, city c9;
            # black a1 a4 a5 b7 c2 c4 c8 e4 e8 f3 h9 j4 j5 j8, city h0
      board: 2W4b1w/w1b1b4b/1b7w/2w7/b8b/b1b1b4b/5b4/w1b7/b9/w6B2
      turn: white
    then:
      moves: [a2-a1, a2-b1, a8-a7, a8-b7, c6-b5, c6-c5, c6-d5, j7-i6, j7-j6, j9-i8, j9-j8]

  - name: no shot is listed for a cannon with an enemy as its middle, from b2 and j1
    tags: [variation]
    given:  # white b2 d4 h3 j1, city b9; black b4 b6 c3 d6 e6 f5 f6 g7 h5 i2 j3 j5, city b0
      board: 1W8//6b3/1b1bbb4/5b1b1b/1b1w6/2b4w1b/1w6b1/9w/1B8
      turn: white
    then:
      moves: [b2-a1, b2-b1, b2-c1, d4-c3, d4-d3, d4-e3, h3-g2, h3-h2, h3-i2, j1-i0, j1-j0]

  - name: no shot is listed for a cannon with an enemy as its middle, from h9 to d5
    tags: [variation]
    given:  # white f7 h9, city b9; black c4 d5 d9 f9 g8, city b0
      board: 1W1b1b1w2/6b3/5w4//3b6/2b7////1B8
      turn: white
    then:
      moves: [f7-e6, f7-f6, f7-g6, h9-g8, h9-h8, h9-i8]

  - name: no shot is listed for a cannon with an enemy as its front, from a9, f9 and j9
    tags: [variation]
    given:  # white a9 b8 e8 f9 j8 j9, city h9; black a4 b5 c7 d7 e5 f4 j4 j5 j7, city c0
      board: w4w1W1w/1w2w4w/2bb5b//1b2b4b/b4b3b////2B7
      turn: white
    then:
      moves: [a9-a8, b8-a7, b8-b7, b8-c7, e8-d7, e8-e7, e8-f7, f9-f8, f9-g8, j8-i7, j8-j7, j9-i8]

  - name: no shot past an own soldier is listed, from a3, b1 and i1
    tags: [variation]
    given:  # white a3 a4 a5 a6 b1 c2 d3 e4 f4 g3 h2 i1, city i9;
            # black a7 a8 c6 c8 d6 e5 e6 f5 f6 g6 h6, city g0
      board: 8W1/b1b7/b9/w1bbbbbb2/w3bb4/w3ww4/w2w2w3/2w4w2/1w6w1/6B3
      turn: white
    then:
      moves: [a3-a2, a3-b2, a4-b3, a5-a2, a5-b4, a6-b5, b1-a0, b1-b0, b1-c0, c2-c1, c2-d1, d3-a0,
              d3-d2, d3-e2, e4-e3, e4-f3, f4-e3, f4-f3, g3-f2, g3-g2, g3-j0, h2-g1, h2-h1, i1-h0,
              i1-i0, i1-j0]

  - name: no shot past an own soldier is listed, from b6 and d8
    tags: [variation]
    given:  # white b3 b4 b5 b6 d8 e7 f6 g5 g7 i7, city b9; black b1 b2 d5 h4 i3, city i0
      board: 1W8/3w6/4w1w1w1/1w3w4/1w1b2w3/1w5b2/1w6b1/1b8/1b8/8B1
      turn: white
    then:
      moves: [b3-a2, b3-b2, b3-c2, b4-a3, b4-b7, b4-c3, b5-a4, b5-c4, b6-a5, b6-c5, d8-c7, d8-d7,
              e7-d6, e7-e6, f6-c9, f6-e5, f6-f5, g5-f4, g5-g4, g5-h4, g7-g6, g7-h6, i7-h6, i7-i6,
              i7-j6]

  - name: no shot past an own soldier is listed, from f8 to b4
    tags: [variation]
    given:  # white a7 c5 c7 d6 e7 f8, city d9; black a3 b4, city g0
      board: 3W6/5w4/w1w1w5/3w6/2w7/1b8/b9///6B3
      turn: white
    then:
      moves: [a7-a6, a7-b6, c5-b4, c5-c4, c5-d4, c7-b6, c7-c6, d6-d5, d6-e5, d6-g9, e7-e6, e7-f6,
              f8-f7, f8-g7]

  - name: no shot past an enemy is listed, from d3, f4 and j5
    tags: [variation]
    given:  # white d3 d6 e4 e5 f4 f5 j3 j4 j5, city g9;
            # black a9 b8 c7 d7 d8 f7 f8 g6 h5 h7 i8 j0 j1 j2, city f0
      board: b5W3/1b1b1b2b1/2bb1b1b2/3w2b3/4ww1b1w/4ww3w/3w5w/9b/9b/5B3b
      turn: white
    then:
      moves: [d3-c2, d3-d2, d3-e2, d6-c5, d6-d5, d6-g3, e4-e3, e4-f3, e5-d4, f4-e3, f4-f3, f4-g3,
              f5-c2, f5-g4, j3-i2, j3-j2, j3-j6, j4-i3, j5-i4]

  - name: no shot past an enemy is listed, from a9, j0 and j9
    tags: [variation]
    given:  # white a9 b8 c7 h7 i8 j0 j1 j2 j9, city d9;
            # black c9 d6 e4 e5 e9 f4 f5 f9 g6 h4 h9 j3 j4 j5, city h0
      board: w1bWbb1b1w/1w6w1/2w4w2/3b2b3/4bb3b/4bb1b1b/9b/9w/9w/7B1w
      turn: white
    then:
      moves: [a9-a8, b8-a7, b8-b7, c7-b6, c7-c6, c7-d6, h7-g6, h7-h6, h7-i6, i8-i7, i8-j7, j1-i0,
              j2-i1, j9-j8]

  - name: no shot at an own soldier is listed, from e0 and j1
    tags: [variation]
    given:  # white e0 f0 g0 i0 j0 j1 j2 j3 j5 j6, city h9; black h5, city c0
      board: 7W2///9w/7b1w//9w/9w/9w/2B1www1ww
      turn: white
    then:
      moves: [g0-c0, e0-h0, g0-d0, j1-j4, j2-i1, j3-i2, j5-i4, j5-j4, j6-i5]

  - name: no shot at an own soldier is listed, from a8 and c8
    tags: [variation]
    given:  # white a3 a4 a6 a7 a8 c8 d7 e6 g4 h3, city f9; black d3, city h0
      board: 5W4/w1w7/w2w6/w3w5//w5w3/w2b3w2///7B2
      turn: white
    then:
      moves: [a3-a2, a3-b2, a4-b3, a6-a5, a6-a9, a6-b5, a7-b6, a8-a5, a8-b7, c8-b7, c8-c7, c8-f5,
              d7-c6, d7-d6, e6-b9, e6-d5, e6-e5, e6-f5, g4-f3, g4-g3, h3-g2, h3-h2, h3-i2]

  - name: no shot at an own soldier is listed, from f5 and i7
    tags: [variation]
    given:  # white a0 b1 d3 d7 e4 e7 f5 g7 h7 i7, city b9; black i2, city e0
      board: 1W8//3ww1www1//5w4/4w5/3w6/8b1/1w8/w3B5
      turn: white
    then:
      moves: [b1-b0, b1-c0, d3-c2, d3-d2, d3-e2, d3-g6, d7-c6, d7-d6, d7-e6, e4-e3, e4-f3, e7-d6,
              e7-e6, e7-f6, f5-c2, f5-f4, f5-g4, g7-f6, g7-g6, g7-h6, g7-j7, h7-g6, h7-h6, h7-i6,
              i7-f7, i7-h6, i7-i6, i7-j6]

  - name: no shot at an own soldier is listed, from b1 and j2
    tags: [variation]
    given:  # white b1 c2 d3 e7 f5 f6 g6 h4 i3 j2, city e9; black i7, city g0
      board: 4W5//4w3b1/5ww3/5w4/7w2/3w4w1/2w6w/1w8/6B3
      turn: white
    then:
      moves: [b1-a0, b1-b0, b1-c0, b1-e4, c2-c1, c2-d1, d3-a0, d3-d2, d3-e2, e7-d6, e7-e6, f5-e4,
              f5-f4, f5-g4, f6-e5, f6-g5, g6-g5, g6-h5, h4-g3, h4-h3, i3-h2, i3-i2, j2-g5, j2-i1,
              j2-j1]

  - name: no shot at four points past the front is listed, from b6, g6, i6 and j8
    tags: [variation]
    given:  # white b6 c5 d4 e4 f5 g6 h8 i4 i5 i6 i8 j8, city b9; black a0 d8 h0 i0, city d0
      board: 1W8/3b3www//1w4w1w1/2w2w2w1/3ww3w1////b2B3bb1
      turn: white
    then:
      moves: [b6-a5, b6-b5, b6-e3, c5-b4, c5-c4, d4-a7, d4-c3, d4-d3, d4-e3, e4-d3, e4-e3, e4-f3,
              e4-h7, f5-f4, f5-g4, g6-d3, g6-g5, g6-h5, h8-g7, h8-h7, h8-i7, i4-h3, i4-i3, i4-i7,
              i4-j3, i5-h4, i5-j4, i6-h5, i6-i3, i6-j5, i8-h7, i8-i7, i8-j7, j8-g8, j8-i7, j8-j7]

  - name: no shot at four points past the front is listed, from a1, c3, j1 and j3
    tags: [variation]
    given:  # white a1 b1 c1 c3 d4 e5 h3 i2 j1 j3 j4 j5, city e9; black d7 g1 i9 j9, city e0
      board: 4W3bb//3b6//4w4w/3w5w/2w4w1w/8w1/www3b2w/4B5
      turn: white
    then:
      moves: [a1-a0, a1-b0, a1-d1, b1-a0, b1-b0, b1-c0, c1-b0, c1-c0, c1-d0, c3-b2, c3-c2, c3-d2,
              c3-f6, d4-d3, d4-e3, e5-b2, e5-e4, e5-f4, h3-g2, h3-h2, i2-h1, i2-i1, j1-g4, j1-i0,
              j1-j0, j3-j2, j3-j6, j4-i3, j5-i4, j5-j2]

  - name: no shot at the own city is listed, from c4 and h5
    tags: [variation]
    given:  # white c4 d5 e6 h5 h6 h7, city h9; black j2, city f0
      board: 7W2//7w2/4w2w2/3w3w2/2w7//9b//5B4
      turn: white
    then:
      moves: [c4-b3, c4-c3, c4-d3, c4-f7, d5-d4, d5-e4, e6-b3, e6-e5, e6-f5, h5-g4, h5-h4, h5-h8,
              h5-i4, h6-g5, h6-i5, h7-g6, h7-h4, h7-i6]

  - name: no shot past the own city is listed, from g9 to c9
    tags: [variation]
    given:  # white e9 f9 g9, city d9; black b9 c9 e4, city h0
      board: 1bbWwww3/////4b5////7B2
      turn: white
    then:
      moves: [e9-d8, e9-e8, e9-f8, e9-h9, f9-e8, f9-f8, f9-g8, g9-f8, g9-g8, g9-h8]

  - name: a short shot round an edge is not listed, from a1, b9, g1 and j2
    tags: [variation]
    given:  # white a1 a3 a8 b0 b3 b9 c9 e9 f0 g1 j2 j7, city i9; black c7 d3 e7 h5, city d0
      board: 1ww1w3W1/w9/2b1b4w//7b2//ww1b6/9w/w5w3/1w1B1w4
      turn: white
    then:
      moves: [a1-a0, a3-a2, a3-b2, a8-a7, a8-b7, b3-a2, b3-b2, b3-c2, b9-b8, b9-c8, c9-b8, c9-c8,
              c9-d8, e9-d8, e9-e8, e9-f8, g1-g0, g1-h0, j2-i1, j2-j1, j7-i6, j7-j6]

  - name: a short shot round an edge is not listed, from a1, b4, c8 and j9
    tags: [variation]
    given:  # white a1 a4 a7 b4 b6 c0 c8 c9 i0 j0 j5 j9, city e9; black c2 d4 g0 h5, city e0
      board: 2w1W4w/2w7/w9/1w8/7b1w/ww1b6//2b7/w9/2w1B1b1ww
      turn: white
    then:
      moves: [a1-a0, a1-b0, a4-a3, a4-b3, a7-a6, b4-a3, b4-b3, b4-c3, b6-a5, b6-b5, b6-c5, c8-b7,
              c8-c7, c8-d7, c9-b8, c9-d8, j5-i4, j5-j4, j9-i8, j9-j8]

  - name: a short shot round an edge is not listed, from c0, d9, g8 and j7
    tags: [variation]
    given:  # white a2 a7 b1 b7 c0 d9 e0 f1 g8 h7 i6 j7, city i9; black a4 d7 h3 i4, city h0
      board: 3w4W1/6w3/ww1b3w1w/8w1//b7b1/7b2/w9/1w3w4/2w1w2B2
      turn: white
    then:
      moves: [a2-a1, a7-a6, a7-b6, b1-a0, b1-b0, b7-a6, b7-b6, b7-c6, d9-c8, d9-d8, d9-e8, f1-f0,
              f1-g0, g8-f7, g8-g7, g8-j5, h7-g6, h7-h6, i6-f9, i6-h5, i6-i5, i6-j5, j7-j6]

  - name: a short shot round an edge is not listed, from b1, f3, h6 and j2
    tags: [variation]
    given:  # white a1 a3 b1 b4 f1 f2 f3 f8 g7 h6 j1 j2, city b9; black d0 d6 f9 h1, city h0
      board: 1W3b4/5w4/6w3/3b3w2//1w8/w4w4/5w3w/ww3w1b1w/3b3B2
      turn: white
    then:
      moves: [a1-a0, a1-b0, a3-a2, a3-b2, b1-a0, b1-b0, b1-c0, b4-b3, b4-c3, f1-e0, f1-f0, f1-f4,
              f1-g0, f2-e1, f2-g1, f3-e2, f3-f0, f3-g2, f8-e7, f8-f7, f8-i5, g7-f6, g7-g6, h6-e9,
              h6-g5, h6-h5, h6-i5, j1-i0, j1-j0, j2-i1]

  - name: a long shot round an edge is not listed, from d5, f4, g3 and h1
    tags: [variation]
    given:  # white d5 d6 d7 f2 f3 f4 g3 h1 h4 i1 i5 j1, city i9; black b8 c2 d0 f9, city b0
      board: 5b2W1/1b8/3w6/3w6/3w4w1/5w1w2/5ww3/2b2w4/7www/1B1b6
      turn: white
    then:
      moves: [h4-d0, d5-c4, d5-d4, d5-d8, d5-e4, d6-c5, d6-e5, d7-c6, d7-d4, d7-e6, f2-e1, f2-f1,
              f2-f5, f2-g1, f3-e2, f3-g2, f4-e3, f4-f1, g3-g2, g3-h2, g3-j6, h1-g0, h1-h0, h1-i0,
              h4-e1, h4-h3, h4-i3, i1-h0, i1-i0, i1-j0, i5-i4, i5-j4, j1-g1, j1-i0, j1-j0]

  - name: a long shot round an edge is not listed, from c0, e2, e9 and h8
    tags: [variation]
    given:  # white a0 b0 c0 c4 c9 d3 d9 e2 e9 h8 i8 j8, city g9; black c7 h1 j6 j9, city e0
      board: 2www1W2b/7www/2b7/9b//2w7/3w6/4w5/7b2/www1B5
      turn: white
    then:
      moves: [a0-e0, a0-d0, c4-b3, c4-c3, c4-f1, c9-b8, c9-c8, c9-d8, c9-f9, d3-c2, d3-d2, d9-c8,
              d9-d8, d9-e8, e2-b5, e2-d1, e2-e1, e2-f1, e9-b9, e9-d8, e9-e8, e9-f8, h8-g7, h8-h7,
              h8-i7, i8-h7, i8-i7, i8-j7, j8-g8, j8-i7, j8-j7]

  - name: no long shot is listed for the rear of a line of four, from d6, g1 and j8
    tags: [variation]
    given:  # white d3 d4 d5 d6 g1 g2 g3 g4 g8 h8 i8 j8, city c9; black d1 e8 g6, city b0
      board: 2W7/4b1wwww//3w2b3/3w6/3w2w3/3w2w3/6w3/3b2w3/1B8
      turn: white
    then:
      moves: [d5-d1, g2-g6, i8-e8, d3-c2, d3-d2, d3-e2, d4-c3, d4-d7, d4-e3, d5-c4, d5-d2, d5-e4,
              d6-c5, d6-e5, g1-f0, g1-g0, g1-h0, g2-f1, g2-g5, g2-h1, g3-f2, g3-g0, g3-h2, g4-f3,
              g4-h3, g8-f7, g8-g7, g8-h7, h8-g7, h8-h7, h8-i7, i8-f8, i8-h7, i8-i7, i8-j7, j8-i7,
              j8-j7]

  - name: no long shot is listed for the rear of a line of four, from a1, e8 and f8
    tags: [variation]
    given:  # white a1 b1 c1 c5 d1 d6 e7 e8 f7 f8 g6 h5, city b9; black a3 f1 j3, city i0
      board: 1W8/4ww4/4ww4/3w2w3/2w4w2//b8b//wwww1b4/8B1
      turn: white
    then:
      moves: [b1-f1, e7-a3, f7-j3, a1-a0, a1-b0, b1-a0, b1-b0, b1-c0, b1-e1, c1-b0, c1-c0, c1-d0,
              c5-b4, c5-c4, c5-d4, d1-c0, d1-d0, d1-e0, d6-d5, d6-e5, d6-g9, e7-b4, e7-e6, e7-f6,
              e8-d7, f7-e6, f7-f6, f7-i4, f8-g7, g6-d9, g6-f5, g6-g5, h5-g4, h5-h4, h5-i4]

  - name: no long shot is listed for the rear of a line of four, from a1 and i1
    tags: [variation]
    given:  # white a1 b2 c3 d4 f4 g3 h2 i1, city d9; black d6 f6, city e0
      board: 3W6///3b1b4//3w1w4/2w3w3/1w5w2/w7w1/4B5
      turn: white
    then:
      moves: [b2-f6, h2-d6, a1-a0, a1-b0, b2-b1, b2-c1, b2-e5, c3-c2, c3-d2, d4-d3, d4-e3, f4-e3,
              f4-f3, g3-f2, g3-g2, g3-j0, h2-e5, h2-g1, h2-h1, i1-h0, i1-i0, i1-j0]

  - name: short shots with an own soldier behind the target are listed, from d4 to h8
    tags: [variation]
    given:  # white d4 e5 f6 i9, city f9; black h8, city d0
      board: 5W2w1/7b2//5w4/4w5/3w6////3B6
      turn: white
    then:
      moves: [d4-h8, d4-c3, d4-d3, d4-e3, d4-g7, e5-e4, e5-f4, f6-c3, f6-f5, f6-g5, i9-h8, i9-i8,
              i9-j8]

  - name: a shot at the city is listed, whatever its file, from h4 to h0
    tags: [variation]
    given:  # white h2 h3 h4, city d9; black e2, city h0
      board: 3W6/////7w2/7w2/4b2w2//7B2
      turn: white
    then:
      moves: [h4-h0, h2-g1, h2-h1, h2-h5, h2-i1, h3-g2, h3-i2, h4-g3, h4-h1, h4-i3]

  - name: a shot at the city is listed, whatever its file, from j4 to f0
    tags: [variation]
    given:  # white h2 i3 j4, city e9; black a4, city f0
      board: 4W5/////b8w/8w1/7w2//5B4
      turn: white
    then:
      moves: [j4-f0, h2-g1, h2-h1, h2-i1, i3-i2, i3-j2, j4-g1, j4-j3]

  - name: a shot at the city is listed, whatever its file, from h4 to d0
    tags: [variation]
    given:  # white f2 g3 h4, city g9; black c4, city d0
      board: 6W3/////2b4w2/6w3/5w4//3B6
      turn: white
    then:
      moves: [h4-d0, f2-e1, f2-f1, f2-g1, f2-i5, g3-g2, g3-h2, h4-e1, h4-h3, h4-i3]

  - name: a shot at the city is listed, whatever its file, from f4 to b0
    tags: [variation]
    given:  # white d2 e3 f4, city i9; black i4, city b0
      board: 8W1/////5w2b1/4w5/3w6//1B8
      turn: white
    then:
      moves: [f4-b0, d2-c1, d2-d1, d2-e1, d2-g5, e3-e2, e3-f2, f4-c1, f4-f3, f4-g3]

  - name: a shot at the city is listed, whatever its file, from e4 to e0
    tags: [variation]
    given:  # white e2 e3 e4, city i9; black h7, city e0
      board: 8W1//7b2///4w5/4w5/4w5//4B5
      turn: white
    then:
      moves: [e4-e0, e2-d1, e2-e1, e2-e5, e2-f1, e3-d2, e3-f2, e4-d3, e4-e1, e4-f3]

  - name: a shot at the city is listed, whatever its file, from e4 to i0
    tags: [variation]
    given:  # white e4 f3 g2, city d9; black a5, city i0
      board: 3W6////b9/4w5/5w4/6w3//8B1
      turn: white
    then:
      moves: [e4-i0, e4-d3, e4-e3, e4-h1, f3-e2, f3-f2, g2-d5, g2-f1, g2-g1, g2-h1]

  - name: a shot at the city is listed, whatever its file, from c4 to c0
    tags: [variation]
    given:  # white c2 c3 c4, city h9; black a5, city c0
      board: 7W2////b9/2w7/2w7/2w7//2B7
      turn: white
    then:
      moves: [c4-c0, c2-b1, c2-c1, c2-c5, c2-d1, c3-b2, c3-d2, c4-b3, c4-c1, c4-d3]

  - name: a shot at the city is listed, whatever its file, from c4 to g0
    tags: [variation]
    given:  # white c4 d3 e2, city b9; black d7, city g0
      board: 1W8//3b6///2w7/3w6/4w5//6B3
      turn: white
    then:
      moves: [c4-g0, c4-b3, c4-c3, c4-f1, d3-c2, d3-d2, e2-b5, e2-d1, e2-e1, e2-f1]

  - name: no long shot is listed past an own soldier, on any file or rank, from b4, g0 and j8
    tags: [variation]
    given:  # white b4 c5 d6 e7 g0 g1 g2 g3 j5 j6 j7 j8, city e9; black g5 g9 j3, city d0
      board: 4W1b3/9w/4w4w/3w5w/2w3b2w/1w8/6w2b/6w3/6w3/3B2w3
      turn: white
    then:
      moves: [c5-g9, g1-g5, j7-j3, b4-a3, b4-b3, b4-c3, c5-c4, c5-d4, c5-f8, d6-a3, d6-d5, d6-e5,
              e7-e6, e7-f6, g1-f0, g1-g4, g1-h0, g2-f1, g2-h1, g3-f2, g3-h2, j5-i4, j5-j4, j6-i5,
              j6-j9, j7-i6, j7-j4, j8-i7]

  - name: no long shot is listed past an own soldier, on any file or rank, from a6, c7 and e2
    tags: [variation]
    given:  # white a3 a4 a5 a6 c7 d7 e2 e7 f3 f7 g4 h5, city i9; black a1 h7 j7, city g0
      board: 8W1//2wwww1b1b/w9/w6w2/w5w3/w4w4/4w5/b9/6B3
      turn: white
    then:
      moves: [a5-a1, d7-h7, f3-j7, a3-a2, a3-b2, a4-a7, a4-b3, a5-a2, a5-b4, a6-b5, c7-b6, c7-c6,
              c7-d6, d7-c6, d7-d6, d7-e6, d7-g7, e2-d1, e2-e1, e2-f1, e7-b7, e7-d6, e7-e6, e7-f6,
              f3-f2, f3-g2, f3-i6, f7-e6, f7-f6, f7-g6, g4-d1, g4-g3, g4-h3, h5-h4, h5-i4]

  - name: no long shot is listed past an own soldier, on any file or rank, from f5, h1 and i9
    tags: [variation]
    given:  # white c5 d5 e5 f5 f9 g9 h1 h2 h3 h4 h9 i9, city b9; black a5 d9 h6, city e0
      board: 1W1b1wwww1///7b2/b1wwww4/7w2/7w2/7w2/7w2/4B5
      turn: white
    then:
      moves: [e5-a5, h2-h6, h9-d9, c5-b4, c5-c4, c5-d4, d5-c4, d5-d4, d5-e4, d5-g5, e5-b5, e5-d4,
              e5-e4, e5-f4, f5-e4, f5-f4, f5-g4, f9-e8, f9-f8, f9-g8, g9-f8, g9-g8, g9-h8, g9-j9,
              h1-g0, h1-h0, h1-i0, h2-g1, h2-h5, h2-i1, h3-g2, h3-h0, h3-i2, h4-g3, h4-i3, h9-e9,
              h9-g8, h9-h8, h9-i8, i9-h8, i9-i8, i9-j8]

  - name: no long shot is listed past an own soldier, on any file or rank, from d3 to i3
    tags: [variation]
    given:  # white d3 e3 f3 g3, city b9; black i3, city h0
      board: 1W8//////3wwww1b1///7B2
      turn: white
    then:
      moves: [e3-i3, d3-c2, d3-d2, d3-e2, e3-d2, e3-e2, e3-f2, e3-h3, f3-c3, f3-e2, f3-f2, f3-g2,
              g3-f2, g3-g2, g3-h2]
