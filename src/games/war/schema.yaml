layout: piles
options:
  - {name: seats, values: [2-4, "2"], derived: ["2"]}
  - {name: down, values: ["1", "0", "2", "3", rank], derived: ["0", "2", "3", rank]}
  - {name: move, values: [showdown, round], derived: [round]}
  - {name: deal, values: [one-by-one, blocks], derived: [blocks]}
presets:
  - {name: default, values: [2-4, "1", showdown, one-by-one]}
breadth: [players, top-rank]

rules:
  - name: register
    sentence: Two to four players join by name. Fewer or more are refused.
    otherwise:
      - when: seats = 2
        sentence: Two players join by name.
    also:
      - when: not waives-bad-name
        sentence: An empty name or a repeated one is refused.
  - name: deal
    sentence: 52 different cards are dealt one at a time into equal piles.
    otherwise:
      - when: deal = blocks
        sentence: "52 different cards are dealt into equal piles, a block at a time: the first player gets the first cards of the deck, in their order."
    also:
      - when: seats != 2
        sentence: "With three players one card is set aside: the last, if the deck is given."
  - name: battle
    sentence: Everyone who holds cards turns up the top one. The highest rank, ace high, takes them all to the bottom of its pile, in any order.
  - name: war
    sentence: A tie for the highest card leaves the cards on the table, and the next move is a war.
    otherwise:
      - when: move = round
        sentence: A tie for the highest card starts a war, within the same move, and so does each further tie.
    also:
      - when: down = 0
        sentence: Each tied player turns up one more card, and the highest takes the table.
      - when: down = 1
        sentence: Each tied player lays one card down and one up, and the highest up card takes the table.
      - when: down = 2
        sentence: Each tied player lays two cards down and one up, and the highest up card takes the table.
      - when: down = 3
        sentence: Each tied player lays three cards down and one up, and the highest up card takes the table.
      - when: down = rank
        sentence: Each tied player lays as many cards as the rank that has just tied (jack 11 to ace 14), the last of them up, and the highest up card takes the table.
  - name: bystander
    sentence: Players outside a war are bystanders, and lay nothing until it ends.
  - name: run-out
    sentence: A player who cannot lay all the cards of a war loses, and their cards join the table. If all at war run out, the one who had most takes it; among equals, the first registered.
  - name: count
    settles: board
    sentence: Each player's count is the size of their pile. A player who has no cards, and is not at war, is a viewer.
  - name: end-game
    settles: winner
    sentence: The game ends when one player holds every card in play. That player is the winner, and further moves are refused.

situations:
  - {rule: register, name: a lone player, when: not enough-players and seats != 2}
  - {rule: register, name: a fifth player, when: not few-enough and seats != 2}
  - {rule: register, name: an empty name, when: not named}
  - {rule: register, name: a repeated name, when: not distinct}
  - {rule: end-game, name: a move after the end, when: not in-play}
  - {rule: deal, name: a shuffled deck, when: not given-deck}
  - {rule: deal, name: a given deck, when: given-deck}
  - {rule: deal, name: a deal to two, when: players = 2}
  - {rule: deal, name: a deal to four, when: players = 4 and seats != 2}
  - {rule: deal, name: a deal to three, when: players = 3 and seats != 2}
  - {rule: count, name: cards change hands, when: not war-goes-on}
  - {rule: end-game, name: the game goes on, when: not ends}
  - {rule: count, name: play goes on beside a viewer, when: viewer-stays and seats != 2}
  - {rule: battle, name: a battle is won, when: not at-war and not war-goes-on}
  - {rule: battle, name: three or four turn up a card, when: not at-war and turned-up > 2 and seats != 2}
  - {rule: battle, name: a 10 wins, when: not at-war and not war-goes-on and top-rank = 10}
  - {rule: battle, name: an ace wins, when: not at-war and not war-goes-on and top-rank = 14}
  - {rule: count, name: a player becomes a viewer, when: drops-out and not ends and seats != 2}
  - {rule: run-out, name: a player at war has exactly two cards, when: two-cards and down = 1}
  - {rule: run-out, name: a player at war has just enough cards, when: just-enough and down != 1}
  - {rule: war, name: a tie below the highest card, when: any-pair and not war-goes-on and seats != 2}
  - {rule: war, name: a battle ties, when: not at-war and war-goes-on and move = showdown}
  - {rule: war, name: a war is won, when: at-war and not war-goes-on and turned-up > 1}
  - {rule: war, name: a war is won after it has tied again, when: showdowns >= 3 and turned-up > 1 and move = round}
  - {rule: war, name: a war ties again, when: at-war and war-goes-on and move = showdown}
  - {rule: bystander, name: a war starts without a player, when: not at-war and steps-aside and seats != 2 and move = showdown}
  - {rule: bystander, name: "a war ends, and a bystander rejoins", when: rejoins and seats != 2}
  - {rule: bystander, name: a war goes on beside a bystander, when: bystander-stays and seats != 2 and move = showdown}
  - {rule: bystander, name: a player is beaten while the others tie again, when: at-war and steps-aside and seats != 2 and move = showdown}
  - {rule: end-game, name: "only one has a pile, but a war goes on", when: war-goes-on and holders = 1 and move = showdown}
  - {rule: end-game, name: a battle ends the game, when: ends and not at-war}
  - {rule: end-game, name: a war ends the game, when: ends and at-war}
  - {rule: run-out, name: a player at war has no card, when: no-card}
  - {rule: run-out, name: a player at war has one card, when: one-card and down != 0}
  - {rule: run-out, name: a player at war is one card short, when: one-short and down != 0 and down != 1}
  - {rule: run-out, name: "all at war run out, and one had more", when: not equal-stocks}
  - {rule: run-out, name: "all at war run out, with equally many cards", when: equal-stocks}

