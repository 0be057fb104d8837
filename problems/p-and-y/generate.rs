use judge::Random;

const OTHERS: &str = "abcdefghijklmnoqrstuvwxzABCDEFGHIJKLMNOQRSTUVWXZ";

pub fn generate(random: &mut Random) -> String {
    let length = random.size(1..=50);
    // Equal numbers of the two letters, and then a few more letters that may tip the balance.
    let pairs = random.int(0..=length / 2);
    let rest = length - 2 * pairs;
    let tipping = random.pick(&[0, 1, 2, rest]).min(rest);
    let extra = random.pick(&["pP", "yY", "pPyY"]);

    let parts = [(pairs, "pP"), (pairs, "yY"), (tipping, extra), (rest - tipping, OTHERS)];
    let mut letters = Vec::new();
    for (count, alphabet) in parts {
        letters.extend(random.string(count, alphabet).chars());
    }
    random.shuffle(&mut letters);
    letters.into_iter().collect()
}
