//! Writes sets and rows as the comments do.

use crate::naive;
use crate::program::board::Lines;

/// A set as the comments write it: {0, 4}.
pub fn braces(lines: Lines) -> String {
	format!("{:?}", naive::list(lines)).replace('[', "{").replace(']', "}")
}

/// What `show` makes of each item, with spaces between.
pub fn spaced<T, Shown: ToString>(
	items: impl IntoIterator<Item = T>,
	show: impl Fn(T) -> Shown,
) -> String {
	items.into_iter().map(|item| show(item).to_string()).collect::<Vec<_>>().join(" ")
}
