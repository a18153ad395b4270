//! Baekjoon 9663, N-Queen: in how many ways can N queens stand on an N x N board so that no two
//! share a row, a column or a diagonal? Reads any number of sizes N, each in 0..=20, and prints
//! one count to a line: `8` gives `92`.
//!
//! # The idea
//!
//! This is the sum that `src/textbook/queens_quarters.rs` teaches, made fast. Read that first.
//!
//! A diagonal never changes colour. So *split* the board: give the queens on dark squares some rows
//! R and columns C, and those on light squares the others, ~R and ~C. Now the colours cannot clash,
//! and the answer is the sum, over all splits, of dark(R, C) * light(~R, ~C).
//!
//! Cut each colour into two *quarters*, by writing R = Re + Ro and C = Ce + Co for the even and the
//! odd *lines*: rows or columns, numbered from 0. Those four are called *sets*. Ro and Co have one
//! size, k, and Re and Ce have k + N % 2. Square (0, 0) is dark:
//!
//! ```text
//!              even columns         odd columns
//! even rows    dark:   Re,  Ce      light: ~Re, ~Co
//! odd rows     light: ~Ro, ~Ce      dark:   Ro,  Co
//! ```
//!
//! A *placement* is queens on one quarter, none attacking another. dark(R, C) is the number of
//! pairs, a placement on (Re, Ce) and one on (Ro, Co), with no diagonal in common; likewise light.
//!
//! Here pairs are not tested one by one. We *pack* the placements on even rows into bit masks,
//! a bit for each, and *sweep* those on odd rows over them: a few ANDs test one against hundreds.
//!
//! ```text
//! for each k:
//!     list the placements on each quarter                         (module listing)
//!     for each Re:
//!         pack those on Re, and those on ~Re                      (module layers)
//!         for each Ro:
//!             sweep those on Ro:    a table of dark(R, C) for every C
//!             sweep those on ~Ro:   a table of light(~R, ~C) for every C
//!             weigh the splits:     a table of weights for every C
//!             multiply the three cell by cell, and add up         (module table)
//! ```
//!
//! That is module `sum`. Module `symmetry` cuts its loops short, and gives each split that is left
//! a *weight*, to make up for the mirror images that are skipped. The modules after `table` are
//! machinery, which a first reading can skip: `simd`, `avx2`, `work` and `console`.
//!
//! # A worked board
//!
//! Take N = 6 and k = 2, with Re = {0, 4} and Ro = {1, 5}. This example ignores symmetry: it has no
//! weights, and the program would never build the last lane or the table's last row.
//!
//! ```text
//!    0 1 2 3 4 5     The quarters:            0 1 2 3 4 5
//! 0  D L D L D L                           0  . . D . . .
//! 1  l d l d l d     D  dark, packed       1  . . . . . d     The one solution
//! 2  D L D L D L     d  dark, swept        2  . L . . . .     whose dark queens
//! 3  l d l d l d     L  light, packed      3  . . . . l .     have these rows.
//! 4  D L D L D L     l  light, swept       4  D . . . . .
//! 5  l d l d l d                           5  . . . d . .
//! ```
//!
//! **Pack.** A *vector* is 32 bytes, or *lanes*, that the processor handles at once. Each Ce gets a
//! lane, and each placement on it gets a bit there. Quarter D has four placements on Re; write
//! [2 0] for the solution's, by its columns from the top row down. For each square of quarter d, we
//! make a vector of the placements that leave that square safe.
//!
//! **Sweep.** Each placement of quarter d on Ro looks up its squares, ANDs their vectors, and
//! counts the ones in each lane. Here is [5 3], as above:
//!
//! ```text
//! lane, for Ce        {0, 2}         {0, 4}         {2, 4}
//! bit                1      0       1      0       1      0
//! placement        [2 0]  [0 2]     -      -     [4 2]  [2 4]
//! row 1, column 5    1      0       -      -       0      1
//! row 5, column 3    1      0       -      -       0      0
//! AND                1      0       0      0       0      0
//! ones                   1              0              0
//! ```
//!
//! Its columns are Co = {3, 5}, so those counts are added to that row of the dark table. The other
//! placements on Ro fit nothing:
//!
//! ```text
//!         Ce {0, 2} {0, 4} {2, 4}
//! Co {3, 5}     1      0      0
//!    {1, 5}     0      0      0
//!    {1, 3}     0      0      0
//! ```
//!
//! **Multiply.** Only the top left cell can add anything. In its split, light gets row 2 with
//! column 1, and row 3 with column 4: the L and the l above. They share no diagonal, so light's
//! count is 1 too, and these rows have 1 * 1 solution.
//!
//! # Cost, checks and credit
//!
//! The time grows about fivefold with each queen. Each part is tested against a naive version, and
//! the whole against OEIS A000170. Joining partial boards is the idea of deepgreen's QJH and of
//! Evgeny Kluev's N-Queens-Count-Sol; testing one placement against many by bits is Kluev's.

use std::io::Write;

const USAGE: &str = "Usage: boj9663 < INPUT
Counts the ways to place N queens on an N x N board so that no two attack each other.
Input: one or more cases, each a whole number N from 0 to 20. Output: one count to a line.";

/// At N = 21 a count in a table outgrows its byte, and two cores need more than a judge's 128 MB.
const MAX_N: usize = 20;

fn main() -> std::process::ExitCode {
	console::serve(USAGE, |console| {
		let n = console.number("board size N", 0..=MAX_N as u64)? as usize;
		let cores = work::cores(n);
		let total = work::with_progress(|progress| count_solutions(n, cores, progress));
		writeln!(console.output, "{total}")?;
		console.output.flush()
	})
}

/// The number of solutions, for `n` <= `MAX_N`. Tells `progress` the percentage done as it goes.
pub fn count_solutions(n: usize, cores: usize, progress: work::Progress) -> u64 {
	#[cfg(target_arch = "x86_64")]
	if let Some(cpu) = avx2::detect() {
		return sum::count(cpu, n, cores, progress);
	}
	sum::count(simd::Portable, n, cores, progress)
}

/// The loops of the header's pseudocode. A `Plan` lists the sets for one k, and `re`, `ro`, `ce`
/// and `co` are *indexes* into its lists. It also has the loops' limits and the splits' weights.
///
/// Read `work::share` as a loop that adds up the *tasks*, one for each Re. `cpu` is only for speed:
/// `cpu.run(f)` is `f()`, and `cpu.and(a, b)` is `a & b`.
pub mod sum {
	use super::layers::Colour;
	use super::listing::Listing;
	use super::simd::Cpu;
	use super::symmetry::{Plan, THIRDS};
	use super::table::{self, Table};
	use super::work::{self, Progress};

