sides: [south, north]
layout: {rows: {pits: 6, seeds: 48}}
breadth: [mover] # not each pit, which keeps the suite short
rules:
  - {name: start, sentence: "Each side has six pits of four seeds, and south moves first."}
  - {name: sow, sentence: "Seeds go one to a pit, skipping the stores and the emptied pit."}
  - {name: end-turn, settles: turn, sentence: "Then the turn passes."}
  - {name: invalid-move, sentence: "Only the side to move plays, from its own pits with seeds."}
  - name: capture
    settles: board
    sentence: A last seed that makes 2 or 3 in an enemy pit captures it and the unbroken run of
      enemy 2s and 3s before it, unless that would take all the enemy's seeds.
  - {name: feed, sentence: "An opponent without seeds must be given some."}
  - name: end-game
    settles: winner
    sentence: 25 seeds win at once. If the side to move has no legal move, each side takes its own
      seeds. Then the fuller store wins, and 24 each is a draw.
situations:
  - {rule: start, name: a new game, when: starts}
  - {rule: end-turn, name: the turn passes, when: turn-passes}
  - {rule: sow, name: seeds are sown, when: sown > 0}
  - {rule: sow, name: a lap skips the emptied pit, when: skips-origin}
  - {rule: feed, name: a move feeds the opponent, when: feeds}
  - {rule: capture, name: 2 or 3 in an own pit, when: run = 0 and not enemy, idle: true}
  - {rule: capture, name: one pit is captured, when: run = 1 and not slam}
  - {rule: capture, name: a run is captured, when: run > 1 and not slam}
  - {rule: capture, name: a run ends with the enemy's row, when: not enemy and not slam}
  - {rule: capture, name: a grand slam captures nothing, when: slam}
  - {rule: end-game, name: 24 seeds do not win, when: store = 24 and turn-passes, idle: true}
  - {rule: end-game, name: 25 seeds win at once, when: wins}
  - {rule: end-game, name: no move is left, when: stuck}
  - {rule: end-game, name: a draw, when: winner = draw}
  - {rule: invalid-move, name: a bad pit, when: not pit-exists or not has-seeds}
  - {rule: invalid-move, name: a move at the wrong time, when: not own-turn or not in-play}
  - {rule: invalid-move, name: the legal moves are listed, when: lists}
  - {rule: feed, name: a move that does not feed, when: not feeds}
  - {rule: feed, name: only moves that feed are listed, when: lists and must-feed}
faults:
  - id: captures-one-pit
    rule: capture
    overrides: [ripe = false if run > 0]
    symptom: You capture only the last pit, and not the run before it.
    hint: Walk back from the last pit while it is the enemy's and holds 2 or 3.
slips:
  sow: {skips-origin = false: sow into the emptied pit on a lap, sown += -1: sow a seed too few}
  end-turn: {turn-passes = false: do not pass the turn}
  invalid-move:
    pit-exists = true: accept a pit that does not exist
    has-seeds = true: accept an empty pit
    own-turn = true: accept a move out of turn
  capture:
    ripe = true: capture a pit that holds neither 2 nor 3
    ripe = false: leave a pit that you should capture
    enemy = true: capture from the mover's own row
    slam = false: let a move capture all the enemy's seeds
  feed: {must-feed = false: let the opponent starve, feeds = false: refuse a move that feeds}
  end-game:
    wins = true: end the game before a store has 25
    wins = false: play on after a store has 25
    stuck = true: end the game while a move is left
    stuck = false: play on when no move is left
    takes-own = false: give the last seeds to the other side
    winner = north: call it a win for north
circumstances:
  pit: the move is pit {}
  run > 0: a run of captures has begun
  count: the pit holds {}
  fed: the move gives the opponent {}
  store: the mover's store holds {}
  winner: the result is {}
