use judge::Random;

pub fn generate(random: &mut Random) -> (Vec<String>,) {
    let length = random.size(1..=1000);
    // Commands on a few positions meet each other. Many positions make long chains of merges.
    let cell_count = random.pick(&[4, 6, 3, 9, 14]).max(length / 12);
    let layout = random.pick(&["corner", "confusable", "anywhere"]);
    let merge_chance = random.pick(&[0.3, 0.5]);
    // Values that contain each other, look like coordinates, or look like a mark for "no value".
    let spelling = random.pick(&[
        "[a-e]",
        "[ab]{1,3}",
        "[0-2]{1,2}",
        "(empty|null|none|0|a)",
        "[a-z0-9]{1,10}",
    ]);

    let values = random.vec(5, |r| r.pattern(spelling));
    let cells = random.vec(cell_count, |r| match layout {
        "corner" => r.pattern("[1-4] [1-4]"),
        // These collide when digits are glued together, or when a row is taken to be too short.
        "confusable" => r.pattern("(1 11|11 1|1 50|2 1|50 1|49 50|50 50|1 1|1 2|12 1|1 21)"),
        _ => format!("{} {}", r.int(1..=50), r.int(1..=50)),
    });

    let last_prints = cell_count.min(length.div_ceil(3));
    let mut commands = random.vec(length - last_prints, |r| {
        let cell = r.pick(&cells);
        if r.chance(merge_chance) {
            return format!("MERGE {cell} {}", r.pick(&cells));
        }
        match r.pick(&["write", "write", "write", "replace", "unmerge", "print", "print"]) {
            "write" => format!("UPDATE {cell} {}", r.pick(&values)),
            "replace" => format!("UPDATE {} {}", r.pick(&values), r.pick(&values)),
            "unmerge" => format!("UNMERGE {cell}"),
            _ => format!("PRINT {cell}"),
        }
    });

    // Printing at the end shows damage that no earlier command looked at.
    commands.extend(cells[..last_prints].iter().map(|cell| format!("PRINT {cell}")));
    (commands,)
}
