//! Reads what a program says about its players.

use itertools::Itertools;

use super::foreign::translated;
use crate::base::traceback::place_of;

/// What we call the players when asked. Without digits, which would shift a board's numbers.
pub const NAMES: [&str; 2] = ["PlayerOne", "PlayerTwo"];

pub const COLOURS: [&str; 5] = ["black", "white", "red", "yellow", "blue"];
#[rustfmt::skip]
const PICTURES: [(char, &str); 7] = [
    ('⚫', " black "), ('⚪', " white "), ('🔴', " red "), ('🟡', " yellow "), ('🔵', " blue "),
    ('❌', " x "), ('⭕', " o "),
];
/// These are also ornaments, so each is read as its word only where that is a side's name.
#[rustfmt::skip]
const SYMBOLS: [(char, &str); 9] = [
    ('*', " star "), ('#', " hash "), ('@', " snail "), ('+', " plus "), ('$', " dollar "),
    ('%', " percent "), ('●', " disc "), ('○', " ring "), ('◯', " ring "),
];
pub const TIES: &str = "tie tied ties draw drawn stalemate equal cat cats";
/// The winner's name comes before these, and after the next.
const WINS: &str = "wins won win beat beats defeats victorious";
const WINNERS: &str = "winner winners congratulations congrats victory victor champion";
const REWORDINGS: [(&str, &str); 8] = [
    (" drawn to ", " "),
    (" match null ", " tie "),
    (" winner none ", " tie "),
    (" the win ", " victory "),
    (" not win ", " loses "),
    (" t win ", " loses "),
    (" no winner ", " tie "),
    (" no one ", " nobody "),
];
const COMPLAINTS: &str = "invalid illegal error wrong bad cannot t empty not no must only forfeit forfeits ended over rejected refused already taken occupied full range try sorry oops";

#[derive(Clone, Copy, PartialEq)]
pub enum Verdict {
    Won(usize),
    Drawn,
}

impl Verdict {
    /// Where both sides have the same label, such as "you", the winner is the `mover`.
    pub fn of_mover<T: PartialEq>(self, labels: &[T; 2], mover: usize) -> Self {
        if labels[0] == labels[1] && self != Self::Drawn { Self::Won(mover) } else { self }
    }
}

/// Lower-case words and numbers between single spaces, with one at each end. `P1`, `PLAYER_ONE`,
/// `first player` and `Jugador 1` all become `player 1`.
pub fn plain(text: &str) -> String {
    let mut spaced = String::from(" ");
    for (before, letter, after) in format!(" {text} ").chars().tuple_windows() {
        let is_sign = letter == '-' && before == ' ' && after.is_ascii_digit();
        let begins = before.is_lowercase() && letter.is_uppercase()
            || before != '-' && before.is_ascii_digit() != letter.is_ascii_digit();
        if (begins || !letter.is_alphanumeric()) && !spaced.ends_with(' ') {
            spaced.push(' ');
        }
        if letter.is_alphanumeric() || is_sign {
            // That of a Turkish İ comes with a dot, which is no letter.
            spaced.extend(letter.to_lowercase().take(1));
        }
    }
    spaced += if spaced.ends_with(' ') { "" } else { " " };
    spaced = spaced.split(' ').map(translated).join(" ");
    for (digit, word, rank) in [("1", "one", "first"), ("2", "two", "second")] {
        let forms = [
            format!("p {digit}"),
            format!("player {word}"),
            format!("player{word}"),
            format!("{rank} player"),
        ];
        for form in forms {
            spaced = spaced.replace(&format!(" {form} "), &format!(" player {digit} "));
        }
    }
    spaced
}

/// Whether `plain` text has one of these words, which have spaces between them.
pub fn has_any(plain: &str, words: &str) -> bool {
    plain.split(' ').any(|word| words.split(' ').any(|wanted| wanted == word))
}

/// What sides with these marks are called: by the marks, or by what those stand for.
pub fn names_of_marks(marks: &[String; 2]) -> Vec<[String; 2]> {
    let [first, second] = marks.each_ref().map(|mark| {
        let own = plain(&in_words(mark, PICTURES.iter().chain(&SYMBOLS))).trim().to_owned();
        let colours = COLOURS.into_iter().filter(|it| it.starts_with(&own)).map(str::to_owned);
        let shapes = match &*own {
            "x" => "cross crosses",
            "o" => "circle circles nought noughts",
            _ => "",
        };
        let shapes = shapes.split_whitespace().map(str::to_owned);
        let all = Vec::from_iter([own.clone()].into_iter().chain(colours).chain(shapes));
        if own.contains(char::is_alphabetic) { all } else { Vec::new() }
    });
    let pairs = first.into_iter().cartesian_product(second).filter(|(a, b)| a != b);
    // Where only one side is seen to win, the other is likely to be named alike.
    pairs.sorted_by_key(|(a, b)| (a.len() == 1) != (b.len() == 1)).map(Into::into).collect()
}

