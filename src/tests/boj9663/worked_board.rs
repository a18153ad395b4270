//! The examples that the program's comments show, each worked out again.

use crate::comments::{braces, spaced};
use crate::layers::cells;
use crate::naive::{self, set};
use crate::program::board::{diagonals, Choices, Lines, MAX_SETS};
use crate::program::layers::Colour;
use crate::program::listing::Listing;
use crate::program::simd::Portable;
use crate::program::symmetry::{Plan, THIRDS};
use crate::quarters;
use crate::words::{assert_said, assert_shown};
use std::cmp::max_by_key;

const SOURCE: &str = include_str!("../../bin/boj9663.rs");
const N: usize = 6;
const RE: Lines = 0b01_0001;
const RO: Lines = 0b10_0010;

/// The plan that has this odd set.
fn plan_with(n: usize, odd_set: Lines) -> Plan {
	Plan::all(n).into_iter().find(|it| it.odds.sets.contains(&odd_set)).unwrap()
}

/// The plan for k = 2. The header shows its sets in order of index.
fn plan() -> Plan {
	plan_with(N, RO)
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
	let quarter = |row: usize, column: usize| [["D", "L"], ["l", "d"]][row % 2][column % 2];
	let picture = spaced(&solutions[0], |&(row, queen)| {
		let quarters = spaced(0..N, |column| quarter(row, column));
		let board = spaced(0..N, |column| if column == queen { quarter(row, column) } else { "." });
		format!("{row} {quarters} … {row} {board} …\n")
	});
	assert_shown(SOURCE, &picture);
}

#[test]
fn the_layer_is_as_shown() {
	let Plan { evens, odds, .. } = plan();
	let (packed, swept) = (Listing::new(N, &evens, &evens), Listing::new(N, &odds, &odds));
	let name = |squares: &[u8]| format!("[{} {}]", squares[0] % 3 * 2, squares[1] % 3 * 2);
	let placements = packed.placements(index(&evens, RE), 0, MAX_SETS);
	let names: Vec<_> = placements.map(|it| name(&it.squares)).collect();
	assert_eq!(names.len(), 4);
	let names = [&names[1], &names[0], "- -", &names[3], &names[2]].join(" ");
	let sets = spaced(&evens.sets, |&it| braces(it));

	let mut dark = Colour::new(&packed, &swept);
	dark.pack(index(&evens, RE), 3);
	let lanes = |squares: &[u8]| dark.piles[0].layers[0].fitting(Portable, squares).0;
	let filled = lanes(&[]);
	// The two bits of each lane, with `empty` where no placement is.
	let bits = |squares: &[u8], empty: &str| {
		assert!(lanes(squares)[..3].iter().all(|&lane| lane <= 0b11), "only two bits are in use");
		spaced(0..3, |lane| {
			spaced([1, 0], |bit| match (filled[lane] >> bit & 1, lanes(squares)[lane] >> bit & 1) {
				(0, 0) => empty.to_string(),
				(_, value) => value.to_string(),
			})
		})
	};
	let square = |row: u8, column: u8| row / 2 * 3 + column / 2;
	let (upper, lower) = (square(1, 5), square(5, 3));
	let picture = [
		format!("lane, for Ce {sets}"),
		format!("bit {}", spaced(0..3, |_| "1 0")),
		format!("placement {names}"),
		format!("row 1, column 5 {}", bits(&[upper], "-")),
		format!("row 5, column 3 {}", bits(&[lower], "-")),
		format!("AND {}", bits(&[upper, lower], "0")),
		format!("ones {}", spaced(&lanes(&[upper, lower])[..3], |lane| lane.count_ones())),
	];
	assert_shown(SOURCE, &picture.join("\n"));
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
	let columns = spaced(&evens.sets, |&it| braces(it));
	let rows = spaced(odds.sets.iter().zip(table), |(&co, counts)| {
		format!("{} {}\n", braces(co), spaced(counts, |count| count))
	});
	assert_shown(SOURCE, &format!("Ce {columns}\nCo {rows}"));
}

#[test]
fn the_solution_stands_for_all_four() {
	let plan = plan();
	let (re, ro) = (index(&plan.evens, RE), index(&plan.odds, RO));
	let (ce, co) = (index(&plan.evens, set([0, 2])), index(&plan.odds, set([3, 5])));
	assert_eq!([re, ro, ce, co], [1, 1, 0, 0]);
	assert_eq!(plan.limits(re), (2, 2));
	assert_eq!(plan.weight(re, ro, ce, co), 4 * THIRDS);
	let split = (RE | RO, set([0, 2, 3, 5]));
	assert_eq!(quarters::images(N, split.0, split.1)[3], split, "it is its own half turn");
}

