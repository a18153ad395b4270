//! Whole counts.

use crate::program::{count_solutions, simd::Portable, sum};
use std::thread::Builder;

/// OEIS A000170, from N = 0.
#[rustfmt::skip]
pub const KNOWN: [u64; 21] = [
	1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
	95815104, 666090624, 4968057848, 39029188884,
];

#[test]
fn the_fastest_path_gives_the_known_counts() {
	for (n, &known) in KNOWN[..=18].iter().enumerate() {
		assert_eq!(count_solutions(n, 2, &|_| ()), known, "N = {n}");
	}
}

#[test]
fn the_portable_path_gives_the_known_counts() {
	for (n, &known) in KNOWN[..=16].iter().enumerate() {
		assert_eq!(sum::count(Portable, n, 1, &|_| ()), known, "N = {n}");
	}
}

#[test]
#[ignore = "takes about a minute"]
fn the_largest_boards_give_the_known_counts() {
	assert_eq!([19, 20].map(|n| count_solutions(n, 64, &|_| ())), KNOWN[19..]);
}

#[test]
fn fourteen_fits_a_small_stack() {
	let count = || count_solutions(14, 1, &|_| ());
	let counter = Builder::new().stack_size(256 << 10).spawn(count).unwrap();
	assert_eq!(counter.join().unwrap(), KNOWN[14]);
}
