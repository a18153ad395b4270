//! The weights: against the rule in its plain form, and against families found by turning boards.

use crate::naive::{self, Square};
use crate::program::board::{Choices, Lines};
use crate::program::symmetry::{Plan, THIRDS};
use crate::quarters;
use std::collections::BTreeMap;

const EVEN: Lines = 0x5555_5555;
const ODD: Lines = !EVEN;

/// R and C.
type Split = (Lines, Lines);

/// Some board with this split, whatever its diagonals: each quarter's rows paired with its columns.
fn board_of(n: usize, (rows, columns): Split) -> Vec<Square> {
	let all = naive::set(0..n);
	let pair = |rows, columns| naive::list(rows).into_iter().zip(naive::list(columns));
	pair(rows & EVEN, columns & EVEN)
		.chain(pair(rows & ODD, columns & ODD))
		.chain(pair(all & !rows & EVEN, all & !columns & ODD))
		.chain(pair(all & !rows & ODD, all & !columns & EVEN))
		.collect()
}

fn split_of(board: &[Square]) -> Split {
	let dark = || board.iter().filter(|(row, column)| (row + column) % 2 == naive::DARK);
	(naive::set(dark().map(|queen| queen.0)), naive::set(dark().map(|queen| queen.1)))
}

/// The least split among the eight turns and flips of the board.
fn family(n: usize, split: Split) -> Split {
	let mut board = board_of(n, split);
	assert_eq!((board.len(), split_of(&board)), (n, split));
	let mut least = split;
	for step in 0..8 {
		for (row, column) in &mut board {
			if step % 2 == 0 {
				std::mem::swap(row, column);
			} else {
				*row = n - 1 - *row;
			}
		}
		least = least.min(split_of(&board));
	}
	least
}

fn every_split(n: usize) -> Vec<Split> {
	let mut splits = Vec::new();
	for k in 0..=n / 2 {
		let evens = Choices::all(naive::set(0..n) & EVEN, k + n % 2).sets;
		let odds = Choices::all(naive::set(0..n) & ODD, k).sets;
		let both: Vec<_> = evens.iter().flat_map(|e| odds.iter().map(move |o| e | o)).collect();
		splits.extend(both.iter().flat_map(|&rows| both.iter().map(move |&set| (rows, set))));
	}
	splits
}

/// The splits within the limits, and their weights in thirds.
fn kept_splits(n: usize) -> BTreeMap<Split, u64> {
	let mut kept = BTreeMap::new();
	for plan in Plan::all(n) {
		let lines = |even: usize, odd: usize| plan.evens.sets[even] | plan.odds.sets[odd];
		for &re in &plan.tasks {
			let (even_limit, odd_limit) = plan.limits(re);
			for ro in 0..odd_limit {
				for ce in 0..even_limit {
					for co in 0..odd_limit {
						let weight = plan.weight(re, ro, ce, co).into();
						let split = (lines(re, ro), lines(ce, co));
						assert_eq!(kept.insert(split, weight), None, "{split:?} counts twice");
					}
				}
			}
		}
	}
	kept
}

#[test]
fn the_limits_and_weights_are_those_of_the_plain_rule() {
	for n in 0..=13 {
		let weigh = |split: Split| (split, quarters::weight(n, split.0, split.1));
		let counted = every_split(n).into_iter().map(weigh).filter(|&(_, weight)| weight > 0);
		assert_eq!(kept_splits(n), counted.collect(), "N = {n}");
	}
}

#[test]
fn the_weights_in_each_family_add_up_to_its_size() {
	for n in 0..=11 {
		let mut sizes = BTreeMap::new();
		for split in every_split(n) {
			*sizes.entry(family(n, split)).or_insert(0) += u64::from(THIRDS);
		}
		let mut weights = BTreeMap::new();
		for (split, weight) in kept_splits(n) {
			*weights.entry(family(n, split)).or_insert(0) += weight;
		}
		assert_eq!(weights, sizes, "N = {n}");
	}
}

/// Every tie counts, so a little more than one in eight is left.
#[test]
fn about_one_split_in_eight_is_kept() {
	for n in [12, 13] {
		let one_in = every_split(n).len() / kept_splits(n).len();
		assert!((6..8).contains(&one_in), "N = {n}: one in {one_in}");
	}
}
