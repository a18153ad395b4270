//! `boj9663` as it runs on a machine with 64 cores, for the memory checks in `test-resources.sh`.

#[allow(dead_code)] // Its `main` is not called here.
#[path = "../src/bin/boj9663.rs"]
mod program;

fn main() {
	for line in std::io::stdin().lines() {
		let n = line.unwrap().parse().unwrap();
		println!("{}", program::count_solutions(n, 64, &|_| ()));
	}
}
