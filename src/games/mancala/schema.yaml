# `rules.rs` fills in each number in angle brackets, for the number of pits.
sides: &sides [south, north]
layout:
  rows: {pits: <pits>, seeds: <seeds>}
start:
  - {name: seeds, shape: {count: {least: 1, most: <most>}}, default: 4}
  - {name: first, shape: {word: *sides}, default: south}
options:
  - {name: capture, values: [needs-opposite, always, none, opposite-only], derived: [opposite-only]}
  - {name: end, values: [row-empty, mover-stuck, board-empty]}
  - {name: sweep, values: [to-owner, none, counted, to-emptier], derived: [counted, to-emptier]}
  - {name: illegal, values: [refuse, forfeit]}
  - {name: extra-turn, values: [store, none], derived: [none]}
  - {name: lap, values: [fills-origin, skips-origin], derived: [skips-origin]}
  - {name: relay, values: [none, any, own], derived: [any, own]}
  - {name: pits, values: ["3", "4", "5", "6", "7", "8", "9", "10", "11", "12"], resizes: true}
presets:
  - {name: classroom, values: &kalah [needs-opposite, row-empty, to-owner, refuse, store, fills-origin, none, "6"]}
  - {name: no-capture, values: [none, row-empty, none, refuse, store, fills-origin, none, "6"]}
  - {name: forfeit, values: [always, board-empty, to-owner, forfeit, store, fills-origin, none, "6"]}
  - {name: kalah, values: *kalah}
  - {name: ayo, values: [opposite-only, row-empty, to-owner, refuse, none, skips-origin, any, "6"]}
  - {name: congkak, values: [needs-opposite, row-empty, to-owner, refuse, store, fills-origin, any, "7"]}
breadth: [chosen, pit, last-pit]
tour:
  games: 22
  openings: # to two laps, by south and by north
    - [4, 2, 3, 2, 3, 4, 1, 1, 6, 4, 2, 3, 4, 4, 5, 5, 5, 5, 3, 4, 5, 5, 4, 2, 5, 5, 3, 5, 6, 4, 5, 6]
    - [2, 3, 4, 2, 2, 4, 1, 1, 4, 6, 3, 4, 4, 5, 2, 2, 5, 2, 5, 5, 4, 5, 3, 5, 5, 3, 5, 4, 4, 5, 5, 6, 6]

