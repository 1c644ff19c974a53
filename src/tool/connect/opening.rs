//! What a person who wants a plain game for two would answer to a console's first questions.

use itertools::Itertools;

use super::literals::compared;
use super::screen::is_wordless;
use super::site::Site;
use super::variants::is_for_the_most;
use crate::tool::mapping::dialogue::{asks_for_a_move, asks_yes_or_no, letter_for_yes, prompt};
use crate::tool::mapping::words::{NAMES, has_any, plain};

const SEEDS: &str = "seeds stones marbles beads beans pebbles pieces gems counters shells";
const PITS: &str = "pits houses holes cups bins pockets";
/// What a plain game for two does without.
const EXTRAS: &str = "rules instructions help tutorial computer cpu ai bot robot single solo load resume custom customize change settings options quit exit random demo about scores online network server remote";
const NAME: &str = "name names username nickname";
const MOST_OPTIONS: usize = 8;
const FOR_TWO: [&str; 14] = [
    " two ",
    " 2 player",
    " human vs human ",
    " player vs player ",
    " player 1 vs player 2 ",
    " pvp ",
    " 1 v 1 ",
    " 1 vs 1 ",
    " friend ",
    " multiplayer ",
    " multi ",
    " hot seat ",
    " another ",
    " human ",
];

/// Any guess at that would have it call a stranger.
pub fn asks_for_an_address(screen: &str) -> bool {
    let asked = prompt(screen);
    has_any(&plain(asked), "host hostname server ip port url address")
        && options_on(asked).is_empty()
        && !asks_yes_or_no(screen)
}

/// Whether the `screen` ends in a question that cannot be for a move.
pub fn is_a_question(site: &Site, screen: &str) -> bool {
    let asked = plain(prompt(screen));
    // A title in large letters may look like a board.
    let offers_a_game = site.places.grid.is_some()
        && last_options(screen).iter().any(|(_, text)| rank(text).is_some_and(|it| it < 2))
        && key_for_a_move(screen).is_none();
    asks_yes_or_no(screen)
        || [" the name ", " your name "].iter().any(|it| asked.contains(it))
        || offers_a_game && !options_on(prompt(screen)).is_empty()
        || (offers_a_game || has_any(&asked, &format!("{NAME} ready first start starts begin")))
            && !asks_for_a_move(&site.places, screen)
        || site.places.grid.is_some() && !about_a_grid(site, screen, &[], &[]).is_empty()
}

/// Whether it may be waiting for a move, though it has drawn no board and asks for no cell.
pub fn may_want_a_move(screen: &str) -> bool {
    let asked = plain(prompt(screen));
    let above = screen.lines().filter(|line| line.contains(char::is_alphabetic)).nth_back(1);
    screen.trim().is_empty()
        || above.is_some_and(|line| has_any(&plain(line), "move turn"))
        || [" player x ", " player o ", " player red "].contains(&&*asked)
        || asked.contains(" player 1 ") && has_any(&asked, "enter input") && menu(screen).is_empty()
}

/// Answers to a question for the size of the board, a mark or the way to win. None for any other question.
fn about_a_grid(site: &Site, screen: &str, given: &[String], known: &[&str]) -> Vec<String> {
    let asked = plain(prompt(screen)).replace(" connect four ", " ").replace(" connect 4 ", " ");
    let [rows, columns] = site.places.shape();
    let is = |words| has_any(&asked, words);
    let is_count = is("many size big large dimension dimensions length height width")
        || [" number of ", " no of "].iter().any(|it| asked.contains(it))
        || [" rows ", " columns ", " cols "].iter().any(|it| asked.starts_with(it))
        || is("rows") != is("columns cols") && asked.split_whitespace().count() <= 3;
    let count = match () {
        () if !is_count => None,
        () if is("win winning connect goal") => Some(rows.min(4)),
        () if is("rows lines height") && is("columns width") => {
            return vec![format!("{rows} {columns}"), format!("{columns} {rows}")];
        }
        () if is("rows height") => Some(rows),
        () if is("columns cols width length size big large dimension dimensions") => Some(columns),
        () if is("games rounds") => Some(1),
        () if is("moves turns") => Some(rows * columns),
        () => is("players humans").then_some(2),
    };
    let words = prompt(screen).replace('/', " or ");
    let words = words.split(|it: char| !it.is_alphanumeric()).filter(|it| !it.is_empty());
    let is_mark = |word: &&str| has_any(&plain(word), "x o r y b w red yellow black white blue");
    let offers = words.clone().tuple_windows().filter(|(_, or, _)| or.eq_ignore_ascii_case("or"));
    let offers = offers.map(|(one, _, other)| [one, other]).filter(|it| it.iter().all(is_mark));
    let mut marks = Vec::from_iter(offers.flatten().map(str::to_owned));
    let asks_how_to_win = is("win wins winner") && is("or");
    let most = words.rev().find(|it| asks_how_to_win && is_for_the_most(it)).map(str::to_owned);
    let own = site.places.marks();
    let wants_a_mark = is("symbol marker letter character color colour token")
        && is("choose pick select enter which what")
        && !asks_for_a_move(&site.places, screen);
    let looked_for = known.iter().copied().filter(is_mark).map(str::to_owned);
    marks.extend(looked_for.chain(own.map(String::from)).filter(|_| wants_a_mark));
    marks.sort_by_key(|it| (given.contains(it), !it.to_uppercase().starts_with(own[0])));
    most.or(count.map(|it| it.to_string())).into_iter().chain(marks).collect()
}

