use judge::Random;

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

pub fn generate(random: &mut Random) -> String {
    let length = random.size(1..=1000);
    let space_chance = random.pick(&[0.25, 0.5, 0.05]);
    // One place keeps its letter, so that there is a word.
    let kept = random.int(0..=length - 1);
    let letters = random.string(length, LETTERS);
    let places = letters.chars().enumerate();
    places
        .map(|(at, letter)| if at != kept && random.chance(space_chance) { ' ' } else { letter })
        .collect()
}
