//! Entry points for the targets in `fuzz/`. Each feeds arbitrary bytes to one parser, and panics
//! only if something is wrong.

use crate::base::{files, yaml};
use crate::engine::{Driver, Reply, Request};
use crate::games::{self, cannon};
use crate::report;
use crate::run::{self, RunConfig, Suite};
use crate::scenario;
use crate::tool::grading::gradebook::{self, Wanted};
use crate::tool::submission::{canvas, marks, names};

/// Whatever parses must also play, be reported, and read back the same once written.
pub fn scenario(bytes: &[u8]) {
    let read = |text| {
        scenario::parse("fuzz.yaml", text, false, &games::registry(Some(Default::default())))
    };
    let scenarios = match read(files::decode(bytes)) {
        Ok(scenarios) => scenarios,
        Err(error) => return drop(error.to_string()),
    };
    let (game, steps) = (scenarios[0].source.game.clone(), scenarios[0].steps());
    let config = RunConfig::new(game.clone(), "").unwrap();
    let text = scenario::write::header(&game, &scenarios[0].source.rule, &config.variant)
        + &scenario::write::scenario(&game, &scenarios[0].name, &steps);
    if !game.schema().is_free() {
        assert_eq!(
            read(text.clone()).unwrap_or_else(|error| panic!("{text}\n{error}"))[0].steps(),
            steps
        );
    }
    if let (Ok(mut reference), Ok(suite)) = (config.reference(), Suite::new(config, scenarios)) {
        for outcome in run::run(&suite, &mut *reference) {
            report::terminal::failure(&suite.config, &outcome, None);
        }
    }
}

/// Every value must have a place in the text, and read back the same once written.
pub fn yaml(bytes: &[u8]) {
    let text = yaml::tidy(files::decode(bytes));
    for document in yaml::parse(&text).unwrap_or_default() {
        assert!(document.items().iter().all(|item| text.is_char_boundary(item.offset)));
        let written = yaml::inline(&document.value());
        assert_eq!(yaml::parse_value(&written).unwrap().value(), document.value(), "{written}");
    }
}

/// A board that parses must come back from its own FEN.
pub fn fen(bytes: &[u8]) {
    if let Ok(board) = String::from_utf8_lossy(bytes).parse::<cannon::Board>() {
        assert!(board.to_string().parse::<cannon::Board>().is_ok_and(|again| again == board));
    }
}

/// An engine that prints these bytes in answer to everything, in one scenario of each rule.
pub fn reply(bytes: &[u8]) {
    struct Printer<'a>(&'a [u8]);
    impl Driver for Printer<'_> {
        fn ask(&mut self, request: &Request) -> Result<Reply, crate::engine::EngineError> {
            crate::tool::process::find_reply(request, self.0)
                .unwrap_or(Ok(Reply::Unsupported(String::new())))
        }
    }
    static SUITES: std::sync::LazyLock<Vec<Suite>> = std::sync::LazyLock::new(|| {
        let one_of_each_rule = |game| {
            let mut suite =
                Suite::load(RunConfig::new(game, "").unwrap(), &[], &games::registry(None))
                    .unwrap();
            suite.scenarios.dedup_by_key(|scenario| scenario.source.rule.clone());
            suite
        };
        games::built_in().iter().cloned().map(one_of_each_rule).collect()
    });
    let Some(which) = bytes.first() else { return };
    let suite = &SUITES[usize::from(*which) % SUITES.len()];
    for outcome in run::run(suite, &mut Printer(&bytes[1..])) {
        report::terminal::failure(&suite.config, &outcome, None);
        report::html::failure(&suite.config, &outcome);
    }
}

pub fn junit(bytes: &[u8]) {
    crate::tool::authoring::junit::tests(&String::from_utf8_lossy(bytes));
}

/// Filling in the grade of `ann` a second time changes nothing.
pub fn gradebook(bytes: &[u8]) {
    let grade = serde_json::from_str(include_str!("../../tests/stored/results-1/results/ann.json"));
    let (grades, wanted) = ([grade.unwrap()], Wanted { named: None, title: "" });
    let fill =
        |file: &[u8]| gradebook::fill(file, &grades, &Default::default(), &wanted, true).ok();
    if let Some((twice, once)) = fill(bytes).and_then(|once| Some((fill(&once.file)?, once))) {
        assert_eq!(once.file, twice.file);
    }
}

pub fn export_name(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    for upload in canvas::readings(&text).into_iter().chain(names::moodle(&text)) {
        assert!(text.ends_with(upload.file));
    }
    canvas::uploads(&text.lines().collect::<Vec<_>>());
    marks::originals(&text, marks::ALL_COUNTERS).count();
    names::gradescope(text.lines());
    names::blackboard(&text);
    let _ = crate::tool::project::Time::deadline(&text);
}