/// Two questions may have the same menu below them.
pub fn asks_the_same(earlier: &str, screen: &str) -> bool {
    let question = |screen: &'_ str| {
        let above_a_menu = screen
            .lines()
            .rfind(|line| line.contains(char::is_alphabetic) && options_on(line).is_empty());
        above_a_menu.filter(|_| !last_options(screen).is_empty()).map(plain)
    };
    prompt(earlier) == prompt(screen) && question(earlier) == question(screen)
}

/// Whether the last answer was turned down. A question for each player comes twice without that.
pub fn is_rebuff(screen: &str, is_repeat: bool) -> bool {
    let first = screen
        .lines()
        .map(plain)
        .find(|line| line.contains(char::is_alphabetic))
        .unwrap_or_default();
    has_any(&first, "invalid sorry")
        || first.contains(" try again ")
        || is_repeat && !has_any(&plain(prompt(screen)), NAME) && !has_any(&plain(screen), "human")
}

pub fn names_given(answers: &[String]) -> usize {
    NAMES.iter().filter(|name| answers.concat().contains(**name)).count()
}

/// The likeliest first. `given` are the answers so far, and `known` the words that its source looks for.
pub fn answers(site: &Site, screen: &str, given: &[String], known: &[&str]) -> Vec<String> {
    let asked = plain(prompt(screen));
    let is_grid = site.places.grid.is_some();
    let width_or_seeds = if is_grid { site.places.shape()[1] as i64 } else { site.opening()[0] };
    let (pits, number) = (site.places.pits.to_string(), width_or_seeds.to_string());
    let named = names_given(given);
    let name = NAMES[named.min(1)].to_owned();
    let at =
        |words: &str| words.split(' ').filter_map(|word| asked.find(&format!(" {word}"))).min();
    let mut all = Vec::new();
    if has_any(&asked, "names") && named == 0 {
        all.push(NAMES.join(" "));
    }
    let asks_who = has_any(&asked, "who") && !prompt(screen).contains(['(', '[', '/']);
    let is_bare = is_grid && [" player 1 ", " player 2 "].contains(&&*asked);
    if (asks_who || is_bare || has_any(&asked, &format!("{NAME} called"))) && named < NAMES.len() {
        all.push(name.clone());
    }
    all.extend((asks_who && named == NAMES.len()).then(|| NAMES[0].to_owned()));
    let options = menu(screen);
    let is_numbered = options.iter().any(|key| key.parse::<u8>().is_ok());
    if letter_for_yes(&asked).is_some() || asks_yes_or_no(screen) && !is_numbered {
        let yes = letter_for_yes(&asked).unwrap_or("y");
        let both = if has_any(&asked, EXTRAS) { ["n", yes] } else { [yes, "n"] };
        let in_full = |it: &str| if it == yes { "yes" } else { "no" };
        let is_spelled = has_any(&asked, "yes") && !has_any(&asked, "y");
        let both = both.map(|it| if is_spelled { in_full(it) } else { it });
        all.extend([both[0].to_owned(), both[1].to_owned(), both[0].to_uppercase()]);
    }
    match (at(SEEDS), at(PITS)) {
        _ if is_grid => all.extend(about_a_grid(site, screen, given, known)),
        (Some(seeds_at), pits_at) if pits_at.is_none_or(|it| seeds_at < it) => {
            all.push(number.clone())
        }
        (_, Some(_)) => all.push(pits),
        _ => {}
    }
    all.extend(options.into_iter().chain(offered_words(screen, known)));
    // As a widely taken course sets it.
    all.extend((is_grid && asked == " input command ").then(|| "start user user".to_owned()));
    if has_any(&asked, "human") {
        all.extend(["H", "h", "human"].map(str::to_owned));
    }
    if has_any(&asked, "players humans") {
        all.push("2".to_owned());
    }
    let any =
        ["1".to_owned(), "2".to_owned(), String::new(), "y".to_owned(), number, "0".to_owned()];
    let mark = is_grid.then(|| site.places.marks()[0].to_string());
    let last = (named < NAMES.len()).then_some(name).into_iter().chain(mark);
    all.into_iter().chain(any).chain(last).unique().collect()
}

