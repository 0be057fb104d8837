//! Why a solution ran out of time: its times on smaller inputs, and the growth that they suggest.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::base::message::{Message, ToMessage, message};
use crate::base::parallel::Cancelled;
use crate::compile::Solution;
use crate::compile::generator::Generator;
use crate::driver::random::Plan;
use crate::grade::generator;
use crate::grade::outcome::Failure;
use crate::grade::worker::Worker;
use crate::problem::Limits;
use crate::problem::case::Seeded;
use crate::report::figures;
use crate::types::encoded::Encoded;
use crate::types::shape::Shape;

/// For the calls' own time, so that a busy machine tries the same sizes, unless it takes this long.
const TIME_BUDGET: Duration = Duration::from_secs(3);
const MOST_CLOCK_TIME: Duration = Duration::from_secs(20);
const LONGEST_CALL: Duration = Duration::from_secs(1);
/// Once a call takes this long, the trend is as clear as it will get.
const LONG_ENOUGH: Duration = Duration::from_millis(80);
/// Shorter times are mostly noise.
const MEASURABLE: Duration = Duration::from_micros(100);
const MOST_SHOWN: usize = 4;
const EXTRA_ROUNDS: usize = 3;

struct Point {
    input: Vec<u8>,
    size: u128,
    time: Duration,
}

/// What `n` counts.
#[derive(Clone, Copy, PartialEq)]
enum Measure {
    Values,
    /// For an input whose lengths stay the same.
    LargestNumber,
}

/// `plan` made the input that was too slow. With less growth, it makes smaller ones of that style.
pub fn describe(
    solution: &Solution,
    generator: &Generator,
    plan: &Plan,
    limits: Limits,
    cancelled: Cancelled,
) -> Message {
    let limits = Limits { time: limits.time.min(LONGEST_CALL), ..limits };
    let (spent, deadline) = (Cell::default(), Instant::now() + MOST_CLOCK_TIME);
    let probe = Probe { solution, generator, plan, limits, spent, deadline, cancelled };
    let measure = probe.measure();
    let (mut points, ended_abruptly) = probe.points(measure);
    let mut shown = points.split_off(points.len().saturating_sub(MOST_SHOWN));
    probe.time_again(&mut shown);

    let heading = match measure {
        _ if shown.is_empty() => {
            return message!(
                "Even the smallest input gave no answer in time, which suggests no growth. Look for an endless loop.",
                "가장 작은 입력에서도 제때 끝나지 않아 증가 추세를 알 수 없습니다. 무한 루프가 있는지 살펴보세요."
            );
        }
        Measure::Values => message!(
            "Times on smaller inputs, where n counts their values and letters:",
            "더 작은 입력에서 걸린 시간 (n은 입력에 든 값과 글자의 수):"
        ),
        Measure::LargestNumber => message!(
            "Times on smaller inputs, where n is their largest number:",
            "더 작은 입력에서 걸린 시간 (n은 입력에서 가장 큰 수):"
        ),
    };
    let row = |point: &Point| {
        format!("  n = {:<10} {:>10}", point.size, figures::milliseconds(point.time)).to_message()
    };
    heading.above(Message::lines(shown.iter().map(row))).above(conclusion(&shown, ended_abruptly))
}

/// The plan behind the input of a seeded case.
pub fn plan_of(
    generator: &Generator,
    seeded: &Seeded,
    input: &[u8],
    cancelled: Cancelled,
) -> Option<Plan> {
    let Some(many) = seeded.many() else { return Some(seeded.plan()) };
    let (plans, made) = generator::many(generator, seeded.seed, many, cancelled).ok()?;
    let at = made.into_iter().position(|made| generator.input(made).is_ok_and(|it| it == input))?;
    plans.into_iter().nth(at)
}

struct Probe<'a> {
    solution: &'a Solution,
    generator: &'a Generator,
    plan: &'a Plan,
    limits: Limits,
    spent: Cell<Duration>,
    deadline: Instant,
    cancelled: Cancelled<'a>,
}

