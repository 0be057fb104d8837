//! The two streams that the binary hands over, with the user's language and colours.

use std::env;
use std::fmt::Display;
use std::io::{
    BufWriter, IsTerminal, Write, {self},
};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::words::{
    Phrase, {self},
};
use crate::base::error::{Error, Kind, Result};
use crate::base::message::Language;
use crate::driver::system;
use crate::grade::verdict::Verdict;
use crate::report::terminal;

#[derive(Clone, Copy)]
pub enum Style {
    Bold = 1,
    Red = 31,
    Green = 32,
    Cyan = 36,
}

impl From<Verdict> for Style {
    fn from(verdict: Verdict) -> Self {
        if verdict == Verdict::Accepted { Self::Green } else { Self::Red }
    }
}

pub struct Console {
    streams: Mutex<Streams>,
    pub language: Language,
    is_quiet: bool,
    has_color: bool,
    /// Whether progress can be erased again.
    pub is_interactive: bool,
}

struct Streams {
    out: BufWriter<Box<dyn Write + Send>>,
    err: Box<dyn Write + Send>,
    shows_progress: bool,
}

impl Console {
    pub fn new(language: Language, color: Color, is_quiet: bool, out: Stream, err: Stream) -> Self {
        let takes_escapes =
            system::enable_escapes() && setting("TERM").is_none_or(|it| it != "dumb");
        let has_color = match color {
            Color::Auto => out.is_terminal && takes_escapes && setting("NO_COLOR").is_none(),
            choice => choice == Color::Always,
        };
        let streams =
            Streams { out: BufWriter::new(out.writer), err: err.writer, shows_progress: false };
        Self {
            streams: Mutex::new(streams),
            language,
            is_quiet,
            has_color,
            is_interactive: err.is_terminal && takes_escapes,
        }
    }

    pub fn say(&self, phrase: Phrase, values: &[&dyn Display]) -> String {
        phrase.fill(self.language, values)
    }

    pub fn word(&self, phrase: Phrase) -> String {
        self.say(phrase, &[])
    }

    pub fn paint(&self, style: impl Into<Style>, text: impl Display) -> String {
        if self.has_color {
            format!("\x1b[{}m{text}\x1b[0m", style.into() as u8)
        } else {
            text.to_string()
        }
    }

    /// Writes to the report, at once.
    pub fn write(&self, text: impl Display) -> Result<()> {
        let out = &mut self.streams().out;
        write!(out, "{text}").and_then(|()| out.flush()).map_err(|error| match error.kind() {
            io::ErrorKind::BrokenPipe => Error::interrupted(),
            _ => Error::new(format!("cannot write the report: {error}"), "check the disk space"),
        })
    }

    pub fn line(&self, text: impl Display) -> Result<()> {
        self.write(format_args!("{text}\n"))
    }

    /// A line of the report that holds users' text.
    pub fn tell(&self, phrase: Phrase, values: &[&dyn Display]) -> Result<()> {
        self.line(terminal::printable(&self.say(phrase, values)))
    }

    /// On a terminal this lasts until the next thing is written.
    pub fn progress(&self, phrase: Phrase, values: &[&dyn Display]) {
        if !self.is_quiet {
            let (text, mut streams) =
                (terminal::one_line(&self.say(phrase, values)), self.streams());
            streams.shows_progress = self.is_interactive;
            let _ = write!(streams.err, "{text}{}", if self.is_interactive { "" } else { "\n" });
        }
    }

    pub fn warn(&self, text: &str) {
        let _ = writeln!(self.streams().err, "{}", terminal::printable(text));
    }

    pub fn error(&self, error: &Error) {
        if error.kind != Kind::Interrupted {
            self.warn(&format!("{}: {error}", self.word(words::ERROR)));
        }
    }

    /// Nothing can be done about a failure to write to stderr, so all such are ignored.
    fn streams(&self) -> MutexGuard<'_, Streams> {
        let mut streams = self.streams.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::take(&mut streams.shows_progress) {
            let _ = streams.err.write_all(b"\r\x1b[K");
        }
        streams
    }
}

fn setting(name: &str) -> Option<String> {
    env::var(name).ok().filter(|value| !value.is_empty())
}

pub fn language_of_environment() -> Language {
    let named = ["JUDGE_LANG", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(setting);
    let is_korean = |name: String| name.to_lowercase().split(['_', '-', '.']).next() == Some("ko");
    if named.map_or_else(system::speaks_korean, is_korean) {
        Language::Korean
    } else {
        Language::English
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub enum Color {
    #[default]
    Auto,
    Always,
    Never,
}

/// Somewhere to write, such as stdout.
pub struct Stream {
    pub(crate) writer: Box<dyn Write + Send>,
    pub(crate) is_terminal: bool,
}

impl Stream {
    pub fn new(writer: impl Write + IsTerminal + Send + 'static) -> Self {
        Self { is_terminal: writer.is_terminal(), writer: Box::new(writer) }
    }
}
