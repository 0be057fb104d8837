use judge::Random;

pub fn generate(random: &mut Random) -> String {
    // Four words in five have five letters, so long ones are favoured to keep repeats few.
    let least = random.pick(&[1, 3, 4, 5]);
    let length = random.size(least..=5);

    // An A opens a block of words and a U closes one, which is where counts slip by one.
    let vowels = random.pick(&["AEIOU", "AEIOU", "AEIOU", "AAEIOUUU"]);
    random.string(length, vowels)
}
