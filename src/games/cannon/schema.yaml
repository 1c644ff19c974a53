sides: [white, black]
layout:
  grid:
    columns: [a, b, c, d, e, f, g, h, i, j]
    rows: [9, 8, 7, 6, 5, 4, 3, 2, 1, 0]
    moves: from-to
    pieces:
      - {mark: w, side: white, name: soldier}
      - {mark: b, side: black, name: soldier}
      - {mark: W, side: white, name: city, unique: true}
      - {mark: B, side: black, name: city, unique: true}
options:
  - {name: retreat, values: [near-soldier, near-piece]}
  - {name: long-shot, values: [over-pieces, needs-clear]}
presets:
  - {name: course, values: [near-soldier, over-pieces]}
  - {name: official, values: [near-piece, over-pieces]}

rules:
  - name: start
    sentence: White's soldiers start on ranks 6 to 8 of files b, d, f, h and j, black's on ranks 1 to 3 of files a, c, e, g and i, and white moves first.
  - name: place-city
    sentence: A side without a city must place it, on an empty point of its home rank other than the corners. A city never moves.
  - name: step
    sentence: A soldier goes one point forward or diagonally forward, to an empty point.
  - name: capture
    sentence: A soldier takes an adjacent enemy piece forward, diagonally forward or sideways, and stands in its place.
  - name: retreat
    sentence: A soldier next to an enemy soldier, in any of the eight directions, may go two points straight or diagonally back, if both are empty.
    otherwise:
      - when: retreat = near-piece
        sentence: A soldier next to an enemy soldier or city, in any of the eight directions, may go two points straight or diagonally back, if both are empty.
  - name: slide
    sentence: Three own soldiers side by side on a rank, file or diagonal are a cannon. The soldier at either end may go to the empty point just past the other end.
  - name: shot
    sentence: With the point past its front empty, a cannon removes an enemy piece two or three points past its front, and stays where it is. The move starts at its rear soldier.
    otherwise:
      - when: long-shot = needs-clear
        sentence: With nothing in between, a cannon removes an enemy piece two or three points past its front, and stays where it is. The move starts at its rear soldier.
  - name: invalid-move
    sentence: A move that no rule allows, a malformed move, and a move out of turn or after the end are refused, and nothing changes.
  - name: end-game
    settles: winner
    sentence: Taking or shooting the enemy city wins, and so does leaving the opponent without a legal move.

