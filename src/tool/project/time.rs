//! Dates and times as people and platforms write them, in no time zone.

use std::fmt::{self, Display};

use chrono::{NaiveDate, NaiveDateTime, TimeDelta};
use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::base::error::{Error, Result};
use crate::base::text::shorten;

/// How each month's name starts in English, German, Dutch, French, Spanish and Portuguese.
#[rustfmt::skip]
const MONTHS: [&[&str]; 12] = [
    &["jan", "ene"], &["feb", "fév", "fev"], &["mar", "mär", "mrz", "maart", "mrt"],
    &["apr", "avr", "abr"], &["may", "mai", "mei"], &["jun", "juin"], &["jul", "juil"],
    &["aug", "aoû", "ago"], &["sep", "set"], &["oct", "okt", "out"], &["nov"],
    &["dec", "déc", "dez", "dic"],
];
const DAY_SECONDS: u64 = 24 * 60 * 60;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Time(NaiveDateTime);

impl Time {
    pub fn read(text: &str) -> Result<Self> {
        let (date, clock) = split(text)?;
        let (Some(hour), minute) = (clock.first(), clock.get(1)) else {
            return Err(unreadable(text, "has no time of day"));
        };
        Self::on(date, [*hour, *minute.unwrap_or(&0), *clock.get(2).unwrap_or(&0)], text)
    }

    /// The last second that is on time: `23:59` has all of its minute, and a date all of its day.
    pub fn deadline(text: &str) -> Result<Self> {
        let (date, clock) = split(text)?;
        let clock = match clock[..] {
            [] => [23, 59, 59],
            [hour] => [hour, 0, 59],
            [hour, minute] => [hour, minute, 59],
            [hour, minute, second, ..] => [hour, minute, second],
        };
        Self::on(date, clock, text)
    }

    fn on(date: NaiveDate, [hour, minute, second]: [u32; 3], text: &str) -> Result<Self> {
        let time = match (hour, minute) {
            (24, 0) => date.and_hms_opt(0, 0, 0).map(|start| start + TimeDelta::days(1)),
            _ => date.and_hms_opt(hour, minute, second),
        };
        time.map(Self).ok_or_else(|| unreadable(text, "has no such time of day"))
    }

    /// How many days have begun since `due`.
    pub fn days_after(self, due: Self) -> u64 {
        u64::try_from((self.0 - due.0).num_seconds()).map_or(0, |late| late.div_ceil(DAY_SECONDS))
    }
}

/// The date, and as much of the hour, minute and second as is written.
fn split(written: &str) -> Result<(NaiveDate, Vec<u32>)> {
    let text = written.to_lowercase();
    let zone = text.find(':').and_then(|clock| Some(clock + text[clock..].find(['+', '-'])?));
    let text = &text[..zone.unwrap_or(text.len())];
    let runs = |is_part: fn(char) -> bool| {
        text.split(move |letter| !is_part(letter)).filter(|run| !run.is_empty()).collect_vec()
    };
    let (numbers, words) = (runs(|letter| letter.is_ascii_digit()), runs(char::is_alphabetic));
    let value = |number: &str| number.parse().unwrap_or(u32::MAX);
    let month_of = |word: &&str| {
        MONTHS.iter().position(|starts| starts.iter().any(|start| word.starts_with(start)))
    };
    // The last, since a weekday such as `mardi` may come before it.
    let month = words.iter().rev().find_map(month_of).map(|month| month as u32 + 1);
    let ([year, month, day], clock) = match (month, &numbers[..]) {
        (Some(month), [day, year, clock @ ..] | [year, day, clock @ ..]) if year.len() == 4 => {
            ([value(year), month, value(day)], clock)
        }
        (None, [year, month, day, clock @ ..]) if year.len() == 4 => {
            ([year, month, day].map(|number| value(number)), clock)
        }
        (None, [first, second, year, clock @ ..]) if year.len() == 4 => {
            let has_dots = text.contains(&format!("{first}.{second}."));
            match [first, second, year].map(|number| value(number)) {
                [day, month, year] if has_dots || day > 12 || day == month => {
                    ([year, month, day], clock)
                }
                [month, day @ (13..), year] => ([year, month, day], clock),
                _ => return Err(unreadable(written, "may have the day or the month first")),
            }
        }
        _ => return Err(unreadable(written, "is not a date with a year of four digits")),
    };
    let date = NaiveDate::from_ymd_opt(year as i32, month, day);
    let date = date.ok_or_else(|| unreadable(written, "is no day of the calendar"))?;
    let mut clock = match clock {
        [packed, ..] if packed.len() > 2 => vec![value(packed) / 100, value(packed) % 100],
        _ => clock.iter().map(|number| value(number)).collect(),
    };
    let after_clock = text.rsplit(|letter: char| letter.is_ascii_digit()).next().unwrap_or("");
    let after_clock = after_clock.replace(|letter: char| !letter.is_alphabetic(), "");
    match (clock.first_mut(), after_clock.get(..2)) {
        (Some(hour @ 1..=11), Some("pm")) => *hour += 12,
        (Some(hour @ 12), Some("am")) => *hour = 0,
        (None, Some(_)) if words.last().and_then(month_of).is_none() => {
            return Err(unreadable(written, "has its time of day in words"));
        }
        _ => {}
    }
    Ok((date, clock))
}