/// The keys on one line of a menu, each with its words: `2) Two players`, or `a friend (2)`.
fn options_on(line: &str) -> Vec<(String, String)> {
    let line = line.split("any other").next().unwrap_or(line);
    // The key in `(H)uman` is a letter of its word too.
    let spelled =
        format!("  {line} ").chars().tuple_windows().fold(String::new(), |all, letters| {
            let (open, key, letter, next): (char, char, char, char) = letters;
            match "([".contains(open) && ")]".contains(letter) && next.is_lowercase() {
                true => format!("{all}{letter} {key}"),
                false => format!("{all}{letter}"),
            }
        });
    let line = spelled.replace(')', ") ").replace(']', "] ").replace('(', " (").replace('.', ". ");
    let line = line.replace('=', " = ");
    let words: Vec<_> = line.split_whitespace().collect();
    let key = |at: usize| words[at].trim_matches(|letter: char| !letter.is_alphanumeric());
    let is_key = |at: &usize| {
        let is_marked = words[*at].ends_with(['.', ')', ']', ':'])
            || *at > 0
                && has_any(&plain(words[at - 1]), "press type")
                && (words[*at].len() > 1 || words[*at].parse::<u8>().is_ok())
            || words
                .get(at + 1)
                .is_some_and(|next| ["-", "=", "for", "to", ")", "]"].contains(next));
        key(*at).len() == 1 && (is_marked || *at == 0 && key(*at).parse::<u8>().is_ok())
    };
    let keys = Vec::from_iter((0..words.len()).filter(is_key));
    let texts = Vec::from_iter(
        Vec::from_iter(0..words.len())
            .split(is_key)
            .map(|text| text.iter().map(|at| words[*at]).join(" ")),
    );
    let come_first = texts.last().is_some_and(|last| !last.contains(char::is_alphabetic));
    let texts = texts.into_iter().skip(usize::from(!come_first));
    keys.into_iter().map(|at| key(at).to_owned()).zip(texts).collect()
}

/// One key alone may be the end of a range, or the name of an axis.
pub fn has_a_menu(screen: &str) -> bool {
    screen.lines().flat_map(options_on).count() > 1
}

/// The keys of the options that are not plainly something else.
pub fn menu(screen: &str) -> Vec<String> {
    let options = screen.lines().flat_map(options_on);
    let ranked = options.filter_map(|(key, text)| Some((rank(&text)?, key)));
    ranked.sorted_by_key(|(rank, _)| *rank).map(|(_, key)| key).collect()
}

/// Those of a menu with a line for each, below any board.
fn last_options(screen: &str) -> Vec<(String, String)> {
    let lines = screen.lines().rev().filter(|line| line.contains(char::is_alphanumeric));
    let leading = |line: &str| {
        let start = line.trim_start_matches(|it: char| !it.is_alphanumeric());
        options_on(line).into_iter().next().filter(|(key, _)| start.starts_with(key))
    };
    let all = lines.take_while(|line| !is_wordless(line)).take(MOST_OPTIONS).filter_map(leading);
    Some(all.collect_vec()).filter(|all| all.len() > 1).unwrap_or_default()
}

/// The key for a move, in a menu that comes before each.
pub fn key_for_a_move(screen: &str) -> Option<String> {
    let is_a_move = |text: &str| {
        has_any(text, "make play place drop enter")
            && has_any(text, "move piece disc disk token counter mark")
            || [" drop ", " put ", " place ", " move "].contains(&text)
    };
    // In a variant of Connect Four, a disc may be popped as well as dropped.
    let keys = prompt(screen).split(['(', ')', '[', ']']).nth(1).unwrap_or_default();
    if let Some((one, other)) = keys.split('/').map(str::trim).sorted().collect_tuple()
        && has_any(&one.to_lowercase(), "d drop")
        && has_any(&other.to_lowercase(), "p pop")
    {
        return Some(one.to_owned());
    }
    let on_one_line = Some(options_on(prompt(screen))).filter(|all| all.len() > 1);
    let options = last_options(screen).into_iter().chain(on_one_line.unwrap_or_default());
    options.filter(|(_, text)| is_a_move(&plain(text))).map(|(key, _)| key).next()
}