#[test]
fn the_twins_and_ranks_are_as_shown() {
	let plans = [(plan(), set([0, 2, 4])), (plan_with(8, set([1, 3])), set([0, 2, 4, 6]))];
	let row = |show: fn(Lines, Lines) -> Lines| {
		spaced(&plans, |(plan, all)| spaced(&plan.evens.sets, |&it| braces(show(it, all ^ it))))
	};
	let sets = row(|set, _| set);
	let twins = row(|_, twin| twin);
	let ranks = row(|set, twin| max_by_key(set, twin, naive::order));
	let odds = spaced(&plans, |(plan, _)| spaced(&plan.odds.sets, |&it| braces(it)));
	let indexes = spaced(&plans, |(plan, _)| spaced(0..plan.evens.sets.len(), |index| index));
	let tasks = spaced(&plans, |(plan, _)| {
		spaced(0..plan.evens.sets.len(), |re| if plan.tasks.contains(&re) { "yes" } else { "no" })
	});
	let picture = [
		format!("index {indexes}"),
		format!("even set {sets}"),
		format!("its twin {twins}"),
		format!("its rank {ranks}"),
		format!("odd set {odds}"),
		format!("can be Re {tasks}"),
	];
	assert_shown(SOURCE, &picture.join("\n"));
}

#[test]
fn the_odd_board_is_as_shown() {
	let middle = set([3]);
	let plan = plan_with(7, middle);
	let sets = spaced(&plan.evens.sets, |&it| braces(it));
	let twins = spaced(&plan.evens.sets, |&it| braces(naive::reversed(7, it)));
	assert_shown(SOURCE, &format!("even set {sets}\nits twin {twins}"));

	let (re, ce, odd) = (set([0, 6]), set([2, 4]), index(&plan.odds, middle));
	assert_said(SOURCE, &format!("Take Re = {} and Ce = {},", braces(re), braces(ce)));
	let weight = plan.weight(index(&plan.evens, re), odd, index(&plan.evens, ce), odd) / THIRDS;
	assert_said(SOURCE, &format!("= {} ties, and a weight of {weight}.", 8 / weight));
	assert_eq!(quarters::weight(7, ce | middle, re | middle), 0);
}

#[test]
fn the_diagonals_are_numbered_as_shown() {
	let picture = spaced(0..N, |row| {
		let square = |direction: usize, column: usize| match (row + column) % 2 {
			naive::DARK => diagonals(N, row, column)[direction].to_string(),
			_ => ".".to_string(),
		};
		spaced(0..2 * N, |place| square(place / N, place % N)) + "\n"
	});
	assert_shown(SOURCE, &picture);
}

#[test]
fn the_half_turn_is_as_said() {
	const SQUARE: usize = 1;
	let Plan { evens, .. } = plan();
	let packed = Listing::new(N, &evens, &evens);
	let both = [packed.diagonals[SQUARE], packed.half_turned().diagonals[SQUARE]];
	assert_eq!(both, [diagonals(N, 0, 2), diagonals(N, 5, 3)]);
	let [before, after] = both.map(|[rising, falling]| format!("{rising} and {falling}"));
	assert_said(SOURCE, &format!("(0, 2) becomes (5, 3), and both are square {SQUARE}."));
	assert_said(SOURCE, &format!("from {before} to {after}"));
}

#[test]
fn the_piles_are_as_shown() {
	let placements = naive::boards(RE, set([0, 2, 4]), |_| true);
	let centre = |queens: &[naive::Square]| {
		u8::from(queens.iter().any(|&(row, column)| diagonals(N, row, column).contains(&0)))
	};
	let names = spaced(&placements, |it| format!("[{} {}]", it[0].1, it[1].1));
	let centres = spaced(&placements, |it| centre(it));
	let piles = spaced([0, 1], |pile| {
		let marks = spaced(&placements, |it| if centre(it) & pile == 0 { "in" } else { "-" });
		format!("pile for centre {pile} {marks}\n")
	});
	assert_shown(SOURCE, &format!("packed placement {names}\nits own centre {centres}\n{piles}"));
}
