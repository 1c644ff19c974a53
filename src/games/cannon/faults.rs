//! The catalogue of known faults, in a student's words. `faulty` acts them out.
//!
//! A fault at one seat belongs to the side that makes the move: with `no-stalemate@white`, white
//! does not win by leaving black without a move.

use crate::model::KnownFault;

pub const FAULTS: &[KnownFault] = &[
    KnownFault::new(
        "city-in-corner",
        "place-city",
        "You let the city be placed in a corner.",
        "Of the ten points of a home rank, how many may take the city?",
    ),
    KnownFault::new(
        "no-side-capture",
        "capture",
        "You refuse captures to the side.",
        "A soldier steps in three directions, but captures in more.",
    ),
    KnownFault {
        variant: Some(("retreat", "near-piece")),
        ..KnownFault::new(
            "city-allows-retreat",
            "retreat",
            "You let a soldier retreat when the only enemy next to it is the city.",
            "When you look for a neighbouring enemy, do you tell `b` from `B`, and `w` from `W`?",
        )
    },
    KnownFault::new(
        "retreat-jumps",
        "retreat",
        "You let a retreat pass over a piece.",
        "A retreat touches two points. Which of them do you check?",
    ),
    KnownFault::new(
        "city-in-cannon",
        "slide",
        "You count the mover's city as part of a cannon.",
        "When you look for three in a line, do you check the colour only, or the piece too?",
    ),
    KnownFault {
        variant: Some(("long-shot", "needs-clear")),
        ..KnownFault::new(
            "long-shot-blocked",
            "shot",
            "You refuse the long shot when a piece stands just before its target.",
            "Read the rule again: which one point must be empty for a cannon to shoot?",
        )
    },
    KnownFault::new(
        "shot-ignores-blocker",
        "shot",
        "You let a cannon shoot although the point past its front is occupied.",
        "A shot needs more than a cannon and a target. Look at what lies between them.",
    ),
    KnownFault::new(
        "out-of-turn",
        "invalid-move",
        "You let a side move when it is not its turn.",
        "Compare the side that asks to move with the side whose turn it is.",
    ),
    KnownFault::new(
        "play-after-end",
        "invalid-move",
        "You let the winner go on moving after the end.",
        "Before you look at a move, check whether the game is still on.",
    ),
    KnownFault::new(
        "no-stalemate",
        "end-game",
        "You miss the win when the opponent is left without a legal move.",
        "There are two ways to win. After each move, what could the opponent do next?",
    ),
];