	/// All the memory that one thread writes to.
	#[derive(Clone)]
	struct Desk<'a> {
		dark: Colour<'a>,
		light: Colour<'a>,
		weights: Table,
	}

	pub fn count(cpu: impl Cpu, n: usize, cores: usize, progress: Progress) -> u64 {
		let plans = Plan::all(n);
		let all_tasks: usize = plans.iter().map(|plan| plan.tasks.len()).sum();
		let mut earlier_tasks = 0;
		let mut thirds = 0;
		for plan in &plans {
			let Plan { evens, odds, .. } = plan;
			let dark_packed = Listing::new(n, evens, evens);
			let light_packed = Listing::new(n, &evens.others(), &odds.others());
			let (dark_swept, light_swept) = if n % 2 == 1 {
				(Listing::new(n, odds, odds), Listing::new(n, &odds.others(), &evens.others()))
			} else {
				// The branch above would do, but this saves two searches.
				(dark_packed.half_turned(), light_packed.half_turned())
			};
			let desk = Desk {
				dark: Colour::new(&dark_packed, &dark_swept),
				light: Colour::new(&light_packed, &light_swept),
				weights: Table::with_room_for(odds.sets.len()),
			};
			let crew = work::crew(cores);
			thirds += work::share(crew, desk, plan.tasks.len(), |desk, task| {
				progress(100 * (earlier_tasks + task) / all_tasks);
				count_task(cpu, plan, plan.tasks[task], desk)
			});
			earlier_tasks += plan.tasks.len();
		}
		thirds / u64::from(THIRDS)
	}

	/// The part of the sum that has this Re, in thirds.
	fn count_task(cpu: impl Cpu, plan: &Plan, re: usize, desk: &mut Desk) -> u64 {
		// Only the Ce below `even_limit` count, and the Ro and Co below `odd_limit`. Each quarter
		// takes the limit of its columns, and light's even rows have the odd columns.
		let (even_limit, odd_limit) = plan.limits(re);
		desk.dark.pack(re, even_limit); // Rows Re, by columns Ce.
		desk.light.pack(re, odd_limit); // Rows ~Re, which has the index of Re, by columns ~Co.
		let mut thirds = 0;
		for ro in 0..odd_limit {
			let dark = desk.dark.sweep(cpu, ro, odd_limit); // Rows Ro, by columns Co.
			let light = desk.light.sweep(cpu, ro, even_limit); // Rows ~Ro, by columns ~Ce.
			weigh(plan, re, ro, &mut desk.weights);
			thirds += table::product(cpu, dark, light, &desk.weights);
		}
		thirds
	}

	/// Makes the table of weights for these rows. It has a row for each Co, like dark's.
	///
	/// Most Ro have the same weights as the Ro before, whose table is still in `weights`. Likewise,
	/// most Co can copy the row before.
	fn weigh(plan: &Plan, re: usize, ro: usize, weights: &mut Table) {
		if !plan.may_change_weight(re, ro) {
			return;
		}
		let (even_limit, odd_limit) = plan.limits(re);
		weights.clear(odd_limit, even_limit);
		for co in 0..odd_limit {
			if plan.may_change_weight(re, co) {
				for ce in 0..even_limit {
					weights.set(co, ce, plan.weight(re, ro, ce, co));
				}
			} else {
				*weights.row_mut(co) = *weights.row_mut(co - 1);
			}
		}
	}
}

/// The board's geometry: how large a quarter can be, sets of lines, and a number for each diagonal.
pub mod board {
	use super::MAX_N;

	/// The most rows, or columns, in a quarter; so also the most queens on it.
	pub const MAX_SIDE: usize = MAX_N - MAX_N / 2;
	pub const MAX_SQUARES: usize = MAX_SIDE * MAX_SIDE;
	/// The most diagonals of one colour: N in each direction.
	pub const MAX_DIAGONALS: usize = 2 * MAX_N;
	/// The most sets of one size, which is when they hold half of the lines: 252.
	pub const MAX_SETS: usize = choose(MAX_SIDE, MAX_SIDE / 2);

	const fn choose(all: usize, some: usize) -> usize {
		if some == 0 {
			return 1;
		}
		choose(all - 1, some - 1) * all / some
	}

	/// Some rows, or some columns, a bit for each: {0, 4} is 0b10001.
	pub type Lines = usize;

	pub fn members(lines: Lines) -> impl Iterator<Item = usize> {
		(0..MAX_N).filter(move |line| lines >> line & 1 == 1)
	}

	/// A list of sets of one size, chosen from the even lines or from the odd ones.
	pub struct Choices {
		pub from: Lines,
		pub sets: Vec<Lines>,
	}

	impl Choices {
		pub fn all(from: Lines, size: usize) -> Choices {
			let mut sets: Vec<Lines> = vec![0];
			for line in members(from) {
				for smaller in 0..sets.len() {
					sets.push(sets[smaller] | 1 << line);
				}
			}
			sets.retain(|set| set.count_ones() as usize == size);
			Choices { from, sets }
		}

		/// What each set leaves over. The order is kept, so ~Ce has the same index as Ce.
		pub fn others(&self) -> Choices {
			let sets = self.sets.iter().map(|set| self.from ^ set).collect();
			Choices { from: self.from, sets }
		}
	}

	/// The numbers of the `/` and the `\` through a square, among the diagonals of its colour.
	///
	/// The longest have the lowest numbers. Here are the dark ones for N = 6:
	///
	/// ```text
	///       each `/`               each `\`
	/// 10  .  6  .  2  .       0  .  4  .  8  .
	///  .  6  .  2  .  1       .  0  .  4  .  8
	///  6  .  2  .  1  .       3  .  0  .  4  .
	///  .  2  .  1  .  5       .  3  .  0  .  4
	///  2  .  1  .  5  .       7  .  3  .  0  .
	///  .  1  .  5  .  9       .  7  .  3  .  0
	/// ```
	///
	/// The numbers 0, 1, 2, 3, 4, .. stand for *offsets* 0, 1, -1, 2, -2, .. from the middle.
	/// Within a colour, one direction has the even offsets and the other the odd, so they never
	/// share a number. An odd board needs its `\` offsets shifted by one for that to hold.
	pub fn diagonals(n: usize, row: usize, column: usize) -> [u8; 2] {
		let rising = (row + column) as isize - (n - 1) as isize;
		let falling = (row + n % 2) as isize - column as isize;
		let number = |offset: isize| if offset > 0 { 2 * offset - 1 } else { -2 * offset };
		[number(rising) as u8, number(falling) as u8]
	}
}

