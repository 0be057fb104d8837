//! 노란불 신호등: all the lights are back at their start after the least common multiple of their
//! periods. So try each second up to it: what has not happened by then never will.
//!
//! Time O(nL) for that multiple L, which is at most 1,007,760; memory O(1).

pub fn solution(signals: Vec<Vec<i32>>) -> i32 {
    let mut common_period = 1;
    for signal in &signals {
        let period: i32 = signal.iter().sum();
        common_period = common_period / gcd(common_period, period) * period;
    }
    (1..=common_period)
        .find(|&second| signals.iter().all(|signal| is_yellow(signal, second)))
        .unwrap_or(-1)
}

fn is_yellow(signal: &[i32], second: i32) -> bool {
    let (green, yellow, red) = (signal[0], signal[1], signal[2]);
    let phase = (second - 1) % (green + yellow + red);
    green <= phase && phase < green + yellow
}

fn gcd(a: i32, b: i32) -> i32 {
    if b == 0 {
        a
    } else {
        gcd(b, a % b)
    }
}
