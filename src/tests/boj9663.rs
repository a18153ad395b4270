//! The queens solver against the known counts, and each of its parts against a naive version.

mod random;
#[allow(dead_code)] // Its `main` is not called here.
#[path = "../textbook/queens.rs"]
mod textbook;

use crate::{block::*, board::*, halves::*, simd::*, symmetry::*, *};
use random::Random;
use std::sync::{Barrier, Mutex};
use std::thread::{self, Builder};

/// OEIS A000170, from N = 0.
#[rustfmt::skip]
const KNOWN: [u64; 21] = [
    1, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200, 73712, 365596, 2279184, 14772512,
    95815104, 666090624, 4968057848, 39029188884,
];

fn count(n: u32) -> u64 {
    count_solutions(n, &|_| ())
}

#[test]
fn the_fastest_path_gives_the_known_counts() {
    assert_eq!((0..=16).map(count).collect::<Vec<_>>(), KNOWN[..=16]);
}

#[test]
fn the_portable_path_gives_the_known_counts() {
    assert_eq!((0..=16).map(|n| count_on(Portable, n, &|_| ())).collect::<Vec<_>>(), KNOWN[..=16]);
}

#[test]
#[ignore = "takes minutes"]
fn the_largest_boards_give_the_known_counts() {
    assert_eq!((17..=20).map(count).collect::<Vec<_>>(), KNOWN[17..]);
}

#[test]
fn the_solver_agrees_with_the_textbook() {
    for n in 0..=11 {
        assert_eq!(count(n), textbook::count_solutions(n as usize), "N = {n}");
    }
}

#[test]
fn the_textbook_agrees_with_brute_force() {
    for n in 0..=7usize {
        let is_solution = |&placement: &usize| {
            let row = |column: usize| placement / n.pow(column as u32) % n;
            let attack =
                |a, b| row(a) == row(b) || row(a) + a == row(b) + b || row(a) + b == row(b) + a;
            (0..n).all(|a| (0..a).all(|b| !attack(a, b)))
        };
        let expected = (0..n.pow(n as u32)).filter(is_solution).count() as u64;
        assert_eq!(textbook::count_solutions(n), expected, "N = {n}");
    }
}

#[test]
fn fourteen_fits_a_small_stack() {
    let counter = Builder::new().stack_size(256 << 10).spawn(|| count(14)).unwrap();
    assert_eq!(counter.join().unwrap(), KNOWN[14]);
}

/// Each diagonal that crosses the cut, as its bit in one half and in the other.
fn crossing(board: Board) -> Vec<(u32, u32)> {
    (0..64).filter_map(|bit| Some((bit, board.across(bit)?))).collect()
}

/// What a half uses, in the bits of the other half.
fn across(board: Board, half: Diagonals) -> Diagonals {
    crossing(board).iter().map(|(bit, other)| (half >> bit & 1) << other).sum()
}

#[test]
fn bits_clash_exactly_when_queens_share_a_diagonal() {
    for board in (2..=20).map(Board::new) {
        let squares = |rows| (0..rows).flat_map(move |r| (0..board.n).map(move |c| (r, c)));
        for ((r1, c1), (r2, c2)) in
            squares(board.half).flat_map(|a| squares(board.n - board.half).map(move |b| (a, b)))
        {
            let (a, b) = (board.diagonals_through(r1, c1), board.diagonals_through(r2, c2));
            assert_eq!((a | b) >> 62, 0, "the two highest bits are for marks");
            assert_eq!(a & b != 0, r1.abs_diff(r2) == c1.abs_diff(c2));
            if r2 < board.half {
                assert_eq!(a & across(board, b) != 0, board.n - 1 - r2 - r1 == c1.abs_diff(c2));
            }
        }
    }
}

#[test]
fn the_busiest_diagonals_have_the_most_pairs_of_squares() {
    for board in (14..=20).map(Board::new) {
        for split in distinct_splits(board).iter().step_by(401) {
            let squares = |bit: u32, set| {
                let all = members(set).flat_map(|c| (0..board.half).map(move |r| (r, c)));
                all.filter(|&(r, c)| board.diagonals_through(r, c) >> bit & 1 == 1).count()
            };
            let pairs = |(a, b)| squares(a, split.top) * squares(b, split.bottom);
            let open =
                crossing(board).into_iter().filter(|(a, _)| split.middle_queen >> a & 1 == 0);
            let mut expected: Vec<_> = open.map(pairs).collect();
            expected.sort();
            let found: Vec<_> = join::busiest(board, split).into_iter().map(pairs).collect();
            assert_eq!(found, expected[expected.len() - 8..]);
        }
    }
}

#[test]
fn the_kept_splits_stand_for_all_splits() {
    let factorial = |n: u32| (1..=u64::from(n)).product::<u64>();
    for board in (0..=20).map(Board::new) {
        let copies: u64 = distinct_splits(board).iter().map(|split| split.copies).sum();
        assert_eq!(copies, factorial(board.n) / factorial(board.half).pow(2));
    }
}

