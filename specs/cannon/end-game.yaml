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

  # Lists of legal moves. They are left out for an engine that waives `moves`.

  - name: a finished game has no moves
    given:  # white e1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/4w5/4B5
      turn: white
    when: e1-e0
    then:
      moves: []
