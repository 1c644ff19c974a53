# The end. The game ends when one player holds every card in play, and `winner` is that player's
# name. Games that end here have the whole deck, as real ones do.
game: war
rule: end-game
scenarios:
  - name: taking the last card wins the game
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [3S]}
        - name: Bob
          pile: [9H, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 10C, JC, QC, KC,
                 AC, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD,
                 AD, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 10H, JH, QH, KH, AH,
                 2S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, KS, AS]
    when: play
    then: {winner: Bob}

  - name: the game goes on while two players hold cards
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [9H, 2C]}
        - {name: Bob, pile: [3S, 4S]}
    when: play
    then: {winner: null, moves: [play]}

  - name: the game ends when one of two players holds all 52 cards
    given:
      players:
        - name: Ann
          pile: [KS, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 10C, JC, QC, KC, AC,
                 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD, AD,
                 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, JH, QH, KH, AH,
                 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, AS]
        - {name: Bob, pile: [2C]}
    when: play
    then: {winner: Ann}

  - name: with three players the winner holds 51 cards
    description: The ace of spades was set aside, and is not in play.
    given:
      players:
        - {name: Ann, pile: [2C]}
        - {name: Bob, pile: []}
        - name: Cy
          pile: [KS, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 10C, JC, QC, KC, AC,
                 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD, AD,
                 2H, 3H, 4H, 5H, 6H, 7H, 8H, 9H, 10H, JH, QH, KH, AH,
                 2S, 3S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS]
    when: play
    then: {winner: Cy}

  - name: the game goes on when one of three is out
    given:
      players:
        - {name: Ann, pile: [9H, 2C]}
        - {name: Bob, pile: [3S]}
        - {name: Cy, pile: [5D, 4D]}
    when: play
    then: {winner: null}

  - name: the last three rivals can go out together
    given:
      players:
        - {name: Ann, pile: [2S]}
        - {name: Bob, pile: [3S]}
        - {name: Cy, pile: [4S]}
        - name: Dee
          pile: [9H, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 10C, JC, QC, KC,
                 AC, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD,
                 AD, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 10H, JH, QH, KH, AH,
                 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, KS, AS]
    when: play
    then: {winner: Dee}

  - name: a war can end the game
    given:
      players:
        - name: Ann
          pile: [8S, 9S, 4C, 5C, 6C, 2C, 3C, 7C, 8C, 9C, 10C, JC, QC,
                 KC, AC, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD, AD,
                 2H, 3H, 4H, 5H, 6H, 8H, 9H, 10H, JH, QH, KH, AH, 2S,
                 3S, 4S, 5S, 6S, 10S, JS, QS, KS, AS]
        - {name: Bob, pile: [2D, 3D]}
      table: [7S, 7H]
    when: play
    then: {winner: Ann}

  - name: nobody wins while cards are on the table
    description: Only Bob has a pile, but the two sevens are still in play.
    given:
      players:
        - {name: Ann, pile: [7S]}
        - {name: Bob, pile: [7H, 2C, 3C]}
    when: play
    then: {winner: null}

  - name: a move after the end is refused
    given:
      players:
        - name: Ann
          pile: [9H, 2C, 3C, 4C, 5C, 6C, 7C, 8C, 9C, 10C, JC, QC, KC,
                 AC, 2D, 3D, 4D, 5D, 6D, 7D, 8D, 9D, 10D, JD, QD, KD,
                 AD, 2H, 3H, 4H, 5H, 6H, 7H, 8H, 10H, JH, QH, KH, AH,
                 2S, 4S, 5S, 6S, 7S, 8S, 9S, 10S, JS, QS, KS, AS]
        - {name: Bob, pile: [3S]}
    when: [play, {move: play, legal: false}]
    then: {winner: Ann, moves: []}