/// What two sides may be called, in either order.
pub fn colour_pairs() -> impl Iterator<Item = [String; 2]> {
    let pairs = COLOURS.map(str::to_owned).into_iter().array_combinations();
    pairs.flat_map(|[one, other]| [[one.clone(), other.clone()], [other, one]])
}

fn in_words<'a>(text: &str, marks: impl Iterator<Item = &'a (char, &'a str)>) -> String {
    marks.fold(text.to_owned(), |text, (mark, word)| text.replace(*mark, word))
}

pub fn is_complaint(text: &str) -> bool {
    has_any(&plain(text), COMPLAINTS)
}

/// Which of two `plain` phrases comes last in `plain` text.
pub fn last_named(plain: &str, phrases: &[String; 2]) -> Option<usize> {
    let places = [0, 1].into_iter().filter_map(|seat| Some((plain.rfind(&phrases[seat])?, seat)));
    places.max().map(|(_, seat)| seat)
}

pub fn is_about_the_result(plain: &str) -> bool {
    [TIES, WINS, WINNERS].iter().any(|words| has_any(plain, words))
}

/// What one `plain` line says of the result, with the sides called by the `plain` `labels`.
fn verdict_of(line: &str, labels: &[String; 2]) -> Option<Verdict> {
    let line = REWORDINGS.iter().fold(line.to_owned(), |line, (old, new)| line.replace(old, new));
    let at =
        |words: &str| words.split(' ').filter_map(|word| line.find(&format!(" {word} "))).min();
    let before = |at: usize| last_named(&line[..=at], labels);
    let after = |at: usize| {
        let places =
            [0, 1].into_iter().filter_map(|seat| Some((line[at..].find(&labels[seat])?, seat)));
        places.min().map(|(_, seat)| seat)
    };
    let asks_to_draw =
        line.contains(" to draw ") && at("enter choose select pick where want").is_some();
    if at(TIES).is_some() && !asks_to_draw
        || at(WINS).or(at(WINNERS)).is_some() && at("nobody both neither").is_some()
    {
        return Some(Verdict::Drawn);
    }
    // As in "X: 32 O: 32 won", where the winner's name is blank.
    let score = |label: &String| {
        let (_, after) = line.split(label).collect_tuple()?;
        after.split(' ').next()?.parse::<u8>().ok()
    };
    if score(&labels[0]).is_some() && score(&labels[0]) == score(&labels[1]) {
        return None;
    }
    let by_verb = at(WINS).and_then(|at| before(at).or_else(|| after(at)));
    let by_noun = || at(WINNERS).and_then(|at| after(at).or_else(|| before(at)));
    by_verb.or_else(by_noun).or_else(|| Some(1 - before(at("loses")?)?)).map(Verdict::Won)
}

/// The report of a crash quotes code, which is full of winners.
pub fn before_a_crash(text: &str) -> impl Iterator<Item = &str> {
    let openings = ["Traceback (most recent", "Exception in thread", ".js:", "node:internal"];
    text.lines().take_while(move |line| !openings.iter().any(|it| line.contains(it)))
}

/// The exception in that report, and the student's own line that led to it.
pub fn crash(text: &str) -> Option<String> {
    let is_its_head = |line: &str| has_any(&plain(line), "traceback exception error");
    let report = text.lines().skip(before_a_crash(text).count());
    let report = report.skip_while(|line| !is_its_head(line)).join("\n");
    (!report.is_empty()).then(|| place_of(&report))
}

/// [`plain`], with a word for each picture of a mark.
pub fn plain_with_pictures(text: &str) -> String {
    plain(&in_words(text, PICTURES.iter()))
}

/// Whether a sentence counts the games won, of which there has been one at most.
fn is_a_tally(sentence: &str, labels: &[String; 2]) -> bool {
    let own = labels.iter().filter(|it| it.contains(char::is_numeric));
    let rest = own.fold(plain(sentence), |rest, label| rest.replace(label, " "));
    let numbers = rest.split(' ').filter_map(|it| it.parse::<u32>().ok());
    numbers.clone().contains(&0) && numbers.max() <= Some(1)
}

/// The last result that `text` announces, and on which line.
pub fn verdict(text: &str, labels: &[String; 2]) -> Option<(usize, Verdict)> {
    // "Wins: 3" counts earlier games.
    let untallied = |line: &str| {
        let tallies = ["wins:", "Wins:", "ties:", "Ties:"];
        let symbols = SYMBOLS.iter().filter(|(_, word)| labels.iter().any(|it| it == word));
        let sentences = line.split_inclusive(['!', '.']).filter(|it| !is_a_tally(it, labels));
        let line = in_words(&String::from_iter(sentences), PICTURES.iter().chain(symbols));
        plain(&tallies.iter().fold(line, |line, tally| line.replace(tally, "")))
    };
    let lines: Vec<_> = before_a_crash(text).map(untallied).collect();
    let on_one =
        lines.iter().enumerate().rev().find_map(|(at, line)| Some((at, verdict_of(line, labels)?)));
    on_one.or_else(|| {
        let mut pairs =
            lines.windows(2).enumerate().rev().filter(|(_, pair)| has_any(&pair[0], WINNERS));
        pairs.find_map(|(at, pair)| Some((at + 1, verdict_of(&pair.concat(), labels)?)))
    })
}

