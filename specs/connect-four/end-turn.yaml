# Passing the turn. After each disc it is the other side's turn, until the game ends.
game: connect-four
rule: end-turn
scenarios:
  - name: after red's first disc it is yellow's turn
    tags: [basic, from-start]
    given: start
    when: 4
    then: {turn: yellow}

  - name: the sides take turns
    tags: [basic, from-start]
    given: start
    when:
      - {move: 1, then: {turn: yellow}}
      - {move: 7, then: {turn: red}}
      - {move: 7, then: {turn: yellow}}
      - {move: 4, then: {turn: red}}
      - {move: 1, then: {turn: yellow}}
      - 4
    then: {turn: red}

  - name: after red's disc it is yellow's turn
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "......."
        - "Y...RYR"
      turn: red
    when: 6
    then: {turn: yellow}

  - name: after yellow's disc it is red's turn
    tags: [basic]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "......R"
        - ".RRY..Y"
      turn: yellow
    when: 3
    then: {turn: red}

  - name: the turn passes when red plays on a disc of its own
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "......."
        - "R...Y.."
      turn: red
    when: 1
    then: {turn: yellow}

  - name: the turn passes when yellow plays on a disc of its own
    tags: [edge]
    given:
      board:
        - "......."
        - "......."
        - "......."
        - "......."
        - "......."
        - ".R.R..Y"
      turn: yellow
    when: 7
    then: {turn: red}
