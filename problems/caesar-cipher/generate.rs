use judge::Random;

const ALL: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ      ";

pub fn generate(random: &mut Random) -> (String, i32) {
    // The short alphabets bring the letters that wrap around, and runs of spaces.
    let alphabet = random.pick(&[ALL, ALL, "abyzABYZ ", "aZ  "]);
    let length = random.size(1..=8000);
    let n = random.int(1..=25);
    (random.string(length, alphabet), n)
}
