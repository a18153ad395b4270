//! Finds the examples that a source file's comments show.

use crate::naive;
use crate::program::board::Lines;

/// Fails unless `source` has these words in a row, however they are spaced and wrapped.
#[track_caller]
pub fn assert_shown(source: &str, text: &str) {
	let is_prose = |word: &&str| !word.starts_with("//");
	let source: Vec<_> = source.split_whitespace().filter(is_prose).collect();
	let words: Vec<_> = text.split_whitespace().collect();
	assert!(source.windows(words.len()).any(|window| window == words), "not shown:\n{text}");
}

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
