use judge::Random;

pub fn generate(random: &mut Random) -> (i32, Vec<i32>) {
    let n = random.pick(&[1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 9, 10, 10]);
    // A rival who spreads over the high rings forces draws and losses. One who hits only low rings
    // leaves spare arrows. Many rings of one arrow make plans tie.
    let rings =
        Vec::from_iter(random.pick(&[0..11, 0..11, 0..8, 0..5, 3..11, 0..n.min(11) as usize]));
    let mut hits = random.vec(n as usize, |r| r.pick(&rings));
    // The site accepts trying the arrows in every order, and ten can have a billion orders. So the
    // ninth and the tenth count as a size, which the scored inputs can leave out.
    hits.truncate(random.size(8..=10));

    let mut info = vec![0; 11];
    for &ring in &hits {
        info[ring] += 1;
    }
    (hits.len() as i32, info)
}
