//! Writes `generate.rs`: every line of the limits as a comment, and then the code.

mod spelling;
mod values;

use spelling::Spelling;
use values::Writer;

use super::model::constraints::Constraints;
use super::model::solve::Gaps;
use crate::base::message::{Language, message};
use crate::base::text;
use crate::report::terminal;

const COMMENT_WIDTH: usize = 600;

pub fn file(constraints: &Constraints, gaps: &Gaps, language: Language) -> String {
    let spelling =
        Spelling { evidence: constraints.evidence, gaps, order: &constraints.order(gaps) };
    let statements = Writer { constraints, spelling }.body();
    let comments = constraints.comments.iter().map(|it| comment(&it.render(language)));
    let random = spelling.unused("random");
    let is_used = statements.iter().any(|it| it.contains(&format!("{random}.")));

    let doc = message!(
        "Makes the arguments of `solution`. It was drafted from the limits, and is yours to edit.",
        "`solution`의 인자를 만듭니다. 제한사항을 읽고 쓴 초안이니 자유롭게 고치세요."
    );
    format!(
        "//! {}\n\nuse judge::Random;\n\npub fn generate({}: &mut Random) -> {} {}\n",
        doc.render(language),
        if is_used { &random } else { "_" },
        constraints.evidence.signature.generated(),
        spelling::block(&Vec::from_iter(comments.chain(statements)))
    )
}

/// The page's text stays one line of comment, whatever it holds.
fn comment(text: &str) -> String {
    let (text, was_cut) = text::head(text, COMMENT_WIDTH);
    let text = terminal::one_line(&text).replace('\t', " ");
    format!("// {text}{}", if was_cut { "..." } else { "" })
}
