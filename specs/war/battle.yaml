# Battles. Everyone who holds cards turns up the top one, which is the first in a `pile`. Ranks go
# from 2 to 10, then jack, queen, king and ace. The highest takes all the cards that were played,
# to the bottom of its pile.
#
# The won cards may go under the pile in any order: the one written here is only an example.
game: war
rule: battle
scenarios:
  - name: the higher card takes both, to the bottom of its pile
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [9H, 2C, 3C]}
        - {name: Bob, pile: [5S, 4D, 6D]}
    when: play
    then:
      players:
        - {name: Ann, pile: [2C, 3C, 9H, 5S]}
        - {name: Bob, pile: [4D, 6D]}
      table: []

  - name: the second player can win too
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [3S, 8C]}
        - {name: Bob, pile: [4C, 7D]}
    when: play
    then:
      players:
        - {name: Ann, pile: [8C]}
        - {name: Bob, pile: [7D, 3S, 4C]}

  - name: a 10 beats a 9
    given:
      players:
        - {name: Ann, pile: [9S, 2C]}
        - {name: Bob, pile: [10C, 3D]}
    when: play
    then:
      players:
        - {name: Ann, pile: [2C]}
        - {name: Bob, pile: [3D, 9S, 10C]}

  - name: a jack beats a 10
    given:
      players:
        - {name: Ann, pile: [JD, 2C]}
        - {name: Bob, pile: [10H, 3D]}
    when: play
    then:
      players:
        - {name: Ann, pile: [2C, JD, 10H]}
        - {name: Bob, pile: [3D]}

  - name: a queen beats a jack
    given:
      players:
        - {name: Ann, pile: [JS, 2C]}
        - {name: Bob, pile: [QD, 3D]}
    when: play
    then:
      players:
        - {name: Ann, pile: [2C]}
        - {name: Bob, pile: [3D, JS, QD]}

  - name: a king beats a queen
    given:
      players:
        - {name: Ann, pile: [KC, 2C]}
        - {name: Bob, pile: [QH, 3D]}
    when: play
    then:
      players:
        - {name: Ann, pile: [2C, KC, QH]}
        - {name: Bob, pile: [3D]}

  - name: an ace beats a king
    tags: [basic]
    given:
      players:
        - {name: Ann, pile: [KS, 2C]}
        - {name: Bob, pile: [AD, 3D]}
    when: play
    then:
      players:
        - {name: Ann, pile: [2C]}
        - {name: Bob, pile: [3D, KS, AD]}

  - name: a 2 does not beat an ace
    given:
      players:
        - {name: Ann, pile: [AC, 4C]}
        - {name: Bob, pile: [2S, 3D]}
    when: play
    then:
      players:
        - {name: Ann, pile: [4C, AC, 2S]}
        - {name: Bob, pile: [3D]}

  - name: the highest of four takes all four
    given:
      players:
        - {name: Ann, pile: [6S, 2C]}
        - {name: Bob, pile: [3H, 2D]}
        - {name: Cy, pile: [9C, 2H]}
        - {name: Dee, pile: [7D, 2S]}
    when: play
    then:
      players:
        - {name: Ann, pile: [2C]}
        - {name: Bob, pile: [2D]}
        - {name: Cy, pile: [2H, 6S, 3H, 9C, 7D]}
        - {name: Dee, pile: [2S]}
      table: []

  - name: a last card can win
    given:
      players:
        - {name: Ann, pile: [8D]}
        - {name: Bob, pile: [4S, 5S]}
    when: play
    then:
      players:
        - {name: Ann, pile: [8D, 4S]}
        - {name: Bob, pile: [5S]}

  - name: cards won later go under cards won earlier
    given:
      players:
        - {name: Ann, pile: [9H, 8H, 2C]}
        - {name: Bob, pile: [5S, 4S, 3D]}
    when: [play, play]
    then:
      players:
        - {name: Ann, pile: [2C, 9H, 5S, 8H, 4S]}
        - {name: Bob, pile: [3D]}

  - name: won cards come up again
    description: The 9 and the 8 that Ann wins both beat a 3, so she wins again whichever is on top.
    given:
      players:
        - {name: Ann, pile: [9H]}
        - {name: Bob, pile: [8S, 3D, 2D]}
    when: [play, play]
    then:
      players:
        - {name: Ann, pile: [8S, 9H, 3D]}
        - {name: Bob, pile: [2D]}
