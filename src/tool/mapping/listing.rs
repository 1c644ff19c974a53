//! Reads a console's numbered list of moves, such as `1) row 3, column 4`.

use itertools::Itertools;

use super::words::plain;

/// Begins a move that is to be looked up in that list.
pub const LISTED: &str = "listed: ";
/// Typed for a move that it does not list.
const UNLISTED: usize = 99;

/// Of the last list in `text`: each number that may be typed, with the two labels of its cell.
pub fn entries(text: &str) -> Vec<(usize, String)> {
    let is_numbered = |line: &&str| {
        line.chars().tuple_windows().any(|(key, end)| key.is_ascii_digit() && ")].:".contains(end))
    };
    let is_a_label =
        |it: &&str| it.parse::<u8>().is_ok() || it.len() == 1 && ("a"..="h").contains(it);
    let mut all = Vec::<(usize, String)>::new();
    for line in text.lines().filter(is_numbered).map(plain) {
        let labels = Vec::from_iter(line.split(' ').filter(is_a_label));
        for entry in labels.chunks(3).filter(|_| labels.len() % 3 == 0) {
            let Ok(key) = entry[0].parse() else { break };
            match all.last().is_some_and(|(last, _)| last + 1 == key) {
                true => {}
                false if key <= 1 => all.clear(),
                false => break,
            }
            all.push((key, entry[1..].join(" ")));
        }
    }
    all
}

/// What is typed for `line`. The list may be on an earlier one of the `screens`, as after a refusal.
pub fn typed(line: &str, screens: &[String]) -> String {
    let Some(cell) = line.strip_prefix(LISTED) else { return line.to_owned() };
    let list = screens.iter().rev().map(|it| entries(it)).find(|all| !all.is_empty());
    let entry = list.into_iter().flatten().find(|(_, labels)| labels == cell);
    entry.map_or(UNLISTED, |(key, _)| key).to_string()
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("1.(3, 4)\t2.(4, 3)\t3.(5, 6)\nChoose: ", "listed: 4 3", "2")]
    #[case("1) x = 3 | y = 4\n2) x = 4 | y = 3\n1 . B . B\nPlayer 1: ", "listed: 3 4", "1")]
    #[case("[0] D3  [1] C4\nPick 0 to 1:", "listed: c 4", "1")]
    #[case("1: d3\n2: c4\nNow:\n1: e6", "listed: c 4", "99")]
    #[case("1: d3", "pass", "pass")]
    fn a_move_is_looked_up(#[case] screen: &str, #[case] line: &str, #[case] key: &str) {
        assert_eq!(super::typed(line, &[screen.to_owned(), "Try again".to_owned()]), key);
    }
}
