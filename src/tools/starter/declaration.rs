//! A function as some language declares it, with Rust's spelling of any types.

pub struct Declaration<'a> {
    pub function: &'a str,
    pub names: Vec<&'a str>,
    /// One for each name, then the return type. Empty where the language has none.
    pub types: Vec<String>,
}
