# Bystanders. Whoever holds cards but did not tie for the highest stands by. The card that they
# played stays on the table, and they lay nothing more until the war ends.
game: war
rule: bystander
scenarios:
  - name: a player outside the tie becomes a bystander
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [9S, 2C, 3C]}
        - {name: Bob, pile: [4H, 2D, 3D]}
        - {name: Cy, pile: [9D, 2H, 3H]}
    when: play
    then:
      players:
        - {name: Ann, role: player}
        - {name: Bob, role: bystander, pile: [2D, 3D]}
        - {name: Cy, role: player}
      table: [9S, 4H, 9D]

  - name: a bystander lays nothing, however high their cards
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [3C, 8C, 5C, 5D, 5H]}
        - {name: Bob, pile: [KD, KH, 2D], role: bystander}
        - {name: Cy, pile: [2H, 6H, 4C, 4D, 4S]}
      table: [9S, 4H, 9D]
    when: play
    then:
      players: [{name: Ann}, {name: Bob, pile: [KD, KH, 2D]}, {name: Cy}]

  - name: when the war ends a bystander is a player again
    given:
      players:
        - {name: Ann, pile: [2D, 3D, 7D], role: bystander}
        - {name: Bob, pile: [3C, 8C, 5C, 5D, 5H]}
        - {name: Cy, pile: [2H, 6H, 4C, 4D, 4S]}
      table: [4H, 9S, 9D]
    when: play
    then:
      players: [{name: Ann, role: player}, {name: Bob, role: player}, {name: Cy, role: player}]

  - name: of two tied pairs only the higher goes to war
    given:
      players:
        - {name: Ann, pile: [5S, 2C, 3C]}
        - {name: Bob, pile: [9H, 2D, 3D]}
        - {name: Cy, pile: [5D, 2H, 3H]}
        - {name: Dee, pile: [9C, 2S, 3S]}
    when: play
    then:
      players:
        - {name: Ann, role: bystander}
        - {name: Bob, role: player}
        - {name: Cy, role: bystander}
        - {name: Dee, role: player}

  - name: a bystander waits through a second tie
    given:
      players:
        - {name: Ann, pile: [8C, 8D, 5C, 5D, 2C]}
        - {name: Bob, pile: [8H, 8S, 5H, 5S, 2H]}
        - {name: Cy, pile: [3D, 4D, 6D], role: bystander}
      table: [9S, 9D, 4H]
    when: play
    then:
      players: [{name: Ann}, {name: Bob}, {name: Cy, role: bystander, pile: [3D, 4D, 6D]}]

  - name: a player who is beaten while the others tie again becomes a bystander
    given:
      players:
        - {name: Ann, pile: [8C, 8D, 5C, 5D, 2C]}
        - {name: Bob, pile: [3D, 4D, 3H, 4H, 6D]}
        - {name: Cy, pile: [8H, 8S, 5H, 5S, 2H]}
      table: [9S, 9D, 9H]
    when: play
    then:
      players: [{name: Ann, role: player}, {name: Bob, role: bystander}, {name: Cy, role: player}]

  - name: a bystander with one card does not run out
    given:
      players:
        - {name: Ann, pile: [3C, 8C, 5C, 5D, 5H]}
        - {name: Bob, pile: [2H, 6H, 4C, 4D, 4S]}
        - {name: Cy, pile: [7D], role: bystander}
      table: [9S, 9D, 4H]
    when: play
    then:
      players: [{name: Ann}, {name: Bob}, {name: Cy, pile: [7D]}]
