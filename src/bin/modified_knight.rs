//! The modified knight has twelve moves: the knight's eight and the four diagonal steps. On how
//! many squares of an N x N board can it stand after exactly K moves? It may revisit squares, and
//! never leaves the board.
//!
//! Reads any number of cases `N K R C`, and prints one count to a line: `8 1 4 4` gives `12`.
//! 1 <= N <= 10^18 and 0 <= K <= 10^18. The start is row R, column C, both in 0..N.
//!
//! **The idea.** A move goes at most 2 rows, at most 2 columns, and at most 3 of both together. So
//! if K moves end a rows and b columns from the start, then |a| <= 2K, |b| <= 2K and
//! |a| + |b| <= 3K: an octagon. Call its four unslanted edges its *sides*. On a side |a| = 2K every
//! move was (+-2, +-1), so b has the parity of K, and the squares between are *holes*. Likewise on
//! |b| = 2K. Call the octagon, less its holes and less what is off the board, Oct(K).
//!
//! ```text
//! . . . # o # o # o # . . .
//! . . # # # # # # # # # . .     The top half of Oct(3), with the start S and the holes o.
//! . # # # # # # # # # # # .
//! # # # # # # # # # # # # #     It is a rectangle, less a triangle at each corner, less
//! o # # # # # # # # # # # o     the holes. Those are within K of the middle of a side,
//! # # # # # # # # # # # # #     and so in no triangle.
//! o # # # # # S # # # # # o
//! ```
//!
//! **Claim.** For N >= 4 and K >= 3 the knight reaches all of Oct(K). By induction on K, from a
//! base case that a test checks:
//!
//! - K = 3. Three moves go at most 6 squares in any direction, so only the distances to the edges
//!   matter, capped at 6. A board of 6 + 1 + 6 = 13 already has every mix of capped distances that
//!   a larger one has, so boards 4 to 13 cover all. A test compares their 805 starts with a search.
//! - From K to K + 1. Take a square (a, b) of Oct(K + 1), with a >= b >= 0 (or flip the board to
//!   make it so). We need a square of Oct(K) that is one move from it.
//!   - If a >= 2 and b >= 1, take (a - 2, b - 1). There are four things to check:
//!     1. It is on the board, as it lies between (a, b) and the start.
//!     2. It is within the slanted edges: the sum has dropped by 3, to at most 3K.
//!     3. It is within the sides: a - 2 <= 2K; and b - 1 < 2K, as b <= a makes b <= 3(K + 1) / 2.
//!     4. It is no hole. By 3, it can be only on the side a = 2K. Then (a, b) was on a side too,
//!        and b and K have both changed parity. So (8, 2) of Oct(4) comes from (6, 1) of Oct(3).
//!   - If a >= 2 and b = 0, take whichever of (a - 2, +-1) is on the board. The same holds, except
//!     that |a| + |b| drops only by 1; but it is then at most 2K + 1, which is within 3K.
//!   - If a <= 1, take any diagonal neighbour on the board. It is well inside Oct(K).
//!
//! K = 2 is outside the claim, because near an edge the only ways to a square may leave the board.
//! From the corner no two moves end on (1, 1), so `9 2 0 0` is 19, though Oct(2) has 20 squares.
//! Cases with K <= 2, and boards below 4 x 4, are small enough to search: see `search`.
//!
//! **Cost.** Constant time and memory. **Checked** against a search for every start and every
//! K <= N + 4 on boards up to 24 x 24, and against a row-by-row count up to N = 10^18.
//!
//! **Credit.** The exercise is GeeksforGeeks' "Count all possible position that can be reached by
//! Modified Knight". The input format is ours.

use std::io::Write;

const USAGE: &str = "Usage: modified_knight < INPUT
Counts the squares of an N x N board on which a piece can stand after exactly K moves,
each a knight's move or one diagonal step, if it starts on row R and column C.
Input: one or more cases, each four whole numbers N K R C, where 1 <= N <= 10^18,
0 <= K <= 10^18 and 0 <= R, C < N. Output: one count to a line.
A count may reach 10^36, and so needs 128 bits.";

/// The limit on N and K. 4K still fits 64 bits, and N x N fits 128.
pub const MAX: u64 = 10u64.pow(18);

fn main() -> std::process::ExitCode {
	console::serve(USAGE, |console| {
		let n = console.number("board size N", 1..=MAX)?;
		let k = console.number("move count K", 0..=MAX)?;
		let row = console.number("row R", 0..=n - 1)?;
		let column = console.number("column C", 0..=n - 1)?;
		let count = count_squares(n, k, row, column);
		writeln!(console.output, "{count}")
	})
}

