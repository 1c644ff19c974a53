# Wars. When the highest card is tied, nobody takes anything: the cards stay on the table. The next
# move is the war. Each tied player lays one card down and then one up, and the highest up card
# takes the table. Another tie leaves all of it there, and the move after that is a war again.
#
# The cards on the `table` may be listed in any order.
game: war
rule: war
scenarios:
  - name: after a tie each lays one card down and one up, and the higher up card takes the table
    description: The 4 and the 2 go down. Then Ann's 9 beats Bob's 5, and wins six cards.
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [7S, 4C, 9H, 3C, 3D, 3H]}
        - {name: Bob, pile: [7H, 2D, 5S, 6C, 6D, 6H]}
    when:
      - {move: play, then: {table: [7S, 7H]}}
      - play
    then:
      players:
        - {name: Ann, pile: [3C, 3D, 3H, 7S, 7H, 4C, 2D, 9H, 5S]}
        - {name: Bob, pile: [6C, 6D, 6H]}
      table: []

  - name: equal ranks tie whatever their suits, and stay on the table
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [QC, 2C, 3C]}
        - {name: Bob, pile: [QS, 4D, 5D]}
    when: play
    then:
      players:
        - {name: Ann, pile: [2C, 3C], role: player}
        - {name: Bob, pile: [4D, 5D], role: player}
      table: [QC, QS]

  - name: the card laid down does not count
    description: Ann's king is down, so it is her 3 against Bob's 8.
    given:
      players:
        - {name: Ann, pile: [KC, 3H, 4C, 4D, 4H]}
        - {name: Bob, pile: [2D, 8S, 5C, 5D, 5H]}
      table: [7S, 7H]
    when: play
    then:
      players: [{name: Ann, pile: [4C, 4D, 4H]}, {name: Bob}]
      table: []

  - name: a tie in a war adds four cards to the table
    given:
      players:
        - {name: Ann, pile: [2C, 9H, 4C, 4D, 4H]}
        - {name: Bob, pile: [3D, 9S, 5C, 5D, 5H]}
      table: [7S, 7H]
    when: play
    then:
      players:
        - {name: Ann, pile: [4C, 4D, 4H]}
        - {name: Bob, pile: [5C, 5D, 5H]}
      table: [7S, 7H, 2C, 3D, 9H, 9S]

  - name: equal cards laid down are no tie
    given:
      players:
        - {name: Ann, pile: [6C, 9H, 4C, 4D, 4H]}
        - {name: Bob, pile: [6D, 8S, 2C, 2D, 2H]}
      table: [7S, 7H]
    when: play
    then:
      players: [{name: Ann}, {name: Bob, pile: [2C, 2D, 2H]}]
      table: []

  - name: the winner of a third war takes all fourteen cards
    given:
      players:
        - {name: Ann, pile: [7S, 2C, 9H, 2D, JC, 2H, 5S, 4C]}
        - {name: Bob, pile: [7H, 3C, 9S, 3D, JD, 3H, 8S, 6C]}
    when:
      - play
      - play
      - {move: play, then: {table: [7S, 7H, 2C, 3C, 9H, 9S, 2D, 3D, JC, JD]}}
      - play
    then:
      players:
        - {name: Ann, pile: [4C]}
        - {name: Bob, pile: [6C, 7S, 7H, 2C, 3C, 9H, 9S, 2D, 3D, JC, JD, 2H, 3H, 5S, 8S]}
      table: []

  - name: three players can be at war
    given:
      players:
        - {name: Ann, pile: [8C, 2C, 5C, 6C]}
        - {name: Bob, pile: [8D, 4D, 9D, 6D]}
        - {name: Cy, pile: [8H, 3H, 7H, 6H]}
    when:
      - {move: play, then: {table: [8C, 8D, 8H]}}
      - play
    then:
      players: [{name: Ann, pile: [6C]}, {name: Bob}, {name: Cy, pile: [6H]}]
      table: []

  - name: a tie below the highest card starts no war
    given:
      players:
        - {name: Ann, pile: [5S, 2C]}
        - {name: Bob, pile: [5H, 3C]}
        - {name: Cy, pile: [KD, 4C]}
    when: play
    then:
      players: [{name: Ann, pile: [2C]}, {name: Bob, pile: [3C]}, {name: Cy}]
      table: []

  - name: the move after a war is a battle again
    given:
      players:
        - {name: Ann, pile: [4C, 9H, 8C, 2C, 2D]}
        - {name: Bob, pile: [2H, 5S, 3D, 6C, 6D]}
      table: [7S, 7H]
    when: [play, play]
    then:
      players: [{name: Ann}, {name: Bob, pile: [6C, 6D]}]
      table: []
