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
//!
//! `--draw-all` shows every solution. Try 4, whose two are mirror images, and then 6: its four
//! boards are one board, flipped and turned. `queens_quarters.rs` saves work by that.

use std::io::{self, Write};
use std::{env, error::Error, process::ExitCode};

const USAGE: &str = "Usage: queens [--brute-force] [--draw | --draw-all] < INPUT
Input: board sizes N. Prints the number of solutions, or draws the first solution, or all of them.
It counts by backtracking, or with --brute-force by testing every full board.";

/// 9^9 boards take seconds, and 10^10 are 26 times as many.
const MAX_BRUTE_FORCE: usize = 9;
/// Each further queen takes about seven times as long, and 15 already take half a minute.
const MAX_COUNTED: usize = 15;
/// One solution is found much sooner than all of them. This is the range of `boj9663`.
const MAX_DRAWN: usize = 20;
/// The chessboard's 92 solutions already fill more than 800 lines.
const MAX_ALL_DRAWN: usize = 8;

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

/// The same search, which adds the solutions to `found` until that has as many as are `wanted`.
fn find_solutions(n: usize, wanted: usize, rows: &mut Vec<usize>, found: &mut Vec<Vec<usize>>) {
	if rows.len() == n {
		found.push(rows.clone());
		return;
	}
	for row in 0..n {
		if found.len() < wanted && is_safe(rows, row) {
			rows.push(row);
			find_solutions(n, wanted, rows, found);
			rows.pop();
		}
	}
}

fn draw_board(rows: &[usize]) -> String {
	let line = |row| rows.iter().map(|&r| if r == row { "Q" } else { "." }).collect::<Vec<_>>();
	(0..rows.len()).map(|row| line(row).join(" ") + "\n").collect()
}

fn draw(n: usize, wanted: usize) -> String {
	let mut found = Vec::new();
	find_solutions(n, wanted, &mut Vec::new(), &mut found);
	if found.is_empty() {
		return "no solution\n".to_string();
	}
	let boards: Vec<_> = found.iter().map(|rows| draw_board(rows)).collect();
	boards.join("\n")
}

#[derive(Clone, Copy)]
enum Task {
	BruteForce,
	Backtrack,
	DrawFirst,
	DrawAll,
}

fn answer(n: usize, task: Task) -> Result<String, String> {
	let (limit, reason) = match task {
		Task::BruteForce => (MAX_BRUTE_FORCE, "would take too long"),
		Task::Backtrack => (MAX_COUNTED, "would take too long"),
		Task::DrawFirst => (MAX_DRAWN, "is too large to draw"),
		Task::DrawAll => (MAX_ALL_DRAWN, "has too many solutions to draw"),
	};
	if n > limit {
		return Err(format!("N = {n} {reason}; the limit is {limit}"));
	}
	Ok(match task {
		Task::BruteForce => count_by_brute_force(n).to_string(),
		Task::Backtrack => count_solutions(n).to_string(),
		Task::DrawFirst => draw(n, 1),
		Task::DrawAll => draw(n, usize::MAX),
	})
}

fn answer_all(task: Task) -> Result<(), Box<dyn Error>> {
	let mut outcome = Err("the input is empty".into());
	for line in io::stdin().lines() {
		let line = line.map_err(|error| format!("{error}; the input must be UTF-8, not UTF-16"))?;
		// Notepad may begin a file with U+FEFF, a byte-order mark.
		for word in line.replace('\u{feff}', " ").split_whitespace() {
			let n = word.parse().map_err(|_| format!("{word:?} is not a board size"))?;
			writeln!(io::stdout(), "{}", answer(n, task)?)?;
			outcome = Ok(());
		}
	}
	outcome
}

fn main() -> ExitCode {
	let flags: Vec<_> = env::args_os().skip(1).collect();
	let has = |name: &str| flags.iter().any(|flag| flag == name);
	let is_known = |flag| flag == "--brute-force" || flag == "--draw" || flag == "--draw-all";
	let outcome = if has("-h") || has("--help") {
		writeln!(io::stdout(), "{USAGE}").map_err(Box::from)
	} else if !flags.iter().all(is_known) {
		eprintln!("{USAGE}");
		return ExitCode::from(2);
	} else if has("--draw-all") {
		answer_all(Task::DrawAll)
	} else if has("--draw") {
		answer_all(Task::DrawFirst)
	} else if has("--brute-force") {
		answer_all(Task::BruteForce)
	} else {
		answer_all(Task::Backtrack)
	};
	if let Err(error) = outcome {
		eprintln!("error: {error}");
		return ExitCode::FAILURE;
	}
	ExitCode::SUCCESS
}
