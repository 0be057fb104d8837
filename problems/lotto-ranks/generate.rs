use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<i32>, Vec<i32>) {
    // Choosing the counts first makes the rare ranks common.
    let matches = random.int(0..=6);
    let unreadable = random.int(0..=6 - matches);

    let mut balls: Vec<i32> = (1..=45).collect();
    random.shuffle(&mut balls);
    let (winning, losing) = balls.split_at(6);

    let mut ticket = vec![0; unreadable];
    ticket.extend(&winning[..matches]);
    ticket.extend(&losing[..6 - matches - unreadable]);
    random.shuffle(&mut ticket);

    let mut winning = winning.to_vec();
    random.shuffle(&mut winning);
    (ticket, winning)
}
