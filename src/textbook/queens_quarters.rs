//! N-Queens quarter by quarter, with symmetry: the sum that `boj9663` makes fast, in plain loops.
//!
//! # Quarters
//!
//! A *split* is a choice of the rows R and columns C that the dark queens get. `queens_colours.rs`
//! searches a colour's even rows again for each choice of its odd rows. So cut each colour in two.
//! Write Re and Ro for the even and the odd rows in R, and Ce and Co likewise for C. A ~ means
//! "the others": ~Re is the even rows that are not in Re.
//!
//! ```text
//!              even columns         odd columns
//! even rows    dark:   Re,  Ce      light: ~Re, ~Co
//! odd rows     light: ~Ro, ~Ce      dark:   Ro,  Co
//! ```
//!
//! A *placement* is queens on one quarter, none attacking another. The two quarters of a colour
//! share no row or column. So dark(R, C) is the number of pairs, a placement on (Re, Ce) and one on
//! (Ro, Co), with no diagonal in common; and likewise for light. We list each quarter's placements
//! once, and use them for every split.
//!
//! # Symmetry
//!
//! The mirror image of a solution is a solution: so a contestant tries only half of the first row,
//! and doubles. A board can be flipped and turned in eight ways, so a split has eight *images*,
//! all with the same number of solutions. So count as few of them as we can, each with a *weight*.
//! To pick those, give each split a *key*, by any recipe at all.
//!
//! > **The rule.** A split counts only if none of its eight images has a greater key. Its weight is
//! > 8 / ties, where *ties* is how many of the eight have its key, itself included.
//!
//! Take a split of the 6 x 6 board. Our key is Re, compared by size and then as a binary number. A
//! flip *reverses* the rows or the columns: i becomes N - 1 - i. On an even board it also changes
//! every square's colour, so dark takes what light had. To transpose is to swap R and C. Here are
//! four images, and each one's transpose. The names in brackets are sets of the split as it is.
//!
//! ```text
//!                 R          C          key                       key of the transpose
//! as it is        1 2 4 5    2 3 4 5    2 4   (Re)                2 4   (Ce)
//! left to right   0 3        4 5        0     (~Re)               4     (~Co reversed)
//! upside down     2 5        0 1        2     (~Ro reversed)      0     (~Ce)
//! both            0 1 3 4    0 1 2 3    0 4   (Ro reversed)       0 2   (Co reversed)
//! ```
//!
//! The greatest key is 2 4, which the split shares with its transpose. So those two count, with a
//! weight of 8 / 2 each, and the other six images do not. Ties is always 1, 2, 3, 4 or 8, as
//! `boj9663` shows. So a weight may be 8 / 3, and the code keeps its weights in thirds.
//!
//! **Why it is exact.** We must show that the weights of a split's different images add up to how
//! many those are. Each has the same eight images, so those with the greatest key agree on `ties`.
//! When all eight differ, as here, `ties` of them count, at 8 / ties each: 8 in all. Now say that d
//! of the eight flips and turns leave a split as it is; one that is its own half turn has d = 2 at
//! least, as doing nothing is one of the eight. To do one of those d, and then a flip or turn,
//! gives the same image as that flip or turn alone. So each image turns up d times, and only 8 / d
//! differ. Then ties / d different splits count, at 8 / ties each: 8 / d in all.

use std::io::{self, Write};
use std::{env, error::Error, process};

/// 17 queens take seconds, and each further one about five times as long.
const MAX_N: usize = 17;

/// Some rows, or some columns, a bit for each.
type Lines = usize;
const EVEN: Lines = 0x5555_5555;

/// The diagonals that a placement uses: its `/` in the low 32 bits, and its `\` in the high 32.
type Diagonals = u64;

pub fn count_solutions(n: usize) -> u64 {
	let all: Lines = (1 << n) - 1;
	let mut thirds = 0;
	// Say that k dark queens are on odd rows, and thus on odd columns. The other N / 2 - k odd
	// columns have light queens, which take as many even rows. Of the N / 2 + N % 2 even rows,
	// that leaves k + N % 2 to dark.
	for k in 0..=n / 2 {
		let (evens, other_evens) = sets_and_others(all & EVEN, k + n % 2);
		let (odds, other_odds) = sets_and_others(all & !EVEN, k);
		let dark_even = list_quarter(n, &evens, &evens);
		let dark_odd = list_quarter(n, &odds, &odds);
		let light_even = list_quarter(n, &other_evens, &other_odds);
		let light_odd = list_quarter(n, &other_odds, &other_evens);
		// These four are indexes: Re is `evens[re]`, and ~Re is `other_evens[re]`.
		for re in 0..evens.len() {
			for ro in 0..odds.len() {
				for ce in 0..evens.len() {
					for co in 0..odds.len() {
						let weight = weight(n, evens[re] | odds[ro], evens[ce] | odds[co]);
						if weight > 0 {
							let dark = count_pairs(&dark_even[re][ce], &dark_odd[ro][co]);
							let light = count_pairs(&light_even[re][co], &light_odd[ro][ce]);
							thirds += weight * dark * light;
						}
					}
				}
			}
		}
	}
	thirds / 3
}

