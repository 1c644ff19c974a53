game: cannon
rule: shot
scenarios:
  - name: a shot takes the city
    both_seats: true
    given: {board: "1W7w////1b8/1b8/1b8///4B5", turn: black}
    when: [b3-b6, j9-j8, b4-b9]
    then: {winner: black, turn: null}
  - name: a snapshot
    given: start
    when: [f9-f9, e0-e0, b6-b5]
