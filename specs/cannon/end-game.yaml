# Taking or shooting the enemy city wins. So does leaving the opponent without a legal move. Then it
# is nobody's turn. There are no draws.
#
#       a b c d e f g h i j
#   9 | . . . . . W . . . . |
#   8 | . . . . . . . . . . |
#   7 | . . . . . . . . . w |
#   6 | . . . . . . . . . . |
#   5 | . . . . . . . . . . |
#   4 | . . . . . . . . . . |
#   3 | . . . . . . . . . . |
#   2 | b . . . . . . . . . |
#   1 | . . . . w . . . . . |
#   0 | . . . . B . . . . . |
#
# White wins with e1-e0.
game: cannon
rule: end-game
both_seats: true
scenarios:
  - name: taking the city wins
    given:  # white e1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/4w5/4B5
      turn: white
    when: e1-e0
    then:
      board: 5W4//9w/////b9//4w5
      turn: null
      winner: white

  - name: taking the city diagonally wins
    given:  # white d1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/3w6/4B5
      turn: white
    when: d1-e0
    then:
      board: 5W4//9w/////b9//4w5
      turn: null
      winner: white

  - name: a short shot at the city wins
    given:  # white e2 e3 e4 j7, city f9; black a2, city e0
      board: 5W4//9w///4w5/4w5/b3w5//4B5
      turn: white
    when: e4-e0
    then:
      board: 5W4//9w///4w5/4w5/b3w5//
      turn: null
      winner: white

  - name: a long shot at the city wins
    given:  # white e3 e4 e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5/4w5/4w5/b9//4B5
      turn: white
    when: e5-e0
    then:
      board: 5W4//9w//4w5/4w5/4w5/b9//
      turn: null
      winner: white

  - name: white marches from the start to take the city
    given: start
    when: [f9-f9, d0-d0, d6-d5, a3-a4, d5-d4, a4-a5, d4-d3, a5-a6, d3-d2, a6-a7, d2-d1, a7-a8,
           d1-d0]
    then:
      board: 5W4/bw1w1w1w1w/1w1w1w1w1w/1w3w1w1w///2b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/3w6
      turn: null
      winner: white

  - name: black marches from the start to take the city
    given: start
    when: [g9-g9, e0-e0, j6-j5, g3-g4, j5-j4, g4-g5, j4-j3, g5-g6, j3-j2, g6-g7, j2-j1, g7-g8,
           j1-j0, g8-g9]
    then:
      board: 6b3/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w2///b1b1b3b1/b1b1b1b1b1/b1b1b1b1b1/4B4w
      turn: null
      winner: black

  - name: taking the opponent's last soldier wins
    given:  # white e5 j7, city f9; black e4, city e0
      board: 5W4//9w//4w5/4b5////4B5
      turn: white
    when: e5-e4
    then:
      board: 5W4//9w///4w5////4B5
      turn: null
      winner: white

  - name: shooting the opponent's last soldier wins
    given:  # white e5 e6 e7 j7, city f9; black e3, city e0
      board: 5W4//4w4w/4w5/4w5//4b5///4B5
      turn: white
    when: e7-e3
    then:
      board: 5W4//4w4w/4w5/4w5/////4B5
      turn: null
      winner: white

  - name: a side whose soldiers are stuck on the far rank has lost
    given:  # white e5 j7, city f9; black b9 i9, city e0
      board: 1b3W2b1//9w//4w5/////4B5
      turn: white
    when: e5-e4
    then:
      board: 1b3W2b1//9w///4w5////4B5
      turn: null
      winner: white

  - name: stepping away from a soldier that could only retreat wins
    given:  # white b8 j7, city f9; black a9, city e0
      board: b4W4/1w8/9w///////4B5
      turn: white
    when: b8-c7
    then:
      board: b4W4//2w6w///////4B5
      turn: null
      winner: white

  - name: a side that runs out of moves loses only when its turn comes
    given:  # white h1, city f9; black a2, city e0
      board: 5W4///////b9/7w2/4B5
      turn: white
    when: h1-h0
    then: {turn: black, winner: null}

  - name: a side that walks its last soldier to the far rank loses
    given:  # white h1, city f9; black a2, city e0
      board: 5W4///////b9/7w2/4B5
      turn: white
    when: [h1-h0, a2-a3]
    then: {turn: null, winner: black}

  - name: a side without a city has not lost before it places one
    given: start
    when: f9-f9
    then: {turn: black, winner: null}

  - name: taking a soldier does not end the game
    given:  # white e5 j7, city f9; black a2 e4, city e0
      board: 5W4//9w//4w5/4b5//b9//4B5
      turn: white
    when: e5-e4
    then: {winner: null}

  - name: reaching the opponent's home rank does not win
    given:  # white h1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/7w2/4B5
      turn: white
    when: h1-h0
    then: {winner: null}

  - name: standing next to the city does not win
    given:  # white e2 j7, city f9; black a2, city e0
      board: 5W4//9w/////b3w5//4B5
      turn: white
    when: e2-e1
    then: {winner: null}

  - name: a side that can only retreat has not lost
    given:  # white b8 j7, city f9; black a9, city e0
      board: b4W4/1w8/9w///////4B5
      turn: white
    when: j7-j6
    then: {turn: black, winner: null}

  - name: a side that can only slide has not lost
    given:  # white j7, city h9; black a9 b9 c9, city e0
      board: bbb4W2//9w///////4B5
      turn: white
    when: j7-j6
    then: {turn: black, winner: null}

  - name: a side that can only capture has not lost
    given:  # white a7 a9 b7 b9 j7, city h9; black a8, city e0
      board: ww5W2/b9/ww7w///////4B5
      turn: white
    when: j7-j6
    then: {turn: black, winner: null}

  # The city on every file, and from each direction. Capturing it sideways is in capture.yaml.

  - name: taking the city on b0 from a1 wins
    tags: [variation]
    given:  # white a1, city c9; black a3, city b0
      board: 2W7//////b9//w9/1B8
      turn: white
    when: a1-b0
    then:
      board: 2W7//////b9///1w8
      turn: null
      winner: white

  - name: taking the city on c0 from d1 wins
    tags: [variation]
    given:  # white d1, city g9; black a7, city c0
      board: 6W3//b9//////3w6/2B7
      turn: white
    when: d1-c0
    then:
      board: 6W3//b9///////2w7
      turn: null
      winner: white

  - name: taking the city on d0 from d1 wins
    tags: [variation]
    given:  # white d1, city b9; black c7, city d0
      board: 1W8//2b7//////3w6/3B6
      turn: white
    when: d1-d0
    then:
      board: 1W8//2b7///////3w6
      turn: null
      winner: white

  - name: taking the city on f0 from e1 wins
    tags: [variation]
    given:  # white e1, city c9; black d3, city f0
      board: 2W7//////3b6//4w5/5B4
      turn: white
    when: e1-f0
    then:
      board: 2W7//////3b6///5w4
      turn: null
      winner: white

  - name: taking the city on g0 from h1 wins
    tags: [variation]
    given:  # white h1, city c9; black a5, city g0
      board: 2W7////b9////7w2/6B3
      turn: white
    when: h1-g0
    then:
      board: 2W7////b9/////6w3
      turn: null
      winner: white

  - name: taking the city on h0 from h1 wins
    tags: [variation]
    given:  # white h1, city b9; black b5, city h0
      board: 1W8////1b8////7w2/7B2
      turn: white
    when: h1-h0
    then:
      board: 1W8////1b8/////7w2
      turn: null
      winner: white

  - name: taking the city on i0 from h1 wins
    tags: [variation]
    given:  # white h1, city e9; black b7, city i0
      board: 4W5//1b8//////7w2/8B1
      turn: white
    when: h1-i0
    then:
      board: 4W5//1b8///////8w1
      turn: null
      winner: white

  - name: a short shot at the city on b0 from f4 wins
    tags: [variation]
    given:  # white d2 e3 f4, city g9; black b3, city b0
      board: 6W3/////5w4/1b2w5/3w6//1B8
      turn: white
    when: f4-b0
    then:
      board: 6W3/////5w4/1b2w5/3w6//
      turn: null
      winner: white

  - name: a short shot at the city on c0 from c4 wins
    tags: [variation]
    given:  # white c2 c3 c4, city h9; black e3, city c0
      board: 7W2/////2w7/2w1b5/2w7//2B7
      turn: white
    when: c4-c0
    then:
      board: 7W2/////2w7/2w1b5/2w7//
      turn: null
      winner: white

  - name: a short shot at the city on d0 from h4 wins
    tags: [variation]
    given:  # white f2 g3 h4, city b9; black g7, city d0
      board: 1W8//6b3///7w2/6w3/5w4//3B6
      turn: white
    when: h4-d0
    then:
      board: 1W8//6b3///7w2/6w3/5w4//
      turn: null
      winner: white

  - name: a short shot at the city on f0 from b4 wins
    tags: [variation]
    given:  # white b4 c3 d2, city f9; black j4, city f0
      board: 5W4/////1w7b/2w7/3w6//5B4
      turn: white
    when: b4-f0
    then:
      board: 5W4/////1w7b/2w7/3w6//
      turn: null
      winner: white

  - name: a short shot at the city on g0 from c4 wins
    tags: [variation]
    given:  # white c4 d3 e2, city e9; black f6, city g0
      board: 4W5///5b4//2w7/3w6/4w5//6B3
      turn: white
    when: c4-g0
    then:
      board: 4W5///5b4//2w7/3w6/4w5//
      turn: null
      winner: white

  - name: a short shot at the city on h0 from h4 wins
    tags: [variation]
    given:  # white h2 h3 h4, city e9; black b4, city h0
      board: 4W5/////1b5w2/7w2/7w2//7B2
      turn: white
    when: h4-h0
    then:
      board: 4W5/////1b5w2/7w2/7w2//
      turn: null
      winner: white

  - name: a short shot at the city on i0 from e4 wins
    tags: [variation]
    given:  # white e4 f3 g2, city f9; black i7, city i0
      board: 5W4//8b1///4w5/5w4/6w3//8B1
      turn: white
    when: e4-i0
    then:
      board: 5W4//8b1///4w5/5w4/6w3//
      turn: null
      winner: white

  - name: a short shot at the city to the left wins
    tags: [variation]
    given:  # white g5, city c9; black b6 e9 f9 g9, city c0
      board: 2W1bbb3///1b8/6w3/////2B7
      turn: black
    when: g9-c9
    then:
      board: 4bbb3///1b8/6w3/////2B7
      turn: null
      winner: black

  - name: a short shot at the city to the right wins
    tags: [variation]
    given:  # white d3, city h9; black d9 e9 f9 h7, city f0
      board: 3bbb1W2//7b2////3w6///5B4
      turn: black
    when: d9-h9
    then:
      board: 3bbb4//7b2////3w6///5B4
      turn: null
      winner: black

  - name: a long shot at the city on b0 from g5 wins
    tags: [variation]
    given:  # white e3 f4 g5, city e9; black c7, city b0
      board: 4W5//2b7//6w3/5w4/4w5///1B8
      turn: white
    when: g5-b0
    then:
      board: 4W5//2b7//6w3/5w4/4w5///
      turn: null
      winner: white

  - name: a long shot at the city on c0 from c5 wins
    tags: [variation]
    given:  # white c3 c4 c5, city g9; black e3, city c0
      board: 6W3////2w7/2w7/2w1b5///2B7
      turn: white
    when: c5-c0
    then:
      board: 6W3////2w7/2w7/2w1b5///
      turn: null
      winner: white

  - name: a long shot at the city on d0 from i5 wins
    tags: [variation]
    given:  # white g3 h4 i5, city b9; black a7, city d0
      board: 1W8//b9//8w1/7w2/6w3///3B6
      turn: white
    when: i5-d0
    then:
      board: 1W8//b9//8w1/7w2/6w3///
      turn: null
      winner: white

  - name: a long shot at the city on f0 from a5 wins
    tags: [variation]
    given:  # white a5 b4 c3, city c9; black i7, city f0
      board: 2W7//8b1//w9/1w8/2w7///5B4
      turn: white
    when: a5-f0
    then:
      board: 2W7//8b1//w9/1w8/2w7///
      turn: null
      winner: white

  - name: a long shot at the city on g0 from b5 wins
    tags: [variation]
    given:  # white b5 c4 d3, city h9; black a3, city g0
      board: 7W2////1w8/2w7/b2w6///6B3
      turn: white
    when: b5-g0
    then:
      board: 7W2////1w8/2w7/b2w6///
      turn: null
      winner: white

  - name: a long shot at the city on h0 from h5 wins
    tags: [variation]
    given:  # white h3 h4 h5, city h9; black c2, city h0
      board: 7W2////7w2/7w2/7w2/2b7//7B2
      turn: white
    when: h5-h0
    then:
      board: 7W2////7w2/7w2/7w2/2b7//
      turn: null
      winner: white

  - name: a long shot at the city on i0 from d5 wins
    tags: [variation]
    given:  # white d5 e4 f3, city b9; black h6, city i0
      board: 1W8///7b2/3w6/4w5/5w4///8B1
      turn: white
    when: d5-i0
    then:
      board: 1W8///7b2/3w6/4w5/5w4///
      turn: null
      winner: white

  - name: a long shot at the city to the left wins
    tags: [variation]
    given:  # white c4, city b9; black a7 e9 f9 g9, city b0
      board: 1W2bbb3//b9///2w7////1B8
      turn: black
    when: g9-b9
    then:
      board: 4bbb3//b9///2w7////1B8
      turn: null
      winner: black

  - name: a long shot at the city to the right wins
    tags: [variation]
    given:  # white j7, city i9; black a2 d9 e9 f9, city e0
      board: 3bbb2W1//9w/////b9//4B5
      turn: black
    when: d9-i9
    then:
      board: 3bbb4//9w/////b9//4B5
      turn: null
      winner: black

  # Whether a side has a move: each kind and direction as its only one.

  - name: a side stuck on files a, c, d, h and j has lost
    tags: [variation]
    given:  # white e5, city f9; black a9 c9 d9 h9 j9, city e0
      board: b1bb1W1b1b////4w5/////4B5
      turn: white
    when: e5-e4
    then:
      board: b1bb1W1b1b/////4w5////4B5
      turn: null
      winner: white

  - name: a side stuck on files e and g has lost
    tags: [variation]
    given:  # white e5, city b9; black e9 g9, city e0
      board: 1W2b1b3////4w5/////4B5
      turn: white
    when: e5-d4
    then:
      board: 1W2b1b3/////3w6////4B5
      turn: null
      winner: white

  - name: a side stuck on file f has lost
    tags: [variation]
    given:  # white e5, city b9; black f9, city c0
      board: 1W3b4////4w5/////2B7
      turn: white
    when: e5-f4
    then:
      board: 1W3b4/////5w4////2B7
      turn: null
      winner: white

  - name: a soldier walled in by its own side has no move
    tags: [variation]
    given:  # white e5, city f9; black a8 a9 b9, city e0
      board: bb3W4/b9///4w5/////4B5
      turn: white
    when: e5-e4
    then:
      board: bb3W4/b9////4w5////4B5
      turn: null
      winner: white

  - name: a slide can leave the opponent without a move
    tags: [variation]
    given:  # white c6 c7 c8, city f9; black b9, city e0
      board: 1b3W4/2w7/2w7/2w7//////4B5
      turn: white
    when: c8-c5
    then:
      board: 1b3W4//2w7/2w7/2w7/////4B5
      turn: null
      winner: white

  - name: a long shot at the last soldier wins
    tags: [variation]
    given:  # white c7 d6 e5, city f9; black h2, city e0
      board: 5W4//2w7/3w6/4w5///7b2//4B5
      turn: white
    when: c7-h2
    then:
      board: 5W4//2w7/3w6/4w5/////4B5
      turn: null
      winner: white

  - name: a side that can only step forward has not lost
    tags: [variation]
    given:  # white e5, city b9; black i9 j8, city f0
      board: 1W6b1/9b///4w5/////5B4
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  - name: a side that can only step forward and to the left has not lost
    tags: [variation]
    given:  # white e5, city b9; black j8 j9, city f0
      board: 1W7b/9b///4w5/////5B4
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  - name: a side that can only step forward and to the right has not lost
    tags: [variation]
    given:  # white e5, city i9; black a8 a9, city f0
      board: b7W1/b9///4w5/////5B4
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  - name: a side that can only retreat back has not lost
    tags: [variation]
    given:  # white a8 d7 e5, city i9; black b9, city f0
      board: 1b6W1/w9/3w6//4w5/////5B4
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  - name: a side that can only retreat back and to the left has not lost
    tags: [variation]
    given:  # white e5 j7 j8, city b9; black j9, city f0
      board: 1W7b/9w/9w//4w5/////5B4
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  - name: a side that can only retreat back and to the right has not lost
    tags: [variation]
    given:  # white b7 b8 e5, city i9; black b9, city f0
      board: 1b6W1/1w8/1w8//4w5/////5B4
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  - name: a side that can only slide to the left has not lost
    tags: [variation]
    given:  # white e5, city b9; black h9 i9 j9, city f0
      board: 1W5bbb////4w5/////5B4
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  - name: a side that can only slide to the right has not lost
    tags: [variation]
    given:  # white e5, city i9; black a9 b9 c9, city f0
      board: bbb5W1////4w5/////5B4
      turn: white
    when: e5-e4
    then: {turn: black, winner: null}

  - name: a lone soldier on any file or rank keeps its side in the game
    tags: [variation]
    given:  # white a9, city f9; black a0, city e0
      board: w4W4/////////b3B5
      turn: white
    when:
      - {move: a9-b8, then: {winner: null}}
      - {move: a0-b1, then: {winner: null}}
      - {move: b8-c7, then: {winner: null}}
      - {move: b1-c2, then: {winner: null}}
      - {move: c7-d6, then: {winner: null}}
      - {move: c2-d3, then: {winner: null}}
      - {move: d6-e5, then: {winner: null}}
      - {move: d3-e4, then: {winner: null}}
      - {move: e5-f4, then: {winner: null}}
      - {move: e4-f5, then: {winner: null}}
      - {move: f4-g3, then: {winner: null}}
      - {move: f5-g6, then: {winner: null}}
      - {move: g3-h2, then: {winner: null}}
      - {move: g6-h7, then: {winner: null}}
      - {move: h2-i1, then: {winner: null}}
      - h7-i8
    then: {winner: null}

  - name: a lone soldier on either edge keeps its side in the game
    tags: [variation]
    given:  # white j6, city f9; black j1, city e0
      board: 5W4///9w/////9b/4B5
      turn: white
    when:
      - {move: j6-j5, then: {winner: null}}
      - {move: j1-j2, then: {winner: null}}
      - j5-j4
    then: {winner: null}

  - name: shooting a soldier does not end the game
    tags: [variation]
    given:  # white c5 c6 c7 h6, city f9; black c3 h1 h2 h3, city e0
      board: 5W4//2w7/2w4w2/2w7//2b4b2/7b2/7b2/4B5
      turn: white
    when:
      - {move: c7-c3, then: {winner: null}}
      - h1-h6
    then: {winner: null}

  - name: taking a soldier on the home rank, or reaching a corner, does not win
    tags: [variation]
    given:  # white c1 j7, city f9; black a2 c0 i8, city e0
      board: 5W4/8b1/9w/////b9/2w7/2b1B5
      turn: white
    when:
      - {move: c1-c0, then: {winner: null}}
      - i8-j9
    then: {winner: null}

  - name: a retreat can leave the opponent without a move
    tags: [variation]
    given:  # white b7, city g9; black a8 a9 b9, city e0
      board: bb4W3/b9/1w8///////4B5
      turn: white
    when: b7-d9
    then:
      board: bb1w2W3/b9////////4B5
      turn: null
      winner: white

  # Lists of legal moves. They are left out for an engine that waives `moves`.

  - name: a finished game has no moves
    given:  # white e1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/4w5/4B5
      turn: white
    when: e1-e0
    then:
      moves: []

  - name: a game won by a shot has no moves
    given:  # white e2 e3 e4 j7, city f9; black a2, city e0
      board: 5W4//9w///4w5/4w5/b3w5//4B5
      turn: white
    when: e4-e0
    then:
      moves: []

  - name: a game won against a stuck side has no moves
    given:  # white e5, city f9; black b9, city e0
      board: 1b3W4////4w5/////4B5
      turn: white
    when: e5-e4
    then:
      moves: []
