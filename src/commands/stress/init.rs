//! `judge stress --init`: starters for `generate.rs` and `brute.rs`.

use super::reference::BRUTE;
use crate::base::error::Result;
use crate::base::files;
use crate::base::message::message;
use crate::commands::context::{Context, next_step, wrote};
use crate::commands::starter;
use crate::compile::approach::references;
use crate::grade::verdict::Status;
use crate::problem::workspace::{Folder, GENERATOR};

pub fn init(context: &Context, folder: &Folder) -> Result<Status> {
    let compiler = context.compiler(&|| false)?;
    let signature = compiler.approach(folder, &context.options.solution())?.signature.owned();

    let mut starters = vec![(GENERATOR, starter::generator(&signature))];
    // An unfinished brute.rs would be trusted in place of a reference that is already there.
    if references(folder).is_empty() {
        let doc = context.console.say(message!(
            "The simplest solution that is surely right, however slow. `judge stress` trusts it.",
            "느려도 확실히 맞는 가장 단순한 풀이. `judge stress`가 기준으로 삼습니다."
        ));
        starters.push((BRUTE, starter::solution(&doc, &signature)));
    }

    let mut files = Vec::new();
    for (name, text) in starters {
        let file = format!("{name}.rs");
        let is_new = files::create(&folder.path.join(&file), &text)?;
        let label = folder.label(&file);
        let kept = message!("Kept {label}", "그대로 둠: {label}", label);
        context.console.tell(if is_new { wrote(label) } else { kept })?;
        files.push(file);
    }
    context.console.tell(next_step(&files.join(", "), format!("stress {}", folder.argument())))?;
    Ok(Status::Passed)
}
