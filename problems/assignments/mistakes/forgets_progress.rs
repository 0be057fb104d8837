//! WRONG: a resumed assignment that is paused again loses what was done in between.
//!
//! It then seems too long for a later break in which it really ends.

struct Assignment {
    name: String,
    start: i32,
    minutes_left: i32,
}

pub fn solution(plans: Vec<Vec<String>>) -> Vec<String> {
    let mut assignments: Vec<Assignment> = plans.iter().map(|plan| parse(plan)).collect();
    assignments.sort_by_key(|assignment| assignment.start);

    let mut finished = Vec::new();
    let mut begun: Vec<Assignment> = Vec::new();
    let mut now = 0;
    for next in assignments {
        let mut free_minutes = next.start - now;
        while let Some(mut latest) = begun.pop() {
            if latest.minutes_left > free_minutes {
                // The mistake: the minutes count for a resumed assignment too.
                if latest.start == now {
                    latest.minutes_left -= free_minutes;
                }
                begun.push(latest);
                break;
            }
            free_minutes -= latest.minutes_left;
            finished.push(latest.name);
        }
        now = next.start;
        begun.push(next);
    }

    // After the last start, nothing interrupts.
    while let Some(latest) = begun.pop() {
        finished.push(latest.name);
    }
    finished
}

fn parse(plan: &[String]) -> Assignment {
    let number = |digits: &str| digits.parse::<i32>().expect("times are written in digits");
    Assignment {
        name: plan[0].clone(),
        start: 60 * number(&plan[1][..2]) + number(&plan[1][3..]),
        minutes_left: number(&plan[2]),
    }
}
