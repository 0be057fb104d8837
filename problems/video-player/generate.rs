use judge::Random;

pub fn generate(random: &mut Random) -> (String, String, String, String, Vec<String>) {
    let count = random.size(1..=100);
    // In a short video, the commands keep running into its ends and its opening.
    let (shortest, longest) = random.pick(&[(1, 30), (30, 130), (130, 3599), (3590, 3599)]);
    let length: i32 = random.int(shortest..=longest);
    let end = random.int(1..=length);
    let longest_opening = random.pick(&[end, end.min(15)]);
    let start = end - random.int(1..=longest_opening);

    let any = random.int(0..=length);
    let minute = any / 60 * 60;
    let landmark = random.pick(&[any, minute, 0, start, end, length]);
    let offset = 10 * random.int(-2..=2) + random.pick(&[0, 0, 1, -1, 5]);
    let position = (landmark + offset).clamp(0, length);

    let forward = random.pick(&[0.5, 0.2, 0.8]);
    let commands =
        random.vec(count, |r| if r.chance(forward) { "next" } else { "prev" }.to_string());
    (clock(length), clock(position), clock(start), clock(end), commands)
}

fn clock(seconds: i32) -> String {
    format!("{:02}:{:02}", seconds / 60, seconds % 60)
}