faults:
  - id: lone-player-starts
    rule: register
    overrides: [enough-players = true]
    symptom: You start a game with one player.
    hint: Check the lower limit on the number of players too.
  - id: fifth-player-joins
    rule: register
    overrides: [few-enough = true]
    symptom: You let a fifth player join.
    hint: "Count the players before you deal: how many may there be?"
  - id: empty-name-accepted
    rule: register
    overrides: [named = true]
    symptom: You accept an empty name.
    hint: Look at each name before its player joins.
  - id: repeated-name-accepted
    rule: register
    overrides: [distinct = true]
    symptom: You let two players have the same name.
    hint: Compare each name with all the earlier ones, by content.
  - id: deals-in-blocks
    rule: deal
    overrides: [cards-at-a-time = each]
    symptom: You give each player one block of the deck.
    hint: "Cards are dealt one at a time: who gets the second card?"
  - id: piles-upside-down
    rule: deal
    overrides: [dealt-under = 0]
    symptom: You put the last card dealt on top of each pile.
    hint: A pile is listed from its top, and its top is the first card that its player was dealt.
  - id: no-card-set-aside
    rule: deal
    overrides: [dealt = deck-size]
    symptom: You deal all 52 cards to three players.
    hint: "52 does not divide by three. What happens to the card that is left over?"
  - id: first-card-set-aside
    rule: deal
    overrides: [first-dealt = spare]
    symptom: With three players you set the deck's first card aside.
    hint: When a deck is given, it is the last card that stays undealt.
  - id: ace-low
    rule: battle
    overrides: [value = 1 if rank = 14]
    symptom: You count an ace as the lowest card.
    hint: Check the value that you give an ace against that of a king.
  - id: ranks-compared-as-text
    rule: battle
    overrides: [value = 0 if rank = 10, value = 10 if rank = 14, value = 14 if rank = 12]
    symptom: You compare ranks as text, so that a 10 loses to a 2.
    hint: Turn each rank into a number before you compare.
  - id: won-cards-on-top
    rule: battle
    overrides: [won-under = 0]
    symptom: You put won cards on top of the pile.
    hint: Which end of a pile do you draw from, and which end do you add to?
  - id: winning-card-lost
    rule: battle
    overrides: [won = false if own-card and not at-war]
    symptom: The card that wins a battle leaves the game.
    hint: The winner takes every card that was played, their own included.
  - id: suits-break-ties
    rule: war
    overrides: [suit-value = suit]
    symptom: You let the suit decide between equal ranks.
    hint: "Suits do not count: two cards of one rank are a tie."
  - id: tie-goes-to-first
    rule: war
    overrides: [tie = false if not at-war]
    symptom: You give a tied battle to the first of the tied players.
    hint: Looking for the highest card can find more than one.
  - id: lower-tie-starts-war
    rule: war
    overrides: [competes = false if not at-war and any-pair and not paired]
    symptom: You start a war over a tie below the highest card.
    hint: Find the highest rank first, and only then ask how many players have it.
  - id: no-card-down
    rule: war
    only: down = 1
    overrides: [cards-down = 0]
    symptom: You lay no card down in a war.
    hint: Each player at war lays two cards. Which of them is compared?
  - id: three-cards-down
    rule: war
    only: down = 1
    overrides: [cards-down = 3]
    symptom: You lay three cards down in a war.
    hint: Some families do, but these rules lay one down and one up.
  - id: down-card-decides
    rule: war
    only: down = 1
    overrides: [deciding-card = 0]
    symptom: You compare the cards that were laid down in a war.
    hint: The first card is the one laid down; the second is turned up.
  - id: tied-cards-lost
    rule: war
    overrides: [won = false if staked]
    symptom: You lose the cards that were on the table before a war was decided.
    hint: The winner of a war takes the whole table, not only the last cards laid.
  - id: second-tie-goes-to-first
    rule: war
    overrides: [tie = false if at-war]
    symptom: You give a tie within a war to the first of the tied players.
    hint: A war can tie too, any number of times.
  - id: never-bystander
    rule: bystander
    overrides: [stands-by = false]
    symptom: You leave the role of those outside a war as `player`.
    hint: When a war starts, set the role of everyone who did not tie.
  - id: bystanders-join-war
    rule: bystander
    overrides: [fights = true if role = bystander]
    symptom: You have bystanders lay cards in a war.
    hint: In a war, go through those who tied, not through all players.
  - id: beaten-stay-at-war
    rule: bystander
    overrides: [stands-by = false if role = player and at-war]
    symptom: You keep a beaten player in the war when the others tie again.
    hint: After each tie, work out afresh who is at war.
  - id: bystander-stays-out
    rule: bystander
    overrides: [plays-on = false if role = bystander, stands-by = true if role = bystander]
    symptom: You leave bystanders standing by after the war.
    hint: When the table is taken, everyone who holds cards is a player again.
  - id: last-card-fights
    rule: run-out
    only: down = 1
    overrides: [cards-needed = 1]
    symptom: You let a player with one card fight a war with it.
    hint: A war takes two cards. What happens to a player who has fewer?
  - id: two-cards-run-out
    rule: run-out
    only: down = 1
    overrides: [cards-needed += 1]
    symptom: You count a player with exactly two cards as having run out.
    hint: "Two cards are just enough for a war: check `<` against `<=`."
  - id: run-out-keeps-card
    rule: run-out
    only: down = 1
    overrides: [surrenders = false if not all-out]
    symptom: You leave a player who has run out their last card.
    hint: The cards of a player who cannot lay both join the table.
  - id: all-out-first-takes
    rule: run-out
    overrides: [most-takes = false]
    symptom: When all at war run out, you give the table to the first of them.
    hint: Compare how many cards each had, before those cards join the table.
  - id: all-out-last-takes
    rule: run-out
    overrides: [first-among-equals = false]
    symptom: When all at war run out with equally many cards, you give the table to the last of them.
    hint: "Among equals it is the first registered: check `>` against `>=`."
  - id: count-misses-won-cards
    rule: count
    overrides: [count = kept]
    symptom: You leave won cards out of a player's count.
    hint: Work the count out from the pile, after the table has been taken.
  - id: never-viewer
    rule: count
    overrides: [plays-on = true if role = player and empty]
    symptom: You leave the role of a player without cards as `player`.
    hint: After each showdown, look for piles that have become empty.
  - id: ends-at-first-out
    rule: end-game
    overrides: [ends = true if someone-out and not war-goes-on]
    symptom: You end the game as soon as anyone is out.
    hint: With three or four players, the others play on.
  - id: ends-during-war
    rule: end-game
    overrides: [ends = true if war-goes-on and holders = 1]
    symptom: You end the game while cards are still on the table.
    hint: The only player with a pile does not hold every card until the table is empty.
  - id: needs-all-52
    rule: end-game
    overrides: [ends = false if largest-pile < 52]
    symptom: You end the game only when a player holds 52 cards.
    hint: Fewer can be in play, as with three players. Ask who else has cards.
  - id: plays-after-end
    rule: end-game
    overrides: [in-play = true]
    symptom: You accept a move after the game is over.
    hint: Before a showdown, check whether there is a winner, and signal the refusal.

