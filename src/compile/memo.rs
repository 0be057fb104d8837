//! What the last run learnt of the compiler, so that a build can start without asking again.

use std::fs;
use std::path::{Path, PathBuf};

use super::rustc::Rustc;
use crate::base::error::Result;
use crate::base::files::modified;

const FILE: &str = "rustc.txt";
const DIRECT: &str = "direct: ";

pub struct Memo {
    pub version: String,
    /// The compiler itself, where `rustc` is only a proxy for it.
    pub direct: Option<PathBuf>,
}

impl Memo {
    pub fn ask(rustc: &Rustc) -> Result<Self> {
        Ok(Self { version: rustc.version()?.into(), direct: rustc.behind_proxy() })
    }

    /// Nothing if there is none, or if the compiler that it names has been replaced since.
    pub fn read(cache: &Path) -> Option<Self> {
        let text = fs::read_to_string(cache.join(FILE)).ok()?;
        let Some((version, direct)) = text.split_once(DIRECT) else {
            return Some(Self { version: text, direct: None });
        };

        let is_same = modified(Path::new(direct))? <= modified(&cache.join(FILE))?;
        is_same.then(|| Self { version: version.into(), direct: Some(direct.into()) })
    }

    /// Without the memo, the next run only starts later.
    pub fn write(&self, cache: &Path) {
        let direct =
            self.direct.iter().filter_map(|path| Some(format!("{DIRECT}{}", path.to_str()?)));
        let _ = fs::write(cache.join(FILE), self.version.clone() + &direct.collect::<String>());
    }
}
