# Taking turns. After each mark that does not end the game, it is the other side's turn.
game: tic-tac-toe
rule: end-turn
scenarios:
  - name: o moves after x
    tags: [basic, from-start]
    given: start
    when: 5
    then: {turn: o}

  - name: x moves after o
    tags: [basic, from-start]
    given: start
    when: [5, 1]
    then: {turn: x}

  - name: the sides take turns to the last cell
    tags: [basic, from-start]
    given: start
    when:
      - {move: 5, then: {turn: o}}
      - {move: 1, then: {turn: x}}
      - {move: 2, then: {turn: o}}
      - {move: 8, then: {turn: x}}
      - {move: 4, then: {turn: o}}
      - {move: 6, then: {turn: x}}
      - {move: 3, then: {turn: o}}
      - 7
    then: {turn: x}

  - name: the turn passes when x has two in a line
    tags: [edge]
    given:
      board:
        - "..."
        - "O.."
        - "..X"
      turn: x
    when: 1
    then: {turn: o}

  - name: the turn passes when x blocks a line
    tags: [edge]
    given:
      board:
        - ".X."
        - "O.O"
        - "X.."
      turn: x
    when: 5
    then: {turn: o}

  - name: the turn passes when o has two in a line
    tags: [edge]
    given:
      board:
        - "..X"
        - "..."
        - "XO."
      turn: o
    when: 2
    then: {turn: x}

  - name: the turn passes when o blocks a line
    tags: [edge]
    given:
      board:
        - ".O."
        - "..."
        - "XX."
      turn: o
    when: 9
    then: {turn: x}
