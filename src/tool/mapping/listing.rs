//! Reads a console's numbered list of moves, such as `1) row 3, column 4`.

use super::words::plain;

/// Begins a move that is to be looked up in that list.
pub const LISTED: &str = "#";
/// Typed for a move that it does not list.
const UNLISTED: &str = "99";

/// Each number that may be typed, with the two labels of its cell.
#[derive(Default)]
pub struct Listing(Vec<(usize, String)>);

impl Listing {
    /// The last one on `screen`.
    pub fn on(screen: &str) -> Option<Self> {
        let mut all = Vec::<(usize, String)>::new();
        for line in screen.lines().filter(|line| line.contains([')', ']', '.', ':'])).map(plain) {
            let is_a_label =
                |it: &&str| it.parse::<u8>().is_ok() || it.len() == 1 && ("a"..="h").contains(it);
            let labels = Vec::from_iter(line.split(' ').filter(is_a_label));
            for entry in labels.chunks(3).filter(|_| labels.len() % 3 == 0) {
                let Ok(key) = entry[0].parse() else { break };
                let follows = all.last().is_some_and(|(last, _)| last + 1 == key);
                if !follows && key > 1 {
                    break;
                }
                all.truncate(if follows { all.len() } else { 0 });
                all.push((key, entry[1..].join(" ")));
            }
        }
        (!all.is_empty()).then_some(Self(all))
    }

    pub fn count(&self) -> usize {
        self.0.len()
    }

    /// What is typed for `line`.
    pub fn key(&self, line: &str) -> String {
        let Some(cell) = line.strip_prefix(LISTED) else { return line.to_owned() };
        let entry = self.0.iter().find(|(_, labels)| labels == cell);
        entry.map_or(UNLISTED.to_owned(), |(key, _)| key.to_string())
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    #[rstest]
    #[case("1.(3, 4)\t2.(4, 3)\t3.(5, 6)\nChoose: ", "#4 3", "2")]
    #[case("  1 2 3\n1) x = 3 | y = 4\n2) x = 4 | y = 3\nPlayer 1: ", "#3 4", "1")]
    #[case("[0] D3  [1] C4\nPick 0 to 1:", "#c 4", "1")]
    #[case("1: d3\n2: c4\nNow:\n1: e6", "#c 4", "99")]
    #[case("1: d3", "pass", "pass")]
    fn a_move_is_looked_up(#[case] screen: &str, #[case] line: &str, #[case] key: &str) {
        assert_eq!(super::Listing::on(screen).unwrap().key(line), key);
    }
}
