//! Baekjoon 9663, N-Queen: in how many ways can N queens stand on an N x N board so that no two
//! share a row, a column or a diagonal? Reads any number of sizes N, each in 0..=20, and prints
//! one count to a line: `8` gives `92`.
//!
//! **The idea.** Backtracking finds the same bottom half again under every top half that fits it.
//! So cut the board in two, and decide first which columns each half gets: a *split*. Then rows and
//! columns cannot clash, and a top fits a bottom unless both use a diagonal that crosses the cut.
//!
//! ```text
//! . Q . . . .   a top on columns {1, 3, 5}: its outer rows, the *band*, come from a table,
//! . . . Q . .   and its *inner* rows, next to the cut, from backtracking
//! . . . . . Q
//! -----------   the cut (on an odd board, the middle row, whose queen is part of the split)
//! Q . . . . .
//! . . Q . . .   a bottom on columns {0, 2, 4}
//! . . . . Q .
//! ```
//!
//! In order: store a half as one word (`board`), list the splits (`symmetry`) and their `halves`,
//! drop clashing pairs in bulk (`join`), and test the rest 256 at a time (`block`). After those
//! comes machinery: vectors (`simd`, `avx2`), threads (`work`) and input (`judge`).
//!
//! **Cost.** Still exponential, but N = 14 lists under 400,000 halves, where backtracking visits 27
//! million boards. **Checked** against backtracking, and the known counts (OEIS A000170) to N = 20.
//!
//! **Credit.** Joining partial boards is the idea of deepgreen's QJH and of Evgeny Kluev's
//! N-Queens-Count-Sol, which both join quadrants. Matching by transposed bits is Kluev's.

use std::io::Write;

const USAGE: &str = "Usage: boj9663 < INPUT
Counts the ways to place N queens on an N x N board so that no two attack each other.
Input: one or more cases, each a whole number N from 0 to 20. Output: one count to a line.";

fn main() -> std::process::ExitCode {
    judge::serve(USAGE, |judge| {
        let n = judge.number("board size N", 0..=20)? as u32;
        writeln!(judge.output, "{}", work::with_progress(|show| count_solutions(n, show)))?;
        judge.output.flush()
    })
}

/// The number of solutions for `n` <= 20. Tells `progress` each percentage that it reaches.
fn count_solutions(n: u32, progress: work::Progress) -> u64 {
    #[cfg(target_arch = "x86_64")]
    if let Some(cpu) = avx2::detect() {
        return count_on(cpu, n, progress);
    }
    count_on(simd::Portable, n, progress)
}

fn count_on(cpu: impl simd::Cpu, n: u32, progress: work::Progress) -> u64 {
    let board = board::Board::new(n);
    let bands = halves::Bands::new(cpu, board);
    work::share(&symmetry::distinct_splits(board), work::crew(n), progress, &|splits| {
        let mut block = block::Block::new(cpu, board);
        // Enough room, by trial, for all 21 inputs. An ignored test runs those from N = 17.
        let [mut tops, mut bottoms, mut spare] = [(); 3].map(|()| vec![0; 16 + (1 << n)]);
        splits.fold(0, |total, split| {
            let tops = bands.halves(split, split.top, &mut tops);
            let bottoms = bands.halves(split, split.bottom, &mut bottoms);
            let worth_parting = tops.len() > 2 * block::BLOCK; // Fewer do not repay the sorting.
            let bits = if worth_parting { join::busiest(board, split) } else { Vec::new() };
            total + split.copies * join::count(&mut block, [tops, bottoms], &bits, &mut spare)
        })
    })
}

/// Columns and diagonals as bits. Every half is built as a top; a bottom is one upside down.
mod board {
    /// A bit for each diagonal of a half, so that moving a column to the right is a shift left.
    /// From bit 0 up: the other `/`, the `/` that cross the cut, a gap, the `\` that do, the rest.
    pub type Diagonals = u64;
    pub type Columns = u32; // Bit c stands for column c.
    pub const FIRST_CROSSING: u32 = 10; // The bits below hold the other `/`: ten when N = 20.

    #[derive(Clone, Copy)]
    pub struct Board {
        pub n: u32,
        pub half: u32, // Rows in a half.
        pub band: u32, // Rows in a band. A sixth pays from N = 15; a seventh needs too much memory.
    }