rules:
  - name: start
    sentence: Each side has <pits> pits, and a store that starts empty.
    also:
      - when: not waives-seeds
        sentence: Every pit starts with four seeds, or as many as are chosen.
      - when: waives-seeds
        sentence: Every pit starts with four seeds.
      - when: not waives-first
        sentence: The chosen side moves first.
      - when: waives-first
        sentence: South moves first.
  - name: sow
    sentence: The mover lifts all seeds of a pit and drops one in each following place, counter-clockwise, including their own store but not the other.
    also:
      - when: lap = fills-origin
        sentence: A lap puts a seed in the chosen pit too.
      - when: lap = skips-origin
        sentence: The chosen pit gets no seed during that move.
      - when: relay = any
        sentence: When the last seed lands in a pit that has seeds, on either side, they are all lifted and sown on, until a last seed lands in the store or an empty pit.
      - when: relay = own
        sentence: When the last seed lands in a pit of the mover's own that has seeds, they are all lifted and sown on, until a last seed lands in the store, an empty pit or the opponent's row.
  - name: capture
    settles: board
    sentence: When the last seed lands in an empty pit of the mover's own, facing a pit with seeds, both go to the mover's store.
    otherwise:
      - when: capture = always
        sentence: When the last seed lands in an empty pit of the mover's own, it goes to the mover's store, along with any seeds in the facing pit.
      - when: capture = none
        sentence: "There are no captures: a last seed in an empty pit stays there."
      - when: capture = opposite-only
        sentence: When the last seed lands in an empty pit of the mover's own, the seeds of the facing pit go to the mover's store. The last seed stays where it is.
  - name: extra-turn
    settles: turn
    sentence: When the last seed lands in the mover's own store, the same side moves again.
    otherwise:
      - when: extra-turn = none
        sentence: "There is no extra turn: after a last seed in the store, too, the turn passes."
  - name: end-turn
    settles: turn
    sentence: When the last seed lands in a pit, the turn passes to the other side, after a capture too.
  - name: invalid-move
    sentence: An empty pit, a pit outside 1 to <pits>, and a move out of turn or after the end are refused, and nothing changes.
    otherwise:
      - when: waives-bad-moves
        sentence: The side to move chooses one of its own pits that has seeds.
      - when: illegal = forfeit
        sentence: "An empty pit or a pit outside 1 to <pits> forfeits: every seed goes to the opponent, who wins. A move out of turn or after the end is only refused."
    also:
      - when: waives-bad-moves and not waives-empty-pit and illegal = refuse
        sentence: An empty pit is refused, and nothing changes.
      - when: waives-bad-moves and not waives-empty-pit and illegal = forfeit
        sentence: "An empty pit forfeits: every seed goes to the opponent, who wins."
      - when: waives-bad-moves and not waives-bad-pit and illegal = refuse
        sentence: A pit outside 1 to <pits> is refused, and nothing changes.
      - when: waives-bad-moves and not waives-bad-pit and illegal = forfeit
        sentence: "A pit outside 1 to <pits> forfeits: every seed goes to the opponent, who wins."
      - when: waives-bad-moves and not waives-out-of-turn
        sentence: A move out of turn is refused, and nothing changes.
      - when: waives-bad-moves and not waives-after-end
        sentence: A move after the end is refused, and nothing changes.
      - when: not waives-moves
        sentence: The list of legal moves has the pits that may be chosen, and none after the end.
  - name: end-game
    settles: winner
    sentence: The game ends as soon as a move leaves either row empty.
    otherwise:
      - when: end = mover-stuck
        sentence: The game ends when the side to move has no seeds.
      - when: end = board-empty
        sentence: A side without seeds is passed over, and the game ends when both rows are empty.
    also:
      - when: sweep = to-owner and end != board-empty
        sentence: Each side's remaining seeds go to its own store.
      - when: sweep = to-emptier and end != board-empty
        sentence: All remaining seeds go to the store of the side whose row is empty.
      - when: sweep = none and end != board-empty
        sentence: Seeds left in pits stay there and count for nobody.
      - when: sweep = counted and end != board-empty
        sentence: Seeds left in pits stay there and count for their owner. The side with more seeds wins, and equal numbers draw.
      - when: sweep != counted or end = board-empty
        sentence: The fuller store wins, and equal stores draw.

