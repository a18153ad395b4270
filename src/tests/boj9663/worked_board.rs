//! The numbers that the comments show for the 6 x 6 board, read from those comments.

use crate::layers::cells;
use crate::naive::{self, set};
use crate::program::board::{diagonals, Choices, Lines, MAX_SETS};
use crate::program::layers::Colour;
use crate::program::listing::Listing;
use crate::program::simd::Portable;
use crate::program::symmetry::{Plan, THIRDS};
use crate::quarters;

const SOURCE: &str = include_str!("../../bin/boj9663.rs");
const RUNG: &str = include_str!("../../textbook/queens_quarters.rs");
const N: usize = 6;
const RE: Lines = 0b01_0001;
const RO: Lines = 0b10_0010;

/// The last `count` words of the header's line that begins with `label`.
fn shown(label: &str, count: usize) -> Vec<&'static str> {
	let mut lines = SOURCE.lines().filter_map(|line| line.strip_prefix("//! "));
	let line = lines.find(|line| line.trim_start().starts_with(label)).expect(label);
	let words: Vec<_> = line.split_whitespace().collect();
	words[words.len() - count..].to_vec()
}

/// The plan for k = 2. The header shows its sets in order of index.
fn plan() -> Plan {
	Plan::all(N).into_iter().find(|it| it.odds.sets.contains(&RO)).unwrap()
}

fn index(choices: &Choices, set: Lines) -> usize {
	choices.sets.iter().position(|&it| it == set).unwrap()
}

#[test]
fn the_board_is_the_one_solution_with_those_dark_rows() {
	let mut solutions = naive::boards(set(0..N), set(0..N), |_| true);
	let is_dark = |&(row, column): &naive::Square| (row + column) % 2 == naive::DARK;
	solutions.retain(|it| set(it.iter().copied().filter(is_dark).map(|(row, _)| row)) == RE | RO);
	assert_eq!(solutions.len(), 1);
	for &(row, column) in &solutions[0] {
		let mut squares = ["."; N];
		squares[column] = [["D", "L"], ["l", "d"]][row % 2][column % 2];
		assert!(SOURCE.contains(&format!("  {row}  {}", squares.join(" "))), "row {row}");
	}
}

#[test]
fn the_layer_is_as_shown() {
	let Plan { evens, odds, .. } = plan();
	let (packed, swept) = (Listing::new(N, &evens, &evens), Listing::new(N, &odds, &odds));
	let name = |squares: &[u8]| format!("[{} {}]", squares[0] % 3 * 2, squares[1] % 3 * 2);
	let placements = packed.placements(index(&evens, RE), 0, MAX_SETS);
	let names: Vec<_> = placements.map(|it| name(&it.squares)).collect();
	let expected = [&names[1], &names[0], "- -", &names[3], &names[2]].join(" ");
	assert_eq!((names.len(), shown("placement  ", 10).join(" ")), (4, expected));

	let mut dark = Colour::new(&packed, &swept);
	dark.pack(index(&evens, RE), 3);
	let square = |row: u8, column: u8| row / 2 * 3 + column / 2;
	let (upper, lower) = (square(1, 5), square(5, 3));
	for (label, squares) in
		[("row 1, column 5", &[upper][..]), ("row 5, column 3", &[lower]), ("AND", &[upper, lower])]
	{
		let lanes = dark.piles[0].layers[0].fitting(Portable, squares).0;
		let bits: String = lanes[..3].iter().map(|lane| format!("{lane:02b}")).collect();
		assert_eq!(shown(label, 6).concat().replace('-', "0"), bits, "{label}");
	}
}

#[test]
fn the_dark_table_is_as_shown() {
	let Plan { evens, odds, .. } = plan();
	assert_eq!(evens.sets, [[0, 2], [0, 4], [2, 4]].map(set));
	assert_eq!(odds.sets, [[3, 5], [1, 5], [1, 3]].map(set));
	let (packed, swept) = (Listing::new(N, &evens, &evens), Listing::new(N, &odds, &odds));
	let mut dark = Colour::new(&packed, &swept);
	dark.pack(index(&evens, RE), 3);
	let table = cells(dark.sweep(Portable, index(&odds, RO), 3), 3, 3);
	for (label, counts) in ["Co {3, 5}", "{1, 5}", "{1, 3}"].into_iter().zip(table) {
		let counts: Vec<_> = counts.iter().map(u8::to_string).collect();
		assert_eq!(shown(label, 3), counts, "{label}");
	}
}

#[test]
fn the_solution_stands_for_all_four() {
	let plan = plan();
	let (re, ro) = (index(&plan.evens, RE), index(&plan.odds, RO));
	let (ce, co) = (index(&plan.evens, set([0, 2])), index(&plan.odds, set([3, 5])));
	assert_eq!([re, ro, ce, co], [1, 1, 0, 0]);
	assert_eq!(plan.limits(re), (2, 2));
	assert_eq!(plan.weight(re, ro, ce, co), 4 * THIRDS);
}

/// Whether some line of `source` has these words in a row.
fn shows(source: &str, words: &[String]) -> bool {
	let has_them = |line: &str| {
		let line: Vec<_> = line.split_whitespace().collect();
		line.windows(words.len()).any(|window| window == words)
	};
	source.lines().any(has_them)
}

#[test]
fn the_diagonals_are_numbered_as_shown() {
	for row in 0..N {
		let square = |direction: usize, column: usize| match (row + column) % 2 {
			naive::DARK => diagonals(N, row, column)[direction].to_string(),
			_ => ".".to_string(),
		};
		let words: Vec<_> = (0..2 * N).map(|place| square(place / N, place % N)).collect();
		assert!(shows(SOURCE, &words), "{words:?}");
	}
}

#[test]
fn the_eight_images_are_as_shown() {
	let images = quarters::images(N, set([1, 2, 4, 5]), set([2, 3, 4, 5]));
	for (rows, columns) in &images[..4] {
		let parts = [*rows, *columns, rows & set([0, 2, 4])];
		let words: Vec<_> =
			parts.into_iter().flat_map(naive::list).map(|it| it.to_string()).collect();
		assert!(shows(RUNG, &words), "{words:?}");
	}
	let weights = images.map(|(rows, columns)| quarters::weight(N, rows, columns) / 3);
	assert_eq!(weights, [4, 0, 0, 0, 4, 0, 0, 0]);
}
