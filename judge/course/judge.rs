//! The judge's binary, run in the folder that holds `problems/`.

use std::path::PathBuf;
use std::process::Command;

use super::{Result, words};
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
            words!(
                "cannot run {program}: {error}. Set JUDGE to the judge's path",
                "{program} 프로그램을 실행할 수 없습니다: {error}. JUDGE 환경 변수에 채점기의 경로를 넣으세요",
                program = self.program.display()
            )
        })?;

        if output.stdout.is_empty() {
            let said = String::from_utf8_lossy(&output.stderr);
            return Err(words!(
                "`judge {command}` says: {said}",
                "`judge {command}` 명령의 출력: {said}",
                command = arguments.join(" "),
                said = said.trim()
            ));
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
