//! Just enough of four languages' lexers to tell code from comments and strings.

#[derive(Clone, Copy, PartialEq)]
pub enum Syntax {
    Python,
    JavaScript,
    Java,
    Cpp,
}

/// A word, a number, a literal, or one character of punctuation.
#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub text: &'a str,
    pub offset: usize,
    /// How many brackets are open around it. A bracket is outside its own pair.
    pub depth: usize,
    /// For the first token of a line, how far it is indented.
    pub indent: Option<usize>,
    /// On a `#` line of C++, whose brackets need not pair up.
    pub is_directive: bool,
}

impl Token<'_> {
    pub fn end(&self) -> usize {
        self.offset + self.text.len()
    }

    /// A string, a character or a regular expression.
    pub fn is_literal(&self) -> bool {
        self.text.len() > 1 && self.text.contains(['"', '\'', '`', '/'])
    }

    pub fn is_name(&self) -> bool {
        self.text.starts_with(|first: char| is_in_word(first) && !first.is_ascii_digit())
            && !self.text.contains('"')
    }
}

/// All but the comments. Broken source gives some tokens, never a panic.
pub fn code(source: &str, syntax: Syntax) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = source;
    let mut depth = 0_usize;
    let mut line_start = Some(0);
    let mut is_directive = false;

    while !rest.is_empty() {
        let offset = source.len() - rest.len();
        if let Some(length) = gap(rest, syntax) {
            if rest.starts_with('\n') {
                line_start = Some(offset + 1);
                is_directive = false;
            }
            rest = &rest[length..];
            continue;
        }

        let previous = tokens.last().map_or("", |token| token.text);
        let text;
        (text, rest) = rest.split_at(token_length(rest, previous, syntax));
        let indent = line_start.take().map(|start| offset - start);
        is_directive |= syntax == Syntax::Cpp && text == "#";

        if !is_directive && matches!(text, ")" | "]" | "}") {
            depth = depth.saturating_sub(1);
        }
        tokens.push(Token { text, offset, depth, indent, is_directive });
        if !is_directive && matches!(text, "(" | "[" | "{") {
            depth += 1;
        }
    }
    tokens
}

/// The text of the token at `at`, or nothing past the end.
pub fn text_at<'a>(tokens: &[Token<'a>], at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}

/// Whether these tokens stand anywhere in a row.
pub fn has(tokens: &[Token], wanted: &[&str]) -> bool {
    tokens.windows(wanted.len()).any(|row| row.iter().map(|it| &it.text).eq(wanted))
}

/// What the bracket at `open` encloses.
pub fn enclosed<'t, 'a>(tokens: &'t [Token<'a>], open: usize) -> &'t [Token<'a>] {
    let rest = &tokens[open + 1..];
    let length = rest.iter().position(|token| token.depth <= tokens[open].depth);
    &rest[..length.unwrap_or(rest.len())]
}

/// The length of a space, a comment or an escaped line end at the start of `text`.
fn gap(text: &str, syntax: Syntax) -> Option<usize> {
    let first = text.chars().next()?;
    let is_python = syntax == Syntax::Python;
    if first.is_whitespace() {
        Some(first.len_utf8())
    } else if text.starts_with("\\\n") || text.starts_with("\\\r\n") {
        Some(through(text, 0, "\n"))
    } else if text.starts_with(if is_python { "#" } else { "//" }) {
        Some(text.find('\n').unwrap_or(text.len()))
    } else if !is_python && text.starts_with("/*") {
        Some(through(text, 2, "*/"))
    } else {
        None
    }
}

fn token_length(text: &str, previous: &str, syntax: Syntax) -> usize {
    let quotes: &[&str] = match syntax {
        Syntax::Python => &["\"\"\"", "'''", "\"", "'"],
        Syntax::JavaScript => &["`", "\"", "'"],
        Syntax::Java => &["\"\"\"", "\"", "'"],
        Syntax::Cpp => &["\"", "'"],
    };
    if let Some(quote) = quotes.iter().find(|quote| text.starts_with(**quote)) {
        return quoted(text, quote);
    }
    if syntax == Syntax::JavaScript && text.starts_with('/') && expects_operand(previous) {
        return regular_expression(text);
    }
    if syntax == Syntax::Cpp
        && let Some((fence, _)) = text.strip_prefix("R\"").and_then(|raw| raw.split_once('('))
    {
        return through(text, 2, &format!("){fence}\""));
    }

    // C++ may write 1'000'000.
    let has_separators = syntax == Syntax::Cpp && text.starts_with(|it: char| it.is_ascii_digit());
    let end = text.find(|letter| !(is_in_word(letter) || has_separators && letter == '\''));
    match end.unwrap_or(text.len()) {
        0 => text.chars().next().map_or(0, char::len_utf8),
        length => length,
    }
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_' || letter == '$'
}

/// The length of `text` up to the end of the first `close` at or after `from`.
fn through(text: &str, from: usize, close: &str) -> usize {
    text[from..].find(close).map_or(text.len(), |at| from + at + close.len())
}

/// A plain quote that is never closed ends with its line, so that it cannot swallow the file.
fn quoted(text: &str, quote: &str) -> usize {
    let is_one_line = matches!(quote, "\"" | "'");
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        if text[at..].starts_with(quote) {
            return at + quote.len();
        }
        match letter {
            '\\' => _ = letters.next(),
            '\n' if is_one_line => return at,
            _ => {}
        }
    }
    text.len()
}

/// Where JavaScript expects an operand, `/` opens a regular expression and does not divide.
fn expects_operand(previous: &str) -> bool {
    previous == "return" || "(,=:[!&|?{;>".contains(previous)
}

fn regular_expression(text: &str) -> usize {
    let mut is_in_class = false;
    let mut letters = text.char_indices().skip(1);
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => _ = letters.next(),
            '[' | ']' => is_in_class = letter == '[',
            '/' if !is_in_class => return at + 1,
            '\n' => return at,
            _ => {}
        }
    }
    text.len()
}