situations:
  - {rule: start, name: a new game, when: starts}
  - {rule: start, name: a start with other than four seeds, when: chosen != 4}
  - {rule: start, name: north moves first, when: first = north}
  - {rule: capture, name: the last seed lands in a pit that has seeds, when: not alone and relay != any, idle: true}
  - {rule: end-turn, name: the turn passes, when: turn-passes}
  - {rule: end-turn, name: the turn passes after a capture, when: captures and capture != none and not own-row-empty and not other-row-empty}
  - {rule: end-game, name: the game goes on, when: not ends, idle: true}
  - {rule: sow, name: sowing stays on the mover's side, when: not wrapped}
  - {rule: sow, name: sowing reaches the opponent's row, when: wrapped}
  - {rule: sow, name: sowing passes the opponent's store, when: passes-other-store}
  - {rule: sow, name: a whole lap, when: seeds >= <lap>}
  - {rule: sow, name: two laps or more, when: seeds >= <lap*2>}
  - {rule: sow, name: the last seed joins others and is sown on, when: relay-count >= 1 and relay != none}
  - {rule: sow, name: a relay of several pits, when: relay-count >= 3 and relay != none}
  - {rule: sow, name: a relay passes the chosen pit, when: relay-count >= 1 and passes-other-store and relay != none}
  - {rule: sow, name: no relay in the opponent's row, when: not alone and lands = other-pit and relay = own}
  - {rule: extra-turn, name: the last seed lands in the store, when: lands = own-store}
  - {rule: extra-turn, name: the last seed lands in the store after a lap, when: lands = own-store and wrapped}
  - {rule: extra-turn, name: a relay ends in the store, when: lands = own-store and relay-count >= 1 and relay != none}
  - {rule: capture, name: the last seed lands in an empty pit of the opponent, when: alone and not own-row, idle: true}
  - {rule: capture, name: "the last seed lands in an own empty pit, facing none", when: alone and own-row and not faces-seeds, idle: true}
  - {rule: capture, name: "the last seed lands in an own empty pit, facing seeds", when: alone and own-row and faces-seeds}
  - {rule: capture, name: an own empty pit is reached after going round, when: alone and own-row and faces-seeds and wrapped}
  - {rule: capture, name: the last seed comes back to the emptied pit, when: ends-at-origin and alone and lap = fills-origin}
  - {rule: capture, name: a relay ends in an own empty pit, when: alone and own-row and relay-count >= 1 and relay != none}
  - {rule: end-game, name: the mover loses, when: not tie and not mover-wins}
  - {rule: end-game, name: the mover wins, when: mover-wins}
  - {rule: end-game, name: the mover's row is emptied, when: own-row-empty}
  - {rule: end-game, name: a last seed in the store empties the mover's row, when: own-row-empty and lands = own-store}
  - {rule: end-game, name: a capture empties the opponent's row, when: captures and capture != none and other-row-empty}
  - {rule: end-game, name: the sweep changes who is ahead, when: sweep-decides and sweep = to-owner and end != board-empty}
  - {rule: end-game, name: the seeds that are left change who is ahead, when: sweep-decides and sweep = counted and end != board-empty or sweep-decides and sweep = to-emptier and end != board-empty}
  - {rule: end-game, name: the seeds that are left would change who is ahead, when: rows-decide and sweep = none and end != board-empty}
  - {rule: end-game, name: a side without seeds is passed over, when: passed-over and not ends and end = board-empty}
  - {rule: end-game, name: a tie, when: tie}
  - {rule: invalid-move, name: an empty pit, when: not has-seeds}
  - {rule: invalid-move, name: a pit outside 1 to <pits>, when: not pit-exists or malformed}
  - {rule: invalid-move, name: a move out of turn, when: not own-turn}
  - {rule: invalid-move, name: a move after the end, when: not in-play}
  - {rule: invalid-move, name: the legal moves are listed, when: lists and not over}
  - {rule: end-game, name: moves are listed after the end, when: lists and over}

faults:
  - id: sows-opponent-store
    rule: sow
    overrides: [skips = false if place = other-store]
    symptom: You drop a seed in the opponent's store.
    hint: "Follow a sowing past the opponent's pit <pits>: which place should get the next seed?"
  - id: skipped-store-eats-seed
    rule: sow
    overrides: [uses-seed = true]
    symptom: You lose a seed when you pass over the opponent's store.
    hint: Count the seeds in your hand before and after passing that store.
  - id: skips-own-store
    rule: sow
    overrides: [skips = true if place = own-store]
    symptom: You pass over the mover's own store.
    hint: Only one of the two stores is skipped. Which one, for each side?
  - id: lap-skips-origin
    rule: sow
    overrides: [skips = true if origin]
    symptom: You skip the pit that was just emptied when the sowing comes round to it.
    hint: "Sow <lap> seeds by hand: under these rules, where does the last one land?"
  - id: skips-last-opponent-pit
    rule: sow
    overrides: [skips = true if place = other-pit and place-pit = <pits>]
    symptom: You pass over the opponent's pit <pits>.
    hint: Check where the opponent's row ends and the skipped store begins.
  - id: wrap-skips-pit
    rule: sow
    overrides: [skips = true if pit = <pits-1> and first-step]
    symptom: You miss pit <pits> when sowing from pit <pits-1>.
    hint: "Check the moment at which your position wraps round: is it one place early?"
  - id: no-capture
    rule: capture
    overrides: [capture = none]
    symptom: You never capture.
    hint: "After sowing, look at the pit that got the last seed: was it empty before that seed?"
  - id: empty-capture
    rule: capture
    only: capture != opposite-only
    overrides: [capture = always]
    symptom: You capture even when the opposite pit is empty.
    hint: A capture has one more condition than you check. With nothing to take, the last seed stays.
  - id: capturer-stays
    rule: capture
    overrides: [takes = false if part = last-seed]
    symptom: You leave the capturing seed in its pit.
    hint: A capture empties two pits, not one.
  - id: either-side-capture
    rule: capture
    overrides: [own-row = true]
    symptom: You capture when the last seed lands in an empty pit on the opponent's side.
    hint: Check whose row the last seed is in before you capture.
  - id: wrong-opposite-pit
    rule: capture
    overrides: [facing-pit = last-pit]
    symptom: You capture from the opponent's pit with the same number, not from the one opposite.
    hint: The rows run in opposite directions. On the drawn board, which pit faces pit 1?
  - id: wrap-capture-missed
    rule: capture
    overrides: [captures = false if wrapped and lands = own-pit]
    symptom: You miss the capture when the sowing has gone round the board.
    hint: "Find the last pit by following the seeds: the pit's number plus its seeds can be past the end."
  - id: no-extra-turn
    rule: extra-turn
    overrides: [moves-again = false]
    symptom: You pass the turn even when the last seed lands in the mover's store.
    hint: Before changing sides, look at where the last seed fell.
  - id: lap-extra-turn-missed
    rule: extra-turn
    overrides: [moves-again = false if wrapped]
    symptom: You miss the extra turn when the last seed reaches the store after a whole lap.
    hint: "More than one number of seeds can end in the store: a lap has <lap> places."
  - id: empty-pit-is-a-pass
    rule: invalid-move
    overrides: [has-seeds = true, passed-over = false if seeds = 0, ends = false if seeds = 0]
    symptom: You accept an empty pit as a move, and pass the turn.
    hint: Check the chosen pit before you change anything, and signal the refusal.
  - id: pit-zero-wraps
    rule: invalid-move
    overrides: [pit = <pits> if pit = 0]
    symptom: You play pit 0 as if it were pit <pits>.
    hint: "Check the lower end of the range too: in some languages, index -1 is the last item."
  - id: refusal-passes-turn
    rule: invalid-move
    overrides: [loses-turn = true]
    symptom: You pass the turn after refusing a move.
    hint: A refused move must leave everything as it was, the turn included.
  - id: out-of-turn
    rule: invalid-move
    overrides: [own-turn = true]
    symptom: You let a side move when it is not its turn.
    hint: Compare the side that asks to move with the side whose turn it is.
  - id: ends-when-both-empty
    rule: end-game
    overrides: [passed-over = false, ends = false if not own-row-empty or not other-row-empty]
    symptom: You play on until both rows are empty.
    hint: "Read the rule again: what must happen as soon as a side has no seeds?"
  - id: ends-when-mover-stuck
    rule: end-game
    overrides: [end = mover-stuck]
    symptom: You end the game only when the side to move has no seeds.
    hint: After every move, look at both rows, whoever is next.
  - id: end-missed-after-capture
    rule: end-game
    overrides: [ends = false if not own-row-empty]
    symptom: You miss the end when a capture empties the opponent's row.
    hint: A move can empty either row. Which do you look at?
  - id: end-missed-after-extra-turn
    rule: end-game
    overrides: [ends = false if lands = own-store]
    symptom: You miss the end when the last seed lands in the store.
    hint: Check that the extra turn does not leave your move before the test for the end.
  - id: no-sweep
    rule: end-game
    only: sweep != counted
    overrides: [sweep = none]
    symptom: You leave the remaining seeds in their pits at the end.
    hint: Before the stores are compared, what happens to the seeds that are still in a row?
  - id: sweep-to-wrong-player
    rule: end-game
    overrides: [sweep-store = opponent]
    symptom: You give the remaining seeds to the side that did not move last, whoever owns them.
    hint: After a capture, the row that still has seeds can be the mover's own.
  - id: tie-called-a-win
    rule: end-game
    overrides: [winner = north if tie]
    symptom: You call equal stores a win for north.
    hint: Comparing two stores has three outcomes.

slips:
  start:
    begins = south: let south move first
    begins = north: let north move first
    seeds-each = 4: start a pit with four seeds, whatever number was chosen
    seeds-each = 0: start a pit empty
    seeds-each += 1: start a pit with a seed too many
    seeds-each += -1: start a pit with a seed too few
    store-starts = chosen: start a store with as many seeds as a pit
    store-starts = 4: start a store with four seeds
    store-starts = 1: start a store with a seed
  sow:
    pit += 1: play the pit after the chosen one
    pit += -1: play the pit before the chosen one
    pit = pit-from-far-end: count the chosen pit from the wrong end of its row
    left-behind = seeds: leave the seeds in the chosen pit, and sow them as well
    left-behind = 1: leave an extra seed in the chosen pit
    hand += 1: sow one seed too many
    hand += -1: sow one seed too few
    hand = 0: sow none of the seeds that you lift
    hand = <lap>: sow just <lap> seeds
    hand = <lap-1>: sow just <lap-1> seeds
    stride = 0: drop a seed without moving on to the next place
    stride = -1: sow clockwise
    skips = true: pass over a place that should get a seed
    skips = false: drop a seed in the opponent's store
    spared = false: drop a seed in the chosen pit when the sowing comes round to it
    relays = false: stop although the last seed has joined others
    relays = true: sow on from a pit where the move should end
    skipped-store = mover: pass over the mover's own store, and sow the opponent's
    handful = 2: drop two seeds from the hand into one place
    uses-seed = true: lose a seed at a place that you pass over
    uses-seed = false: drop a seed without taking it from the hand
    from-far-end = true: sow a row from the wrong end
    on-other-side = true: put a seed into the other side's pit or store instead
    kept = 0: wipe out the seeds in a place as you sow into it
    dropped = 0: lose the seed that a place should get
    dropped += 1: add an extra seed to a place
    dropped += 2: add two extra seeds to a place
  capture:
    alone = true: capture although the last pit was not empty
    alone = was-empty: decide a capture by what the last pit held before the move
    own-row = true: capture from a pit of the opponent's row
    facing-pit += 1: capture from the place after the facing pit
    facing-pit += -1: capture from the place before the facing pit
    facing-pit = last-pit: capture from the opponent's pit of the same number, not the one opposite
    facing-pit = pit-from-far-end: capture from the pit that faces the chosen pit, not the last one
    faces-seeds = true: capture although the facing pit is empty
    faces-seeds = faced-seeds: decide a capture by what the facing pit held before the move
    faces-seeds = mirror-has-seeds: decide a capture by a pit of the mover's own row, not by the facing pit
    tested-pit = last-pit: decide a capture by the opponent's pit of the same number, not by the facing pit
    tested-pit += 1: decide a capture by the place after the facing pit
    tested-pit += -1: decide a capture by the place before the facing pit
    emptied-pit = last-pit: empty the opponent's pit of the same number in a capture, not the facing pit
    emptied-pit += 1: empty the place after the facing pit in a capture
    emptied-pit += -1: empty the place before the facing pit in a capture
    counted-pit = last-pit: add the seeds of the opponent's pit of the same number to the store, not those of the facing pit
    counted-pit += 1: add the seeds of the place after the facing pit to the store
    counted-pit += -1: add the seeds of the place before the facing pit to the store
    capturer = opponent: make the capture for the opponent, and not for the side that moved
    captures = false: do not capture
    capture-store = opponent: put the captured seeds into the opponent's store
    capture-keeps = 0: replace the store's seeds with the captured ones
    capture-keeps += 1: add one seed too many to the store in a capture
    takes = false: leave out a pit that the capture should empty
    capture-leaves = held: add captured seeds to the store, but also leave them in their pit
    capture-leaves = 1: leave an extra seed in a captured pit
    captured = 0: lose captured seeds
    captured = 1: add just one seed to the store for a captured pit
    captured += 1: add one seed too many to the store for a captured pit
    captured += -1: add one seed too few to the store for a captured pit
  extra-turn:
    moves-again = false: do not give the extra turn
    moves-again = in-store-by-fourteen: work out the extra turn as if a lap had <lap+1> places, although one store is skipped
    store-place += 1: give the extra turn for a last seed just past the store, not in it
    store-place += -1: give the extra turn for a last seed in pit <pits>, not in the store
  end-turn:
    moves-again = true: let the same side move again
  invalid-move:
    in-play = true: accept a move after the game is over
    own-turn = true: let a side move when it is not its turn
    plays-for = side-to-move: play a move out of turn as if the side to move had made it
    turn-from = side-to-move: pass the turn on from the side whose turn it was, after a move out of turn
    pit = pit-counted-round: play a pit outside 1 to <pits> as if the numbers went round
    pit = 1: play pit 1 instead
    pit = <pits>: play pit <pits> instead
    pit-exists = true: accept a pit that does not exist, and sow from a place beyond the row
    pit-exists = false: refuse a legal move
    has-seeds = true: accept an empty pit as a move
    has-seeds = false: refuse a legal move
    has-seeds = twin-has-seeds: look at the opponent's pit, not the mover's, to see whether it is empty
    loses-turn = true: pass the turn after refusing a move
    listed = true: list an empty pit as a legal move
    listed = false: leave a pit out of the legal moves
    listed-as += -1: list each legal pit by a number that is one too low
    listed-as += 1: list each legal pit by a number that is one too high
    listed-as = pit-from-far-end: count the listed pits from the wrong end of the row
    lists-store = true: list the store as a legal move
    listed = twin-has-seeds: list the opponent's moves
  end-game:
    counts = false: overlook a pit when you test whether a row is empty
    store-counts = true: count the store as part of its row when you test whether the row is empty
    ends = false: miss the end of the game
    ends = true: end the game too early
    ends = over-before-capture: test for the end before the capture is made
    ends = over-before-move: notice the end a move too late
    sweeps = false: leave remaining seeds in their pit at the end
    sweep-store = mover: give the remaining seeds to the side that moved last, whoever owns them
    sweep-store = opponent: give the remaining seeds to the side that did not move last, whoever owns them
    sweep-store = non-owner: give the remaining seeds to the side that does not own them
    sweep-store = next: give the remaining seeds to the side that would move next, whoever owns them
    sweep-store = south: give north's remaining seeds to south
    sweep-store = north: give south's remaining seeds to north
    sweep-keeps = 0: replace a store's seeds with the remaining ones at the end
    sweep-keeps = store-twice: add a store's seeds to it once more at the end
    sweep-leaves = held: add remaining seeds to the store at the end, but also leave them in their pit
    swept = 0: lose remaining seeds at the end
    swept = 1: add just one seed to the store for a pit with remaining seeds
    score = score-before-sweep: choose the winner before the remaining seeds are in the store
    score = score-before-move: choose the winner from the board before the last move
    score = score-with-row: count the seeds that stay in a row towards the result
    score = <seeds/2>: compare the other store with <seeds/2> to choose the winner
    winner = south: name south as the winner
    winner = north: name north as the winner
    winner = draw: call the game a draw
    winner = mover: give the win to the side that moved last
    winner = opponent: give the win to the side that did not move last
    winner = loser: give the win to the emptier store
    winner = nobody: name no result at the end
    lists-after-end = true: list moves after the game is over
    turn-ends = false: leave a side to move after the end

circumstances:
  chosen: the game starts with {} seeds in a pit
  first = south: south is to begin
  first = north: north is to begin
  not in-play: the game is over
  out-of-turn: it is the other side's turn
  not pit-exists: the pit is outside 1 to <pits>
  not has-seeds: the chosen pit is empty
  pit: the chosen pit is {}
  seeds: the chosen pit holds {} seeds
  first-step: the seed is the first of the move
  last-seed: the seed is the last in the hand
  come-round: the sowing has passed the opponent's store
  second-lap: the sowing is on its second lap
  origin: it is the pit that was just emptied
  up-to-origin: it is the chosen pit or an earlier one of its row
  held: it holds {} seeds
  place-pit = <pits+1>: it is a store
  place-pit: it is pit {}
  place = own-pit: it is in the mover's row
  place = other-pit: it is in the opponent's row
  place = own-store: it is the mover's store
  place = other-store: it is the opponent's store
  relay-count >= 1: the sowing has gone on from another pit
  wrapped: the sowing reaches the opponent's row
  passes-own-store: the sowing passes the mover's store
  passes-other-store: the sowing passes the opponent's store
  last-held = 0: the last seed is alone
  last-held: the last seed joins {} seeds
  ends-at-origin: the last seed comes back to the chosen pit
  last-pit = <pits+1>: the sowing ends at a store
  last-pit: the last seed lands in pit {}
  lands = own-pit: the last seed lands in the mover's row
  lands = other-pit: the last seed lands in the opponent's row
  lands = own-store: the last seed lands in the mover's store
  lands = other-store: the sowing ends at the opponent's store
  was-empty: the last pit was empty before the move
  prey >= 0: the last seed lands in an empty pit
  prey: the facing pit holds {} seeds
  captures: there is a capture
  has-captured: the move captures
  part = facing: it is the facing pit
  part = last-seed: it is the pit with the last seed
  majority: a store holds more than half of the seeds
  mover-has-majority: the mover's store holds more than half of the seeds
  south-row-empty: south's row is empty
  north-row-empty: north's row is empty
  own-row-empty: the mover's row is empty
  other-row-empty: the opponent's row is empty
  ends: the move ends the game
  is-own-row: it is on the mover's side
  row = south: it is on south's side
  row = north: it is on north's side
  margin: the stores differ by {}
  mover-wins: the mover has more seeds
  tie: the stores are equal