/// Leaves out about seven splits in eight, by the rule and the key of `queens_quarters.rs`:
///
/// > A split counts only if none of its eight images has a greater key. Its weight is 8 / ties,
/// > where ties is how many of the eight have its key, itself included.
///
/// No image is worked out here: their keys can be read off the split, and the rule becomes the
/// limits of the loops. Even sets compare by size, and then as numbers.
///
/// **Even board.** The key is Re. An even set and the remaining even lines are *twins*. As that
/// file's table shows, the eight keys are Re, Ce, Ro reversed, Co reversed, and their four twins.
///
/// Of two twins only the greater can be the greatest key, so call that set the *rank* of both. Then
/// a split counts if Re is its own rank, and no rank of Ce, Ro reversed or Co reversed is
/// greater. Each of the four that has Re's rank, Re included, is one tie.
///
/// So we list the even sets by rank, and put at each index of the odd list the reverse of the even
/// set there. Now both lists are in order of rank, and Ce, Ro and Co all stop at Re's index:
///
/// ```text
///             N = 6, k = 2                  N = 8, k = 2
/// index       0       1       2             0       1       2       3       4       5
/// even set    {0, 2}  {0, 4}  {2, 4}        {2, 4}  {0, 6}  {0, 4}  {2, 6}  {0, 2}  {4, 6}
/// its twin    {4}     {2}     {0}           {0, 6}  {2, 4}  {2, 6}  {0, 4}  {4, 6}  {0, 2}
/// its rank    {0, 2}  {0, 4}  {2, 4}        {0, 6}  {0, 6}  {2, 6}  {2, 6}  {4, 6}  {4, 6}
/// odd set     {3, 5}  {1, 5}  {1, 3}        {3, 5}  {1, 7}  {3, 7}  {1, 5}  {5, 7}  {1, 3}
/// can be Re   yes     yes     yes           no      yes     no      yes     no      yes
/// ```
///
/// On the left each twin is smaller, so it belongs to a smaller k, where it cannot be Re. Twins of
/// equal size are in one list, as on the right. As a plain number {0, 2} would come first, but by
/// rank it sits just before its twin. So every second set can be Re, and is a task. A loop that
/// stops at Re's index has met both twins, and no set of a greater rank.
///
/// The header's Re has index 1, so Ce, Ro and Co run over 0 and 1. In its solution Ce and Co have
/// index 0, and Ro has 1. So Re and Ro are the two ties, and the weight is 8 / 2. There is no
/// second split that counts: Ro reversed is the key of the half turn, and this split is its own
/// half turn. It stands alone for its four different images, and so for all four solutions.
///
/// **Odd board.** The key is (Re, Ce), and here a set's twin is its reverse. Each image comes from
/// making or not making each of three *moves*: a flip upside down, which reverses Re; a flip left
/// to right, which reverses Ce; and a transpose, which swaps them. So a split counts if neither set
/// loses to its twin, and Ce <= Re. We list only the sets that do not lose, and Ce stops at Re's
/// index; Ro and Co have no limit.
///
/// ```text
///             N = 7, k = 1
/// index       0       1       2       3
/// even set    {2, 4}  {0, 6}  {2, 6}  {4, 6}
/// its twin    {2, 4}  {0, 6}  {0, 4}  {0, 2}
/// ```
///
/// Within these limits a flip can only lower its set, and as Ce <= Re, a transpose after it cannot
/// win that back. So an image ties just when each of its moves keeps the key, and each such move
/// doubles the ties. Take Re = {0, 6} and Ce = {2, 4}, with Ro = Co = {3}. Both flips keep the key,
/// and the transpose does not: 2 * 2 * 1 = 4 ties, and a weight of 2. So this split also stands for
/// its transpose, which is the one drawn in `queens_colours.rs`.
pub mod symmetry {
	use super::board::{Choices, Lines};

	/// Weights are in thirds, for the sake of 8 / 3.
	pub const THIRDS: u8 = 3;
	const IMAGES: u8 = 8;
	const EVEN: Lines = 0x5555_5555;

	fn all_lines(n: usize) -> Lines {
		(1 << n) - 1
	}

	/// Line i becomes line N - 1 - i.
	fn reversed(n: usize, lines: Lines) -> Lines {
		lines.reverse_bits().rotate_left(n as u32) // As in `queens_quarters.rs`.
	}

	fn twin(n: usize, even_set: Lines) -> Lines {
		if n % 2 == 0 {
			(all_lines(n) & EVEN) ^ even_set
		} else {
			reversed(n, even_set)
		}
	}

	fn order(set: Lines) -> (u32, Lines) {
		(set.count_ones(), set)
	}

	/// The splits to count for one k, and their weights.
	pub struct Plan {
		n: usize,
		/// The choices for Re and for Ce.
		pub evens: Choices,
		/// The choices for Ro and for Co.
		pub odds: Choices,
		/// The indexes of the Re that count, those with the most work first.
		pub tasks: Vec<usize>,
	}

	impl Plan {
		/// A plan for each k that has a task: for a small k, every Re may lose to its twin.
		pub fn all(n: usize) -> Vec<Plan> {
			let plans = (0..=n / 2).map(|k| Plan::new(n, k));
			plans.filter(|plan| !plan.tasks.is_empty()).collect()
		}

		fn new(n: usize, k: usize) -> Plan {
			let rank = |set: Lines| order(set).max(order(twin(n, set)));
			let is_its_rank = |set: Lines| order(set) == rank(set);

			let mut evens = Choices::all(all_lines(n) & EVEN, k + n % 2);
			let mut odds = Choices::all(all_lines(n) & !EVEN, k);
			evens.sets.sort_by_key(|&set| (rank(set), order(set)));
			if n % 2 == 0 {
				odds.sets = evens.sets.iter().map(|&set| reversed(n, set)).collect();
			} else {
				evens.sets.retain(|&set| is_its_rank(set));
			}
			let last_first = (0..evens.sets.len()).rev();
			let tasks = last_first.filter(|&re| is_its_rank(evens.sets[re])).collect();
			Plan { n, evens, odds, tasks }
		}

		/// With this Re, a split counts if Ce is below the first limit, and Ro and Co the second.
		/// On an even board the two are equal.
		pub fn limits(&self, re: usize) -> (usize, usize) {
			let odd_limit = if self.n % 2 == 0 { re + 1 } else { self.odds.sets.len() };
			(re + 1, odd_limit)
		}

		/// On an even board, whether the Ce, Ro or Co at `index` ties with Re. An odd set is ranked
		/// by its reverse, which is the even set at the same index.
		fn is_tied(&self, re: usize, index: usize) -> bool {
			self.n % 2 == 0 && (index == re || self.evens.sets[index] == self.twin_at(re))
		}

		fn twin_at(&self, index: usize) -> Lines {
			twin(self.n, self.evens.sets[index])
		}

		/// In thirds, for a split within the limits.
		pub fn weight(&self, re: usize, ro: usize, ce: usize, co: usize) -> u8 {
			let is_its_twin = |index: usize| self.evens.sets[index] == self.twin_at(index);
			let ties = if self.n == 0 {
				IMAGES // The empty set is its own twin, so all eight keys are the same.
			} else if self.n % 2 == 0 {
				let one_if_tied = |index: usize| u8::from(self.is_tied(re, index));
				1 + one_if_tied(ro) + one_if_tied(ce) + one_if_tied(co)
			} else {
				let two_if = |leaves_key: bool| if leaves_key { 2 } else { 1 };
				two_if(is_its_twin(re)) * two_if(is_its_twin(ce)) * two_if(ce == re)
			};
			THIRDS * IMAGES / ties
		}

