//! What every build works with.

use std::path::PathBuf;

use super::rustc::Rustc;
use crate::base::error::Result;
use crate::base::parallel::Cancelled;
use crate::problem::folder::Folder;

/// Told a file's label when its compile starts.
pub type Announce<'a> = Box<dyn Fn(&str) + Sync + 'a>;

pub struct Compiler<'a> {
    pub rustc: Rustc<'a>,
    pub cache: PathBuf,
    pub cancelled: Cancelled<'a>,
    /// Problems that are graded one after another, and whose generators may share a program.
    pub bundled: Vec<Folder>,
    pub(super) announce: Announce<'a>,
}

impl<'a> Compiler<'a> {
    pub fn new(cache: PathBuf, announce: Announce<'a>, cancelled: Cancelled<'a>) -> Result<Self> {
        let rustc = Rustc::find(&cache, cancelled)?;
        Ok(Self { rustc, cache, cancelled, bundled: Vec::new(), announce })
    }
}
