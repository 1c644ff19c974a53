//! The catalogue of known faults, in a student's words. `faulty` acts them out.

use crate::model::KnownFault;

pub const FAULTS: &[KnownFault] = &[
    KnownFault::new(
        "sows-opponent-store",
        "sow",
        "You drop a seed in the opponent's store.",
        "Follow a sowing past the opponent's pit 6: which place should get the next seed?",
    ),
    KnownFault::new(
        "skipped-store-eats-seed",
        "sow",
        "You lose a seed when you pass over the opponent's store.",
        "Count the seeds in your hand before and after passing that store.",
    ),
    KnownFault::new(
        "skips-own-store",
        "sow",
        "You pass over the mover's own store.",
        "Only one of the two stores is skipped. Which one, for each side?",
    ),
    KnownFault::new(
        "lap-skips-origin",
        "sow",
        "You skip the pit that was just emptied when the sowing comes round to it.",
        "Sow 13 seeds by hand: under these rules, where does the last one land?",
    ),
    KnownFault::new(
        "skips-last-opponent-pit",
        "sow",
        "You pass over the opponent's pit 6.",
        "Check where the opponent's row ends and the skipped store begins.",
    ),
    KnownFault::new(
        "wrap-skips-pit",
        "sow",
        "You miss pit 6 when sowing from pit 5.",
        "Check the moment at which your position wraps round: is it one place early?",
    ),
    KnownFault {
        variant: Some(("capture", "none")),
        ..KnownFault::new(
            "no-capture",
            "capture",
            "You never capture.",
            "After sowing, look at the pit that got the last seed: was it empty before that seed?",
        )
    },
    KnownFault {
        variant: Some(("capture", "always")),
        ..KnownFault::new(
            "empty-capture",
            "capture",
            "You capture even when the opposite pit is empty.",
            "A capture has one more condition than you check. With nothing to take, the last seed stays.",
        )
    },
    KnownFault::new(
        "capturer-stays",
        "capture",
        "You leave the capturing seed in its pit.",
        "A capture empties two pits, not one.",
    ),
    KnownFault::new(
        "either-side-capture",
        "capture",
        "You capture when the last seed lands in an empty pit on the opponent's side.",
        "Check whose row the last seed is in before you capture.",
    ),
    KnownFault::new(
        "wrong-opposite-pit",
        "capture",
        "You capture from the opponent's pit with the same number, not from the one opposite.",
        "The rows run in opposite directions. On the drawn board, which pit faces pit 1?",
    ),
    KnownFault::new(
        "wrap-capture-missed",
        "capture",
        "You miss the capture when the sowing has gone round the board.",
        "Find the last pit by following the seeds: the pit's number plus its seeds can be past the end.",
    ),
    KnownFault::new(
        "no-extra-turn",
        "extra-turn",
        "You pass the turn even when the last seed lands in the mover's store.",
        "Before changing sides, look at where the last seed fell.",
    ),
    KnownFault::new(
        "lap-extra-turn-missed",
        "extra-turn",
        "You miss the extra turn when the last seed reaches the store after a whole lap.",
        "More than one number of seeds can end in the store: a lap has 13 places.",
    ),
    KnownFault::new(
        "empty-pit-is-a-pass",
        "invalid-move",
        "You accept an empty pit as a move, and pass the turn.",
        "Check the chosen pit before you change anything, and signal the refusal.",
    ),
    KnownFault::new(
        "pit-zero-wraps",
        "invalid-move",
        "You play pit 0 as if it were pit 6.",
        "Check the lower end of the range too: in some languages, index -1 is the last item.",
    ),
    KnownFault::new(
        "refusal-passes-turn",
        "invalid-move",
        "You pass the turn after refusing a move.",
        "A refused move must leave everything as it was, the turn included.",
    ),
    KnownFault::new(
        "out-of-turn",
        "invalid-move",
        "You let a side move when it is not its turn.",
        "Compare the side that asks to move with the side whose turn it is.",
    ),
    KnownFault::new(
        "ends-when-both-empty",
        "end-game",
        "You play on until both rows are empty.",
        "Read the rule again: what must happen as soon as a side has no seeds?",
    ),
    KnownFault {
        variant: Some(("end", "mover-stuck")),
        ..KnownFault::new(
            "ends-when-mover-stuck",
            "end-game",
            "You end the game only when the side to move has no seeds.",
            "After every move, look at both rows, whoever is next.",
        )
    },
    KnownFault::new(
        "end-missed-after-capture",
        "end-game",
        "You miss the end when a capture empties the opponent's row.",
        "A move can empty either row. Which do you look at?",
    ),
    KnownFault::new(
        "end-missed-after-extra-turn",
        "end-game",
        "You miss the end when the last seed lands in the store.",
        "Check that the extra turn does not leave your move before the test for the end.",
    ),
    KnownFault {
        variant: Some(("sweep", "none")),
        ..KnownFault::new(
            "no-sweep",
            "end-game",
            "You leave the remaining seeds in their pits at the end.",
            "Before the stores are compared, what happens to the seeds that are still in a row?",
        )
    },
    KnownFault::new(
        "sweep-to-wrong-player",
        "end-game",
        "You give the remaining seeds to the side that did not move last, whoever owns them.",
        "After a capture, the row that still has seeds can be the mover's own.",
    ),
    KnownFault::new(
        "tie-called-a-win",
        "end-game",
        "You call equal stores a win for north.",
        "Comparing two stores has three outcomes.",
    ),
];
