//! WRONG: it tries a round number of seconds, and takes that for long enough.
//!
//! The first blackout can come as late as second 1,007,759.

pub fn solution(signals: Vec<Vec<i32>>) -> i32 {
    // The mistake: this bound is a guess.
    (1..=1_000_000)
        .find(|&second| signals.iter().all(|signal| is_yellow(signal, second)))
        .unwrap_or(-1)
}

fn is_yellow(signal: &[i32], second: i32) -> bool {
    let (green, yellow, red) = (signal[0], signal[1], signal[2]);
    let phase = (second - 1) % (green + yellow + red);
    green <= phase && phase < green + yellow
}
