# What a bot is asked beyond the built-in scenarios: that the move it chooses is legal, and lists in
# which several rules meet. In most positions where it chooses, only one kind of move is possible.
game: cannon
rule: place-city
both_seats: true
scenarios:
  - name: the opening move is a placement
    given:
      board: /1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/
      turn: white
    then: {choice: legal}

  - name: the city is placed on a free point
    given:  # white b9 d9 f9 h9 j7, no city; black a2 c9 e9 g9, city e0
      board: 1wbwbwbw2//9w/////b9//4B5
      turn: white
    then: {choice: legal}

---
game: cannon
rule: step
both_seats: true
scenarios:
  - name: the chosen move is legal once the cities are placed
    given:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: white
    then: {choice: legal}

  - name: a lone soldier steps
    given:  # white a5, city f9; black a2, city e0
      board: 5W4////w9///b9//4B5
      turn: white
    then: {choice: legal}

---
game: cannon
rule: capture
both_seats: true
scenarios:
  - name: the only moves are captures
    given:  # white a8, city f9; black a2 a7 b7, city e0
      board: 5W4/w9/bb8/////b9//4B5
      turn: white
    then: {choice: legal}

---
game: cannon
rule: retreat
both_seats: true
scenarios:
  - name: the only move is a retreat
    given:  # white j0, city f9; black a2 j1, city e0
      board: 5W4///////b9/9b/4B4w
      turn: white
    then: {choice: legal}

  - name: an enemy ahead can be taken or fled from
    given:  # white e5, city f9; black a2 e4, city e0
      board: 5W4////4w5/4b5//b9//4B5
      turn: white
    then:
      moves: [e5-e4, e5-c7, e5-e7, e5-g7, e5-d4, e5-f4]

  - name: an enemy ahead and to the left can be taken or fled from
    given:  # white e5, city f9; black a2 f4, city e0
      board: 5W4////4w5/5b4//b9//4B5
      turn: white
    then:
      moves: [e5-f4, e5-c7, e5-e7, e5-g7, e5-d4, e5-e4]

  - name: an enemy ahead and to the right can be taken or fled from
    given:  # white e5, city f9; black a2 d4, city e0
      board: 5W4////4w5/3b6//b9//4B5
      turn: white
    then:
      moves: [e5-d4, e5-c7, e5-e7, e5-g7, e5-e4, e5-f4]

  - name: an enemy to the left can be taken or fled from
    given:  # white e5, city f9; black a2 f5, city e0
      board: 5W4////4wb4///b9//4B5
      turn: white
    then:
      moves: [e5-f5, e5-c7, e5-e7, e5-g7, e5-d4, e5-e4, e5-f4]

  - name: an enemy to the right can be taken or fled from
    given:  # white e5, city f9; black a2 d5, city e0
      board: 5W4////3bw5///b9//4B5
      turn: white
    then:
      moves: [e5-d5, e5-c7, e5-e7, e5-g7, e5-d4, e5-e4, e5-f4]

  - name: an enemy to the side can be taken or fled from, on the edges too
    given:  # white a0 b7 i5 j0, city e9; black a7 b0 i0 j5, city g0
      board: 4W5//bw8//8wb/////wb4B1bw
      turn: white
    then:
      moves: [a0-b0, b7-a7, i5-j5, j0-i0, a0-a2, a0-c2, b7-a6, b7-b6, b7-b9, b7-c6, b7-d9, i5-g7,
              i5-h4, i5-i4, i5-i7, i5-j4, j0-h2, j0-j2]

---
game: cannon
rule: slide
both_seats: true
scenarios:
  - name: the only move is a slide
    given:  # white h0 i0 j0, city f9; black a2, city b0
      board: 5W4///////b9//1B5www
      turn: white
    then: {choice: legal}

---
game: cannon
rule: shot
both_seats: true
scenarios:
  - name: the only moves are a slide and a shot
    given:  # white h0 i0 j0, city f9; black a2 e0, city b0
      board: 5W4///////b9//1B2b2www
      turn: white
    then: {choice: legal}