    impl Board {
        pub fn new(n: u32) -> Self {
            Board { n, half: n / 2, band: if n < 15 { (n / 2).saturating_sub(2) } else { 6 } }
        }

        pub fn diagonals_through(self, row: u32, column: u32) -> Diagonals {
            let rising = FIRST_CROSSING + self.half + row - self.n;
            let falling = FIRST_CROSSING + 3 * self.half - 1 - row;
            (1 << rising | 1 << falling) << column
        }

        /// The other half's bit for the same diagonal, if it crosses. Upside down, `/` is `\`.
        pub fn across(self, bit: u32) -> Option<u32> {
            let (width, gap) = (2 * self.half, FIRST_CROSSING + 2 * self.half - 1);
            let crosses = bit != gap && bit.abs_diff(gap) < width;
            crosses.then(|| if bit < gap { bit + width } else { bit - width })
        }

        /// The columns in which the diagonal `bit` has a square of the half.
        pub fn columns_on(self, bit: u32) -> Columns {
            let first_column: u64 = (0..self.half).map(|row| self.diagonals_through(row, 0)).sum();
            (first_column.reverse_bits() >> (63 - bit)) as Columns & ((1 << self.n) - 1)
        }
    }

    /// The columns of a set, from left to right.
    pub fn members(set: Columns) -> impl Iterator<Item = u32> {
        let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(u32::trailing_zeros)
    }
}

/// Mirroring, flipping and a half turn map splits to splits, so we keep one of each four.
///
/// Transposing saves more. It swaps the top and bottom halves with the left and right ones. Give
/// each of the four a *lean*: a number that spells out on which side its inner queens stand. Count
/// a solution twice, for its transpose too, if the least lean is the left's or the right's; not at
/// all if it is the top's or the bottom's; and once on a tie. The split alone fixes the left and
/// right leans, so a top or a bottom that leans less than its split need not even be listed.
mod symmetry {
    use crate::board::*;

    /// Marks a half that leans more than its split. Two such halves count twice.
    pub const DOUBLE: Diagonals = 1 << 63;

    pub struct Split {
        pub top: Columns,
        pub bottom: Columns,
        pub middle_queen: Diagonals, // Empty on an even board.
        pub lean: i32,               // The lesser of the left and right leans.
        pub copies: u64,             // How many splits this one stands for: 1, 2 or 4.
    }

    pub fn distinct_splits(board: Board) -> Vec<Split> {
        let all: Columns = (1 << board.n) - 1;
        let mut splits = Vec::new();
        let mirror = |set: Columns| set.reverse_bits().rotate_left(board.n);
        let left_lean = |(top, bottom): (Columns, Columns)| {
            let side = |column: u32| (bottom >> column & 1) as i32 - (top >> column & 1) as i32;
            (board.band..board.half).map(side).fold(0, extend_lean).abs()
        };
        let mut offer = |top, bottom, middle_queen| {
            let (split, mirrored) = ((top, bottom), (mirror(top), mirror(bottom)));
            let images = [split, (bottom, top), mirrored, (mirrored.1, mirrored.0)];
            if images.iter().all(|&image| split <= image) {
                let copies = 4 / images.iter().filter(|&&image| image == split).count() as u64;
                let lean = left_lean(split).min(left_lean(mirrored));
                splits.push(Split { top, bottom, middle_queen, lean, copies });
            }
        };
        for top in (0..=all).filter(|set| set.count_ones() == board.half) {
            let middle = |column| board.diagonals_through(board.half, column);
            match board.n % 2 {
                0 => offer(top, all ^ top, 0),
                _ => members(all ^ top).for_each(|c| offer(top, all ^ top ^ (1 << c), middle(c))),
            }
        }
        splits
    }

    /// Appends a queen's side as a digit in base 3: left, left, right is -9 - 3 + 1, and the centre
    /// line is 0. Mirroring negates every digit, so the lean is the absolute value, here 11.
    pub fn extend_lean(lean: i32, side: i32) -> i32 {
        3 * lean + side
    }
}

/// Lists the halves on a set of columns: backtrack over the inner rows only, then finish each
/// partial half with every stored band that lies on the leftover columns and does not attack it.
mod halves {
    use crate::{board::*, simd::*, symmetry::*};

    /// The next row, the free columns, the diagonals taken, and the lean so far.
    type Partial = (u32, Columns, Diagonals, i32);