		/// Whether this Ro or Co may give other weights than the one before it. All that matters is
		/// whether it ties, and those that do come last.
		pub fn may_change_weight(&self, re: usize, odd_index: usize) -> bool {
			odd_index == 0 || self.is_tied(re, odd_index)
		}
	}
}

/// Lists the placements on a quarter, whose squares are numbered row by row from 0.
///
/// They are filed by *centre*: the mask of which of the few longest diagonals they use. If those
/// are numbers 0 to 2, a placement that uses only number 2 has the centre 0b100. `layers` says what
/// that saves. Up to N = 14 there is one centre, 0, and each loop over centres runs once.
pub mod listing {
	use super::board::{self, Choices, Lines, MAX_SETS, MAX_SIDE, MAX_SQUARES};
	use std::sync::Arc;

	#[derive(Clone, Copy)]
	pub struct Placement {
		/// The square of each queen, in the first `Listing::queens` places.
		pub squares: [u8; MAX_SIDE],
		/// The index of the set of columns that they are on.
		pub index: u8,
	}

	/// A placement in the making, with the three masks of the classic search: the columns taken,
	/// and the squares of its last row that are attacked along a `/` and along a `\`.
	#[derive(Clone, Copy, Default)]
	struct Draft {
		squares: [u8; MAX_SIDE],
		centre: u8,
		columns: u32,
		rising: u32,
		falling: u32,
	}

	const _: () = assert!(MAX_SQUARES <= 256 && MAX_SETS <= 256, "each must fit a u8");

	pub struct Listing {
		pub queens: usize,
		pub row_sets: usize,
		pub column_sets: usize,
		/// How many different centres there are: a power of two.
		pub centres: usize,
		/// For each square, its two diagonals.
		pub diagonals: Vec<[u8; 2]>,
		/// For each set of rows and each centre, the placements in order of index.
		lists: Arc<Vec<Vec<Placement>>>,
		is_turned: bool,
	}

	impl Listing {
		pub fn new(n: usize, rows: &Choices, columns: &Choices) -> Listing {
			let centres: usize = 1 << central_diagonals(n);
			let mut diagonals = Vec::new();
			let mut square_centres = Vec::new();
			for row in board::members(rows.from) {
				for column in board::members(columns.from) {
					let [rising, falling] = board::diagonals(n, row, column);
					diagonals.push([rising, falling]);
					let mask: u64 = 1 << rising | 1 << falling;
					square_centres.push((mask % centres as u64) as u8); // Its lowest bits.
				}
			}
			let mut index_of = vec![None; 1 << n];
			for (index, &set) in columns.sets.iter().enumerate() {
				index_of[set] = Some(index as u8);
			}

			let column_sets = columns.sets.len();
			// By centre, and then by index.
			let mut buckets = vec![vec![Vec::new(); column_sets]; centres];
			let mut lists = Vec::new();
			for &set in &rows.sets {
				for draft in search(set, columns.from as u32, &square_centres) {
					// On an odd board, `symmetry` leaves some sets out of the list.
					if let Some(index) = index_of[draft.columns as Lines] {
						let placement = Placement { squares: draft.squares, index };
						buckets[usize::from(draft.centre)][usize::from(index)].push(placement);
					}
				}
				for by_index in &mut buckets {
					lists.push(by_index.concat());
					by_index.iter_mut().for_each(Vec::clear);
				}
			}
			Listing {
				queens: rows.sets[0].count_ones() as usize,
				row_sets: rows.sets.len(),
				column_sets,
				centres,
				diagonals,
				lists: Arc::new(lists),
				is_turned: false,
			}
		}

		/// On an even board, a half turn takes this quarter to the other one of its colour, so the
		/// same lists serve both. This needs the odd set at each index to be the reverse of the
		/// even set there, as `Plan` lists them: for N = 6, index 0 is {0, 2} and {3, 5}.
		///
		/// The squares keep their numbers, now counted from the opposite corner: (0, 2) becomes
		/// (5, 3), and both are square 1. The diagonals change, here from 6 and 4 to 5 and 3, as
		/// drawn at `board::diagonals`. Centres are masks of diagonals, so `placements` turns them.
		pub fn half_turned(&self) -> Listing {
			let turn = |diagonal: u8| turned(1 << diagonal).trailing_zeros() as u8;
			let diagonals = self.diagonals.iter().map(|both| both.map(turn)).collect();
			Listing { diagonals, lists: Arc::clone(&self.lists), is_turned: true, ..*self }
		}

		/// The placements with these rows and this centre, whose columns' index is below `limit`.
		#[inline(always)]
		pub fn placements(
			&self,
			rows_index: usize,
			centre: usize,
			limit: usize,
		) -> impl Iterator<Item = &Placement> {
			let as_listed = if self.is_turned { turned(centre as u64) as usize } else { centre };
			let list = &self.lists[rows_index * self.centres + as_listed];
			list.iter().take_while(move |placement| usize::from(placement.index) < limit)
		}
	}

	/// A half turn of an even board negates each offset: it swaps bits 1 and 2, 3 and 4, and so on.
	fn turned(diagonals: u64) -> u64 {
		const POSITIVE: u64 = 0xaaaa_aaaa_aaaa_aaaa; // Bits 1, 3, 5, ..
		let middle = diagonals & 1;
		let now_negative = (diagonals & POSITIVE) << 1;
		let now_positive = (diagonals >> 1) & POSITIVE;
		middle | now_negative | now_positive
	}

	/// The bits in a centre. Each saves tests but doubles the centres to pack for, which only a
	/// larger board repays. On an even board it must be 0 or odd, to keep `turned`'s pairs whole.
	fn central_diagonals(n: usize) -> usize {
		match n {
			0..=14 => 0,
			15 => 1,
			16 | 17 => 3,
			_ => 5,
		}
	}

	/// Every way to put a queen on each of `rows`: those for one row, then for two, and so on.
	fn search(rows: Lines, columns: u32, square_centres: &[u8]) -> Vec<Draft> {
		let width = columns.count_ones() as usize;
		let mut drafts = vec![Draft::default()];
		let mut last_row = 0;
		for (queen, row) in board::members(rows).enumerate() {
			let mut longer = Vec::with_capacity(drafts.len() * (width - queen));
			let first_square = row / 2 * width; // A quarter has every other line.
			for &draft in &drafts {
				let rising = draft.rising >> (row - last_row);
				let falling = draft.falling << (row - last_row);
				let mut safe = columns & !(draft.columns | rising | falling);
				while safe != 0 {
					let column = safe.trailing_zeros() as usize;
					let square = first_square + column / 2;
					safe ^= 1 << column;
					longer.push(Draft {
						squares: draft.squares,
						centre: draft.centre | square_centres[square],
						columns: draft.columns | 1 << column,
						rising: rising | 1 << column,
						falling: falling | 1 << column,
					});
					// Set in place, as copying an array just after a write to it is slow.
					let newest = longer.len() - 1;
					longer[newest].squares[queen] = square as u8;
				}
			}
			drafts = longer;
			last_row = row;
		}
		drafts
	}
}

