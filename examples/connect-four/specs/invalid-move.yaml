game: connect-four
rule: invalid-move
scenarios:
  - name: there is no column 0
    given: start
    when: {move: 0, legal: false}
    then: {turn: red}

  - name: there is no column 8
    given: start
    when: {move: 8, legal: false}
    then: {turn: red}

  - name: a full column takes no more
    given: start
    when: [3, 3, 3, 3, 3, 3, {move: 3, legal: false}]
    then: {turn: red}

  - name: nobody moves twice in a row
    given: start
    when: [4, {move: 5, by: red, legal: false}]
    then: {turn: yellow}

  - name: nobody moves after a win
    given: start
    when: [1, 2, 1, 2, 1, 2, 1, {move: 2, by: yellow, legal: false}]
    then: {winner: red, moves: []}
