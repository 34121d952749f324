use std::collections::BTreeMap;

#[inline(never)]
fn count(seed: u64) -> usize {
    let mut counts = BTreeMap::new();
    for i in 0..500_000u64 {
        *counts.entry(format!("{}", i * seed % 99_991)).or_insert(0) += 1;
    }
    counts.len()
}

fn main() {
    let worker = std::thread::spawn(|| count(2_654_435_761));
    println!("{}", count(40_503) + worker.join().unwrap());
}
