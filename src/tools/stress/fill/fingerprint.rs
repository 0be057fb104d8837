//! A hash of all that decides the hidden tests. It is stored, so each value goes in under a name of
//! its own, and never through `Debug`.

use std::fmt::Display;

use crate::base::error::Result;
use crate::base::text::Joined;
use crate::problem::Group;
use crate::problem::case::Case;
use crate::problem::folder::{CHECKER, GENERATOR};
use crate::tools::stress::setup::Setup;
use crate::types::encoded::Encoded;
use crate::types::hash;

pub fn of(setup: &Setup, cases: &[Case], seed: u64) -> Result<String> {
    let Setup { folder, problem, solution, .. } = setup;
    let signature = &solution.signature;
    let mut text = String::new();
    let mut put = |name: &str, value: &dyn Display| text += &format!("{name} = {value}\n");

    put("seed", &seed);
    put("keys", &Joined(&Vec::from_iter(signature.keys())));
    put("types", &Joined(&Vec::from_iter(signature.shapes())));
    put("overflow_checks", &problem.rules.overflow_checks);
    put("stdio", &problem.rules.stdio);
    put("time_limit_ms", &setup.problem.limits.time.as_millis());
    put("tolerance", &problem.comparison.tolerance);
    put("any_order", &problem.comparison.any_order);

    let fill = &problem.fill;
    put("count", &or_none(fill.count));
    put("growth", &or_none(fill.growth));
    for (group, settings) in Group::ALL.into_iter().zip(&fill.full_size) {
        put(group.key(), &or_none(settings.seeds.as_deref().map(Joined)));
        put("growth", &or_none(settings.growth));
        put("time_limit_ms", &or_none(settings.time_limit.map(|it| it.as_millis())));
    }

    for case in cases {
        let input = case.input.written().map(|it| Encoded::new(it, &solution.input));
        let result = case.expected.as_ref().map(|it| Encoded::new(it, &signature.returns.shape));
        put("input", &or_none(input.map(hash::of)));
        put("result", &or_none(result.map(hash::of)));
    }

    let mut sources = vec![folder.code(GENERATOR)?];
    if setup.checker.is_some() {
        sources.push(folder.code(CHECKER)?);
    }
    let references = setup.references.iter().map(|reference| &reference.solution.source);
    for source in sources.iter().chain(references) {
        // Git may change the line ends.
        put("source", &source.body().replace("\r\n", "\n"));
    }
    Ok(hash::spell(hash::of_text(&text)))
}

fn or_none(value: Option<impl Display>) -> String {
    value.map_or("none".into(), |value| value.to_string())
}
