# Counting. Every player's `count` is the number of cards in their pile, after every move. A player
# who has no cards while the others play on is a viewer, and takes no further part.
game: war
rule: count
scenarios:
  - name: after a battle the winner has one card more and the loser one fewer
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [9H, 2C, 3C]}
        - {name: Bob, pile: [5S, 4D, 6D]}
    when: play
    then:
      players: [{name: Ann, count: 4}, {name: Bob, count: 2}]

  - name: the counts follow each of several battles
    given:
      players:
        - {name: Ann, pile: [9H, 2C, 3C]}
        - {name: Bob, pile: [5S, 4D, 6D]}
        - {name: Cy, pile: [3H, KS, 7S]}
    when:
      - {move: play, then: {players: [{count: 5}, {count: 2}, {count: 2}]}}
      - {move: play, then: {players: [{count: 4}, {count: 1}, {count: 4}]}}

  - name: cards on the table count for nobody
    given:
      players:
        - {name: Ann, pile: [7S, 2C, 3C]}
        - {name: Bob, pile: [7H, 4D, 5D, 6D]}
    when: play
    then:
      players: [{name: Ann, count: 2}, {name: Bob, count: 3}]

  - name: a player at 0 while two others play on is a viewer
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [9H, 2C]}
        - {name: Bob, pile: [3S]}
        - {name: Cy, pile: [5D, 4D]}
    when: play
    then:
      players:
        - {name: Ann, role: player}
        - {name: Bob, count: 0, role: viewer}
        - {name: Cy, role: player}

  - name: a viewer stays a viewer, and the others play without them
    given:
      players:
        - {name: Ann, pile: []}
        - {name: Bob, pile: [3S, 2C]}
        - {name: Cy, pile: [5D, 4D]}
    when: play
    then:
      players: [{name: Ann, count: 0, role: viewer}, {name: Bob, count: 1}, {name: Cy, count: 3}]

  - name: two players can become viewers at once
    given:
      players:
        - {name: Ann, pile: [2S]}
        - {name: Bob, pile: [9H, 2C]}
        - {name: Cy, pile: [5D, 4D]}
        - {name: Dee, pile: [3S]}
    when: play
    then:
      players: [{role: viewer}, {role: player}, {role: player}, {role: viewer}]
