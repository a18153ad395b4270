//! dark(R, C) and light(R, C), lane by lane, against the plain search.

use crate::naive::{self, DARK, LIGHT};
use crate::program::board::Choices;
use crate::program::layers::Colour;
use crate::program::listing::Listing;
use crate::program::simd::{Cpu, Portable, LANES};
use crate::program::symmetry::Plan;
use crate::program::table::Table;
use crate::random::Random;

/// The top left corner of a table, row by row.
pub fn cells(table: &Table, height: usize, width: usize) -> Vec<Vec<u8>> {
	let mut table = table.clone();
	let mut cell = |row, column: usize| table.row_mut(row)[column / LANES].0[column % LANES];
	(0..height).map(|row| (0..width).map(|column| cell(row, column)).collect()).collect()
}

/// Packs and sweeps random rows, with and without limits. Returns the sum of the counts checked.
/// A quarter is given as its choices of rows and of columns.
fn check_colour(
	cpu: impl Cpu,
	n: usize,
	colour: usize,
	[packed_rows, packed_columns]: [&Choices; 2],
	[swept_rows, swept_columns]: [&Choices; 2],
	random: &mut Random,
) -> usize {
	let packed = Listing::new(n, packed_rows, packed_columns);
	let swept = Listing::new(n, swept_rows, swept_columns);
	let mut counter = Colour::new(&packed, &swept);
	let mut below = |limit: usize| random.below(limit as u64) as usize;
	let mut checked = 0;
	for is_limited in [false, true, false] {
		let (re, ro) = (below(packed.row_sets), below(swept.row_sets));
		let width = packed.column_sets - if is_limited { below(packed.column_sets) } else { 0 };
		let height = swept.column_sets - if is_limited { below(swept.column_sets) } else { 0 };

		let ways = naive::ways(n, colour, packed_rows.sets[re] | swept_rows.sets[ro]);
		let mut expected = vec![vec![0; packed.column_sets]; swept.column_sets];
		for (row, swept_set) in expected.iter_mut().zip(&swept_columns.sets).take(height) {
			for (cell, packed_set) in row.iter_mut().zip(&packed_columns.sets).take(width) {
				*cell = ways[swept_set | packed_set];
				checked += usize::from(*cell);
			}
		}

		counter.pack(re, width);
		let found = cells(counter.sweep(cpu, ro, height), swept.column_sets, packed.column_sets);
		assert_eq!(found, expected, "N = {n}, colour {colour}, rows {re} and {ro}");
	}
	checked
}

/// From N = 14 there are several bands, and from N = 15 several piles.
fn check_both_colours(cpu: impl Cpu) {
	let mut random = Random(1);
	for n in 0..=17 {
		let mut checked = 0;
		for Plan { evens, odds, .. } in Plan::all(n) {
			checked += check_colour(cpu, n, DARK, [&evens, &evens], [&odds, &odds], &mut random);
			let (evens, odds) = (evens.others(), odds.others());
			checked += check_colour(cpu, n, LIGHT, [&evens, &odds], [&odds, &evens], &mut random);
		}
		assert!(checked > 0, "N = {n}: only zeros were compared");
	}
}

#[test]
fn portable_counts_agree_with_the_plain_search() {
	check_both_colours(Portable);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_counts_agree_with_the_plain_search() {
	let cpu = crate::program::avx2::detect();
	assert_eq!(cpu.is_some(), is_x86_feature_detected!("avx2"));
	cpu.into_iter().for_each(check_both_colours);
}
