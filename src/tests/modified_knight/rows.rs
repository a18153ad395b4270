//! Counts Oct(K) as a sum over its rows, with none of the program's rectangles and triangles.

/// The squares of Oct(K) on the board, for K >= 1.
pub fn count(case: [u64; 4]) -> u128 {
	let [n, k, row, column] = case.map(i128::from);
	// The first and last column, counted from the start's, that are within `reach` of it.
	let ends = |reach: i128| (-reach.min(column), reach.min(n - 1 - column));
	let mut total = 0;

	// The top and the bottom row have the squares whose column has the parity of K.
	for a in [-2 * k, 2 * k] {
		if (0..n).contains(&(row + a)) {
			let (first, last) = ends(k);
			total += (last - k).div_euclid(2) - (first - 1 - k).div_euclid(2);
		}
	}

	// The rows between are solid. Every other one stops short of the sides, where it has holes.
	let (top, bottom) = ((1 - 2 * k).max(-row), (2 * k - 1).min(n - 1 - row));
	for first_row in top..=bottom.min(top + 1) {
		let longest_reach = 2 * k - (first_row - k).rem_euclid(2);
		let width = |step: i128| {
			let a = first_row + 2 * step;
			let (first, last) = ends(longest_reach.min(3 * k - a.abs()));
			last - first + 1
		};
		total += concave_sum(&width, 0, (bottom - first_row) / 2);
	}
	total as u128
}

/// f(first) + ... + f(last), where the slope of f never rises. If its first and last slopes are
/// equal it is a straight line, and the sum is an arithmetic series; if not, halve the range.
fn concave_sum(f: &dyn Fn(i128) -> i128, first: i128, last: i128) -> i128 {
	if first == last || f(first + 1) - f(first) == f(last) - f(last - 1) {
		return (f(first) + f(last)) * (last - first + 1) / 2;
	}
	let middle = (first + last) / 2;
	concave_sum(f, first, middle) + concave_sum(f, middle + 1, last)
}
