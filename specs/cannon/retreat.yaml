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
    given:  # white f5 j7, city f9; black a2 f4, city e0
      board: 5W4//9w//5w4/5b4//b9//4B5
      turn: black
    when: f4-d2
    then:
      board: 5W4//9w//5w4///b2b6//4B5
      turn: white

  - name: a threatened soldier retreats back and to the right
    given:  # white f5 j7, city f9; black a2 f4, city e0
      board: 5W4//9w//5w4/5b4//b9//4B5
      turn: black
    when: f4-h2
    then:
      board: 5W4//9w//5w4///b6b2//4B5
      turn: white

  - name: an enemy ahead and to the left allows a retreat
    given:  # white e5 j7, city f9; black a2 f4, city e0
      board: 5W4//9w//4w5/5b4//b9//4B5
      turn: black
    when: f4-f2
    then:
      board: 5W4//9w//4w5///b4b4//4B5
      turn: white

  - name: an enemy ahead and to the right allows a retreat
    given:  # white g5 j7, city f9; black a2 f4, city e0
      board: 5W4//9w//6w3/5b4//b9//4B5
      turn: black
    when: f4-f2
    then:
      board: 5W4//9w//6w3///b4b4//4B5
      turn: white

  - name: an enemy to the left allows a retreat
    given:  # white e4 j7, city f9; black a2 f4, city e0
      board: 5W4//9w///4wb4//b9//4B5
      turn: black
    when: f4-f2
    then:
      board: 5W4//9w///4w5//b4b4//4B5
      turn: white

  - name: an enemy to the right allows a retreat
    given:  # white g4 j7, city f9; black a2 f4, city e0
      board: 5W4//9w///5bw3//b9//4B5
      turn: black
    when: f4-f2
    then:
      board: 5W4//9w///6w3//b4b4//4B5
      turn: white

  - name: an enemy behind allows a retreat
    given:  # white e5 j7, city f9; black a2 e6, city e0
      board: 5W4//9w/4b5/4w5///b9//4B5
      turn: white
    when: e5-g7
    then:
      board: 5W4//6w2w/4b5////b9//4B5
      turn: black

  - name: an enemy behind and to the left allows a retreat
    given:  # white e3 j7, city f9; black a2 f4, city e0
      board: 5W4//9w///5b4/4w5/b9//4B5
      turn: black
    when: f4-f2
    then:
      board: 5W4//9w////4w5/b4b4//4B5
      turn: white

  - name: an enemy behind and to the right allows a retreat
    given:  # white g3 j7, city f9; black a2 f4, city e0
      board: 5W4//9w///5b4/6w3/b9//4B5
      turn: black
    when: f4-f2
    then:
      board: 5W4//9w////6w3/b4b4//4B5
      turn: white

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

  # Each direction on every file and rank. The sides take turns, and left is the mover's.

  - name: soldiers retreat back, from j7, c5, a0, i4, g6 and e8
    tags: [variation]
    given:  # white a0 b6 f9 g6 h4 j7, city c9; black b1 c5 e8 f6 i4 i8, city d0
      board: 2W2w4/4b3b1/9w/1w3bw3/2b7/7wb1///1b8/w2B6
      turn: white
    when:
      - move: j7-j9
        then: {board: 2W2w3w/4b3b1//1w3bw3/2b7/7wb1///1b8/w2B6}
      - move: c5-c3
        then: {board: 2W2w3w/4b3b1//1w3bw3//7wb1/2b7//1b8/w2B6}
      - move: a0-a2
        then: {board: 2W2w3w/4b3b1//1w3bw3//7wb1/2b7/w9/1b8/3B6}
      - move: i4-i2
        then: {board: 2W2w3w/4b3b1//1w3bw3//7w2/2b7/w7b1/1b8/3B6}
      - move: g6-g8
        then: {board: 2W2w3w/4b1w1b1//1w3b4//7w2/2b7/w7b1/1b8/3B6}
      - e8-e6
    then:
      board: 2W2w3w/6w1b1//1w2bb4//7w2/2b7/w7b1/1b8/3B6
      turn: white

  - name: soldiers retreat back, from d2, h6, j0, f9, a7 and b4
    tags: [variation]
    given:  # white a7 c4 d2 g7 g9 j0, city c9; black b4 b6 d1 f9 h6 i1, city g0
      board: 2W2bw3//w5w3/1b5b2//1bw7//3w6/3b4b1/6B2w
      turn: white
    when:
      - move: d2-d4
        then: {board: 2W2bw3//w5w3/1b5b2//1bww6///3b4b1/6B2w}
      - move: h6-h4
        then: {board: 2W2bw3//w5w3/1b8//1bww3b2///3b4b1/6B2w}
      - move: j0-j2
        then: {board: 2W2bw3//w5w3/1b8//1bww3b2//9w/3b4b1/6B3}
      - move: f9-f7
        then: {board: 2W3w3//w4bw3/1b8//1bww3b2//9w/3b4b1/6B3}
      - move: a7-a9
        then: {board: w1W3w3//5bw3/1b8//1bww3b2//9w/3b4b1/6B3}
      - b4-b2
    then:
      board: w1W3w3//5bw3/1b8//2ww3b2//1b7w/3b4b1/6B3
      turn: white

  - name: soldiers retreat back and to the left, from h7, h4, a0, f6, b4 and d8
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a0 b4 e9 f7 h7 i3, city i9; black a1 a4 d8 f6 h4 i7, city h0
      board: 4w3W1/3b6/5w1wb1/5b4//bw5b2/8w1//b9/w6B2
      turn: white
    when:
      - move: h7-j9
        then: {board: 4w3Ww/3b6/5w2b1/5b4//bw5b2/8w1//b9/w6B2}
      - move: h4-f2
        then: {board: 4w3Ww/3b6/5w2b1/5b4//bw8/8w1/5b4/b9/w6B2}
      - move: a0-c2
        then: {board: 4w3Ww/3b6/5w2b1/5b4//bw8/8w1/2w2b4/b9/7B2}
      - move: f6-d4
        then: {board: 4w3Ww/3b6/5w2b1///bw1b6/8w1/2w2b4/b9/7B2}
      - move: b4-d6
        then: {board: 4w3Ww/3b6/5w2b1/3w6//b2b6/8w1/2w2b4/b9/7B2}
      - d8-b6
    then:
      board: 4w3Ww//5w2b1/1b1w6//b2b6/8w1/2w2b4/b9/7B2
      turn: white

  - name: soldiers retreat back and to the left, from d6, e2 and h2
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d6 e1 h2, city d9; black e2 e5 g1, city i0
      board: 3W6///3w6/4b5///4b2w2/4w1b3/8B1
      turn: white
    when:
      - move: d6-f8
        then: {board: 3W6/5w4///4b5///4b2w2/4w1b3/8B1}
      - move: e2-c0
        then: {board: 3W6/5w4///4b5///7w2/4w1b3/2b5B1}
      - h2-j4
    then:
      board: 3W6/5w4///4b5/9w///4w1b3/2b5B1
      turn: black

  - name: soldiers retreat back and to the right, from c7, f3, j0, g6, f1 and b4
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b3 c7 e4 f1 g7 j0, city h9; black b4 d8 e0 f3 g6 i0, city b0
      board: 7W2/3b6/2w3w3/6b3//1b2w5/1w3b4//5w4/1B2b3bw
      turn: white
    when:
      - move: c7-a9
        then: {board: w6W2/3b6/6w3/6b3//1b2w5/1w3b4//5w4/1B2b3bw}
      - move: f3-h1
        then: {board: w6W2/3b6/6w3/6b3//1b2w5/1w8//5w1b2/1B2b3bw}
      - move: j0-h2
        then: {board: w6W2/3b6/6w3/6b3//1b2w5/1w8/7w2/5w1b2/1B2b3b1}
      - move: g6-i4
        then: {board: w6W2/3b6/6w3///1b2w3b1/1w8/7w2/5w1b2/1B2b3b1}
      - move: f1-d3
        then: {board: w6W2/3b6/6w3///1b2w3b1/1w1w6/7w2/7b2/1B2b3b1}
      - b4-d2
    then:
      board: w6W2/3b6/6w3///4w3b1/1w1w6/3b3w2/7b2/1B2b3b1
      turn: white

  - name: soldiers retreat back and to the right, from h2 and d5
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white e6 h2, city f9; black d5 i2, city h0
      board: 5W4///4w5/3b6///7wb1//7B2
      turn: white
    when:
      - move: h2-f4
        then: {board: 5W4///4w5/3b6/5w4//8b1//7B2}
      - d5-f3
    then:
      board: 5W4///4w5//5w4/5b4/8b1//7B2
      turn: white

  - name: an enemy ahead allows a retreat, from a6, a2, c4, f7, g3 and i8
    tags: [variation]
    given:  # white a3 a6 c4 f8 g3 i9, city b9; black a2 a5 c3 f7 g2 i8, city f0
      board: 1W6w1/5w2b1/5b4/w9/b9/2w7/w1b3w3/b5b3//5B4
      turn: white
    when:
      - move: a6-a8
        then: {board: 1W6w1/w4w2b1/5b4//b9/2w7/w1b3w3/b5b3//5B4}
      - move: a2-a0
        then: {board: 1W6w1/w4w2b1/5b4//b9/2w7/w1b3w3/6b3//b4B4}
      - move: c4-c6
        then: {board: 1W6w1/w4w2b1/5b4/2w7/b9//w1b3w3/6b3//b4B4}
      - move: f7-h5
        then: {board: 1W6w1/w4w2b1//2w7/b6b2//w1b3w3/6b3//b4B4}
      - move: g3-e5
        then: {board: 1W6w1/w4w2b1//2w7/b3w2b2//w1b7/6b3//b4B4}
      - i8-i6
    then:
      board: 1W6w1/w4w4//2w5b1/b3w2b2//w1b7/6b3//b4B4
      turn: white

  - name: an enemy ahead allows a retreat, from d5, e2, i2 and c2
    tags: [variation]
    given:  # white c3 d5 e3 i2, city e9; black c2 d4 e2 i1, city e0
      board: 4W5////3w6/3b6/2w1w5/2b1b3w1/8b1/4B5
      turn: white
    when:
      - move: d5-b7
        then: {board: 4W5//1w8///3b6/2w1w5/2b1b3w1/8b1/4B5}
      - move: e2-g0
        then: {board: 4W5//1w8///3b6/2w1w5/2b5w1/8b1/4B1b3}
      - move: i2-i4
        then: {board: 4W5//1w8///3b4w1/2w1w5/2b7/8b1/4B1b3}
      - c2-a0
    then:
      board: 4W5//1w8///3b4w1/2w1w5//8b1/b3B1b3
      turn: white

  - name: an enemy ahead and to the left allows a retreat, from a4, i2, e6, e8, d2 and d4
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a4 c5 d2 d9 e6 h3, city b9; black b3 d4 e1 e8 f5 i2, city b0
      board: 1W1w6/4b5//4w5/2w2b4/w2b6/1b5w2/3w4b1/4b5/1B8
      turn: white
    when:
      - move: a4-c6
        then: {board: 1W1w6/4b5//2w1w5/2w2b4/3b6/1b5w2/3w4b1/4b5/1B8}
      - move: i2-i0
        then: {board: 1W1w6/4b5//2w1w5/2w2b4/3b6/1b5w2/3w6/4b5/1B6b1}
      - move: e6-g8
        then: {board: 1W1w6/4b1w3//2w7/2w2b4/3b6/1b5w2/3w6/4b5/1B6b1}
      - move: e8-g6
        then: {board: 1W1w6/6w3//2w3b3/2w2b4/3b6/1b5w2/3w6/4b5/1B6b1}
      - move: d2-f4
        then: {board: 1W1w6/6w3//2w3b3/2w2b4/3b1w4/1b5w2//4b5/1B6b1}
      - d4-f2
    then:
      board: 1W1w6/6w3//2w3b3/2w2b4/5w4/1b5w2/5b4/4b5/1B6b1
      turn: white

  - name: an enemy ahead and to the left allows a retreat, from i3, h7 and h1
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white g8 h1 i3, city i9; black h7 i0 j2, city d0
      board: 8W1/6w3/7b2////8w1/9b/7w2/3B4b1
      turn: white
    when:
      - move: i3-g5
        then: {board: 8W1/6w3/7b2//6w3///9b/7w2/3B4b1}
      - move: h7-f5
        then: {board: 8W1/6w3///5bw3///9b/7w2/3B4b1}
      - h1-f3
    then:
      board: 8W1/6w3///5bw3//5w4/9b//3B4b1
      turn: black

  - name: an enemy ahead and to the right allows a retreat, from f4, a2, e6, h4, h2 and i8
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b3 e6 f4 h2 i5 j9, city f9; black a2 d5 e3 g1 h4 i8, city b0
      board: 5W3w/8b1//4w5/3b4w1/5w1b2/1w2b5/b6w2/6b3/1B8
      turn: white
    when:
      - move: f4-h6
        then: {board: 5W3w/8b1//4w2w2/3b4w1/7b2/1w2b5/b6w2/6b3/1B8}
      - move: a2-a0
        then: {board: 5W3w/8b1//4w2w2/3b4w1/7b2/1w2b5/7w2/6b3/bB8}
      - move: e6-c8
        then: {board: 5W3w/2w5b1//7w2/3b4w1/7b2/1w2b5/7w2/6b3/bB8}
      - move: h4-j2
        then: {board: 5W3w/2w5b1//7w2/3b4w1//1w2b5/7w1b/6b3/bB8}
      - move: h2-j4
        then: {board: 5W3w/2w5b1//7w2/3b4w1/9w/1w2b5/9b/6b3/bB8}
      - i8-g6
    then:
      board: 5W3w/2w7//6bw2/3b4w1/9w/1w2b5/9b/6b3/bB8
      turn: white

  - name: an enemy ahead and to the right allows a retreat, from g3, b3 and d7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white c4 d7 g3, city d9; black b3 c6 f2, city b0
      board: 3W6//3w6/2b7//2w7/1b4w3/5b4//1B8
      turn: white
    when:
      - move: g3-i5
        then: {board: 3W6//3w6/2b7/8w1/2w7/1b8/5b4//1B8}
      - move: b3-b1
        then: {board: 3W6//3w6/2b7/8w1/2w7//5b4/1b8/1B8}
      - d7-f9
    then:
      board: 3W1w4///2b7/8w1/2w7//5b4/1b8/1B8
      turn: black

  - name: an enemy to the left allows a retreat, from g2, c6, f6, f9, d1 and h4
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b6 d1 e9 f6 g2 g4, city h9; black c6 e1 f9 g6 h2 h4, city i0
      board: 4wb1W2///1wb2wb3//6wb2//6wb2/3wb5/8B1
      turn: white
    when:
      - move: g2-e4
        then: {board: 4wb1W2///1wb2wb3//4w1wb2//7b2/3wb5/8B1}
      - move: c6-c4
        then: {board: 4wb1W2///1w3wb3//2b1w1wb2//7b2/3wb5/8B1}
      - move: f6-d8
        then: {board: 4wb1W2/3w6//1w4b3//2b1w1wb2//7b2/3wb5/8B1}
      - move: f9-h7
        then: {board: 4w2W2/3w6/7b2/1w4b3//2b1w1wb2//7b2/3wb5/8B1}
      - move: d1-d3
        then: {board: 4w2W2/3w6/7b2/1w4b3//2b1w1wb2/3w6/7b2/4b5/8B1}
      - h4-j2
    then:
      board: 4w2W2/3w6/7b2/1w4b3//2b1w1w3/3w6/7b1b/4b5/8B1
      turn: white

  - name: an enemy to the left allows a retreat, from b7, j5 and i7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b7 i5 i7, city e9; black c7 j5 j7, city c0
      board: 4W5//1wb5wb//8wb/////2B7
      turn: white
    when:
      - move: b7-b9
        then: {board: 1w2W5//2b5wb//8wb/////2B7}
      - move: j5-h3
        then: {board: 1w2W5//2b5wb//8w1//7b2///2B7}
      - i7-g9
    then:
      board: 1w2W1w3//2b6b//8w1//7b2///2B7
      turn: black

  - name: an enemy to the right allows a retreat, from g2, a9, h7, b4, d1 and e6
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b9 c4 d1 f6 g2 h7, city i9; black a9 b4 c1 e6 f2 g7, city g0
      board: bw6W1//6bw2/4bw4//1bw7//5bw3/2bw6/6B3
      turn: white
    when:
      - move: g2-i4
        then: {board: bw6W1//6bw2/4bw4//1bw5w1//5b4/2bw6/6B3}
      - move: a9-c7
        then: {board: 1w6W1//2b3bw2/4bw4//1bw5w1//5b4/2bw6/6B3}
      - move: h7-f9
        then: {board: 1w3w2W1//2b3b3/4bw4//1bw5w1//5b4/2bw6/6B3}
      - move: b4-b2
        then: {board: 1w3w2W1//2b3b3/4bw4//2w5w1//1b3b4/2bw6/6B3}
      - move: d1-d3
        then: {board: 1w3w2W1//2b3b3/4bw4//2w5w1/3w6/1b3b4/2b7/6B3}
      - e6-e4
    then:
      board: 1w3w2W1//2b3b3/5w4//2w1b3w1/3w6/1b3b4/2b7/6B3
      turn: white

  - name: an enemy to the right allows a retreat, from b6, f5 and c0
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b6 c0 g5, city i9; black a6 b0 f5, city h0
      board: 8W1///bw8/5bw3/////1bw4B2
      turn: white
    when:
      - move: b6-b8
        then: {board: 8W1/1w8//b9/5bw3/////1bw4B2}
      - move: f5-f3
        then: {board: 8W1/1w8//b9/6w3//5b4///1bw4B2}
      - c0-c2
    then:
      board: 8W1/1w8//b9/6w3//5b4/2w7//1b5B2
      turn: black

  - name: an enemy behind allows a retreat, from e1, e4, c7, a5, g6 and g9
    tags: [variation]
    given:  # white a4 c7 e1 e3 g6 g8, city e9; black a5 c8 e2 e4 g7 g9, city i0
      board: 4W1b3/2b3w3/2w3b3/6w3/b9/w3b5/4w5/4b5/4w5/8B1
      turn: white
    when:
      - move: e1-g3
        then: {board: 4W1b3/2b3w3/2w3b3/6w3/b9/w3b5/4w1w3/4b5//8B1}
      - move: e4-c2
        then: {board: 4W1b3/2b3w3/2w3b3/6w3/b9/w9/4w1w3/2b1b5//8B1}
      - move: c7-a9
        then: {board: w3W1b3/2b3w3/6b3/6w3/b9/w9/4w1w3/2b1b5//8B1}
      - move: a5-c3
        then: {board: w3W1b3/2b3w3/6b3/6w3//w9/2b1w1w3/2b1b5//8B1}
      - move: g6-i8
        then: {board: w3W1b3/2b3w1w1/6b3///w9/2b1w1w3/2b1b5//8B1}
      - g9-e7
    then:
      board: w3W5/2b3w1w1/4b1b3///w9/2b1w1w3/2b1b5//8B1
      turn: white

  - name: an enemy behind allows a retreat, from a2, b6, h4 and i2
    tags: [variation]
    given:  # white a2 b5 h4 i1, city f9; black a3 b6 h5 i2, city b0
      board: 5W4///1b8/1w5b2/7w2/b9/w7b1/8w1/1B8
      turn: white
    when:
      - move: a2-c4
        then: {board: 5W4///1b8/1w5b2/2w4w2/b9/8b1/8w1/1B8}
      - move: b6-d4
        then: {board: 5W4////1w5b2/2wb3w2/b9/8b1/8w1/1B8}
      - move: h4-j6
        then: {board: 5W4///9w/1w5b2/2wb6/b9/8b1/8w1/1B8}
      - i2-g0
    then:
      board: 5W4///9w/1w5b2/2wb6/b9//8w1/1B4b3
      turn: white

  - name: an enemy behind and to the left allows a retreat, from e0, h5, a5, c8, f7 and b3
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white a2 a5 b7 e0 f7 g4, city i9; black b3 b6 c8 f1 g8 h5, city h0
      board: 8W1/2b3b3/1w3w4/1b8/w6b2/6w3/1b8/w9/5b4/4w2B2
      turn: white
    when:
      - move: e0-e2
        then: {board: 8W1/2b3b3/1w3w4/1b8/w6b2/6w3/1b8/w3w5/5b4/7B2}
      - move: h5-h3
        then: {board: 8W1/2b3b3/1w3w4/1b8/w9/6w3/1b5b2/w3w5/5b4/7B2}
      - move: a5-a7
        then: {board: 8W1/2b3b3/ww3w4/1b8//6w3/1b5b2/w3w5/5b4/7B2}
      - move: c8-c6
        then: {board: 8W1/6b3/ww3w4/1bb7//6w3/1b5b2/w3w5/5b4/7B2}
      - move: f7-f9
        then: {board: 5w2W1/6b3/ww8/1bb7//6w3/1b5b2/w3w5/5b4/7B2}
      - b3-b1
    then:
      board: 5w2W1/6b3/ww8/1bb7//6w3/7b2/w3w5/1b3b4/7B2
      turn: white

  - name: an enemy behind and to the left allows a retreat, from b2, g6 and g0
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white b2 f5 g0, city f9; black c3 g6 h1, city c0
      board: 5W4///6b3/5w4//2b7/1w8/7b2/2B3w3
      turn: white
    when:
      - move: b2-b4
        then: {board: 5W4///6b3/5w4/1w8/2b7//7b2/2B3w3}
      - move: g6-i4
        then: {board: 5W4////5w4/1w6b1/2b7//7b2/2B3w3}
      - g0-g2
    then:
      board: 5W4////5w4/1w6b1/2b7/6w3/7b2/2B7
      turn: black

  - name: an enemy behind and to the right allows a retreat, from c3, i5, f1, f9, j7 and b7
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white c3 c6 f1 g8 j4 j7, city b9; black b4 b7 e2 f9 i5 i8, city d0
      board: 1W3b4/6w1b1/1b7w/2w7/8b1/1b7w/2w7/4b5/5w4/3B6
      turn: white
    when:
      - move: c3-e5
        then: {board: 1W3b4/6w1b1/1b7w/2w7/4w3b1/1b7w//4b5/5w4/3B6}
      - move: i5-g3
        then: {board: 1W3b4/6w1b1/1b7w/2w7/4w5/1b7w/6b3/4b5/5w4/3B6}
      - move: f1-h3
        then: {board: 1W3b4/6w1b1/1b7w/2w7/4w5/1b7w/6bw2/4b5//3B6}
      - move: f9-d7
        then: {board: 1W8/6w1b1/1b1b5w/2w7/4w5/1b7w/6bw2/4b5//3B6}
      - move: j7-j9
        then: {board: 1W7w/6w1b1/1b1b6/2w7/4w5/1b7w/6bw2/4b5//3B6}
      - b7-b5
    then:
      board: 1W7w/6w1b1/3b6/2w7/1b2w5/1b7w/6bw2/4b5//3B6
      turn: white

  - name: an enemy behind and to the right allows a retreat, from d5, d3 and h2
    tags: [variation]
    description: Left and right are the mover's. White faces down the board.
    given:  # white d5 e2 h2, city e9; black c6 d3 g3, city b0
      board: 4W5///2b7/3w6//3b2b3/4w2w2//1B8
      turn: white
    when:
      - move: d5-f7
        then: {board: 4W5//5w4/2b7///3b2b3/4w2w2//1B8}
      - move: d3-b1
        then: {board: 4W5//5w4/2b7///6b3/4w2w2/1b8/1B8}
      - h2-h4
    then:
      board: 4W5//5w4/2b7//7w2/6b3/4w5/1b8/1B8
      turn: black

  # Near misses, in each direction and all over the board.

  - name: no retreat is made without an enemy, from c1, d6, e4, f2, g5, h7 and j3
    tags: [variation]
    given:  # white c1 d6 e4 f2 g5 h7 j3, city h9; black c4, city e0
      board: 7W2//7w2/3w6/6w3/2b1w5/9w/5w4/2w7/4B5
      turn: white
    when:
      - {move: c1-e3, legal: false}
      - {move: d6-b8, legal: false}
      - {move: e4-c6, legal: false}
      - {move: f2-d4, legal: false}
      - {move: g5-g7, legal: false}
      - {move: h7-f9, legal: false}
      - {move: j3-h5, legal: false}
    then: {turn: white}

  - name: no retreat is made without an enemy, from a0, b6, h3 and i5
    tags: [variation]
    given:  # white a0 b6 h3 i5, city d9; black j7, city h0
      board: 3W6//9b/1w8/8w1//7w2///w6B2
      turn: white
    when:
      - {move: a0-a2, legal: false}
      - {move: b6-b8, legal: false}
      - {move: h3-j5, legal: false}
      - {move: i5-i7, legal: false}
    then: {turn: white}

  - name: no retreat passes over an own soldier, from a0, d4, f1, g5 and j7
    tags: [variation]
    given:  # white a0 b1 d4 d5 f1 f2 f6 g5 j7 j8, city c9; black a1 c3 g1 h5 i7, city d0
      board: 2W7/9w/8bw/5w4/3w2wb2/3w6/2b7/5w4/bw3wb3/w2B6
      turn: white
    when:
      - {move: a0-c2, legal: false}
      - {move: d4-d6, legal: false}
      - {move: f1-f3, legal: false}
      - {move: g5-e7, legal: false}
      - {move: j7-j9, legal: false}
    then: {turn: white}

  - name: no retreat passes over an own soldier, from b3, c0, e6, h2 and i6
    tags: [variation]
    given:  # white b1 b3 b4 c0 e6 f7 h2 h3 i6 i7, city g9; black c1 c3 d6 g1 h6, city i0
      board: 6W3//5w2w1/3bw2bw1//1w8/1wb4w2/7w2/1wb3b3/2w5B1
      turn: white
    when:
      - {move: b3-b5, legal: false}
      - {move: c0-a2, legal: false}
      - {move: e6-g8, legal: false}
      - {move: h2-h4, legal: false}
      - {move: i6-i8, legal: false}
    then: {turn: white}

  - name: no retreat passes over an enemy, from d5, f7, g4, h0 and i6
    tags: [variation]
    given:  # white d5 f7 g4 h0 i6, city i9; black c4 c6 f5 f8 g3 g8 h1 h6 i1 i7, city d0
      board: 8W1/5bb3/5w2b1/2b4bw1/3w1b4/2b3w3/6b3//7bb1/3B3w2
      turn: white
    when:
      - {move: d5-b7, legal: false}
      - {move: f7-h9, legal: false}
      - {move: g4-e6, legal: false}
      - {move: h0-j2, legal: false}
      - {move: i6-i8, legal: false}
    then: {turn: white}

  - name: no retreat passes over an enemy, from a1, b7, c2, e3 and j3
    tags: [variation]
    given:  # white a1 b7 c2 e3 j3, city g9; black a2 a8 b3 c3 c8 f2 f4 i4 j2, city e0
      board: 6W3/b1b7/1w8///5b2b1/1bb1w4w/b1w2b3b/w9/4B5
      turn: white
    when:
      - {move: a1-a3, legal: false}
      - {move: b7-d9, legal: false}
      - {move: c2-c4, legal: false}
      - {move: e3-g5, legal: false}
      - {move: j3-h5, legal: false}
    then: {turn: white}

  - name: no retreat passes over an enemy, from h3 to f5
    tags: [variation]
    given:  # white h3, city g9; black g4 i2, city g0
      board: 6W3/////6b3/7w2/8b1//6B3
      turn: white
    when: {move: h3-f5, legal: false}
    then: {turn: white}

  - name: no retreat ends on an own soldier, from a3, d2, g7, h0 and i4
    tags: [variation]
    given:  # white a3 c5 d2 e9 f4 g7 h0 h2 i4 i6, city b9; black b2 e1 g8 h4 i0, city b0
      board: 1W2w5/6b3/6w3/8w1/2w7/5w1bw1/w9/1b1w3w2/4b5/1B5wb1
      turn: white
    when:
      - {move: a3-c5, legal: false}
      - {move: d2-f4, legal: false}
      - {move: g7-e9, legal: false}
      - {move: h0-h2, legal: false}
      - {move: i4-i6, legal: false}
    then: {turn: white}

  - name: no retreat ends on an own soldier, from b6, c1, e5, f1 and j4
    tags: [variation]
    given:  # white a3 b6 b8 c1 d3 e5 f1 g7 j4 j6, city e9; black c5 d2 e0 f5 i5, city i0
      board: 4W5/1w8/6w3/1w7w/2b1wb2b1/9w/w2w6/3b6/2w2w4/4b3B1
      turn: white
    when:
      - {move: b6-b8, legal: false}
      - {move: c1-a3, legal: false}
      - {move: e5-g7, legal: false}
      - {move: f1-d3, legal: false}
      - {move: j4-j6, legal: false}
    then: {turn: white}

  - name: no retreat ends on an enemy, from a3, b7, e6, f1 and i5
    tags: [variation]
    given:  # white a3 b7 e6 f1 i5, city i9; black b2 b9 c5 c7 d3 f2 f5 g8 i4 i7, city h0
      board: 1b6W1/6b3/1wb5b1/4w5/2b2b2w1/8b1/w2b6/1b3b4/5w4/7B2
      turn: white
    when:
      - {move: a3-c5, legal: false}
      - {move: b7-b9, legal: false}
      - {move: e6-g8, legal: false}
      - {move: f1-d3, legal: false}
      - {move: i5-i7, legal: false}
    then: {turn: white}

  - name: no retreat ends on an enemy, from c6, d0, g4, h2 and j7
    tags: [variation]
    given:  # white c6 d0 g4 h2 j7, city e9; black a8 d6 e0 e6 f2 h5 h9 i1 j4 j8, city b0
      board: 4W2b2/b8b/9w/2wbb5/7b2/6w2b//5b1w2/8b1/1B1wb5
      turn: white
    when:
      - {move: c6-a8, legal: false}
      - {move: d0-f2, legal: false}
      - {move: g4-e6, legal: false}
      - {move: h2-j4, legal: false}
      - {move: j7-h9, legal: false}
    then: {turn: white}

  - name: no retreat ends on the own city, from d7 and h7
    tags: [variation]
    given:  # white d7 h7, city f9; black e7 i8, city g0
      board: 5W4/8b1/3wb2w2///////6B3
      turn: white
    when:
      - {move: d7-f9, legal: false}
      - {move: h7-f9, legal: false}
    then: {turn: white}

  - name: no retreat ends on the own city, from h7 to h9
    tags: [variation]
    given:  # white h7, city h9; black h6, city g0
      board: 7W2//7w2/7b2//////6B3
      turn: white
    when: {move: h7-h9, legal: false}
    then: {turn: white}

  - name: enemies two points away allow no retreat, from b7, c2, d0 and h0
    tags: [variation]
    given:  # white b7 c2 d0 h0, city i9; black a0 a1 a2 a3 a4 d5 d6 d7 d8 d9 e2 g2 h2, city f0
      board: 3b4W1/3b6/1w1b6/3b6/3b6/b9/b9/b1w1b1bb2/b9/b2w1B1w2
      turn: white
    when:
      - {move: b7-b9, legal: false}
      - {move: c2-c4, legal: false}
      - {move: d0-d2, legal: false}
      - {move: h0-j2, legal: false}
    then: {turn: white}

  - name: enemies two points away allow no retreat, from e2 to e4
    tags: [variation]
    given:  # white e2, city e9; black c0 d0 e0 f0 g0, city i0
      board: 4W5///////4w5//2bbbbb1B1
      turn: white
    when: {move: e2-e4, legal: false}
    then: {turn: white}

  - name: own soldiers allow no retreat, from b1, c4, d1, d6, h6, i2 and j5
    tags: [variation]
    given:  # white a0 b1 b4 c4 d1 d6 e2 e5 g7 h6 i2 j2 j4 j5, city i9; black b6, city i0
      board: 8W1//6w3/1b1w3w2/4w4w/1ww6w//4w3ww/1w1w6/w7B1
      turn: white
    when:
      - {move: b1-b3, legal: false}
      - {move: c4-c6, legal: false}
      - {move: d1-d3, legal: false}
      - {move: d6-d8, legal: false}
      - {move: h6-h8, legal: false}
      - {move: i2-i4, legal: false}
      - {move: j5-j7, legal: false}
    then: {turn: white}

  - name: own soldiers allow no retreat, from d0 to f2
    tags: [variation]
    given:  # white d0 d1, city b9; black h4, city i0
      board: 1W8/////7b2///3w6/3w4B1
      turn: white
    when: {move: d0-f2, legal: false}
    then: {turn: white}

  - name: enemies beyond an edge allow no retreat, from a7, f0 and j2
    tags: [variation]
    given:  # white a7 f0 j2, city b9; black a0 a1 a2 a3 a4 e9 f9 g9 j5 j6 j7 j8 j9, city h0
      board: 1W2bbb2b/9b/w8b/9b/9b/b9/b9/b8w/b9/b4w1B2
      turn: white
    when:
      - {move: a7-a9, legal: false}
      - {move: f0-f2, legal: false}
      - {move: j2-j4, legal: false}
    then: {turn: white}

  - name: the enemy city alone allows no retreat, from c0 and e0
    tags: [variation]
    only: {retreat: near-soldier}
    given:  # white b4 c0 e0, city h9; black i5, city d0
      board: 7W2////8b1/1w8////2wBw5
      turn: white
    when:
      - {move: c0-c2, legal: false}
      - {move: e0-e2, legal: false}
    then: {turn: white}

  - name: the enemy city alone allows no retreat, from b1 and d1
    tags: [variation]
    only: {retreat: near-soldier}
    given:  # white b1 d1, city d9; black i3, city c0
      board: 3W6//////8b1//1w1w6/2B7
      turn: white
    when:
      - {move: b1-b3, legal: false}
      - {move: d1-d3, legal: false}
    then: {turn: white}

  - name: the enemy city alone allows no retreat, from f1 to f3
    tags: [variation]
    only: {retreat: near-soldier}
    given:  # white f1, city d9; black e7, city f0
      board: 3W6//4b5//////5w4/5B4
      turn: white
    when: {move: f1-f3, legal: false}
    then: {turn: white}

  - name: the enemy city alone allows a retreat, from h1
    tags: [variation]
    only: {retreat: near-piece}
    given:  # white h1, city f9; black j6, city h0
      board: 5W4///9b/////7w2/7B2
      turn: white
    when: h1-h3
    then:
      board: 5W4///9b///7w2///7B2
      turn: black

  - name: the enemy city alone allows a retreat, from a1
    tags: [variation]
    only: {retreat: near-piece}
    given:  # white a1, city f9; black c2, city b0
      board: 5W4///////2b7/w9/1B8
      turn: white
    when: a1-a3
    then:
      board: 5W4//////w9/2b7//1B8
      turn: black

  - name: the enemy city alone allows a retreat, from a0
    tags: [variation]
    only: {retreat: near-piece}
    given:  # white a0 c3, city b9; black a6, city b0
      board: 1W8///b9///2w7///wB8
      turn: white
    when: a0-a2
    then:
      board: 1W8///b9///2w7/w9//1B8
      turn: black

  - name: the enemy city alone allows a retreat, from c0
    tags: [variation]
    only: {retreat: near-piece}
    given:  # white b3 c0, city b9; black c7, city b0
      board: 1W8//2b7////1w8///1Bw7
      turn: white
    when: c0-c2
    then:
      board: 1W8//2b7////1w8/2w7//1B8
      turn: black

  - name: the enemy city alone allows a retreat, from g1
    tags: [variation]
    only: {retreat: near-piece}
    given:  # white g1, city i9; black d6, city f0
      board: 8W1///3b6/////6w3/5B4
      turn: white
    when: g1-g3
    then:
      board: 8W1///3b6///6w3///5B4
      turn: black

  - name: a retreat does not wrap round an edge, from a9, b6, c9, i8, j2 and j4
    tags: [variation]
    given:  # white a9 b6 c9 i8 j2 j4, city e9; black a8 b7 c8 i9 j3 j5, city e0
      board: w1w1W3b1/b1b5w1/1b8/1w8/9b/9w/9b/9w//4B5
      turn: white
    when:
      - {move: a9-c1, legal: false}
      - {move: b6-j9, legal: false}
      - {move: c9-c1, legal: false}
      - {move: i8-g0, legal: false}
      - {move: j2-b5, legal: false}
      - {move: j4-b5, legal: false}
    then: {turn: white}

  - name: a retreat does not wrap round an edge, from a0, b1 and i0
    tags: [variation]
    given:  # white a0 b1 i0, city g9; black a1 b2 i1, city d0
      board: 6W3///////1b8/bw6b1/w2B4w1
      turn: white
    when:
      - {move: a0-i2, legal: false}
      - {move: b1-j2, legal: false}
      - {move: i0-a2, legal: false}
    then: {turn: white}

  # Pieces nearby that must make no difference.

  - name: soldiers retreat from two enemies, from c4, g4 and g1
    tags: [variation]
    given:  # white c4 f5 g1 h4, city b9; black b4 d3 f1 g4 h0, city b0
      board: 1W8////5w4/1bw3bw2/3b6//5bw3/1B5b2
      turn: white
    when:
      - move: c4-c6
        then: {board: 1W8///2w7/5w4/1b4bw2/3b6//5bw3/1B5b2}
      - move: g4-i2
        then: {board: 1W8///2w7/5w4/1b5w2/3b6/8b1/5bw3/1B5b2}
      - g1-i3
    then:
      board: 1W8///2w7/5w4/1b5w2/3b4w1/8b1/5b4/1B5b2
      turn: black

  - name: soldiers retreat from five enemies, from e5, h2 and h6
    tags: [variation]
    given:  # white e5 g2 g3 h3 h6 i2 i3, city g9; black d4 d5 e4 f4 f5 g5 g6 h2 h5 i5 i6, city i0
      board: 6W3///6bwb1/3bwbbbb1/3bbb4/6www1/6wbw1//8B1
      turn: white
    when:
      - move: e5-c7
        then: {board: 6W3//2w7/6bwb1/3b1bbbb1/3bbb4/6www1/6wbw1//8B1}
      - move: h2-f0
        then: {board: 6W3//2w7/6bwb1/3b1bbbb1/3bbb4/6www1/6w1w1//5b2B1}
      - h6-h8
    then:
      board: 6W3/7w2/2w7/6b1b1/3b1bbbb1/3bbb4/6www1/6w1w1//5b2B1
      turn: black

  - name: soldiers retreat from an enemy, with own soldiers ahead and beside, from d7, b3 and i5
    tags: [variation]
    given:  # white a4 c7 d6 d7 h5 i4 i5, city e9; black b3 b4 c3 e6 j4, city f0
      board: 4W5//2ww6/3wb5/7ww1/wb6wb/1bb7///5B4
      turn: white
    when:
      - move: d7-f9
        then: {board: 4Ww4//2w7/3wb5/7ww1/wb6wb/1bb7///5B4}
      - move: b3-b1
        then: {board: 4Ww4//2w7/3wb5/7ww1/wb6wb/2b7//1b8/5B4}
      - i5-g7
    then:
      board: 4Ww4//2w3w3/3wb5/7w2/wb6wb/2b7//1b8/5B4
      turn: black

  - name: soldiers retreat from an enemy beside its city, from e1
    tags: [variation]
    given:  # white e1, city e9; black f0, city e0
      board: 4W5////////4w5/4Bb4
      turn: white
    when: e1-c3
    then:
      board: 4W5//////2w7///4Bb4
      turn: black

  # Lists of legal moves. They are left out for an engine that waives `moves`.

  - name: an enemy behind leaves two retreats
    given:  # white e5, city f9; black a2 e6, city e0
      board: 5W4///4b5/4w5///b9//4B5
      turn: white
    then:
      moves: [e5-g7, e5-c7, e5-d4, e5-e4, e5-f4]

  - name: an enemy behind and to the left leaves two retreats
    given:  # white e3 j7, city f9; black f4, city e0
      board: 5W4//9w///5b4/4w5///4B5
      turn: black
    then:
      moves: [f4-e5, f4-f2, f4-f5, f4-g5, f4-h2]

  - name: an enemy behind and to the right leaves two retreats
    given:  # white g3 j7, city f9; black f4, city e0
      board: 5W4//9w///5b4/6w3///4B5
      turn: black
    then:
      moves: [f4-d2, f4-e5, f4-f2, f4-f5, f4-g5]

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

  - name: no retreat over an own soldier is listed, from a7, h0 and j5
    tags: [variation]
    given:  # white a7 a8 h0 i1 i6 j5, city g9; black b6 g1 j4, city d0
      board: 6W3/w9/w9/1b6w1/9w/9b///6b1w1/3B3w2
      turn: white
    then:
      moves: [a7-c9, h0-h2, j5-j7, a7-a6, a7-b6, a8-b7, i1-i0, i1-j0, i6-h5, i6-i5, j5-i4, j5-j4]

  - name: no retreat over an enemy is listed, from a0, c5, f1 and j7
    tags: [variation]
    given:  # white a0 c5 f1 j7, city d9; black a1 b1 b6 d6 f2 g2 j8, city i0
      board: 3W6/9b/9w/1b1b6/2w7///5bb3/bb3w4/w7B1
      turn: white
    then:
      moves: [c5-c7, f1-d3, j7-h9, c5-b4, c5-c4, c5-d4, f1-e0, f1-f0, f1-g0, j7-i6, j7-j6]

  - name: no retreat onto an own soldier is listed, from a7, h6 and j0
    tags: [variation]
    given:  # white a7 a9 h2 h6 j0 j8, city h9; black b8 g5 j1, city d0
      board: w6W2/1b7w/w9/7w2/6b3///7w2/9b/3B5w
      turn: white
    then:
      moves: [h6-f8, h6-h8, a7-a6, a7-b6, a9-a8, a9-b8, h2-g1, h2-h1, h2-i1, h6-g5, h6-h5, h6-i5,
              j8-i7, j8-j7]

  - name: no retreat onto an enemy is listed, from a0, c7 and j0
    tags: [variation]
    given:  # white a0 c7 j0, city h9; black a1 a9 c2 d8 i1 j2, city d0
      board: b6W2/3b6/2w7/////2b6b/b7b1/w2B5w
      turn: white
    then:
      moves: [c7-c9, c7-b6, c7-c6, c7-d6]

  - name: no retreat onto the own city is listed, from c7 and e7
    tags: [variation]
    given:  # white c7 e7, city e9; black c8 f8, city f0
      board: 4W5/2b2b4/2w1w5///////5B4
      turn: white
    then:
      moves: [c7-a9, e7-c9, c7-b6, c7-c6, c7-d6, e7-d6, e7-e6, e7-f6]

  - name: no retreat onto the own city is listed, from g7 to e9
    tags: [variation]
    given:  # white g7, city e9; black g8, city f0
      board: 4W5/6b3/6w3///////5B4
      turn: white
    then:
      moves: [g7-i9, g7-f6, g7-g6, g7-h6]

  - name: no retreat is listed for enemies two points away, from b0, d5, e3 and g3
    tags: [variation]
    given:  # white b0 d5 e3 g3, city d9; black a2 b2 b3 b4 b5 b6 b7 f5 i1 i2 i3 i4 i5, city d0
      board: 3W6//1b8/1b8/1b1w1b2b1/1b6b1/1b2w1w1b1/bb6b1/8b1/1w1B6
      turn: white
    then:
      moves: [d5-c4, d5-d4, d5-e4, e3-d2, e3-e2, e3-f2, g3-f2, g3-g2, g3-h2]

  - name: no retreat is listed for enemies two points away, from g4 to g6
    tags: [variation]
    given:  # white g4, city c9; black e2 f2 g2 h2 i2, city e0
      board: 2W7/////6w3//4bbbbb1//4B5
      turn: white
    then:
      moves: [g4-f3, g4-g3, g4-h3]

  - name: no retreat is listed for own soldiers, from b1, b6, c3, d6, g5, h0 and h3
    tags: [variation]
    given:  # white a7 b1 b6 c1 c3 c4 d5 d6 f4 g0 g5 h0 h3 i4, city h9; black j6, city e0
      board: 7W2//w9/1w1w5b/3w2w3/2w2w2w1/2w4w2//1ww7/4B1ww2
      turn: white
    then:
      moves: [a7-a6, b1-a0, b1-b0, b1-c0, b6-a5, b6-b5, b6-c5, c1-b0, c1-c0, c1-d0, c3-b2, c3-c2,
              c3-d2, c4-b3, c4-d3, d5-d4, d5-e4, d6-c5, d6-e5, f4-e3, f4-f3, f4-g3, g5-g4, g5-h4,
              h3-g2, h3-h2, h3-i2, i4-i3, i4-j3]

  - name: no retreat is listed for own soldiers, from f4 to f6
    tags: [variation]
    given:  # white f4 g3, city c9; black e2, city g0
      board: 2W7/////5w4/6w3/4b5//6B3
      turn: white
    then:
      moves: [f4-e3, f4-f3, g3-f2, g3-g2, g3-h2]

  - name: no retreat is listed for enemies beyond an edge, from a2, e0 and j7
    tags: [variation]
    given:  # white a2 e0 j7, city i9; black a5 a6 a7 a8 a9 d9 e9 f9 j0 j1 j2 j3 j4, city g0
      board: b2bbb2W1/b9/b8w/b9/b9/9b/9b/w8b/9b/4w1B2b
      turn: white
    then:
      moves: [a2-a1, a2-b1, j7-i6, j7-j6]

  - name: no retreat from the enemy city is listed, from a1 and c1
    tags: [variation]
    only: {retreat: near-soldier}
    given:  # white a1 c1, city c9; black i2, city b0
      board: 2W7///////8b1/w1w7/1B8
      turn: white
    then:
      moves: [a1-a0, a1-b0, c1-b0, c1-c0, c1-d0]

  - name: no retreat from the enemy city is listed, from i1 to i3
    tags: [variation]
    only: {retreat: near-soldier}
    given:  # white i1, city c9; black h5, city i0
      board: 2W7////7b2////8w1/8B1
      turn: white
    then:
      moves: [i1-h0, i1-i0, i1-j0]

  - name: retreats from the enemy city are listed, from a1 and c1
    tags: [variation]
    only: {retreat: near-piece}
    given:  # white a1 c1, city f9; black h7, city b0
      board: 5W4//7b2//////w1w7/1B8
      turn: white
    then:
      moves: [a1-a3, a1-c3, c1-a3, c1-c3, c1-e3, a1-a0, a1-b0, c1-b0, c1-c0, c1-d0]

  - name: retreats from the enemy city are listed, from i1 to i3
    tags: [variation]
    only: {retreat: near-piece}
    given:  # white i1, city c9; black d2, city i0
      board: 2W7///////3b6/8w1/8B1
      turn: white
    then:
      moves: [i1-g3, i1-i3, i1-h0, i1-i0, i1-j0]

  - name: a retreat round an edge is not listed, from a7, b2, e8, g9, h9 and i2
    tags: [variation]
    given:  # white a7 b2 e8 g9 h9 i2, city c9; black a8 b3 e9 g8 h8 i3, city e0
      board: 2W1b1ww2/b3w1bb2/w9////1b6b1/1w6w1//4B5
      turn: white
    then:
      moves: [b2-d4, i2-g4, a7-a6, a7-b6, b2-a1, b2-b1, b2-c1, e8-d7, e8-e7, e8-f7, g9-f8, g9-g8,
              g9-h8, h9-g8, h9-h8, h9-i8, i2-h1, i2-i1, i2-j1]

  - name: a retreat round an edge is not listed, from b7, i1 and i4
    tags: [variation]
    given:  # white b7 i1 i4, city f9; black b8 i2 i5, city e0
      board: 5W4/1b8/1w8//8b1/8w1//8b1/8w1/4B5
      turn: white
    then:
      moves: [b7-d9, i1-g3, i4-g6, b7-a6, b7-b6, b7-c6, i1-h0, i1-i0, i1-j0, i4-h3, i4-i3, i4-j3]

  - name: retreats from an enemy behind are listed, from a0, b3, f4, h7 and i0
    tags: [variation]
    given:  # white a0 b3 f4 h7 i0, city d9; black a1 a4 f5 h8 j1, city d0
      board: 3W6/7b2/7w2//5b4/b4w4/1w8//b8b/w2B4w1
      turn: white
    then:
      moves: [a0-c2, b3-b5, b3-d5, f4-d6, f4-h6, h7-f9, h7-j9, i0-g2, i0-i2, b3-a2, b3-b2, b3-c2,
              f4-e3, f4-f3, f4-g3, h7-g6, h7-h6, h7-i6]

  - name: retreats from an enemy behind are listed, from c1, e5, g2, j0 and j5
    tags: [variation]
    given:  # white c1 e5 g2 j0 j5, city i9; black d2 d6 f3 i1 j6, city f0
      board: 8W1///3b5b/4w4w//5b4/3b2w3/2w5b1/5B3w
      turn: white
    then:
      moves: [c1-a3, c1-c3, e5-e7, e5-g7, g2-g4, g2-i4, j0-j2, j5-h7, c1-b0, c1-c0, c1-d0, e5-d4,
              e5-e4, e5-f4, g2-f1, g2-g1, g2-h1, j5-i4, j5-j4]

  - name: retreats from an enemy behind are listed, from a7, d3, d6, g1 and h4
    tags: [variation]
    given:  # white a7 d3 d6 g1 h4, city h9; black b8 c7 d4 g2 g5, city i0
      board: 7W2/1b8/w1b7/3w6/6b3/3b3w2/3w6/6b3/6w3/8B1
      turn: white
    then:
      moves: [a7-a9, d3-b5, d3-f5, d6-d8, d6-f8, g1-e3, g1-i3, h4-h6, h4-j6, a7-a6, a7-b6, d3-c2,
              d3-d2, d3-e2, d6-c5, d6-d5, d6-e5, g1-f0, g1-g0, g1-h0, h4-g3, h4-h3, h4-i3]

  - name: retreats from an enemy behind are listed, from c7, e2, f6, j0 and j7
    tags: [variation]
    given:  # white c7 e2 f6 j0 j7, city g9; black c8 e3 g7 i8 j1, city h0
      board: 6W3/2b5b1/2w3b2w/5w4///4b5/4w5/9b/7B1w
      turn: white
    then:
      moves: [c7-a9, c7-e9, e2-c4, e2-g4, f6-d8, f6-f8, j0-h2, j7-j9, c7-b6, c7-c6, c7-d6, e2-d1,
              e2-e1, e2-f1, f6-e5, f6-f5, f6-g5, j7-i6, j7-j6]

  - name: retreats from an enemy behind are listed, from a0 to a2
    tags: [variation]
    given:  # white a0 c3, city f9; black b1, city d0
      board: 5W4//////2w7//1b8/w2B6
      turn: white
    then:
      moves: [a0-a2, c3-b2, c3-c2, c3-d2]

  - name: retreats from an enemy ahead are listed, from a1, b6, d3, e5, i7 and j2
    tags: [variation]
    given:  # white a1 b6 d3 e5 i7 j2, city c9; black a0 a5 c2 f4 j1 j6, city f0
      board: 2W7//8w1/1w7b/b3w5/5b4/3w6/2b6w/w8b/b4B4
      turn: white
    then:
      moves: [a1-a3, a1-c3, b6-b8, b6-d8, d3-b5, d3-d5, d3-f5, e5-c7, e5-e7, e5-g7, i7-g9, i7-i9,
              j2-h4, j2-j4, a1-a0, a1-b0, b6-a5, b6-b5, b6-c5, d3-c2, d3-d2, d3-e2, e5-d4, e5-e4,
              e5-f4, i7-h6, i7-i6, i7-j6, j2-i1, j2-j1]

  - name: retreats from an enemy ahead are listed, from a6, c1, f7, g1, h4 and j7
    tags: [variation]
    given:  # white a6 c1 f7 g1 h4 j7, city e9; black b0 b5 e6 h0 h3 i6, city e0
      board: 4W5//5w3w/w3b3b1/1b8/7w2/7b2//2w3w3/1b2B2b2
      turn: white
    then:
      moves: [a6-a8, a6-c8, c1-a3, c1-c3, c1-e3, f7-d9, f7-f9, f7-h9, g1-e3, g1-g3, g1-i3, h4-f6,
              h4-h6, h4-j6, j7-h9, j7-j9, a6-a5, a6-b5, c1-b0, c1-c0, c1-d0, f7-e6, f7-f6, f7-g6,
              g1-f0, g1-g0, g1-h0, h4-g3, h4-h3, h4-i3, j7-i6, j7-j6]

  - name: retreats from three enemies are listed, from c2 to c4
    tags: [variation]
    given:  # white c2 i2, city f9; black b1 c1 d1, city g0
      board: 5W4///////2w5w1/1bbb6/6B3
      turn: white
    then:
      moves: [c2-a4, c2-c4, c2-e4, c2-b1, c2-c1, c2-d1, i2-h1, i2-i1, i2-j1]

  - name: retreats from an enemy beside its city are listed, from g1 to g3
    tags: [variation]
    given:  # white g1, city f9; black h0, city g0
      board: 5W4////////6w3/6Bb2
      turn: white
    then:
      moves: [g1-e3, g1-g3, g1-i3, g1-f0, g1-g0, g1-h0]

  - name: retreats of a soldier with its own side ahead are listed, from b2 to b4
    tags: [variation]
    given:  # white b1 b2, city g9; black c3, city e0
      board: 6W3//////2b7/1w8/1w8/4B5
      turn: white
    then:
      moves: [b2-b4, b1-a0, b1-b0, b1-c0, b2-a1, b2-c1]