/// The same for a program whose `phrases` for each side's win and for a draw are known.
pub fn known_verdict(text: &str, phrases: &[String; 3]) -> Option<(usize, Verdict)> {
    let verdict = |(at, line): (usize, &str)| {
        let line = plain_with_pictures(line);
        // Its words for a draw are unknown if none was seen.
        let is_said = |phrase: &String| match phrase.is_empty() {
            true => verdict_of(&line, &NAMES.map(plain)) == Some(Verdict::Drawn),
            false => line.contains(&plain(phrase)),
        };
        let said = phrases.iter().position(is_said)?;
        Some((at, if said < 2 { Verdict::Won(said) } else { Verdict::Drawn }))
    };
    before_a_crash(text).enumerate().filter_map(verdict).last()
}

/// The last two neighbouring numbers in `text` that add up to `total`.
pub fn scores(text: &str, total: i64) -> Option<[i64; 2]> {
    let plain = plain(text);
    let words = plain.split(' ').tuple_windows().filter(|(before, _)| *before != "player");
    let numbers: Vec<i64> = words
        .filter_map(|(_, word)| word.parse::<i32>().ok())
        .map(|it| i64::from(it).abs())
        .collect();
    numbers.windows(2).rfind(|pair| pair[0] + pair[1] == total).map(|pair| [pair[0], pair[1]])
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case("P1 wins!", Some(0))]
    #[case("Player 1: 20, Player 2: 28. The winner is PLAYER_TWO", Some(1))]
    #[case("PlayerOne: 28, PlayerTwo: 20 - PlayerOne beats PlayerTwo", Some(0))]
    #[case("Congratulations, second player!", Some(1))]
    #[case("And the winner is...\nPlayer #2", Some(1))]
    #[case("Player 1 and Player 2 tied", Some(2))]
    #[case("Nobody wins.", Some(2))]
    #[case("No more moves. Player 1 wins!", Some(0))]
    #[case("Player 2 loses, the win goes to Player 1!", Some(0))]
    #[case("Sorry Player 1, you didn't win.", Some(1))]
    #[case("Player 1 wins!\nPlayer 1 wins: 1\nPlayer 2 wins: 0", Some(0))]
    #[case("Player 2 wins\nGames won: Player 1 0, Player 2 1", Some(1))]
    #[case("Player 1 wins\nPlayer 1 has won 1\nPlayer 2 has won 0\nTies = 0", Some(0))]
    #[case("Player 2 wins! Score: 0-1", Some(1))]
    #[case("Player 2 beat Player 1 by 48 to 0", Some(1))]
    #[case("Player 2 wins\nWell done, both of you", Some(1))]
    #[case("GAME OVER. Winner: None", Some(2))]
    #[case("Player 1 is winning\nWhoever has most stones wins", None)]
    #[case("Player 12 wins", None)]
    #[case("P1: 32 P2: 32   won", None)]
    #[case("P1: 32 P2: 32 P2 won", Some(1))]
    #[case("Enter the cell to draw:", None)]
    #[case("The game comes to draw", Some(2))]
    #[case("Traceback (most recent call last):\n  print('Player 1 wins' + 1)", None)]
    #[case("¡Ha ganado el jugador 2!", Some(1))]
    #[case("Spieler 1 hat gewonnen.", Some(0))]
    #[case("Match nul : personne ne gagne", Some(2))]
    fn a_result_is_read_however_it_is_worded(#[case] text: &str, #[case] result: Option<usize>) {
        let read = verdict(text, &NAMES.map(plain)).map(|(_, verdict)| match verdict {
            Verdict::Won(seat) => seat,
            Verdict::Drawn => 2,
        });
        assert_eq!(read, result);
    }

    #[rstest]
    #[case(["🟡", "🔴"], "Game over! Player 🔴 won!")]
    #[case(["*", "#"], "*** Player # wins ***")]
    #[case(["#", "*"], "Congratulations Player *, you won!")]
    fn a_side_may_be_named_by_its_mark(#[case] marks: [&str; 2], #[case] text: &str) {
        let labels = names_of_marks(&marks.map(str::to_owned))[0].each_ref().map(|it| plain(it));
        assert!(verdict(text, &labels) == Some((0, Verdict::Won(1))));
    }

    #[test]
    fn a_known_result_is_not_read_in_a_traceback() {
        let phrases = ["X gana", "O gana", "Empate"].map(str::to_owned);
        assert!(known_verdict("O gana", &phrases) == Some((0, Verdict::Won(1))));
        let crash = "Traceback (most recent call last):\n  print('O gana' + 1)";
        assert!(known_verdict(crash, &phrases).is_none());
    }

    #[test]
    fn a_players_number_is_no_score() {
        assert_eq!(scores("Player 1: 46 Player 2: 2, after 30 moves", 48), Some([46, 2]));
        assert_eq!(scores("Player 2 wins with 46", 48), None);
    }
}
