game: war
rule: war
scenarios:
  - name: part of a player
    given: &tie
      players:
        - {name: Ann, pile: [9S, 2C, AC]}
        - {name: Bob, pile: [4H, 2D]}
        - {name: Cy, pile: [9D, 2H, 3H]}
    when: play
    then: {players: [{}, {count: 1, role: bystander}, {}], table: [9S, 4H, 9D]}
  - name: a refused start
    given: {start: {players: [Ann]}, legal: false}
  - name: a snapshot
    given: *tie
    when: [play, play, play]
