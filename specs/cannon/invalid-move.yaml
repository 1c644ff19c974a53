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