impl Probe<'_> {
    fn can_afford(&self, time: Duration) -> bool {
        self.spent.get() + time < TIME_BUDGET && Instant::now() < self.deadline
    }

    fn input(&self, growth: u64) -> Option<Vec<u8>> {
        let plan = Plan { growth, ..self.plan.clone() };
        let made = generator::make(self.generator, &plan, self.cancelled).ok()?;
        self.generator.input(made).ok()
    }

    fn size(&self, input: &[u8], measure: Measure) -> u128 {
        size(Encoded::new(input, &self.solution.input), measure)
    }

    fn measure(&self) -> Measure {
        let values = |growth| self.input(growth).map(|input| self.size(&input, Measure::Values));
        if values(0) == values(64) { Measure::LargestNumber } else { Measure::Values }
    }

    /// By growing size, and whether the next one ran out of time.
    fn points(&self, measure: Measure) -> (Vec<Point>, bool) {
        let mut points: Vec<Point> = Vec::new();
        let mut growth = 0;

        while self.can_afford(Duration::ZERO) && growth < 1 << 26 {
            let Some(input) = self.input(growth) else { break };
            let size = self.size(&input, measure);
            // Small steps come first, so that an exponential time is seen before it explodes.
            let is_gradual = growth < 32 || measure == Measure::LargestNumber && growth < 128;
            growth += if is_gradual { 2 } else { growth / 2 };
            if points.last().is_some_and(|last| size <= last.size) {
                // Past the small steps, an input that does not grow has reached the problem's limits.
                if !is_gradual {
                    break;
                }
                continue;
            }

            match self.time(&input) {
                Ok(time) => points.push(Point { input, size, time }),
                Err(is_over_time) => return (points, is_over_time),
            }
            if points.last().is_some_and(|last| last.time > LONG_ENOUGH) {
                break;
            }
        }
        (points, false)
    }

    /// A busy moment slows both calls of one size, which bends the trend. So the sizes take turns,
    /// and each keeps its best time.
    fn time_again(&self, points: &mut [Point]) {
        for _ in 0..EXTRA_ROUNDS {
            for point in points.iter_mut() {
                if !self.can_afford(2 * point.time) {
                    return;
                }
                let Ok(time) = self.time(&point.input) else { return };
                point.time = point.time.min(time);
            }
        }
    }

    /// The better of two calls, since a busy machine only ever adds time.
    fn time(&self, input: &[u8]) -> Result<Duration, bool> {
        let mut worker = Worker::new(&self.solution.program, self.cancelled);
        worker.is_reused = false;
        let outcomes = worker.call_all(&[input; 2], self.limits, None).map_err(|_| false)?;
        self.spent.set(self.spent.get() + outcomes.iter().filter_map(|it| it.time).sum());
        match outcomes.last().map(|last| &last.answer) {
            Some(Ok(_)) => outcomes.iter().filter_map(|it| it.time).min().ok_or(false),
            failed => Err(matches!(failed, Some(Err(Failure::OverTime(_))))),
        }
    }
}

fn size(value: Encoded, measure: Measure) -> u128 {
    let sizes = || value.items().map(|item| size(item, measure));
    match (measure, value.shape) {
        (Measure::Values, shape) if shape.has_items() => sizes().sum(),
        (Measure::Values, Shape::Text) => value.length().max(1) as u128,
        (Measure::Values, _) => 1,
        (Measure::LargestNumber, shape) if shape.has_items() => sizes().max().unwrap_or(0),
        (Measure::LargestNumber, _) => value.value().as_int().unwrap_or(0).unsigned_abs(),
    }
}

fn conclusion(points: &[Point], ended_abruptly: bool) -> Message {
    let measured: Vec<&Point> = points.iter().filter(|it| it.time >= MEASURABLE).collect();
    let power = match measured[..] {
        [first, _, .., last] if measured.is_sorted_by_key(|it| it.time) => {
            let sizes = last.size as f64 / first.size.max(1) as f64;
            last.time.div_duration_f64(first.time).ln() / sizes.ln()
        }
        _ => f64::NAN,
    };

    let growth = match power {
        0.75..1.35 => message!("n or n log n", "n 또는 n log n"),
        1.35..1.65 => "n√n".to_message(),
        1.65..2.5 => "n²".to_message(),
        2.5..3.5 => "n³".to_message(),
        3.5.. => message!("n⁴ or faster, as an exponential does", "n⁴ 이상, 또는 지수 함수"),
        _ if ended_abruptly => {
            return message!(
                "These times suggest no steady growth, yet the next size ran out of time. Look for an endless loop, or an exponential search.",
                "일정한 증가 추세가 없는데 다음 크기에서 시간이 초과됩니다. 무한 루프나 지수 시간 탐색이 있는지 살펴보세요."
            );
        }
        _ => {
            return message!(
                "These times suggest no steady growth. The cause may be this input's values rather than its size.",
                "일정한 증가 추세가 보이지 않습니다. 입력의 크기보다 값이 원인일 수 있습니다."
            );
        }
    };
    message!("The time grows like {growth}.", "시간의 증가 추세: {growth}", growth)
}
