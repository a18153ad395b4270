//! The modified knight has twelve moves: the knight's eight and the four diagonal steps. On how
//! many squares of an N x N board can it stand after exactly K moves? It may revisit squares, and
//! never leaves the board.
//!
//! Reads any number of cases `N K R C`, and prints one count to a line: `8 1 4 4` gives `12`.
//! 1 <= N <= 10^18 and 0 <= K <= 10^18. The start is row R, column C, both in 0..N.
//!
//! **The idea.** A move changes (row, column) by (a, b) with |a| <= 2, |b| <= 2 and |a| + |b| <= 3.
//! So K moves end in the octagon |a| <= 2K, |b| <= 2K, |a| + |b| <= 3K. On the side |a| = 2K every
//! move was (+-2, +-1), so b has the parity of K, and the squares between are holes. Likewise on
//! |b| = 2K. Call the octagon, less its holes and less what is off the board, Oct(K).
//!
//! ```text
//! . . . # . # . # . # . . .
//! . . # # # # # # # # # . .     The top half of Oct(3), with the start S.
//! . # # # # # # # # # # # .
//! # # # # # # # # # # # # #     It is a rectangle, less a triangle at
//! . # # # # # # # # # # # .     each corner, less the holes on each side.
//! # # # # # # # # # # # # #
//! . # # # # # S # # # # # .
//! ```
//!
//! **Claim.** For N >= 4 and K >= 3 the knight reaches all of Oct(K). By induction on K:
//!
//! - K = 3. Only the distances to the edges matter, and only up to 6, so boards 4 to 13 cover every
//!   case. A test compares their 805 starts with a search, square by square.
//! - From K to K + 1. Take a square (a, b) of Oct(K + 1), by symmetry with a >= b >= 0. If a >= 2,
//!   it is one move from (a - 2, b - 1), which lies between it and the start and so on the board
//!   (for b = 0, take whichever of (a - 2, +-1) is on the board). That square meets the three
//!   bounds for K, and has the right parity if a - 2 = 2K. If a <= 1, any diagonal neighbour on
//!   the board is in Oct(K).
//!
//! The other cases are small enough to search: see `search`.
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
0 <= K <= 10^18 and 0 <= R, C < N. Output: one count to a line.";

/// The limit on N and K. 3K still fits 64 bits, and N x N fits 128.
const MAX: u64 = 10u64.pow(18);

