//! N-Queens by brute force and by backtracking: the methods to read first.
//!
//! Put one queen in each column, from left to right. `rows[c]` is the row of the queen in column
//! c, so columns cannot clash. Two queens share a diagonal when they are as many rows apart as
//! columns.
//!
//! Brute force fills all N^N boards, and only then looks for a clash. Backtracking looks after
//! each queen, and never adds to a board that has one: it visits O(N!) partial boards. Here it
//! is on the 4 x 4 board, where x is an attacked square:
//!
//! ```text
//! Q x x x        Q x x x        Q x x x        . . Q .
//! x x . .        x x x .        x x . x        Q . . .
//! x . x .        x Q x x        x x x .        . . . Q
//! x . . x        x x x x        x Q x x        . Q . .
//!    1              2              3              4
//! ```
//!
//! 1. The first queen takes the corner.
//! 2. The second takes the first safe square of its column. Now the third column has none.
//! 3. So step back, and move the second queen on. The two squares left share a diagonal, so this
//!    is a dead end too, and the second queen has nowhere else to go.
//! 4. Step back again, and move the first queen down. This time the search reaches a solution.

use std::io::{self, Write};
use std::{env, error::Error, process::ExitCode};

const USAGE: &str = "Usage: queens [--brute-force] [--draw] < INPUT
Input: board sizes N. Prints the number of solutions, or with --draw the first solution.
It counts by backtracking, or with --brute-force by testing every full board.";

/// 9^9 boards take seconds, and 10^10 are 26 times as many.
const MAX_BRUTE_FORCE: usize = 9;
/// Each further queen takes about seven times as long, and 15 already take half a minute.
const MAX_COUNTED: usize = 15;
/// One solution is found much sooner than all of them. This is the range of `boj9663`.
const MAX_DRAWN: usize = 20;

pub fn count_by_brute_force(n: usize) -> u64 {
	test_every_board(n, &mut Vec::new())
}

fn test_every_board(n: usize, rows: &mut Vec<usize>) -> u64 {
	if rows.len() == n {
		let is_solution = (0..n).all(|column| is_safe(&rows[..column], rows[column]));
		return u64::from(is_solution);
	}
	let mut total = 0;
	for row in 0..n {
		rows.push(row);
		total += test_every_board(n, rows);
		rows.pop();
	}
	total
}

pub fn count_solutions(n: usize) -> u64 {
	count_completions(n, &mut Vec::new())
}

fn count_completions(n: usize, rows: &mut Vec<usize>) -> u64 {
	if rows.len() == n {
		return 1;
	}
	let mut total = 0;
	for row in 0..n {
		if is_safe(rows, row) {
			rows.push(row);
			total += count_completions(n, rows);
			rows.pop();
		}
	}
	total
}

/// Whether a queen may stand on `new_row` in the next column.
fn is_safe(rows: &[usize], new_row: usize) -> bool {
	rows.iter().enumerate().all(|(column, &row)| {
		let columns_apart = rows.len() - column;
		row != new_row && row.abs_diff(new_row) != columns_apart
	})
}

/// The same search, stopped at the first solution, which it leaves in `rows`.
fn find_solution(n: usize, rows: &mut Vec<usize>) -> bool {
	for row in 0..n {
		if is_safe(rows, row) {
			rows.push(row);
			if rows.len() == n || find_solution(n, rows) {
				return true;
			}
			rows.pop();
		}
	}
	n == 0 // The empty board is a solution.
}

fn draw(n: usize) -> String {
	let mut rows = Vec::new();
	if !find_solution(n, &mut rows) {
		return "no solution\n".to_string();
	}
	let line = |row| rows.iter().map(|&r| if r == row { "Q" } else { "." }).collect::<Vec<_>>();
	(0..n).map(|row| line(row).join(" ") + "\n").collect()
}

fn answer(n: usize, brute_force: bool, drawing: bool) -> Result<String, String> {
	if drawing {
		if n > MAX_DRAWN {
			return Err(format!("N = {n} is too large to draw; the limit is {MAX_DRAWN}"));
		}
		return Ok(draw(n));
	}
	let limit = if brute_force { MAX_BRUTE_FORCE } else { MAX_COUNTED };
	if n > limit {
		return Err(format!("N = {n} would take too long; the limit is {limit}"));
	}
	let count = if brute_force { count_by_brute_force(n) } else { count_solutions(n) };
	Ok(count.to_string())
}

fn answer_all(brute_force: bool, drawing: bool) -> Result<(), Box<dyn Error>> {
	let mut outcome = Err("the input is empty".into());
	for line in io::stdin().lines() {
		let line = line.map_err(|error| format!("{error}; the input must be UTF-8, not UTF-16"))?;
		// Notepad may begin a file with U+FEFF, a byte-order mark.
		for word in line.replace('\u{feff}', " ").split_whitespace() {
			let n = word.parse().map_err(|_| format!("{word:?} is not a board size"))?;
			writeln!(io::stdout(), "{}", answer(n, brute_force, drawing)?)?;
			outcome = Ok(());
		}
	}
	outcome
}

fn main() -> ExitCode {
	let flags: Vec<_> = env::args_os().skip(1).collect();
	let has = |name: &str| flags.iter().any(|flag| flag == name);
	let outcome = if has("-h") || has("--help") {
		writeln!(io::stdout(), "{USAGE}").map_err(Box::from)
	} else if flags.iter().all(|flag| flag == "--brute-force" || flag == "--draw") {
		answer_all(has("--brute-force"), has("--draw"))
	} else {
		eprintln!("{USAGE}");
		return ExitCode::from(2);
	};
	if let Err(error) = outcome {
		eprintln!("error: {error}");
		return ExitCode::FAILURE;
	}
	ExitCode::SUCCESS
}