/// Packs the placements on one set of rows, and sweeps others over them.
///
/// A vector has lanes for only 32 sets of columns, so the sets go in *bands*: indexes 0..32, 32..64
/// and so on. A *layer* holds up to 8 placements in each lane of one band. A ninth goes to the next
/// layer, so a band has as many layers as its fullest lane needs:
///
/// ```text
///                 lane 0         lane 1              lane 31
/// bit             7  .. 1  0     7  .. 1  0          7  .. 1  0
/// first layer     p7 .. p1 p0    -  .. q1 q0    ..   -  .. -  -
/// second layer    -  .. p9 p8    -  .. -  -     ..   -  .. -  -
/// ```
///
/// Most pairs clash on a long diagonal. So for each centre that a swept placement may have, we pack
/// a *pile* of layers, with only the placements that *avoid* that centre's diagonals. Say that the
/// header's board had one central diagonal: number 0, from (0, 0) to (5, 5). A placement that
/// uses it has centre 1, and any other has centre 0. As there, we ignore symmetry, which would
/// leave out [2 4] and [4 2].
///
/// ```text
/// packed placement     [0 2]  [2 0]  [2 4]  [4 2]
/// its own centre         1      0      1      0
/// pile for centre 0     in     in     in     in
/// pile for centre 1     -      in     -      in
/// ```
///
/// A swept placement on that diagonal has centre 1, and meets only [2 0] and [4 2]; it would clash
/// with the others anyway. On a large board, fewer placements mean fewer layers to AND. The price
/// is that one placement is packed into several piles, but that is paid once for all the Ro. With
/// one centre, as up to N = 14, there is only the pile that has them all.
pub mod layers {
	use super::board::{MAX_DIAGONALS, MAX_SETS, MAX_SQUARES};
	use super::listing::{Listing, Placement};
	use super::simd::{Cpu, Portable, Vector, LANES};
	use super::table::{Table, MAX_BANDS};

	const LANE_BITS: usize = 8;
	/// Room for every square. Taking `% SLOTS` changes no square, but it spares the sweep a bounds
	/// check; and by a power of two, `%` is a mere AND.
	const SLOTS: usize = MAX_SQUARES.next_power_of_two();

	/// In each of these vectors, the same bit stands for the same placement.
	#[derive(Clone)]
	pub struct Layer {
		band: usize,
		/// The bits that are in use.
		filled: Vector,
		/// For each diagonal, all the bits but those of the placements that are on it.
		off: [Vector; MAX_DIAGONALS],
		/// For each square of the swept quarter, the placements that do not attack it, as in the
		/// header's worked board. It is `filled` ANDed with `off` for both its diagonals.
		safe: [Vector; SLOTS],
	}

	impl Layer {
		const EMPTY: Layer = Layer {
			band: 0,
			filled: Vector::ZEROS,
			off: [Vector::ONES; MAX_DIAGONALS],
			safe: [Vector::ZEROS; SLOTS],
		};

		#[inline(always)]
		fn insert(&mut self, lane: usize, bit: usize, packed: &Listing, placement: &Placement) {
			self.filled.0[lane] |= 1 << bit;
			for &square in &placement.squares[..packed.queens] {
				for &diagonal in &packed.diagonals[usize::from(square)] {
					self.off[usize::from(diagonal)].0[lane] &= !(1 << bit);
				}
			}
		}

		fn find_safe_squares(&mut self, swept: &Listing) {
			for (safe, &[rising, falling]) in self.safe.iter_mut().zip(&swept.diagonals) {
				*safe = Portable.and(self.filled, self.off[usize::from(rising)]);
				*safe = Portable.and(*safe, self.off[usize::from(falling)]);
			}
		}

		/// The placements that attack none of `squares`: a plain `a & b == 0`, for 256 at once.
		#[inline(always)]
		pub fn fitting(&self, cpu: impl Cpu, squares: &[u8]) -> Vector {
			// Each `safe` has only bits that are filled, so only with no square is `filled` needed.
			let mut fitting = if squares.is_empty() { self.filled } else { Vector::ONES };
			for &square in squares {
				fitting = cpu.and(fitting, self.safe[usize::from(square) % SLOTS]);
			}
			fitting
		}
	}

	/// The layers for one centre, band after band. Only the first `used` are current.
	#[derive(Clone)]
	pub struct Pile {
		pub layers: Vec<Layer>,
		used: usize,
	}

	impl Pile {
		/// Gives each band so many empty layers, and returns where its first one is.
		fn clear(&mut self, depths: [usize; MAX_BANDS]) -> [usize; MAX_BANDS] {
			let mut first_layers = [0; MAX_BANDS];
			self.used = 0;
			for band in 0..MAX_BANDS {
				first_layers[band] = self.used;
				self.used += depths[band];
				for layer in &mut self.layers[first_layers[band]..self.used] {
					layer.band = band;
					layer.filled = Layer::EMPTY.filled;
					layer.off = Layer::EMPTY.off;
				}
			}
			first_layers
		}
	}

	#[inline(always)]
	fn for_each_in_pile(
		packed: &Listing,
		rows_index: usize,
		centre: usize,
		limit: usize,
		mut visit: impl FnMut(&Placement),
	) {
		for own_centre in (0..packed.centres).filter(|own_centre| own_centre & centre == 0) {
			for placement in packed.placements(rows_index, own_centre, limit) {
				visit(placement);
			}
		}
	}

	/// The layers that each band needs.
	fn depths(
		packed: &Listing,
		rows_index: usize,
		centre: usize,
		limit: usize,
	) -> [usize; MAX_BANDS] {
		let mut lane_sizes = [0u16; MAX_SETS];
		for_each_in_pile(packed, rows_index, centre, limit, |next| {
			lane_sizes[usize::from(next.index)] += 1
		});
		let mut depths = [0; MAX_BANDS];
		for (band, sizes) in lane_sizes[..limit].chunks(LANES).enumerate() {
			let fullest = sizes.iter().copied().fold(0, u16::max);
			depths[band] = (usize::from(fullest) + LANE_BITS - 1) / LANE_BITS;
		}
		depths
	}