    /// Every way to fill the first k <= `board.band` rows, by set of k columns. Only sets with
    /// column 0 are stored, as the rest are shifts of them: set 2i - 1 begins at `starts[i]`.
    pub struct Bands<C> {
        cpu: C,
        board: Board,
        starts: Vec<u32>,
        stored: Vec<Diagonals>,
    }

    impl<C: Cpu> Bands<C> {
        /// A set's last queen may take any of its columns; the rest is a subset, listed earlier.
        pub fn new(cpu: C, board: Board) -> Self {
            let mut bands = Bands { cpu, board, starts: vec![0, 1], stored: vec![0] };
            let mut list = [0; 120]; // The five rows above the last have at most 5! orders.
            for set in (1..1u32 << board.n).step_by(2) {
                for column in members(if set.count_ones() <= board.band { set } else { 0 }) {
                    let queen = board.diagonals_through(set.count_ones() - 1, column);
                    let len = bands.finish(set ^ (1 << column), queen, queen, &mut list);
                    bands.stored.extend(&list[..len]);
                }
                bands.starts.push(bands.stored.len() as u32);
            }
            bands
        }

        /// Writes the halves on `set` to `out` and returns them, those marked `DOUBLE` first.
        pub fn halves<'a>(&self, split: &Split, set: Columns, out: &'a mut [u64]) -> &'a [u64] {
            let (mut doubles, mut singles, aside) = (0, 0, out.len() / 2);
            let start = (self.board.band, set, split.middle_queen, 0);
            self.backtrack(start, &mut |(_, free, taken, lean)| {
                let inner = taken ^ split.middle_queen;
                if lean.abs() > split.lean {
                    doubles += self.finish(free, taken, inner | DOUBLE, &mut out[doubles..aside]);
                } else if lean.abs() == split.lean {
                    singles += self.finish(free, taken, inner, &mut out[aside + singles..]);
                }
            });
            out.copy_within(aside..aside + singles, doubles);
            &out[..doubles + singles]
        }

        /// Calls `visit` for each way to fill the remaining inner rows.
        fn backtrack(&self, (row, free, taken, lean): Partial, visit: &mut impl FnMut(Partial)) {
            if row == self.board.half {
                return visit((row, free, taken, lean));
            }
            for column in members(free) {
                let queen = self.board.diagonals_through(row, column);
                if taken & queen == 0 {
                    let lean = extend_lean(lean, (2 * column + 1).cmp(&self.board.n) as i32);
                    self.backtrack((row + 1, free ^ (1 << column), taken | queen, lean), visit);
                }
            }
        }

        /// Writes the bands on `set` that avoid `mask` to `out`, each plus `add`, and counts them.
        #[inline(always)]
        fn finish(&self, set: Columns, mask: Diagonals, add: Diagonals, out: &mut [u64]) -> usize {
            let shift = if set == 0 { 0 } else { set.trailing_zeros() };
            let i = (set >> shift).div_ceil(2) as usize;
            let list = &self.stored[self.starts[i] as usize..self.starts[i + 1] as usize];
            self.cpu.sift(list, Sieve { shift, mask, want: 0, add }, out)
        }
    }
}

/// Drops pairs in bulk: the tops that use a diagonal never meet the bottoms that use it.
mod join {
    use crate::{block::*, board::*, simd::*, symmetry::Split};

    /// The eight diagonals with the most squares on both halves' columns, so the likeliest to
    /// clash, each as its bit in a top and in a bottom. More than eight gain nothing.
    pub fn busiest(board: Board, split: &Split) -> Vec<(u32, u32)> {
        let squares = |bit, set: Columns| (board.columns_on(bit) & set).count_ones();
        let open = (0..64).filter(|bit| split.middle_queen >> bit & 1 == 0);
        let mut bits: Vec<_> = open.filter_map(|bit| Some((bit, board.across(bit)?))).collect();
        bits.sort_by_cached_key(|&(a, b)| squares(a, split.top) * squares(b, split.bottom));
        bits.split_off(bits.len() - 8)
    }

