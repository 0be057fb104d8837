use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>, Vec<i32>) {
    let count = random.size(1..=10_000);
    // Many genres leave some with one song, and few have enough songs to upset an unstable sort.
    let genre_count = random.pick(&[2, 3, 5, count.div_ceil(3).min(99), count.min(99)]);
    // Low counts tie. The highest leave room in an i32 for any total, even after the raises below.
    let most_plays = random.pick(&[3, 10, 3000, 3000, (i32::MAX - 100) / count as i32]);
    let word = random.pick(&["[a-c]{1,5}", "[a-z]{1,10}"]);

    let names = random.unique(genre_count, |r| r.pattern(word));
    let all: Vec<usize> = (0..genre_count).collect();
    let pool = if random.chance(0.6) { all } else { random.few(&all) };
    let genres = random.vec(count, |r| r.pick(&pool));
    let mut plays = random.numbers(count, 1..=most_plays);

    // No two totals may be equal, so a genre's last song is raised until its total is new.
    let mut totals = Vec::new();
    for genre in 0..genre_count {
        let songs: Vec<usize> = (0..count).filter(|&song| genres[song] == genre).collect();
        let Some(&last) = songs.last() else { continue };
        let mut total: i32 = songs.iter().map(|&song| plays[song]).sum();
        while totals.contains(&total) {
            plays[last] += 1;
            total += 1;
        }
        totals.push(total);
    }
    (genres.iter().map(|&genre| names[genre].clone()).collect(), plays)
}
