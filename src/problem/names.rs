//! Lets a file name its parameters as it likes, as the site does.

use super::Problem;
use super::folder::{Folder, SOLUTION};
use crate::types::signature::{Header, RESULT_KEYS, Signature, are_same_names, fold};
use crate::types::value::Table;

/// Gives the parameters the names that the cases use, by position, unless they have them already.
pub fn adopt(signature: &mut Signature, problem: &Problem, folder: &Folder) {
    let mut tables = problem.tables.iter().map(|(_, table)| &**table);
    let Some(written) = tables.find(|table| is_written(table)) else { return };
    let is_key = |name: &&str| written.entries.iter().any(|it| fold(&it.key) == fold(name));

    // A case may have its keys in any order, so `solution.rs` is asked first.
    let main = folder.code(SOLUTION).ok();
    let header = main.as_ref().and_then(|it| Header::find(it.body(), |name| name == SOLUTION));
    let names = header.map(|header| header.names).filter(|names| names.iter().all(is_key));
    rename(signature, &names.unwrap_or_else(|| argument_keys(written)));
}

pub fn rename(signature: &mut Signature, names: &[&str]) {
    if names.len() == signature.parameters.len() && !are_same_names(names, &signature.names()) {
        for (parameter, name) in signature.parameters.iter_mut().zip(names) {
            parameter.name = name.to_string();
        }
    }
}

/// In the table's own order.
pub fn argument_keys(table: &Table) -> Vec<&str> {
    let mut keys: Vec<&str> = table.entries.iter().map(|entry| &*entry.key).collect();
    keys.retain(|key| !["note", "noteko", "timelimitms"].contains(&&*fold(key)));
    // Where two keys could be the result, the first spelling was taken by a parameter.
    let result =
        RESULT_KEYS.iter().rev().find_map(|it| keys.iter().position(|key| fold(key) == *it));
    result.map(|at| keys.remove(at));
    keys
}

pub fn is_written(table: &Table) -> bool {
    table.get("seed").is_none()
}
