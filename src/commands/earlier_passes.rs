//! Over many problems, one that passed is not run again while its files, the judge and the compiler
//! are unchanged.

use std::collections::HashMap;
use std::path::PathBuf;
use std::{env, fs};

use crate::base::files;
use crate::compile::Compiler;
use crate::compile::cache::digest;
use crate::grade::summary::Summary;
use crate::grade::verdict::Verdict;
use crate::grade::{Review, Task};
use crate::problem::folder::{CASES, CHECKER, GENERATOR};
use crate::problem::workspace::Workspace;
use crate::request::progress;
use crate::types::tokens;

pub struct EarlierPasses {
    folder: PathBuf,
    /// By the name of each task's record: the digest of what it is about to be graded on.
    digests: HashMap<String, String>,
}

impl EarlierPasses {
    /// Marks the tasks that need not run.
    pub fn recall(workspace: &Workspace, compiler: &Compiler, tasks: &mut [Task]) -> Self {
        let mut passes = Self { folder: workspace.cache().join("passed"), digests: HashMap::new() };
        let judge =
            env::current_exe().and_then(fs::metadata).and_then(|it| Ok((it.len(), it.modified()?)));
        let Ok(judge) = judge else { return passes };

        for task in tasks {
            let Some(texts) = texts(task) else { continue };
            let digest = digest((judge, &compiler.rustc.version, texts));
            let name = progress::cache_name(task);
            let record = fs::read_to_string(passes.folder.join(&name)).unwrap_or_default();

            // `--list` must agree, and its log may have been lost or merged since.
            let counts = record.strip_prefix(&digest).and_then(counts);
            task.earlier_pass = counts.filter(|_| progress::has_passed(workspace, task));
            passes.digests.insert(name, digest);
        }
        passes
    }
}

impl Review for EarlierPasses {
    fn end(&mut self, summary: &Summary) {
        let name = progress::cache_name(summary.task);
        let has_remark = summary.lost_challenge.is_some() || summary.unchecked > 0;
        if let Some(digest) = self.digests.get(&name)
            && summary.verdict == Verdict::Accepted
            && !has_remark
        {
            let counts = summary.total.map(|count| count.to_string()).join(" ");
            // Without the record, it only runs again.
            let _ = files::write(&self.folder.join(name), format!("{digest} {counts}"));
        }
    }
}

/// Nothing if the verdict may rest on more: another language's tools, or a file that is included.
fn texts(task: &Task) -> Option<Vec<String>> {
    let Task { folder, solution, .. } = task;
    let mut texts = vec![folder.read(CASES).ok()?.text];
    for name in [solution, GENERATOR, CHECKER] {
        let text = folder.read(&format!("{name}.rs")).map(|it| it.text).unwrap_or_default();
        if tokens::reaching_outside(&tokens::code(&text)).is_some() {
            return None;
        }
        texts.push(text);
    }
    folder.has_rust(solution).then_some(texts)
}

fn counts(text: &str) -> Option<[usize; 3]> {
    Vec::from_iter(text.split_whitespace().flat_map(str::parse)).try_into().ok()
}
