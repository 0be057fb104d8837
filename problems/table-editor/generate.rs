use judge::Random;

const MOST_STEPS: usize = 1_000_000;

pub fn generate(random: &mut Random) -> (i32, i32, Vec<String>) {
    // Each command is drawn from one of these strings. "gap" has a script instead.
    let style = random.pick(&["UDCZ", "UDCZ", "UDCCCZ", "UDCCCCZZZ", "DDCCZ", "UUCCZ", "gap"]);
    let longest_move = random.pick(&[1, 3, 15, 300_000]);
    let place = random.pick(&["middle", "middle", "top", "bottom"]);
    let least_commands = random.pick(&[1, 10, 20]);
    let n = random.size(5..=1_000_000);
    let count = random.size(least_commands..=200_000);
    let k = match place {
        "top" => 0,
        "bottom" => n - 1,
        _ => random.int(n / 4..=n * 3 / 4),
    };

    let mut table = Table { rows: n, selected: k, deleted: Vec::new(), steps_left: MOST_STEPS };
    let mut commands = Vec::new();
    for index in 0..count {
        let (kinds, longest) = match (style, 20 * index / count) {
            // Delete a block of rows, step to and fro across it, and bring most of it back.
            ("gap", 0..5) => ("C", 1),
            ("gap", 5..15) => (["U", "D"][index % 2], 1),
            ("gap", 15..19) => ("Z", 1),
            ("gap", _) => ("UDCZ", longest_move),
            _ => (style, longest_move),
        };
        let kind = random.pick(kinds.as_bytes());
        commands.push(table.play(random, kind, longest));
    }
    (n as i32, k as i32, commands)
}

/// What decides whether a command is allowed. Rows are known by their present position.
struct Table {
    rows: usize,
    selected: usize,
    deleted: Vec<usize>,
    steps_left: usize,
}

impl Table {
    /// Plays a command of that kind, or a C or a Z where that is not allowed.
    fn play(&mut self, random: &mut Random, kind: u8, longest: usize) -> String {
        let room = match kind {
            b'U' => self.selected,
            b'D' => self.rows - 1 - self.selected,
            _ => 0,
        };
        let most = room.min(longest).min(self.steps_left);
        if most > 0 {
            let steps = random.int(1..=most);
            self.steps_left -= steps;
            self.selected =
                if kind == b'U' { self.selected - steps } else { self.selected + steps };
            return format!("{} {steps}", char::from(kind));
        }

        let wants_delete = kind == b'C' || (kind != b'Z' && random.chance(0.5));
        if self.deleted.is_empty() || (wants_delete && self.rows > 1) {
            self.deleted.push(self.selected);
            self.rows -= 1;
            self.selected = self.selected.min(self.rows - 1);
            "C".to_string()
        } else {
            let position = self.deleted.pop().expect("a row is deleted");
            self.rows += 1;
            self.selected += usize::from(position <= self.selected);
            "Z".to_string()
        }
    }
}
