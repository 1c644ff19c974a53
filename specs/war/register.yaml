# Registering. Two to four players join by name, and keep the order in which they joined.
# A start that breaks this rule is refused as a whole.
game: war
rule: register
scenarios:
  - name: two players join by name
    tags: [basic]
    given: {start: {players: [Ann, Bob]}}
    then:
      players: [{name: Ann}, {name: Bob}]

  - name: four players join, and keep their order
    given: {start: {players: [Dee, Ann, Cy, Bob]}}
    then:
      players: [{name: Dee}, {name: Ann}, {name: Cy}, {name: Bob}]

  - name: a name may hold a space, or be the start of another
    given: {start: {players: [Ann Lee, Ann]}}
    then:
      players: [{name: Ann Lee}, {name: Ann}]

  - name: one player is too few
    given: {start: {players: [Ann]}, legal: false}

  - name: a fifth player is refused
    tags: [basic]
    given: {start: {players: [Ann, Bob, Cy, Dee, Eve]}, legal: false}

  - name: an empty name is refused
    given: {start: {players: [Ann, ""]}, legal: false}

  - name: a repeated name is refused
    given: {start: {players: [Ann, Ann]}, legal: false}

  - name: a name is refused when it repeats any earlier one
    given: {start: {players: [Ann, Bob, Cy, Ann]}, legal: false}
