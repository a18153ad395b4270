//! N-Queens by backtracking with three bit masks, as a contestant would write it. Still O(N!).
//!
//! `queens.rs` tests a square against every earlier queen. Here three masks, with a bit for each
//! column, give all the safe squares of a row at once. Note the turn: this search puts one queen
//! in each *row*, from the top. The board is square, so the count is the same.
//!
//! `free` is the columns with no queen yet. `rising` is the squares of this row that are attacked
//! along a `/`, and `falling` along a `\`. A square is `safe` if it is free and in neither. Here is
//! the way to the first solution for N = 4, with the masks as they are on reaching each row:
//!
//! ```text
//!          board      free       rising     falling    safe
//! row 0    . Q . .    1 1 1 1    0 0 0 0    0 0 0 0    1 1 1 1
//! row 1    . . . Q    1 0 1 1    1 0 0 0    0 0 1 0    0 0 0 1
//! row 2    Q . . .    1 0 1 0    0 0 1 0    0 0 0 1    1 0 0 0
//! row 3    . . Q .    0 0 1 0    0 1 0 0    0 1 0 0    0 0 1 0
//! ```
//!
//! Each queen joins both diagonal masks. Then, one row down, `rising` moves a column to the left
//! and `falling` a column to the right. Bit 0 is the left column, so the masks above are binary
//! numbers written backwards: a move to the left is `>> 1`.

use std::io::{self, Write};
use std::{env, error::Error, process};

/// 16 queens take seconds, and each further one about seven times as long.
const MAX_N: usize = 16;

pub fn count_solutions(n: usize) -> u64 {
	count_completions((1 << n) - 1, 0, 0)
}

/// The ways to fill this row and those below it.
fn count_completions(free: u32, rising: u32, falling: u32) -> u64 {
	if free == 0 {
		return 1;
	}
	let mut total = 0;
	let mut safe = free & !(rising | falling);
	while safe != 0 {
		let queen = 1 << safe.trailing_zeros(); // The lowest bit that is set.
		safe ^= queen;
		total += count_completions(free ^ queen, (rising | queen) >> 1, (falling | queen) << 1);
	}
	total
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
		eprintln!("Usage: queens_bit_masks < INPUT, which holds board sizes from 0 to {MAX_N}");
		process::exit(2);
	}
	if let Err(error) = answer_all() {
		eprintln!("error: {error}");
		process::exit(1);
	}
}