    /// Counts the pairs that fit. Parts the tops by the last of `bits`, then by the one before,
    /// until they fit a block. The new lists are cut from `spare`.
    pub fn count(
        block: &mut Block<impl Cpu>,
        [tops, bottoms]: [&[Diagonals]; 2],
        bits: &[(u32, u32)],
        spare: &mut [Diagonals],
    ) -> u64 {
        let Some((&(bit, across), rest)) = bits.split_last().filter(|_| tops.len() > BLOCK) else {
            return tops.chunks(BLOCK).map(|tops| block.count(tops, bottoms)).sum();
        };
        let only = |bit: u32, is: u64| Sieve { shift: 0, mask: 1 << bit, want: is << bit, add: 0 };
        let (parted, spare) = spare.split_at_mut(tops.len() + 4);
        let len = block.cpu.sift(tops, only(bit, 1), parted);
        block.cpu.sift(tops, only(bit, 0), &mut parted[len..]);
        // If parting would cost an extra block, the users' leftovers go with the others.
        let leftovers = if len % BLOCK <= (tops.len() - 1) % BLOCK { len % BLOCK } else { 0 };
        let (users, others) = parted[..tops.len()].split_at(len - leftovers);
        let needed = if users.is_empty() { &[] } else { bottoms };
        let len = block.cpu.sift(needed, only(across, 0), spare);
        let (clear, spare) = spare.split_at_mut(len);
        count(block, [users, clear], rest, spare) + count(block, [others, bottoms], rest, spare)
    }
}

/// Tests bottoms against a block of tops. Here `Bits` is a set of tops, with one bit for each.
/// Cut a bottom's crossing bits into chunks. For every value that a chunk can have, a table holds
/// the tops that avoid those diagonals. The tops that fit the bottom are the AND of its entries.
mod block {
    use crate::{board::*, simd::*, symmetry::DOUBLE};

    pub const BLOCK: usize = 256; // The bits of one AVX2 register.
    const CHUNKS: usize = 5; // Four need tables that outgrow the fastest cache; six, more look-ups.
    const NONE: Bits = Bits([0; 4]);

    pub struct Block<C> {
        pub cpu: C,
        pub board: Board,
        chunk_bits: u32, // At most 8.
        tables: [[Bits; 1 << 8]; CHUNKS],
    }

    impl<C: Cpu> Block<C> {
        pub fn new(cpu: C, board: Board) -> Self {
            let chunk_bits = (4 * board.half).saturating_sub(1).div_ceil(CHUNKS as u32);
            Block { cpu, board, chunk_bits, tables: [[NONE; 1 << 8]; CHUNKS] }
        }

        /// Counts the pairs that fit, twice where both are `DOUBLE`. Such bottoms must come first.
        pub fn count(&mut self, tops: &[Diagonals], bottoms: &[Diagonals]) -> u64 {
            let (doubles, singles) = bottoms.split_at(bottoms.partition_point(|b| b & DOUBLE != 0));
            self.cpu.run(
                #[inline(always)]
                move || {
                    let double_tops = self.fill_tables(tops);
                    self.tally(doubles, double_tops) + self.tally(singles, NONE)
                },
            )
        }

        /// Each bit of a chunk doubles its table. Returns the tops that are `DOUBLE`.
        #[inline(always)]
        fn fill_tables(&mut self, tops: &[Diagonals]) -> Bits {
            let mut words = [!0; BLOCK];
            words[..tops.len()].copy_from_slice(tops);
            transpose(&mut words);
            let lacking = |bit: u32| Bits([0, 1, 2, 3].map(|i| !words[4 * bit as usize + i]));
            let all = lacking(62); // No half has this bit, but the padding of a short block does.
            for (chunk, table) in (0..).zip(&mut self.tables) {
                table[0] = all;
                for i in 0..self.chunk_bits {
                    let bit = FIRST_CROSSING + chunk * self.chunk_bits + i;
                    let allowed = self.board.across(bit).map_or(all, lacking);
                    for value in 0..1 << i {
                        table[value + (1 << i)] = self.cpu.and(table[value], allowed);
                    }
                }
            }
            self.cpu.xor(all, lacking(DOUBLE.ilog2()))
        }