	/// Counts the pairs that fit, of a placement on each quarter of one colour.
	#[derive(Clone)]
	pub struct Colour<'a> {
		packed: &'a Listing,
		swept: &'a Listing,
		packed_limit: usize,
		pub piles: Vec<Pile>,
		counts: Table,
	}

	impl<'a> Colour<'a> {
		/// Sets aside all the memory that any set of rows will need.
		pub fn new(packed: &'a Listing, swept: &'a Listing) -> Colour<'a> {
			let mut piles = Vec::new();
			for centre in 0..packed.centres {
				let mut most = 0;
				for rows_index in 0..packed.row_sets {
					let needed = depths(packed, rows_index, centre, MAX_SETS);
					most = most.max(needed.iter().sum());
				}
				piles.push(Pile { layers: vec![Layer::EMPTY; most], used: 0 });
			}
			let counts = Table::with_room_for(swept.column_sets);
			Colour { packed, swept, packed_limit: 0, piles, counts }
		}

		/// Packs the placements on these rows whose columns have an index below `limit`.
		pub fn pack(&mut self, rows_index: usize, limit: usize) {
			self.packed_limit = limit;
			let packed = self.packed;
			for (centre, pile) in self.piles.iter_mut().enumerate() {
				let needed = depths(packed, rows_index, centre, limit);
				let first_layers = pile.clear(needed);
				let mut lane_sizes = [0; MAX_SETS];
				for_each_in_pile(packed, rows_index, centre, limit, |placement| {
					let index = usize::from(placement.index);
					let nth = lane_sizes[index];
					lane_sizes[index] += 1;
					let layer = &mut pile.layers[first_layers[index / LANES] + nth / LANE_BITS];
					layer.insert(index % LANES, nth % LANE_BITS, packed, placement);
				});
				for layer in &mut pile.layers[..pile.used] {
					layer.find_safe_squares(self.swept);
				}
			}
		}

		/// Sweeps the placements on these rows whose columns have an index below `limit`. The table
		/// has a row for each swept index, and a column for each packed one.
		pub fn sweep(&mut self, cpu: impl Cpu, rows_index: usize, limit: usize) -> &Table {
			self.counts.clear(limit, self.packed_limit);
			// Every arm is the same call. Given a constant, the compiler unrolls `fitting`.
			cpu.run(
				#[inline(always)]
				|| match self.swept.queens {
					3 => self.tally(cpu, rows_index, limit, 3),
					4 => self.tally(cpu, rows_index, limit, 4),
					5 => self.tally(cpu, rows_index, limit, 5),
					6 => self.tally(cpu, rows_index, limit, 6),
					7 => self.tally(cpu, rows_index, limit, 7),
					queens => self.tally(cpu, rows_index, limit, queens),
				},
			);
			&self.counts
		}

		#[inline(always)]
		fn tally(&mut self, cpu: impl Cpu, rows_index: usize, limit: usize, queens: usize) {
			for (centre, pile) in self.piles.iter().enumerate() {
				let layers = &pile.layers[..pile.used];
				for &placement in self.swept.placements(rows_index, centre, limit) {
					let row = self.counts.row_mut(placement.index.into());
					// A band's counters stay in a register until the band ends.
					let mut band = 0;
					let mut counters = row[band];
					for layer in layers {
						while band < layer.band {
							row[band] = counters;
							band += 1;
							counters = row[band];
						}
						let fitting = layer.fitting(cpu, &placement.squares[..queens]);
						counters = cpu.add_ones(counters, fitting);
					}
					row[band] = counters;
				}
			}
		}
	}
}

/// Tables with a byte for each choice of Ce and Co, and their product.
pub mod table {
	use super::board::MAX_SETS;
	use super::simd::{Cpu, Vector, LANES};

	pub const MAX_BANDS: usize = bands(MAX_SETS);

	const fn bands(sets: usize) -> usize {
		(sets + LANES - 1) / LANES
	}

	type Row = [Vector; MAX_BANDS];

	/// A square piece of a table, 32 x 32, row by row. Past the table's edges it has zeros.
	type Tile = [u8; TILE_CELLS];
	const TILE_CELLS: usize = LANES * LANES;

	#[derive(Clone)]
	pub struct Table {
		height: usize,
		width: usize,
		rows: Vec<Row>,
	}

	impl Table {
		pub fn with_room_for(height: usize) -> Table {
			let rows = vec![[Vector::ZEROS; MAX_BANDS]; bands(height) * LANES];
			Table { height: 0, width: 0, rows }
		}

		pub fn clear(&mut self, height: usize, width: usize) {
			// Only the cells within the old size can be other than zero.
			for band in 0..bands(self.width) {
				for row in &mut self.rows[..self.height] {
					row[band] = Vector::ZEROS;
				}
			}
			self.height = height;
			self.width = width;
		}

		#[inline(always)]
		pub fn row_mut(&mut self, row: usize) -> &mut Row {
			&mut self.rows[row]
		}

		pub fn set(&mut self, row: usize, column: usize, value: u8) {
			self.rows[row][column / LANES].0[column % LANES] = value;
		}

		#[inline(always)]
		fn tile(&self, down: usize, across: usize) -> Tile {
			let rows = &self.rows[down * LANES..(down + 1) * LANES];
			let mut tile = [0; TILE_CELLS];
			for (cells, row) in tile.chunks_exact_mut(LANES).zip(rows) {
				cells.copy_from_slice(&row[across].0);
			}
			tile
		}
	}

	/// The sum of `dark[co][ce] * light[ce][co] * weights[co][ce]` over all `co` and `ce`. Light is
	/// the other way round because it packs by ~Co and sweeps by ~Ce. So this goes by tiles and
	/// transposes the light ones, and then the compiler can multiply whole vectors.
	pub fn product(cpu: impl Cpu, dark: &Table, light: &Table, weights: &Table) -> u64 {
		cpu.run(
			#[inline(always)]
			|| {
				let mut total = 0;
				for down in 0..bands(dark.height) {
					for across in 0..bands(dark.width) {
						let dark = dark.tile(down, across);
						let light = transpose(light.tile(across, down));
						let weights = weights.tile(down, across);
						total += tile_product(&dark, &light, &weights);
					}
				}
				total
			},
		)
	}

	/// A counter that reaches 255 sticks there, and stops the program here. None does: the highest
	/// is 136, at N = 19 and 20. A weight is at most 24, so an i32 holds 1024 * 255 * 255 * 24.
	/// The loops are apart so that the compiler turns each into vector instructions.
	#[inline(always)]
	fn tile_product(dark: &Tile, light: &Tile, weights: &Tile) -> u64 {
		let mut weighted = [0; TILE_CELLS];
		let mut total = 0;
		let mut highest = 0;
		for cell in 0..TILE_CELLS {
			weighted[cell] = i16::from(dark[cell]) * i16::from(weights[cell]);
		}
		for cell in 0..TILE_CELLS {
			total += i32::from(weighted[cell]) * i32::from(light[cell]);
		}
		for cell in 0..TILE_CELLS {
			highest = dark[cell].max(light[cell]).max(highest);
		}
		assert!(highest < u8::MAX, "a counter is full");
		total as u64
	}

	/// `new[column][row] = old[row][column]`, by whole vectors. A riffle deals the two halves
	/// together, which moves the top bit of a cell's place to the bottom. Five swap row and column:
	///
	/// ```text
	/// bit of the place    9  8  7  6  5  4  3  2  1  0
	/// at first            r4 r3 r2 r1 r0 c4 c3 c2 c1 c0     32 * row + column
	/// after one riffle    r3 r2 r1 r0 c4 c3 c2 c1 c0 r4
	/// after five          c4 c3 c2 c1 c0 r4 r3 r2 r1 r0     32 * column + row
	/// ```
	#[inline(always)]
	fn transpose(mut tile: Tile) -> Tile {
		const RIFFLES: u32 = LANES.trailing_zeros();
		const HALF: usize = TILE_CELLS / 2;
		for _ in 0..RIFFLES {
			let before = tile;
			for place in 0..HALF {
				tile[2 * place] = before[place];
				tile[2 * place + 1] = before[HALF + place];
			}
		}
		tile
	}
}

