# Running out. A war takes two cards. A player at war who has fewer loses in that move, and what
# they have joins the table. If all who are at war run out together, the one who had most cards
# takes the table; among equals, the first registered.
game: war
rule: run-out
scenarios:
  - name: a player with one card loses the war, however high that card is
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [KS]}
        - {name: Bob, pile: [2D, 3D, 4D, 5D, 6D]}
      table: [7S, 7H]
    when: play
    then:
      players: [{name: Ann, pile: []}, {name: Bob}]
      table: []

  - name: a player whose last card made the tie loses the war
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [2D, 3D, 4D, 5D, 6D]}
        - {name: Bob, pile: [], role: player}
      table: [7S, 7H]
    when: play
    then:
      players: [{name: Ann}, {name: Bob, pile: []}]
      table: []

  - name: two cards are just enough for a war
    given:
      players:
        - {name: Ann, pile: [8S, 9S]}
        - {name: Bob, pile: [2D, 3D, 4D]}
      table: [7S, 7H]
    when: play
    then:
      players:
        - {name: Ann, pile: [7S, 7H, 8S, 2D, 9S, 3D]}
        - {name: Bob, pile: [4D]}

  - name: the others fight on when one of three runs out
    given:
      players:
        - {name: Ann, pile: [2C, 3C, 4C, 5C, 6C]}
        - {name: Bob, pile: [KS]}
        - {name: Cy, pile: [8H, 9H, JH, QH, 2H]}
      table: [7S, 7H, 7D]
    when: play
    then:
      players: [{name: Ann, pile: [4C, 5C, 6C]}, {name: Bob, pile: []}, {name: Cy}]
      table: []

  - name: when all run out, the one who had most cards takes the table
    given:
      players:
        - {name: Ann, pile: [], role: player}
        - {name: Bob, pile: [2D]}
      table: [7S, 7H]
    when: play
    then:
      players: [{name: Ann, pile: []}, {name: Bob, pile: [7S, 7H, 2D]}]
      table: []

  - name: when all run out with one card each, the first registered takes the table
    description: The cards are not compared, so Bob's king does not help him.
    given:
      players:
        - {name: Ann, pile: [2D]}
        - {name: Bob, pile: [KS]}
      table: [7S, 7H]
    when: play
    then:
      players: [{name: Ann, pile: [7S, 7H, 2D, KS]}, {name: Bob, pile: []}]

  - name: when all at war run out, the table goes to one of them and not to a bystander
    given:
      players:
        - {name: Ann, pile: [2C, 3C, 4C], role: bystander}
        - {name: Bob, pile: [], role: player}
        - {name: Cy, pile: [], role: player}
      table: [5D, 7S, 7H]
    when: play
    then:
      players:
        - {name: Ann, pile: [2C, 3C, 4C]}
        - {name: Bob, pile: [5D, 7S, 7H]}
        - {name: Cy, pile: []}
