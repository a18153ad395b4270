//! N-Queens by depth-first backtracking: the method to read first, and the oracle for `boj9663`.
//!
//! Put one queen in each column, from left to right. `rows[c]` is the row of the queen in column
//! c, so columns cannot clash. Two queens share a diagonal when they are as many rows apart as
//! columns. The search visits O(N!) partial boards.

use std::io::{self, Write};
use std::{env, error::Error, process::ExitCode};

const USAGE: &str = "Usage: queens [--draw] < INPUT
Input: board sizes N. Prints the number of solutions, or with --draw the first solution.";

/// Each further queen takes about seven times as long, and 15 already take half a minute.
const MAX_COUNTED: usize = 15;
/// One solution is found much sooner than all of them. This is the range of `boj9663`.
const MAX_DRAWN: usize = 20;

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
    n == 0
}

fn draw(n: usize) -> String {
    let mut rows = Vec::new();
    if !find_solution(n, &mut rows) {
        return "no solution\n".to_string();
    }
    let line = |row| rows.iter().map(|&r| if r == row { "Q" } else { "." }).collect::<Vec<_>>();
    (0..n).map(|row| line(row).join(" ") + "\n").collect()
}

fn answer_all(drawing: bool) -> Result<(), Box<dyn Error>> {
    let input = io::read_to_string(io::stdin())?;
    if input.trim().is_empty() {
        return Err("the input is empty".into());
    }
    for word in input.split_whitespace() {
        let n: usize = word.parse().map_err(|_| format!("{word:?} is not a board size"))?;
        let answer = match drawing {
            true if n <= MAX_DRAWN => draw(n),
            true => Err(format!("N = {n} is too large to draw; the limit is {MAX_DRAWN}"))?,
            false if n <= MAX_COUNTED => count_solutions(n).to_string(),
            false => Err(format!("N = {n} would take too long; the limit is {MAX_COUNTED}"))?,
        };
        writeln!(io::stdout(), "{answer}")?;
    }
    Ok(())
}

fn main() -> ExitCode {
    let flags: Vec<_> = env::args_os().skip(1).collect();
    let has = |name: &str| flags.iter().any(|flag| flag == name);
    if has("-h") || has("--help") {
        println!("{USAGE}");
    } else if flags.iter().any(|flag| flag != "--draw") {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    } else if let Err(error) = answer_all(has("--draw")) {
        eprintln!("error: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}
