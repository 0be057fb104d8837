use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    let wallet: Vec<i32> = random.vec(2, |r| r.int(10..=100));
    let mut bill: Vec<i32> = wallet.iter().map(|&room| side(random, room)).collect();
    random.shuffle(&mut bill);
    (wallet, bill)
}

fn side(random: &mut Random, room: i32) -> i32 {
    if random.chance(0.4) {
        let most = random.pick(&[100, 2000]);
        return random.int(10..=most);
    }
    // After some folds, this side just fits or just does not.
    let layers = random.pick(&[1, 2, 4, 8, 16]);
    (room * layers + random.int(-1..=layers)).max(10)
}
