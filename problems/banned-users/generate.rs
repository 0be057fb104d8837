use judge::Random;

/// Most of these make ids so alike that one mask fits several, or that one id begins another.
const IDS: [&str; 7] = [
    "[ab]{3}",
    "[ab1]{2}",
    "[ab1]{1,2}",
    "[ab]{2,4}",
    "[a-z0-9]",
    "frodo[ab0]{2,3}",
    "[a-z0-9]{1,8}",
];
/// The site accepts trying every user for every mask, so only a challenge goes beyond this.
const MOST_CHOICES: usize = 200_000;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<String>) {
    let pattern = random.pick(&IDS);
    let hidden_share = random.pick(&[0.6, 0.3, 0.85]);
    let count = random.size(1..=8).max(random.pick(&[1, 4, 6]));
    let mut users = random.unique(count, |r| r.pattern(pattern));

    let mask_counts: Vec<usize> = (1..=users.len()).collect();
    let masks = random.until(
        |r| {
            // Each mask is made from a user of its own, so at least one list exists.
            let banned = &users[..r.pick(&mask_counts)];
            banned.iter().map(|user| mask_of(r, user, hidden_share)).collect::<Vec<_>>()
        },
        |masks| masks.iter().map(|mask| fitting(&users, mask)).product::<usize>() <= MOST_CHOICES,
    );
    random.shuffle(&mut users);
    (users, masks)
}

fn mask_of(random: &mut Random, user: &str, hidden_share: f64) -> String {
    let surely_hidden = random.int(0..=user.len() - 1);
    let shown = |(at, letter)| {
        if at == surely_hidden || random.chance(hidden_share) {
            '*'
        } else {
            letter
        }
    };
    user.char_indices().map(shown).collect()
}

fn fitting(users: &[String], mask: &str) -> usize {
    let agrees = |user: &str| user.chars().zip(mask.chars()).all(|(a, b)| b == '*' || a == b);
    users.iter().filter(|user| user.len() == mask.len() && agrees(user)).count()
}
