# A move that no rule allows, a malformed move, and a move out of turn or after the end are refused.
# A step with `legal: false` also demands that nothing has changed. The near misses of each rule are
# in that rule's own file.
game: cannon
rule: invalid-move
both_seats: true
scenarios:
  - name: a side may not move out of turn
    given:  # white e5 j7, city f9; black a2 c4, city e0
      board: 5W4//9w//4w5/2b7//b9//4B5
      turn: white
    when: {move: c4-c5, by: black, legal: false}
    then: {turn: white}

  - name: black may not open the game
    given: start
    when: {move: e0-e0, by: black, legal: false}
    then: {turn: white}

  - name: white may not move twice in a row
    given: start
    when:
      - f9-f9
      - e0-e0
      - d6-d5
      - {move: b6-b5, by: white, legal: false}
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/1w3w1w1w/3w6//b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5

  - name: a side may not move the opponent's soldier
    given:  # white e5 j7, city f9; black a2 c4, city e0
      board: 5W4//9w//4w5/2b7//b9//4B5
      turn: white
    when:
      - {move: c4-c5, legal: false}
      - {move: c4-c3, legal: false}
    then: {turn: white}

  - name: a side may not move for the opponent out of turn
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when: {move: e5-e4, by: black, legal: false}
    then: {turn: white}

  - name: a move may not start on an empty point
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when: {move: c5-c4, legal: false}
    then: {turn: white}

  - name: nobody may pass
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when: {move: e5-e5, legal: false}
    then: {turn: white}

  - name: a soldier does not leap like a knight
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: e5-d3, legal: false}
      - {move: e5-g4, legal: false}
    then: {turn: white}

  - name: a soldier does not cross the board
    given:  # white e8 j7, city f9; black a2, city e0
      board: 5W4/4w5/9w/////b9//4B5
      turn: white
    when: {move: e8-e1, legal: false}
    then: {turn: white}

  - name: an empty move is malformed
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when: {move: "", legal: false}
    then: {turn: white}

  - name: a move without its dash is malformed
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: e5e4, legal: false}
      - {move: "e5:e4", legal: false}
    then: {turn: white}

  - name: a move with one point is malformed
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: e5, legal: false}
      - {move: "e5-", legal: false}
      - {move: "-e4", legal: false}
    then: {turn: white}

  - name: a move with more after its second point is malformed
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: e5-e4-e3, legal: false}
      - {move: e5-e44, legal: false}
    then: {turn: white}

  - name: there is no file k
    given:  # white j5 j7, city f9; black a2, city e0
      board: 5W4//9w//9w///b9//4B5
      turn: white
    when:
      - {move: j5-k4, legal: false}
      - {move: k5-j4, legal: false}
    then: {turn: white}

  - name: there is no rank 10
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when: {move: e10-e9, legal: false}
    then: {turn: white}

  - name: files come before ranks
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when: {move: "5e-4e", legal: false}
    then: {turn: white}

  - name: a malformed opening move is refused
    given: start
    when:
      - {move: f9, legal: false}
      - {move: z9-z9, legal: false}
    then: {turn: white}

  - name: the game goes on after a refusal
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: e5-d3, legal: false}
      - e5-e4
    then:
      board: 5W4//9w///4w5//b9//4B5
      turn: black

  - name: the winner may not move after the end
    given:  # white e1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/4w5/4B5
      turn: white
    when:
      - e1-e0
      - {move: j7-j6, by: white, legal: false}
    then:
      board: 5W4//9w/////b9//4w5

  - name: the loser may not move after the end
    given:  # white e1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/4w5/4B5
      turn: white
    when:
      - e1-e0
      - {move: a2-a3, by: black, legal: false}
    then:
      board: 5W4//9w/////b9//4w5

  - name: the loser may not place a new city
    given:  # white e1 j7, city f9; black a2, city e0
      board: 5W4//9w/////b9/4w5/4B5
      turn: white
    when:
      - e1-e0
      - {move: c0-c0, by: black, legal: false}
    then:
      board: 5W4//9w/////b9//4w5

  - name: nobody may move after a whole game
    given: start
    when:
      - f9-f9
      - d0-d0
      - d6-d5
      - a3-a4
      - d5-d4
      - a4-a5
      - d4-d3
      - a5-a6
      - d3-d2
      - a6-a7
      - d2-d1
      - a7-a8
      - d1-d0
      - {move: b6-b5, by: white, legal: false}
      - {move: c3-c4, by: black, legal: false}
    then:
      board: 5W4/bw1w1w1w1w/1w1w1w1w1w/1w3w1w1w///2b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/3w6

  # Every kind of move, every shape, and every way to end.

  - name: no kind of move is made out of turn
    tags: [variation]
    given:  # white a8 c5 c6 h6, city f9; black c1 c2 c3 h5, city e0
      board: 5W4/w9//2w4w2/2w4b2//2b7/2b7/2b7/4B5
      turn: white
    when:
      - {move: c3-b4, by: black, legal: false}
      - {move: h5-h6, by: black, legal: false}
      - {move: h5-h3, by: black, legal: false}
      - {move: c1-c4, by: black, legal: false}
      - {move: c1-c5, by: black, legal: false}
      - {move: c1-c6, by: black, legal: false}
    then: {turn: white}

  - name: no kind of move is made with the opponent's soldiers
    tags: [variation]
    given:  # white a8 c5 c6 h6, city f9; black c1 c2 c3 h5, city e0
      board: 5W4/w9//2w4w2/2w4b2//2b7/2b7/2b7/4B5
      turn: white
    when:
      - {move: c3-b4, legal: false}
      - {move: h5-h6, legal: false}
      - {move: h5-h3, legal: false}
      - {move: c1-c4, legal: false}
      - {move: c1-c5, legal: false}
      - {move: c1-c6, legal: false}
      - {move: h5-h4, legal: false}
      - {move: e0-e1, legal: false}
    then: {turn: white}

  - name: no kind of move starts on an empty point
    tags: [variation]
    given:  # white j7, city f9; black a2 e4, city e0
      board: 5W4//9w///4b5//b9//4B5
      turn: white
    when:
      - {move: e5-e4, legal: false}
      - {move: e5-d4, legal: false}
      - {move: e5-e7, legal: false}
      - {move: d4-e4, legal: false}
      - {move: c9-c8, legal: false}
      - {move: a5-a4, legal: false}
      - {move: j1-j0, legal: false}
    then: {turn: white}

  - name: no knight's leap reaches an enemy
    tags: [variation]
    given:  # white e5, city f9; black c4 c6 d3 d7 f3 f7 g4 g6, city e0
      board: 5W4//3b1b4/2b3b3/4w5/2b3b3/3b1b4///4B5
      turn: white
    when:
      - {move: e5-c4, legal: false}
      - {move: e5-c6, legal: false}
      - {move: e5-d3, legal: false}
      - {move: e5-d7, legal: false}
      - {move: e5-f3, legal: false}
      - {move: e5-f7, legal: false}
      - {move: e5-g4, legal: false}
      - {move: e5-g6, legal: false}
    then: {turn: white}

  - name: no knight's leap reaches an empty point
    tags: [variation]
    given:  # white e5, city f9; black e4, city e0
      board: 5W4////4w5/4b5////4B5
      turn: white
    when:
      - {move: e5-c4, legal: false}
      - {move: e5-c6, legal: false}
      - {move: e5-d3, legal: false}
      - {move: e5-d7, legal: false}
      - {move: e5-f3, legal: false}
      - {move: e5-f7, legal: false}
      - {move: e5-g4, legal: false}
      - {move: e5-g6, legal: false}
    then: {turn: white}

  - name: a cannon does not slide beside its line
    tags: [variation]
    given:  # white e5 e6 e7 f6 g5, city f9; black a2, city e0
      board: 5W4//4w5/4ww4/4w1w3///b9//4B5
      turn: white
    when:
      - {move: e7-d4, legal: false}
      - {move: e7-f4, legal: false}
      - {move: e7-g4, legal: false}
      - {move: e7-h5, legal: false}
      - {move: e7-h6, legal: false}
    then: {turn: white}

  - name: a cannon does not shoot beside its line
    tags: [variation]
    given:  # white c5 c6 c7 d6 e5, city f9; black b2 b3 d2 d3 e3 f3 g2 g4 h3, city e0
      board: 5W4//2w7/2ww6/2w1w5/6b3/1b1bbb1b2/1b1b2b3//4B5
      turn: white
    when:
      - {move: c7-b3, legal: false}
      - {move: c7-d3, legal: false}
      - {move: c7-e3, legal: false}
      - {move: c7-f3, legal: false}
      - {move: c7-g4, legal: false}
      - {move: c7-b2, legal: false}
      - {move: c7-d2, legal: false}
      - {move: c7-g2, legal: false}
      - {move: c7-h3, legal: false}
    then: {turn: white}

  - name: a cannon reaches nothing seven or more points away
    tags: [variation]
    given:  # white a7 a8 a9, city f9; black a0 a1 a2, city e0
      board: w4W4/w9/w9/////b9/b9/b3B5
      turn: white
    when:
      - {move: a9-a2, legal: false}
      - {move: a9-a1, legal: false}
      - {move: a9-a0, legal: false}
    then: {turn: white}

  - name: a soldier on the home rank may not pass
    tags: [variation]
    given:  # white c9 j7, city f9; black a2, city e0
      board: 2w2W4//9w/////b9//4B5
      turn: white
    when:
      - {move: c9-c9, legal: false}
      - {move: j7-j7, legal: false}
    then: {turn: white}

  - name: there is no point beyond any edge
    tags: [variation]
    given:  # white a5 c0 h9 j7, city f9; black a2 h8, city e0
      board: 5W1w2/7b2/9w//w9///b9//2w1B5
      turn: white
    when:
      - {move: "a5-`4", legal: false}
      - {move: "c0-c-1", legal: false}
      - {move: "h9-h11", legal: false}
      - {move: "j7-k6", legal: false}
    then: {turn: white}

  - name: a move has no capitals or spaces
    tags: [variation]
    given:  # white e5 j7, city f9; black a2, city e0
      board: 5W4//9w//4w5///b9//4B5
      turn: white
    when:
      - {move: "E5-E4", legal: false}
      - {move: "e5 e4", legal: false}
      - {move: "e5 - e4", legal: false}
      - {move: "xe5-e4", legal: false}
    then: {turn: white}

  - name: nobody may move after the city is shot
    tags: [variation]
    given:  # white e2 e3 e4 j7, city f9; black a2, city e0
      board: 5W4//9w///4w5/4w5/b3w5//4B5
      turn: white
    when:
      - e4-e0
      - {move: j7-j6, by: white, legal: false}
      - {move: a2-a3, by: black, legal: false}
      - {move: c0-c0, by: black, legal: false}
    then:
      board: 5W4//9w///4w5/4w5/b3w5//

  - name: the winner may not move after the opponent is stuck
    tags: [variation]
    given:  # white e5, city f9; black b9, city e0
      board: 1b3W4////4w5/////4B5
      turn: white
    when:
      - e5-e4
      - {move: e4-e3, by: white, legal: false}
    then:
      board: 1b3W4/////4w5////4B5

  - name: a city may not be placed out of turn
    tags: [variation]
    given:  # white j7, no city; black a2, no city
      board: //9w/////b9//
      turn: white
    when: {move: e0-e0, by: black, legal: false}
    then: {turn: white}
