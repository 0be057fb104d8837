//! What names a problem besides its folder, and the sets that it belongs to.

use super::field::Field;
use super::folder::{CASES, Folder, SOLUTION, rust_name};
use super::toml;
use crate::base::error::{Error, Result, suggest};
use crate::base::message::message;
use crate::base::source::Source;
use crate::base::text;

#[derive(Clone, Default)]
pub struct Catalogue {
    /// Whether `solution.rs` is the answer key, and `mine.rs` the learner's.
    pub is_course: bool,
    pub title: Option<String>,
    pub url: Option<String>,
    pub level: Option<u64>,
    pub tags: Vec<String>,
    /// `--tag` picks by these too, but no list shows them, since they give the answer away.
    pub techniques: Vec<String>,
    /// Its position among the problems that have a tag.
    pub order: Vec<(String, u64)>,
}

impl Catalogue {
    /// Reads only the top of the file where it can, so that a broken case hides no problem.
    pub fn read(folder: &Folder) -> Result<Self> {
        let whole = folder.read(CASES)?;
        let top =
            whole.text.find("\n[[").map(|end| Source::new(&whole.label, whole.text[..=end].into()));
        let (file, root) = match top.as_ref().and_then(|top| Some((top, toml::parse(top).ok()?))) {
            Some(parsed) => parsed,
            None => (&whole, toml::parse(&whole)?),
        };

        let mut catalogue = Self::default();
        for entry in &root.entries {
            catalogue.take(&Field { file, entry })?;
        }
        Ok(catalogue)
    }

    /// Returns whether the key was for it alone.
    pub(super) fn take(&mut self, field: &Field) -> Result<bool> {
        match &*field.entry.key {
            "title" => self.title = Some(field.text()?),
            "url" => self.url = Some(field.text()?),
            "level" => self.level = Some(field.whole(0, 100)?),
            "tags" => self.tags = field.words()?,
            "techniques" => self.techniques = field.words()?,
            "order" => {
                for place in field.table("order = { kit = 3 }")? {
                    self.order
                        .push((place.entry.key.to_string(), place.whole(0, u32::MAX.into())?));
                }
            }
            "reference" => {
                self.is_course = rust_name(&field.text()?) == SOLUTION;
                return Ok(false);
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn level_set(&self) -> Option<String> {
        self.level.map(|level| format!("level-{level}"))
    }

    pub fn is_in(&self, set: &str) -> bool {
        let level = self.level_set();
        self.tags.iter().chain(&self.techniques).chain(&level).any(|own| loose(own) == loose(set))
    }

    /// A key to sort by. A problem with no position in the set comes after those that have one, and
    /// a technique's ladder goes up by level.
    pub fn place_in(&self, set: &str) -> impl Ord + use<> {
        let is_technique = self.techniques.iter().any(|own| loose(own) == loose(set));
        (self.position_in(set), self.level.filter(|_| is_technique), self.place_in_course())
    }

    /// The first steps, the Kit, the rest by level, and then the user's own problems.
    pub fn place_in_course(&self) -> impl Ord + use<> {
        let level = self.level.zip(self.level_set().map(|set| self.position_in(&set)));
        let place = (self.position_in("start"), self.position_in("kit"), level);
        (!self.is_course, self.is_course.then_some(place))
    }

    fn position_in(&self, set: &str) -> u64 {
        let position = self.order.iter().find(|(own, _)| loose(own) == loose(set));
        position.map_or(u64::MAX - u64::from(self.is_in(set)), |it| it.1)
    }

    fn has_number(&self, number: &str) -> bool {
        self.url.as_deref().and_then(number_of).is_some_and(|own| own == number)
    }
}

/// The problem whose `url` ends in this number, else the one whose `title` is or contains `typed`.
pub fn find(typed: &str, all: &[Folder]) -> Result<Option<Folder>> {
    let entries: Vec<(&Folder, Catalogue)> =
        all.iter().map(|folder| (folder, Catalogue::read(folder).unwrap_or_default())).collect();
    let wanted = loose(typed);
    let title = |it: &Catalogue| loose(it.title.as_deref().unwrap_or_default());

    let ways: [&dyn Fn(&Catalogue) -> bool; 3] = [
        &|it| number_of(typed).is_some_and(|number| it.has_number(number)),
        &|it| title(it) == wanted,
        &|it| title(it).contains(&wanted),
    ];
    for fits in ways.into_iter().filter(|_| !wanted.is_empty()) {
        match &entries.iter().filter(|(_, it)| fits(it)).collect::<Vec<_>>()[..] {
            [] => {}
            [(only, _)] => return Ok(Some((*only).clone())),
            several => {
                let label = |(folder, it): &&(&Folder, Catalogue)| {
                    format!("{} ({})", folder.name, it.title.as_deref().unwrap_or_default())
                };
                return Err(ambiguous(typed, &several.iter().map(label).collect::<Vec<_>>()));
            }
        }
    }
    Ok(None)
}

pub fn ambiguous(name: &str, candidates: &[impl AsRef<str>]) -> Error {
    let cause =
        message!("`{name}` fits several problems", "`{name}`에 해당하는 문제가 여럿입니다", name);
    Error::new(cause, suggest("", candidates))
}

/// The number that ends a link, or a number by itself.
fn number_of(url: &str) -> Option<&str> {
    let last = url.split(['?', '#']).next()?.trim_end_matches('/').rsplit('/').next()?;
    Some(last).filter(|last| !last.is_empty() && last.bytes().all(|it| it.is_ascii_digit()))
}

/// People type a title without its spaces, and in either case.
fn loose(words: &str) -> String {
    text::composed(words).to_lowercase().split_whitespace().collect()
}
