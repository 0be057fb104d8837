//! The names that a page gives to lengths, as in `n == nums.length`. They are learnt first, since
//! a line may use a name that a later one gives.

use super::mentions::Glossary;
use super::tokens::Token;
use crate::tools::draft::model::evidence::Evidence;

pub fn learn<'a, 'b>(lines: impl Iterator<Item = &'b str>, evidence: Evidence<'a>) -> Glossary<'a> {
    let mut glossary = Glossary { evidence, aliases: Vec::new() };
    for line in lines {
        for window in glossary.read(line).windows(3).filter(|it| it[1].is("=")) {
            for (name, term) in [(&window[0], &window[2]), (&window[2], &window[0])] {
                if let Some(length) = term.quantity().filter(|it| it.is_length() && is_symbol(name))
                {
                    glossary.aliases.push((name.word().into(), length));
                }
            }
        }
    }
    glossary
}

fn is_symbol(token: &Token) -> bool {
    token.word().len() == 1
}
