//! The knight's formula against the textbook searches, and against a sum over rows.

#[allow(dead_code)] // Its `main` is not called here.
#[path = "../../bin/modified_knight.rs"]
mod program;
#[path = "../random.rs"]
mod random;
#[allow(dead_code)] // Nor is this one's.
#[path = "../../textbook/knight.rs"]
mod textbook;

mod reader;
mod rows;
mod testdata;

use program::{count_squares, MAX};
use random::Random;
use std::collections::HashSet;
use textbook::{reachable_by_recursion, reachable_by_stepping, step, Square};

fn squares(n: i64) -> impl Iterator<Item = Square> {
	(0..n).flat_map(move |row| (0..n).map(move |column| (row, column)))
}

fn check_against_stepping(n: i64, last_k: i64, (row, column): Square) {
	let mut reachable = HashSet::from([(row, column)]);
	for k in 0..=last_k {
		let count = count_squares(n as u64, k as u64, row as u64, column as u64);
		assert_eq!(count, reachable.len() as u128, "case {n} {k} {row} {column}");
		if n >= 4 && k >= 3 {
			assert_eq!(rows::count([n, k, row, column].map(|it| it as u64)), count);
		}
		reachable = step(n, &reachable);
	}
}

#[test]
fn every_start_on_every_small_board_agrees_with_stepping() {
	for n in 1..=24 {
		squares(n).for_each(|start| check_against_stepping(n, n + 4, start));
	}
}

#[test]
fn larger_boards_agree_with_stepping() {
	let mut random = Random(1);
	for _ in 0..40 {
		let n = 25 + random.below(100);
		check_against_stepping(n as i64, 45, (random.below(n) as i64, random.below(n) as i64));
	}
}

#[test]
fn recursion_agrees_with_stepping() {
	for (n, k) in (1..=8).flat_map(|n| (0..=4).map(move |k| (n, k))) {
		for start in squares(n) {
			assert_eq!(reachable_by_recursion(n, k, start), reachable_by_stepping(n, k, start));
		}
	}
}

/// The base case of the proof in the program's header.
#[test]
fn three_moves_reach_the_octagon_square_by_square() {
	let is_in_octagon = |a: i64, b: i64| {
		let is_hole = (a == 6 && b % 2 == 0) || (b == 6 && a % 2 == 0);
		a <= 6 && b <= 6 && a + b <= 9 && !is_hole
	};
	let cases: Vec<_> = (4..=13).flat_map(|n| squares(n).map(move |start| (n, start))).collect();
	assert_eq!(cases.len(), 805);
	for (n, (row, column)) in cases {
		let octagon =
			squares(n).filter(|(r, c)| is_in_octagon((r - row).abs(), (c - column).abs()));
		assert_eq!(reachable_by_stepping(n, 3, (row, column)), octagon.collect());
	}
}

/// Once a set of squares returns after two moves, the two sets alternate for ever.
#[test]
fn tiny_boards_settle_by_four_moves() {
	for (n, start) in (1..=3).flat_map(|n| squares(n).map(move |start| (n, start))) {
		let [four, five, six] = [4, 5, 6].map(|k| reachable_by_stepping(n, k, start));
		assert_eq!((&four, four.len()), (&six, five.len()));
		for k in [MAX - 1, MAX] {
			let count = count_squares(n as u64, k, start.0 as u64, start.1 as u64);
			assert_eq!(count, four.len() as u128);
		}
	}
}

#[test]
fn the_examples_in_the_comments_are_true() {
	let two_moves = reachable_by_stepping(9, 2, (0, 0));
	assert_eq!((two_moves.len(), rows::count([9, 2, 0, 0])), (19, 20));
	assert!(!two_moves.contains(&(1, 1)));

	assert!(reachable_by_stepping(9, 3, (0, 0)).contains(&(6, 1)));
	assert!(step(9, &HashSet::from([(6, 1)])).contains(&(8, 2)));
	assert_eq!([1, 2, 3, 4, 5].map(|k| reachable_by_stepping(3, k, (1, 1)).len()), [4, 5, 8, 9, 9]);
}

#[test]
fn huge_cases_agree_with_a_sum_over_rows() {
	let mut random = Random(2);
	for _ in 0..20_000 {
		let digits = 1 + random.below(17) as u32;
		let k = 3 + random.below(2 * 10u64.pow(digits) - 3);
		let n = [4 + random.below(4 * k), MAX - random.below(1000)][random.below(2) as usize];
		let [row, column] = [(); 2].map(|()| {
			let near_a_boundary = (k * random.below(3) + random.below(5)).saturating_sub(2);
			let from_edge = [random.below(3 * k), near_a_boundary][random.below(2) as usize] % n;
			[from_edge, n - 1 - from_edge][random.below(2) as usize]
		});
		let case = [n, k, row, column];
		assert_eq!(count_squares(n, k, row, column), rows::count(case), "{case:?}");
	}
}

#[test]
fn huge_cases_have_the_symmetries_of_the_board() {
	let mut random = Random(4);
	for _ in 0..10_000 {
		let n = 1 + random.below(MAX);
		let (k, row, column) = (random.below(n), random.below(n), random.below(n));
		let count = count_squares(n, k, row, column);
		assert_eq!(count, count_squares(n, k, column, row));
		assert_eq!(count, count_squares(n, k, n - 1 - row, column));
		assert_eq!(count_squares(n, MAX, row, column), u128::from(n).pow(2));
	}
}
