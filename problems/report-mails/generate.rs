use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>, i32) {
    // Among a few users, reports repeat and reach k. Short names begin and end one another.
    let (most_users, name) =
        random.pick(&[(1000, "[a-z]{1,10}"), (5, "[ab]{1,3}"), (8, "[a-z]{1,10}")]);
    let users = random.size(2..=most_users);
    let count = random.size(1..=200_000);
    let id_list = random.unique(users, |r| r.pattern(name));

    let everyone = Vec::from_iter(0..users);
    let report = random.vec(count, |r| {
        let reported = r.pick(&everyone);
        let reporter = (reported + r.pick(&everyone[1..])) % users;
        [&*id_list[reporter], &*id_list[reported]].join(" ")
    });

    // Near the usual number of reporters, some users are just suspended and others just not.
    let usual = (count / users).min(users - 1) * 9 / 10;
    let any = random.int(1..=200);
    let k = random.pick(&[1, 2, 2, 3, usual, usual, usual + 1, any]);
    (id_list, report, k.clamp(1, 200) as i32)
}
