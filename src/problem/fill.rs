//! The `fill` key of `cases.toml`: what `--fill` would otherwise choose by itself.

use std::time::Duration;

use super::field::Field;
use super::{TIME_LIMIT, many};
use crate::base::error::{Result, suggest};
use crate::base::message::message;
use crate::base::text::brief;

const MOST_SEEDS: usize = 20;

#[derive(Clone, Debug, Default)]
pub struct Fill {
    /// Of the case of many inputs.
    pub count: Option<usize>,
    /// It holds for the written cases too.
    pub growth: Option<u64>,
    /// Of the efficiency cases.
    pub seeds: Option<Vec<u64>>,
    pub time_limit: Option<Duration>,
}

impl Fill {
    pub(super) fn read(table: &Field) -> Result<Self> {
        let mut fill = Self::default();
        for field in table.table("fill = { time_limit_ms = 2000 }")? {
            match &*field.entry.key {
                "count" => fill.count = Some(field.whole(1, many::MOST_COUNT)? as usize),
                "growth" => fill.growth = Some(field.whole(0, many::MOST_GROWTH)?),
                "seeds" => fill.seeds = Some(field.seeds(MOST_SEEDS)?),
                TIME_LIMIT => fill.time_limit = Some(field.milliseconds()?),
                key => {
                    let cause = message!(
                        "`fill` has no key `{key}`",
                        "`fill`에는 `{key}` 키가 없습니다",
                        key = brief(key)
                    );
                    let known = ["count", "growth", "seeds", TIME_LIMIT];
                    return Err(field.error(cause, suggest(key, &known)));
                }
            }
        }
        Ok(fill)
    }
}
