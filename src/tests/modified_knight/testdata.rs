//! The cases in `testdata`: their answers are right, and they tell right programs from wrong ones.

use crate::rows;
use crate::textbook::reachable_by_stepping;
use std::path::Path;

/// N, K, R and C.
type Case = [u64; 4];

/// The cases in these files, each with its expected answer, which is checked by `derive`.
fn checked_cases(names: &[&str]) -> Vec<(Case, u128)> {
	let mut all = Vec::new();
	for name in names {
		let input = read(&format!("{name}.in"));
		let numbers: Vec<u64> = input.split_whitespace().map(|it| it.parse().unwrap()).collect();
		let output = read(&format!("{name}.out"));
		assert_eq!(numbers.len(), 4 * output.lines().count(), "{name}");
		for (case, answer) in numbers.chunks(4).zip(output.lines()) {
			let (case, answer) = (case.try_into().unwrap(), answer.parse().unwrap());
			assert_eq!(answer, derive(case), "{name}.out, on the left, for the case {case:?}");
			all.push((case, answer));
		}
	}
	all
}

fn read(file: &str) -> String {
	let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/modified_knight");
	std::fs::read_to_string(folder.join(file)).unwrap()
}

fn search([n, k, row, column]: Case) -> u128 {
	reachable_by_stepping(n as i64, k as i64, (row as i64, column as i64)).len() as u128
}

/// A right count, without the program. Tiny boards repeat every two moves from the fourth on.
fn derive(case: Case) -> u128 {
	match case {
		[_, 0..=2, _, _] => search(case),
		[n @ 1..=3, k, row, column] => search([n, k.min(4 + k % 2), row, column]),
		_ => rows::count(case),
	}
}

#[test]
fn the_largest_expected_outputs_follow_from_a_sum_over_rows() {
	assert_eq!(checked_cases(&["largest_values", "many_large_cases"]).len(), 1010);
}

/// Each of these is right but for one plausible slip.
#[test]
fn the_cases_that_a_search_can_run_fail_wrong_solutions() {
	type Solution = fn(Case) -> u128;
	let wrong_solutions: [(&str, Solution); 10] = [
		("stops after N / 2 + 3 moves", |[n, k, r, c]| derive([n, k.min(n / 2 + 3), r, c])),
		("stops after 64 moves", |[n, k, r, c]| derive([n, k.min(64), r, c])),
		("holds at most 64 columns", |[n, k, r, c]| match r.max(c) {
			0..=63 => derive([n.min(64), k, r, c]),
			_ => derive([n, k, r, c]),
		}),
		("takes the board as full one square too soon", |case @ [n, k, _, _]| {
			if n >= 4 && k >= 3 && 3 * k >= 2 * (n - 1) - 1 {
				return u128::from(n).pow(2);
			}
			derive(case)
		}),
		("uses the formula for K = 2 on large boards", |case| match case {
			[20..=u64::MAX, 2, _, _] => rows::count(case),
			_ => derive(case),
		}),
		("uses the formula on 3 x 3", |case| match case {
			[3, 3..=u64::MAX, _, _] => rows::count(case),
			_ => derive(case),
		}),
		("takes 3 x 3 as settled after three moves", |case| match case {
			[3, k, r, c] => derive([3, k.min(3), r, c]),
			_ => derive(case),
		}),
		("forgets that 1 x 1 has no move", |case| derive(case).max(1)),
		("ignores an edge that is 2K - 1 away", |[n, k, r, c]| {
			let is_just_short = k >= 3 && r == 2 * k - 1 && n - 1 - r.max(c) >= 2 * k;
			derive([n + u64::from(is_just_short), k, r + u64::from(is_just_short), c])
		}),
		("counts from 1", |[n, k, r, c]| derive([n, k, r.max(1) - 1, c.max(1) - 1])),
	];
	let cases = checked_cases(&[
		"small_boards",
		"few_moves",
		"octagon_meets_edges",
		"every_move_count",
		"board_fills",
		"long_walks",
	]);
	let failures = |solve: Solution| cases.iter().filter(|it| solve(it.0) != it.1).count();
	for (slip, solve) in wrong_solutions {
		assert!(failures(solve) > 0, "no case fails a solution that {slip}");
	}
}
