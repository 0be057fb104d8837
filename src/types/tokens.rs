//! Tokens, and just enough of Rust's lexer to tell code from comments and strings.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// A name, a keyword or a number.
    Word,
    Comment,
    Literal,
    Lifetime,
    /// One character of punctuation.
    Mark,
}

#[derive(Clone, Copy, Debug)]
pub struct Token<'a> {
    pub kind: Kind,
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

    pub fn is_name(&self) -> bool {
        self.kind == Kind::Word && !self.text.starts_with(|first: char| first.is_ascii_digit())
    }

    /// `////`, `/***` and `/**/` are plain comments.
    pub fn is_outer_doc(&self) -> bool {
        match self.text.as_bytes() {
            [b'/', b'/', b'/', rest @ ..] => !rest.starts_with(b"/"),
            [b'/', b'*', b'*', next, ..] => !b"*/".contains(next),
            _ => false,
        }
    }
}

/// Every token of Rust, comments included. Broken source gives some tokens, never a panic.
pub fn all(source: &str) -> Vec<Token<'_>> {
    scan(source, false, &|rest, _| next(rest))
}

/// The kind and length of the token at the start of a text, given the code just before it.
type Lexer<'a> = &'a dyn Fn(&str, &str) -> Option<(Kind, usize)>;

/// Every token of any language.
pub fn scan<'a>(source: &'a str, has_directives: bool, lexer: Lexer) -> Vec<Token<'a>> {
    let mut tokens: Vec<Token> = Vec::new();
    let mut rest = source.trim_start();
    let (mut depth, mut is_directive, mut previous) = (0_usize, false, "");
    while let Some((kind, length)) = lexer(rest, previous) {
        let (text, offset) = (&rest[..length], source.len() - rest.len());
        let gap = &source[tokens.last().map_or(0, Token::end)..offset];
        let line_start = gap.rfind('\n').map(|at| at + 1).or(tokens.is_empty().then_some(0));
        let indent = line_start.map(|start| gap.len() - start);
        is_directive = is_directive && indent.is_none() || has_directives && text == "#";
        if !is_directive && matches!(text, ")" | "]" | "}") {
            depth = depth.saturating_sub(1);
        }
        tokens.push(Token { kind, text, offset, depth, indent, is_directive });
        if !is_directive && matches!(text, "(" | "[" | "{") {
            depth += 1;
        }
        previous = if kind == Kind::Comment { previous } else { text };
        rest = rest[length..].trim_start();
    }
    tokens
}

pub fn code(source: &str) -> Vec<Token<'_>> {
    all(source).into_iter().filter(|token| token.kind != Kind::Comment).collect()
}

/// The position of the `fn` of a function at the top level.
pub fn function(tokens: &[Token], name: &str) -> Option<usize> {
    tokens.windows(2).position(|it| it[0].text == "fn" && it[1].text == name && it[0].depth == 0)
}

/// The position of the `fn` of a function in an `impl` block at the top level, and the block's type.
pub fn method<'a>(tokens: &[Token<'a>], name: &str) -> Option<(usize, &'a str)> {
    let mut owner = None;
    for (at, row) in tokens.windows(3).enumerate() {
        match (row[0].text, row[1].text, row[2].text, row[0].depth) {
            ("impl" | "for", ty, "{", 0) => owner = Some(ty),
            ("}", .., 0) => owner = None,
            ("fn", found, _, 1) if found == name && owner.is_some() => return Some((at, owner?)),
            _ => {}
        }
    }
    None
}

/// The position of the `fn` that the judge calls by this name.
pub fn function_or_method(tokens: &[Token], name: &str) -> Option<usize> {
    function(tokens, name).or_else(|| Some(method(tokens, name)?.0))
}

