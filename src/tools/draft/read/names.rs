//! The names that a page gives besides its parameters: `[a, b]` for a row, `N x M` for a grid, and
//! `길이 = n`. They are learnt first, since a line may use a name that a later one gives.

use super::lines::Sections;
use super::mentions::Glossary;
use super::tokens::{self, Token};
use super::{arithmetic, brackets};
use crate::tools::draft::model::{Fact, Place, Quantity};

impl Glossary<'_> {
    /// A line as the rules see it: with names resolved and arithmetic folded.
    pub fn read(&self, line: &str) -> Vec<Token> {
        let mut phrases: Vec<&str> = self.aliases.iter().map(|(name, _)| name.as_str()).collect();
        phrases.retain(|name| !name.is_ascii());
        let mut tokens = brackets::rearranged(&tokens::of(line, &phrases), self);

        // In `N x M 크기`, the x multiplies nothing.
        for at in 1..tokens.len().saturating_sub(2) {
            if are_sides(&tokens[at - 1..]) {
                tokens[at] = Token::Mark('×');
            }
        }
        arithmetic::fold(&self.resolve(&tokens))
    }

    /// The lists and strings that a line names, in order.
    pub fn lists_in(&self, line: &str) -> Vec<Place> {
        let named = tokens::of(line, &[]).into_iter().filter_map(|it| self.lookup(it.word()));
        let parameters = named.map(|it| Place::of(it.place().parameter));
        parameters.filter(|&it| self.evidence.has_length(it)).collect()
    }

    pub fn learn(&mut self, sections: &Sections) {
        let mut lists = Vec::new();
        for line in &sections.limits {
            let named = self.lists_in(line);
            if !named.is_empty() {
                lists = named;
            }
            self.learn_columns(line, &lists, &|_| true);
            self.learn_sides(line, &lists);
            self.learn_equations(line);
        }

        // The story has lists of its own, so a name counts only if the limits use it.
        let limits = tokens::of(&sections.limits.join(" "), &[]);
        let is_used = |name: &str| limits.iter().any(|token| token.word() == name);
        for line in &sections.statement {
            self.learn_columns(line, &self.lists_in(line), &is_used);
            self.learn_sides(line, &self.lists_in(line));
        }
    }

    fn is_new(&self, name: &str) -> bool {
        self.lookup(name).is_none()
    }

    /// `[u, v]` names the columns of the first of the `lists` whose rows have that length.
    fn learn_columns(&mut self, line: &str, lists: &[Place], is_wanted: &dyn Fn(&str) -> bool) {
        let Some(names) = listing(line) else { return };
        if !names.iter().all(|it| self.is_new(it)) || !names.iter().any(|it| is_wanted(it)) {
            return;
        }

        for &list in lists {
            let row = self.evidence.leaves(list).parent();
            let is_named = self.aliases.iter().any(|(_, it)| *it == Quantity::Value(row.column(0)));
            let width = Fact::equal(Quantity::Length(row), names.len() as i128);
            if !is_named && self.evidence.is_list(row) && self.evidence.allows_all(&width) {
                for (index, name) in names.iter().enumerate() {
                    self.aliases.push((name.to_string(), Quantity::Value(row.column(index))));
                }
                return;
            }
        }
    }

    fn learn_sides(&mut self, line: &str, lists: &[Place]) {
        let Some(&grid) = lists.iter().find(|&&it| self.evidence.has_rows(it)) else { return };
        let tokens = brackets::rearranged(&tokens::of(line, &[]), self);
        let Some(sides) = tokens.windows(4).find(|it| are_sides(it)) else { return };

        for (side, place) in [(&sides[0], grid), (&sides[2], grid.items())] {
            if is_symbol(side) && self.is_new(side.word()) {
                self.aliases.push((side.word().into(), Quantity::Length(place)));
            }
        }
    }

    /// An unknown symbol that stands equal to a quantity, as in `v의 길이 = 사람 수 = n`.
    fn learn_equations(&mut self, line: &str) {
        let mut tokens = self.read(line);
        tokens.retain(|token| !token.is_korean());
        tokens.dedup();

        for (at, window) in tokens.windows(3).enumerate() {
            let (name, term) = if is_symbol(&window[0]) { (0, 2) } else { (2, 0) };
            let is_alone = tokens.get(at + 3).is_none_or(|next| !next.is("+-*/^"));
            let is_an_equation = window[1].is("=") && is_alone && is_symbol(&window[name]);
            if is_an_equation && self.is_new(window[name].word()) {
                self.aliases
                    .extend(window[term].quantity().map(|it| (window[name].word().into(), it)));
            }
        }
    }
}

fn is_symbol(token: &Token) -> bool {
    token.word().len() == 1 && token.word().starts_with(char::is_alphabetic)
}

/// Whether the tokens start like `N x M 크기`.
fn are_sides(tokens: &[Token]) -> bool {
    let [height, times, width, next, ..] = tokens else { return false };
    let is_side = |side: &Token| side.term().is_some() || is_symbol(side);
    let is_grid =
        ["크기", "격자", "행렬", "배열", "정사각"].iter().any(|it| next.word().starts_with(it));
    is_side(height) && times.is_among("x") && is_side(width) && is_grid
}

/// The names in the first bracket that lists several.
fn listing(line: &str) -> Option<Vec<&str>> {
    let (open, close) = if line.contains("순서대로 (") { ('(', ')') } else { ('[', ']') };
    for (inside, _) in line.split(open).skip(1).filter_map(|it| it.split_once(close)) {
        let names = inside.split(',').filter_map(|it| it.split('(').next());
        let names: Vec<&str> = names.map(|it| it.trim_matches([' ', '`'])).collect();
        if names.len() > 1 && names.iter().all(|it| it.starts_with(char::is_alphabetic)) {
            return Some(names);
        }
    }
    None
}