#[test]
fn fourteen_lists_as_few_halves_as_the_header_says() {
    let board = Board::new(14);
    let (bands, mut out) = (Bands::new(Portable, board), vec![0; 1 << 14]);
    let mut listed = |split: &Split| {
        [split.top, split.bottom].map(|set| bands.halves(split, set, &mut out).len())
    };
    assert!(distinct_splits(board).iter().flat_map(&mut listed).sum::<usize>() < 400_000);
}

fn check_sift(cpu: impl Cpu) {
    let mut random = Random(1);
    for len in (0..2000).map(|i| i % 41) {
        let list: Vec<_> = (0..len).map(|_| random.below(u64::MAX)).collect();
        let (shift, add) = (random.below(20) as u32, random.below(u64::MAX));
        let mask = 1 << random.below(64) | 1 << random.below(64);
        let want = mask & random.below(u64::MAX);
        let kept = list.iter().map(|word| word << shift).filter(|word| word & mask == want);
        let expected: Vec<_> = kept.map(|word| word | add).collect();
        let mut out = vec![0; expected.len() + 4];
        let len = cpu.sift(&list, Sieve { shift, mask, want, add }, &mut out);
        assert_eq!(out[..len], expected);
    }
}

/// Sparse halves make most pairs fit, which overflows the counters as real boards seldom do.
fn check_join(cpu: impl Cpu) {
    let mut random = Random(2);
    let sizes = [(0, 5), (5, 0), (1, 1), (255, 70), (256, 70), (257, 70), (512, 300), (3000, 300)];
    for board in (4..=20).map(Board::new) {
        for (queens, (top_count, bottom_count)) in
            [0, 1, 4].into_iter().flat_map(|q| sizes.map(|s| (q, s)))
        {
            let mut halves = |count| -> Vec<Diagonals> {
                let mut half = |double| {
                    let mut queen = || {
                        board.diagonals_through(
                            random.below(board.half.into()) as u32,
                            random.below(board.n.into()) as u32,
                        )
                    };
                    (0..queens).fold(if double { DOUBLE } else { 0 }, |half, _| half | queen())
                };
                (0..count).map(|i| half(i < count * 2 / 3)).collect()
            };
            let (tops, bottoms) = (halves(top_count), halves(bottom_count));
            let mut expected = 0;
            for (bottom, crossing) in bottoms.iter().map(|&b| (b, across(board, b))) {
                let fitting = tops.iter().filter(|&top| top & crossing == 0);
                expected +=
                    fitting.map(|top| if top & bottom & DOUBLE != 0 { 2 } else { 1 }).sum::<u64>();
            }
            let (mut block, mut spare) = (Block::new(cpu, board), vec![0; 1 << 17]);
            let count = join::count(&mut block, [&tops, &bottoms], &crossing(board), &mut spare);
            assert_eq!(count, expected);
        }
    }
}

#[test]
fn the_portable_kernels_agree_with_naive_ones() {
    check_sift(Portable);
    check_join(Portable);
}

#[cfg(target_arch = "x86_64")]
#[test]
fn the_avx2_kernels_agree_with_naive_ones() {
    assert_eq!(avx2::detect().is_some(), is_x86_feature_detected!("avx2"));
    if let Some(cpu) = avx2::detect() {
        check_sift(cpu);
        check_join(cpu);
    }
}

#[test]
fn threads_begin_at_sixteen() {
    assert!((0..16).all(|n| work::crew(n).is_empty()));
    assert_eq!(work::crew(16).len() + 1, thread::available_parallelism().map_or(1, usize::from));
}

#[test]
fn the_threads_that_start_do_all_the_work() {
    let cannot_start = || Builder::new().stack_size(usize::MAX / 16 * 15);
    assert!(cannot_start().spawn(|| ()).is_err());
    let tasks: Vec<u64> = (1..=1000).collect();
    for starts in [&[][..], &[false], &[true], &[false, true, false, true]] {
        let helpers = starts.iter().map(|&ok| if ok { Builder::new() } else { cannot_start() });
        let everyone = Barrier::new(1 + starts.iter().filter(|&&ok| ok).count());
        let total = work::share(&tasks, helpers.collect(), &|_| (), &|tasks| {
            let first = *tasks.next().unwrap();
            everyone.wait(); // So every thread has a part in the total.
            first + tasks.sum::<u64>()
        });
        assert_eq!(total, 500_500);
    }
}

#[test]
fn progress_reports_each_percentage_once() {
    let reported = Mutex::new(Vec::new());
    count_solutions(13, &|percent| reported.lock().unwrap().push(percent));
    assert_eq!(*reported.lock().unwrap(), (0..=100).collect::<Vec<_>>());
}
