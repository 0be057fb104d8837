//! Several problems' generators in one program, which compiles in a third of the time that they
//! take one by one.

use super::cache::digest;
use super::compiler::Compiler;
use super::program::{Flavor, Program};
use crate::base::source::Source;
use crate::problem::Rules;
use crate::problem::folder::{Folder, GENERATOR};
use crate::types::tokens;

/// With more, the first row of the report would have to wait.
const SIZE: usize = 16;

impl Compiler<'_> {
    /// Nothing if the problem is in no bundle that compiles. Its generator is then compiled alone,
    /// so it gets no errors but its own.
    pub(super) fn bundled_generator(&self, folder: &Folder) -> Option<Program> {
        let position = self.bundled.iter().position(|it| it == folder)?;
        let (bundle, member) = (position / SIZE, position % SIZE);
        let text = root_module(self.bundled.chunks(SIZE).nth(bundle)?)?;
        let source = Source::new(&format!("generators-{}.rs", bundle + 1), text);

        let mut program = self.program(&source, Flavor::Generators, Rules::default()).ok()?;
        program.types = program.types.lines().nth(member)?.into();
        program.arguments.push(member.to_string().into());
        Some(program)
    }
}

/// It has a digest of each file, so the cache sees a change in any of them.
fn root_module(members: &[Folder]) -> Option<String> {
    let (mut modules, mut mains) = (String::new(), String::new());
    for (number, folder) in members.iter().enumerate() {
        let text = folder.code(GENERATOR).ok()?.text;
        if tokens::reaching_outside(&tokens::code(&text)).is_some() {
            return None;
        }
        let path = folder.path.join(folder.file_of(GENERATOR));
        modules += &format!("#[path = {path:?}] mod file_{number}; // {}\n", digest(text));
        mains += &format!("|| judge::serve_generator(file_{number}::generate),");
    }
    Some(format!("{modules}const MAINS: &[fn()] = &[{mains}];"))
}
