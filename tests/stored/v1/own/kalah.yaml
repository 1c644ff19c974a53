game: kalah
rule: sowing
scenarios:
  - name: a snapshot
    given: start
    when: 3
