//! The sets, the diagonals' numbers and the listed placements.

use crate::naive::{self, Square};
use crate::program::board::{diagonals, Choices, Lines, MAX_DIAGONALS, MAX_SETS};
use crate::program::listing::Listing;
use crate::program::symmetry::Plan;
use crate::random::Random;

fn squares(rows: Lines, columns: Lines) -> Vec<Square> {
	let across = |row| naive::list(columns).into_iter().map(move |column| (row, column));
	naive::list(rows).into_iter().flat_map(across).collect()
}

#[test]
fn choices_are_all_the_sets_of_one_size() {
	let from = naive::set([1, 3, 5, 7, 9]);
	for size in 0..=5 {
		let is_chosen = |set: &Lines| set & !from == 0 && set.count_ones() as usize == size;
		let expected: Vec<_> = (0..=from).filter(is_chosen).collect();
		assert_eq!(Choices::all(from, size).sets, expected);
	}
	assert_eq!(Choices::all(naive::set(0..10), 5).sets.len(), MAX_SETS);
}

#[test]
fn squares_of_one_colour_share_a_number_exactly_when_they_share_a_diagonal() {
	for n in 1..=20 {
		let board = squares(naive::set(0..n), naive::set(0..n));
		for &a in &board {
			let numbers = diagonals(n, a.0, a.1);
			assert!(numbers.iter().all(|&number| usize::from(number) < MAX_DIAGONALS));
			for &b in board.iter().filter(|b| (a.0 + a.1 + b.0 + b.1) % 2 == 0) {
				let is_shared = diagonals(n, b.0, b.1).iter().any(|it| numbers.contains(it));
				assert_eq!(is_shared, naive::share_a_diagonal(a, b), "N = {n}: {a:?}, {b:?}");
			}
		}
	}
}

/// Compares a random set of rows with a plain search. `squares` is the quarter, as it is numbered.
fn check(
	n: usize,
	listing: &Listing,
	sets: [&Choices; 2],
	squares: &[Square],
	random: &mut Random,
) {
	let rows = random.below(listing.row_sets as u64) as usize;
	let [row_sets, column_sets] = sets;
	let numbers: Vec<_> = squares.iter().map(|&(row, column)| diagonals(n, row, column)).collect();
	assert_eq!(listing.diagonals, numbers);

	let mut listed = Vec::new();
	for centre in 0..listing.centres {
		for placement in listing.placements(rows, centre, MAX_SETS) {
			let on = || placement.squares[..listing.queens].iter().map(|&it| usize::from(it));
			let mut queens: Vec<_> = on().map(|square| squares[square]).collect();
			queens.sort();
			let used: u64 = on().flat_map(|square| numbers[square]).map(|bit| 1 << bit).sum();
			assert_eq!(used % listing.centres as u64, centre as u64);
			assert_eq!(column_sets.sets[usize::from(placement.index)], naive::columns_of(&queens));
			listed.push(queens);
		}
	}
	let mut expected = naive::boards(row_sets.sets[rows], column_sets.from, |_| true);
	expected.retain(|queens| column_sets.sets.contains(&naive::columns_of(queens)));
	listed.sort();
	expected.sort();
	assert_eq!(listed, expected, "N = {n}");
}

#[test]
fn each_quarter_lists_what_a_plain_search_finds() {
	let mut random = Random(1);
	for n in 0..=18 {
		for Plan { evens, odds, .. } in Plan::all(n) {
			let (other_evens, other_odds) = (evens.others(), odds.others());
			for (packed, swept) in [
				([&evens, &evens], [&odds, &odds]),
				([&other_evens, &other_odds], [&other_odds, &other_evens]),
			] {
				let listing = Listing::new(n, packed[0], packed[1]);
				let mut quarter = squares(packed[0].from, packed[1].from);
				check(n, &listing, packed, &quarter, &mut random);

				quarter = squares(swept[0].from, swept[1].from);
				if n % 2 == 0 {
					quarter.reverse();
					check(n, &listing.half_turned(), swept, &quarter, &mut random);
				} else {
					check(n, &Listing::new(n, swept[0], swept[1]), swept, &quarter, &mut random);
				}
			}
		}
	}
}