        /// Counting bits is slow and fits are rare. So each top counts its own in binary, with the
        /// digits `ones` and `twos`, and `twos` is added up only when some top would overflow.
        #[inline(always)]
        fn tally(&self, bottoms: &[Diagonals], twice: Bits) -> u64 {
            let (cpu, mut ones, mut twos, mut total) = (self.cpu, NONE, NONE, 0);
            let chunk_mask = ((1u32 << self.chunk_bits) - 1) as u8;
            for bottom in bottoms {
                let (mut fit, mut chunks) = (Bits([!0; 4]), bottom >> FIRST_CROSSING);
                for table in &self.tables {
                    fit = cpu.and(fit, table[usize::from(chunks as u8 & chunk_mask)]);
                    chunks >>= self.chunk_bits;
                }
                let carry = cpu.and(ones, fit);
                if cpu.and(twos, carry) != NONE {
                    total += 2 * count_tops(std::mem::replace(&mut twos, NONE), twice);
                }
                (ones, twos) = (cpu.xor(ones, fit), cpu.xor(twos, carry));
            }
            total + count_tops(ones, twice) + 2 * count_tops(twos, twice)
        }
    }

    #[inline(always)]
    fn count_tops(Bits(tops): Bits, Bits(twice): Bits) -> u64 {
        (0..4).map(|i| u64::from(tops[i].count_ones() + (tops[i] & twice[i]).count_ones())).sum()
    }

    /// Turns "the bits of each top" into "the tops with each bit", four words to a bit. Every
    /// fourth word is a row of one 64 x 64 square: swap two of its quarters, then do so in each.
    #[inline(always)]
    fn transpose(words: &mut [u64; BLOCK]) {
        for width in [32, 16, 8, 4, 2, 1] {
            let low_bits = u64::MAX / ((1 << width) + 1); // For width 2: ...00110011.
            for square in words.chunks_exact_mut(8 * width) {
                let (upper, lower) = square.split_at_mut(4 * width);
                for (upper, lower) in upper.iter_mut().zip(lower) {
                    let swap = ((*upper >> width) ^ *lower) & low_bits;
                    (*upper, *lower) = (*upper ^ (swap << width), *lower ^ swap);
                }
            }
        }
    }
}

/// The operations that vectors speed up, with portable bodies that a processor may replace.
mod simd {
    #[derive(Clone, Copy, PartialEq)]
    #[repr(align(32))]
    pub struct Bits(pub [u64; 4]);

    /// Shifts each word left, keeps it if `word & mask == want`, and then sets the bits of `add`.
    pub struct Sieve {
        pub shift: u32,
        pub mask: u64,
        pub want: u64,
        pub add: u64,
    }

    pub trait Cpu: Copy + Sync {
        /// Calls `work`. All that is inlined into it may use this processor's instructions.
        fn run<T>(self, work: impl FnOnce() -> T) -> T {
            work()
        }
        fn and(self, a: Bits, b: Bits) -> Bits {
            Bits(std::array::from_fn(|i| a.0[i] & b.0[i]))
        }
        fn xor(self, a: Bits, b: Bits) -> Bits {
            Bits(std::array::from_fn(|i| a.0[i] ^ b.0[i]))
        }
        /// Writes the kept words to `out`, and counts them. It may scribble on the next four.
        fn sift(self, list: &[u64], sieve: Sieve, out: &mut [u64]) -> usize {
            list.iter().map(|word| word << sieve.shift).fold(0, |len, word| {
                out[len] = word | sieve.add; // Always write: a branch would be unpredictable.
                len + usize::from(word & sieve.mask == sieve.want)
            })
        }
    }

    #[derive(Clone, Copy)]
    pub struct Portable;
    impl Cpu for Portable {}
}

/// The same operations in AVX2. Even `and` is spelled out: older compilers miss it with `-O`.
#[cfg(target_arch = "x86_64")]
mod avx2 {
    use crate::simd::*;
    use std::{arch::x86_64::*, is_x86_feature_detected as has, mem::transmute};

    /// Proof that the processor has the features that `with_features` enables.
    #[derive(Clone, Copy)]
    pub struct Avx2(());

