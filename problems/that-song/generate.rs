use judge::Random;

const MOST: usize = 1439;
const NOTES: [&str; 12] = ["C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B"];
const TITLES: [&str; 4] = ["[A-Z]{1,5}", "[A-Z]{1,5}", "[A-G]#[a-z :][0-9]", r"[!-+\--~]{1,8}"];

/// Places in `NOTES`.
type Tune = Vec<usize>;

pub fn generate(random: &mut Random) -> (String, Vec<String>) {
    let longest_melody = random.pick(&[3, 30, 700, MOST]);
    let longest_theme = random.pick(&[4, MOST, MOST]);
    let count = random.size(1..=100);
    let pool = random.few(&Vec::from_iter(0..NOTES.len()));

    // The melody is cut from a theme that goes round, and most songs are versions of that theme.
    let theme_length = random.size(1..=longest_theme);
    let theme = random.vec(theme_length, |r| r.pick(&pool));
    let melody_length = random.size(1..=longest_melody);
    let melody: Tune = theme.iter().copied().cycle().take(melody_length).collect();

    let common_duration = (melody_length + random.int(0..=2 * theme_length)).min(MOST);
    let titles = random.unique(count, title);
    let mut musicinfos = Vec::new();
    for title in titles {
        let (score, melody_start) = version(random, &theme, &melody, &pool);
        let just_enough = melody_start + melody_length;
        let duration = match random.pick(&["tied", "tied", "just enough", "cut short", "any"]) {
            "tied" => common_duration,
            "just enough" => just_enough,
            "cut short" => just_enough - 1,
            _ => {
                let most = random.pick(&[2 * just_enough, 2 * just_enough, MOST]);
                random.int(1..=most)
            }
        };
        let duration = duration.clamp(1, MOST);
        let start = random.int(0..=MOST - duration);
        let (from, to) = (clock(start), clock(start + duration));
        musicinfos.push(format!("{from},{to},{title},{}", written(&score)));
    }
    (written(&melody), musicinfos)
}

/// A score, and the minute from which it plays the melody or something close to it.
fn version(random: &mut Random, theme: &Tune, melody: &Tune, pool: &[usize]) -> (Tune, usize) {
    let (mut score, melody_start) = if random.chance(0.7) {
        let shift = random.int(0..=theme.len() - 1);
        let mut score = theme.clone();
        score.rotate_right(shift);
        (score, shift)
    } else {
        // A false start comes before the whole melody, and one more note after it.
        let false_start = random.int(0..=melody.len() - 1);
        let mut score = [&melody[..false_start], melody, &[random.pick(pool)]].concat();
        score.truncate(MOST);
        (score, false_start)
    };

    if random.chance(0.35) {
        // One note, often the melody's last, moves by a semitone: most gain or lose a sharp.
        let last = melody.len() - 1;
        let anywhere = random.int(0..=last);
        let place = (melody_start + random.pick(&[last, anywhere])) % score.len();
        let step = if NOTES[score[place]].ends_with('#') { NOTES.len() - 1 } else { 1 };
        score[place] = (score[place] + step) % NOTES.len();
    }
    (score, melody_start)
}

fn title(random: &mut Random) -> String {
    let spelling = if random.chance(0.02) { "[a-zA-Z]{64}" } else { random.pick(&TITLES) };
    random.pattern(spelling)
}

fn written(tune: &Tune) -> String {
    tune.iter().map(|&note| NOTES[note]).collect()
}

fn clock(minutes: usize) -> String {
    format!("{:02}:{:02}", minutes / 60, minutes % 60)
}
