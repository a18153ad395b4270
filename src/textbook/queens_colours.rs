//! N-Queens colour by colour: the idea behind `boj9663`, with none of its short cuts.
//!
//! A diagonal never changes colour. So give the dark queens some rows R and columns C, and the
//! light queens the others: now the colours cannot clash, and their counts multiply. The answer is
//! the sum, over every R and C, of dark(R, C) * light(other rows, other columns).
//!
//! Here is a solution for N = 7. `#` is a dark square, D a queen on one, and L a queen on a light
//! square. In each half, `o` marks the other squares of its colour on its rows and columns.
//!
//! ```text
//!    the solution      its dark half     its light half
//!    0 1 2 3 4 5 6     0 1 2 3 4 5 6     0 1 2 3 4 5 6
//! 0  # L # . # . #     . . . . . . .     . L . . . o .
//! 1  . # . # L # .     . . . . . . .     . . o . L . .
//! 2  D . # . # . #     D . . . . . o     . . . . . . .
//! 3  . # . D . # .     . . . D . . .     . . . . . . .
//! 4  # . # . # . D     o . . . . . D     . . . . . . .
//! 5  . # L # . # .     . . . . . . .     . . L . o . .
//! 6  # . # . # L #     . . . . . . .     . o . . . L .
//! ```
//!
//! So R = {2, 3, 4} and C = {0, 3, 6}. Each half can stand in just one other way, its mirror image,
//! and either dark half goes with either light one. This term of the sum is 2 * 2 = 4 solutions.
//!
//! The code has no loop over C. One search on the rows R finds the dark halves for every C at once,
//! and we tally them by the columns they leave free. Each light half then looks up its own columns.

use std::io::{self, Write};
use std::{env, error::Error, process};

/// 17 queens take seconds, and each further one about five times as long.
const MAX_N: usize = 17;
/// The even rows or columns, a bit for each. In row 0, those columns are the dark squares.
const EVEN: u32 = 0x5555_5555;

pub fn count_solutions(n: usize) -> u64 {
	let all: u32 = (1 << n) - 1;
	let mut dark_ways = vec![0; 1 << n]; // For each set of columns left free.
	let mut total = 0;
	for rows in 0..=all {
		//              even columns   odd columns
		// even rows    dark           light
		// odd rows     light          dark
		//
		// So the queens in the even columns are the dark ones on even rows and the light ones on
		// odd rows. Unless there is one for each such column, these rows have no solution.
		let dark_on_even = (rows & EVEN).count_ones();
		let light_on_odd = ((all ^ rows) & !EVEN).count_ones();
		if dark_on_even + light_on_odd != (all & EVEN).count_ones() {
			continue;
		}
		let (mut dark, mut light) = (Vec::new(), Vec::new());
		search(rows, EVEN, all, 0, 0, &mut dark);
		search(all ^ rows, !EVEN, all, 0, 0, &mut light);
		dark.iter().for_each(|&free| dark_ways[free as usize] += 1);
		// Each light result goes with all the dark ones that leave free the columns it takes.
		light.iter().for_each(|&free| total += dark_ways[(all ^ free) as usize]);
		dark.iter().for_each(|&free| dark_ways[free as usize] = 0);
	}
	total
}

/// The search of `queens_bit_masks.rs`, but only on some `rows` (bit 0 is this one) and on the
/// squares of one colour. For each way to fill those rows, it lists the columns left free.
/// `colour` is the columns that have that colour in this row, so it flips from row to row.
fn search(rows: u32, colour: u32, free: u32, rising: u32, falling: u32, found: &mut Vec<u32>) {
	if rows == 0 {
		found.push(free);
	} else if rows & 1 == 0 {
		search(rows >> 1, !colour, free, rising >> 1, falling << 1, found);
	} else {
		let mut safe = colour & free & !(rising | falling);
		while safe != 0 {
			let queen = 1 << safe.trailing_zeros();
			safe ^= queen;
			let (rising, falling) = (rising | queen, falling | queen);
			search(rows >> 1, !colour, free ^ queen, rising >> 1, falling << 1, found);
		}
	}
}

fn answer_all() -> Result<(), Box<dyn Error>> {
	let mut outcome = Err("the input is empty".into());
	for line in io::stdin().lines() {
		let line = line.map_err(|error| format!("{error}; the input must be UTF-8, not UTF-16"))?;
		// Notepad may begin a file with U+FEFF, a byte-order mark.
		for word in line.replace('\u{feff}', " ").split_whitespace() {
			let n: usize = word.parse().map_err(|_| format!("{word:?} is not a board size"))?;
			if n > MAX_N {
				return Err(format!("N = {n} would take too long; the limit is {MAX_N}").into());
			}
			writeln!(io::stdout(), "{}", count_solutions(n))?;
			outcome = Ok(());
		}
	}
	outcome
}

fn main() {
	if env::args_os().len() > 1 {
		eprintln!("Usage: queens_colours < INPUT, which holds board sizes from 0 to {MAX_N}");
		process::exit(2);
	}
	if let Err(error) = answer_all() {
		eprintln!("error: {error}");
		process::exit(1);
	}
}
