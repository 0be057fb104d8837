use judge::Random;

const FIRST_BUS: usize = 9 * 60;
const LAST_MINUTE: usize = 23 * 60 + 59;

pub fn generate(random: &mut Random) -> (i32, i32, i32, Vec<String>) {
    let style = random.pick(&["near a bus", "near a bus", "in service", "morning", "all day"]);
    let count = random.size(1..=2000);
    let most_buses = random.pick(&[2, 4, 10]);
    let n: usize = random.int(1..=most_buses);
    let t: usize = random.int(1..=60);
    // With about as many seats as people, the last bus is just full or just not.
    let fitting = (count / n + 1).min(45);
    let most_seats = random.pick(&[fitting, fitting, fitting, 3, 45]);
    let m: usize = random.int(1..=most_seats);

    let last_bus = FIRST_BUS + (n - 1) * t;
    let morning = random.narrow(1..=last_bus);
    let timetable = random.vec(count, |r| match style {
        "near a bus" => {
            let bus = FIRST_BUS + r.int(0..=n - 1) * t;
            r.clock(bus - 1..=bus + 1)
        }
        "in service" => r.clock(FIRST_BUS - t..=last_bus + 2),
        "morning" => r.clock(morning.clone()),
        _ => r.clock(1..=LAST_MINUTE),
    });
    (n as i32, t as i32, m as i32, timetable)
}
