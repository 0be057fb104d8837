//! The names that a page gives besides its parameters: `[a, b]` for a row, `N x M` for a grid, and
//! `길이 = n`. They are learnt first, since a line may use a name that a later one gives.

use std::ops::Range;

use super::lexer::{self, Token};
use super::mentions::Glossary;
use super::model::{Place, Quantity};
use super::{arithmetic, asides};

/// A line without its idioms, and sentences in symbols that say the same.
pub struct Rewritten {
    pub text: String,
    pub equations: String,
}

impl Glossary<'_> {
    /// A line, with names resolved and arithmetic folded.
    pub fn read(&self, line: &str) -> Vec<Token> {
        let phrases = self.aliases.iter().map(|(name, _)| name.as_str());
        let phrases: Vec<&str> = phrases.filter(|name| !name.is_ascii()).collect();
        let tokens =
            asides::resolve(lexer::tokens(line, &phrases), &|it| !self.lookup(it).is_empty());
        arithmetic::fold(&without_glosses(self.resolve(&self.with_lost_squares(tokens))))
    }

    /// The parameters that a line names, in order.
    pub fn named_in(&self, line: &str) -> Vec<Place> {
        let tokens = lexer::tokens(line, &[]);
        let places = tokens.iter().flat_map(|token| self.lookup(token)).map(Quantity::place);
        places.map(|place| Place::of(place.parameter)).collect()
    }

    /// Learns the names in `lines`, and rewrites their idioms as equations.
    pub fn learn(&mut self, lines: &[String]) -> Vec<Rewritten> {
        let mut rewritten = Vec::new();
        let mut context = Vec::new();
        for line in lines {
            let mut named = self.named_in(line);
            named.retain(|&place| self.evidence.is_list(place));
            if !named.is_empty() {
                context = named;
            }

            let is_of_input = !super::honesty::is_about_the_answer(&lexer::tokens(line, &[]))
                || line.contains("매개변수");
            let mut line = Rewritten { text: line.clone(), equations: String::new() };
            if is_of_input {
                self.rewrite_columns(&mut line, &context);
                self.rewrite_sides(&mut line, &context);
                self.learn_equations(&format!("{}{}", line.text, line.equations));
            }
            rewritten.push(line);
        }
        rewritten
    }

    /// `edges의 각 행은 [u, v] 형태` names two columns, and says that a row's length is 2.
    fn rewrite_columns(&mut self, line: &mut Rewritten, context: &[Place]) {
        let Some((listing, names)) = listing(&line.text) else { return };
        let are_known = names.iter().all(|it| !self.lookup(&Token::Word(it.clone())).is_empty());
        let mut rows = self.of_width(context.to_vec(), names.len());
        if rows.is_empty() && !self.evidence.examples.is_empty() {
            rows = self.of_width(self.evidence.parameters().collect(), names.len());
        }
        if rows.is_empty() || are_known {
            return;
        }

        let count = names.len();
        let counted =
            [format!("= {listing}"), listing, format!("길이가 {count}인"), format!("{count}개의")];
        let worded =
            ["형태", "형식", "이루어져", "구성되어", "순서대로", "순으로"].map(String::from);
        for idiom in counted.iter().chain(&worded) {
            line.text = line.text.replace(idiom, " 배열");
        }
        for row in rows {
            for (index, name) in names.iter().enumerate() {
                self.aliases.push((name.clone(), Quantity::Value(row.column(index))));
            }
            line.equations += &format!(". {}.length = {count}", self.spell(row));
        }
    }

    /// The rows, or else the lists, that have this length in every example and no names yet.
    fn of_width(&self, mut parameters: Vec<Place>, width: usize) -> Vec<Place> {
        parameters.sort();
        parameters.dedup();
        parameters.retain(|&it| self.evidence.is_list(it));

        let mut rows: Vec<Place> =
            parameters.iter().map(|&it| self.evidence.leaves(it).parent()).collect();
        rows.retain(|&row| {
            let is_named = self.aliases.iter().any(|(_, it)| *it == Quantity::Value(row.column(0)));
            !is_named
                && self
                    .evidence
                    .numbers(Quantity::Length(row))
                    .iter()
                    .all(|&it| it == width as i128)
        });
        rows
    }

    /// `N x M 크기` gives a grid's two lengths.
    fn rewrite_sides(&mut self, line: &mut Rewritten, context: &[Place]) {
        let evidence = self.evidence;
        let mut grids = context.iter().copied().chain(evidence.parameters());
        let Some(grid) = grids.find(|&it| evidence.is_list(it) && evidence.has_length(it.items()))
        else {
            return;
        };
        if sides(&line.text).is_none() {
            return;
        }

        let [rows, columns] = [grid, grid.items()].map(|place| self.spell(place) + ".length");
        while let Some((range, height, width)) = sides(&line.text) {
            let before = &line.text[..range.start];
            let relation = match (before.rfind("최소"), before.rfind("최대")) {
                (None, None) => "=",
                (least, most) if least > most => "≥",
                _ => "≤",
            };
            line.equations +=
                &format!(". {rows} {relation} {height}. {columns} {relation} {width}");
            line.text.replace_range(range, " 배열 ");
        }
        for idiom in ["최소 크기", "최대 크기", "크기"] {
            line.text = line.text.replace(idiom, " 배열");
        }
    }

    fn learn_equations(&mut self, line: &str) {
        while let Some(alias) = self.read(line).windows(3).find_map(equation) {
            if self.aliases.iter().any(|(known, _)| *known == alias.0) {
                return;
            }
            self.aliases.push(alias);
        }
    }

    fn spell(&self, place: Place) -> String {
        self.evidence.signature.parameters[place.parameter].key().to_owned()
            + &"[i]".repeat(place.depth)
    }

    /// A browser copies n² as `n2`.
    fn with_lost_squares(&self, tokens: Vec<Token>) -> Vec<Token> {
        let mut restored = Vec::new();
        for token in tokens {
            let base = Token::Word(token.word().strip_suffix('2').unwrap_or_default().into());
            let follows_a_bound = restored.last().is_some_and(|it: &Token| it.is("<≤"));
            if follows_a_bound && self.lookup(&token).is_empty() && !self.lookup(&base).is_empty() {
                restored.extend([base, Token::Mark('^'), Token::Term(2.into())]);
            } else {
                restored.push(token);
            }
        }
        restored
    }
}

