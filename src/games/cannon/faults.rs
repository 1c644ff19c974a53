//! The catalogue of known faults, in a student's words. `faulty` acts them out.
//!
//! A fault at one seat belongs to the side that makes the move: with `no-stalemate@white`, white
//! does not win by leaving black without a move.

use crate::game::KnownFault;

pub const FAULTS: &[KnownFault] = &[
    KnownFault {
        id: "city-in-corner",
        rule: "place-city",
        symptom: "You let the city be placed in a corner.",
        hint: "Of the ten points of a home rank, how many may take the city?",
        variant: None,
    },
    KnownFault {
        id: "no-side-capture",
        rule: "capture",
        symptom: "You refuse captures to the side.",
        hint: "A soldier steps in three directions, but captures in more.",
        variant: None,
    },
    KnownFault {
        id: "city-allows-retreat",
        rule: "retreat",
        symptom: "You let a soldier retreat when the only enemy next to it is the city.",
        hint: "When you look for a neighbouring enemy, do you tell `b` from `B`, and `w` from `W`?",
        variant: Some(("retreat", "near-piece")),
    },
    KnownFault {
        id: "retreat-jumps",
        rule: "retreat",
        symptom: "You let a retreat pass over a piece.",
        hint: "A retreat touches two points. Which of them do you check?",
        variant: None,
    },
    KnownFault {
        id: "city-in-cannon",
        rule: "slide",
        symptom: "You count the mover's city as part of a cannon.",
        hint: "When you look for three in a line, do you check the colour only, or the piece too?",
        variant: None,
    },
    KnownFault {
        id: "long-shot-blocked",
        rule: "shot",
        symptom: "You refuse the long shot when a piece stands just before its target.",
        hint: "Read the rule again: which one point must be empty for a cannon to shoot?",
        variant: Some(("long-shot", "needs-clear")),
    },
    KnownFault {
        id: "shot-ignores-blocker",
        rule: "shot",
        symptom: "You let a cannon shoot although the point past its front is occupied.",
        hint: "A shot needs more than a cannon and a target. Look at what lies between them.",
        variant: None,
    },
    KnownFault {
        id: "out-of-turn",
        rule: "invalid-move",
        symptom: "You let a side move when it is not its turn.",
        hint: "Compare the side that asks to move with the side whose turn it is.",
        variant: None,
    },
    KnownFault {
        id: "play-after-end",
        rule: "invalid-move",
        symptom: "You let the winner go on moving after the end.",
        hint: "Before you look at a move, check whether the game is still on.",
        variant: None,
    },
    KnownFault {
        id: "no-stalemate",
        rule: "end-game",
        symptom: "You play on after a move that leaves the opponent without a legal move.",
        hint: "There are two ways to win. After each move, what could the opponent do next?",
        variant: None,
    },
];
