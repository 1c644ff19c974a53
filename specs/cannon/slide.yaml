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
    given:  # white j7, city f9; black a2 f4 g3 h2, city e0
      board: 5W4//9w///5b4/6b3/b6b2//4B5
      turn: black
    when: h2-e5
    then:
      board: 5W4//9w//4b5/5b4/6b3/b9//4B5
      turn: white

  - name: a cannon slides forward and to the right
    given:  # white j7, city f9; black a2 d2 e3 f4, city e0
      board: 5W4//9w///5b4/4b5/b2b6//4B5
      turn: black
    when: d2-g5
    then:
      board: 5W4//9w//6b3/5b4/4b5/b9//4B5
      turn: white

  - name: a cannon slides to the left
    given:  # white j7, city f9; black a2 f4 g4 h4, city e0
      board: 5W4//9w///5bbb2//b9//4B5
      turn: black
    when: h4-e4
    then:
      board: 5W4//9w///4bbb3//b9//4B5
      turn: white

  - name: a cannon slides to the right
    given:  # white j7, city f9; black a2 d4 e4 f4, city e0
      board: 5W4//9w///3bbb4//b9//4B5
      turn: black
    when: d4-g4
    then:
      board: 5W4//9w///4bbb3//b9//4B5
      turn: white

  - name: a cannon slides back
    given:  # white e3 e4 e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5/4w5/4w5/b9//4B5
      turn: white
    when: e3-e6
    then:
      board: 5W4//9w/4w5/4w5/4w5//b9//4B5
      turn: black

  - name: a cannon slides back and to the left
    given:  # white j7, city f9; black a2 f4 g5 h6, city e0
      board: 5W4//9w/7b2/6b3/5b4//b9//4B5
      turn: black
    when: h6-e3
    then:
      board: 5W4//9w//6b3/5b4/4b5/b9//4B5
      turn: white

  - name: a cannon slides back and to the right
    given:  # white j7, city f9; black a2 d6 e5 f4, city e0
      board: 5W4//9w/3b6/4b5/5b4//b9//4B5
      turn: black
    when: d6-g3
    then:
      board: 5W4//9w//4b5/5b4/6b3/b9//4B5
      turn: white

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

  # Each direction on every file and rank. The sides take turns, and left is the mover's.

  - name: cannons slide forward, from j9, h3, a3, c1, d4 and e2
    tags: [variation]
    given:  # white a1 a2 a3 d2 d3 d4 j7 j8 j9, city e9; black c1 c2 c3 e2 e3 e4 h3 h4 h5, city i0
      board: 4W4w/9w/9w//7b2/3wb2b2/w1bwb2b2/w1bwb5/w1b7/8B1
      turn: white
    when:
      - move: j9-j6
        then: {board: 4W5/9w/9w/9w/7b2/3wb2b2/w1bwb2b2/w1bwb5/w1b7/8B1}
      - move: h3-h6
        then: {board: 4W5/9w/9w/7b1w/7b2/3wb2b2/w1bwb5/w1bwb5/w1b7/8B1}
      - move: a3-a0
        then: {board: 4W5/9w/9w/7b1w/7b2/3wb2b2/2bwb5/w1bwb5/w1b7/w7B1}
      - move: c1-c4
        then: {board: 4W5/9w/9w/7b1w/7b2/2bwb2b2/2bwb5/w1bwb5/w9/w7B1}
      - move: d4-d1
        then: {board: 4W5/9w/9w/7b1w/7b2/2b1b2b2/2bwb5/w1bwb5/w2w6/w7B1}
      - e2-e5
    then:
      board: 4W5/9w/9w/7b1w/4b2b2/2b1b2b2/2bwb5/w1bw6/w2w6/w7B1
      turn: white

  - name: cannons slide forward, from e5, a6, b9, b0, g9 and j0
    tags: [variation]
    given:  # white b7 b8 b9 e3 e4 e5 g7 g8 g9, city i9; black a6 a7 a8 b0 b1 b2 j0 j1 j2, city f0
      board: 1w4w1W1/bw4w3/bw4w3/b9/4w5/4w5/4w5/1b7b/1b7b/1b3B3b
      turn: white
    when:
      - move: e5-e2
        then: {board: 1w4w1W1/bw4w3/bw4w3/b9//4w5/4w5/1b2w4b/1b7b/1b3B3b}
      - move: a6-a9
        then: {board: bw4w1W1/bw4w3/bw4w3///4w5/4w5/1b2w4b/1b7b/1b3B3b}
      - move: b9-b6
        then: {board: b5w1W1/bw4w3/bw4w3/1w8//4w5/4w5/1b2w4b/1b7b/1b3B3b}
      - move: b0-b3
        then: {board: b5w1W1/bw4w3/bw4w3/1w8//4w5/1b2w5/1b2w4b/1b7b/5B3b}
      - move: g9-g6
        then: {board: b7W1/bw4w3/bw4w3/1w4w3//4w5/1b2w5/1b2w4b/1b7b/5B3b}
      - j0-j3
    then:
      board: b7W1/bw4w3/bw4w3/1w4w3//4w5/1b2w4b/1b2w4b/1b7b/5B4
      turn: white

  - name: cannons slide forward and to the left, from g3, g2, a9, h5, f8 and i3
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a9 b8 c7 f8 g3 g7 h2 h6 i1, city h9; black e4 f3 f7 g2 g5 g6 h4 h5 i3, city e0
      board: w6W2/1w3w4/2w2bw3/6bw2/6bb2/4b2b2/5bw1b1/6bw2/8w1/4B5
      turn: white
    when:
      - move: g3-j0
        then: {board: w6W2/1w3w4/2w2bw3/6bw2/6bb2/4b2b2/5b2b1/6bw2/8w1/4B4w}
      - move: g2-d5
        then: {board: w6W2/1w3w4/2w2bw3/6bw2/3b2bb2/4b2b2/5b2b1/7w2/8w1/4B4w}
      - move: a9-d6
        then: {board: 7W2/1w3w4/2w2bw3/3w2bw2/3b2bb2/4b2b2/5b2b1/7w2/8w1/4B4w}
      - move: h5-e8
        then: {board: 7W2/1w2bw4/2w2bw3/3w2bw2/3b2b3/4b2b2/5b2b1/7w2/8w1/4B4w}
      - move: f8-i5
        then: {board: 7W2/1w2b5/2w2bw3/3w2bw2/3b2b1w1/4b2b2/5b2b1/7w2/8w1/4B4w}
      - i3-f6
    then:
      board: 7W2/1w2b5/2w2bw3/3w1bbw2/3b2b1w1/4b2b2/5b4/7w2/8w1/4B4w
      turn: white

  - name: cannons slide forward and to the left, from e5
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white e5 f4 g3, city b9; black b7, city h0
      board: 1W8//1b8//4w5/5w4/6w3///7B2
      turn: white
    when: e5-h2
    then:
      board: 1W8//1b8///5w4/6w3/7w2//7B2
      turn: black

  - name: cannons slide forward and to the right, from j9, f3, d3, d5, h8 and b4
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b1 c2 d3 f6 g7 h7 h8 i8 j9, city c9; black b4 c5 d5 d6 e6 f3 f7 g4 h5, city e0
      board: 2W6w/7ww1/5bww2/3bbw4/2bb3b2/1b4b3/3w1b4/2w7/1w8/4B5
      turn: white
    when:
      - move: j9-g6
        then: {board: 2W7/7ww1/5bww2/3bbww3/2bb3b2/1b4b3/3w1b4/2w7/1w8/4B5}
      - move: f3-i6
        then: {board: 2W7/7ww1/5bww2/3bbww1b1/2bb3b2/1b4b3/3w6/2w7/1w8/4B5}
      - move: d3-a0
        then: {board: 2W7/7ww1/5bww2/3bbww1b1/2bb3b2/1b4b3//2w7/1w8/w3B5}
      - move: d5-g8
        then: {board: 2W7/6bww1/5bww2/3bbww1b1/2b4b2/1b4b3//2w7/1w8/w3B5}
      - move: h8-e5
        then: {board: 2W7/6b1w1/5bww2/3bbww1b1/2b1w2b2/1b4b3//2w7/1w8/w3B5}
      - b4-e7
    then:
      board: 2W7/6b1w1/4bbww2/3bbww1b1/2b1w2b2/6b3//2w7/1w8/w3B5
      turn: white

  - name: cannons slide forward and to the right, from f7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d5 e6 f7, city i9; black j6, city b0
      board: 8W1//5w4/4w4b/3w6/////1B8
      turn: white
    when: f7-c4
    then:
      board: 8W1///4w4b/3w6/2w7////1B8
      turn: black

  - name: cannons slide to the left, from g0, g3, a9, h5, f8 and f7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a9 b9 c9 f8 g0 g8 h0 h8 i0, city e9; black d7 e3 e7 f3 f5 f7 g3 g5 h5, city d0
      board: www1W5/5www2/3bbb4//5bbb2//4bbb3///3B2www1
      turn: white
    when:
      - move: g0-j0
        then: {board: www1W5/5www2/3bbb4//5bbb2//4bbb3///3B3www}
      - move: g3-d3
        then: {board: www1W5/5www2/3bbb4//5bbb2//3bbb4///3B3www}
      - move: a9-d9
        then: {board: 1wwwW5/5www2/3bbb4//5bbb2//3bbb4///3B3www}
      - move: h5-e5
        then: {board: 1wwwW5/5www2/3bbb4//4bbb3//3bbb4///3B3www}
      - move: f8-i8
        then: {board: 1wwwW5/6www1/3bbb4//4bbb3//3bbb4///3B3www}
      - f7-c7
    then:
      board: 1wwwW5/6www1/2bbb5//4bbb3//3bbb4///3B3www
      turn: white

  - name: cannons slide to the left, from b3, d8, f5, j9, e7 and d0
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b3 c3 d3 e7 f5 f7 g5 g7 h5, city f9; black b0 b8 c0 c8 d0 d8 h9 i9 j9, city g0
      board: 5W1bbb/1bbb6/4www3//5www2//1www6///1bbb2B3
      turn: white
    when:
      - move: b3-e3
        then: {board: 5W1bbb/1bbb6/4www3//5www2//2www5///1bbb2B3}
      - move: d8-a8
        then: {board: 5W1bbb/bbb7/4www3//5www2//2www5///1bbb2B3}
      - move: f5-i5
        then: {board: 5W1bbb/bbb7/4www3//6www1//2www5///1bbb2B3}
      - move: j9-g9
        then: {board: 5Wbbb1/bbb7/4www3//6www1//2www5///1bbb2B3}
      - move: e7-h7
        then: {board: 5Wbbb1/bbb7/5www2//6www1//2www5///1bbb2B3}
      - d0-a0
    then:
      board: 5Wbbb1/bbb7/5www2//6www1//2www5///bbb3B3
      turn: white

  - name: cannons slide to the right, from d0, d3, j9, e4, i7 and f5
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b0 c0 d0 g7 h7 h9 i7 i9 j9, city e9; black d3 e3 e4 f3 f4 f5 g4 g5 h5, city g0
      board: 4W2www//6www1//5bbb2/4bbb3/3bbb4///1www2B3
      turn: white
    when:
      - move: d0-a0
        then: {board: 4W2www//6www1//5bbb2/4bbb3/3bbb4///www3B3}
      - move: d3-g3
        then: {board: 4W2www//6www1//5bbb2/4bbb3/4bbb3///www3B3}
      - move: j9-g9
        then: {board: 4W1www1//6www1//5bbb2/4bbb3/4bbb3///www3B3}
      - move: e4-h4
        then: {board: 4W1www1//6www1//5bbb2/5bbb2/4bbb3///www3B3}
      - move: i7-f7
        then: {board: 4W1www1//5www2//5bbb2/5bbb2/4bbb3///www3B3}
      - f5-i5
    then:
      board: 4W1www1//5www2//6bbb1/5bbb2/4bbb3///www3B3
      turn: white

  - name: cannons slide to the right, from h8, f6, g2, g0, f1 and a9
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d1 e1 e2 f1 f2 f8 g2 g8 h8, city i9; black a9 b9 c9 f6 g0 g6 h0 h6 i0, city b0
      board: bbb5W1/5www2//5bbb2////4www3/3www4/1B4bbb1
      turn: white
    when:
      - move: h8-e8
        then: {board: bbb5W1/4www3//5bbb2////4www3/3www4/1B4bbb1}
      - move: f6-i6
        then: {board: bbb5W1/4www3//6bbb1////4www3/3www4/1B4bbb1}
      - move: g2-d2
        then: {board: bbb5W1/4www3//6bbb1////3www4/3www4/1B4bbb1}
      - move: g0-j0
        then: {board: bbb5W1/4www3//6bbb1////3www4/3www4/1B5bbb}
      - move: f1-c1
        then: {board: bbb5W1/4www3//6bbb1////3www4/2www5/1B5bbb}
      - a9-d9
    then:
      board: 1bbb4W1/4www3//6bbb1////3www4/2www5/1B5bbb
      turn: white

  - name: cannons slide back, from a0, c6, j6, e7, d4 and h8
    tags: [variation]
    given:  # white a0 a1 a2 d4 d5 d6 j6 j7 j8, city b9; black c4 c5 c6 e5 e6 e7 h6 h7 h8, city d0
      board: 1W8/7b1w/4b2b1w/2bwb2b1w/2bwb5/2bw6//w9/w9/w2B6
      turn: white
    when:
      - move: a0-a3
        then: {board: 1W8/7b1w/4b2b1w/2bwb2b1w/2bwb5/2bw6/w9/w9/w9/3B6}
      - move: c6-c3
        then: {board: 1W8/7b1w/4b2b1w/3wb2b1w/2bwb5/2bw6/w1b7/w9/w9/3B6}
      - move: j6-j9
        then: {board: 1W7w/7b1w/4b2b1w/3wb2b2/2bwb5/2bw6/w1b7/w9/w9/3B6}
      - move: e7-e4
        then: {board: 1W7w/7b1w/7b1w/3wb2b2/2bwb5/2bwb5/w1b7/w9/w9/3B6}
      - move: d4-d7
        then: {board: 1W7w/7b1w/3w3b1w/3wb2b2/2bwb5/2b1b5/w1b7/w9/w9/3B6}
      - h8-h5
    then:
      board: 1W7w/9w/3w3b1w/3wb2b2/2bwb2b2/2b1b5/w1b7/w9/w9/3B6
      turn: white

  - name: cannons slide back, from b5, d6, e1, a9, i4 and j3
    tags: [variation]
    given:  # white b5 b6 b7 e1 e2 e3 i4 i5 i6, city g9; black a7 a8 a9 d4 d5 d6 j1 j2 j3, city h0
      board: b5W3/b9/bw8/1w1b4w1/1w1b4w1/3b4w1/4w4b/4w4b/4w4b/7B2
      turn: white
    when:
      - move: b5-b8
        then: {board: b5W3/bw8/bw8/1w1b4w1/3b4w1/3b4w1/4w4b/4w4b/4w4b/7B2}
      - move: d6-d3
        then: {board: b5W3/bw8/bw8/1w6w1/3b4w1/3b4w1/3bw4b/4w4b/4w4b/7B2}
      - move: e1-e4
        then: {board: b5W3/bw8/bw8/1w6w1/3b4w1/3bw3w1/3bw4b/4w4b/9b/7B2}
      - move: a9-a6
        then: {board: 6W3/bw8/bw8/bw6w1/3b4w1/3bw3w1/3bw4b/4w4b/9b/7B2}
      - move: i4-i7
        then: {board: 6W3/bw8/bw6w1/bw6w1/3b4w1/3bw5/3bw4b/4w4b/9b/7B2}
      - j3-j0
    then:
      board: 6W3/bw8/bw6w1/bw6w1/3b4w1/3bw5/3bw5/4w4b/9b/7B1b
      turn: white

  - name: cannons slide back and to the left, from a0, h5, g6, e7, b3 and f4
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a0 b1 b3 c2 c4 d5 g6 h7 i8, city g9; black c5 d2 d6 e3 e7 f3 f4 g4 h5, city f0
      board: 6W3/8w1/4b2w2/3b2w3/2bw3b2/2w2bb3/1w2bb4/2wb6/1w8/w4B4
      turn: white
    when:
      - move: a0-d3
        then: {board: 6W3/8w1/4b2w2/3b2w3/2bw3b2/2w2bb3/1w1wbb4/2wb6/1w8/5B4}
      - move: h5-e2
        then: {board: 6W3/8w1/4b2w2/3b2w3/2bw6/2w2bb3/1w1wbb4/2wbb5/1w8/5B4}
      - move: g6-j9
        then: {board: 6W2w/8w1/4b2w2/3b6/2bw6/2w2bb3/1w1wbb4/2wbb5/1w8/5B4}
      - move: e7-b4
        then: {board: 6W2w/8w1/7w2/3b6/2bw6/1bw2bb3/1w1wbb4/2wbb5/1w8/5B4}
      - move: b3-e6
        then: {board: 6W2w/8w1/7w2/3bw5/2bw6/1bw2bb3/3wbb4/2wbb5/1w8/5B4}
      - f4-c1
    then:
      board: 6W2w/8w1/7w2/3bw5/2bw6/1bw3b3/3wbb4/2wbb5/1wb7/5B4
      turn: white

  - name: cannons slide back and to the left, from d1
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d1 e2 f3, city d9; black j5, city b0
      board: 3W6////9b//5w4/4w5/3w6/1B8
      turn: white
    when: d1-g4
    then:
      board: 3W6////9b/6w3/5w4/4w5//1B8
      turn: black

  - name: cannons slide back and to the right, from d6, c8, j0, d4, i3 and f7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b8 c7 d6 g5 h2 h4 i1 i3 j0, city e9; black c8 d4 d7 e3 e6 f2 f7 g6 h5, city e0
      board: 4W5/1wb7/2wb1b4/3wb1b3/6wb2/3b3w2/4b3w1/5b1w2/8w1/4B4w
      turn: white
    when:
      - move: d6-a9
        then: {board: w3W5/1wb7/2wb1b4/4b1b3/6wb2/3b3w2/4b3w1/5b1w2/8w1/4B4w}
      - move: c8-f5
        then: {board: w3W5/1w8/2wb1b4/4b1b3/5bwb2/3b3w2/4b3w1/5b1w2/8w1/4B4w}
      - move: j0-g3
        then: {board: w3W5/1w8/2wb1b4/4b1b3/5bwb2/3b3w2/4b1w1w1/5b1w2/8w1/4B5}
      - move: d4-g1
        then: {board: w3W5/1w8/2wb1b4/4b1b3/5bwb2/7w2/4b1w1w1/5b1w2/6b1w1/4B5}
      - move: i3-f6
        then: {board: w3W5/1w8/2wb1b4/4bwb3/5bwb2/7w2/4b1w3/5b1w2/6b1w1/4B5}
      - f7-i4
    then:
      board: w3W5/1w8/2wb6/4bwb3/5bwb2/7wb1/4b1w3/5b1w2/6b1w1/4B5
      turn: white

  - name: cannons slide back and to the right, from f4
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d6 e5 f4, city f9; black j2, city c0
      board: 5W4///3w6/4w5/5w4//9b//2B7
      turn: white
    when: f4-c7
    then:
      board: 5W4//2w7/3w6/4w5///9b//2B7
      turn: black

  # Near misses, in each direction and all over the board.

  - name: no cannon slides without its rear soldier, from a4, d6, e8, f3, g1, i0 and j5
    tags: [variation]
    given:  # white a5 a6 e3 e7 f2 f7 f8 g0 g3 g6 h0 h3 j3 j4, city b9; black i7, city d0
      board: 1W8/5w4/4ww2b1/w5w3/w9/9w/4w1ww1w/5w4//3B2ww2
      turn: white
    when:
      - {move: a4-a7, legal: false}
      - {move: d6-g9, legal: false}
      - {move: e8-h5, legal: false}
      - {move: f3-i3, legal: false}
      - {move: g1-d4, legal: false}
      - {move: i0-f0, legal: false}
      - {move: j5-j2, legal: false}
    then: {turn: white}

  - name: no cannon slides without its rear soldier, from b4, c5, h9, j2 and j7
    tags: [variation]
    given:  # white b2 b3 c6 c7 f7 g8 h7 i7 j3 j4, city d9; black d3, city h0
      board: 3W6/6w3/2w2w1ww1/2w7//9w/1w1b5w/1w8//7B2
      turn: white
    when:
      - {move: b4-b1, legal: false}
      - {move: c5-c8, legal: false}
      - {move: h9-e6, legal: false}
      - {move: j2-j5, legal: false}
      - {move: j7-g7, legal: false}
    then: {turn: white}

  - name: no cannon slides without its middle soldier, from b3, d5, e9, f0, g6, i7 and j1
    tags: [variation]
    given:  # white b3 b7 c7 d1 d5 e9 f0 f2 g6 h1 i5 i7 i8 j1, city c9; black a5, city b0
      board: 2W1w5/8w1/1ww5w1/6w3/b2w4w1//1w8/5w4/3w3w1w/1B3w4
      turn: white
    when:
      - {move: b3-e0, legal: false}
      - {move: d5-a8, legal: false}
      - {move: e9-b6, legal: false}
      - {move: f0-f3, legal: false}
      - {move: g6-j9, legal: false}
      - {move: i7-i4, legal: false}
      - {move: j1-g1, legal: false}
    then: {turn: white}

  - name: no cannon slides without its middle soldier, from a2, c4 and h8
    tags: [variation]
    given:  # white a2 c2 c4 c6 h6 h8, city d9; black g4, city b0
      board: 3W6/7w2//2w4w2//2w3b3//w1w7//1B8
      turn: white
    when:
      - {move: a2-d2, legal: false}
      - {move: c4-c7, legal: false}
      - {move: h8-h5, legal: false}
    then: {turn: white}

  - name: no cannon slides without its front soldier, from a6, c4, d0, e8, f7, i2 and j3
    tags: [variation]
    given:  # white a6 b7 c3 c4 d0 d7 e0 e8 f7 g6 h2 i2 j3 j4, city b9; black f3, city b0
      board: 1W8/4w5/1w1w1w4/w5w3//2w6w/2w2b3w/7ww1//1B1ww5
      turn: white
    when:
      - {move: a6-d9, legal: false}
      - {move: c4-c1, legal: false}
      - {move: d0-g0, legal: false}
      - {move: e8-b5, legal: false}
      - {move: f7-i4, legal: false}
      - {move: i2-f2, legal: false}
      - {move: j3-j6, legal: false}
    then: {turn: white}

  - name: no cannon slides without its front soldier, from b3, d7, g9, h1 and h5
    tags: [variation]
    given:  # white b3 c3 c7 d7 f8 g6 g9 h1 h2 h5, city i9; black e5, city f0
      board: 6w1W1/5w4/2ww6/6w3/4b2w2//1ww7/7w2/7w2/5B4
      turn: white
    when:
      - {move: b3-e3, legal: false}
      - {move: d7-a7, legal: false}
      - {move: g9-d6, legal: false}
      - {move: h1-h4, legal: false}
      - {move: h5-e8, legal: false}
    then: {turn: white}

  - name: no cannon slides with an enemy as its rear, from c5, d9, e3, f0, f5, i2 and j9
    tags: [variation]
    given:  # white d6 d7 e1 e2 e6 e7 e8 f7 g0 h0 h7 i3 i4 i8, city g9;
            # black c5 d9 e3 f0 f5 i2 j9, city b0
      board: 3b2W2b/4w3w1/3www1w2/3ww5/2b2b4/8w1/4b3w1/4w3b1/4w5/1B3bww2
      turn: white
    when:
      - {move: c5-f8, legal: false}
      - {move: d9-g6, legal: false}
      - {move: e3-e0, legal: false}
      - {move: f0-i0, legal: false}
      - {move: f5-c8, legal: false}
      - {move: i2-i5, legal: false}
      - {move: j9-g6, legal: false}
    then: {turn: white}

  - name: no cannon slides with an enemy as its rear, from j6 to g6
    tags: [variation]
    given:  # white h6 i6, city b9; black j6, city b0
      board: 1W8///7wwb//////1B8
      turn: white
    when: {move: j6-g6, legal: false}
    then: {turn: white}

  - name: no cannon slides with an enemy as its middle, from b6, c5, d3, e6, f8, h5 and i9
    tags: [variation]
    given:  # white b3 b6 b8 c5 d3 e5 e6 f3 f8 g8 h5 h6 i7 i9, city d9;
            # black b7 c3 d5 f7 g4 g7 i8, city d0
      board: 3W4w1/1w3ww1b1/1b3bb1w1/1w2w2w2/2wbw2w2/6b3/1wbw1w4///3B6
      turn: white
    when:
      - {move: b6-b9, legal: false}
      - {move: c5-f5, legal: false}
      - {move: d3-a3, legal: false}
      - {move: e6-h9, legal: false}
      - {move: f8-i5, legal: false}
      - {move: h5-e2, legal: false}
      - {move: i9-i6, legal: false}
    then: {turn: white}

  - name: no cannon slides with an enemy as its middle, from g2 to d5
    tags: [variation]
    given:  # white e4 g2, city d9; black f3, city c0
      board: 3W6/////4w5/5b4/6w3//2B7
      turn: white
    when: {move: g2-d5, legal: false}
    then: {turn: white}

  - name: no cannon slides with an enemy as its front, from a1, a3, c7, e6, f0, g4 and j4
    tags: [variation]
    given:  # white a1 a3 a4 b2 c6 c7 d7 e6 f0 f4 g0 g4 i3 j4, city h9;
            # black a5 c3 c5 c8 e4 h0 h2, city d0
      board: 7W2/2b7/2ww6/2w1w5/b1b7/w3bww2w/w1b5w1/1w5b2/w9/3B1wwb2
      turn: white
    when:
      - {move: a1-d4, legal: false}
      - {move: a3-a6, legal: false}
      - {move: c7-c4, legal: false}
      - {move: e6-b9, legal: false}
      - {move: f0-i0, legal: false}
      - {move: g4-d4, legal: false}
      - {move: j4-g1, legal: false}
    then: {turn: white}

  - name: no cannon slides with an enemy as its front, from d5 to g2
    tags: [variation]
    given:  # white d5 e4, city e9; black f3, city d0
      board: 4W5////3w6/4w5/5b4///3B6
      turn: white
    when: {move: d5-g2, legal: false}
    then: {turn: white}

  - name: no slide ends on an own soldier, from f0, h4 and j3
    tags: [variation]
    given:  # white c3 d2 e1 f0 h4 h5 h6 h7 j0 j1 j2 j3, city i9; black a7, city b0
      board: 8W1//b6w2/7w2/7w2/7w2/2w6w/3w5w/4w4w/1B3w3w
      turn: white
    when:
      - {move: f0-c3, legal: false}
      - {move: h4-h7, legal: false}
      - {move: j3-j0, legal: false}
    then: {turn: white}

  - name: no slide ends on an own soldier, from b7, c8 and d1
    tags: [variation]
    given:  # white a1 b1 b7 c1 c6 c8 d1 d5 d8 e4 e8 f8, city h9; black g4, city g0
      board: 7W2/2wwww4/1w8/2w7/3w6/4w1b3///wwww6/6B3
      turn: white
    when:
      - {move: b7-e4, legal: false}
      - {move: c8-f8, legal: false}
      - {move: d1-a1, legal: false}
    then: {turn: white}

  - name: no slide ends on an own soldier, from a2, e5 and i6
    tags: [variation]
    given:  # white a2 b2 b3 c3 c4 d4 d5 e5 i6 i7 i8 i9, city b9; black h3, city c0
      board: 1W6w1/8w1/8w1/8w1/3ww5/2ww6/1ww4b2/ww8//2B7
      turn: white
    when:
      - {move: a2-d5, legal: false}
      - {move: e5-b2, legal: false}
      - {move: i6-i9, legal: false}
    then: {turn: white}

  - name: no slide ends on an own soldier, from g9 to g6
    tags: [variation]
    given:  # white g6 g7 g8 g9, city c9; black a2, city b0
      board: 2W3w3/6w3/6w3/6w3////b9//1B8
      turn: white
    when: {move: g9-g6, legal: false}
    then: {turn: white}

  - name: no slide ends on an enemy, from a7, d4, g2 and h9
    tags: [variation]
    given:  # white a7 b4 b7 c4 c7 d4 f7 g2 g3 g4 g8 h9, city e9; black a4 d7 e6 g5, city h0
      board: 4W2w2/6w3/wwwb1w4/4b5/6b3/bwww2w3/6w3/6w3//7B2
      turn: white
    when:
      - {move: a7-d7, legal: false}
      - {move: d4-a4, legal: false}
      - {move: g2-g5, legal: false}
      - {move: h9-e6, legal: false}
    then: {turn: white}

  - name: no slide ends on an enemy, from b3, c5, e0 and f6
    tags: [variation]
    given:  # white b1 b2 b3 c5 d4 d8 e0 e3 e7 f1 f6 g2, city f9; black b0 c9 f2 h3, city i0
      board: 2b2W4/3w6/4w5/5w4/2w7/3w6/1w2w2b2/1w3bw3/1w3w4/1b2w3B1
      turn: white
    when:
      - {move: b3-b0, legal: false}
      - {move: c5-f2, legal: false}
      - {move: e0-h3, legal: false}
      - {move: f6-c9, legal: false}
    then: {turn: white}

  - name: no slide ends on an enemy, from f1, i8 and j1
    tags: [variation]
    given:  # white f1 g1 g8 h1 h8 i8 j1 j2 j3, city c9; black f8 i1 j4, city b0
      board: 2W7/5bwww1////9b/9w/9w/5wwwbw/1B8
      turn: white
    when:
      - {move: f1-i1, legal: false}
      - {move: i8-f8, legal: false}
      - {move: j1-j4, legal: false}
    then: {turn: white}

  - name: a line with the city as its rear neither slides nor shoots, from e9
    tags: [variation]
    given:  # white f8 f9 g7 g9, city e9; black i5 i9 j4 j9, city i0
      board: 4Www1bb/5w4/6w3//8b1/9b////8B1
      turn: white
    when:
      - {move: e9-h6, legal: false}
      - {move: e9-i5, legal: false}
      - {move: e9-j4, legal: false}
      - {move: e9-h9, legal: false}
      - {move: e9-i9, legal: false}
      - {move: e9-j9, legal: false}
    then: {turn: white}

  - name: a line with the city as its rear neither slides nor shoots, from f9 to c9, b9 and a9
    tags: [variation]
    given:  # white d9 e9, city f9; black a9 b9 d6, city i0
      board: bb1wwW4///3b6//////8B1
      turn: white
    when:
      - {move: f9-c9, legal: false}
      - {move: f9-b9, legal: false}
      - {move: f9-a9, legal: false}
    then: {turn: white}

  - name: a line with the city as its middle neither slides nor shoots, from h9 to e9, d9 and c9
    tags: [variation]
    given:  # white f9 h9, city g9; black b2 c9 d9, city g0
      board: 2bb1wWw2///////1b8//6B3
      turn: white
    when:
      - {move: h9-e9, legal: false}
      - {move: h9-d9, legal: false}
      - {move: h9-c9, legal: false}
    then: {turn: white}

  - name: a line with the city as its middle neither slides nor shoots, from d9 to g9, h9 and i9
    tags: [variation]
    given:  # white d9 f9, city e9; black f3 h9 i9, city f0
      board: 3wWw1bb1//////5b4///5B4
      turn: white
    when:
      - {move: d9-g9, legal: false}
      - {move: d9-h9, legal: false}
      - {move: d9-i9, legal: false}
    then: {turn: white}

  - name: a line with the city as its front neither slides nor shoots, from h9 to e9, d9 and c9
    tags: [variation]
    given:  # white g9 h9, city f9; black c9 d9 f2, city c0
      board: 2bb1Www2///////5b4//2B7
      turn: white
    when:
      - {move: h9-e9, legal: false}
      - {move: h9-d9, legal: false}
      - {move: h9-c9, legal: false}
    then: {turn: white}

  - name: a line with the city as its front neither slides nor shoots, from e9 to h9, i9 and j9
    tags: [variation]
    given:  # white e9 f9, city g9; black g3 i9 j9, city i0
      board: 4wwW1bb//////6b3///8B1
      turn: white
    when:
      - {move: e9-h9, legal: false}
      - {move: e9-i9, legal: false}
      - {move: e9-j9, legal: false}
    then: {turn: white}

  - name: no slide ends on the own city, from d6 to g9
    tags: [variation]
    given:  # white d6 e7 f8, city g9; black a6, city h0
      board: 6W3/5w4/4w5/b2w6//////7B2
      turn: white
    when: {move: d6-g9, legal: false}
    then: {turn: white}

  - name: no slide ends on the enemy city, from e3 to e0
    tags: [variation]
    given:  # white e1 e2 e3, city d9; black c3 g3, city e0
      board: 3W6//////2b1w1b3/4w5/4w5/4B5
      turn: white
    when: {move: e3-e0, legal: false}
    then: {turn: white}

  - name: a slide does not wrap round an edge, from a0, a2, i9 and j7
    tags: [variation]
    given:  # white a0 a2 a7 b6 g1 h0 i1 i3 i9 j1 j2 j7, city d9; black g3, city e0
      board: 3W4w1//w8w/1w8///6b1w1/w8w/6w1ww/w3B2w2
      turn: white
    when:
      - {move: a0-h4, legal: false}
      - {move: a2-h1, legal: false}
      - {move: i9-f2, legal: false}
      - {move: j7-c5, legal: false}
    then: {turn: white}

  - name: a slide does not wrap round an edge, from a8, c1, g2 and h5
    tags: [variation]
    given:  # white a8 b9 c0 c1 d0 e0 e9 f1 g2 h5 i5 j5, city i9; black b5, city i0
      board: 1w2w3W1/w9///1b5www///6w3/2w2w4/2www3B1
      turn: white
    when:
      - {move: a8-d1, legal: false}
      - {move: c1-f8, legal: false}
      - {move: g2-d9, legal: false}
      - {move: h5-a4, legal: false}
    then: {turn: white}

  - name: a slide does not wrap round an edge, from a4, b9, f2 and i7
    tags: [variation]
    given:  # white a4 a7 a9 b9 f0 f1 f2 i2 i7 j3 j7 j9, city h9; black d7, city d0
      board: ww5W1w//w2b4ww///w9/9w/5w2w1/5w4/3B1w4
      turn: white
    when:
      - {move: a4-h1, legal: false}
      - {move: b9-i9, legal: false}
      - {move: f2-f9, legal: false}
      - {move: i7-b7, legal: false}
    then: {turn: white}

  - name: a slide does not wrap round an edge, from a6, d7, h4 and i2
    tags: [variation]
    given:  # white a4 a6 d7 d8 d9 h4 i2 i3 i8 j2 j3 j7, city g9; black c4, city i0
      board: 3w2W3/3w4w1/3w5w/w9//w1b4w2/8ww/8ww//8B1
      turn: white
    when:
      - {move: a6-h9, legal: false}
      - {move: d7-d0, legal: false}
      - {move: h4-a1, legal: false}
      - {move: i2-b5, legal: false}
    then: {turn: white}

  # Pieces nearby that must make no difference.

  - name: cannons slide with an own soldier behind them, from g1, f8, h4 and g5
    tags: [variation]
    given:  # white g0 g1 g2 g3 h2 h3 h4 h5, city i9; black d8 e3 e8 f4 f8 g5 g8 h6, city b0
      board: 8W1/3bbbb3//7b2/6bw2/5b1w2/4b1ww2/6ww2/6w3/1B4w3
      turn: white
    when:
      - move: g1-g4
        then: {board: 8W1/3bbbb3//7b2/6bw2/5bww2/4b1ww2/6ww2//1B4w3}
      - move: f8-c8
        then: {board: 8W1/2bbb1b3//7b2/6bw2/5bww2/4b1ww2/6ww2//1B4w3}
      - move: h4-h1
        then: {board: 8W1/2bbb1b3//7b2/6bw2/5bw3/4b1ww2/6ww2/7w2/1B4w3}
      - g5-d2
    then:
      board: 8W1/2bbb1b3//7b2/7w2/5bw3/4b1ww2/3b2ww2/7w2/1B4w3
      turn: white

  - name: cannons slide with an own soldier behind them, from h7, c8, g1 and f4
    tags: [variation]
    given:  # white e3 f2 f5 g1 g6 h0 h7 i8, city g9; black b8 c8 d6 d8 e5 e8 f4 g3, city c0
      board: 6W3/1bbbb3w1/7w2/3b2w3/4bw4/5b4/4w1b3/5w4/6w3/2B4w2
      turn: white
    when:
      - move: h7-e4
        then: {board: 6W3/1bbbb3w1//3b2w3/4bw4/4wb4/4w1b3/5w4/6w3/2B4w2}
      - move: c8-f8
        then: {board: 6W3/1b1bbb2w1//3b2w3/4bw4/4wb4/4w1b3/5w4/6w3/2B4w2}
      - move: g1-d4
        then: {board: 6W3/1b1bbb2w1//3b2w3/4bw4/3wwb4/4w1b3/5w4//2B4w2}
      - f4-c7
    then:
      board: 6W3/1b1bbb2w1/2b7/3b2w3/4bw4/3ww5/4w1b3/5w4//2B4w2
      turn: white

  - name: cannons slide towards an own soldier, from h8, e7, e6 and h1
    tags: [variation]
    given:  # white d8 e6 f5 f8 g4 g8 h8 i2, city b9; black a3 c5 d1 d6 e7 f1 g1 h1, city b0
      board: 1W8/3w1www2/4b5/3bw5/2b2w4/6w3/b9/8w1/3b1bbb2/1B8
      turn: white
    when:
      - move: h8-e8
        then: {board: 1W8/3wwww3/4b5/3bw5/2b2w4/6w3/b9/8w1/3b1bbb2/1B8}
      - move: e7-b4
        then: {board: 1W8/3wwww3//3bw5/2b2w4/1b4w3/b9/8w1/3b1bbb2/1B8}
      - move: e6-h3
        then: {board: 1W8/3wwww3//3b6/2b2w4/1b4w3/b6w2/8w1/3b1bbb2/1B8}
      - h1-e1
    then:
      board: 1W8/3wwww3//3b6/2b2w4/1b4w3/b6w2/8w1/3bbbb3/1B8
      turn: white

  - name: cannons slide towards an own soldier, from e2, f0, g3 and c5
    tags: [variation]
    given:  # white a6 c4 d3 e2 g3 g4 g5 g7, city g9; black c5 c6 c7 c9 f0 g1 h2 j4, city d0
      board: 2b3W3//2b3w3/w1b7/2b3w3/2w3w2b/3w2w3/4w2b2/6b3/3B1b4
      turn: white
    when:
      - move: e2-b5
        then: {board: 2b3W3//2b3w3/w1b7/1wb3w3/2w3w2b/3w2w3/7b2/6b3/3B1b4}
      - move: f0-i3
        then: {board: 2b3W3//2b3w3/w1b7/1wb3w3/2w3w2b/3w2w1b1/7b2/6b3/3B6}
      - move: g3-g6
        then: {board: 2b3W3//2b3w3/w1b3w3/1wb3w3/2w3w2b/3w4b1/7b2/6b3/3B6}
      - c5-c8
    then:
      board: 2b3W3/2b7/2b3w3/w1b3w3/1w4w3/2w3w2b/3w4b1/7b2/6b3/3B6
      turn: white

  - name: cannons slide instead of shooting, from b6, i6, h0 and c0
    tags: [variation]
    given:  # white b6 c6 d6 e2 g0 h0 h1 h2, city i9; black c0 d0 e0 f6 g4 h4 h5 i6, city b0
      board: 8W1///1www1b2b1/7b2/6bb2//4w2w2/7w2/1Bbbb1ww2
      turn: white
    when:
      - move: b6-e6
        then: {board: 8W1///2wwwb2b1/7b2/6bb2//4w2w2/7w2/1Bbbb1ww2}
      - move: i6-f3
        then: {board: 8W1///2wwwb4/7b2/6bb2/5b4/4w2w2/7w2/1Bbbb1ww2}
      - move: h0-h3
        then: {board: 8W1///2wwwb4/7b2/6bb2/5b1w2/4w2w2/7w2/1Bbbb1w3}
      - c0-f0
    then:
      board: 8W1///2wwwb4/7b2/6bb2/5b1w2/4w2w2/7w2/1B1bbbw3
      turn: white

  - name: cannons slide instead of shooting, from i2, f0, h8 and j5
    tags: [variation]
    given:  # white f4 f6 f9 g4 g7 h3 h8 i2, city b9; black d4 e6 f0 f1 f2 h7 i6 j5, city i0
      board: 1W3w4/7w2/6wb2/4bw2b1/9b/3b1ww3/7w2/5b2w1/5b4/5b2B1
      turn: white
    when:
      - move: i2-f5
        then: {board: 1W3w4/7w2/6wb2/4bw2b1/5w3b/3b1ww3/7w2/5b4/5b4/5b2B1}
      - move: f0-f3
        then: {board: 1W3w4/7w2/6wb2/4bw2b1/5w3b/3b1ww3/5b1w2/5b4/5b4/8B1}
      - move: h8-e5
        then: {board: 1W3w4//6wb2/4bw2b1/4ww3b/3b1ww3/5b1w2/5b4/5b4/8B1}
      - j5-g8
    then:
      board: 1W3w4/6b3/6wb2/4bw2b1/4ww4/3b1ww3/5b1w2/5b4/5b4/8B1
      turn: white

  - name: the own city is not the front of a cannon that points at an enemy, from h9 to e9 and d9
    tags: [variation]
    given:  # white g9 h9, city f9; black d9 e7, city f0
      board: 3b1Www2//4b5///////5B4
      turn: white
    when:
      - {move: h9-e9, legal: false}
      - {move: h9-d9, legal: false}
    then: {turn: white}

  - name: the own city is not the front of a cannon that points at an enemy, from a9 to d9 and e9
    tags: [variation]
    given:  # white a9 b9, city c9; black a6 e9, city d0
      board: wwW1b5///b9//////3B6
      turn: white
    when:
      - {move: a9-d9, legal: false}
      - {move: a9-e9, legal: false}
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

  - name: no slide is listed for a cannon without its rear soldier, from a5, c5, d2, d3, f2, f7 and j2
    tags: [variation]
    given:  # white a6 a7 b2 c2 d5 d6 e2 e6 e7 f1 g2 h2 h4 i3, city b9; black h7, city h0
      board: 1W8//w3w2b2/w2ww5/3w6/7w2/8w1/1ww1w1ww2/5w4/7B2
      turn: white
    then:
      moves: [a6-a5, a6-b5, a7-b6, b2-a1, b2-b1, b2-c1, c2-b1, c2-c1, c2-d1, d5-c4, d5-d4, d5-e4,
              d6-c5, d6-e5, e2-d1, e2-e1, e6-e5, e6-f5, e7-f6, f1-e0, f1-f0, f1-g0, g2-g1, g2-h1,
              h2-g1, h2-h1, h2-i1, h4-g3, h4-h3, i3-i2, i3-j2]

  - name: no slide is listed for a cannon without its rear soldier, from g8 to g5
    tags: [variation]
    given:  # white g6 g7, city h9; black e5, city c0
      board: 7W2//6w3/6w3/4b5/////2B7
      turn: white
    then:
      moves: [g6-f5, g6-g5, g6-h5, g7-f6, g7-h6]

  - name: no slide is listed for a cannon without its middle soldier, from a8, b3, e1, f4, f5, i0 and i9
    tags: [variation]
    given:  # white a6 a8 b3 d1 d6 e1 f4 f5 g0 g3 g7 h5 i0 i9, city f9; black d3, city b0
      board: 5W2w1/w9/6w3/w2w6/5w1w2/5w4/1w1b2w3//3ww5/1B4w1w1
      turn: white
    then:
      moves: [a6-a5, a6-b5, a8-a7, a8-b7, b3-a2, b3-b2, b3-c2, d1-c0, d1-d0, d1-e0, d6-c5, d6-d5,
              d6-e5, e1-d0, e1-e0, e1-f0, f4-e3, f4-f3, f5-e4, f5-g4, g3-f2, g3-g2, g3-h2, g7-f6,
              g7-g6, g7-h6, h5-g4, h5-h4, h5-i4, i9-h8, i9-i8, i9-j8]

  - name: no slide is listed for a cannon without its middle soldier, from i0 to i3
    tags: [variation]
    given:  # white i0 i2, city e9; black f5, city b0
      board: 4W5////5b4///8w1//1B6w1
      turn: white
    then:
      moves: [i2-h1, i2-i1, i2-j1]

  - name: no slide is listed for a cannon without its front soldier, from b4, c1, c5, c9, e6, e8 and i0
    tags: [variation]
    given:  # white b4 b5 c1 c4 c5 c9 d2 d6 d9 e6 e8 f7 h1 i0, city g9; black j6, city e0
      board: 2ww2W3/4w5/5w4/3ww4b/1ww7/1ww7//3w6/2w4w2/4B3w1
      turn: white
    then:
      moves: [b4-e7, d6-a3, d9-g6, b4-a3, b4-b3, b4-c3, b5-a4, c1-b0, c1-c0, c1-d0, c4-b3, c4-c3,
              c4-d3, c5-d4, c9-b8, c9-c8, c9-d8, d2-d1, d2-e1, d6-d5, d6-e5, d9-c8, d9-d8, e6-d5,
              e6-e5, e6-f5, e8-d7, e8-e7, f7-f6, f7-g6, h1-g0, h1-h0]

  - name: no slide is listed for a cannon without its front soldier, from e5 to b2
    tags: [variation]
    given:  # white d4 e5, city c9; black a2, city i0
      board: 2W7////4w5/3w6//b9//8B1
      turn: white
    then:
      moves: [d4-c3, d4-d3, d4-e3, e5-e4, e5-f4]

  - name: no slide is listed for a cannon with an enemy as its middle, from b9 and i6
    tags: [variation]
    given:  # white b7 b9 i6 i8, city g9; black b8 d9 g8 i7, city g0
      board: 1w1b2W3/1b4b1w1/1w6b1/8w1//////6B3
      turn: white
    then:
      moves: [b7-a6, b7-b6, b7-c6, b9-a8, b9-b8, b9-c8, i6-h5, i6-i5, i6-j5, i8-h7, i8-i7, i8-j7]

  - name: no slide is listed for a cannon with an enemy as its middle, from g8 to j5
    tags: [variation]
    given:  # white g8 i6, city d9; black h7 i8, city g0
      board: 3W6/6w1b1/7b2/8w1//////6B3
      turn: white
    then:
      moves: [g8-f7, g8-g7, g8-h7, i6-h5, i6-i5, i6-j5]

  - name: no slide is listed for a cannon with an enemy as its middle, from a6 to d9
    tags: [variation]
    given:  # white a6 c8, city e9; black a8 b7, city c0
      board: 4W5/b1w7/1b8/w9//////2B7
      turn: white
    then:
      moves: [a6-a5, a6-b5, c8-b7, c8-c7, c8-d7]

  - name: no slide is listed for a cannon with an enemy as its middle, from d9 and j6
    tags: [variation]
    given:  # white b7 d9 h8 j6, city f9; black b9 c8 i7 j8, city g0
      board: 1b1w1W4/2b4w1b/1w6b1/9w//////6B3
      turn: white
    then:
      moves: [b7-a6, b7-b6, b7-c6, d9-c8, d9-d8, d9-e8, h8-g7, h8-h7, h8-i7, j6-i5, j6-j5]

  - name: no slide is listed for a cannon with an enemy as its front, from d9, e9 and f9
    tags: [variation]
    given:  # white c8 d9 e8 e9 f9 g8, city i9; black b7 e7 h7, city f0
      board: 3www2W1/2w1w1w3/1b2b2b2///////5B4
      turn: white
    then:
      moves: [d9-g9, f9-c9, c8-b7, c8-c7, c8-d7, d9-d8, e8-d7, e8-e7, e8-f7, e9-d8, e9-f8, f9-f8,
              g8-f7, g8-g7, g8-h7]

  - name: no slide onto an own soldier is listed, from c3, c8 and j3
    tags: [variation]
    given:  # white c0 c1 c2 c3 c8 d8 e8 f8 g6 h5 i4 j3, city i9; black i7, city g0
      board: 8W1/2wwww4/8b1/6w3/7w2/8w1/2w6w/2w7/2w7/2w3B3
      turn: white
    then:
      moves: [c1-c4, d8-g8, e8-b8, i4-f7, c1-b0, c1-d0, c2-b1, c2-d1, c3-b2, c3-d2, c8-b7, c8-c7,
              c8-d7, d8-c7, d8-d7, d8-e7, e8-d7, e8-e7, e8-f7, f8-e7, f8-f7, f8-g7, g6-f5, g6-g5,
              h5-g4, h5-h4, i4-h3, i4-i3, j3-i2, j3-j2]

  - name: no slide onto an own soldier is listed, from c2, f5 and i1
    tags: [variation]
    given:  # white c2 c3 c4 c5 f1 f5 g1 g4 h1 h3 i1 i2, city b9; black i7, city b0
      board: 1W8//8b1//2w2w4/2w3w3/2w4w2/2w5w1/5wwww1/1B8
      turn: white
    then:
      moves: [c3-c6, c4-c1, g1-j1, g4-j1, h1-e1, h3-e6, c2-b1, c2-c1, c2-d1, c3-b2, c3-d2, c4-b3,
              c4-d3, c5-b4, c5-d4, f1-e0, f1-f0, f1-g0, f5-e4, f5-f4, g1-f0, g1-g0, g1-h0, g4-f3,
              g4-g3, h1-g0, h1-h0, h1-i0, h3-g2, h3-h2, i1-h0, i1-i0, i1-j0, i2-j1]

  - name: no slide onto an own soldier is listed, from d4 and f6
    tags: [variation]
    given:  # white a1 b2 c3 d4 f6 g7 h8 i9, city d9; black j2, city h0
      board: 3W4w1/7w2/6w3/5w4//3w6/2w7/1w7b/w9/7B2
      turn: white
    then:
      moves: [b2-e5, h8-e5, a1-a0, a1-b0, b2-b1, b2-c1, c3-c2, c3-d2, d4-d3, d4-e3, f6-e5, f6-f5,
              f6-g5, g7-g6, g7-h6, h8-h7, h8-i7, i9-i8, i9-j8]

  - name: no slide onto an enemy is listed, from a9, e5 and g4
    tags: [variation]
    given:  # white a7 a8 a9 e5 f6 g4 g7 h3 i2 i4 i9, city f9; black a6 c9 e9 g9 h8 j1, city f0
      board: w1b1bWb1w1/w6b2/w5w3/b4w4/4w5/6w1w1/7w2/8w1/9b/5B4
      turn: white
    then:
      moves: [g7-d4, i2-f5, a7-a6, a7-b6, a8-b7, a9-b8, e5-d4, e5-e4, e5-f4, f6-f5, f6-g5, g4-f3,
              g4-g3, g7-g6, g7-h6, h3-g2, h3-h2, i2-h1, i2-i1, i2-j1, i4-i3, i4-j3, i9-h8, i9-i8,
              i9-j8]

  - name: no slide onto an enemy is listed, from d4, e4 and i4
    tags: [variation]
    given:  # white a8 b2 b4 c3 c6 d4 d5 e4 i4 i5 i6 i8, city c9; black a1 b7 c8 e8 g8 i7, city h0
      board: 2W7/w1b1b1b1w1/1b6b1/2w5w1/3w4w1/1w1ww3w1/2w7/1w8/b9/7B2
      turn: white
    then:
      moves: [b2-e5, c6-f3, i6-i3, a8-a7, a8-b7, b2-a1, b2-b1, b2-c1, b4-a3, b4-b3, c3-c2, c3-d2,
              c6-b5, c6-c5, d4-d3, d4-e3, d5-c4, e4-d3, e4-e3, e4-f3, i4-h3, i4-i3, i4-j3, i5-h4,
              i5-j4, i6-h5, i6-j5, i8-h7, i8-i7, i8-j7]

  - name: nothing is listed for a line with the city as its rear, from i9
    tags: [variation]
    given:  # white g9 h9 i7 i8, city i9; black d9 e9 i4 i5, city i0
      board: 3bb1wwW1/8w1/8w1//8b1/8b1////8B1
      turn: white
    then:
      moves: [g9-f8, g9-g8, g9-h8, h9-g8, h9-h8, i7-h6, i7-i6, i7-j6, i8-h7, i8-j7]

  - name: nothing is listed for a line with the city as its rear, from d9 to g9
    tags: [variation]
    given:  # white e9 f9, city d9; black e3 h9 i9, city i0
      board: 3Www1bb1//////4b5///8B1
      turn: white
    then:
      moves: [e9-d8, e9-e8, e9-f8, f9-e8, f9-f8, f9-g8]

  - name: nothing is listed for a line with the city as its middle, from h9 to e9
    tags: [variation]
    given:  # white f9 h9, city g9; black c9 d9 e3, city b0
      board: 2bb1wWw2//////4b5///1B8
      turn: white
    then:
      moves: [f9-e8, f9-f8, f9-g8, h9-g8, h9-h8, h9-i8]

  - name: nothing is listed for a line with the city as its middle, from d9 to g9
    tags: [variation]
    given:  # white d9 f9, city e9; black d3 h9 i9, city h0
      board: 3wWw1bb1//////3b6///7B2
      turn: white
    then:
      moves: [d9-c8, d9-d8, d9-e8, f9-e8, f9-f8, f9-g8]

  - name: nothing is listed for a line with the city as its front, from h9 to e9
    tags: [variation]
    given:  # white g9 h9, city f9; black b7 c9 d9, city e0
      board: 2bb1Www2//1b8///////4B5
      turn: white
    then:
      moves: [g9-f8, g9-g8, g9-h8, h9-g8, h9-h8, h9-i8]

  - name: nothing is listed for a line with the city as its front, from c9 to f9
    tags: [variation]
    given:  # white c9 d9, city e9; black f7 g9 h9, city d0
      board: 2wwW1bb2//5b4///////3B6
      turn: white
    then:
      moves: [c9-b8, c9-c8, c9-d8, d9-c8, d9-d8, d9-e8]

  - name: no slide onto the own city is listed, from j6 to g9
    tags: [variation]
    given:  # white h8 i7 j6, city g9; black i3, city b0
      board: 6W3/7w2/8w1/9w///8b1///1B8
      turn: white
    then:
      moves: [h8-g7, h8-h7, i7-h6, i7-i6, j6-i5, j6-j5]

  - name: no slide onto the enemy city is listed, from c3 to c0
    tags: [variation]
    given:  # white c1 c2 c3, city c9; black a3 e3, city c0
      board: 2W7//////b1w1b5/2w7/2w7/2B7
      turn: white
    then:
      moves: [c1-c4, c1-b0, c1-c0, c1-d0, c2-b1, c2-d1, c3-b2, c3-d2]

  - name: a slide round an edge is not listed, from i0, j5, j6 and j9
    tags: [variation]
    given:  # white a5 a6 a9 b4 b7 b9 g8 h9 i0 j5 j6 j9, city e9; black g6, city b0
      board: ww2W2w1w/6w3/1w8/w5b2w/w8w/1w8////1B6w1
      turn: white
    then:
      moves: [a5-a4, a6-b5, a9-a8, a9-b8, b4-a3, b4-b3, b4-c3, b7-b6, b7-c6, b9-a8, b9-b8, b9-c8,
              g8-f7, g8-g7, g8-h7, h9-h8, h9-i8, j5-i4, j5-j4, j6-i5, j9-i8, j9-j8]

  - name: a slide round an edge is not listed, from a8, c1, c7 and e0
    tags: [variation]
    given:  # white a3 a7 a8 b2 b7 c1 c7 e0 e8 e9 i9 j9, city g9; black h5, city i0
      board: 4w1W1ww/w3w5/www7//7b2//w9/1w8/2w7/4w3B1
      turn: white
    then:
      moves: [a3-d0, a7-d7, a3-a2, a7-a6, a7-b6, b2-a1, b2-b1, b7-a6, b7-b6, b7-c6, c1-b0, c1-c0,
              c1-d0, c7-b6, c7-c6, c7-d6, e8-d7, e8-e7, e8-f7, e9-d8, e9-f8, i9-h8, i9-i8, i9-j8,
              j9-i8, j9-j8]

  - name: a slide round an edge is not listed, from a6, b7, e1 and j4
    tags: [variation]
    given:  # white a3 a6 b2 b7 b8 b9 e1 f0 g9 i8 j4 j7, city e9; black d6, city h0
      board: 1w2W1w3/1w6w1/1w7w/w2b6//9w/w9/1w8/4w5/5w1B2
      turn: white
    then:
      moves: [b9-b6, a3-a2, a6-a5, a6-b5, b2-a1, b2-b1, b2-c1, b7-b6, b7-c6, b8-a7, b8-c7, b9-a8,
              b9-c8, e1-d0, e1-e0, g9-f8, g9-g8, g9-h8, i8-h7, i8-i7, j4-i3, j4-j3, j7-i6, j7-j6]

  - name: a slide round an edge is not listed, from c4, d8, f8 and h1
    tags: [variation]
    given:  # white a2 b0 b3 c4 c9 d8 f8 g9 h0 h1 i2 j3, city i9; black g3, city d0
      board: 2w3w1W1/3w1w4////2w7/1w4b2w/w7w1/7w2/1w1B3w2
      turn: white
    then:
      moves: [a2-d5, j3-g0, a2-a1, a2-b1, b3-b2, b3-c2, c4-c3, c4-d3, c9-b8, c9-c8, d8-c7, d8-d7,
              d8-e7, f8-e7, f8-f7, f8-g7, g9-g8, g9-h8, h1-g0, h1-i0, i2-i1, i2-j1, j3-j2]

  - name: slides are listed, from d9, g0, g3 and g6
    tags: [variation]
    given:  # white b9 c9 d9 g0 g3 g6 h0 h2 h7 i0 i1 i8, city f9; black c2, city b0
      board: 1www1W4/8w1/7w2/6w3///6w3/2b4w2/8w1/1B4www1
      turn: white
    then:
      moves: [b9-e9, d9-a9, g0-j0, g3-j0, g6-j9, i0-f0, i1-f4, i8-f5, b9-a8, b9-b8, b9-c8, c9-b8,
              c9-c8, c9-d8, d9-c8, d9-d8, d9-e8, g3-f2, g3-g2, g6-f5, g6-g5, g6-h5, h2-g1, h2-h1,
              h7-h6, h7-i6, i1-j0, i8-i7, i8-j7]

  - name: slides are listed, from a1, b8, d3 and j6
    tags: [variation]
    given:  # white a1 a2 a3 b1 b8 c2 c7 d3 d6 j6 j7 j8, city h9; black g7, city g0
      board: 7W2/1w7w/2w3b2w/3w5w///w2w6/w1w7/ww8/6B3
      turn: white
    then:
      moves: [a1-a4, a3-a0, b1-e4, b8-e5, d3-a0, d6-a9, j6-j9, j8-j5, a1-a0, a1-b0, a3-b2, b1-a0,
              b1-b0, b1-c0, b8-a7, b8-b7, c2-c1, c2-d1, c7-b6, c7-c6, d3-d2, d3-e2, d6-c5, d6-d5,
              d6-e5, j6-i5, j6-j5, j7-i6, j8-i7]

  - name: slides are listed, from b3, d2, e5 and e7
    tags: [variation]
    given:  # white b3 b4 b5 c7 d2 d7 e2 e5 e7 f2 f5 g5, city g9; black i6, city f0
      board: 6W3//2www5/8b1/1w2www3/1w8/1w8/3www4//5B4
      turn: white
    then:
      moves: [b3-b6, b5-b2, c7-f7, d2-g2, e5-h5, e7-b7, f2-c2, g5-d5, b3-a2, b3-b2, b3-c2, b4-a3,
              b4-c3, b5-a4, b5-c4, c7-b6, c7-c6, c7-d6, d2-c1, d2-d1, d2-e1, d7-c6, d7-d6, d7-e6,
              e2-d1, e2-e1, e2-f1, e5-d4, e5-e4, e5-f4, e7-d6, e7-e6, e7-f6, f2-e1, f2-f1, f2-g1,
              f5-e4, f5-f4, f5-g4, g5-f4, g5-g4, g5-h4]

  - name: slides are listed, from c5, e4, f1 and h2
    tags: [variation]
    given:  # white c5 d6 e2 e3 e4 e7 f1 f4 g1 g3 h1 h2, city f9; black i6, city b0
      board: 5W4//4w5/3w4b1/2w7/4ww4/4w1w3/4w2w2/5www2/1B8
      turn: white
    then:
      moves: [c5-f8, e2-e5, e4-e1, e7-b4, f1-i1, f4-i1, h1-e1, h2-e5, c5-b4, c5-c4, c5-d4, d6-d5,
              d6-e5, e2-d1, e2-e1, e3-d2, e3-f2, e4-d3, e4-f3, e7-e6, e7-f6, f1-e0, f1-f0, f1-g0,
              f4-f3, g1-f0, g1-g0, g1-h0, g3-f2, g3-g2, h1-g0, h1-h0, h1-i0, h2-i1]

  - name: slides are listed, from d7, e4, f4 and h4
    tags: [variation]
    given:  # white d2 d5 d6 d7 e3 e4 f4 f5 g6 h4 h5 h6, city g9; black b7, city g0
      board: 6W3//1b1w6/3w2ww2/3w1w1w2/4ww1w2/4w5/3w6//6B3
      turn: white
    then:
      moves: [d2-g5, d5-d8, d7-d4, e4-h7, f4-c1, g6-d3, h4-h7, h6-h3, d2-c1, d2-d1, d2-e1, d5-c4,
              d5-d4, d6-c5, d6-e5, d7-c6, d7-e6, e3-e2, e3-f2, e4-d3, e4-f3, f4-f3, f4-g3, f5-g4,
              g6-g5, h4-g3, h4-h3, h4-i3, h5-g4, h5-i4, h6-g5, h6-i5]

  - name: slides are listed, from e3, e7, f4 and h5
    tags: [variation]
    given:  # white c5 d4 d6 e3 e5 e7 f3 f4 f6 g4 g5 h5, city b9; black j5, city f0
      board: 1W8//4w5/3w1w4/2w1w1ww1b/3w1ww3/4ww4///5B4
      turn: white
    then:
      moves: [c5-f2, c5-f8, d4-g7, d6-g3, e3-b6, e3-h6, e7-b4, e7-h4, f3-i6, f4-c7, f6-c3, g5-d2,
              g5-d8, h5-e2, c5-b4, c5-c4, d4-c3, d4-d3, d6-d5, e3-d2, e3-e2, e3-f2, e5-e4, e7-e6,
              f3-e2, f3-f2, f3-g2, f4-g3, f6-f5, g4-g3, g4-h3, g5-h4, h5-h4, h5-i4]

  - name: slides are listed, from a0, a9, j0 and j9
    tags: [variation]
    given:  # white a0 a9 b1 b8 c2 c7 h2 h7 i1 i8 j0 j9, city d9; black j3, city d0
      board: w2W5w/1w6w1/2w4w2////9b/2w4w2/1w6w1/w2B5w
      turn: white
    then:
      moves: [a0-d3, a9-d6, j0-g3, j9-g6, a9-a8, b1-b0, b1-c0, b8-a7, b8-b7, c2-c1, c2-d1, c7-b6,
              c7-c6, c7-d6, h2-g1, h2-h1, h7-g6, h7-h6, h7-i6, i1-h0, i1-i0, i8-i7, i8-j7, j9-j8]

  - name: slides are listed, from c5, f8, g3 and g4
    tags: [variation]
    given:  # white c3 c4 c5 d8 e8 f8 g3 g4 h3 h4 i3 i4, city i9; black j7, city e0
      board: 8W1/3www4/9b//2w7/2w3www1/2w3www1///4B5
      turn: white
    then:
      moves: [c3-c6, c5-c2, d8-g8, f8-c8, g3-j3, g4-j4, i3-f3, i4-f4, c3-b2, c3-c2, c3-d2, c4-b3,
              c4-d3, c5-b4, c5-d4, d8-c7, d8-d7, d8-e7, e8-d7, e8-e7, e8-f7, f8-e7, f8-f7, f8-g7,
              g3-f2, g3-g2, g3-h2, g4-f3, h3-g2, h3-h2, h3-i2, i3-h2, i3-i2, i3-j2, i4-j3]

  - name: slides are listed, from d6, f4, g3 and i0
    tags: [variation]
    given:  # white b6 c6 d6 f2 f3 f4 g3 g4 g5 i0 i1 i2, city i9; black c3, city b0
      board: 8W1///1www6/6w3/5ww3/2b2ww3/5w2w1/8w1/1B6w1
      turn: white
    then:
      moves: [b6-e6, d6-a6, f2-f5, f4-f1, g3-g6, g5-g2, i0-i3, b6-a5, b6-b5, b6-c5, c6-b5, c6-c5,
              c6-d5, d6-c5, d6-d5, d6-e5, f2-e1, f2-f1, f2-g1, f3-e2, f3-g2, f4-e3, g3-g2, g3-h2,
              g4-h3, g5-h4, i1-h0, i1-j0, i2-h1, i2-j1]

  - name: slides are listed, from a9, i6, j0 and j9
    tags: [variation]
    given:  # white a9 b9 c9 h0 i0 i4 i5 i6 j0 j7 j8 j9, city f9; black f4, city d0
      board: www2W3w/9w/9w/8w1/8w1/5b2w1////3B3www
      turn: white
    then:
      moves: [a9-d9, i4-i7, i6-i3, j0-g0, j9-j6, a9-a8, a9-b8, b9-a8, b9-b8, b9-c8, c9-b8, c9-c8,
              c9-d8, i4-h3, i4-i3, i4-j3, i5-h4, i5-j4, i6-h5, i6-j5, j7-j6, j8-i7, j9-i8]

  - name: slides are listed, from a6, d0, j0 and j9
    tags: [variation]
    given:  # white a6 a7 a8 b0 c0 d0 h9 i9 j0 j1 j2 j9, city e9; black f2, city h0
      board: 4W2www/w9/w9/w9////5b3w/9w/1www3B1w
      turn: white
    then:
      moves: [a6-a9, a8-a5, b0-e0, d0-a0, j0-j3, j9-g9, a6-a5, a6-b5, a7-b6, a8-b7, h9-g8, h9-h8,
              h9-i8, i9-h8, i9-i8, i9-j8, j1-i0, j2-i1, j9-i8, j9-j8]

  - name: slides are listed, from a0, a9, g9 and j3
    tags: [variation]
    given:  # white a0 a1 a2 a7 a8 a9 g9 h9 i9 j1 j2 j3, city c9; black f3, city e0
      board: w1W3www1/w9/w9////5b3w/w8w/w8w/w3B5
      turn: white
    then:
      moves: [a0-a3, a9-a6, g9-j9, i9-f9, j1-j4, j3-j0, a1-b0, a2-b1, a7-a6, a7-b6, a8-b7, a9-b8,
              g9-f8, g9-g8, g9-h8, h9-g8, h9-h8, h9-i8, i9-h8, i9-i8, i9-j8, j1-i0, j1-j0, j2-i1,
              j3-i2]

  - name: slides are listed, from a0 to d0
    tags: [variation]
    given:  # white a0 a2 b0 c0, city h9; black j7, city h0
      board: 7W2//9b/////w9//www4B2
      turn: white
    then:
      moves: [a0-d0, a2-a1, a2-b1]