/// An unknown name that stands equal to a quantity.
fn equation(tokens: &[Token]) -> Option<(String, Quantity)> {
    let ([Token::Term(sum), Token::Mark('='), Token::Word(name)]
    | [Token::Word(name), Token::Mark('='), Token::Term(sum)]) = tokens
    else {
        return None;
    };
    let is_symbol = name.len() <= 2 && name.starts_with(|first: char| first.is_ascii_alphabetic());
    Some((name.clone(), sum.as_quantity().filter(|_| is_symbol)?))
}

/// Drops the words in `land의 길이 = 땅의 세로 길이 = n`, which only say what it is.
fn without_glosses(tokens: Vec<Token>) -> Vec<Token> {
    let mut kept: Vec<Token> = Vec::new();
    let mut rest = &tokens[..];
    while let Some((token, tail)) = rest.split_first() {
        let words = tail.iter().take_while(|it| !it.word().is_ascii()).count();
        let is_gloss =
            token.is("=") && words > 0 && tail.get(words).is_none_or(|next| next.is("="));
        if is_gloss && !tail[..words].iter().any(|it| it.has_stem(super::honesty::CUES)) {
            kept.extend(tail.get(words).is_none().then(|| Token::Word("의미".into())));
            rest = &tail[words..];
        } else {
            kept.push(token.clone());
            rest = tail;
        }
    }
    kept
}

/// The first bracket that lists two or more names: its text, and the names.
fn listing(line: &str) -> Option<(String, Vec<String>)> {
    let openers: &[char] = if line.contains("순서대로") { &['[', '('] } else { &['['] };
    line.match_indices(openers).find_map(|(start, opener)| {
        let length = line[start..].find(if opener == "[" { ']' } else { ')' })?;
        let listing = &line[start..=start + length];

        let items = listing[1..length].split(',');
        let names =
            items.map(|it| it.split('(').next().unwrap_or(it).trim_matches([' ', '"', '`']));
        let names: Vec<String> = names.map(String::from).collect();
        let are_names = names.iter().all(|name| name.starts_with(char::is_alphabetic));
        (are_names && (2..=12).contains(&names.len())).then(|| (listing.into(), names))
    })
}

/// Where `N x M` stands, and its two sides.
fn sides(line: &str) -> Option<(Range<usize>, String, String)> {
    let is_grid =
        ["크기", "격자", "행렬", "grid", "matrix", "board"].iter().any(|it| line.contains(it));
    line.match_indices(['x', '×']).filter(|_| is_grid).find_map(|(at, sign)| {
        let before = line[..at].trim_end();
        let start = before.trim_end_matches(|it: char| it.is_ascii_alphanumeric()).len();
        let after = line[at + sign.len()..].trim_start();
        let tail = after.trim_start_matches(|it: char| it.is_ascii_alphanumeric());

        let sides = [&before[start..], &after[..after.len() - tail.len()]];
        let are_sides = sides.iter().all(|side| side.len() == 1 || side.parse::<u32>().is_ok());
        let is_arithmetic =
            tail.trim_start().starts_with(['/', '=', '≤', '<', '+']) || tail.contains("정사각형이");
        (are_sides && !is_arithmetic)
            .then(|| (start..line.len() - tail.len(), sides[0].into(), sides[1].into()))
    })
}
