# The end of the game. Four or more discs of one colour in an unbroken line win: across, upright or
# diagonal. A full board without such a line is a draw. Then it is nobody's turn. A rising diagonal
# goes up to the right, like /, and a falling one down to the right, like \.
game: connect-four
rule: end-game
scenarios:
  # Whole games.

  - name: red wins a game with four across
    tags: [basic, from-start]
    given: start
    when: [4, 4, 2, 1, 3, 3, 5]
    then: {winner: red, turn: null}

  - name: yellow wins a game with four upright
    tags: [basic, from-start]
    given: start
    when: [2, 4, 7, 4, 1, 4, 5, 4]
    then: {winner: yellow, turn: null}

  - name: red wins a game with four on a rising diagonal
    tags: [basic, from-start]
    given: start
    when: [5, 3, 3, 4, 4, 5, 4, 5, 2, 4, 5]
    then: {winner: red, turn: null}

  - name: yellow wins a game with four on a falling diagonal
    tags: [basic, from-start]
    given: start
    when: [4, 5, 3, 6, 4, 5, 3, 4, 3, 3]
    then: {winner: yellow, turn: null}

  - name: a game goes on while nobody has four in a line
    tags: [basic, from-start]
    given: start
    when: [1, 7, 2, 7, 3, 7]
    then: {winner: null}

  - name: a game that fills the board without a line is a draw
    tags: [basic, from-start]
    given: start
    when: [5, 2, 4, 6, 2, 3, 3, 2, 6, 3, 5, 6, 6, 4, 7, 4, 5, 4, 3, 3, 4,
           4, 7, 1, 3, 2, 7, 7, 6, 6, 2, 1, 1, 1, 2, 7, 7, 5, 5, 5, 1, 1]
    then: {winner: draw, turn: null}

  - name: there are no legal moves after a win
    tags: [basic, from-start]
    given: start
    when: [7, 6, 7, 6, 7, 6, 7]
    then: {moves: []}

  # Lines at every edge and corner, for both sides, completed by each of their four discs.

  - name: red wins across from the bottom left corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "YY....."
        - "RRR...Y"
      turn: red
    when: 4
    then: {winner: red, turn: null}

  - name: yellow wins across from the bottom left corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - ".R..R.."
        - ".YYYR.R"
      turn: yellow
    when: 1
    then: {winner: yellow, turn: null}

  - name: red wins across to the bottom right corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - ".....Y."
        - ".....Y."
        - "..YR.RR"
      turn: red
    when: 5
    then: {winner: red, turn: null}

  - name: yellow wins across to the bottom right corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "..RR..."
        - "R.RYY.Y"
      turn: yellow
    when: 6
    then: {winner: yellow, turn: null}

  - name: red wins across from the top left corner
    tags: [edge]
    given:
      board:
        - ".RRR..."
        - "YRYY..."
        - "YYYR..."
        - "RRRY..."
        - "YYRR..."
        - "YRRYY.."
      turn: red
    when: 1
    then: {winner: red, turn: null}

  - name: yellow wins across from the top left corner
    tags: [edge]
    given:
      board:
        - "Y.YY..."
        - "RRRY..."
        - "YYRR..."
        - "RRYY..."
        - "YRRR..."
        - "RYYR..."
      turn: yellow
    when: 2
    then: {winner: yellow, turn: null}

  - name: red wins across to the top right corner
    tags: [edge]
    given:
      board:
        - "...RR.R"
        - "...RYYR"
        - "...YRRY"
        - "...RYYY"
        - "...YRRY"
        - "Y..YRYR"
      turn: red
    when: 6
    then: {winner: red, turn: null}

  - name: yellow wins across to the top right corner
    tags: [edge]
    given:
      board:
        - "...YYY."
        - "...RRYR"
        - "...RRRY"
        - "...RYYR"
        - "...YRRY"
        - "...RYYR"
      turn: yellow
    when: 7
    then: {winner: yellow, turn: null}

  - name: red wins upright from the bottom left corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "R......"
        - "R...Y.."
        - "RY..Y.."
      turn: red
    when: 1
    then: {winner: red, turn: null}

  - name: yellow wins upright from the bottom left corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "Y......"
        - "YR....."
        - "YR.RR.."
      turn: yellow
    when: 1
    then: {winner: yellow, turn: null}

  - name: red wins upright from the bottom right corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......R"
        - ".Y....R"
        - "YY....R"
      turn: red
    when: 7
    then: {winner: red, turn: null}

  - name: yellow wins upright from the bottom right corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......Y"
        - "...R..Y"
        - "R..RR.Y"
      turn: yellow
    when: 7
    then: {winner: yellow, turn: null}

  - name: red wins upright to the top left corner
    tags: [edge]
    given:
      board:
        - "......."
        - "R......"
        - "R......"
        - "R......"
        - "Y......"
        - "RY..Y.Y"
      turn: red
    when: 1
    then: {winner: red, turn: null}

  - name: yellow wins upright to the top left corner
    tags: [edge]
    given:
      board:
        - "......."
        - "Y......"
        - "Y......"
        - "Y......"
        - "R.....R"
        - "RR.R..Y"
      turn: yellow
    when: 1
    then: {winner: yellow, turn: null}

  - name: red wins upright to the top right corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......R"
        - "......R"
        - "......R"
        - "..Y...Y"
        - "..YY..R"
      turn: red
    when: 7
    then: {winner: red, turn: null}

  - name: yellow wins upright to the top right corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......Y"
        - "......Y"
        - "......Y"
        - ".....RR"
        - ".Y.R.RR"
      turn: yellow
    when: 7
    then: {winner: yellow, turn: null}

  - name: red wins on a rising diagonal from the bottom left corner
    tags: [edge]
    given:
      board:
        - "......."
        - "...Y..."
        - "...R..."
        - "..RY..."
        - ".RYR..."
        - ".RYY..."
      turn: red
    when: 1
    then: {winner: red, turn: null}

  - name: yellow wins on a rising diagonal from the bottom left corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "..YR..."
        - ".YRR..."
        - "YYRR..."
      turn: yellow
    when: 4
    then: {winner: yellow, turn: null}

  - name: red wins on a rising diagonal to the top right corner
    tags: [edge]
    given:
      board:
        - "......."
        - ".....RR"
        - "....RYY"
        - "...RYRY"
        - "...RYRR"
        - "..YYRYY"
      turn: red
    when: 7
    then: {winner: red, turn: null}

  - name: yellow wins on a rising diagonal to the top right corner
    tags: [edge]
    given:
      board:
        - "......Y"
        - ".....YR"
        - ".....YR"
        - "...YRRY"
        - "...RYRR"
        - "...YRRY"
      turn: yellow
    when: 5
    then: {winner: yellow, turn: null}

  - name: red wins on a rising diagonal from the left edge to the top
    tags: [edge]
    given:
      board:
        - "...R..."
        - "..RR..."
        - "..YR..."
        - "RYRY..."
        - "YYRY..."
        - "YRYRY.."
      turn: red
    when: 2
    then: {winner: red, turn: null}

  - name: yellow wins on a rising diagonal from the left edge to the top
    tags: [edge]
    given:
      board:
        - "...Y..."
        - "...R..."
        - ".YRY..."
        - "YYRR..."
        - "RRYR..."
        - "YYRR..."
      turn: yellow
    when: 3
    then: {winner: yellow, turn: null}

  - name: red wins on a rising diagonal from the bottom to the right edge
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......R"
        - "......Y"
        - "....RYR"
        - "..YRRYY"
      turn: red
    when: 6
    then: {winner: red, turn: null}

  - name: yellow wins on a rising diagonal from the bottom to the right edge
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - ".....RY"
        - ".....YY"
        - "....YRR"
        - ".R..RYR"
      turn: yellow
    when: 4
    then: {winner: yellow, turn: null}

  - name: red wins on a falling diagonal from the top left corner
    tags: [edge]
    given:
      board:
        - "......."
        - "YR....."
        - "YRR...."
        - "RYYR..."
        - "YRRY..."
        - "RRYY..Y"
      turn: red
    when: 1
    then: {winner: red, turn: null}

  - name: yellow wins on a falling diagonal from the top left corner
    tags: [edge]
    given:
      board:
        - "Y......"
        - "RY....."
        - "RY....."
        - "YRRY..."
        - "RRYR..."
        - "YRYR..."
      turn: yellow
    when: 3
    then: {winner: yellow, turn: null}

  - name: red wins on a falling diagonal to the bottom right corner
    tags: [edge]
    given:
      board:
        - "......."
        - "...Y..."
        - "...R..."
        - "...RR.."
        - "...YYR."
        - "...YYR."
      turn: red
    when: 7
    then: {winner: red, turn: null}

  - name: yellow wins on a falling diagonal to the bottom right corner
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "...Y..."
        - "...R..."
        - "...RRY."
        - "...YRRY"
      turn: yellow
    when: 5
    then: {winner: yellow, turn: null}

  - name: red wins on a falling diagonal from the left edge to the bottom
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "R......"
        - "R......"
        - "YYR...."
        - "RYYRY.."
      turn: red
    when: 2
    then: {winner: red, turn: null}

  - name: yellow wins on a falling diagonal from the left edge to the bottom
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "RY....."
        - "RRY...."
        - "RRYY..."
      turn: yellow
    when: 1
    then: {winner: yellow, turn: null}

  - name: red wins on a falling diagonal from the top to the right edge
    tags: [edge]
    given:
      board:
        - "...RY.."
        - "...YR.."
        - "...YR.."
        - "...RYYR"
        - "...YRRY"
        - "...RYYR"
      turn: red
    when: 6
    then: {winner: red, turn: null}

  - name: yellow wins on a falling diagonal from the top to the right edge
    tags: [edge]
    given:
      board:
        - "...Y..."
        - "...RY.."
        - "...RYY."
        - "...YRR."
        - "...RYYR"
        - "...RYRR"
      turn: yellow
    when: 7
    then: {winner: yellow, turn: null}

  # Lines away from the corners.

  - name: yellow wins across in row 2
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - ".....R."
        - "..Y.YY."
        - "R.RRYR."
      turn: yellow
    when: 4
    then: {winner: yellow, turn: null}

  - name: red wins across in row 3
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "...Y..."
        - "..RRR.."
        - ".RYYR.."
        - ".YYRY.."
      turn: red
    when: 2
    then: {winner: red, turn: null}

  - name: red wins upright in rows 2 to 5
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "..R...."
        - "..R...."
        - "..R.Y.."
        - ".RY.YY."
      turn: red
    when: 3
    then: {winner: red, turn: null}

  - name: yellow wins on a rising diagonal in the middle
    tags: [basic]
    given:
      board:
        - "......."
        - ".....Y."
        - ".....R."
        - "...YRY."
        - "..YYRR."
        - "..RRYR."
      turn: yellow
    when: 5
    then: {winner: yellow, turn: null}

  - name: red wins on a falling diagonal in the middle
    tags: [basic]
    given:
      board:
        - "......."
        - ".R....."
        - ".Y....."
        - ".RRR..."
        - ".YYRR.."
        - ".YRYY.Y"
      turn: red
    when: 3
    then: {winner: red, turn: null}

  # More than four.

  - name: red wins with five across
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - ".Y..YY."
        - ".RR.RRY"
      turn: red
    when: 4
    then: {winner: red, turn: null}

  - name: yellow wins with five on a diagonal
    tags: [edge]
    given:
      board:
        - ".....R."
        - ".....Y."
        - "....YR."
        - "....YR."
        - "..YRRY."
        - ".YRRYR."
      turn: yellow
    when: 4
    then: {winner: yellow, turn: null}

  - name: red wins with two lines at once
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "..Y...."
        - "..RR..."
        - ".RYR..."
        - "RYYR.YY"
      turn: red
    when: 4
    then: {winner: red, turn: null}

  # Near misses: the game goes on.

  - name: three across do not win
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "..R...."
        - "..R...."
        - "..Y.Y.R"
      turn: yellow
    when: 4
    then: {winner: null}

  - name: three upright do not win
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "....R.Y"
        - "....R.Y"
      turn: red
    when: 5
    then: {winner: null}

  - name: three on a rising diagonal do not win
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - ".Y....."
        - ".RY...."
        - "RYR...."
      turn: red
    when: 3
    then: {winner: null}

  - name: three on a falling diagonal do not win
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "....RY."
        - "....RRY"
      turn: yellow
    when: 5
    then: {winner: null}

  - name: four across with a gap do not win
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "YY....."
        - "RR..R.Y"
      turn: red
    when: 4
    then: {winner: null}

  - name: four on a diagonal with a gap do not win
    tags: [edge]
    given:
      board:
        - "......."
        - "....Y.."
        - "....R.."
        - ".R..Y.."
        - ".YR.Y.."
        - "YRR.R.."
      turn: yellow
    when: 3
    then: {winner: null}

  - name: four across with the other colour between them do not win
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - ".RR..R."
        - ".YY.RY."
      turn: yellow
    when: 4
    then: {winner: null}

  - name: four upright with the other colour between them do not win
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - ".R....."
        - ".R....."
        - ".Y....."
        - ".R...YY"
      turn: red
    when: 2
    then: {winner: null}

  - name: four on a diagonal with the other colour between them do not win
    tags: [edge]
    given:
      board:
        - "......."
        - "..R...."
        - "..Y...."
        - "..RRY.."
        - "..YYRR."
        - "..RYYYR"
      turn: red
    when: 4
    then: {winner: null}

  - name: a disc that blocks the other side's three does not win
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "Y......"
        - "RRR.Y.."
      turn: yellow
    when: 4
    then: {winner: null}

  - name: four in a square do not win
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "..Y...."
        - "..R...."
        - "..RR.YY"
      turn: red
    when: 4
    then: {winner: null}

  - name: a line does not wrap from the left edge to the right
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "..Y...Y"
        - ".RY..RR"
      turn: red
    when: 1
    then: {winner: null}

  - name: a line does not run on from the right edge into the row below
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - ".R...Y."
        - "YYR..RR"
      turn: yellow
    when: 7
    then: {winner: null}

  - name: a line does not run on from the right edge into the row above
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - ".R....."
        - "YY.Y.RR"
      turn: red
    when: 1
    then: {winner: null}

  - name: a line does not wrap from the top of a column to its bottom
    tags: [edge]
    given:
      board:
        - "......."
        - "...R..."
        - "...Y..."
        - "...Y..."
        - "...R..."
        - ".RYR.Y."
      turn: red
    when: 4
    then: {winner: null}

  - name: a line does not run on from the top into the next column
    tags: [edge]
    given:
      board:
        - "......."
        - ".Y....."
        - ".R....."
        - ".R....."
        - ".YY...."
        - ".RY..RR"
      turn: yellow
    when: 2
    then: {winner: null}

  - name: a rising diagonal does not wrap round the side
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - ".Y....."
        - ".R....."
        - "RY....Y"
        - "RR...YR"
      turn: yellow
    when: 1
    then: {winner: null}

  - name: a falling diagonal does not wrap round the side
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - ".....RY"
        - ".....RR"
        - ".....YR"
        - "YR...YY"
      turn: red
    when: 1
    then: {winner: null}

  - name: a diagonal does not wrap from the top to the bottom
    tags: [edge]
    given:
      board:
        - "......."
        - ".R....."
        - ".Y....."
        - ".Y.YR.."
        - ".R.RY.."
        - ".RRYY.."
      turn: red
    when: 2
    then: {winner: null}

  # A full board.

  - name: a full column does not end the game
    tags: [edge]
    given:
      board:
        - "......."
        - "R......"
        - "Y......"
        - "R......"
        - "Y......"
        - "R......"
      turn: yellow
    when: 1
    then: {winner: null}

  - name: a full bottom row does not end the game
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "......."
        - "RYRYRY."
      turn: red
    when: 7
    then: {winner: null}

  - name: the game goes on while one cell is empty
    tags: [edge]
    given:
      board:
        - "YRY.YRY"
        - "YYR.RYR"
        - "YYRYRRR"
        - "RRYYYRR"
        - "YYRRRYY"
        - "RRYYRYR"
      turn: red
    when: 4
    then: {winner: null}

  - name: the game goes on while only column 1 has room
    tags: [edge]
    given:
      board:
        - ".YY.YYR"
        - "YRYRYRR"
        - "RRRYRYY"
        - "RYRYRYR"
        - "YYYRYRR"
        - "YYRRYRR"
      turn: red
    when: 4
    then: {winner: null}

  - name: the game goes on while only column 2 has room
    tags: [edge]
    given:
      board:
        - "Y.RYYYR"
        - "R.RYRRR"
        - "YYRYYRR"
        - "RRYRYYY"
        - "YYRRYYR"
        - "RRYYRYR"
      turn: red
    when: 2
    then: {winner: null}

  - name: the game goes on while only column 3 has room
    tags: [edge]
    given:
      board:
        - "RY.RRYR"
        - "YR.RYYY"
        - "RRYYYRY"
        - "YYRYRRR"
        - "YYRYRYR"
        - "RRYRYRY"
      turn: red
    when: 3
    then: {winner: null}

  - name: the game goes on while only column 5 has room
    tags: [edge]
    given:
      board:
        - "YYYR.RR"
        - "RRYR.RY"
        - "RYRYYYR"
        - "YRYYRRY"
        - "YRYRYRY"
        - "YRRRYYR"
      turn: red
    when: 5
    then: {winner: null}

  - name: the game goes on while only column 6 has room
    tags: [edge]
    given:
      board:
        - "R.YYY.Y"
        - "RYRYRRR"
        - "RYYYRRR"
        - "YRRRYYY"
        - "RYYRYRY"
        - "RRRYRYY"
      turn: red
    when: 2
    then: {winner: null}

  - name: the game goes on while only column 7 has room
    tags: [edge]
    given:
      board:
        - "RRRYY.."
        - "YYRRRYY"
        - "RRYYYRR"
        - "YYRRYYY"
        - "RYYYRRR"
        - "RYRYRYR"
      turn: red
    when: 6
    then: {winner: null}

  - name: a full board without a line is a draw
    tags: [basic]
    given:
      board:
        - "YRY.YRY"
        - "YYRRRYR"
        - "YYRYRRR"
        - "RRYYYRR"
        - "YYRRRYY"
        - "RRYYRYR"
      turn: yellow
    when: 4
    then: {winner: draw, turn: null}

  - name: a line made with the last disc wins, and is no draw
    tags: [edge]
    given:
      board:
        - ".YYYRRY"
        - "YRYRRYR"
        - "RRRYYYR"
        - "RYYRRYY"
        - "YRYRYRR"
        - "RRYYRYR"
      turn: yellow
    when: 1
    then: {winner: yellow, turn: null}

  - name: six in a row win
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "YYY.YY."
        - "RRR.RR."
      turn: red
    when: 4
    then: {winner: red, turn: null}

  - name: filling the gap in three on a falling diagonal does not end the game
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - ".R....."
        - ".Y....."
        - ".RYR..Y"
      turn: red
    when: 3
    then: {winner: null, turn: yellow}