situations:
  - {rule: start, name: a new game, when: starts}
  - {rule: end-game, name: the game goes on, when: not wins}
  - {rule: place-city, name: a city is placed, when: kind = place-city}
  # Engines often spell the directions out by hand, so each is a situation of its own.
  - rule: retreat
    name: a retreat from a lone enemy that stands {}
    when: kind = retreat
    each:
      threat: &compass
        - &ahead [ahead, straight ahead]
        - &ahead-right [ahead-right, ahead and to the mover's right]
        - &right [right, to the mover's right]
        - &back-right [back-right, back and to the mover's right]
        - &back [back, straight back]
        - &back-left [back-left, back and to the mover's left]
        - &left [left, to the mover's left]
        - &ahead-left [ahead-left, ahead and to the mover's left]
  - rule: step
    name: a step {}
    when: kind = step
    each: {direction: [*ahead, *ahead-right, *ahead-left]}
  - rule: capture
    name: a capture {}
    when: kind = capture
    each: {direction: [*ahead, *ahead-right, *right, *left, *ahead-left]}
  - rule: retreat
    name: a retreat {}
    when: kind = retreat
    each: {direction: [*back-right, *back, *back-left]}
  - rule: slide
    name: a slide {}
    when: kind = slide
    each: {direction: *compass}
  - rule: shot
    name: a short shot {}
    when: kind = shot and distance = 4
    each: {direction: *compass}
  - rule: shot
    name: a long shot {}
    when: kind = shot and distance = 5
    each: {direction: *compass}
  - {rule: end-game, name: moves are listed after the end, when: lists and over}
  - {rule: place-city, name: a soldier moves before the city is placed, when: not places-city}
  - {rule: place-city, name: a city off its home rank, when: not at-home}
  - {rule: place-city, name: a city in a corner, when: not off-corner}
  - {rule: place-city, name: a city on an occupied point, when: not free-for-city}
  - {rule: step, name: a step onto an own piece, when: not free and distance = 1}
  - {rule: step, name: a step sideways or back, when: not steps-forward}
  - {rule: capture, name: a capture backward, when: not captures-onward}
  - {rule: retreat, name: two points forward or sideways, when: not retreats-back}
  - {rule: retreat, name: a retreat with no enemy soldier adjacent, when: not threatened}
  - {rule: retreat, name: a retreat onto a piece, when: not free and distance = 2}
  - {rule: retreat, name: a retreat over a piece, when: not way-clear}
  - {rule: slide, name: a slide without a cannon, when: not cannon and distance = 3}
  - {rule: slide, name: a slide onto a piece, when: not free and distance = 3}
  - {rule: shot, name: a shot without a cannon, when: not cannon and distance > 3}
  - {rule: shot, name: a shot at no enemy, when: not has-target}
  - {rule: shot, name: a shot with the point past the front occupied, when: not muzzle-clear}
  - {rule: invalid-move, name: a malformed move, when: not well-formed}
  - {rule: invalid-move, name: a move that starts at no own soldier, when: not own-soldier}
  - {rule: invalid-move, name: a move of a shape that no rule has, when: not in-reach}
  - {rule: invalid-move, name: a move out of turn, when: not own-turn}
  - {rule: invalid-move, name: a move after the end, when: not in-play}
  # The points on which rule texts and engines differ, whichever way the verdict goes.
  - {rule: place-city, name: a city is moved, when: meant = moved-city}
  - {rule: place-city, name: a second city, when: meant = second-city}
  - {rule: slide, name: a slide without the rear soldier, when: meant = rearless-cannon and distance = 3}
  - {rule: shot, name: a shot without the rear soldier, when: meant = rearless-cannon and distance > 3}
  - {rule: retreat, name: a retreat with only the enemy city adjacent, when: only-city-near and not threatened or only-city-near and kind = retreat}
  - {rule: slide, name: the own city in place of a cannon's soldier, when: not cannon and own-line or meant = city-in-cannon}
  - {rule: shot, name: a long shot with a piece before its target, when: over-piece}
  - {rule: end-game, name: the city is taken, when: takes-city and kind != shot}
  - {rule: end-game, name: the city is shot, when: takes-city and kind = shot}
  - {rule: end-game, name: the opponent is left without a move, when: stalemate}

# A fault at one seat belongs to the side that makes the move: with `no-stalemate@white`, white does
# not win by leaving black without a move.
faults:
  - id: city-in-corner
    rule: place-city
    overrides: [off-corner = true]
    symptom: You let the city be placed in a corner.
    hint: Of the ten points of a home rank, how many may take the city?
  - id: no-side-capture
    rule: capture
    overrides: [captures = false if sideways, free = true if sideways and meets-enemy]
    symptom: You refuse captures to the side.
    hint: A soldier steps in three directions, but captures in more.
  - id: city-allows-retreat
    rule: retreat
    overrides: [retreat = near-piece]
    symptom: You let a soldier retreat when the only enemy next to it is the city.
    hint: When you look for a neighbouring enemy, do you tell `b` from `B`, and `w` from `W`?
  - id: retreat-jumps
    rule: retreat
    overrides: [way-clear = true]
    symptom: You let a retreat pass over a piece.
    hint: A retreat touches two points. Which of them do you check?
  - id: city-in-cannon
    rule: slide
    overrides: [cannon = true if own-line]
    symptom: You count the mover's city as part of a cannon.
    hint: When you look for three in a line, do you check the colour only, or the piece too?
  - id: long-shot-blocked
    rule: shot
    overrides: [long-shot = needs-clear]
    symptom: You refuse the long shot when a piece stands just before its target.
    hint: "Read the rule again: which one point must be empty for a cannon to shoot?"
  - id: shot-ignores-blocker
    rule: shot
    overrides: [muzzle-clear = true]
    symptom: You let a cannon shoot although the point past its front is occupied.
    hint: A shot needs more than a cannon and a target. Look at what lies between them.
  - id: out-of-turn
    rule: invalid-move
    overrides: [own-turn = true]
    symptom: You let a side move when it is not its turn.
    hint: Compare the side that asks to move with the side whose turn it is.
  - id: play-after-end
    rule: invalid-move
    overrides: [in-play = true if has-won, own-turn = true if has-won, wins = true if has-won]
    symptom: You let the winner go on moving after the end.
    hint: Before you look at a move, check whether the game is still on.
  - id: no-stalemate
    rule: end-game
    overrides: [stalemate = false]
    symptom: You miss the win when the opponent is left without a legal move.
    hint: There are two ways to win. After each move, what could the opponent do next?

slips:
  start:
    white-begins = false: let black move first
  place-city:
    places-city = true: place the city on the target of an ordinary move
    at-home = true: let the city be placed off its home rank
    free-for-city = true: let the city be placed on an occupied point
    off-corner = true: let the city be placed in a corner
  step:
    steps-forward = true: allow a step that does not go forward
  capture:
    captures-onward = true: allow a capture backward
  retreat:
    retreats-back = true: allow a retreat that does not go back
    threatens = false: overlook an enemy that allows a retreat
    threatened = true: allow a retreat with no enemy soldier next to it
    way-clear = clear-behind: test the point straight behind in a retreat, not the one that it passes
    way-clear = true: let a retreat pass over a piece
  shot:
    has-target = true: allow a shot at a point that holds no enemy
    muzzle-clear = true: let a cannon shoot although the point past its front is occupied
    advances = true: move the cannon's rear soldier onto the target of a shot
    arrives = true: put a soldier on the target of a shot
    vacates = true: remove the cannon's rear soldier in a shot
    clears = false: leave the target of a shot on the board
  invalid-move:
    in-play = true: accept a move after the game is over
    own-turn = true: let a side move when it is not its turn
    checks-length = false: accept a move that has further characters after it
  end-game:
    takes-city = false: miss the win when the city falls
    stalemate = false: miss the win when the opponent is left without a legal move
    stalemate = mover-stuck: give the win when the mover has no move left, not when the opponent has none
    stalemate = no-enemy-left: give the win only once the opponent has no soldier, not when it has no move
    wins = true: end the game too early
    mover-wins = false: give the win to the side that lost
  any:
    legal = false: do not allow a legal move
    own-soldier = true: allow a move that starts at no soldier of the mover
    in-reach = true: allow a move that is too long
    free = true: let a piece go to an occupied point
    cannon = true: allow a cannon's move without three soldiers in a line
    advances = false: leave the soldier where it stood
    vacates = false: leave a copy of the soldier where it stood
    arrives = false: lose the soldier that moves
    becomes-soldier = true: turn the piece that moves into a soldier
    moves-again = true: let the same side move again

circumstances:
  not in-play: the game is over
  out-of-turn: it is the other side's turn
  not well-formed: the move is malformed
  characters: the move has {} characters
  not has-city: the city is still to be placed
  soldiers: the mover has {} soldiers
  on-edge: one of the mover's soldiers stands on an edge of the board
  file: the move starts on file {}
  rank: the move starts on rank {}
  to-file: the move goes to file {}
  to-rank: the move goes to rank {}
  distance = 1: the move is a step or a capture
  distance = 2: the move is a retreat
  distance = 3: the move is a slide
  distance = 4: the move is a short shot
  distance = 5: the move is a long shot
  distance >= 4: the move is a shot
  distance: the move's length in points is {}
  piece: the move starts at {}
  target: the target point holds {}
  between: the point between holds {}
  middle: the cannon's middle point holds {}
  front: the cannon's front point holds {}
  muzzle: the point past the cannon's front holds {}
  along: the move goes along a {}
  heading: the move goes {}
  direction: the move goes {}, as the mover sees it
  towards: the move goes {}, as black sees it
  enemy-along: that enemy is next to it along a {}
  enemy-heading: the way to that enemy is {}
  enemy-towards: that enemy stands {}, as black sees it
  only-city-near: the only enemy next to it is the city
  friend-near: an own soldier is next to it
  at-enemy-home: it is on the opponent's home rank
  over-enemy: an enemy stands just before the target
  over-piece: a piece stands just before the target
  kind = place-city: the city is placed
  kind: the move is a {}
  takes-city: the city falls
  stalemate: the opponent has no move left
  no-enemy-left: the opponent has no soldier left
