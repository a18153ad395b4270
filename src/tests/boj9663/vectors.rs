//! The vector operations and the tables' product, byte by byte, and the counters at their limit.

use crate::program::simd::{Cpu, Portable, Vector, LANES};
use crate::program::table::{product, Table};
use crate::random::Random;
use std::panic::{catch_unwind, AssertUnwindSafe};

/// Every pair of bytes, each in some lane beside different neighbours.
fn check_operations(cpu: impl Cpu) {
	let counting_from = |first: u8, step: u8| {
		Vector(std::array::from_fn(|lane| first.wrapping_add(step.wrapping_mul(lane as u8))))
	};
	for (first_a, first_b) in (0..=255).flat_map(|a| (0..=255).map(move |b| (a, b))) {
		let (a, b) = (counting_from(first_a, 7), counting_from(first_b, 29));
		let (both, sums) = cpu.run(|| (cpu.and(a, b), cpu.add_ones(a, b)));
		for lane in 0..LANES {
			assert_eq!(both.0[lane], a.0[lane] & b.0[lane]);
			let sum = u32::from(a.0[lane]) + b.0[lane].count_ones();
			assert_eq!(u32::from(sums.0[lane]), sum.min(255));
		}
	}
}

fn table(height: usize, width: usize, cell: impl Fn(usize, usize) -> u8) -> Table {
	let mut table = Table::with_room_for(height);
	table.clear(height, width);
	for row in 0..height {
		(0..width).for_each(|column| table.set(row, column, cell(row, column)));
	}
	table
}

fn check_product(cpu: impl Cpu) {
	let mut random = Random(1);
	for (height, width) in [(1, 1), (3, 70), (32, 32), (33, 31), (252, 210)] {
		let mut numbers_below =
			|limit| -> Vec<_> { (0..height * width).map(|_| random.below(limit) as u8).collect() };
		let (dark, light, weights) = (numbers_below(255), numbers_below(255), numbers_below(25));
		let term = |i: usize| u64::from(dark[i]) * u64::from(light[i]) * u64::from(weights[i]);
		let found = product(
			cpu,
			&table(height, width, |co, ce| dark[co * width + ce]),
			&table(width, height, |ce, co| light[co * width + ce]),
			&table(height, width, |co, ce| weights[co * width + ce]),
		);
		assert_eq!(found, (0..height * width).map(term).sum());
	}
}

/// Counters of 254 are multiplied exactly, and a single one of 255 stops the count.
fn check_limit(cpu: impl Cpu) {
	const SIDE: usize = 252;
	let (largest, weights) = (table(SIDE, SIDE, |_, _| 254), table(SIDE, SIDE, |_, _| 24));
	assert_eq!(product(cpu, &largest, &largest, &weights), (SIDE * SIDE) as u64 * 254 * 254 * 24);

	let one_full =
		table(SIDE, SIDE, |row, column| if (row, column) == (251, 40) { 255 } else { 0 });
	for (dark, light) in [(&one_full, &largest), (&largest, &one_full)] {
		let panic = catch_unwind(AssertUnwindSafe(|| product(cpu, dark, light, &weights)));
		assert_eq!(panic.unwrap_err().downcast_ref(), Some(&"a counter is full"));
	}
}

fn check_all(cpu: impl Cpu) {
	check_operations(cpu);
	check_product(cpu);
	check_limit(cpu);
}

#[test]
fn portable_vectors_agree_with_plain_bytes() {
	check_all(Portable);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_vectors_agree_with_plain_bytes() {
	crate::program::avx2::detect().into_iter().for_each(check_all);
}
