# Each side has five columns of three soldiers, and no city yet. White moves first.
#
#       a b c d e f g h i j
#   9 | . . . . . . . . . . |  white's home rank
#   8 | . w . w . w . w . w |
#   7 | . w . w . w . w . w |
#   6 | . w . w . w . w . w |
#   5 | . . . . . . . . . . |
#   4 | . . . . . . . . . . |
#   3 | b . b . b . b . b . |
#   2 | b . b . b . b . b . |
#   1 | b . b . b . b . b . |
#   0 | . . . . . . . . . . |  black's home rank
#
# A board is written as a FEN: rank 9 first, `/` between ranks, `w` and `b` for soldiers, `W` and
# `B` for cities, a digit for that many empty points, and nothing for an empty rank.
game: cannon
rule: start
scenarios:
  - name: each side starts with fifteen soldiers and no city
    given: start
    then:
      board: /1w1w1w1w1w/1w1w1w1w1w/1w1w1w1w1w///b1b1b1b1b1/b1b1b1b1b1/b1b1b1b1b1/

  - name: white moves first
    given: start
    then: {turn: white}

  - name: nobody has won at the start
    given: start
    then: {winner: null}
