//! `judge new`: from whatever was copied to a folder that is ready to solve.
//!
//! `page` cuts the text into blocks. `rows` and `examples` find the examples among them, `typing`
//! turns their cells into values, and `import` holds all that goes into the files.

mod about;
mod examples;
pub mod import;
mod kinds;
mod notes;
pub mod practice;
mod rows;
mod stdio;
mod typing;

use std::{fs, io};

use import::Import;

use crate::base::error::{Error, Result};
use crate::base::message::{Language, message};
use crate::base::source::Source;
use crate::base::{files, text};
use crate::grade::verdict::Status;
use crate::problem::folder::{CASES, Folder};
use crate::report::console::Console;
use crate::request::context::{Context, next_step, wrote};
use crate::request::files::is_course;
use crate::tools::page::statement;
use crate::tools::starter::todos;
use crate::tools::starter::{names, prototype};
use crate::tools::{draft, editor, starter};

pub fn new(context: &Context) -> Result<Status> {
    let Context { options, console, workspace } = context;
    if options.solution.is_some() || options.tag.is_some() {
        return practice::practice(context);
    }
    let makes_nothing = options.from.is_none() && options.signature.is_none();
    let existing = match &options.problems[..] {
        [] => workspace.here(),
        [name] if makes_nothing => workspace.fully_named(name)?,
        _ => None,
    };
    if let Some(folder) = existing.filter(|it| makes_nothing && is_course(it)) {
        return practice::begin(context, &folder);
    }

    let [name] = &options.problems[..] else { return Err(one_name()) };
    names::check_folder_name(name)?;
    let folder = workspace.folder(name);

    let import = import(context)?;
    let texts = texts(&import, name, console.language);
    create(&folder, &texts)?;

    import.remarks.iter().for_each(|remark| console.warn(remark.clone()));
    for (file, text) in &texts {
        console.tell(wrote(folder.label(file)))?;
        if *file == "generate.rs"
            && let Some(doubts) = todos::unfinished(text)
        {
            console.warn(doubts);
        }
    }
    editor::prepare(context)?;
    tell_next_step(console, &folder, &import)?;
    Ok(Status::Passed)
}

fn import(context: &Context) -> Result<Import> {
    let given = context.options.signature.as_deref().map(prototype::parse).transpose();
    let Some(path) = &context.options.from else { return given.map(Import::blank) };

    let page = match path.to_str() {
        Some("-") => Source::read(io::stdin(), "<stdin>")?,
        _ => Source::open(path, &path.to_string_lossy())?,
    };
    Import::read(page.body(), given).map_err(|error| match error.place {
        Some(_) => error,
        None => error.at(&page.label),
    })
}

fn texts(import: &Import, name: &str, language: Language) -> Vec<(&'static str, String)> {
    let Import { about, signature, rows, lines, .. } = import;
    let statement = statement::markdown(lines, language);
    let mut texts = vec![
        ("solution.rs", starter::solution(&starter::IDEA.render(language), signature)),
        (CASES, import.cases_file(language)),
        ("README.md", about.readme(name, &statement, language)),
    ];
    if draft::has_limits(lines) {
        texts.push(("generate.rs", draft::generator(lines, signature, rows, language)));
    }
    texts
}

/// The folder is filled under a hidden name, so that a killed judge leaves no half of a problem.
fn create(folder: &Folder, texts: &[(&str, String)]) -> Result<()> {
    let path = &folder.path;
    let mut others = path.parent().into_iter().flat_map(files::children);
    let has_twin = others
        .any(|other| text::composed(&files::file_name(&other)) == text::composed(&folder.name));
    if has_twin || fs::symlink_metadata(path).is_ok() {
        let cause = message!("the problem already exists", "이미 있는 문제입니다");
        return Err(Error::new(cause, message!("choose another name", "다른 이름을 고르세요"))
            .at(folder.label("")));
    }

    let draft = path.with_file_name(format!(".new-{}", std::process::id()));
    files::remove(&draft);
    let written = texts.iter().try_for_each(|(file, text)| files::write(&draft.join(file), text));
    let moved = written.and_then(|()| fs::rename(&draft, path).map_err(Error::writing(path)));
    moved.inspect_err(|_| files::remove(&draft))
}

fn tell_next_step(console: &Console, folder: &Folder, import: &Import) -> Result<()> {
    let count = import.rows.len();
    if count > 0 {
        let header = starter::header("solution", &import.signature);
        console.tell(message!(
            "Examples read: {count}, for {header}",
            "예제 {count}개: {header}",
            count,
            header
        ))?;
    }
    let to_fill = if count == 0 { "solution.rs, cases.toml" } else { "solution.rs" };
    console.tell(next_step(to_fill, format!("run {}", folder.argument())))
}

fn one_name() -> Error {
    let cause = message!("`judge new` takes one name", "`judge new` 명령은 이름을 하나 받습니다");
    let fix = message!(
        "write `judge new NAME --from FILE`, with quotes around a name that has spaces",
        "`judge new 이름 --from 파일`처럼 쓰세요. 공백이 든 이름은 따옴표로 감쌉니다"
    );
    Error::new(cause, fix)
}
