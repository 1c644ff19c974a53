# A side without a city must place it, on an empty point of its home rank other than the corners.
# White's home is rank 9 and black's is rank 0. The move names the point twice, as in f9-f9.
# Once placed, a city never moves.
#
# `both_seats` plays each position a second time, with the board turned half round and the colours
# exchanged. So in every file, what is written for white is demanded of black too.
game: cannon
rule: place-city
both_seats: true
scenarios:
  - name: white opens the game by placing its city
    given: start
    when: f9-f9
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/
      turn: black

  - name: black answers by placing its own
    given: start
    when: [f9-f9, e0-e0]
    then:
      board: 5W4/1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/4B5
      turn: white

  - name: the city may stand next to the left corner
    given:  # white j7, city f9; black a2, no city
      board: 5W4//9w/////b9//
      turn: black
    when: b0-b0
    then:
      board: 5W4//9w/////b9//1B8
      turn: white

  - name: the city may stand next to the right corner
    given:  # white j7, city f9; black a2, no city
      board: 5W4//9w/////b9//
      turn: black
    when: i0-i0
    then:
      board: 5W4//9w/////b9//8B1
      turn: white

  - name: white's city may not stand in a corner
    given: start
    when:
      - {move: a9-a9, legal: false}
      - {move: j9-j9, legal: false}
    then: {turn: white}

  - name: black's city may not stand in a corner
    given: start
    when:
      - f9-f9
      - {move: a0-a0, legal: false}
      - {move: j0-j0, legal: false}
    then: {turn: black}

  - name: the city may not stand in the left corner
    given:  # white j7, city f9; black a2, no city
      board: 5W4//9w/////b9//
      turn: black
    when: {move: a0-a0, legal: false}
    then: {turn: black}

  - name: the city may not stand in the right corner
    given:  # white j7, city f9; black a2, no city
      board: 5W4//9w/////b9//
      turn: black
    when: {move: j0-j0, legal: false}
    then: {turn: black}

  - name: the city may not stand off the home rank
    given:  # white j7, no city; black a2, city e0
      board: //9w/////b9//4B5
      turn: white
    when:
      - {move: e8-e8, legal: false}
      - {move: e5-e5, legal: false}
    then: {turn: white}

  - name: the city may not stand on the opponent's home rank
    given:  # white j7, no city; black a2, city e0
      board: //9w/////b9//4B5
      turn: white
    when: {move: c0-c0, legal: false}
    then: {turn: white}

  - name: the city may not stand on a soldier of either side
    given:  # white c9 j7, no city; black a2 g9, city e0
      board: 2w3b3//9w/////b9//4B5
      turn: white
    when:
      - {move: c9-c9, legal: false}
      - {move: g9-g9, legal: false}
    then: {turn: white}

  - name: placing the city names one point, not two
    given:  # white j7, no city; black a2, city e0
      board: //9w/////b9//4B5
      turn: white
    when: {move: e9-f9, legal: false}
    then: {turn: white}

  - name: white's soldiers wait until its city is placed
    given: start
    when: {move: b6-b5, legal: false}
    then: {turn: white}

  - name: black's soldiers wait until its city is placed
    given: start
    when:
      - f9-f9
      - {move: c3-c4, legal: false}
    then: {turn: black}

  - name: a side has only one city
    given:  # white j7, city f9; black a2, city e0
      board: 5W4//9w/////b9//4B5
      turn: white
    when:
      - {move: c9-c9, legal: false}
      - {move: f9-f9, legal: false}
    then: {turn: white}

  - name: a city never moves
    given:  # white j7, city f9; black a2, city e0
      board: 5W4//9w/////b9//4B5
      turn: white
    when:
      - {move: f9-f8, legal: false}
      - {move: f9-e8, legal: false}
      - {move: f9-g9, legal: false}
    then: {turn: white}

  - name: a city never captures
    given:  # white j7, city f9; black a2 f8 g9, city e0
      board: 5Wb3/5b4/9w/////b9//4B5
      turn: white
    when:
      - {move: f9-f8, legal: false}
      - {move: f9-g9, legal: false}
    then: {turn: white}

  # Every file and every rank.

  - name: cities are placed on c9 and b0
    tags: [variation]
    given:  # white j7, no city; black a2, no city
      board: //9w/////b9//
      turn: white
    when:
      - move: c9-c9
        then: {board: 2W7//9w/////b9//}
      - b0-b0
    then:
      board: 2W7//9w/////b9//1B8
      turn: white

  - name: cities are placed on d9 and c0
    tags: [variation]
    given:  # white j7, no city; black a2, no city
      board: //9w/////b9//
      turn: white
    when:
      - move: d9-d9
        then: {board: 3W6//9w/////b9//}
      - c0-c0
    then:
      board: 3W6//9w/////b9//2B7
      turn: white

  - name: cities are placed on e9 and d0
    tags: [variation]
    given:  # white j7, no city; black a2, no city
      board: //9w/////b9//
      turn: white
    when:
      - move: e9-e9
        then: {board: 4W5//9w/////b9//}
      - d0-d0
    then:
      board: 4W5//9w/////b9//3B6
      turn: white

  - name: cities are placed on g9 and g0
    tags: [variation]
    given:  # white j7, no city; black a2, no city
      board: //9w/////b9//
      turn: white
    when:
      - move: g9-g9
        then: {board: 6W3//9w/////b9//}
      - g0-g0
    then:
      board: 6W3//9w/////b9//6B3
      turn: white

  - name: cities are placed on h9 and h0
    tags: [variation]
    given:  # white j7, no city; black a2, no city
      board: //9w/////b9//
      turn: white
    when:
      - move: h9-h9
        then: {board: 7W2//9w/////b9//}
      - h0-h0
    then:
      board: 7W2//9w/////b9//7B2
      turn: white

  - name: the city may stand on no other rank
    tags: [variation]
    given:  # white j7, no city; black a2, city e0
      board: //9w/////b9//4B5
      turn: white
    when:
      - {move: b0-b0, legal: false}
      - {move: c1-c1, legal: false}
      - {move: d2-d2, legal: false}
      - {move: e3-e3, legal: false}
      - {move: f4-f4, legal: false}
      - {move: g5-g5, legal: false}
      - {move: h6-h6, legal: false}
      - {move: i7-i7, legal: false}
      - {move: b8-b8, legal: false}
    then: {turn: white}

  - name: the city may not stand one rank short of home
    tags: [variation]
    given:  # white j7, no city; black a2, city e0
      board: //9w/////b9//4B5
      turn: white
    when:
      - {move: a8-a8, legal: false}
      - {move: b8-b8, legal: false}
      - {move: c8-c8, legal: false}
      - {move: d8-d8, legal: false}
      - {move: e8-e8, legal: false}
      - {move: f8-f8, legal: false}
      - {move: g8-g8, legal: false}
      - {move: h8-h8, legal: false}
      - {move: i8-i8, legal: false}
      - {move: j8-j8, legal: false}
    then: {turn: white}

  - name: the city may stand nowhere on the opponent's home rank
    tags: [variation]
    given:  # white j7, no city; black a2, city e0
      board: //9w/////b9//4B5
      turn: white
    when:
      - {move: a0-a0, legal: false}
      - {move: b0-b0, legal: false}
      - {move: c0-c0, legal: false}
      - {move: d0-d0, legal: false}
      - {move: e0-e0, legal: false}
      - {move: f0-f0, legal: false}
      - {move: g0-g0, legal: false}
      - {move: h0-h0, legal: false}
      - {move: i0-i0, legal: false}
      - {move: j0-j0, legal: false}
    then: {turn: white}

  - name: the city may not stand on a soldier, on any file
    tags: [variation]
    given:  # white b9 d9 g9 i9 j7, no city; black a2 c9 e9 f9, city e0
      board: 1wbwbbw1w1//9w/////b9//4B5
      turn: white
    when:
      - {move: b9-b9, legal: false}
      - {move: c9-c9, legal: false}
      - {move: d9-d9, legal: false}
      - {move: e9-e9, legal: false}
      - {move: f9-f9, legal: false}
      - {move: g9-g9, legal: false}
      - {move: i9-i9, legal: false}
    then: {turn: white}

  - name: a second city may stand on no file
    tags: [variation]
    given:  # white j7, city c9; black a2, city e0
      board: 2W7//9w/////b9//4B5
      turn: white
    when:
      - {move: b9-b9, legal: false}
      - {move: d9-d9, legal: false}
      - {move: e9-e9, legal: false}
      - {move: f9-f9, legal: false}
      - {move: g9-g9, legal: false}
      - {move: h9-h9, legal: false}
      - {move: i9-i9, legal: false}
    then: {turn: white}

  - name: no kind of move comes before the city
    tags: [variation]
    given:  # white c5 c6 c7 h5, no city; black a2 c3 h4, city e0
      board: //2w7/2w7/2w4w2/7b2/2b7/b9//4B5
      turn: white
    when:
      - {move: c5-b4, legal: false}
      - {move: h5-h4, legal: false}
      - {move: h5-h7, legal: false}
      - {move: c7-c4, legal: false}
      - {move: c7-c3, legal: false}
    then: {turn: white}

  # Lists of legal moves. They are left out for an engine that waives `moves`.

  - name: white's first move is one of eight placements
    given: start
    then:
      moves: [b9-b9, c9-c9, d9-d9, e9-e9, f9-f9, g9-g9, h9-h9, i9-i9]

  - name: black's first move is one of eight placements
    given: start
    when: f9-f9
    then:
      moves: [b0-b0, c0-c0, d0-d0, e0-e0, f0-f0, g0-g0, h0-h0, i0-i0]

  - name: a side without a city has only placements
    given:  # white e5 j7, no city; black a2, city e0
      board: //9w//4w5///b9//4B5
      turn: white
    then:
      moves: [b9-b9, c9-c9, d9-d9, e9-e9, f9-f9, g9-g9, h9-h9, i9-i9]

  - name: an occupied point is not listed for the city
    given:  # white c9 j7, no city; black a2 g9, city e0
      board: 2w3b3//9w/////b9//4B5
      turn: white
    then:
      moves: [b9-b9, d9-d9, e9-e9, f9-f9, h9-h9, i9-i9]

  - name: no point with a soldier is listed for the city, on any file
    given:  # white b9 d9 f9 j7, no city; black a2 e9 i9, city e0
      board: 1w1wbw2b1//9w/////b9//4B5
      turn: white
    then:
      moves: [c9-c9, g9-g9, h9-h9]

  - name: every placement is listed before either side has a city
    given:  # white h9 j7, no city; black a2, no city
      board: 7w2//9w/////b9//
      turn: white
    then:
      moves: [b9-b9, c9-c9, d9-d9, e9-e9, f9-f9, g9-g9, i9-i9]
