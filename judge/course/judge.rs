//! The judge's binary, run in the folder that holds `problems/`.

use std::path::PathBuf;
use std::process::Command;

use super::Result;
use crate::support::json::Json;

pub struct Judge {
    pub program: PathBuf,
    pub root: PathBuf,
}

impl Judge {
    /// Its report. A solution that fails is no error.
    pub fn run(&self, arguments: &[&str]) -> Result<String> {
        let mut command = Command::new(&self.program);
        command.current_dir(&self.root).args(["--lang", "en", "--color", "never"]).args(arguments);
        // Cargo sets it for tests, and it slows the start of every process.
        command.env_remove("LD_LIBRARY_PATH");
        let output = command.output().map_err(|error| {
            format!("cannot run {}: {error}. Set JUDGE to the judge's path", self.program.display())
        })?;

        if output.stdout.is_empty() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(format!("`judge {}` says: {}", arguments.join(" "), said.trim()));
        }
        Ok(String::from_utf8_lossy(&output.stdout).into())
    }

    /// The `problems` of its JSON.
    pub fn entries(&self, arguments: &[&str]) -> Result<Vec<Json>> {
        let document = Json::parse(&self.run(&[&["--json"], arguments].concat())?);
        Ok(document["problems"].items().to_vec())
    }
}

/// A field's text, unless it is `null`.
pub fn known(field: &Json) -> Option<&str> {
    (*field != Json::Word("null".into())).then(|| field.text())
}