/// Vectors, and the two operations on them, in a form that any processor can run.
pub mod simd {
	pub const LANES: usize = 32;

	#[derive(Clone, Copy)]
	#[repr(align(32))]
	pub struct Vector(pub [u8; LANES]);

	impl Vector {
		pub const ZEROS: Vector = Vector([0; LANES]);
		pub const ONES: Vector = Vector([u8::MAX; LANES]);
	}

	pub trait Cpu: Copy + Sync {
		/// Calls `work`, and lets it use this processor's instructions.
		///
		/// A program must also run where there is no AVX2, so the compiler uses it only inside a
		/// function marked `target_feature`. `Avx2::run` has one. The marks `#[inline(always)]`, on
		/// `work` and all that it calls, have their code copied into that function. Without them
		/// the answer is the same, but far slower.
		fn run<T>(self, work: impl FnOnce() -> T) -> T;

		fn and(self, a: Vector, b: Vector) -> Vector;

		/// In each lane, adds the number of ones in `bits` to the counter, which sticks at 255.
		fn add_ones(self, counters: Vector, bits: Vector) -> Vector;
	}

	#[derive(Clone, Copy)]
	pub struct Portable;

	impl Cpu for Portable {
		fn run<T>(self, work: impl FnOnce() -> T) -> T {
			work()
		}

		#[inline(always)]
		fn and(self, mut a: Vector, b: Vector) -> Vector {
			for lane in 0..LANES {
				a.0[lane] &= b.0[lane];
			}
			a
		}

		#[inline(always)]
		fn add_ones(self, mut counters: Vector, bits: Vector) -> Vector {
			for (counter, lane) in counters.0.iter_mut().zip(&bits.0) {
				*counter = counter.saturating_add(lane.count_ones() as u8);
			}
			counters
		}
	}
}

/// The same in AVX2, spelled out because older compilers do not find these instructions.
#[cfg(target_arch = "x86_64")]
pub mod avx2 {
	use super::simd::{Cpu, Vector};
	use std::arch::x86_64::*;
	use std::mem::transmute;

	/// Proof that the processor has AVX2: only `detect` can make one.
	#[derive(Clone, Copy)]
	pub struct Avx2(());

	pub fn detect() -> Option<Avx2> {
		std::is_x86_feature_detected!("avx2").then_some(Avx2(()))
	}

	#[target_feature(enable = "avx2")]
	unsafe fn with_avx2<T>(work: impl FnOnce() -> T) -> T {
		work()
	}

	/// The ones in each of 0..16. Twice, as each half of a register looks up in its own half.
	const ONES_IN: Vector = Vector([
		0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4, //
		0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4,
	]);

	impl Cpu for Avx2 {
		fn run<T>(self, work: impl FnOnce() -> T) -> T {
			// SAFETY: `self` proves that the processor has AVX2.
			unsafe { with_avx2(work) }
		}

		#[inline(always)]
		fn and(self, a: Vector, b: Vector) -> Vector {
			// SAFETY: as for `run`.
			unsafe { to_vector(_mm256_and_si256(to_register(a), to_register(b))) }
		}

		/// AVX2 has no `count_ones`, but a shuffle looks 32 numbers up in a table of 16. So in
		/// each lane this is `ONES_IN[bits % 16] + ONES_IN[bits / 16]`. AVX2 cannot shift single
		/// bytes, so the shift takes two lanes as one number; the mask drops the bits that cross.
		#[inline(always)]
		fn add_ones(self, counters: Vector, bits: Vector) -> Vector {
			// SAFETY: as for `run`.
			unsafe {
				let four_bits = _mm256_set1_epi8(0b1111);
				let low = _mm256_and_si256(to_register(bits), four_bits);
				let shifted = _mm256_srli_epi16::<4>(to_register(bits));
				let high = _mm256_and_si256(shifted, four_bits);
				let low_ones = _mm256_shuffle_epi8(to_register(ONES_IN), low);
				let high_ones = _mm256_shuffle_epi8(to_register(ONES_IN), high);
				let ones = _mm256_add_epi8(low_ones, high_ones);
				to_vector(_mm256_adds_epu8(to_register(counters), ones))
			}
		}
	}

	#[inline(always)]
	fn to_register(vector: Vector) -> __m256i {
		// SAFETY: both types are 32 bytes, and any bits are valid in either.
		unsafe { transmute(vector.0) }
	}

	#[inline(always)]
	fn to_vector(register: __m256i) -> Vector {
		// SAFETY: as for `to_register`.
		unsafe { transmute(register) }
	}
}

/// Shares the tasks out among threads, and shows the progress of a long count.
pub mod work {
	use std::io::{self, Write};
	use std::sync::atomic::{AtomicUsize, Ordering};
	use std::thread::{self, Builder};
	use std::time::{Duration, Instant};

	/// Some judges forbid threads, and smaller boards are too quick to need them.
	const FIRST_THREADED_N: usize = 16;
	/// Each worker has a desk, so this keeps N = 20 within a judge's 128 MB on any machine.
	const MAX_WORKERS: usize = 8;
	const QUIET_TIME: Duration = Duration::from_secs(1);

	pub type Progress<'a> = &'a (dyn Fn(usize) + Sync);

	pub fn cores(n: usize) -> usize {
		if n < FIRST_THREADED_N {
			return 1;
		}
		thread::available_parallelism().map_or(1, usize::from)
	}

	/// The threads that will help the calling one, not yet started.
	pub fn crew(cores: usize) -> Vec<Builder> {
		(1..cores.min(MAX_WORKERS)).map(|_| Builder::new()).collect()
	}

	/// Sums `work(desk, task)` over the tasks `0..tasks`. Every worker gets its copy of `desk`
	/// before any starts. Each then takes the next task whenever it is free, so a thread that
	/// cannot start only leaves more to the others.
	pub fn share<Desk: Clone + Send>(
		crew: Vec<Builder>,
		mut desk: Desk,
		tasks: usize,
		work: impl Fn(&mut Desk, usize) -> u64 + Sync,
	) -> u64 {
		let next_task = AtomicUsize::new(0);
		let worker = |desk: &mut Desk| {
			let mut total = 0;
			loop {
				let task = next_task.fetch_add(1, Ordering::Relaxed);
				if task >= tasks {
					return total;
				}
				total += work(desk, task);
			}
		};
		let mut copies: Vec<Desk> = crew.iter().map(|_| desk.clone()).collect();
		thread::scope(|scope| {
			let mut helpers = Vec::with_capacity(crew.len());
			for (builder, copy) in crew.into_iter().zip(&mut copies) {
				if let Ok(helper) = builder.spawn_scoped(scope, move || worker(copy)) {
					helpers.push(helper);
				}
			}
			let mut total = worker(&mut desk);
			for helper in helpers {
				total += helper.join().expect("a helper has panicked");
			}
			total
		})
	}

