use judge::Random;

const LONGEST_VIDEO: i32 = 100 * 3600 - 1;

pub fn generate(random: &mut Random) -> (String, String, Vec<String>) {
    let style = random.pick(&["any", "any", "short", "crowd"]);
    // Most videos are short: there a single second decides, and totals tie.
    let video = if random.chance(0.03) {
        LONGEST_VIDEO
    } else {
        let most = random.pick(&[8, 20, 70, 200, 5000]);
        random.int(most / 8..=most)
    };
    let count = random.size(1..=300_000);

    // A crowd watches one scene, so that totals pass 32 bits there and nowhere else.
    let scene = (video / 25).max(video.min(6));
    let scene_start = random.int(0..=video - scene);
    let logs = random.vec(count, |r| {
        let (start, end) = if style == "crowd" {
            (scene_start + r.int(0..=scene / 4), scene_start + scene - r.int(0..=scene / 4))
        } else {
            let start = r.int(0..=video - 1);
            let latest = if style == "short" { video.min(start + 3) } else { video };
            (start, r.int(start + 1..=latest))
        };
        format!("{}-{}", clock(start), clock(end))
    });

    let longest_ad = random.pick(&[video, (video + 3) / 4, video.min(3)]);
    let ad = if style == "crowd" { scene - scene / 4 } else { random.int(1..=longest_ad) };
    (clock(video), clock(ad), logs)
}

fn clock(seconds: i32) -> String {
    format!("{:02}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60)
}
