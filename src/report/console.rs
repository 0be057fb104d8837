//! The two streams that the binary hands over, with the user's language and colours.

use std::env;
use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::terminal;
use crate::base::error::{Error, Kind, Result, why};
use crate::base::message::{Language, Message, ToMessage, message};
use crate::driver::system;
use crate::grade::verdict::Verdict;

#[derive(Clone, Copy)]
pub enum Style {
    Bold = 1,
    Red = 31,
    Green = 32,
    Yellow = 33,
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

    pub fn say(&self, message: impl ToMessage) -> String {
        message.to_message().render(self.language)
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
            _ => Error::new(
                message!(
                    "cannot write the report: {why}",
                    "결과를 쓸 수 없습니다: {why}",
                    why = why(&error)
                ),
                message!("check the disk space", "디스크 여유 공간을 확인하세요"),
            ),
        })
    }

    pub fn line(&self, text: impl Display) -> Result<()> {
        self.write(format_args!("{text}\n"))
    }

    /// A line of the report that holds users' text.
    pub fn tell(&self, message: impl ToMessage) -> Result<()> {
        self.line(terminal::printable(&self.say(message)))
    }

    /// On a terminal this lasts until the next thing is written.
    pub fn progress(&self, message: Message) {
        if self.is_quiet {
            return;
        }
        let text = terminal::one_line(&self.say(message));
        let mut streams = self.streams();
        streams.shows_progress = self.is_interactive;
        let _ = write!(streams.err, "{text}{}", if self.is_interactive { "" } else { "\n" });
    }

    pub fn warn(&self, message: Message) {
        let _ = writeln!(self.streams().err, "{}", terminal::printable(&self.say(message)));
    }

    pub fn error(&self, error: &Error) {
        if error.kind != Kind::Interrupted {
            self.warn(message!("error: {error}", "오류: {error}", error));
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

impl Language {
    /// What `JUDGE_LANG` names, else the locale's language, else the system's.
    pub fn of_environment() -> Self {
        let is_korean =
            |name: String| name.to_lowercase().split(['_', '-', '.']).next() == Some("ko");
        let is_korean = match ["JUDGE_LANG", "LC_ALL", "LC_MESSAGES"].into_iter().find_map(setting)
        {
            Some(name) => is_korean(name),
            // VS Code sets `LANG` from its own menus, so that must not outrank a Korean system.
            None => system::speaks_korean() || setting("LANG").is_some_and(is_korean),
        };
        if is_korean { Self::Korean } else { Self::English }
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
