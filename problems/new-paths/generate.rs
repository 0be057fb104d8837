use judge::Random;

pub fn generate(random: &mut Random) -> String {
    // Long runs reach the walls, and a lopsided alphabet keeps the walk in a corner.
    let longest_run = random.pick(&[1, 3, 7, 12]);
    let commands = random.pick(&["UDRL", "UDRL", "UDRL", "UURRDL", "UULLDR", "DDRRUL", "DDLLUR"]);
    let length = random.size(1..=500);

    let mut dirs = String::new();
    while dirs.len() < length {
        let run = random.int(1..=longest_run);
        dirs += &random.string(1, commands).repeat(run);
    }
    dirs.truncate(length);
    dirs
}