fn main() -> std::process::ExitCode {
    judge::serve(USAGE, |judge| {
        let n = judge.number("board size N", 1..=MAX)?;
        let k = judge.number("move count K", 0..=MAX)?;
        let row = judge.number("row R", 0..=n - 1)?;
        let column = judge.number("column C", 0..=n - 1)?;
        writeln!(judge.output, "{}", count_squares(n, k, row, column))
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
fn count_squares(n: u64, k: u64, row: u64, column: u64) -> u128 {
    let room = Room { up: row, down: n - 1 - row, left: column, right: n - 1 - column }.within(k);
    if n >= 4 && k >= 3 {
        octagon::count(room, k)
    } else {
        search::count(room, k).into()
    }
}

/// Counts the squares of Oct(K), given the room within K moves.
mod octagon {
    use crate::Room;

    pub fn count(Room { up, down, left, right }: Room, k: u64) -> u128 {
        let rectangle = u128::from(up + 1 + down) * u128::from(left + 1 + right);
        let corners = [(up, left), (up, right), (down, left), (down, right)];
        let triangles: u128 = corners.iter().map(|&(a, b)| corner_triangle(a, b, k)).sum();
        // A side of the octagon is on the board only where the knight has all the room it can use.
        let on_board = |side: u64| u64::from(side == 2 * k);
        let holes = (on_board(up) + on_board(down)) * side_holes(left, right, k)
            + (on_board(left) + on_board(right)) * side_holes(up, down, k);
        rectangle - triangles - u128::from(holes)
    }

    /// The squares with |a| + |b| > 3K at the rectangle's corner (a, b): 1 + 2 + ... + `excess`.
    fn corner_triangle(a: u64, b: u64, k: u64) -> u128 {
        let excess = u128::from((a + b).saturating_sub(3 * k));
        excess * (excess + 1) / 2
    }

    /// The holes on one side, which runs K squares each way from its middle if there is room.
    /// Number its squares from 0 to 2K: the holes are the odd ones.
    fn side_holes(room_before: u64, room_after: u64, k: u64) -> u64 {
        let (first, last) = (k - room_before.min(k), k + room_after.min(k));
        let odd_numbers_below = |limit: u64| limit / 2;
        odd_numbers_below(last + 1) - odd_numbers_below(first)
    }
}

/// The cases outside the claim, K <= 2 or N <= 3, stay within 9 x 9 squares. So keep the set of
/// reachable squares in one integer, a bit for each, and step it forward: a move is a shift.
mod search {
    use crate::Room;

    /// Bits to a row: nine squares, and two unused ones to catch the moves that leave at a side.
    const ROW: u64 = 11;
    /// On a board of at most 3 x 3, more moves than this no longer change the count.
    const SETTLED: u64 = 4;

    pub fn count(Room { up, down, left, right }: Room, k: u64) -> u32 {
        let one_row: u128 = (1 << (left + 1 + right)) - 1;
        let board: u128 = (0..up + 1 + down).map(|row| one_row << (row * ROW)).sum();
        let start = 1 << (up * ROW + left);
        (0..k.min(SETTLED)).fold(start, |squares, _| step(squares) & board).count_ones()
    }

    fn step(squares: u128) -> u128 {
        let sideways = |columns: u32| squares << columns | squares >> columns;
        let up_or_down =
            |squares: u128, rows: u64| squares << (rows * ROW) | squares >> (rows * ROW);
        up_or_down(sideways(1) | sideways(2), 1) | up_or_down(sideways(1), 2)
    }
}

#[cfg(test)]
#[path = "../tests/modified_knight.rs"]
mod tests;

/// Numbers in, answers out. Both programs carry this same module, so that each is one file.
mod judge {
    use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};
    use std::{env, mem, ops::RangeInclusive, process::ExitCode};

    const MAX_LINE: usize = 16 << 20; // So that an endless input cannot fill the memory.
    pub type Solve = fn(&mut Judge) -> io::Result<()>; // Reads one case and writes its answer.

    pub struct Judge<'a> {
        pub output: BufWriter<&'a mut dyn Write>,
        input: BufReader<&'a mut dyn Read>,
        line: String,
        used: usize, // Bytes of `line` already read.
        is_last_line: bool,
        case: u64,
    }

    pub fn serve(usage: &str, solve: Solve) -> ExitCode {
        let outcome = if env::args_os().len() <= 1 {
            each_case(&mut io::stdin(), &mut io::stdout(), solve)
        } else if env::args_os().skip(1).all(|word| word == "-h" || word == "--help") {
            writeln!(io::stdout(), "{usage}")
        } else {
            let _ = writeln!(io::stderr(), "{usage}");
            return ExitCode::from(2);
        };
        let failure = outcome.err().filter(|error| error.kind() != ErrorKind::BrokenPipe);
        let Some(error) = failure else { return ExitCode::SUCCESS };
        let _ = writeln!(io::stderr(), "error: {error}");
        ExitCode::FAILURE
    }

    /// Calls `solve` until the input ends, and at least once: no input is an error.
    pub fn each_case(input: &mut dyn Read, output: &mut dyn Write, solve: Solve) -> io::Result<()> {
        let input = BufReader::with_capacity(64 << 10, input as _); // As much as a pipe holds.
        let (output, line) = (BufWriter::new(output as _), String::new());
        let mut judge = Judge { output, input, line, used: 0, is_last_line: false, case: 1 };
        while judge.case == 1 || judge.find_word()? {
            solve(&mut judge).or_else(|error| judge.output.flush().and(Err(error)))?;
            judge.case += 1;
        }
        judge.output.flush()
    }

    impl Judge<'_> {
        /// Reads the next number. `name` is what an error calls it.
        pub fn number(&mut self, name: &str, allowed: RangeInclusive<u64>) -> io::Result<u64> {
            self.find_word()?;
            let word = self.line[self.used..].split(is_separator).next().unwrap_or("");
            self.used += word.len();
            let found = match word.parse() {
                Ok(number) if allowed.contains(&number) => return Ok(number),
                _ if word.is_empty() => "missing".to_string(),
                _ => word.chars().take(24).flat_map(char::escape_debug).collect(),
            };
            let cut = if word.chars().count() > 24 { "..." } else { "" };
            Err(self.refusal(&format!("{name} is {found}{cut}, but must be in {allowed:?}")))
        }

        fn refusal(&self, reason: &str) -> io::Error {
            io::Error::new(ErrorKind::InvalidData, format!("case {}: {reason}", self.case))
        }

        /// Moves to the start of the next word, and tells whether there is one.
        fn find_word(&mut self) -> io::Result<bool> {
            loop {
                let rest = self.line[self.used..].trim_start_matches(is_separator);
                self.used = self.line.len() - rest.len();
                if !rest.is_empty() || self.is_last_line {
                    return Ok(!rest.is_empty());
                }
                self.read_line()?;
            }
        }

        fn read_line(&mut self) -> io::Result<()> {
            if !self.input.buffer().contains(&b'\n') {
                self.output.flush()?; // The read may wait for someone who waits for our answers.
            }
            let is_first = self.line.is_empty();
            let mut bytes = mem::take(&mut self.line).into_bytes(); // Reuses its memory.
            bytes.clear();
            let mut input = self.input.by_ref().take(MAX_LINE as u64 + 1);
            input.read_until(b'\n', &mut bytes)?;
            let is_utf16 = is_first && matches!(bytes[..], [255, 254, ..] | [254, 255, ..]);
            if is_utf16 {
                input.read_to_end(&mut bytes)?;
            }
            (self.used, self.is_last_line) = (0, is_utf16 || !bytes.ends_with(b"\n"));
            if self.is_last_line && bytes.len() > MAX_LINE {
                return Err(self.refusal("a line, or a UTF-16 file, must be at most 16 MiB"));
            }
            let text = if is_utf16 { Ok(from_utf16(&bytes)) } else { String::from_utf8(bytes) };
            self.line = text.unwrap_or_else(|bad| String::from_utf8_lossy(bad.as_bytes()).into());
            Ok(())
        }
    }

    /// White space, the byte-order mark that Notepad writes, or the Ctrl-Z that ends a DOS file.
    fn is_separator(c: char) -> bool {
        c.is_whitespace() || c == '\u{feff}' || c == '\x1a'
    }

    /// Decodes what Windows PowerShell's `>` writes. The leading mark gives the byte order.
    fn from_utf16(bytes: &[u8]) -> String {
        let unit = if bytes[0] == 255 { u16::from_le_bytes } else { u16::from_be_bytes };
        let units = bytes.chunks(2).map(|c| if let [a, b] = *c { unit([a, b]) } else { 0xfffd });
        String::from_utf16_lossy(&units.collect::<Vec<_>>())
    }
}
