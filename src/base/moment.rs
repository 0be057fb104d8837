//! A moment in UTC, to the second, written as `2026-03-14T09:26:53Z`.

use std::fmt::{self, Display};
use std::time::{Duration, SystemTime};

const DAY: u64 = 24 * 60 * 60;

/// In seconds from 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment(pub u64);

impl Moment {
    pub fn now() -> Self {
        Self(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
    }

    pub fn parse(text: &str) -> Option<Self> {
        let parts = text.strip_suffix('Z')?.split(['-', 'T', ':']);
        let numbers: Vec<u64> =
            parts.map(|it| it.parse::<u16>().ok().map(u64::from)).collect::<Option<_>>()?;
        let [year, month, day, hour, minute, second] = numbers[..] else { return None };

        let days = months().take_while(|&(y, m, _)| (y, m) < (year, month)).map(|it| it.2);
        let days = days.sum::<u64>() + day.checked_sub(1)?;
        let moment = Self(days * DAY + (hour * 60 + minute) * 60 + second);
        // Such as the 30th of February.
        Some(moment).filter(|it| it.to_string() == text)
    }

    pub fn since(self, earlier: Self) -> Duration {
        Duration::from_secs(self.0.saturating_sub(earlier.0))
    }

    pub fn date(self) -> String {
        let mut day = self.0 / DAY;
        for (year, month, length) in months() {
            if day < length {
                return format!("{year}-{month:02}-{:02}", day + 1);
            }
            day -= length;
        }
        unreachable!("the months never end")
    }
}

impl Display for Moment {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let time = self.0 % DAY;
        write!(f, "{}T{:02}:{:02}:{:02}Z", self.date(), time / 3600, time / 60 % 60, time % 60)
    }
}

/// Each month from 1970: its year, its number and its days.
fn months() -> impl Iterator<Item = (u64, u64, u64)> {
    (1970_u64..).flat_map(|year| {
        let is_leap =
            year.is_multiple_of(4) && !year.is_multiple_of(100) || year.is_multiple_of(400);
        let lengths = [31, 28 + u64::from(is_leap), 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
        (1..).zip(lengths).map(move |(month, length)| (year, month, length))
    })
}