/// The lower, the likelier that an option with these words is a plain game for two.
fn rank(text: &str) -> Option<u8> {
    match plain(text) {
        text if has_any(&text, EXTRAS) || text.trim().is_empty() => None,
        text if FOR_TWO.iter().any(|words| text.contains(words)) => Some(0),
        text if has_any(&text, "play start new standard classic normal regular default") => Some(1),
        _ => Some(2),
    }
}

/// The words to type that may lead to a game for two: those that it sets off, as in `(solo/multi)`,
/// and the `known` ones that it shows.
fn offered_words(screen: &str, known: &[&str]) -> Vec<String> {
    let set_off =
        screen.split_whitespace().filter(|it| it.contains(|mark| "'\"([{</".contains(mark)));
    let words = set_off.flat_map(|it| it.split(|letter: char| !letter.is_alphanumeric()));
    let words = words.filter(|it| rank(it).is_some_and(|rank| rank < 2));
    let screen = plain(screen);
    let shown = known.iter().copied().filter(|it| screen.contains(&plain(it)));
    let ranked =
        words.chain(shown).filter(|it| it.len() > 1).filter_map(|it| Some((rank(it)?, it)));
    ranked.sorted_by_key(|(rank, _)| *rank).map(|(_, word)| word.to_owned()).collect()
}

/// The word that `text` says to type before a pit, as in "move <pit>".
pub fn verb(text: &str) -> Option<String> {
    let mut pairs = text
        .split_whitespace()
        .map(|word| word.trim_start_matches(['"', '\'', '`', '(']))
        .tuple_windows();
    let is_blank = |word: &str| {
        word.starts_with('<')
            || ["N", "X"].contains(&word.trim_matches(|it: char| !it.is_alphabetic()))
    };
    pairs
        .find(|(verb, blank)| ["move", "play", "sow", "m"].contains(verb) && is_blank(blank))
        .map(|(verb, _)| verb.to_owned())
}

/// A word that `source` looks for, and that may be the command for a move.
pub fn known_verb(source: &str) -> Option<&str> {
    let verbs = ["place", "move", "put", "drop", "mark", "play"];
    let rank = |word| Some((verbs.iter().position(|it| it.eq_ignore_ascii_case(word))?, word));
    compared(source).filter_map(rank).min_by_key(|(rank, _)| *rank).map(|(_, word)| word)
}

/// The numbers that `text` offers as commands, as in "0 to quit".
pub fn commands(text: &str) -> Vec<i64> {
    let commands =
        "quit exit concede resign surrender forfeit help undo save hint menu restart stop end give";
    let plain = plain(text);
    let words: Vec<_> = plain.split_whitespace().collect();
    let is_command = |at: usize| {
        words[at.saturating_sub(3)..words.len().min(at + 6)].iter().any(|it| has_any(it, commands))
    };
    words
        .iter()
        .enumerate()
        .filter(|(at, _)| is_command(*at))
        .filter_map(|(_, word)| word.parse().ok())
        .unique()
        .collect()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("1) Play the computer\n2) Two players\n0) Quit", &["2"])]
    #[case("[C] Computer  [H] Human", &["H"])]
    #[case("Play against the AI (1) or another person (2): ", &["2"])]
    #[case("( 1 ) Single Mode\n( 2 ) Multiplayer Mode", &["2"])]
    #[case("Play against a (C)omputer or a (H)uman?", &["H"])]
    #[case("press 'H' -against a Human\npress 'R' -against a RemotePlayer", &["H"])]
    #[case("Player1 vs Computer, press 1\nPlayer1 vs Player2, press 2", &["2"])]
    #[case("1 - Regeln\n2 - Zwei Spieler", &["2"])]
    fn a_menu_gives_the_key_for_two_people(#[case] screen: &str, #[case] keys: &[&str]) {
        assert_eq!(super::menu(screen), keys);
    }

    #[rstest]
    #[case("Choose: U=Undo, D=Drop: ", Some("D"))]
    #[case("Enter action(P/D): ", Some("D"))]
    #[case("Will you (drop / pop)? ", Some("drop"))]
    #[case("Again (Y/N)? ", None)]
    fn a_menu_on_one_line_gives_the_key_for_a_move(#[case] line: &str, #[case] key: Option<&str>) {
        assert_eq!(super::key_for_a_move(line).as_deref(), key);
    }

    #[rstest]
    #[case("Mode (2Players/easy/hard): ", &["2Players"])]
    #[case("Want to play? Type 'start', or \"quit\".", &["start"])]
    #[case("Select a game: Classic, or Quit", &["classic"])]
    fn a_word_that_is_set_off_or_looked_for_may_be_typed(
        #[case] screen: &str,
        #[case] words: &[&str],
    ) {
        assert_eq!(super::offered_words(screen, &["classic", "quit", "unseen"]), words);
    }
}