fn unreadable(text: &str, why: &str) -> Error {
    Error::new(format!("`{}` {why}", shorten(text, 60))).help("write it like 2026-03-02 23:59")
}

impl Display for Time {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

impl From<Time> for String {
    fn from(time: Time) -> Self {
        time.to_string()
    }
}

impl TryFrom<String> for Time {
    type Error = Error;

    fn try_from(text: String) -> Result<Self> {
        Self::read(&text)
    }
}

#[cfg(test)]
mod tests {
    use super::Time;

    #[test]
    fn every_spelling_of_one_minute_reads_alike() {
        for text in [
            "2026-03-14T21:05",
            "2026/3/14 9:05 pm",
            "2026-03-14-21-05-00",
            "2026-03-14 21:05:00.000000000 Z",
            "2026-03-14T21:05-08:00",
            "14.03.2026 21:05",
            "14/03/2026 21:05",
            "3/14/2026 9:05:00 PM",
            "Mar 14, 2026 905 PM",
            "March 14th, 2026 at 9:05 p.m. PST",
            "Saturday, 14 March 2026, 9:05 PM",
            "14-Mar-2026 21:05",
            "14 mrt. 2026 2105",
            "samedi 14 mars 2026, 21 h 05",
        ] {
            assert_eq!(Time::read(text).unwrap().to_string(), "2026-03-14 21:05:00", "{text}");
        }
        for (text, read) in [("1205 AM", "00:05"), ("1205 PM", "12:05"), ("120 AM", "01:20")] {
            let time = Time::read(&format!("Sep 20, 2024 {text}")).unwrap();
            assert_eq!(time.to_string(), format!("2024-09-20 {read}:00"));
        }
    }

    #[test]
    fn what_could_be_two_times_or_none_is_refused() {
        for (text, why) in [
            ("3/2/2026 23:59", "the day or the month first"),
            ("3/14/26 23:59", "four digits"),
            ("46083.99931", "four digits"),
            ("2026-02-30", "no day of the calendar"),
            ("2026-03-02 25:00", "no such time"),
            ("2026-03-02 noon", "in words"),
        ] {
            assert!(Time::deadline(text).unwrap_err().brief().contains(why), "{text}");
        }
    }

    #[test]
    fn a_day_begins_when_the_deadlines_minute_ends() {
        for due in ["2026-03-02 23:59", "2 March 2026"] {
            let days = |time| Time::read(time).unwrap().days_after(Time::deadline(due).unwrap());
            let times = ["2026-03-01 10:00", "2026-03-02 23:59:59", "2026-03-03 00:00"];
            assert_eq!(times.map(days), [0, 0, 1]);
            assert_eq!(["2026-03-03 23:59:30", "2026-03-04 00:00"].map(days), [1, 2]);
        }
    }
}
