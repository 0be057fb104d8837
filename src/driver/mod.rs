//! What is linked to each solution: it decodes the arguments, makes the call and replies.
//!
//! The judge compiles this folder once, as a crate of its own, and also includes it as a module
//! to share the encoding. What is generic here is compiled again on every edit, so keep it thin.
//! It uses no other folder.

#![allow(dead_code, reason = "the judge and the solutions each use their own half")]

pub mod frame;
#[cfg_attr(target_family = "wasm", path = "wasm.rs")]
mod host;
pub mod random;
#[cfg(not(target_family = "wasm"))]
pub mod system;
#[cfg(not(target_family = "wasm"))]
#[doc(hidden)]
pub mod whole;
pub mod wire;

use std::any::type_name;
use std::hint::black_box;

pub use random::Random;
use wire::{Decode, Encode};

pub const STACK_SIZE: usize = 256 << 20;

/// A function, seen as taking all its arguments in one tuple.
pub trait Function<Input, Answer>: Sync {
    fn apply(&self, input: Input) -> Answer;
    /// The types of the parameters, then the return type.
    fn types(&self) -> Vec<&'static str>;
}

macro_rules! functions {
    ($(($($name:ident: $type:ident),+))+) => {$(
        impl<Answer, $($type),+, Body> Function<($($type,)+), Answer> for Body
        where
            Body: Fn($($type),+) -> Answer + Sync,
        {
            fn apply(&self, ($($name,)+): ($($type,)+)) -> Answer {
                self($($name),+)
            }
            fn types(&self) -> Vec<&'static str> {
                vec![$(type_name::<$type>(),)+ type_name::<Answer>()]
            }
        }
    )+};
}

functions! {
    (a: A)
    (a: A, b: B)
    (a: A, b: B, c: C)
    (a: A, b: B, c: C, d: D)
    (a: A, b: B, c: C, d: D, e: E)
    (a: A, b: B, c: C, d: D, e: E, f: F)
    (a: A, b: B, c: C, d: D, e: E, f: F, g: G)
    (a: A, b: B, c: C, d: D, e: E, f: F, g: G, h: H)
}

/// The `main` of a solution.
#[doc(hidden)]
pub fn serve_solution<Input: Decode, Answer: Encode>(solution: impl Function<Input, Answer>) {
    host::serve(&solution.types(), &|call| {
        let input = Input::decode(&mut call.input.as_slice());
        call.start();
        let answer = black_box(solution.apply(black_box(input)));
        call.stop();
        answer.encode(&mut call.answer);
    });
}

/// The `main` of a generator. It takes a plan, and answers with its tape and then the arguments.
#[doc(hidden)]
pub fn serve_generator<Arguments: Encode>(generate: fn(&mut Random) -> Arguments) {
    serve_plans(type_name::<Arguments>(), &|random| wire::bytes_of(&generate(random)));
}

/// The `main` of several generators. Its argument says which one runs, and `--types` asks them all.
#[doc(hidden)]
pub fn serve_one_of(mains: &[fn()]) {
    match std::env::args().nth(1).and_then(|number| number.parse::<usize>().ok()) {
        Some(number) => mains[number](),
        None => mains.iter().for_each(|main| main()),
    }
}

fn serve_plans(arguments: &str, generate: &(dyn Fn(&mut Random) -> Vec<u8> + Sync)) {
    host::serve(&[arguments], &|call| {
        let plan = Decode::decode(&mut call.input.as_slice());
        call.start();
        let (tape, arguments) = Random::run(plan, generate);
        call.stop();
        tape.encode(&mut call.answer);
        call.answer.extend(arguments);
    });
}

/// The `main` of a checker. It answers whether the answer is right, and why not.
#[doc(hidden)]
pub fn serve_checker<Input: Decode, Expected: Decode, Actual: Decode>(
    check: fn(Input, Expected, Actual) -> Result<(), String>,
) {
    host::serve(&[type_name::<Input>(), type_name::<Expected>(), type_name::<Actual>()], &|call| {
        let (input, expected, actual) = Decode::decode(&mut call.input.as_slice());
        call.start();
        let verdict = check(input, expected, actual);
        call.stop();
        (verdict.is_ok(), verdict.err().unwrap_or_default()).encode(&mut call.answer);
    });
}

/// The `main` of a program for a debugger, which has its one input built in.
#[doc(hidden)]
pub fn run_once<Input: Decode, Answer: std::fmt::Debug>(
    solution: impl Function<Input, Answer> + Send + 'static,
    mut input: &'static [u8],
) {
    let builder = std::thread::Builder::new().name("solution".into()).stack_size(STACK_SIZE);
    let call = builder.spawn(move || println!("{:?}", solution.apply(Input::decode(&mut input))));
    if call.expect("a thread can be started").join().is_err() {
        std::process::exit(1);
    }
}