	/// Runs `count`. After `QUIET_TIME`, a terminal shows how far it is.
	pub fn with_progress(count: impl FnOnce(Progress) -> u64) -> u64 {
		let start = Instant::now();
		let is_shown = || start.elapsed() >= QUIET_TIME && is_stderr_a_terminal();
		let total = count(&|percent| {
			if is_shown() {
				let _ = write!(io::stderr().lock(), "{percent:3}%\r");
			}
		});
		if is_shown() {
			let _ = write!(io::stderr(), "    \r");
		}
		total
	}

	/// Rust 1.63 has no `IsTerminal`. A terminal is a character device; a file or a pipe is not.
	#[cfg(unix)]
	fn is_stderr_a_terminal() -> bool {
		use std::os::unix::{fs::FileTypeExt, io::AsFd};
		let stderr = io::stderr().as_fd().try_clone_to_owned().map(std::fs::File::from);
		let metadata = stderr.and_then(|file| file.metadata());
		matches!(metadata, Ok(it) if it.file_type().is_char_device())
	}

	#[cfg(not(unix))]
	fn is_stderr_a_terminal() -> bool {
		false
	}
}

/// Numbers in, answers out. Both programs carry this same module, so that each is one file.
pub mod console {
	use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
	use std::ops::RangeInclusive;
	use std::process::ExitCode;
	use std::{env, mem};

	/// In bytes, so that an endless input cannot fill the memory.
	const MAX_LINE: usize = 16 << 20;
	const PIPE_SIZE: usize = 64 << 10;

	pub type Solve = fn(&mut Console) -> io::Result<()>;

	pub struct Console<'a> {
		pub output: BufWriter<&'a mut dyn Write>,
		input: BufReader<&'a mut dyn Read>,
		line: String,
		/// The bytes of `line` already read.
		used: usize,
		is_last_line: bool,
		case: u64,
	}

	/// The whole program: answers the cases on stdin, or prints `usage` if given an argument.
	pub fn serve(usage: &str, solve: Solve) -> ExitCode {
		let arguments: Vec<_> = env::args_os().skip(1).collect();
		let outcome = if arguments.is_empty() {
			each_case(&mut io::stdin(), &mut io::stdout(), solve)
		} else if arguments.iter().all(|word| word == "-h" || word == "--help") {
			writeln!(io::stdout(), "{usage}")
		} else {
			let _ = writeln!(io::stderr(), "{usage}");
			return ExitCode::from(2);
		};
		match outcome {
			Ok(()) => ExitCode::SUCCESS,
			// The reader has all that it wants, as in `| head -1`.
			Err(error) if error.kind() == ErrorKind::BrokenPipe => ExitCode::SUCCESS,
			Err(error) => {
				let _ = writeln!(io::stderr(), "error: {error}");
				ExitCode::FAILURE
			}
		}
	}

	/// Calls `solve` for each case, and at least once: no input is an error.
	pub fn each_case(input: &mut dyn Read, output: &mut dyn Write, solve: Solve) -> io::Result<()> {
		let mut console = Console {
			output: BufWriter::new(output),
			input: BufReader::with_capacity(PIPE_SIZE, input),
			line: String::new(),
			used: 0,
			is_last_line: false,
			case: 1,
		};
		loop {
			if let Err(error) = solve(&mut console) {
				console.output.flush()?; // The earlier answers still stand.
				return Err(error);
			}
			console.case += 1;
			if !console.find_word()? {
				return console.output.flush();
			}
		}
	}

	impl Console<'_> {
		pub fn number(&mut self, name: &str, allowed: RangeInclusive<u64>) -> io::Result<u64> {
			self.find_word()?;
			let rest = &self.line[self.used..];
			let word = rest.split(is_separator).next().unwrap_or("");
			self.used += word.len();
			let found = match word.parse() {
				Ok(number) if allowed.contains(&number) => return Ok(number),
				_ => describe(word),
			};
			Err(self.refusal(&format!("{name} is {found}, but must be in {allowed:?}")))
		}

		fn refusal(&self, reason: &str) -> io::Error {
			io::Error::new(ErrorKind::InvalidData, format!("case {}: {reason}", self.case))
		}

		fn find_word(&mut self) -> io::Result<bool> {
			loop {
				let rest = self.line[self.used..].trim_start_matches(is_separator);
				self.used = self.line.len() - rest.len();
				if !rest.is_empty() {
					return Ok(true);
				}
				if self.is_last_line {
					return Ok(false);
				}
				self.read_line()?;
			}
		}

		/// A UTF-16 file is read whole, as one line.
		fn read_line(&mut self) -> io::Result<()> {
			if !self.input.buffer().contains(&b'\n') {
				self.output.flush()?; // The read may wait for someone who waits for our answers.
			}
			let is_first_line = self.line.is_empty(); // A line once read keeps its newline.
			let mut bytes = mem::take(&mut self.line).into_bytes();
			bytes.clear();

			let mut input = self.input.by_ref().take(MAX_LINE as u64 + 1);
			input.read_until(b'\n', &mut bytes)?;
			let has_mark = matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
			let is_utf16 = is_first_line && has_mark;
			if is_utf16 {
				input.read_to_end(&mut bytes)?;
			}

			self.used = 0;
			// A line that `take` has cut short lacks its newline too.
			self.is_last_line = is_utf16 || !bytes.ends_with(b"\n");
			if self.is_last_line && bytes.len() > MAX_LINE {
				return Err(self.refusal("a line, or a UTF-16 file, must be at most 16 MiB"));
			}
			self.line = if is_utf16 { from_utf16(&bytes) } else { from_utf8(bytes) };
			Ok(())
		}
	}

	/// White space, the byte-order mark that Notepad writes, or the Ctrl-Z that ends a DOS file.
	fn is_separator(c: char) -> bool {
		c.is_whitespace() || c == '\u{feff}' || c == '\x1a'
	}

	fn describe(word: &str) -> String {
		const MAX_SHOWN: usize = 24;
		if word.is_empty() {
			return "missing".to_string();
		}
		let start = word.chars().take(MAX_SHOWN);
		let mut shown: String = start.flat_map(char::escape_debug).collect();
		if word.chars().count() > MAX_SHOWN {
			shown.push_str("...");
		}
		shown
	}

	fn from_utf8(bytes: Vec<u8>) -> String {
		String::from_utf8(bytes)
			.unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into())
	}

	/// Decodes what Windows PowerShell's `>` writes. The leading mark gives the byte order.
	fn from_utf16(bytes: &[u8]) -> String {
		let is_little_endian = bytes[0] == 0xff;
		let unit = |pair: &[u8]| match *pair {
			[low, high] if is_little_endian => u16::from_le_bytes([low, high]),
			[high, low] => u16::from_be_bytes([high, low]),
			_ => char::REPLACEMENT_CHARACTER as u16,
		};
		let units: Vec<u16> = bytes.chunks(2).map(unit).collect();
		String::from_utf16_lossy(&units)
	}
}