/// Every set of `size` lines out of `from`; and, in the same order, what each leaves over.
fn sets_and_others(from: Lines, size: usize) -> (Vec<Lines>, Vec<Lines>) {
	let sets = (0..=from).filter(|set| set & !from == 0 && set.count_ones() as usize == size);
	sets.map(|set| (set, from ^ set)).unzip()
}

/// For each set of rows and each set of columns, the placements that use just those.
fn list_quarter(n: usize, row_sets: &[Lines], column_sets: &[Lines]) -> Vec<Vec<Vec<Diagonals>>> {
	let mut quarter = vec![vec![Vec::new(); column_sets.len()]; row_sets.len()];
	for (lists, &rows) in quarter.iter_mut().zip(row_sets) {
		for (list, &columns) in lists.iter_mut().zip(column_sets) {
			search(n, rows, columns, 0, list);
		}
	}
	quarter
}

fn search(n: usize, rows: Lines, columns: Lines, used: Diagonals, found: &mut Vec<Diagonals>) {
	if rows == 0 {
		found.push(used);
		return;
	}
	let row = rows.trailing_zeros() as usize;
	for column in (0..n).filter(|column| columns >> column & 1 == 1) {
		let rising = (row + column) / 2; // A colour has only every other diagonal.
		let falling = (row + n - column) / 2;
		let queen = 1 << rising | 1 << (32 + falling);
		if used & queen == 0 {
			search(n, rows ^ 1 << row, columns ^ 1 << column, used | queen, found);
		}
	}
}

fn count_pairs(these: &[Diagonals], those: &[Diagonals]) -> u64 {
	let partners = |a: &Diagonals| those.iter().filter(|&b| a & b == 0).count() as u64;
	these.iter().map(partners).sum()
}

/// The rule, in thirds: 0 if the split does not count.
pub fn weight(n: usize, rows: Lines, columns: Lines) -> u64 {
	let own_key = key(n, rows, columns);
	let mut ties = 0;
	for (rows, columns) in images(n, rows, columns) {
		let key = key(n, rows, columns);
		if key > own_key {
			return 0;
		}
		ties += u64::from(key == own_key);
	}
	3 * 8 / ties
}

/// As it is, left to right, upside down, and both; then each of those transposed.
pub fn images(n: usize, rows: Lines, columns: Lines) -> [(Lines, Lines); 8] {
	// Reversing the whole word leaves the N lines in its top bits. Rotating carries those N out at
	// the top and in again at the bottom.
	let reversed = |lines: Lines| lines.reverse_bits().rotate_left(n as u32);
	let recoloured = |lines: Lines| if n % 2 == 0 { lines ^ ((1 << n) - 1) } else { lines };
	let flips = [
		(rows, columns),
		(recoloured(rows), recoloured(reversed(columns))),
		(recoloured(reversed(rows)), recoloured(columns)),
		(reversed(rows), reversed(columns)),
	];
	let [a, b, c, d] = flips;
	let [e, f, g, h] = flips.map(|(rows, columns)| (columns, rows));
	[a, b, c, d, e, f, g, h]
}

/// The key is Re. But on an odd board a left-to-right flip leaves Re as it is, so every split would
/// tie with its mirror image: there Ce is compared next.
fn key(n: usize, rows: Lines, columns: Lines) -> (u32, Lines, Lines) {
	let re = rows & EVEN;
	let ce = if n % 2 == 1 { columns & EVEN } else { 0 };
	(re.count_ones(), re, ce)
}

fn answer_all() -> Result<(), Box<dyn Error>> {
	let mut outcome = Err("the input is empty".into());
	for line in io::stdin().lines() {
		let line = line.map_err(|error| format!("{error}; the input must be UTF-8, not UTF-16"))?;
		// Notepad may begin a file with U+FEFF, a byte-order mark.
		for word in line.replace('\u{feff}', " ").split_whitespace() {
			let n: usize = word.parse().map_err(|_| format!("{word:?} is not a board size"))?;
			if n > MAX_N {
				return Err(format!("N = {n} would take too long; the limit is {MAX_N}").into());
			}
			writeln!(io::stdout(), "{}", count_solutions(n))?;
			outcome = Ok(());
		}
	}
	outcome
}

fn main() {
	if env::args_os().len() > 1 {
		eprintln!("Usage: queens_quarters < INPUT, which holds board sizes from 0 to {MAX_N}");
		process::exit(2);
	}
	if let Err(error) = answer_all() {
		eprintln!("error: {error}");
		process::exit(1);
	}
}
