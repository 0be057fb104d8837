use crate::support::{for_seeds, subsets};

#[test]
fn stopping_at_the_root_misses_no_divisor() {
    let mut primes = Vec::new();
    for n in 0..300 {
        let all: Vec<i64> = (1..=n).filter(|divisor| n % divisor == 0).collect();
        primes.push(all.len() == 2);
        assert_eq!(divisors(n), all);
        assert_eq!(is_prime(n), all.len() == 2, "{n}");
        assert_eq!(sieve(n as usize), primes);
    }
}

#[test]
fn std_reads_each_base_back() {
    assert_eq!([to_base(11, 3), to_base(0, 7)], ["102", "0"]);
    for_seeds(|random| {
        let (n, base) = (random.int(1..100_000) as u64, random.int(2..37) as u64);
        let text = to_base(n, base);
        assert_eq!(u64::from_str_radix(&text, base as u32), Ok(n));
        assert!(!text.starts_with('0'), "{text}");
    });
}

#[test]
fn the_triangle_counts_the_subsets_of_each_size() {
    for_seeds(|random| {
        let (n, k, modulus) = (random.size(0..8), random.size(0..9), random.int(2..50) as u64);
        let count = subsets(&vec![(); n]).iter().filter(|subset| subset.len() == k).count();
        assert_eq!(choose(n, k, modulus), count as u64 % modulus, "{n} {k} {modulus}");
    });
}
