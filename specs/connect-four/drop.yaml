# Dropping a disc. It has the colour of the side that moves, and falls to the lowest empty cell of
# its column. No other cell changes.
game: connect-four
rule: drop
scenarios:
  - name: the first disc falls to the bottom row
    tags: [basic, from-start]
    given: start
    when: 4
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "......."
        - "...R..."

  - name: a disc lands on top of the one before it
    tags: [basic, from-start]
    given: start
    when: [2, 2]
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - ".Y....."
        - ".R....."

  - name: a column holds six discs
    tags: [edge, from-start]
    given: start
    when: [6, 6, 6, 6, 6, 6]
    then:
      board:
        - ".....Y."
        - ".....R."
        - ".....Y."
        - ".....R."
        - ".....Y."
        - ".....R."

  - name: columns are numbered from the left
    tags: [basic, from-start]
    given: start
    when: [1, 1, 2, 7, 6]
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "Y......"
        - "RR...RY"

  # Each side in every column and every row.

  - name: a red disc in column 1 lands in row 1
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "..R...."
        - "..Y.RY."
      turn: red
    when: 1
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "..R...."
        - "R.Y.RY."

  - name: a red disc in column 2 lands in row 3
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - ".Y....."
        - ".RY...R"
      turn: red
    when: 2
    then:
      board:
        - "......."
        - "......."
        - "......."
        - ".R....."
        - ".Y....."
        - ".RY...R"

  - name: a red disc in column 3 lands in row 5
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "..R...."
        - "..Y...."
        - "..R...."
        - ".RY..Y."
      turn: red
    when: 3
    then:
      board:
        - "......."
        - "..R...."
        - "..R...."
        - "..Y...."
        - "..R...."
        - ".RY..Y."

  - name: a red disc in column 4 lands in row 2
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - ".Y....."
        - ".RRY..."
      turn: red
    when: 4
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - ".Y.R..."
        - ".RRY..."

  - name: a red disc in column 5 lands in row 4
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "....R.."
        - "....Y.."
        - ".Y..R.."
      turn: red
    when: 5
    then:
      board:
        - "......."
        - "......."
        - "....R.."
        - "....R.."
        - "....Y.."
        - ".Y..R.."

  - name: a red disc in column 6 lands in row 1
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "....Y.."
        - "R.Y.R.."
      turn: red
    when: 6
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "....Y.."
        - "R.Y.RR."

  - name: a red disc in column 7 lands in row 6
    tags: [edge, variation]
    given:
      board:
        - "......."
        - "......R"
        - "......Y"
        - "......R"
        - "......Y"
        - "....Y.R"
      turn: red
    when: 7
    then:
      board:
        - "......R"
        - "......R"
        - "......Y"
        - "......R"
        - "......Y"
        - "....Y.R"

  - name: a yellow disc in column 1 lands in row 6
    tags: [edge, variation]
    given:
      board:
        - "......."
        - "Y......"
        - "R......"
        - "Y......"
        - "R......"
        - "RY...R."
      turn: yellow
    when: 1
    then:
      board:
        - "Y......"
        - "Y......"
        - "R......"
        - "Y......"
        - "R......"
        - "RY...R."

  - name: a yellow disc in column 2 lands in row 1
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "Y......"
        - "Y......"
        - "R..RR.."
      turn: yellow
    when: 2
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "Y......"
        - "Y......"
        - "RY.RR.."

  - name: a yellow disc in column 3 lands in row 2
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "......."
        - "RYY.RR."
      turn: yellow
    when: 3
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "..Y...."
        - "RYY.RR."

  - name: a yellow disc in column 4 lands in row 5
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "...R..."
        - "...R..."
        - "...Y..."
        - "..YR..."
      turn: yellow
    when: 4
    then:
      board:
        - "......."
        - "...Y..."
        - "...R..."
        - "...R..."
        - "...Y..."
        - "..YR..."

  - name: a yellow disc in column 5 lands in row 3
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "...R..."
        - "...RY.."
        - "...YR.."
      turn: yellow
    when: 5
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "...RY.."
        - "...RY.."
        - "...YR.."

  - name: a yellow disc in column 6 lands in row 4
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - ".....R."
        - ".Y...Y."
        - ".R...R."
      turn: yellow
    when: 6
    then:
      board:
        - "......."
        - "......."
        - ".....Y."
        - ".....R."
        - ".Y...Y."
        - ".R...R."

  - name: a yellow disc in column 7 lands in row 1
    tags: [basic, variation]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "..Y..R."
        - "R.Y..R."
      turn: yellow
    when: 7
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "..Y..R."
        - "R.Y..RY"

  - name: a winning disc stays on the board
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "...Y..."
        - ".Y.Y..."
        - ".RRR..."
      turn: red
    when: 5
    then:
      board:
        - "......."
        - "......."
        - "......."
        - "...Y..."
        - ".Y.Y..."
        - ".RRRR.."

  - name: the last disc fills the board
    tags: [edge]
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
    then:
      board:
        - "YRYYYRY"
        - "YYRRRYR"
        - "YYRYRRR"
        - "RRYYYRR"
        - "YYRRRYY"
        - "RRYYRYR"
