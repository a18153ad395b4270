//! The modified knight by search: the methods to read first. It has the knight's eight moves and
//! the four diagonal steps. On how many squares of an N x N board can it be after exactly K moves?
//!
//! Plain recursion tries all twelve moves at each of K steps: O(12^K). Most of those walks meet on
//! the same square after the same number of moves, and what follows is then the same too. So it is
//! enough to keep one set of squares, and step it forward K times: O(K N^2). That is what
//! memoising the recursion comes to.

use std::collections::HashSet;
use std::io::{self, Write};
use std::{env, error::Error, process::ExitCode};

const USAGE: &str = "Usage: knight [--recursive] [--draw] < INPUT
Input: cases N K R C. Prints how many squares can be reached, or with --draw which ones:
S is the start if it can be reached and s if not, and # is any other reachable square.
It steps a set of squares forward, or with --recursive tries every walk.";

/// 12^8 walks take seconds, and each further move multiplies them by twelve.
const MAX_RECURSIVE_MOVES: i64 = 8;
/// Stepping this many squares in all takes about half a minute.
const MAX_SQUARES_STEPPED: i64 = 100_000_000;
/// The widest board that fits a terminal of 80 columns.
const MAX_DRAWN: i64 = 40;
/// The largest number in the input, as for `modified_knight`.
const MAX_NUMBER: i64 = 10i64.pow(18);

/// A row and a column, from 0.
pub type Square = (i64, i64);

#[rustfmt::skip]
const MOVES: [(i64, i64); 12] = [
              (-2, -1), (-2, 1),
    (-1, -2), (-1, -1), (-1, 1), (-1, 2),
    ( 1, -2), ( 1, -1), ( 1, 1), ( 1, 2),
              ( 2, -1), ( 2, 1),
];

/// The squares of an `n` x `n` board that are one move away.
fn neighbours(n: i64, (row, column): Square) -> impl Iterator<Item = Square> {
	let targets = MOVES.iter().map(move |(down, right)| (row + down, column + right));
	targets.filter(move |(row, column)| (0..n).contains(row) && (0..n).contains(column))
}

pub fn reachable_by_recursion(n: i64, k: i64, start: Square) -> HashSet<Square> {
	let mut marked = HashSet::new();
	walk(n, k, start, &mut marked);
	marked
}

fn walk(n: i64, moves_left: i64, square: Square, marked: &mut HashSet<Square>) {
	if moves_left == 0 {
		marked.insert(square);
	} else {
		for next in neighbours(n, square) {
			walk(n, moves_left - 1, next, marked);
		}
	}
}

pub fn reachable_by_stepping(n: i64, k: i64, start: Square) -> HashSet<Square> {
	(0..k).fold(HashSet::from([start]), |squares, _| step(n, &squares))
}

/// Where the knight can be one move after it stood on any of `squares`.
pub fn step(n: i64, squares: &HashSet<Square>) -> HashSet<Square> {
	squares.iter().flat_map(|&square| neighbours(n, square)).collect()
}

fn draw(n: i64, start: Square, reachable: &HashSet<Square>) -> String {
	let symbol = |square| match (square == start, reachable.contains(&square)) {
		(true, true) => "S",
		(true, false) => "s",
		(false, true) => "#",
		(false, false) => ".",
	};
	let line = |row| (0..n).map(|column| symbol((row, column))).collect::<Vec<_>>().join(" ");
	(0..n).map(|row| line(row) + "\n").collect()
}

fn number(word: &str) -> Result<i64, String> {
	match word.parse() {
		Ok(number @ 0..=MAX_NUMBER) => Ok(number),
		_ => Err(format!("{word:?} is not a number from 0 to 10^18")),
	}
}

fn answer(n: i64, k: i64, start: Square, recursive: bool, drawing: bool) -> Result<String, String> {
	let width = n.min(4 * k + 1); // Of the part of the board that is in reach.
	if start.0 >= n || start.1 >= n {
		return Err(format!("the start {start:?} is off the board; rows and columns begin at 0"));
	} else if drawing && n > MAX_DRAWN {
		return Err(format!("N = {n} is too large to draw; the limit is {MAX_DRAWN}"));
	} else if recursive && k > MAX_RECURSIVE_MOVES {
		return Err(format!("K = {k} would take too long; the limit is {MAX_RECURSIVE_MOVES}"));
	} else if k.saturating_mul(width).saturating_mul(width) > MAX_SQUARES_STEPPED {
		return Err(format!("K = {k} would take too long on this board; use modified_knight"));
	}
	let search = if recursive { reachable_by_recursion } else { reachable_by_stepping };
	let reachable = search(n, k, start);
	Ok(if drawing { draw(n, start, &reachable) } else { reachable.len().to_string() })
}

fn answer_all(recursive: bool, drawing: bool) -> Result<(), Box<dyn Error>> {
	let mut case = Vec::new();
	let mut outcome = Err("the input is empty".into());
	for line in io::stdin().lines() {
		let line = line.map_err(|error| format!("{error}; the input must be UTF-8, not UTF-16"))?;
		// Notepad may begin a file with U+FEFF, a byte-order mark.
		for word in line.replace('\u{feff}', " ").split_whitespace() {
			case.push(number(word)?);
			outcome = Err("a case is four numbers: N K R C".into()); // If the input ends here.
			if let [n, k, row, column] = case[..] {
				writeln!(io::stdout(), "{}", answer(n, k, (row, column), recursive, drawing)?)?;
				case.clear();
				outcome = Ok(());
			}
		}
	}
	outcome
}

fn main() -> ExitCode {
	let flags: Vec<_> = env::args_os().skip(1).collect();
	let has = |name: &str| flags.iter().any(|flag| flag == name);
	let outcome = if has("-h") || has("--help") {
		writeln!(io::stdout(), "{USAGE}").map_err(Box::from)
	} else if flags.iter().all(|flag| flag == "--recursive" || flag == "--draw") {
		answer_all(has("--recursive"), has("--draw"))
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
