//! The examples in the headers of the lower rungs, each worked out again from plain squares.

use crate::comments::{assert_shown, braces, spaced};
use crate::naive::{self, columns_of, set, Square, DARK, LIGHT};
use crate::quarters;

#[test]
fn the_bit_masks_are_as_shown() {
	const N: usize = 4;
	let solution = &naive::boards(set(0..N), set(0..N), |_| true)[0];
	let mut picture = "board free rising falling safe\n".to_string();
	for row in 0..N {
		let above = &solution[..row];
		let free = |column| above.iter().all(|&(_, c)| c != column);
		let rising = |column| above.iter().any(|&(r, c)| r + c == row + column);
		let falling = |column| above.iter().any(|&(r, c)| r + column == row + c);
		let safe = |column| free(column) && !rising(column) && !falling(column);
		let masks: [&dyn Fn(usize) -> bool; 4] = [&free, &rising, &falling, &safe];
		let masks = spaced(masks, |mask| spaced(0..N, |column| u8::from(mask(column))));
		let board = spaced(0..N, |column| if solution[row].1 == column { 'Q' } else { '.' });
		picture += &format!("row {row} {board} {masks}\n");
	}
	assert_shown(include_str!("../../textbook/queens_bit_masks.rs"), &picture);
}

#[test]
fn the_colours_are_as_shown() {
	const SOURCE: &str = include_str!("../../textbook/queens_colours.rs");
	const N: usize = 7;
	let all = set(0..N);
	let (rows, columns) = (set([2, 3, 4]), set([0, 3, 6]));
	let lines = [(rows, columns), (all ^ rows, all ^ columns)];
	let colour_of = |(row, column): Square| (row + column) % 2;
	let halves = [DARK, LIGHT].map(|colour| {
		naive::boards(lines[colour].0, lines[colour].1, |square| colour_of(square) == colour)
	});
	for ways in &halves {
		let mirrored = ways[0].iter().map(|&(row, column)| (row, N - 1 - column));
		assert_eq!(ways[1..], [mirrored.collect::<Vec<_>>()]);
	}

	let queen = |square: Square| {
		let colour = colour_of(square);
		halves[colour][0].contains(&square).then_some(['D', 'L'][colour])
	};
	let in_solution = |square| queen(square).unwrap_or(['#', '.'][colour_of(square)]);
	let in_half = |colour: usize, square @ (row, column): Square| {
		let (rows, columns) = lines[colour];
		let is_own = colour_of(square) == colour && (rows >> row) & (columns >> column) & 1 == 1;
		if is_own {
			queen(square).unwrap_or('o')
		} else {
			'.'
		}
	};
	let picture = spaced(0..N, |row| {
		let half = |colour| spaced(0..N, |column| in_half(colour, (row, column)));
		let solution = spaced(0..N, |column| in_solution((row, column)));
		format!("{row} {solution} {} {}\n", half(DARK), half(LIGHT))
	});
	assert_shown(SOURCE, &picture);
	assert_shown(SOURCE, &format!("R = {} and C = {}.", braces(rows), braces(columns)));

	let mut solutions = naive::boards(all, all, |_| true);
	solutions.iter_mut().for_each(|queens| queens.retain(|&square| colour_of(square) == DARK));
	solutions.retain(|dark| set(dark.iter().map(|queen| queen.0)) == rows);
	solutions.retain(|dark| columns_of(dark) == columns);
	let [dark, light] = halves.map(|ways| ways.len());
	assert_shown(SOURCE, &format!("{dark} * {light} = {} solutions.", solutions.len()));
}

#[test]
fn the_eight_images_are_as_shown() {
	const N: usize = 6;
	let images = quarters::images(N, set([1, 2, 4, 5]), set([2, 3, 4, 5]));
	for &(rows, columns) in &images[..4] {
		let lines = [rows, columns, rows & set([0, 2, 4])].into_iter().flat_map(naive::list);
		assert_shown(include_str!("../../textbook/queens_quarters.rs"), &spaced(lines, |it| it));
	}
	let weights = images.map(|(rows, columns)| quarters::weight(N, rows, columns) / 3);
	assert_eq!(weights, [4, 0, 0, 0, 4, 0, 0, 0]);
}
