//! The `fill` key of `cases.toml`: what `--fill` would otherwise choose by itself.

use std::time::Duration;

use super::field::Field;
use super::{Group, TIME_LIMIT, many};
use crate::base::error::{Result, suggest};
use crate::base::message::message;
use crate::base::text::brief;

const MOST_SEEDS: usize = 20;
const KEYS: [&str; 8] = [
    "count",
    "growth",
    "accuracy_seeds",
    "accuracy_growth",
    "seeds",
    TIME_LIMIT,
    "challenge_seeds",
    "challenge_limit_ms",
];

#[derive(Default)]
pub struct Fill {
    /// Of the case of many inputs.
    pub count: Option<usize>,
    /// It holds for the written cases too.
    pub growth: Option<u64>,
    /// Indexed by `Group`.
    pub full_size: [FullSize; 3],
}

/// The cases of one group that each have one large input.
#[derive(Default)]
pub struct FullSize {
    pub seeds: Option<Vec<u64>>,
    pub growth: Option<u64>,
    pub time_limit: Option<Duration>,
}

impl Fill {
    /// With no seeds listed, `--fill` finds some for the efficiency cases.
    pub fn finds_seeds_for(&self, group: Group) -> bool {
        group == Group::Efficiency && self.full_size.iter().all(|it| it.seeds.is_none())
    }

    pub fn seeds(&self, group: Group) -> &[u64] {
        self.full_size[group as usize].seeds.as_deref().unwrap_or_default()
    }

    pub fn has_cases_for(&self, group: Group) -> bool {
        group == Group::Accuracy || self.finds_seeds_for(group) || !self.seeds(group).is_empty()
    }

    pub(super) fn read(table: &Field) -> Result<Self> {
        let mut fill = Self::default();
        let [accuracy, efficiency, challenge] = &mut fill.full_size;
        for field in table.table("fill = { time_limit_ms = 2000 }")? {
            match &*field.entry.key {
                "count" => fill.count = Some(field.whole(1, many::MOST_COUNT)? as usize),
                "growth" => fill.growth = Some(field.whole(0, many::MOST_GROWTH)?),
                "accuracy_seeds" => accuracy.seeds = Some(field.seeds(MOST_SEEDS)?),
                "accuracy_growth" => accuracy.growth = Some(field.whole(0, u32::MAX.into())?),
                "seeds" => efficiency.seeds = Some(field.seeds(MOST_SEEDS)?),
                TIME_LIMIT => efficiency.time_limit = Some(field.milliseconds()?),
                "challenge_seeds" => challenge.seeds = Some(field.seeds(MOST_SEEDS)?),
                "challenge_limit_ms" => challenge.time_limit = Some(field.milliseconds()?),
                key => {
                    let cause = message!(
                        "`fill` has no key `{key}`",
                        "`fill`에는 `{key}` 키가 없습니다",
                        key = brief(key)
                    );
                    return Err(field.error(cause, suggest(key, &KEYS)));
                }
            }
        }
        Ok(fill)
    }
}
