# Dealing. The 52 cards are split evenly. With three players one is set aside, leaving 17 each.
#
# Without a `deck` the engine shuffles, and any deal passes in which the piles have the right
# size and no card is there twice. A `deck` is dealt one card at a time, round the players in the
# order in which they joined. The first card that a player gets is the top of their pile.
game: war
rule: deal
scenarios:
  - name: two players get 26 cards each
    tags: [basic]
    given: {start: {players: [Ann, Bob]}}
    then:
      players: [{count: 26}, {count: 26}]

  - name: three players get 17 cards each
    tags: [basic]
    given: {start: {players: [Ann, Bob, Cy]}}
    then:
      players: [{count: 17}, {count: 17}, {count: 17}]

  - name: four players get 13 cards each
    given: {start: {players: [Ann, Bob, Cy, Dee]}}
    then:
      players: [{count: 13}, {count: 13}, {count: 13}, {count: 13}]

  - name: after the deal everyone plays, the table is empty and nobody has won
    given: start
    then:
      players: [{role: player}, {role: player}]
      table: []
      winner: null

  - name: a given deck is dealt one card at a time
    given:
      start:
        players: [Ann, Bob]
        deck: &in-order
          [2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 10C, JC, QC, KC, AC,
           2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD, AD,
           2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, JH, QH, KH, AH,
           2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, KS, AS]
    then:
      players:
        - name: Ann
          pile: [2C, 4C, 6C, 8C, 10C, QC, AC, 3D, 5D, 7D, 9D, JD, KD,
                 2H, 4H, 6H, 8H, 10H, QH, AH, 3S, 5S, 7S, 9S, JS, KS]
        - name: Bob
          pile: [3C, 5C, 7C, 9C, JC, KC, 2D, 4D, 6D, 8D, 10D, QD, AD,
                 3H, 5H, 7H, 9H, JH, KH, 2S, 4S, 6S, 8S, 10S, QS, AS]

  - name: with three players the deck's last card is set aside
    description: Nobody gets the ace of spades, and it is not on the table.
    given:
      start:
        players: [Ann, Bob, Cy]
        deck: *in-order
    then:
      players:
        - name: Ann
          pile: [2C, 5C, 8C, JC, AC, 4D, 7D, 10D, KD, 3H, 6H, 9H, QH,
                 2S, 5S, 8S, JS]
        - name: Bob
          pile: [3C, 6C, 9C, QC, 2D, 5D, 8D, JD, AD, 4H, 7H, 10H, KH,
                 3S, 6S, 9S, QS]
        - name: Cy
          pile: [4C, 7C, 10C, KC, 3D, 6D, 9D, QD, 2H, 5H, 8H, JH, AH,
                 4S, 7S, 10S, KS]
      table: []

  - name: a given deck goes round four players
    given:
      start:
        players: [Ann, Bob, Cy, Dee]
        deck: *in-order
    then:
      players:
        - name: Ann
          pile: [2C, 6C, 10C, AC, 5D, 9D, KD, 4H, 8H, QH, 3S, 7S, JS]
        - name: Bob
          pile: [3C, 7C, JC, 2D, 6D, 10D, AD, 5H, 9H, KH, 4S, 8S, QS]
        - name: Cy
          pile: [4C, 8C, QC, 3D, 7D, JD, 2H, 6H, 10H, AH, 5S, 9S, KS]
        - name: Dee
          pile: [5C, 9C, KC, 4D, 8D, QD, 3H, 7H, JH, 2S, 6S, 10S, AS]
