//! Queens as (row, column) pairs, placed by plain backtracking: what the parts are compared with.

use crate::program::board::Lines;

pub type Square = (usize, usize);

/// (row + column) % 2 on the squares of each colour.
pub const DARK: usize = 0;
pub const LIGHT: usize = 1;

pub fn list(lines: Lines) -> Vec<usize> {
	(0..32).filter(|line| lines & 1 << line != 0).collect()
}

pub fn set(lines: impl IntoIterator<Item = usize>) -> Lines {
	lines.into_iter().map(|line| 1 << line).sum()
}

pub fn reversed(n: usize, lines: Lines) -> Lines {
	set(list(lines).into_iter().map(|line| n - 1 - line))
}

/// Sets compare by size, and then as numbers.
pub fn order(lines: &Lines) -> (u32, Lines) {
	(lines.count_ones(), *lines)
}

pub fn columns_of(queens: &[Square]) -> Lines {
	set(queens.iter().map(|queen| queen.1))
}

pub fn share_a_diagonal(a: Square, b: Square) -> bool {
	a.0.abs_diff(b.0) == a.1.abs_diff(b.1)
}

/// Every way to put a peaceful queen on each of `rows`, on squares of `columns` that are `allowed`.
pub fn boards(rows: Lines, columns: Lines, allowed: impl Fn(Square) -> bool) -> Vec<Vec<Square>> {
	let mut boards: Vec<Vec<Square>> = vec![Vec::new()];
	for row in list(rows) {
		let mut longer = Vec::new();
		for square in list(columns).into_iter().map(|column| (row, column)) {
			let attacks = |&queen: &Square| queen.1 == square.1 || share_a_diagonal(queen, square);
			for board in &boards {
				if allowed(square) && !board.iter().any(attacks) {
					longer.push([&board[..], &[square]].concat());
				}
			}
		}
		boards = longer;
	}
	boards.sort();
	boards
}

/// The ways for one colour on `rows`, by the set of columns that they take: dark(R, C) for every C.
pub fn ways(n: usize, colour: usize, rows: Lines) -> Vec<u8> {
	let mut ways = vec![0; 1 << n];
	for board in boards(rows, set(0..n), |(row, column)| (row + column) % 2 == colour) {
		ways[columns_of(&board)] += 1;
	}
	ways
}