/// The first token through which the compiler may read another file, or the environment.
pub fn reaching_outside<'a>(tokens: &[Token<'a>]) -> Option<Token<'a>> {
    let texts: Vec<&str> = tokens.iter().map(|token| token.text).collect();
    let at = (0..texts.len()).find(|&at| match texts[at..] {
        ["include" | "include_str" | "include_bytes" | "env" | "option_env", "!", next, ..] => {
            next != "="
        }
        ["include" | "include_str" | "include_bytes" | "option_env", "as", ..] => {
            texts[..at].ends_with(&[":", ":"])
        }
        ["mod", _, ";", ..] | ["mod", "$", _, ";", ..] => true,
        _ => false,
    });
    at.map(|at| tokens[at])
}

/// It errs toward yes: any `static` counts once the file names a type that can change in place.
pub fn has_changing_static(tokens: &[Token]) -> bool {
    let changeable = ["Atomic", "Mutex", "RwLock", "Once", "Lazy", "Cell"];
    let has_cells = tokens.iter().any(|token| changeable.iter().any(|it| token.text.contains(it)));
    tokens.windows(2).any(|pair| pair[0].text == "static" && (has_cells || pair[1].text == "mut"))
}

/// Splits at the commas that stand outside all brackets, `<>` included.
pub fn split_list<'t, 'a>(tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
    let mut angles = 0_usize;
    let items = tokens.split(|token| {
        match token.text {
            "<" => angles += 1,
            ">" => angles = angles.saturating_sub(1),
            _ => {}
        }
        token.text == "," && angles == 0 && token.depth == tokens[0].depth
    });
    items.filter(|item| !item.is_empty()).collect()
}

/// What the bracket at the start of `tokens` encloses, and what follows its partner.
pub fn enclosed<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(&'t [Token<'a>], &'t [Token<'a>])> {
    let (open, rest) = tokens.split_first()?;
    let length = rest.iter().position(|token| token.depth == open.depth)?;
    Some((&rest[..length], &rest[length + 1..]))
}

fn next(text: &str) -> Option<(Kind, usize)> {
    let first = text.chars().next()?;
    let after = &text[first.len_utf8()..];
    Some(match first {
        '/' if after.starts_with('/') => (Kind::Comment, text.find('\n').unwrap_or(text.len())),
        '/' if after.starts_with('*') => (Kind::Comment, block_comment(text)),
        '"' => (Kind::Literal, quoted(text)),
        '\'' if after.starts_with('\\') || after.chars().nth(1) == Some('\'') => {
            (Kind::Literal, quoted(text))
        }
        '\'' => (Kind::Lifetime, 1 + word(after)),
        _ => match (word(text), raw_string(text)) {
            (_, Some(length)) => (Kind::Literal, length),
            (0, _) => (Kind::Mark, first.len_utf8()),
            _ if text.starts_with("r#") => (Kind::Word, 2 + word(&text[2..])),
            (length, _) => (Kind::Word, length),
        },
    })
}

fn word(text: &str) -> usize {
    text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(text.len())
}

fn quoted(text: &str) -> usize {
    let bytes = text.as_bytes();
    let mut at = 1;
    while at < bytes.len() && bytes[at] != bytes[0] {
        at += if bytes[at] == b'\\' { 2 } else { 1 };
    }
    text.len().min(at + 1)
}

fn raw_string(text: &str) -> Option<usize> {
    let fenced = text.strip_prefix(['b', 'c']).unwrap_or(text).strip_prefix('r')?;
    let body = fenced.trim_start_matches('#').strip_prefix('"')?;
    let close = format!("\"{}", &fenced[..fenced.len() - body.len() - 1]);
    Some(body.find(&close).map_or(text.len(), |at| text.len() - body.len() + at + close.len()))
}

fn block_comment(text: &str) -> usize {
    let mut open = 1;
    let mut at = 2;
    while open > 0 && at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => {
                open += 1;
                at += 2;
            }
            [b'*', b'/', ..] => {
                open -= 1;
                at += 2;
            }
            _ => at += 1,
        }
    }
    at
}
