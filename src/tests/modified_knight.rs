//! The knight's formula against the textbook searches, and against a row-by-row count.

mod random;
mod reader;
#[allow(dead_code)] // Its `main` is not called here.
#[path = "../textbook/knight.rs"]
mod textbook;

use crate::{count_squares, MAX};
use random::Random;
use std::collections::HashSet;
use textbook::{reachable_by_recursion, reachable_by_stepping, step, Square};

fn squares(n: i64) -> impl Iterator<Item = Square> {
    (0..n).flat_map(move |row| (0..n).map(move |column| (row, column)))
}

fn check_against_stepping(n: i64, last_k: i64, (row, column): Square) {
    let mut reachable = HashSet::from([(row, column)]);
    for k in 0..=last_k {
        let count = count_squares(n as u64, k as u64, row as u64, column as u64);
        assert_eq!(count, reachable.len() as u128, "case {n} {k} {row} {column}");
        reachable = step(n, &reachable);
    }
}

#[test]
fn every_start_on_every_small_board_agrees_with_stepping() {
    for n in 1..=24 {
        squares(n).for_each(|start| check_against_stepping(n, n + 4, start));
    }
}

#[test]
fn larger_boards_agree_with_stepping() {
    let mut random = Random(1);
    for _ in 0..40 {
        let n = 25 + random.below(100);
        check_against_stepping(n as i64, 45, (random.below(n) as i64, random.below(n) as i64));
    }
}

#[test]
fn recursion_agrees_with_stepping() {
    for (n, k) in (1..=8).flat_map(|n| (0..=4).map(move |k| (n, k))) {
        for start in squares(n) {
            assert_eq!(reachable_by_recursion(n, k, start), reachable_by_stepping(n, k, start));
        }
    }
}

/// The base case of the proof in the program's header.
#[test]
fn three_moves_reach_the_octagon_square_by_square() {
    let is_in_octagon = |a: i64, b: i64| {
        let is_hole = (a == 6 && b % 2 == 0) || (b == 6 && a % 2 == 0);
        a <= 6 && b <= 6 && a + b <= 9 && !is_hole
    };
    let cases: Vec<_> = (4..=13).flat_map(|n| squares(n).map(move |start| (n, start))).collect();
    assert_eq!(cases.len(), 805);
    for (n, (row, column)) in cases {
        let octagon =
            squares(n).filter(|(r, c)| is_in_octagon((r - row).abs(), (c - column).abs()));
        assert_eq!(reachable_by_stepping(n, 3, (row, column)), octagon.collect());
    }
}

/// Once a set of squares returns after two moves, the two sets alternate for ever.
#[test]
fn tiny_boards_settle_by_four_moves() {
    for (n, start) in (1..=3).flat_map(|n| squares(n).map(move |start| (n, start))) {
        let [four, five, six] = [4, 5, 6].map(|k| reachable_by_stepping(n, k, start));
        assert_eq!((&four, four.len()), (&six, five.len()));
        for k in [MAX - 1, MAX] {
            let count = count_squares(n as u64, k, start.0 as u64, start.1 as u64);
            assert_eq!(count, four.len() as u128);
        }
    }
}

/// Counts Oct(K) without rectangles or triangles, in O(K) time.
fn count_row_by_row(n: u64, k: u64, row: u64, column: u64) -> u128 {
    let [n, k, row, column] = [n, k, row, column].map(i128::from);
    let mut total = 0;
    for a in (-2 * k..=2 * k).filter(|a| (0..n).contains(&(row + a))) {
        let reach = (2 * k).min(3 * k - a.abs());
        let (first, last) = ((-reach).max(-column), reach.min(n - 1 - column));
        if a.abs() == 2 * k {
            total += (first..=last).filter(|b| (b - k) % 2 == 0).count() as i128;
        } else {
            let holes =
                [first, last].iter().filter(|b| b.abs() == 2 * k && (a - k) % 2 != 0).count();
            total += last - first + 1 - holes as i128;
        }
    }
    total as u128
}

#[test]
fn huge_boards_agree_with_a_row_by_row_count() {
    let mut random = Random(2);
    for _ in 0..2000 {
        let k = 3 + random.below(3000);
        let n = [4 + random.below(5 * k), MAX - random.below(1000)][random.below(2) as usize];
        let [row, column] = [(); 2].map(|()| {
            let from_edge = random.below(n.min(3 * k));
            [from_edge, n - 1 - from_edge][random.below(2) as usize]
        });
        assert_eq!(count_squares(n, k, row, column), count_row_by_row(n, k, row, column));
    }
}

/// Magnify a case 2t times and its count is a quadratic in t, so three small t give all others.
#[test]
fn huge_move_counts_agree_with_magnified_row_by_row_counts() {
    let mut random = Random(3);
    for _ in 0..2000 {
        let (width, k) = (2 + random.below(200), 2 + random.below(100));
        let (row, column) = (random.below(width + 1), random.below(width + 1));
        let case = |t: u64| [2 * t * width + 1, 2 * t * k, 2 * t * row, 2 * t * column];
        let [a, b, c] = [1, 2, 3].map(case).map(|[n, k, r, c]| count_row_by_row(n, k, r, c));
        let t = (MAX - 1) / (2 * width.max(k));
        let steps = u128::from(t - 1);
        let expected = a + steps * (b - a) + steps * (steps - 1) / 2 * (a + c - 2 * b);
        let [n, k, row, column] = case(t);
        assert_eq!(count_squares(n, k, row, column), expected, "case {n} {k} {row} {column}");
    }
}

#[test]
fn huge_cases_have_the_symmetries_of_the_board() {
    let mut random = Random(4);
    for _ in 0..10_000 {
        let n = 1 + random.below(MAX);
        let (k, row, column) = (random.below(n), random.below(n), random.below(n));
        let count = count_squares(n, k, row, column);
        assert_eq!(count, count_squares(n, k, column, row));
        assert_eq!(count, count_squares(n, k, n - 1 - row, column));
        assert_eq!(count_squares(n, MAX, row, column), u128::from(n).pow(2));
    }
}
