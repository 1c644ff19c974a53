game: mancala
rule: extra-turn
scenarios:
  - name: the strongest opening banks two seeds
    given: start
    when: [3, 6]
    then: {south_store: 2, turn: north}

  # Without a `then`, the drawn boards are compared with the file in snapshots/.
  - name: both sides open with an extra turn
    given: start
    when: [3, 6, 2]
