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
    given:  # white j7, city f9; black a2 f4, city e0
      board: 5W4//9w///5b4//b9//4B5
      turn: black
    when: f4-e5
    then:
      board: 5W4//9w//4b5///b9//4B5
      turn: white

  - name: a soldier steps forward and to the right
    given:  # white j7, city f9; black a2 f4, city e0
      board: 5W4//9w///5b4//b9//4B5
      turn: black
    when: f4-g5
    then:
      board: 5W4//9w//6b3///b9//4B5
      turn: white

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

  # Each direction on every file and rank. The sides take turns, and left is the mover's.

  - name: soldiers step forward, from j9, g4, a1, c5, i2 and e2
    tags: [variation]
    given:  # white a1 i2 j9, city c9; black c5 e2 g4, city h0
      board: 2W6w////2b7/6b3//4b3w1/w9/7B2
      turn: white
    when:
      - move: j9-j8
        then: {board: 2W7/9w///2b7/6b3//4b3w1/w9/7B2}
      - move: g4-g5
        then: {board: 2W7/9w///2b3b3///4b3w1/w9/7B2}
      - move: a1-a0
        then: {board: 2W7/9w///2b3b3///4b3w1//w6B2}
      - move: c5-c6
        then: {board: 2W7/9w//2b7/6b3///4b3w1//w6B2}
      - move: i2-i1
        then: {board: 2W7/9w//2b7/6b3///4b5/8w1/w6B2}
      - e2-e3
    then:
      board: 2W7/9w//2b7/6b3//4b5//8w1/w6B2
      turn: white

  - name: soldiers step forward, from c6, d1, b3, j0, e8 and a8
    tags: [variation]
    given:  # white b3 c6 e8, city c9; black a8 d1 j0, city g0
      board: 2W7/b3w5//2w7///1w8//3b6/6B2b
      turn: white
    when:
      - move: c6-c5
        then: {board: 2W7/b3w5///2w7//1w8//3b6/6B2b}
      - move: d1-d2
        then: {board: 2W7/b3w5///2w7//1w8/3b6//6B2b}
      - move: b3-b2
        then: {board: 2W7/b3w5///2w7///1w1b6//6B2b}
      - move: j0-j1
        then: {board: 2W7/b3w5///2w7///1w1b6/9b/6B3}
      - move: e8-e7
        then: {board: 2W7/b9/4w5//2w7///1w1b6/9b/6B3}
      - a8-a9
    then:
      board: b1W7//4w5//2w7///1w1b6/9b/6B3
      turn: white

  - name: soldiers step forward and to the left, from a9, h1, i1, e3, b7 and f4
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a9 b7 i1, city e9; black e3 f4 h1, city b0
      board: w3W5//1w8///5b4/4b5//7bw1/1B8
      turn: white
    when:
      - move: a9-b8
        then: {board: 4W5/1w8/1w8///5b4/4b5//7bw1/1B8}
      - move: h1-g2
        then: {board: 4W5/1w8/1w8///5b4/4b5/6b3/8w1/1B8}
      - move: i1-j0
        then: {board: 4W5/1w8/1w8///5b4/4b5/6b3//1B7w}
      - move: e3-d4
        then: {board: 4W5/1w8/1w8///3b1b4//6b3//1B7w}
      - move: b7-c6
        then: {board: 4W5/1w8//2w7//3b1b4//6b3//1B7w}
      - f4-e5
    then:
      board: 4W5/1w8//2w7/4b5/3b6//6b3//1B7w
      turn: white

  - name: soldiers step forward and to the left, from g4, c7 and d3
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d3 g4, city g9; black c7, city g0
      board: 6W3//2b7///6w3/3w6///6B3
      turn: white
    when:
      - move: g4-h3
        then: {board: 6W3//2b7////3w3w2///6B3}
      - move: c7-b8
        then: {board: 6W3/1b8/////3w3w2///6B3}
      - d3-e2
    then:
      board: 6W3/1b8/////7w2/4w5//6B3
      turn: black

  - name: soldiers step forward and to the right, from j9, b4, b1, c7, f8 and f6
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b1 f8 j9, city h9; black b4 c7 f6, city h0
      board: 7W1w/5w4/2b7/5b4//1b8///1w8/7B2
      turn: white
    when:
      - move: j9-i8
        then: {board: 7W2/5w2w1/2b7/5b4//1b8///1w8/7B2}
      - move: b4-c5
        then: {board: 7W2/5w2w1/2b7/5b4/2b7////1w8/7B2}
      - move: b1-a0
        then: {board: 7W2/5w2w1/2b7/5b4/2b7/////w6B2}
      - move: c7-d8
        then: {board: 7W2/3b1w2w1//5b4/2b7/////w6B2}
      - move: f8-e7
        then: {board: 7W2/3b4w1/4w5/5b4/2b7/////w6B2}
      - f6-g7
    then:
      board: 7W2/3b4w1/4w1b3//2b7/////w6B2
      turn: white

  - name: soldiers step forward and to the right, from g6, g5 and c7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white c7 g6, city g9; black g5, city b0
      board: 6W3//2w7/6w3/6b3/////1B8
      turn: white
    when:
      - move: g6-f5
        then: {board: 6W3//2w7//5wb3/////1B8}
      - move: g5-h6
        then: {board: 6W3//2w7/7b2/5w4/////1B8}
      - c7-b6
    then:
      board: 6W3///1w5b2/5w4/////1B8
      turn: black

  # Near misses, in each direction and all over the board.

  - name: no step goes sideways, from a0, a9, b2, c3, e5, f7, h2, h7, j0 and j9
    tags: [variation]
    given:  # white a0 a9 b2 c3 e5 f7 h2 h7 j0 j9, city e9; black j7, city g0
      board: w3W4w//5w1w1b//4w5//2w7/1w5w2//w5B2w
      turn: white
    when:
      - {move: a0-b0, legal: false}
      - {move: a9-b9, legal: false}
      - {move: b2-c2, legal: false}
      - {move: c3-d3, legal: false}
      - {move: e5-f5, legal: false}
      - {move: f7-e7, legal: false}
      - {move: h2-g2, legal: false}
      - {move: h7-i7, legal: false}
      - {move: j0-i0, legal: false}
      - {move: j9-i9, legal: false}
    then: {turn: white}

  - name: no step goes sideways, from b3, c1, d6, d8, e4, f4, g6, g8, i1 and i5
    tags: [variation]
    given:  # white b3 c1 d6 d8 e4 f4 g6 g8 i1 i5, city i9; black a7, city g0
      board: 8W1/3w2w3/b9/3w2w3/8w1/4ww4/1w8//2w5w1/6B3
      turn: white
    when:
      - {move: b3-a3, legal: false}
      - {move: c1-b1, legal: false}
      - {move: d6-c6, legal: false}
      - {move: d8-e8, legal: false}
      - {move: e4-d4, legal: false}
      - {move: f4-g4, legal: false}
      - {move: g6-h6, legal: false}
      - {move: g8-f8, legal: false}
      - {move: i1-j1, legal: false}
      - {move: i5-h5, legal: false}
    then: {turn: white}

  - name: no step goes back, from a3, b6, c4, d6, e0, f7, g8, h1, i2 and j5
    tags: [variation]
    given:  # white a3 b6 c4 d6 e0 f7 g8 h1 i2 j5, city d9; black f4, city b0
      board: 3W6/6w3/5w4/1w1w6/9w/2w2b4/w9/8w1/7w2/1B2w5
      turn: white
    when:
      - {move: a3-b4, legal: false}
      - {move: b6-a7, legal: false}
      - {move: c4-c5, legal: false}
      - {move: d6-d7, legal: false}
      - {move: e0-e1, legal: false}
      - {move: f7-f8, legal: false}
      - {move: g8-h9, legal: false}
      - {move: h1-g2, legal: false}
      - {move: i2-j3, legal: false}
      - {move: j5-i6, legal: false}
    then: {turn: white}

  - name: no step goes two points, from a5, b6, c2, d7, e3, f6, g4, h3, i8 and j9
    tags: [variation]
    given:  # white a5 b6 c2 d7 e3 f6 g4 h3 i8 j9, city b9; black i5, city d0
      board: 1W7w/8w1/3w6/1w3w4/w7b1/6w3/4w2w2/2w7//3B6
      turn: white
    when:
      - {move: a5-a3, legal: false}
      - {move: b6-d4, legal: false}
      - {move: c2-e0, legal: false}
      - {move: d7-b5, legal: false}
      - {move: e3-c1, legal: false}
      - {move: f6-h4, legal: false}
      - {move: g4-g2, legal: false}
      - {move: h3-f1, legal: false}
      - {move: i8-i6, legal: false}
      - {move: j9-j7, legal: false}
    then: {turn: white}

  - name: no step ends on an own soldier, from b5, c7, d3, f1, g9, i4 and j6
    tags: [variation]
    given:  # white b5 b6 c4 c7 d2 d3 f1 g0 g9 h8 i4 i5 j3 j6, city d9; black e5, city c0
      board: 3W2w3/7w2/2w7/1w7w/1w2b3w1/2w5w1/3w5w/3w6/5w4/2B3w3
      turn: white
    when:
      - {move: b5-c4, legal: false}
      - {move: c7-b6, legal: false}
      - {move: d3-d2, legal: false}
      - {move: f1-g0, legal: false}
      - {move: g9-h8, legal: false}
      - {move: i4-j3, legal: false}
      - {move: j6-i5, legal: false}
    then: {turn: white}

  - name: no step ends on an own soldier, from a8, e2, f7 and h4
    tags: [variation]
    given:  # white a7 a8 e2 e6 f1 f7 h4 i3, city i9; black a4, city h0
      board: 8W1/w9/w4w4/4w5//b6w2/8w1/4w5/5w4/7B2
      turn: white
    when:
      - {move: a8-a7, legal: false}
      - {move: e2-f1, legal: false}
      - {move: f7-e6, legal: false}
      - {move: h4-i3, legal: false}
    then: {turn: white}

  - name: a step does not wrap round an edge, from a4, b0, c0, j0, j3 and j5
    tags: [variation]
    given:  # white a4 b0 c0 j0 j3 j5, city i9; black g4, city g0
      board: 8W1////9w/w5b3/9w///1ww3B2w
      turn: white
    when:
      - {move: a4-j2, legal: false}
      - {move: b0-a9, legal: false}
      - {move: c0-d9, legal: false}
      - {move: j0-j9, legal: false}
      - {move: j3-a3, legal: false}
      - {move: j5-a3, legal: false}
    then: {turn: white}

  - name: a step does not wrap round an edge, from a3, a7 and j2
    tags: [variation]
    given:  # white a3 a7 j2, city e9; black h6, city i0
      board: 4W5//w9/7b2///w9/9w//8B1
      turn: white
    when:
      - {move: a3-j3, legal: false}
      - {move: a7-j6, legal: false}
      - {move: j2-a1, legal: false}
    then: {turn: white}

  # Pieces nearby that must make no difference.

  - name: soldiers step onto every point of the far rank, from e1
    tags: [variation]
    given:  # white e1, city h9; black f6, city b0
      board: 7W2///5b4/////4w5/1B8
      turn: white
    when: e1-e0
    then:
      board: 7W2///5b4//////1B2w5
      turn: black

  - name: soldiers step onto every point of the far rank, from g1
    tags: [variation]
    given:  # white g1, city c9; black e3, city e0
      board: 2W7//////4b5//6w3/4B5
      turn: white
    when: g1-f0
    then:
      board: 2W7//////4b5///4Bw4
      turn: black

  - name: soldiers step onto every point of the far rank, from i1
    tags: [variation]
    given:  # white i1, city e9; black g4, city g0
      board: 4W5/////6b3///8w1/6B3
      turn: white
    when: i1-h0
    then:
      board: 4W5/////6b3////6Bw2
      turn: black

  - name: soldiers step onto every point of the far rank, from i1, in a second position
    tags: [variation]
    given:  # white i1, city g9; black e4, city d0
      board: 6W3/////4b5///8w1/3B6
      turn: white
    when: i1-i0
    then:
      board: 6W3/////4b5////3B4w1
      turn: black

  - name: soldiers step onto every point of the far rank, from g1, in a second position
    tags: [variation]
    given:  # white g1, city e9; black a4, city d0
      board: 4W5/////b9///6w3/3B6
      turn: white
    when: g1-g0
    then:
      board: 4W5/////b9////3B2w3
      turn: black

  - name: soldiers step onto every point of the far rank, from d1
    tags: [variation]
    given:  # white d1, city e9; black j5, city i0
      board: 4W5////9b////3w6/8B1
      turn: white
    when: d1-c0
    then:
      board: 4W5////9b/////2w5B1
      turn: black

  - name: soldiers step onto every point of the far rank, from a1
    tags: [variation]
    given:  # white a1, city g9; black j4, city d0
      board: 6W3/////9b///w9/3B6
      turn: white
    when: a1-b0
    then:
      board: 6W3/////9b////1w1B6
      turn: black

  - name: soldiers step onto every point of the far rank, from j1
    tags: [variation]
    given:  # white j1, city e9; black h2, city h0
      board: 4W5///////7b2/9w/7B2
      turn: white
    when: j1-j0
    then:
      board: 4W5///////7b2//7B1w
      turn: black

  - name: soldiers step onto every point of the far rank, from e1, in a second position
    tags: [variation]
    given:  # white e1, city h9; black g3, city c0
      board: 7W2//////6b3//4w5/2B7
      turn: white
    when: e1-d0
    then:
      board: 7W2//////6b3///2Bw6
      turn: black

  - name: soldiers step onto every point of the far rank, from a1, in a second position
    tags: [variation]
    given:  # white a1, city d9; black j3, city h0
      board: 3W6//////9b//w9/7B2
      turn: white
    when: a1-a0
    then:
      board: 3W6//////9b///w6B2
      turn: black

  - name: a soldier steps past the enemy city, from i1
    tags: [variation]
    given:  # white i1, city b9; black b3, city i0
      board: 1W8//////1b8//8w1/8B1
      turn: white
    when: i1-j0
    then:
      board: 1W8//////1b8///8Bw
      turn: black

  - name: a soldier steps past the enemy city, from i1, in a second position
    tags: [variation]
    given:  # white i1, city b9; black j4, city i0
      board: 1W8/////9b///8w1/8B1
      turn: white
    when: i1-h0
    then:
      board: 1W8/////9b////7wB1
      turn: black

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

  - name: no step onto an own soldier is listed, from a6, b8, c7, e2, g1, h9 and i4
    tags: [variation]
    given:  # white a5 a6 b7 b8 c6 c7 d1 e2 f0 g1 g8 h9 i4 j3, city d9; black a2, city b0
      board: 3W3w2/1w4w3/1ww7/w1w7/w9/8w1/9w/b3w5/3w2w3/1B3w4
      turn: white
    then:
      moves: [a5-a4, a5-b4, a6-b5, b7-b6, b8-a7, c6-b5, c6-c5, c6-d5, c7-b6, c7-d6, d1-c0, d1-d0,
              d1-e0, e2-e1, e2-f1, g1-g0, g1-h0, g8-f7, g8-g7, g8-h7, h9-h8, h9-i8, i4-h3, i4-i3,
              j3-i2, j3-j2]

  - name: no step onto an own soldier is listed, from d3, f3, g5 and j5
    tags: [variation]
    given:  # white c2 d3 e2 f3 g5 h4 i4 j5, city g9; black a5, city d0
      board: 6W3////b5w2w/7ww1/3w1w4/2w1w5//3B6
      turn: white
    then:
      moves: [c2-b1, c2-c1, c2-d1, d3-d2, e2-d1, e2-e1, e2-f1, f3-f2, f3-g2, g5-f4, g5-g4, h4-g3,
              h4-h3, h4-i3, i4-h3, i4-i3, i4-j3, j5-j4]

  - name: a step round an edge is not listed, from a4, b0, i0, j3, j5 and j7
    tags: [variation]
    given:  # white a4 b0 i0 j3 j5 j7, city c9; black d5, city g0
      board: 2W7//9w//3b5w/w9/9w///1w4B1w1
      turn: white
    then:
      moves: [a4-a3, a4-b3, j3-i2, j3-j2, j5-i4, j5-j4, j7-i6, j7-j6]

  - name: a step round an edge is not listed, from a4, a9 and e0
    tags: [variation]
    given:  # white a4 a9 e0, city h9; black c7, city h0
      board: w6W2//2b7///w9////4w2B2
      turn: white
    then:
      moves: [a4-a3, a4-b3, a9-a8, a9-b8]

  - name: every step is listed, from a0, c7, d1, e3, g8, h2, i5 and j9
    tags: [variation]
    given:  # white a0 c7 d1 e3 g8 h2 i5 j9, city d9; black d5, city i0
      board: 3W5w/6w3/2w7//3b4w1//4w5/7w2/3w6/w7B1
      turn: white
    then:
      moves: [c7-b6, c7-c6, c7-d6, d1-c0, d1-d0, d1-e0, e3-d2, e3-e2, e3-f2, g8-f7, g8-g7, g8-h7,
              h2-g1, h2-h1, h2-i1, i5-h4, i5-i4, i5-j4, j9-i8, j9-j8]

  - name: every step is listed, from a9, b6, f4 and j0
    tags: [variation]
    given:  # white a9 b6 f4 j0, city g9; black i6, city b0
      board: w5W3///1w6b1//5w4////1B7w
      turn: white
    then:
      moves: [a9-a8, a9-b8, b6-a5, b6-b5, b6-c5, f4-e3, f4-f3, f4-g3]
