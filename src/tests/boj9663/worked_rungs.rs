//! The examples in the headers of the lower rungs, each worked out again from plain squares.

use crate::comments::{braces, spaced};
use crate::naive::{self, columns_of, set, Square, DARK, LIGHT};
use crate::quarters;
use crate::words::{assert_said, assert_shown};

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
	assert_said(SOURCE, &format!("R = {} and C = {}.", braces(rows), braces(columns)));

	let mut solutions = naive::boards(all, all, |_| true);
	solutions.iter_mut().for_each(|queens| queens.retain(|&square| colour_of(square) == DARK));
	solutions.retain(|dark| set(dark.iter().map(|queen| queen.0)) == rows);
	solutions.retain(|dark| columns_of(dark) == columns);
	let [dark, light] = halves.map(|ways| ways.len());
	assert_said(SOURCE, &format!("{dark} * {light} = {} solutions.", solutions.len()));
}

#[test]
fn the_eight_images_are_as_shown() {
	const SOURCE: &str = include_str!("../../textbook/queens_quarters.rs");
	const N: usize = 6;
	let (even, odd) = (set([0, 2, 4]), set([1, 3, 5]));
	let (rows, columns) = (set([1, 2, 4, 5]), set([2, 3, 4, 5]));
	let images = quarters::images(N, rows, columns);
	let listed = |lines| spaced(naive::list(lines), |line| line);

	// Each key beside its name, once it is seen to be the set of that name.
	let named = |key, name: &str| {
		let lines = if name.contains('R') { rows } else { columns };
		let lines = if name.starts_with('~') { !lines } else { lines };
		let meant = if name.ends_with("o reversed") {
			naive::reversed(N, lines & odd)
		} else {
			lines & even
		};
		assert_eq!(key, meant, "{name}");
		format!("{} ({name})", listed(key))
	};
	let labels = [
		("as it is", "Re", "Ce"),
		("left to right", "~Re", "~Co reversed"),
		("upside down", "~Ro reversed", "~Ce"),
		("both", "Ro reversed", "Co reversed"),
	];
	let table = spaced(labels.into_iter().zip(images), |((flip, name, transposed), (r, c))| {
		let keys = [named(r & even, name), named(c & even, transposed)].join(" ");
		format!("{flip} {} {} {keys}\n", listed(r), listed(c))
	});
	assert_shown(SOURCE, &format!("R C key key of the transpose\n{table}"));

	let greatest = images.map(|(rows, _)| rows & even).into_iter().max_by_key(naive::order);
	assert_said(SOURCE, &format!("The greatest key is {},", listed(greatest.unwrap())));
	let weights = images.map(|(rows, columns)| quarters::weight(N, rows, columns) / 3);
	assert_eq!(weights, [4, 0, 0, 0, 4, 0, 0, 0]);
	assert_said(SOURCE, &format!("a weight of 8 / {} each", 8 / weights[0]));
}