/// How many squares lie between the start and each edge of the board.
#[derive(Clone, Copy)]
pub struct Room {
	up: u64,
	down: u64,
	left: u64,
	right: u64,
}

impl Room {
	/// The part of it that `k` moves can use: each goes at most two squares in any direction.
	fn within(self, k: u64) -> Room {
		let cap = |squares: u64| squares.min(2 * k);
		Room {
			up: cap(self.up),
			down: cap(self.down),
			left: cap(self.left),
			right: cap(self.right),
		}
	}
}

/// The number of squares reachable in exactly `k` moves. The start must be on the board.
pub fn count_squares(n: u64, k: u64, row: u64, column: u64) -> u128 {
	let room = Room { up: row, down: n - 1 - row, left: column, right: n - 1 - column };
	let room = room.within(k);
	if n >= 4 && k >= 3 {
		octagon::count(room, k)
	} else {
		search::count(room, k).into()
	}
}

/// Counts the squares of Oct(K), given the room within K moves.
mod octagon {
	use super::Room;

	pub fn count(Room { up, down, left, right }: Room, k: u64) -> u128 {
		let rectangle = u128::from(up + 1 + down) * u128::from(left + 1 + right);
		let corners = [(up, left), (up, right), (down, left), (down, right)];
		let triangles: u128 =
			corners.iter().map(|&(high, wide)| corner_triangle(high, wide, k)).sum();
		// A side of the octagon is on the board only where the knight has all the room it can use.
		let on_board = |room: u64| u64::from(room == 2 * k);
		let level_sides = on_board(up) + on_board(down);
		let upright_sides = on_board(left) + on_board(right);
		let level_holes = level_sides * side_holes(left, right, k);
		let upright_holes = upright_sides * side_holes(up, down, k);
		rectangle - triangles - u128::from(level_holes + upright_holes)
	}

	/// The squares with |a| + |b| > 3K at one corner of the rectangle: 1 + 2 + ... + `excess`.
	/// It is never cut off: `high` and `wide` are at most 2K, so `excess` is no more than either.
	fn corner_triangle(high: u64, wide: u64, k: u64) -> u128 {
		let excess = u128::from((high + wide).saturating_sub(3 * k));
		excess * (excess + 1) / 2
	}

	/// The holes on one side, which runs K squares each way from its middle if there is room.
	/// Number its squares by b + K, from 0 to 2K: the holes are the odd ones.
	fn side_holes(room_before: u64, room_after: u64, k: u64) -> u64 {
		let first = k - room_before.min(k);
		let last = k + room_after.min(k);
		let odd_numbers_below = |limit: u64| limit / 2;
		odd_numbers_below(last + 1) - odd_numbers_below(first)
	}
}

/// The cases outside the claim, K <= 2 or N <= 3, stay within 9 x 9 squares. So keep the set of
/// reachable squares in one integer, a bit for each, and step it forward K times:
///
/// ```text
///  0  1  2  3  4  5  6  7  8 |  9 10     The bit for each square. A move is a shift: one down
/// 11 12 13 14 15 16 17 18 19 | 20 21     and two right is `<< 13`, for all squares at once.
/// 22 23 24 25 26 27 28 29 30 | 31 32
///             ...                        The spare bits right of the bar keep a move off the
/// 88 89 90 91 92 93 94 95 96 | 97 98     left or right edge from landing on another square.
/// ```
mod search {
	use super::Room;

	/// Bits to a row: nine squares, and two spare, since a move goes at most two columns.
	const ROW: u64 = 11;
	/// On a board of at most 3 x 3, the count is the same from this K on. A test checks, for every
	/// start, that K = 6 gives the very same squares as K = 4, and that K = 5 gives the same count.
	/// So the sets for K = 4 and K = 5 take turns for ever. Three moves are too few: from the
	/// middle of 3 x 3, K = 3 reaches 8 squares and K = 4 all 9.
	const SETTLED: u64 = 4;

	pub fn count(Room { up, down, left, right }: Room, k: u64) -> u32 {
		let one_row: u128 = (1 << (left + 1 + right)) - 1;
		let board: u128 = (0..up + 1 + down).map(|row| one_row << (row * ROW)).sum();
		let mut squares = 1 << (up * ROW + left);
		for _ in 0..k.min(SETTLED) {
			squares = step(squares) & board;
		}
		squares.count_ones()
	}

	/// All twelve moves: one row with one or two columns, or two rows with one column.
	fn step(squares: u128) -> u128 {
		let one_column = both_ways(squares, 1);
		let two_columns = both_ways(squares, 2);
		both_ways(one_column | two_columns, ROW) | both_ways(one_column, 2 * ROW)
	}

	fn both_ways(squares: u128, bits: u64) -> u128 {
		squares << bits | squares >> bits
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
