use judge::Random;

const ANY_NAME: &str = "[A-Za-z0-9]{1,10}";
/// Names that differ only in case or in a leading zero, begin one another, or spell a command.
const CONFUSING: [&str; 12] =
    ["a", "A", "aa", "Aa", "1", "01", "uid1", "uid12", "Uid1", "Enter", "Leave", "Change"];

pub fn generate(random: &mut Random) -> Vec<String> {
    let crowd = random.pick(&["few", "some", "many"]);
    let id_pattern = random.pick(&["uid[0-9]{7}", ANY_NAME]);
    let count = random.size(1..=100_000);
    let user_count = match crowd {
        "few" => random.int(1..=4),
        "some" => count.div_ceil(4),
        _ => count,
    };

    let is_confusing = user_count <= CONFUSING.len() / 2 && random.chance(0.5);
    let name = |r: &mut Random, pattern: &str| {
        if is_confusing {
            r.pick(&CONFUSING).to_owned()
        } else {
            r.pattern(pattern)
        }
    };
    let ids = random.unique(user_count, |r| name(r, id_pattern));
    let nicknames = random.vec(user_count + 2, |r| name(r, ANY_NAME));

    let mut is_inside = vec![false; ids.len()];
    let users: Vec<usize> = (0..ids.len()).collect();
    random.vec(count, |r| {
        let user = r.pick(&users);
        let id = &ids[user];
        if !is_inside[user] {
            is_inside[user] = true;
            format!("Enter {id} {}", r.pick(&nicknames))
        } else if r.chance(0.5) {
            is_inside[user] = false;
            format!("Leave {id}")
        } else {
            format!("Change {id} {}", r.pick(&nicknames))
        }
    })
}