    pub fn detect() -> Option<Avx2> {
        (has!("avx2") && has!("bmi1") && has!("bmi2") && has!("popcnt")).then_some(Avx2(()))
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,popcnt")]
    unsafe fn with_features<T>(work: impl FnOnce() -> T) -> T {
        work()
    }

    // SAFETY, for every block below: `self` proves the features, no intrinsic takes a pointer,
    // and `transmute` converts between 32-byte types in which any bits are valid.
    impl Cpu for Avx2 {
        fn run<T>(self, work: impl FnOnce() -> T) -> T {
            unsafe { with_features(work) }
        }
        #[inline(always)]
        fn and(self, a: Bits, b: Bits) -> Bits {
            unsafe { transmute(_mm256_and_si256(vector(a.0), vector(b.0))) }
        }
        #[inline(always)]
        fn xor(self, a: Bits, b: Bits) -> Bits {
            unsafe { transmute(_mm256_xor_si256(vector(a.0), vector(b.0))) }
        }
        fn sift(self, list: &[u64], sieve: Sieve, out: &mut [u64]) -> usize {
            self.run(move || unsafe {
                let (shift, mask) = (vector([sieve.shift.into(); 4]), vector([sieve.mask; 4]));
                let (want, add, mut len) = (vector([sieve.want; 4]), vector([sieve.add; 4]), 0);
                for w in list.chunks_exact(4) {
                    let words = _mm256_sllv_epi64(vector([w[0], w[1], w[2], w[3]]), shift);
                    let is_kept = _mm256_cmpeq_epi64(_mm256_and_si256(words, mask), want);
                    let kept = _mm256_movemask_pd(_mm256_castsi256_pd(is_kept)) as usize;
                    let (words, order) = (_mm256_or_si256(words, add), vector(KEPT_FIRST[kept]));
                    let packed: [u64; 4] = transmute(_mm256_permutevar8x32_epi32(words, order));
                    out[len..len + 4].copy_from_slice(&packed);
                    len += kept.count_ones() as usize;
                }
                len + Portable.sift(list.chunks_exact(4).remainder(), sieve, &mut out[len..])
            })
        }
    }

    fn vector(words: [u64; 4]) -> __m256i {
        unsafe { transmute(words) }
    }

    /// For each subset of four words, the positions of its members, as pairs of 32-bit halves.
    static KEPT_FIRST: [[u64; 4]; 16] = {
        let (mut orders, mut i) = ([[0; 4]; 16], 0);
        while i < 16 * 4 {
            let (subset, word) = (i as usize / 4, i % 4);
            let kept_before = (subset % (1 << word)).count_ones() as usize;
            orders[subset][kept_before] = (2 * word) | (2 * word + 1) << 32;
            i += 1;
        }
        orders
    };
}

/// Threads and the progress line.
mod work {
    use std::io::{self, IsTerminal, Write};
    use std::{iter, sync::atomic::*, thread, thread::Builder, time::Instant};

    pub type Progress<'a> = &'a (dyn Fn(usize) + Sync);
    pub type Work<'a, T> = &'a (dyn Fn(&mut dyn Iterator<Item = &T>) -> u64 + Sync);

    /// A thread for each further core. None below N = 16: some judges forbid threads.
    pub fn crew(n: u32) -> Vec<Builder> {
        let cores = if n < 16 { 1 } else { thread::available_parallelism().map_or(1, usize::from) };
        (1..cores).map(|_| Builder::new()).collect()
    }

    /// Sums `work` over this thread and those of the crew that start. All share one task queue.
    pub fn share<T: Sync>(tasks: &[T], crew: Vec<Builder>, show: Progress, work: Work<T>) -> u64 {
        let taken = AtomicUsize::new(0);
        let take = || {
            let i = taken.fetch_add(1, Ordering::Relaxed);
            if 100 * i % tasks.len() < 100 {
                show(100 * i / tasks.len());
            }
            tasks.get(i)
        };
        let worker = || work(&mut iter::from_fn(take));
        thread::scope(|scope| {
            let start = |helper: Builder| helper.spawn_scoped(scope, worker).ok();
            let started: Vec<_> = crew.into_iter().filter_map(start).collect();
            started.into_iter().fold(worker(), |sum, helper| sum + helper.join().unwrap())
        })
    }

    /// Runs `count`. After a second, a terminal shows how far it is; at the end that is erased.
    pub fn with_progress(count: impl FnOnce(Progress) -> u64) -> u64 {
        let start = Instant::now();
        let show = |text: &str| {
            if start.elapsed().as_secs() >= 1 && io::stderr().is_terminal() {
                let _ = write!(io::stderr(), "{text:>4}\r");
            }
        };
        let total = count(&|percent| show(&format!("{percent}%")));
        show("");
        total
    }
}

#[cfg(test)]
#[path = "../tests/boj9663.rs"]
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
