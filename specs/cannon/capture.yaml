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
      turn: black
    when: f4-e5
    then:
      board: 5W4//9w//4b5///b9//4B5
      turn: white

  - name: a soldier captures forward and to the right
    given:  # white g5 j7, city f9; black a2 f4, city e0
      board: 5W4//9w//6w3/5b4//b9//4B5
      turn: black
    when: f4-g5
    then:
      board: 5W4//9w//6b3///b9//4B5
      turn: white

  - name: a soldier captures to the left
    given:  # white e4 j7, city f9; black a2 f4, city e0
      board: 5W4//9w///4wb4//b9//4B5
      turn: black
    when: f4-e4
    then:
      board: 5W4//9w///4b5//b9//4B5
      turn: white

  - name: a soldier captures to the right
    given:  # white g4 j7, city f9; black a2 f4, city e0
      board: 5W4//9w///5bw3//b9//4B5
      turn: black
    when: f4-g4
    then:
      board: 5W4//9w///6b3//b9//4B5
      turn: white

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

  # Each direction on every file and rank. The sides take turns, and left is the mover's.

  - name: soldiers capture forward, from a9, e6, j1, c5, g6 and f2
    tags: [variation]
    given:  # white a9 c6 e7 f3 g6 j1, city h9; black a8 c5 e6 f2 g5 j0, city c0
      board: w6W2/b9/4w5/2w1b1w3/2b3b3//5w4/5b4/9w/2B6b
      turn: white
    when:
      - move: a9-a8
        then: {board: 7W2/w9/4w5/2w1b1w3/2b3b3//5w4/5b4/9w/2B6b}
      - move: e6-e7
        then: {board: 7W2/w9/4b5/2w3w3/2b3b3//5w4/5b4/9w/2B6b}
      - move: j1-j0
        then: {board: 7W2/w9/4b5/2w3w3/2b3b3//5w4/5b4//2B6w}
      - move: c5-c6
        then: {board: 7W2/w9/4b5/2b3w3/6b3//5w4/5b4//2B6w}
      - move: g6-g5
        then: {board: 7W2/w9/4b5/2b7/6w3//5w4/5b4//2B6w}
      - f2-f3
    then:
      board: 7W2/w9/4b5/2b7/6w3//5b4///2B6w
      turn: white

  - name: soldiers capture forward, from d2, b1, b5, a0, c7 and j8
    tags: [variation]
    given:  # white a1 b2 b5 c7 d2 j9, city d9; black a0 b1 b4 c6 d1 j8, city h0
      board: 3W5w/9b/2w7/2b7/1w8/1b8//1w1w6/wb1b6/b6B2
      turn: white
    when:
      - move: d2-d1
        then: {board: 3W5w/9b/2w7/2b7/1w8/1b8//1w8/wb1w6/b6B2}
      - move: b1-b2
        then: {board: 3W5w/9b/2w7/2b7/1w8/1b8//1b8/w2w6/b6B2}
      - move: b5-b4
        then: {board: 3W5w/9b/2w7/2b7//1w8//1b8/w2w6/b6B2}
      - move: a0-a1
        then: {board: 3W5w/9b/2w7/2b7//1w8//1b8/b2w6/7B2}
      - move: c7-c6
        then: {board: 3W5w/9b//2w7//1w8//1b8/b2w6/7B2}
      - j8-j9
    then:
      board: 3W5b///2w7//1w8//1b8/b2w6/7B2
      turn: white

  - name: soldiers capture forward and to the left, from a9, f1, i1, e5, g5 and h7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a9 d6 e2 g5 g8 i1, city i9; black b8 e5 f1 h4 h7 j0, city c0
      board: w7W1/1b4w3/7b2/3w6/4b1w3/7b2//4w5/5b2w1/2B6b
      turn: white
    when:
      - move: a9-b8
        then: {board: 8W1/1w4w3/7b2/3w6/4b1w3/7b2//4w5/5b2w1/2B6b}
      - move: f1-e2
        then: {board: 8W1/1w4w3/7b2/3w6/4b1w3/7b2//4b5/8w1/2B6b}
      - move: i1-j0
        then: {board: 8W1/1w4w3/7b2/3w6/4b1w3/7b2//4b5//2B6w}
      - move: e5-d6
        then: {board: 8W1/1w4w3/7b2/3b6/6w3/7b2//4b5//2B6w}
      - move: g5-h4
        then: {board: 8W1/1w4w3/7b2/3b6//7w2//4b5//2B6w}
      - h7-g8
    then:
      board: 8W1/1w4b3//3b6//7w2//4b5//2B6w
      turn: white

  - name: soldiers capture forward and to the left, from b6, g2 and h3
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b6 f3 h3, city e9; black c5 g2 i2, city e0
      board: 4W5///1w8/2b7//5w1w2/6b1b1//4B5
      turn: white
    when:
      - move: b6-c5
        then: {board: 4W5////2w7//5w1w2/6b1b1//4B5}
      - move: g2-f3
        then: {board: 4W5////2w7//5b1w2/8b1//4B5}
      - h3-i2
    then:
      board: 4W5////2w7//5b4/8w1//4B5
      turn: black

  - name: soldiers capture forward and to the right, from j9, d4, b1, f6, i7 and e3
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b1 e5 f4 g7 i7 j9, city c9; black a0 d4 e3 f6 h6 i8, city d0
      board: 2W6w/8b1/6w1w1/5b1b2/4w5/3b1w4/4b5//1w8/b2B6
      turn: white
    when:
      - move: j9-i8
        then: {board: 2W7/8w1/6w1w1/5b1b2/4w5/3b1w4/4b5//1w8/b2B6}
      - move: d4-e5
        then: {board: 2W7/8w1/6w1w1/5b1b2/4b5/5w4/4b5//1w8/b2B6}
      - move: b1-a0
        then: {board: 2W7/8w1/6w1w1/5b1b2/4b5/5w4/4b5///w2B6}
      - move: f6-g7
        then: {board: 2W7/8w1/6b1w1/7b2/4b5/5w4/4b5///w2B6}
      - move: i7-h6
        then: {board: 2W7/8w1/6b3/7w2/4b5/5w4/4b5///w2B6}
      - e3-f4
    then:
      board: 2W7/8w1/6b3/7w2/4b5/5b4////w2B6
      turn: white

  - name: soldiers capture forward and to the right, from d2, h1 and h4
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d2 h4 i2, city h9; black c1 g3 h1, city f0
      board: 7W2/////7w2/6b3/3w4w1/2b4b2/5B4
      turn: white
    when:
      - move: d2-c1
        then: {board: 7W2/////7w2/6b3/8w1/2w4b2/5B4}
      - move: h1-i2
        then: {board: 7W2/////7w2/6b3/8b1/2w7/5B4}
      - h4-g3
    then:
      board: 7W2//////6w3/8b1/2w7/5B4
      turn: black

  - name: soldiers capture to the left, from i9, e1, a0, d3, h4 and f6
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a0 c3 d1 e6 h4 i9, city d9; black b0 d3 e1 f6 i4 j9, city g0
      board: 3W4wb///4wb4//7wb1/2wb6//3wb5/wb4B3
      turn: white
    when:
      - move: i9-j9
        then: {board: 3W5w///4wb4//7wb1/2wb6//3wb5/wb4B3}
      - move: e1-d1
        then: {board: 3W5w///4wb4//7wb1/2wb6//3b6/wb4B3}
      - move: a0-b0
        then: {board: 3W5w///4wb4//7wb1/2wb6//3b6/1w4B3}
      - move: d3-c3
        then: {board: 3W5w///4wb4//7wb1/2b7//3b6/1w4B3}
      - move: h4-i4
        then: {board: 3W5w///4wb4//8w1/2b7//3b6/1w4B3}
      - f6-e6
    then:
      board: 3W5w///4b5//8w1/2b7//3b6/1w4B3
      turn: white

  - name: soldiers capture to the left, from c7, g8, b2, b9, i5 and j0
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a9 b2 c7 f8 i0 i5, city i9; black b9 c2 d7 g8 j0 j5, city f0
      board: wb6W1/5wb3/2wb6//8wb///1wb7//5B2wb
      turn: white
    when:
      - move: c7-d7
        then: {board: wb6W1/5wb3/3w6//8wb///1wb7//5B2wb}
      - move: g8-f8
        then: {board: wb6W1/5b4/3w6//8wb///1wb7//5B2wb}
      - move: b2-c2
        then: {board: wb6W1/5b4/3w6//8wb///2w7//5B2wb}
      - move: b9-a9
        then: {board: b7W1/5b4/3w6//8wb///2w7//5B2wb}
      - move: i5-j5
        then: {board: b7W1/5b4/3w6//9w///2w7//5B2wb}
      - j0-i0
    then:
      board: b7W1/5b4/3w6//9w///2w7//5B2b1
      turn: white

  - name: soldiers capture to the right, from j0, g4, b9, d2, e8 and e7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b9 e2 e8 f7 h4 j0, city i9; black a9 d2 d8 e7 g4 i0, city g0
      board: bw6W1/3bw5/4bw4///6bw2//3bw5//6B1bw
      turn: white
    when:
      - move: j0-i0
        then: {board: bw6W1/3bw5/4bw4///6bw2//3bw5//6B1w1}
      - move: g4-h4
        then: {board: bw6W1/3bw5/4bw4///7b2//3bw5//6B1w1}
      - move: b9-a9
        then: {board: w7W1/3bw5/4bw4///7b2//3bw5//6B1w1}
      - move: d2-e2
        then: {board: w7W1/3bw5/4bw4///7b2//4b5//6B1w1}
      - move: e8-d8
        then: {board: w7W1/3w6/4bw4///7b2//4b5//6B1w1}
      - e7-f7
    then:
      board: w7W1/3w6/5b4///7b2//4b5//6B1w1
      turn: white

  - name: soldiers capture to the right, from h1, h6, i4, a0, e6 and i9
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b0 e6 h1 i4 i6 j9, city d9; black a0 d6 g1 h4 h6 i9, city e0
      board: 3W4bw///3bw2bw1//7bw1///6bw2/bw2B5
      turn: white
    when:
      - move: h1-g1
        then: {board: 3W4bw///3bw2bw1//7bw1///6w3/bw2B5}
      - move: h6-i6
        then: {board: 3W4bw///3bw3b1//7bw1///6w3/bw2B5}
      - move: i4-h4
        then: {board: 3W4bw///3bw3b1//7w2///6w3/bw2B5}
      - move: a0-b0
        then: {board: 3W4bw///3bw3b1//7w2///6w3/1b2B5}
      - move: e6-d6
        then: {board: 3W4bw///3w4b1//7w2///6w3/1b2B5}
      - i9-j9
    then:
      board: 3W5b///3w4b1//7w2///6w3/1b2B5
      turn: white

  # Near misses, in each direction and all over the board.

  - name: no capture goes backward, from a2, b1, d5, e8, g3, h0 and j6
    tags: [variation]
    given:  # white a2 b1 d5 e8 g3 h0 j6, city c9; black a3 c2 d6 f9 g1 h4 i7, city d0
      board: 2W2b4/4w5/8b1/3b5w/3w6/7b2/b5w3/w1b7/1w4b3/3B3w2
      turn: white
    when:
      - {move: a2-a3, legal: false}
      - {move: b1-c2, legal: false}
      - {move: d5-d6, legal: false}
      - {move: e8-f9, legal: false}
      - {move: g3-h4, legal: false}
      - {move: h0-g1, legal: false}
      - {move: j6-i7, legal: false}
    then: {turn: white}

  - name: no capture goes backward, from c7, f4 and i2
    tags: [variation]
    given:  # white c7 f4 i2, city d9; black b8 e5 j3, city d0
      board: 3W6/1b8/2w7//4b5/5w4/9b/8w1//3B6
      turn: white
    when:
      - {move: c7-b8, legal: false}
      - {move: f4-e5, legal: false}
      - {move: i2-j3, legal: false}
    then: {turn: white}

  - name: no own soldier is captured sideways, from a0, b4, c1, d3, e7, g5 and h8
    tags: [variation]
    given:  # white a0 a4 b0 b4 c1 c3 d1 d3 e7 f7 g5 g8 h5 h8, city d9; black d5, city f0
      board: 3W6/6ww2/4ww4//3b2ww2/ww8/2ww6//2ww6/ww3B4
      turn: white
    when:
      - {move: a0-b0, legal: false}
      - {move: b4-a4, legal: false}
      - {move: c1-d1, legal: false}
      - {move: d3-c3, legal: false}
      - {move: e7-f7, legal: false}
      - {move: g5-h5, legal: false}
      - {move: h8-g8, legal: false}
    then: {turn: white}

  - name: no own soldier is captured sideways, from f9, i2 and j6
    tags: [variation]
    given:  # white e9 f9 i2 i6 j2 j6, city h9; black c7, city d0
      board: 4ww1W2//2b7/8ww////8ww//3B6
      turn: white
    when:
      - {move: f9-e9, legal: false}
      - {move: i2-j2, legal: false}
      - {move: j6-i6, legal: false}
    then: {turn: white}

  - name: no capture reaches two points, from a4, c0, c4, h9 and j6
    tags: [variation]
    given:  # white a4 c0 c4 h9 j6, city c9; black a0 a2 c2 j4 j9, city h0
      board: 2W4w1b///9w//w1w6b//b1b7//b1w4B2
      turn: white
    when:
      - {move: a4-c2, legal: false}
      - {move: c0-a0, legal: false}
      - {move: c4-a2, legal: false}
      - {move: h9-j9, legal: false}
      - {move: j6-j4, legal: false}
    then: {turn: white}

  - name: a capture does not wrap round an edge, from a3, a4, a7, b0, e0 and j1
    tags: [variation]
    given:  # white a3 a4 a7 b0 e0 j1, city h9; black a2 b9 f9 j2 j3 j8, city g0
      board: 1b3b1W2/9b/w9///w9/w8b/b8b/9w/1w2w1B3
      turn: white
    when:
      - {move: a3-j2, legal: false}
      - {move: a4-j3, legal: false}
      - {move: a7-j8, legal: false}
      - {move: b0-b9, legal: false}
      - {move: e0-f9, legal: false}
      - {move: j1-a2, legal: false}
    then: {turn: white}

  - name: a capture does not wrap round an edge, from a2, a8, h0, j3, j7 and j9
    tags: [variation]
    given:  # white a2 a8 h0 j3 j7 j9, city e9; black a3 a5 a9 g9 j2 j6, city e0
      board: b3W1b2w/w9/9w/9b/b9//b8w/w8b//4B2w2
      turn: white
    when:
      - {move: a2-j2, legal: false}
      - {move: a8-j6, legal: false}
      - {move: h0-g9, legal: false}
      - {move: j3-a3, legal: false}
      - {move: j7-a5, legal: false}
      - {move: j9-a9, legal: false}
    then: {turn: white}

  - name: a capture does not wrap round an edge, from a9, j1 and j6
    tags: [variation]
    given:  # white a9 j1 j6, city f9; black a0 a5 j9, city g0
      board: w4W3b///9w/b9////9w/b5B3
      turn: white
    when:
      - {move: a9-j9, legal: false}
      - {move: j1-a0, legal: false}
      - {move: j6-a5, legal: false}
    then: {turn: white}

  - name: capturing the city to the left wins
    tags: [variation]
    given:  # white j2, city b9; black c9 h6, city h0
      board: 1Wb7///7b2////9w//7B2
      turn: black
    when: c9-b9
    then:
      board: 1b8///7b2////9w//7B2
      turn: null
      winner: black

  - name: capturing the city to the right wins
    tags: [variation]
    given:  # white f5, city i9; black c3 h9, city g0
      board: 7bW1////5w4//2b7///6B3
      turn: black
    when: h9-i9
    then:
      board: 8b1////5w4//2b7///6B3
      turn: null
      winner: black

  - name: a side that can only capture to the left has not lost
    tags: [variation]
    given:  # white e5 h7 i9 j7, city c9; black j9, city e0
      board: 2W5wb//7w1w//4w5/////4B5
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  - name: a side that can only capture to the right has not lost
    tags: [variation]
    given:  # white a7 b9 c7 e5, city h9; black a9, city e0
      board: bw5W2//w1w7//4w5/////4B5
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  # Pieces nearby that must make no difference.

  - name: soldiers capture an enemy that has another behind it, from d3, h2, i5, c0 and d9
    tags: [variation]
    given:  # white c1 c2 d3 d9 f2 g2 i5, city i9; black b9 c0 c9 e2 f1 g3 h2 h4, city i0
      board: 1bbw4W1////8w1/7b2/3w2b3/2w1bwwb2/2w2b4/2b5B1
      turn: white
    when:
      - move: d3-e2
        then: {board: 1bbw4W1////8w1/7b2/6b3/2w1wwwb2/2w2b4/2b5B1}
      - move: h2-g2
        then: {board: 1bbw4W1////8w1/7b2/6b3/2w1wwb3/2w2b4/2b5B1}
      - move: i5-h4
        then: {board: 1bbw4W1/////7w2/6b3/2w1wwb3/2w2b4/2b5B1}
      - move: c0-c1
        then: {board: 1bbw4W1/////7w2/6b3/2w1wwb3/2b2b4/8B1}
      - d9-c9
    then:
      board: 1bw5W1/////7w2/6b3/2w1wwb3/2b2b4/8B1
      turn: black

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

  - name: no capture backward is listed, from a0, i8 and j3
    tags: [variation]
    given:  # white a0 i8 j3, city f9; black a1 a2 c2 h5 i4 j5 j9, city i0
      board: 5W3b/8w1///7b1b/8b1/9w/b1b7/b9/w7B1
      turn: white
    then:
      moves: [i8-h7, i8-i7, i8-j7, j3-i2, j3-j2]

  - name: no capture of an own soldier is listed, from a0, b3, i9 and j0
    tags: [variation]
    given:  # white a0 a3 b0 b3 i0 i9 j0 j9, city g9; black e5, city e0
      board: 6W1ww////4b5//ww8///ww2B3ww
      turn: white
    then:
      moves: [a3-a2, a3-b2, b3-a2, b3-b2, b3-c2, i9-h8, i9-i8, i9-j8, j9-i8, j9-j8]

  - name: a capture round an edge is not listed, from a3, a5, a6, a9, d0 and f0
    tags: [variation]
    given:  # white a3 a5 a6 a9 d0 f0, city g9; black d9 e9 j2 j3 j7 j8, city b0
      board: w2bb1W3/9b/9b/w9/w9//w8b/9b//1B1w1w4
      turn: white
    then:
      moves: [a3-a2, a3-b2, a5-a4, a5-b4, a6-b5, a9-a8, a9-b8]

  - name: a capture round an edge is not listed, from e0, j0, j2, j4, j5 and j9
    tags: [variation]
    given:  # white e0 j0 j2 j4 j5 j9, city b9; black a1 a2 a3 a5 a7 f9, city g0
      board: 1W3b3w//b9//b8w/9w/b9/b8w/b9/4w1B2w
      turn: white
    then:
      moves: [j2-i1, j2-j1, j4-i3, j4-j3, j5-i4, j9-i8, j9-j8]

  - name: a capture round an edge is not listed, from a0, a5 and j3
    tags: [variation]
    given:  # white a0 a5 j3, city i9; black a2 j0 j5, city f0
      board: 8W1////w8b//9w/b9//w4B3b
      turn: white
    then:
      moves: [a5-a4, a5-b4, j3-i2, j3-j2]

  - name: captures forward are listed, from b9, d8, i1 and j9
    tags: [variation]
    given:  # white b9 d8 i1 j5 j9, city f9; black a8 b8 c7 c8 d7 e7 g3 h0 i0 i3 i8 j0 j8, city f0
      board: 1w3W3w/bbbw4bb/2bbb5//9w//6b1b1//8w1/5B1bbb
      turn: white
    then:
      moves: [b9-a8, b9-b8, b9-c8, d8-c7, d8-c8, d8-d7, d8-e7, i1-h0, i1-i0, i1-j0, j9-i8, j9-j8,
              j5-i4, j5-j4]

  - name: captures forward are listed, from a9, g6 and h4
    tags: [variation]
    given:  # white a9 c3 g6 h4, city i9; black a8 b8 e8 f5 f6 g3 g5 g8 h3 h5 h6 i3 i8 j6, city c0
      board: w7W1/bb2b1b1b1//5bwb1b/5bbb2/7w2/2w3bbb1///2B7
      turn: white
    then:
      moves: [a9-a8, a9-b8, g6-f5, g6-f6, g6-g5, g6-h5, g6-h6, h4-g3, h4-h3, h4-i3, c3-b2, c3-c2,
              c3-d2]

  - name: captures forward are listed, from e7 and f2
    tags: [variation]
    given:  # white e7 f2 i6, city i9; black c9 d4 d6 e1 e6 e9 f1 f4 f6 g1 g9 h4, city i0
      board: 2b1b1b1W1//4w5/3bbb2w1//3b1b1b2//5w4/4bbb3/8B1
      turn: white
    then:
      moves: [e7-d6, e7-e6, e7-f6, f2-e1, f2-f1, f2-g1, i6-h5, i6-i5, i6-j5]

  - name: captures forward are listed, from c3 and g5
    tags: [variation]
    given:  # white c3 g5 h2, city h9; black a5 b2 c2 c5 d2 e5 e7 f4 g4 g7 h4 i7, city f0
      board: 7W2//4b1b1b1//b1b1b1w3/5bbb2/2w7/1bbb3w2//5B4
      turn: white
    then:
      moves: [c3-b2, c3-c2, c3-d2, g5-f4, g5-g4, g5-h4, h2-g1, h2-h1, h2-i1]

  - name: captures forward are listed, from a1 and j1
    tags: [variation]
    given:  # white a1 h7 j1, city d9; black a0 a3 b0 c3 h3 i0 j0 j3, city g0
      board: 3W6//7w2////b1b4b1b//w8w/bb4B1bb
      turn: white
    then:
      moves: [a1-a0, a1-b0, j1-i0, j1-j0, h7-g6, h7-h6, h7-i6]

  - name: captures forward are listed, from b1 to b0
    tags: [variation]
    given:  # white b1 f3, city g9; black a0 b0 b3 c0 d3, city f0
      board: 6W3//////1b1b1w4//1w8/bbb2B4
      turn: white
    then:
      moves: [b1-a0, b1-b0, b1-c0, f3-e2, f3-f2, f3-g2]

  - name: captures to the side are listed, from a9, b0, c8, g6 and i9
    tags: [variation]
    given:  # white a9 b0 c8 g6 i9, city g9;
            # black a0 b2 b8 b9 c0 d2 d8 e8 f6 g8 h6 h9 i8 j9, city i0
      board: wb4Wbwb/1bwbb1b1b1//5bwb2////1b1b6//bwb5B1
      turn: white
    then:
      moves: [a9-b8, a9-b9, b0-a0, b0-c0, c8-b8, c8-d8, g6-f6, g6-h6, i9-h9, i9-i8, i9-j9, a9-a8,
              c8-b7, c8-c7, c8-d7, g6-f5, g6-g5, g6-h5, i9-h8, i9-j8]

  - name: captures to the side are listed, from d9, e3, f8 and h2
    tags: [variation]
    given:  # white d9 e3 f8 h2, city i9; black c5 c9 d3 e5 e8 e9 f3 f4 g2 g5 g8 h4 i2 j4, city b0
      board: 2bwb3W1/4bwb3///2b1b1b3/5b1b1b/3bwb4/6bwb1//1B8
      turn: white
    then:
      moves: [d9-c9, d9-e8, d9-e9, e3-d3, e3-f3, f8-e8, f8-g8, h2-g2, h2-i2, d9-c8, d9-d8, e3-d2,
              e3-e2, e3-f2, f8-e7, f8-f7, f8-g7, h2-g1, h2-h1, h2-i1]

  - name: captures to the side are listed, from b5, g1, i4 and j9
    tags: [variation]
    given:  # white b5 g1 i4 j9, city d9; black a5 b7 c5 d7 e3 f1 g3 g6 h1 h4 i3 i6 i9 j4, city b0
      board: 3W4bw//1b1b6/6b1b1/bwb7/7bwb/4b1b1b1//5bwb2/1B8
      turn: white
    then:
      moves: [b5-a5, b5-c5, g1-f1, g1-h1, i4-h4, i4-i3, i4-j4, j9-i9, b5-a4, b5-b4, b5-c4, g1-f0,
              g1-g0, g1-h0, i4-h3, i4-j3, j9-i8, j9-j8]

  - name: captures to the side are listed, from a0, b9, g7 and i0
    tags: [variation]
    given:  # white a0 b9 g7 i0, city h9; black a2 a9 b0 c2 c9 e9 f7 g2 g9 h0 h7 i2 i9 j0, city d0
      board: bwb1b1bWb1//5bwb2/////b1b3b1b1//wb1B3bwb
      turn: white
    then:
      moves: [a0-b0, b9-a9, b9-c9, g7-f7, g7-h7, i0-h0, i0-j0, b9-a8, b9-b8, b9-c8, g7-f6, g7-g6,
              g7-h6]

  - name: captures to the side are listed, from j0 to i0
    tags: [variation]
    given:  # white e5 j0, city h9; black h2 i0 j2, city e0
      board: 7W2////4w5///7b1b//4B3bw
      turn: white
    then:
      moves: [j0-i0, e5-d4, e5-e4, e5-f4]

  - name: a capture of the city is listed, from h1, i0 and i1
    tags: [variation]
    given:  # white h1 i0 i1, city b9; black f3 g2 g3 h3 i2 i3 j3, city h0
      board: 1W8//////5bbbbb/6b1b1/7ww1/7Bw1
      turn: white
    then:
      moves: [h1-h0, i0-h0, i1-h0, h1-g0, i1-j0]

  - name: a capture of the city is listed, from c0 and c1
    tags: [variation]
    given:  # white c0 c1, city e9; black a2 a3 c2 c3 e2 e3, city d0
      board: 4W5//////b1b1b5/b1b1b5/2w7/2wB6
      turn: white
    then:
      moves: [c0-d0, c1-d0, c1-b0]

  - name: a capture of the city is listed, from c1 to b0
    tags: [variation]
    given:  # white c1, city c9; black a3 c3 e3, city b0
      board: 2W7//////b1b1b5//2w7/1B8
      turn: white
    then:
      moves: [c1-b0, c1-c0, c1-d0]

  - name: a capture of the city is listed, from d0 to c0
    tags: [variation]
    given:  # white a7 d0, city e9; black b2 d2 f2, city c0
      board: 4W5//w9/////1b1b1b4//2Bw6
      turn: white
    then:
      moves: [d0-c0, a7-a6, a7-b6]

  - name: a capture of the city is listed, from h0 to i0
    tags: [variation]
    given:  # white g6 h0, city i9; black f2 h2 j2, city i0
      board: 8W1///6w3////5b1b1b//7wB1
      turn: white
    then:
      moves: [h0-i0, g6-f5, g6-g5, g6-h5]

  - name: a capture of the city is listed, from d1 to e0
    tags: [variation]
    given:  # white d1, city c9; black b3 d3 f3, city e0
      board: 2W7//////1b1b1b4//3w6/4B5
      turn: white
    then:
      moves: [d1-e0, d1-c0, d1-d0]

  - name: a capture of the city is listed, from h0 to g0
    tags: [variation]
    given:  # white c2 h0, city f9; black f2 h2 j2, city g0
      board: 5W4///////2w2b1b1b//6Bw2
      turn: white
    then:
      moves: [h0-g0, c2-b1, c2-c1, c2-d1]

  - name: a capture of the city is listed, from e1 to f0
    tags: [variation]
    given:  # white e1, city f9; black c3 e3 g3, city f0
      board: 5W4//////2b1b1b3//4w5/5B4
      turn: white
    then:
      moves: [e1-f0, e1-d0, e1-e0]

  - name: an enemy beside a cannon can be captured, but is no part of it and stops its slide, from a9 and d8
    tags: [variation]
    given:  # white a9 c9 d8 e8, city h9; black b9 e9 f8 f9 h8 i8, city b0
      board: wbw1bb1W2/3wwb1bb1////////1B8
      turn: white
    then:
      moves: [a9-b9, c9-b9, e8-f8, a9-a8, a9-b8, c9-b8, c9-c8, d8-c7, d8-d7, d8-e7, e8-d7, e8-e7,
              e8-f7]

  - name: an enemy beside a cannon can be captured, but is no part of it and stops its slide, from a8, j8 and j9
    tags: [variation]
    given:  # white a8 b8 c8 h8 i8 i9 j8 j9, city d9; black d8 e9 f9 g8 h9, city d0
      board: 3Wbb1bww/wwwb2bwww////////3B6
      turn: white
    then:
      moves: [c8-d8, h8-g8, i9-h9, a8-a7, a8-b7, b8-a7, b8-b7, b8-c7, c8-b7, c8-c7, c8-d7, h8-g7,
              h8-h7, h8-i7, i8-h7, i8-i7, i8-j7, j8-i7, j8-j7]

  - name: an enemy beside a cannon can be captured, but is no part of it and stops its slide, from h9 to e9
    tags: [variation]
    given:  # white f9 h9, city b9; black a6 c9 d9 g9, city g0
      board: 1Wbb1wbw2///b9//////6B3
      turn: white
    then:
      moves: [f9-g9, h9-g9, f9-e8, f9-f8, f9-g8, h9-g8, h9-h8, h9-i8]