slips:
  register:
    enough-players = false: refuse a group that may play
  deal:
    first-dealt += 1: begin the deal at the deck's second card
    dealt += -1: deal a card too few
    cards-at-a-time = 2: deal two cards at a time
  battle:
    competes = false: leave a turned-up card out of the comparison
    value += 1: count a card one rank too high
    value += -1: count a card one rank too low
    value = 0: count a card as the lowest of all
    value = 15: count a card as the highest of all
  war:
    tie = false: give a tie to the first of the tied players
    cards-down += 1: lay a card too many down in a war
    cards-down = 0: lay no card down in a war
    deciding-card = 0: compare the cards that were laid down in a war
  bystander:
    fights = true: have a bystander lay cards in a war
    stands-by = false: leave a player outside a war with the role `player`
    stands-by = true: leave a player standing by when there is no war
  run-out:
    cards-needed += 1: count a player with just enough cards as having run out
    cards-needed += -1: let a player fight a war with a card too few
    surrenders = false: leave a player who has run out their last cards
  count:
    count = kept: leave won cards out of a player's count
    count += 1: count a card too many
    count += -1: count a card too few
    is-out = false: do not make a player without cards a viewer
    is-out = true: make a player who has cards a viewer
  end-game:
    in-play = true: accept a move after the game is over
    ends = true: end the game too early
    ends = false: miss the end of the game
  any:
    won = false: lose a card that was won
    won-under = 0: put won cards on top of the pile

circumstances:
  players: the game has {} players
  at-war: the move is a war
  turned-up: the move turns up {} cards
  top-rank: the highest card has rank {}
  any-pair: two cards are of one rank
  rank: its rank is {}
  paired: another card has its rank
  runs-out: a player runs out of cards in a war
  no-card: a player at war has no card
  one-card: a player at war has one card
  two-cards: a player at war has exactly two cards
  all-out: all at war run out
  staked: it was on the table before the move
  own-card: it came from the winner's own pile
  war-goes-on: the move ends in a tie
  role: the player was a {}
  empty: the player has no cards
  holders: the cards are now with {} players
  someone-out: the move leaves a player with no cards
  not in-play: the game is over
